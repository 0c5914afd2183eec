// The table that compares the strategies' replies.

import { createLink, createNote, createTable } from "../shared/dom.js";
import { getPageKey, isLinked } from "./entities.js";

/** `replies[i]` is the reply of `strategies[i]`. */
export function renderStrategies(strategies, replies, isDifferencesOnly) {
  const rows = buildRows(replies);
  const shownRows = rows.filter((row) => row.className || !isDifferencesOnly);
  if (shownRows.length > 0) return createTable(["Mention", ...strategies], shownRows);
  return createNote(rows.length > 0 ? "The strategies agree." : "No strategy finds an entity.");
}

/** One row for each distinct mention and combination of entities, in reading order. */
function buildRows(replies) {
  const spans = new Map();
  replies.forEach(({ entities }, column) => {
    for (const entity of entities) {
      for (const { text, start, end } of entity.mentions) {
        const key = `${start}-${end}`;
        if (!spans.has(key)) spans.set(key, { text, start, entities: replies.map(() => null) });
        spans.get(key).entities[column] = entity;
      }
    }
  });
  const rows = new Map();
  for (const { text, entities } of [...spans.values()].sort((a, b) => a.start - b.start)) {
    const keys = entities.map((entity) => entity && (isLinked(entity) ? getPageKey(entity) : "NIL"));
    rows.set(JSON.stringify([text, keys]), {
      cells: [text, ...entities.map(renderCell)],
      className: new Set(keys).size > 1 && "differs",
    });
  }
  return [...rows.values()];
}

function renderCell(entity) {
  if (!entity) return createNote("not found");
  return isLinked(entity) ? createLink(entity.url, entity.title ?? entity.name) : createNote("no page");
}
