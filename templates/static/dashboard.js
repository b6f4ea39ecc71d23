// @ts-check
// Every page works without this script. It adds progress, estimates and shortcuts to the elements with the matching data attributes.

/**
 * Calls enhance on each element of the given type that matches the selector.
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} type
 * @param {(element: E) => void} enhance
 * @param {ParentNode} root
 */
function forEachElement(selector, type, enhance, root = document) {
  for (const element of root.querySelectorAll(selector)) {
    if (element instanceof type) enhance(element);
  }
}

/**
 * Shows text in the matching elements, or hides them if there is none.
 * @param {ParentNode} root
 * @param {string} selector
 * @param {string} text
 */
function setText(root, selector, text) {
  forEachElement(selector, HTMLElement, (element) => Object.assign(element, { textContent: text, hidden: !text }), root);
}

/**
 * Sends a form's files with a progress bar, then opens the page that the response names.
 * @param {HTMLFormElement} form
 */
function uploadWithProgress(form) {
  forEachElement(".drop input", HTMLInputElement, (input) => {
    input.addEventListener("change", () => setText(form, ".drop b", input.files?.[0]?.name ?? "Choose a file"));
  }, form);

  /** @param {boolean} busy */
  const setBusy = (busy) => {
    forEachElement("button", HTMLButtonElement, (button) => (button.disabled = busy), form);
    forEachElement("progress", HTMLProgressElement, (bar) => (bar.hidden = !busy), form);
  };
  /** @param {string} message */
  const showError = (message) => {
    setBusy(false);
    setText(form, "[role=status]", "");
    setText(form, "[role=alert]", message);
  };
  addEventListener("pageshow", () => showError("")); // the Back button restores a busy form

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new FormData(form, event.submitter);
    const size = [...body.values()].reduce((sum, value) => sum + (value instanceof File ? value.size : 0), 0);
    // A browser discards a response that arrives while it is still sending, so the size limit is checked here too.
    if (size > Number(form.dataset.limit)) return showError(form.dataset.tooLarge ?? "");

    const request = new XMLHttpRequest(); // fetch reports no upload progress
    request.upload.onprogress = ({ loaded, total }) => {
      forEachElement("progress", HTMLProgressElement, (bar) => (bar.value = loaded / total), form);
      setText(form, "[role=status]", loaded < total ? `Uploading: ${Math.floor((100 * loaded) / total)}%` : "Reading the file…");
    };
    request.onerror = () => showError("The upload was interrupted. Check that the server is running, and try again.");
    request.onload = () => {
      const nextURL = request.getResponseHeader("Location");
      if (nextURL) location.assign(nextURL);
      else showError(request.response?.error ?? request.statusText);
    };
    request.open("POST", form.action);
    request.responseType = "json";
    request.setRequestHeader("Accept", "application/json");
    setText(form, "[role=alert]", "");
    setBusy(true);
    request.send(body);
  });
}

/** @typedef {{id: number, status: string, step: string, fraction: number}} Progress */

/**
 * Keeps the runs inside an element up to date, and reloads the page when they have all ended,
 * unless that would lose the user's input.
 * @param {HTMLElement} element
 */
function streamRunProgress(element) {
  /** @param {Progress} run */
  const showProgress = (run) => forEachElement(`[data-run="${run.id}"]`, HTMLElement, (runElement) => {
    forEachElement(".status", HTMLElement, (badge) => Object.assign(badge, { className: `status ${run.status}`, textContent: run.status }), runElement);
    forEachElement("progress", HTMLProgressElement, (bar) => Object.assign(bar, { value: run.fraction, hidden: run.status !== "running" }), runElement);
    setText(runElement, ".step", run.status === "running" ? `${Math.floor(100 * run.fraction)}% · ${run.step}` : "");
  }, element);

  let isEdited = false;
  // A reload would also abort a form submission in progress, such as the one that cancels the runs.
  for (const type of ["input", "submit"]) document.addEventListener(type, () => (isEdited = true));

  /** @type {EventSource | undefined} */
  let source;
  const showEnded = () => forEachElement(".ended", HTMLElement, (notice) => (notice.hidden = false), element);
  const handleEnd = () => {
    source?.close();
    if (isEdited) showEnded();
    else location.reload();
  };
  // A browser has six connections to a server, so a hidden tab closes its stream.
  const connect = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(element.dataset.events ?? "");
    source.addEventListener("progress", (event) => showProgress(JSON.parse(event.data)));
    source.addEventListener("end", handleEnd);
    // A browser stops reconnecting only after an error response, which the server sends once the runs are deleted.
    source.addEventListener("error", () => source?.readyState === EventSource.CLOSED && showEnded());
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}

/**
 * Requests a cost estimate for a run whenever its form changes.
 * @param {HTMLFormElement} form
 */
function updateEstimateOnInput(form) {
  const url = form.getAttribute("data-estimate"); // form.dataset is its field of that name
  let latest = 0;
  form.addEventListener("input", async () => {
    const requestID = ++latest;
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    const response = await fetch(`${url}?${query}`);
    const html = await response.text();
    if (response.ok && requestID === latest) forEachElement("#estimate", HTMLElement, (panel) => (panel.innerHTML = html), form);
  });
}

/**
 * Makes a button copy its value into the field named by its data-fill attribute.
 * @param {HTMLButtonElement} button
 */
function fillOnClick(button) {
  button.addEventListener("click", () => forEachElement(`#${button.dataset.fill}`, HTMLInputElement, (input) => {
    input.value = button.value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }));
}

/**
 * Shows the number of selected runs on the button that compares them.
 * @param {HTMLFormElement} form
 */
function trackSelectedRuns(form) {
  /** @param {Event} event */
  const update = ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".group input")) {
      forEachElement("[name=runs]", HTMLInputElement, (box) => (box.checked = target.checked), target.closest("tbody") ?? form);
    }
    const count = new FormData(form).getAll("runs").length;
    forEachElement("button", HTMLButtonElement, (button) => {
      button.disabled = count < 2;
      button.textContent = count < 2 ? "Select runs to compare" : `Compare ${count} runs`;
    }, form);
  };
  form.addEventListener("change", update);
  addEventListener("pageshow", update);
}

/**
 * Keeps a double click from sending a form twice, which would start its runs twice.
 * @param {HTMLFormElement} form
 */
function submitOnce(form) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 1000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

/**
 * Runs a query on Ctrl+Enter, and puts the caret on its error.
 * @param {HTMLTextAreaElement} editor
 */
function setUpQueryEditor(editor) {
  editor.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) editor.form?.requestSubmit();
  });
  if (editor.dataset.position) {
    // PostgreSQL counts characters from 1, and a browser counts UTF-16 units from 0.
    const caret = [...editor.value].slice(0, Number(editor.dataset.position) - 1).join("").length;
    editor.focus();
    editor.setSelectionRange(caret, caret);
  }
}

/**
 * Reloads an element's content every second, except while the user interacts with it.
 * @param {HTMLElement} element
 */
async function refreshPeriodically(element) {
  const isInUse = () => element.matches(":has(:focus-visible, :active)") || !getSelection()?.isCollapsed ||
    [...element.querySelectorAll(".scroll")].some((table) => table.scrollLeft > 0);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (document.hidden) continue;
    const html = await fetch(location.href).then((response) => response.text()).catch(() => ""); // the server may be restarting
    const latest = new DOMParser().parseFromString(html, "text/html").getElementById(element.id);
    if (latest && !isInUse()) element.replaceChildren(...latest.childNodes);
  }
}

forEachElement("form[data-limit]", HTMLFormElement, uploadWithProgress);
forEachElement("form[method=post]", HTMLFormElement, submitOnce);
forEachElement("[data-events]", HTMLElement, streamRunProgress);
forEachElement("[data-refresh]", HTMLElement, refreshPeriodically);
forEachElement("form[data-estimate]", HTMLFormElement, updateEstimateOnInput);
forEachElement("button[data-fill]", HTMLButtonElement, fillOnClick);
forEachElement("form[data-selectable]", HTMLFormElement, trackSelectedRuns);
forEachElement("textarea.editor", HTMLTextAreaElement, setUpQueryEditor);
