// @ts-check
// The server computes every position, colour and shape (internal/report/figure); this module only draws them.

import { Camera } from "./camera.js";

/** @import { Pair } from "./camera.js" */

/**
 * @typedef {{name: string, palette: string[], shades: string, keys?: string[], ends?: string[], meaning?: string}} Colouring
 * @typedef {{point: number, role: string, size: number}} Mark
 * @typedef {{name: string, ink: string, marks: Mark[]}} Group
 * @typedef {{name: string, ticks: {Value: number, Label: string}[] | null, span: {Low: number, High: number}}} Axis
 * @typedef {{picture: string, key: Colouring, lines: Pair[][]}} Field
 * @typedef {{caption: string, aspect: number, rows: number[], x: number[], y: number[], dot: number, opacity: number, stride: number,
 *   colourings: Colouring[], groups: Group[], shapes: Record<string, Pair[]>, layers: string[], axes?: Axis[], field?: Field}} Scatter
 */

const FIGURE_WIDTH = 700; // width in pixels for which the server computes sizes
export const HIT_RADIUS = 14; // maximum distance in pixels from the pointer to the point that it selects

/** Draws a scatter plot on a canvas. */
export class ScatterPlot {
  camera = new Camera();
  /** @type {Set<Group>} */ hiddenGroups = new Set();
  isolatedShade = -1; // the only palette index drawn in colour, or -1 for all
  hoveredPoint = -1;
  /** @type {{point: number, relation: string}[]} */ relatedPoints = [];
  /** @type {Map<string, string>} */ colourCache = new Map();
  field = new Image();
  isRepaintPending = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Scatter} scatter
   */
  constructor(canvas, scatter) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    this.scatter = scatter;
    this.colouring = scatter.colourings[0];
    this.shades = new Uint8Array();
    this.order = Uint32Array.from(scatter.rows, (_, i) => (i * scatter.stride) % scatter.rows.length);
    this.x = Float32Array.from(this.order, (point) => scatter.x[point]);
    this.y = Float32Array.from(this.order, (point) => scatter.y[point]);
    if (scatter.field) Object.assign(this.field, { src: scatter.field.picture, onload: () => this.requestRepaint() });
  }

  /** @param {string} name the name of a colouring; an unknown name selects the first */
  colourBy(name) {
    this.colouring = this.scatter.colourings.find((colouring) => colouring.name === name) ?? this.scatter.colourings[0];
    const shades = atob(this.colouring.shades);
    this.shades = Uint8Array.from(this.order, (point) => shades.charCodeAt(point));
    this.isolatedShade = -1;
    this.requestRepaint();
  }

  /** @param {string} ink a CSS colour, which may use the page's variables */
  resolveColour(ink) {
    if (!this.colourCache.has(ink)) {
      this.canvas.style.color = ink;
      this.colourCache.set(ink, getComputedStyle(this.canvas).color);
    }
    return this.colourCache.get(ink) ?? ink;
  }

  /**
   * @param {number} point
   * @returns {Pair}
   */
  getPixel(point) { return [this.camera.toPixelX(this.scatter.x[point]), this.camera.toPixelY(this.scatter.y[point])]; }

  getVisibleGroups() { return this.scatter.groups.filter((group) => !this.hiddenGroups.has(group)); }

  /**
   * Returns the point at a pixel, or -1. A marker takes precedence over the points under it.
   * @param {Pair} pixel
   * @param {number} hitRadius
   */
  findPointAt([x, y], hitRadius = HIT_RADIUS) {
    const { camera, scatter } = this;
    const [scaleX, scaleY] = camera.plotSize.map((side) => side * camera.zoom);
    const [plotX, plotY] = [(x - camera.toPixelX(0)) / scaleX, (camera.toPixelY(0) - y) / scaleY];
    /** @type {(points: Uint32Array, xs: Float32Array, ys: Float32Array, maxDistance: number) => number} */
    const findNearest = (points, xs, ys, maxDistance) => {
      let best = -1, minSquared = maxDistance * maxDistance;
      for (let i = 0; i < points.length; i++) {
        const dx = (xs[i] - plotX) * scaleX, dy = (ys[i] - plotY) * scaleY, squared = dx * dx + dy * dy;
        if (squared < minSquared) best = points[i], minSquared = squared;
      }
      return best;
    };
    const marks = Uint32Array.from(this.getVisibleGroups().flatMap((group) => group.marks.map((mark) => mark.point)));
    const marked = findNearest(marks, Float32Array.from(marks, (point) => scatter.x[point]), Float32Array.from(marks, (point) => scatter.y[point]), HIT_RADIUS / 2);
    return marked >= 0 ? marked : findNearest(this.order, this.x, this.y, hitRadius);
  }

  requestRepaint() {
    if (!this.isRepaintPending) requestAnimationFrame(() => this.paint());
    this.isRepaintPending = true;
  }

  paint() {
    this.isRepaintPending = false;
    const { canvas, context, camera, scatter } = this;
    const [width, height, pixelRatio] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2)];
    if (!width || !height) return;
    const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const [left, top, bottom] = scatter.axes ? [52, 26, 42] : [0, 0, 0];
    const availableSize = [width - left, height - top - bottom];
    const fittedHeight = Math.min(availableSize[1], availableSize[0] / scatter.aspect);
    camera.plotSize = scatter.axes ? [availableSize[0], availableSize[1]] : [fittedHeight * scatter.aspect, fittedHeight];
    camera.viewportCentre = [left + availableSize[0] / 2, top + availableSize[1] / 2];
    const scale = Math.min(Math.max(camera.plotSize[0] / FIGURE_WIDTH, 0.7), 1.1);

    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.lineJoin = "round";
    this.clearRect(0, 0, width, height);
    this.paintField();
    this.paintDots(Math.min(scatter.dot * scale * camera.zoom ** 0.45, 6) * pixelRatio, pixelRatio);
    this.paintRelatedPoints();
    for (const role of scatter.layers) {
      for (const group of this.getVisibleGroups()) {
        for (const mark of group.marks) if (mark.role === role) this.paintMark(mark, group.ink, 1.15 * scale);
      }
    }
    if (this.hoveredPoint >= 0) this.drawRing(this.hoveredPoint, 9, "var(--text)");
    if (scatter.axes) this.paintAxes(scatter.axes, new DOMRect(left, top, availableSize[0], availableSize[1]));
  }

  /** @param {[number, number, number, number]} rectangle */
  clearRect(...rectangle) {
    this.context.fillStyle = this.resolveColour("var(--surface)");
    this.context.fillRect(...rectangle);
  }

  /**
   * @param {Pair[]} pixels
   * @param {string} ink
   * @param {number} lineWidth
   */
  drawLine(pixels, ink, lineWidth) {
    this.context.beginPath();
    for (const pixel of pixels) this.context.lineTo(...pixel);
    this.strokePath(ink, lineWidth);
  }

  /**
   * @param {string} ink
   * @param {number} lineWidth
   */
  strokePath(ink, lineWidth) { Object.assign(this.context, { strokeStyle: this.resolveColour(ink), lineWidth }).stroke(); }

  paintField() {
    const { camera, field } = this;
    if (!field.naturalWidth) return;
    this.context.drawImage(field, camera.toPixelX(0), camera.toPixelY(1), camera.plotSize[0] * camera.zoom, camera.plotSize[1] * camera.zoom);
    this.scatter.field?.lines.forEach((line, isZeroLine) => {
      this.drawLine(line.map(([x, y]) => [camera.toPixelX(x), camera.toPixelY(y)]), isZeroLine ? "var(--muted)" : "var(--text)", isZeroLine ? 1 : 2);
    });
  }

  /**
   * Alpha-blends the points directly into the pixel buffer, which is many times faster than one canvas call per point.
   * @param {number} radius in device pixels
   * @param {number} pixelRatio device pixels per CSS pixel
   */
  paintDots(radius, pixelRatio) {
    const { camera, x, y, shades, canvas: { width, height } } = this;
    const half = Math.ceil(radius - 0.5);
    /** @type {number[]} */ const offsets = [];
    /** @type {number[]} */ const alphas = []; // 0 to 256
    for (let dy = -half; dy <= half; dy++) {
      for (let dx = -half; dx <= half; dx++) {
        const alpha = Math.round(256 * this.scatter.opacity * Math.min(radius + 0.5 - Math.hypot(dx, dy), 1));
        if (alpha > 8) offsets.push(dy * width + dx), alphas.push(alpha);
      }
    }
    const palette = Int32Array.from(this.colouring.palette, (ink) => {
      const [red, green, blue] = (this.resolveColour(ink).match(/\d+/g) ?? []).map(Number);
      return red | (green << 8) | (blue << 16);
    });
    const imageData = this.context.getImageData(0, 0, width, height);
    const pixels = new Int32Array(imageData.data.buffer);
    const [left, bottom] = [camera.toPixelX(0) * pixelRatio, camera.toPixelY(0) * pixelRatio];
    const [scaleX, scaleY] = camera.plotSize.map((side) => side * camera.zoom * pixelRatio);
    const isolatedShade = this.isolatedShade;
    for (let i = 0; i < x.length; i++) {
      const column = Math.floor(left + x[i] * scaleX), row = Math.floor(bottom - y[i] * scaleY);
      if (column < half || column >= width - half || row < half || row >= height - half) continue;
      const faded = isolatedShade >= 0 && shades[i] !== isolatedShade;
      const colour = faded ? 0x998888 : palette[shades[i]], centre = row * width + column;
      for (let j = 0; j < offsets.length; j++) {
        const pixelIndex = centre + offsets[j], background = pixels[pixelIndex], alpha = faded ? alphas[j] >> 3 : alphas[j];
        // Red and blue are far enough apart in a word to be blended at once.
        const redBlue = Math.imul(colour & 0xff00ff, alpha) + Math.imul(background & 0xff00ff, 256 - alpha);
        const green = (colour & 0xff00) * alpha + (background & 0xff00) * (256 - alpha);
        pixels[pixelIndex] = 0xff000000 | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
      }
    }
    this.context.putImageData(imageData, 0, 0);
  }

  /**
   * @param {Mark} mark
   * @param {string} ink
   * @param {number} scale
   */
  paintMark(mark, ink, scale) {
    const [[x, y], radius] = [this.getPixel(mark.point), mark.size * scale];
    this.context.beginPath();
    for (const corner of this.scatter.shapes[mark.role]) this.context.lineTo(x + radius * corner[0], y - radius * corner[1]);
    this.context.closePath();
    this.strokePath("var(--surface)", radius / 3);
    Object.assign(this.context, { fillStyle: this.resolveColour(ink) }).fill();
  }

  /**
   * @param {number} point
   * @param {number} radius
   * @param {string} ink
   */
  drawRing(point, radius, ink) {
    this.context.beginPath();
    this.context.arc(...this.getPixel(point), radius, 0, 2 * Math.PI);
    this.strokePath("var(--surface)", 4);
    this.strokePath(ink, 1.75);
  }

  paintRelatedPoints() {
    const selected = this.relatedPoints.find(({ relation }) => relation === "selected");
    if (!selected) return;
    for (const { point, relation } of this.relatedPoints.toReversed()) {
      const ink = relation === "prototype" ? "var(--prototype)" : "var(--text)";
      this.drawLine([this.getPixel(selected.point), this.getPixel(point)], ink, relation === "prototype" ? 2 : 0.75);
      this.drawRing(point, relation === "neighbour" ? 4.5 : 12, ink);
    }
  }

  /**
   * Returns the server's ticks at zoom 1. At a higher zoom those may be out of view, so it returns round numbers near middle.
   * @param {Axis} axis
   * @param {number} middle
   */
  computeTicks({ ticks, span: { Low, High } }, middle) {
    if (!ticks || this.camera.zoom === 1) return ticks ?? [];
    const maxTickCount = 6;
    const minStep = (High - Low) / this.camera.zoom / maxTickCount, power = 10 ** Math.floor(Math.log10(minStep));
    const step = power * ([1, 2, 5].find((times) => times * power >= minStep) ?? 10);
    const first = Math.round((Low + middle * (High - Low)) / step) - maxTickCount / 2;
    return Array.from({ length: maxTickCount + 1 }, (_, i) => Number(((first + i) * step).toPrecision(15)))
      .map((value) => ({ Value: (value - Low) / (High - Low), Label: String(value) }));
  }

  /**
   * @param {Axis[]} axes
   * @param {DOMRect} frame
   */
  paintAxes([xAxis, yAxis], frame) {
    const { context, camera } = this;
    this.clearRect(0, 0, frame.left, frame.bottom);
    this.clearRect(0, 0, frame.right, frame.top);
    this.clearRect(0, frame.bottom, frame.right, frame.bottom);
    this.drawLine([[frame.left, frame.top], [frame.left, frame.bottom], [frame.right, frame.bottom]], "var(--edge)", 1);
    Object.assign(context, { font: `13px ${getComputedStyle(this.canvas).fontFamily}`, fillStyle: this.resolveColour("var(--muted)"), textBaseline: "middle" });
    /** @type {(text: string, textAlign: CanvasTextAlign, x: number, y: number, availableSize: number) => void} */
    const drawText = (text, textAlign, x, y, availableSize) => Object.assign(context, { textAlign }).fillText(text, x, y, availableSize);
    drawText(xAxis.name.slice(0, 60), "center", camera.viewportCentre[0], frame.bottom + 32, frame.width);
    drawText(yAxis.name.slice(0, 60), "left", 0, frame.top / 2, frame.width);
    for (const tick of this.computeTicks(xAxis, camera.centre[0])) {
      const x = camera.toPixelX(tick.Value);
      if (x >= frame.left && x <= frame.right) drawText(tick.Label, "center", Math.min(x, frame.right - context.measureText(tick.Label).width / 2), frame.bottom + 13, frame.width);
    }
    for (const tick of this.computeTicks(yAxis, camera.centre[1])) {
      const y = camera.toPixelY(tick.Value);
      if (y >= frame.top && y <= frame.bottom) drawText(tick.Label, "right", frame.left - 6, y, frame.left - 6);
    }
  }
}
