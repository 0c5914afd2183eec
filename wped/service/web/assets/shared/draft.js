// Saving and restoring what the user has typed.

import { byId } from "./dom.js";
import { loadValue, saveValue } from "./storage.js";

// The story page's last reply, which is evicted if a draft needs its space.
export const RESULT_KEY = "story-result";

const DRAFT_KEY = `${document.body.dataset.page}-draft`;
const draft = loadValue(DRAFT_KEY) ?? {};

const getValueProperty = (field) => (field.type === "checkbox" ? "checked" : "value");
const confirmUnload = (event) => event.preventDefault();

// A page from the back/forward cache would overwrite a draft that a later visit has edited.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && JSON.stringify(loadValue(DRAFT_KEY) ?? {}) !== JSON.stringify(draft)) location.reload();
});

export const getDraftValue = (name) => draft[name];

export function updateDraft(values) {
  Object.assign(draft, values);
  const isSaved =
    saveValue(DRAFT_KEY, draft) || (saveValue(RESULT_KEY, null) && saveValue(DRAFT_KEY, draft));
  byId("draft-error").hidden = isSaved;
  if (isSaved) removeEventListener("beforeunload", confirmUnload);
  else addEventListener("beforeunload", confirmUnload);
}

/** Give `field` its saved value, if it has one. A `select` must offer that value. */
export function restoreField(field) {
  const value = draft[field.id];
  const isOffered = !field.options || Array.from(field.options).some((each) => each.value === value);
  if (value !== undefined && isOffered) field[getValueProperty(field)] = value;
}

/** Restore each field that has a `data-draft` attribute, and save it whenever it changes. */
export function bindDraftFields() {
  for (const field of document.querySelectorAll("[data-draft]")) {
    restoreField(field);
    field.addEventListener("input", () => updateDraft({ [field.id]: field[getValueProperty(field)] }));
  }
}
