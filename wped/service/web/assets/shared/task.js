// One request and the view of its reply, with the busy, stale and error states.

import { byId, createElement, setChildren } from "./dom.js";

export class Task {
  #options;
  #shownKey = null;
  #pending = null;

  /**
   * `buildRequest()` reads the form, and throws if a field is invalid. `send(request, signal)`
   * returns the reply, and `render(reply, request)` writes it into the elements `views`. The
   * elements with the ids `${name}-status` and `${name}-error` show the state.
   */
  constructor(options) {
    this.#options = options;
  }

  /**
   * Send the form's request, unless it is pending or, without `force`, already shown. A pending
   * request for other input is aborted. Resolve to true if the request's reply is shown.
   */
  async run({ force = false } = {}) {
    let request;
    try {
      request = this.#options.buildRequest();
    } catch (error) {
      this.cancel();
      this.showError(error);
      return false;
    }
    const key = JSON.stringify(request);
    if (key === this.#pending?.key) return this.#pending.promise;
    this.cancel();
    if (key === this.#shownKey && !force) {
      this.showError(null);
      return true;
    }
    const controller = new AbortController();
    this.#pending = { key, controller, promise: this.#send(request, controller.signal) };
    this.updateStatus();
    return this.#pending.promise;
  }

  async #send(request, signal) {
    try {
      const reply = await this.#options.send(request, signal);
      signal.throwIfAborted();
      this.#pending = null;
      this.showReply(reply, request);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      this.#pending = null;
      this.showError(error);
      return false;
    }
  }

  cancel() {
    this.#pending?.controller.abort();
    this.#pending = null;
    this.updateStatus();
  }

  showReply(reply, request) {
    this.#options.render(reply, request);
    this.#shownKey = JSON.stringify(request);
    this.showError(null);
  }

  /** Show `error`, or clear the message if it is null. An earlier reply stays on the page. */
  showError(error) {
    const element = byId(`${this.#options.name}-error`);
    element.textContent = error?.message ?? "";
    element.hidden = !error;
    this.updateStatus();
  }

  /** True if a reply is shown, and the form no longer has the input that it answers. */
  get isStale() {
    try {
      return this.#shownKey !== null && this.#shownKey !== JSON.stringify(this.#options.buildRequest());
    } catch {
      return true;
    }
  }

  updateStatus() {
    const { name, views, staleMessage } = this.#options;
    const isBusy = this.#pending !== null;
    const isStale = this.isStale;
    for (const view of views) {
      view.classList.toggle("stale", isBusy || isStale);
      view.setAttribute("aria-busy", isBusy);
    }
    const status = byId(`${name}-status`);
    const state = isBusy ? "busy" : isStale ? "stale" : "idle";
    if (status.dataset.state === state) return;
    status.dataset.state = state;
    setChildren(status, isBusy
      ? ["Working… ", createElement("button", { type: "button", class: "link", click: () => this.cancel() }, "Cancel")]
      : isStale && staleMessage);
  }
}
