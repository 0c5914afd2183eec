// Which outlets have each number, name and quote, whatever the order of the reports.

import { createBadge, createElement, createLink, createNote, createPanel, createTable } from "../shared/dom.js";
import { createExcerpt } from "./excerpts.js";

export function renderComparison({ outlets, names, numbers, quotes }) {
  const createGrid = (id, title, heading, rows) =>
    createPanel(id, title,
      createElement("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
        rows.length > 0 ? createTable([heading, ...outlets], rows) : createNote("None found.")));
  const createRow = (label, item, renderCell = () => "✓") => ({
    cells: [label, ...outlets.map((outlet) =>
      item.outlets.includes(outlet) && [renderCell(outlet), item.only != null && [" ", createBadge("only here")]])],
    className: item.disagree && "differs",
  });
  const createNumberRow = (number) =>
    createRow(renderSentences(number), number, (outlet) =>
      number.figures.filter((figure) => figure.outlets.includes(outlet)).map((figure) => figure.text).join("; "));
  const createNameRow = (name) => createRow(createLink(name.url, name.text), name);
  const createQuoteRow = (quote) =>
    createRow([createElement("bdi", {}, quote.text), quote.speaker && createNote(quote.speaker)], quote);
  return [
    createGrid("outlet-numbers", "Numbers", "Said of", numbers.map(createNumberRow)),
    createGrid("outlet-names", "Names", "Name", names.map(createNameRow)),
    createGrid("outlet-quotes", "Quotes", "Quote", quotes.map(createQuoteRow)),
  ];
}

/** The sentence of a number, or of each of its figures if they disagree. */
function renderSentences({ figures, disagree }) {
  if (!disagree) return createElement("bdi", {}, figures[0].sentence);
  return [
    createBadge("figures differ", "alert"),
    figures.map(({ sentence, outlets }) => createExcerpt(sentence, createElement("cite", {}, outlets.join(", ")))),
  ];
}
