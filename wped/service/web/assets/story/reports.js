// The form's list of reports. The first is the seed.

import { byId, isHttpUrl, setChildren } from "../shared/dom.js";
import { getDraftValue, updateDraft } from "../shared/draft.js";

const INITIAL_REPORTS = [{}, {}, {}];

// The `{index, source, text}` of each removed report, the latest last.
const undoStack = getDraftValue("removed") ?? [];

const getFieldsets = () => [...byId("reports").children];
const readFieldset = ({ elements }) => ({ source: elements.source.value, text: elements.text.value });

export function bindReportFields() {
  byId("reports").addEventListener("input", saveReports);
  byId("add").addEventListener("click", () => insertReport({ index: Infinity }));
  byId("undo").addEventListener("click", () => insertReport(undoStack.pop()));
  setReports(getDraftValue("reports") ?? INITIAL_REPORTS);
}

export function setReports(reports) {
  setChildren(byId("reports"), reports.map(createFieldset));
  updateList();
}

/** Return each report as the API takes it, or undefined if its text is blank. */
export function readReports() {
  return getFieldsets().map(readFieldset).map(({ source, text }, index) =>
    text.trim() === "" ? undefined : {
      id: index ? `Report ${index}` : "Your story",
      source: source.trim() || undefined,
      ...(isHttpUrl(text.trim()) ? { url: text.trim() } : { text }),
    });
}

function createFieldset({ source = "", text = "" }) {
  const fieldset = byId("report").content.firstElementChild.cloneNode(true);
  fieldset.elements.source.value = source;
  fieldset.elements.text.value = text;
  fieldset.elements.remove.addEventListener("click", () => removeReport(fieldset));
  return fieldset;
}

function insertReport(report) {
  const fieldset = createFieldset(report);
  byId("reports").insertBefore(fieldset, getFieldsets()[report.index] ?? null);
  updateList();
  fieldset.elements.source.focus();
}

function removeReport(fieldset) {
  const report = { index: getFieldsets().indexOf(fieldset), ...readFieldset(fieldset) };
  const isBlank = !report.source && !report.text;
  if (!isBlank) undoStack.push(report);
  fieldset.remove();
  updateList();
  byId(isBlank ? "add" : "undo").focus();
}

/** Renumber the fieldsets, and notify the form's listeners as typing does. */
function updateList() {
  getFieldsets().forEach((fieldset, index) => {
    fieldset.firstElementChild.textContent = index ? `Report ${index}` : "The story you have read";
    fieldset.elements.remove.hidden = index === 0;
  });
  byId("undo").hidden = undoStack.length === 0;
  byId("reports").dispatchEvent(new Event("input", { bubbles: true }));
}

function saveReports() {
  updateDraft({ reports: getFieldsets().map(readFieldset), removed: undoStack });
}
