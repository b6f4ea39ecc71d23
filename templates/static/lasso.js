// @ts-check

import { findElement } from "./elements.js";

/** @import { Camera, Pair } from "./camera.js" */

const MAX_VERTICES = 100; // the server's limit

/** Draws a polygon over the map, and points the links for a subset and a download at the rows inside it. */
export class Lasso {
  /** @type {Pair[]} */ pixels = [];

  /**
   * @param {HTMLElement} root the map's element
   * @param {() => Camera | undefined} getCamera
   */
  constructor(root, getCamera) {
    this.query = root.dataset.map;
    this.getCamera = getCamera;
    this.overlay = findElement(root, "svg.lasso", SVGSVGElement);
    this.controls = findElement(root, ".lasso-controls", HTMLElement);
    this.toggle = findElement(this.controls, "button", HTMLButtonElement);
    this.controls.hidden = !this.query?.startsWith("runs=");

    this.toggle.onclick = () => this.setActive(this.toggle.ariaPressed !== "true");
    // The polygon is in pixels, so it is discarded whenever the map may move beneath it.
    findElement(root, ".zoom", HTMLElement).addEventListener("click", () => this.reset());
    findElement(root, "canvas", HTMLCanvasElement).addEventListener("keydown", () => this.reset());
    new ResizeObserver(() => this.reset()).observe(findElement(root, "canvas", HTMLCanvasElement));

    this.overlay.onpointerdown = (event) => {
      this.reset();
      this.overlay.setPointerCapture(event.pointerId);
      this.addVertex(event);
    };
    this.overlay.onpointermove = (event) => void (this.overlay.hasPointerCapture(event.pointerId) && this.addVertex(event));
    this.overlay.onpointerup = () => this.showLinks();
  }

  /** @param {boolean} isActive */
  setActive(isActive) {
    this.reset();
    this.toggle.ariaPressed = String(isActive);
    this.toggle.textContent = isActive ? "Stop selecting" : "Select a region";
    this.overlay.classList.toggle("active", isActive);
  }

  reset() {
    this.pixels = [];
    this.drawPolygon();
    for (const link of this.controls.querySelectorAll("a")) link.hidden = true;
  }

  /** @param {PointerEvent} event */
  addVertex(event) {
    const { left, top } = this.overlay.getBoundingClientRect();
    this.pixels.push([event.clientX - left, event.clientY - top]);
    this.drawPolygon();
  }

  drawPolygon() { findElement(this.overlay, "polygon", SVGPolygonElement).setAttribute("points", this.pixels.join(" ")); }

  showLinks() {
    const [camera, stride] = [this.getCamera(), Math.ceil(this.pixels.length / MAX_VERTICES)];
    if (!camera || this.pixels.length < 3) return this.reset();
    this.pixels = this.pixels.filter((_, index) => index % stride === 0);
    this.drawPolygon();
    const [left, right, bottom, top] = [camera.toPixelX(0), camera.toPixelX(1), camera.toPixelY(0), camera.toPixelY(1)];
    const region = this.pixels.flatMap(([x, y]) => [(x - left) / (right - left), (y - bottom) / (top - bottom)]).map((value) => value.toFixed(5));
    for (const link of this.controls.querySelectorAll("a")) Object.assign(link, { href: `${link.dataset.path}?${this.query}&region=${region}`, hidden: false });
  }
}
