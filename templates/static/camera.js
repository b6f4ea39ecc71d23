// @ts-check

/** @typedef {[number, number]} Pair */

const MAX_ZOOM = 500;

/** The visible part of the plot: its zoom factor and centre. */
export class Camera {
  zoom = 1;
  /** @type {Pair} */ centre = [0.5, 0.5];
  /** @type {Pair} */ viewportCentre = [0, 0]; // centre of the viewport, in pixels
  /** @type {Pair} */ plotSize = [1, 1]; // size of the plot at zoom 1, in pixels

  /** @param {number} x */
  toPixelX(x) { return this.viewportCentre[0] + (x - this.centre[0]) * this.plotSize[0] * this.zoom; }

  /** @param {number} y */
  toPixelY(y) { return this.viewportCentre[1] - (y - this.centre[1]) * this.plotSize[1] * this.zoom; }

  /**
   * Translates the plot by (dx, dy) pixels, keeping the centre inside the plot.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const clamp = (/** @type {number} */ value) => Math.min(Math.max(value, 0), 1);
    this.centre = [clamp(this.centre[0] - dx / this.plotSize[0] / this.zoom), clamp(this.centre[1] + dy / this.plotSize[1] / this.zoom)];
  }

  /**
   * @param {number} factor
   * @param {Pair} anchor the pixel that stays fixed
   */
  zoomBy(factor, anchor = this.viewportCentre) {
    const previousZoom = this.zoom;
    this.zoom = Math.min(Math.max(previousZoom * factor, 1), MAX_ZOOM);
    this.pan((anchor[0] - this.viewportCentre[0]) * (1 - this.zoom / previousZoom), (anchor[1] - this.viewportCentre[1]) * (1 - this.zoom / previousZoom));
  }

  reset() { Object.assign(this, { zoom: 1, centre: [0.5, 0.5] }); }
}
