// Requests to the service, and the API key that they send.

import { byId, onSubmit } from "./dom.js";
import { loadValue, saveValue } from "./storage.js";

const API_KEY = "api-key";
const DEFAULT_TIMEOUT_SECONDS = 60;

export const hasApiKey = () => Boolean(loadValue(API_KEY));

/** GET `path`, or POST `body` to it. A failure throws an Error with a message for the user. */
export async function requestJson(path, { body, signal, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = {}) {
  const key = loadValue(API_KEY);
  const timeout = AbortSignal.timeout(timeoutSeconds * 1000);
  let response, content;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...(key && { "X-API-Key": key }) },
      signal: AbortSignal.any([timeout, signal].filter(Boolean)),
    });
    content = await response.text();
  } catch (cause) {
    const message = timeout.aborted
      ? `The request timed out after ${timeoutSeconds} seconds. Try again, or send less text.`
      : "The server did not answer. Check that it is running, then try again.";
    throw new Error(message, { cause });
  }
  if (response.status === 401) {
    if (key === loadValue(API_KEY)) saveValue(API_KEY, null);
    // The focus stays where it is: the user may be typing.
    showKeyForm(true);
    throw new Error(
      `${key ? "The server refused that API key" : "This server needs an API key"}. ` +
      "Enter one at the top of the page.");
  }
  return parseResponse(response, content);
}

function parseResponse({ ok, status }, content) {
  let reply;
  try {
    reply = JSON.parse(content);
  } catch {
    // A proxy's error page or login page is not JSON.
  }
  if (ok && reply) return reply;
  throw new Error(reply?.detail ?? `The server sent an unexpected response with status ${status}.`);
}

/** Add the listeners of the API key form. `onChange` is called after a key is entered. */
export function bindKeyForm(onChange) {
  byId("key-toggle").addEventListener("click", () => {
    showKeyForm(byId("key-form").hidden);
    byId("key").focus();
  });
  onSubmit(byId("key-form"), () => {
    saveValue(API_KEY, byId("key").value.trim() || null);
    byId("key-form").reset();
    showKeyForm(false);
    byId("key-toggle").focus();
    onChange();
  });
}

function showKeyForm(isShown) {
  byId("key-form").hidden = !isShown;
  byId("key-toggle").setAttribute("aria-expanded", isShown);
}
