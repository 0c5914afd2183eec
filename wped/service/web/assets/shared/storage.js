// What a tab keeps across reloads and navigation. It is deleted when the tab is closed.

// Several servers can share an origin under a proxy's path prefixes.
const PREFIX = `wped:${new URL(".", document.baseURI).pathname}`;
// The values that sessionStorage refused, which last until the page is unloaded.
const unsavedValues = new Map();

export function loadValue(key) {
  try {
    return unsavedValues.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Store `value`, or delete it if null. Return false if storage is full or disabled. */
export function saveValue(key, value) {
  unsavedValues.delete(key);
  try {
    // Deleted first, so that a failed write does not leave an outdated value.
    sessionStorage.removeItem(PREFIX + key);
    if (value !== null) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    unsavedValues.set(key, value);
    return false;
  }
}
