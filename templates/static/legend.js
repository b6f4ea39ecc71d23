// @ts-check

import { createElement } from "./elements.js";

/** @import { Colouring, ScatterPlot } from "./scatter_plot.js" */

/**
 * Returns a plot's legend. Each entry is a button: a group's toggles its markers, and a colour's isolates that colour.
 * @param {ScatterPlot} plot
 */
export function createLegend(plot) {
  /** @type {(() => void)[]} */ const updates = [];
  /** @type {(name: string, className: string, ink: string, isOn: () => boolean, toggle: () => void) => HTMLElement} */
  const createEntry = (name, className, ink, isOn, toggle) => {
    const button = Object.assign(createElement("button", className, createElement("span", "clip", name)), { title: name });
    button.style.setProperty("--ink", ink);
    updates.push(() => (button.ariaPressed = String(isOn())));
    button.onclick = () => {
      toggle();
      updates.forEach((update) => update());
      plot.requestRepaint();
    };
    return button;
  };
  /** @param {Colouring} colouring */
  const createColourBar = ({ name, palette, ends = [], meaning }) => {
    const bar = createElement("i", "");
    bar.style.background = `linear-gradient(to right, ${palette.slice(0, -1)})`;
    return createElement("div", "ramp", createElement("small", "muted", name), bar, ...ends.map((end) => createElement("small", "", end)), createElement("small", "muted", meaning ?? ""));
  };
  const { scatter, colouring, hiddenGroups } = plot;
  const parts = [
    createElement("div", "keys", ...scatter.groups.map((group) => createEntry(group.name, `${group.marks[0].role}s-mark`, group.ink,
      () => !hiddenGroups.has(group), () => hiddenGroups.delete(group) || hiddenGroups.add(group)))),
    colouring.keys ? createElement("div", "keys", ...colouring.keys.map((name, shade) => createEntry(name, "dot", colouring.palette[shade],
      () => plot.isolatedShade < 0 || plot.isolatedShade === shade, () => (plot.isolatedShade = plot.isolatedShade === shade ? -1 : shade)))) : createColourBar(colouring),
    ...(scatter.field ? [createColourBar(scatter.field.key)] : []),
  ];
  updates.forEach((update) => update());
  return parts;
}
