// The parts that both pages have: the form's common fields, the masthead and the curl panel.

import { copyCurl } from "./curl.js";
import { byId, createElement, onSubmit, setChildren } from "./dom.js";
import { bindDraftFields, restoreField } from "./draft.js";
import { bindKeyForm, requestJson } from "./service.js";

const SAMPLE_NAME = "samplewiki";
const languageNames = new Intl.DisplayNames("en", { type: "language" });

let capabilitiesPromise;

/** Add the common listeners. `submit` sends the form; `start` also runs after a new API key. */
export function initializeFrame({ submit, start }) {
  bindDraftFields();
  bindKeyForm(start);
  onSubmit(byId("request"), submit);
  byId("request").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    byId("request").requestSubmit();
  });
  byId("copy").addEventListener("click", copyCurl);
  start();
}

/**
 * Request the server's capabilities once, and pass them to `applyCapabilities`. Resolve to false
 * after a failure, which `task` shows and the next call retries.
 */
export function loadCapabilities(task, applyCapabilities) {
  capabilitiesPromise ??= requestJson("v1/capabilities").then(
    (capabilities) => {
      const { corpora, recognisers } = capabilities;
      if (corpora.length === 1) showCorpus(corpora[0]);
      setOptions("language", corpora.map(({ language }) => language), "Automatic", formatLanguage);
      setOptions("ner", recognisers, "None");
      applyCapabilities(capabilities);
      task.showError(null);
      return true;
    },
    (error) => {
      capabilitiesPromise = undefined;
      task.showError(error);
      return false;
    });
  return capabilitiesPromise;
}

/** Offer `values` in the `select` with this `id`, after an empty value labelled `unsetLabel`. */
export function setOptions(id, values, unsetLabel, formatLabel = String) {
  const select = setChildren(byId(id),
    createElement("option", { value: "" }, unsetLabel),
    values.map((value) => createElement("option", { value }, formatLabel(value))));
  select.closest("label").hidden = values.length === 0;
  restoreField(select);
}

export const getSelectedValue = (id) => byId(id).value || undefined;

/** Return the number in the field with this `id`, if any. Throw `message` if it is invalid. */
export function readNumber(id, message) {
  if (!byId(id).validity.valid) throw new Error(message);
  return byId(id).value === "" ? undefined : byId(id).valueAsNumber;
}

export function showCorpus({ name, date }) {
  byId("corpus").textContent = [name, date].filter(Boolean).join(" · ");
  byId("sample-notice").hidden = name !== SAMPLE_NAME;
}

function formatLanguage(code) {
  try {
    return languageNames.of(code);
  } catch {
    // Some of Wikipedia's codes are not valid BCP 47 tags.
    return code;
  }
}
