// @ts-check

import { findElement, createElement } from "./elements.js";
import { Lasso } from "./lasso.js";
import { createLegend } from "./legend.js";
import { ScatterPlot, HIT_RADIUS } from "./scatter_plot.js";

/** @import { Camera, Pair } from "./camera.js" */
/** @import { Scatter } from "./scatter_plot.js" */
/** @typedef {{id: number, status: string, step?: string, fraction?: number, error?: string, projection?: string, point_count: number}} Status */

/**
 * Returns the response, or throws the server's error message.
 * @param {string} url
 * @param {string} method
 */
async function fetchOrThrow(url, method = "GET") {
  const response = await fetch(url, { method, headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** The map's card: fetches the scatter plot, and handles pointer and keyboard input. */
class MapController {
  /** @type {ScatterPlot | undefined} */ plot;
  /** @type {Map<number, Pair>} */ pointers = new Map(); // positions of the pressed pointers, by pointer id
  /** @type {Map<number, Promise<string>>} */ tooltipCache = new Map();
  dragDistance = 0; // pixels moved since the first pointer was pressed
  markerIndex = -1; // index of the marker last selected with N or P
  latestSelectionID = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.canvas = findElement(root, "canvas", HTMLCanvasElement);
    this.select = findElement(root, "select", HTMLSelectElement);
    this.tooltip = findElement(root, ".tooltip", HTMLElement);
    this.panel = findElement(document, ".related-rows", HTMLElement);

    this.lasso = new Lasso(root, () => this.plot?.camera);

    this.select.onchange = () => this.recolour();
    for (const button of root.querySelectorAll(".zoom button")) button.addEventListener("click", () => this.handleKey(button.getAttribute("value") ?? ""));
    this.canvas.onkeydown = (event) => void (!event.ctrlKey && !event.metaKey && !event.altKey && this.handleKey(event.key) && event.preventDefault());
    this.listenToPointers();
    new ResizeObserver(() => this.plot?.requestRepaint()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => {
      this.plot?.colourCache.clear();
      this.plot?.requestRepaint();
    };
  }

  /** Polls the map's job, and shows each intermediate layout until the job ends. */
  async pollMap() {
    try {
      this.showStatus("Loading the map…");
      let map = await this.loadScatter();
      while (map && (map.status === "queued" || map.status === "running")) {
        const prefix = map.projection === "pca" ? "PCA is shown until t-SNE is ready: " : "Computing the map: ";
        this.showStatus(prefix + (map.step ?? "waiting for a worker"), map.fraction ?? 0);
        await new Promise((resolve) => setTimeout(resolve, document.hidden ? 3000 : 400));
        /** @type {Status} */ const latest = await (await fetchOrThrow(`/api/maps/${map.id}`)).json();
        map = latest.projection === map.projection && latest.status !== "done" ? latest : await this.loadScatter();
      }
      const retryURL = `/api/maps/${map?.id}/retry`;
      if (!map || map.status === "done") this.showStatus("");
      else this.showStatus(`The map was not finished: ${map.error ?? map.status}.`, undefined, () => fetchOrThrow(retryURL, "POST"));
    } catch (error) {
      this.showStatus(`The map could not be loaded: ${error instanceof Error ? error.message : error}.`, undefined, async () => {});
    }
  }

  /**
   * @param {string} text
   * @param {number} [fraction]
   * @param {() => Promise<unknown>} [beforeRetry]
   */
  showStatus(text, fraction, beforeRetry) {
    findElement(this.root, ".map-status", HTMLElement).hidden = !text;
    findElement(this.root, ".map-status span", HTMLElement).textContent = text;
    Object.assign(findElement(this.root, ".map-status progress", HTMLElement), { hidden: fraction === undefined, value: fraction ?? 0 });
    const retry = () => this.pollMap();
    Object.assign(findElement(this.root, ".map-status button", HTMLElement), { hidden: !beforeRetry, onclick: () => beforeRetry?.().then(retry, retry) });
  }

  async loadScatter() {
    /** @type {{map: Status | null, scatter: Scatter | null}} */
    const { map, scatter } = await (await fetchOrThrow(`/map?${this.root.dataset.map}`)).json();
    if (scatter) {
      this.setHoveredPoint(-1);
      this.lasso.reset();
      this.plot = new ScatterPlot(this.canvas, scatter);
      this.select.replaceChildren(...scatter.colourings.map(({ name }) => new Option(name, name, false, name === this.select.value)));
      findElement(this.root, ".caption", HTMLElement).textContent = scatter.caption;
      this.recolour();
      this.highlightRelatedPoints();
    }
    return map;
  }

  recolour() {
    if (!this.plot) return;
    this.plot.colourBy(this.select.value);
    findElement(this.root, ".legend > div", HTMLElement).replaceChildren(...createLegend(this.plot));
  }

  /** @param {(camera: Camera) => void} change */
  updateCamera(change) {
    if (!this.plot) return;
    change(this.plot.camera);
    this.setHoveredPoint(-1);
    this.plot.requestRepaint();
  }

  // The wheel, and one finger moving up or down, scroll the page and not the map.
  listenToPointers() {
    const { canvas, pointers } = this;
    /** @type {(event: MouseEvent) => Pair} */
    const getEventPixel = (event) => [event.offsetX, event.offsetY];
    canvas.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.updateCamera((camera) => camera.zoomBy(Math.exp(-Math.min(Math.max(event.deltaY, -30), 30) / 100), getEventPixel(event)));
    }, { passive: false });
    canvas.addEventListener("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), { passive: false });
    canvas.ondblclick = (event) => this.updateCamera((camera) => camera.zoomBy(2, getEventPixel(event)));
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.dragDistance = pointers.size ? Infinity : 0;
      pointers.set(event.pointerId, getEventPixel(event));
    };
    canvas.onpointermove = (event) => {
      const [from, to] = [pointers.get(event.pointerId), getEventPixel(event)];
      if (!from) return this.setHoveredPoint(this.plot?.findPointAt(to) ?? -1);
      const other = [...pointers.values()].find((position) => position !== from);
      const getDistance = (/** @type {Pair} */ a, /** @type {Pair} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
      pointers.set(event.pointerId, to);
      this.dragDistance += getDistance(from, to);
      this.updateCamera((camera) => {
        camera.pan((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
        if (other) camera.zoomBy(getDistance(to, other) / Math.max(getDistance(from, other), 1), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
      });
    };
    canvas.onpointerup = (event) => {
      if (pointers.delete(event.pointerId) && this.dragDistance < 6) this.selectPoint(this.plot?.findPointAt(getEventPixel(event)) ?? -1);
    };
    canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
    canvas.onpointerleave = () => this.setHoveredPoint(-1);
  }

  /**
   * Runs the action bound to key, and reports whether there is one.
   * @param {string} key
   */
  handleKey(key) {
    const step = 60;
    /** @type {Record<string, (camera: Camera) => void>} */
    const actions = {
      arrowleft: (camera) => camera.pan(step, 0),
      arrowright: (camera) => camera.pan(-step, 0),
      arrowup: (camera) => camera.pan(0, step),
      arrowdown: (camera) => camera.pan(0, -step),
      "+": (camera) => camera.zoomBy(1.6),
      "=": (camera) => camera.zoomBy(1.6),
      "-": (camera) => camera.zoomBy(1 / 1.6),
      0: (camera) => camera.reset(),
      n: () => this.selectNextMarker(1),
      p: () => this.selectNextMarker(-1),
      enter: (camera) => this.selectPoint(this.plot?.findPointAt(camera.viewportCentre, Infinity) ?? -1),
      escape: () => this.selectPoint(-1),
    };
    const action = actions[key.toLowerCase()];
    if (action) this.updateCamera(action);
    return Boolean(action);
  }

  /** @param {number} direction */
  selectNextMarker(direction) {
    const marks = this.plot?.getVisibleGroups().flatMap((group) => group.marks) ?? [];
    if (!this.plot || !marks.length) return;
    this.markerIndex = (Math.max(this.markerIndex + direction, -1) + marks.length) % marks.length;
    const [{ point }, { camera, scatter }] = [marks[this.markerIndex], this.plot];
    if (camera.zoom > 1) camera.centre = [scatter.x[point], scatter.y[point]];
    this.selectPoint(point);
  }

  /**
   * @param {number} row
   * @param {string} route
   */
  async fetchFragment(row, route) { return (await fetchOrThrow(`/map/${route}/${row}?${this.root.dataset.map}`)).text(); }

  /** @param {number} point or -1 */
  async setHoveredPoint(point) {
    const { plot, tooltip, tooltipCache } = this;
    if (!plot || point === plot.hoveredPoint) return;
    plot.hoveredPoint = point;
    plot.requestRepaint();
    tooltip.hidden = true;
    if (point < 0) return;
    const row = plot.scatter.rows[point];
    // Debounce, so that a moving pointer sends no request.
    if (!tooltipCache.has(row)) await new Promise((resolve) => setTimeout(resolve, 30));
    if (point !== plot.hoveredPoint) return;
    const request = tooltipCache.get(row) ?? this.fetchFragment(row, "glimpse").catch(() => (tooltipCache.delete(row), `row ${row}`));
    tooltipCache.set(row, request);
    const innerHTML = await request;
    if (point !== plot.hoveredPoint) return;
    Object.assign(tooltip, { innerHTML, hidden: false });
    const getOffset = (/** @type {number} */ position, /** @type {number} */ size, /** @type {number} */ limit) =>
      `${position + HIT_RADIUS + size > limit ? Math.max(position - HIT_RADIUS - size, 0) : position + HIT_RADIUS}px`;
    const [x, y] = plot.getPixel(point);
    Object.assign(tooltip.style, { left: getOffset(x, tooltip.offsetWidth, this.canvas.clientWidth), top: getOffset(y, tooltip.offsetHeight, this.canvas.clientHeight) });
  }

  /** @param {number} point or -1 */
  async selectPoint(point) {
    const [selectionID, row] = [++this.latestSelectionID, this.plot?.scatter.rows[point]];
    try {
      const html = row === undefined ? "" : await this.fetchFragment(row, "relatives");
      if (selectionID === this.latestSelectionID) this.panel.innerHTML = html;
    } catch (error) {
      this.panel.replaceChildren(createElement("p", "notice error", `Row ${row} could not be shown: ${error instanceof Error ? error.message : error}.`));
    }
    // Scroll only as far as the first rows of the result, so that most of the map stays in view.
    this.panel.querySelector(".selected, .notice")?.scrollIntoView({ block: "nearest" });
    this.highlightRelatedPoints();
  }

  /** Highlights those rows of the related-rows panel that are on the map. */
  highlightRelatedPoints() {
    const { plot } = this;
    if (!plot) return;
    plot.relatedPoints = [...this.panel.querySelectorAll("[data-row]")]
      .map((item) => ({ point: plot.scatter.rows.indexOf(Number(item.getAttribute("data-row"))), relation: item.className }))
      .filter(({ point }) => point >= 0);
    plot.requestRepaint();
  }
}

export const controller = new MapController(findElement(document, "[data-map]", HTMLElement));
controller.pollMap();
