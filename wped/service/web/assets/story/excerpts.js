// Quoting a report, for both views.

import { createElement, highlightSpans } from "../shared/dom.js";

export const createExcerpt = (content, ...captions) =>
  createElement("figure", { class: "excerpt" },
    createElement("blockquote", { class: "prose", dir: "auto" }, content),
    createElement("figcaption", { class: "chips quiet" }, captions));

/** Return `text`, which starts at `offset` in its report, with `spans` marked. */
export const markSpans = (text, spans, offset) =>
  highlightSpans(text, spans, (_, spanText) => createElement("mark", {}, spanText), offset);
