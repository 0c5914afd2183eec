// The entities of a reply: their mentions in the text, and the selection that links them to cards.

import { byId, createElement, formatCount, highlightSpans, setChildren } from "../shared/dom.js";

const UNTYPED = "No type";
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export const getRootType = (entity) => entity.types[0] ?? UNTYPED;

export const isListed = (entity) => entity.sources.includes("own");

export const isLinked = (entity) => Boolean(entity.title) || isListed(entity);

/** In a partial corpus, an unlinked name can have the id of a link target, which has a title. */
export const getPageKey = ({ id, title }) => JSON.stringify([id, title]);

export function showMentions(text, entities) {
  const spans = entities.flatMap((entity, index) =>
    entity.mentions.map(({ start, end }) => ({ start, end, entity, index })));
  setChildren(byId("marked"), highlightSpans(text, spans, createMention));
  byId("marked").querySelector("a")?.setAttribute("tabindex", 0);
  byId("summary").textContent = formatCount(entities.length, "entity", "entities");
  const coloured = entities.filter((entity) => isLinked(entity) || entity.types.length > 0);
  setChildren(byId("legend"),
    [...new Set(coloured.map(getRootType))].map((type) =>
      createElement("li", { class: "entity", "data-type": type }, type)),
    !entities.every(isLinked) &&
      createElement("li", { class: "entity unlinked", "data-type": UNTYPED }, "No page found"));
}

function createMention({ entity, index }, text) {
  return createElement("a", {
    class: isLinked(entity) ? "entity" : "entity unlinked",
    href: `#entity-${index}`,
    title: `${entity.name} (${getRootType(entity)})`,
    tabindex: -1,
    "data-type": getRootType(entity),
    "data-entity": index,
    click: (event) => {
      event.preventDefault();
      selectEntity(index);
      byId(`entity-${index}`).focus();
    },
  }, text);
}

/** Outline an entity's card and mentions, and return the mentions. */
export function selectEntity(index) {
  for (const node of document.querySelectorAll(".selected")) node.classList.remove("selected");
  const mentions = [...byId("marked").querySelectorAll(`[data-entity="${index}"]`)];
  for (const node of [...mentions, byId(`entity-${index}`)]) node.classList.add("selected");
  return mentions;
}

/** Make all the mentions one tab stop (a roving tabindex), with the arrow keys moving inside it. */
export function bindMentionKeys() {
  const marked = byId("marked");
  const getTabStop = () => marked.querySelector('[tabindex="0"]');
  marked.addEventListener("focusin", ({ target }) => {
    getTabStop().tabIndex = -1;
    target.tabIndex = 0;
  });
  marked.addEventListener("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    (step > 0 ? event.target.nextElementSibling : event.target.previousElementSibling)?.focus();
  });
  byId("cards").addEventListener("keydown", ({ key }) => {
    if (key === "Escape") getTabStop().focus();
  });
}
