// @ts-check
// Replaces the run form's column pickers when another dataset is selected.

import { findElement } from "./elements.js";

const select = findElement(document, "select[name=dataset]", HTMLSelectElement);
const pickers = findElement(document, "[data-pickers]", HTMLElement);

select.addEventListener("change", async () => {
  const datasetID = select.value;
  pickers.replaceChildren(); // so that the form cannot be sent with the previous dataset's columns
  select.dispatchEvent(new Event("input", { bubbles: true })); // updates the estimate
  const response = await fetch(`${pickers.dataset.pickers}?dataset=${datasetID}`);
  const html = await response.text();
  if (response.ok && select.value === datasetID) pickers.innerHTML = html;
});
