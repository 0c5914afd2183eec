// An entity's card: its page, alternatives, explanation and categories.

import {
  createDisclosure, createElement, createLink, createNote, createTable, formatCount, formatPercent,
} from "../shared/dom.js";
import { requestJson } from "../shared/service.js";
import { getPageKey, getRootType, isLinked, isListed, selectEntity } from "./entities.js";

// Smaller contributions would be displayed as 0.00.
const MIN_CONTRIBUTION = 0.005;

const formatIdentifier = (name) => name.replaceAll("_", " ");
const createList = (items) => createElement("ul", {}, items.map((item) => createElement("li", {}, item)));

export function renderCard(entity, index, language) {
  const createInstanceButton = ([text, count]) =>
    createElement("button", {
      type: "button",
      title: "Show it in the text",
      click: () => selectEntity(index).find((node) => node.textContent === text)?.focus(),
    }, createElement("bdi", {}, text), createElement("span", { class: "quiet" }, ` ×${count}`));
  return createElement("article",
    { id: `entity-${index}`, class: "panel card", tabindex: -1, "data-type": getRootType(entity) },
    createElement("header", {},
      createElement("h2", {}, createLink(entity.url, entity.name)),
      createElement("span", { class: "quiet" },
        isLinked(entity) ? formatPercent(entity.score) : "No page found")),
    entity.description && createElement("p", { dir: "auto" }, entity.description),
    isListed(entity) && renderListEntry(entity),
    createElement("div", { class: "chips" },
      entity.types.length > 0 && createElement("span", { class: "entity" }, entity.types.join(" › ")),
      Object.entries(entity.instances).map(createInstanceButton)),
    createElement("div", { class: "disclosures quiet" },
      renderAlternatives(entity),
      entity.mentions.some((mention) => mention.explanation) &&
        createDisclosure("Explanation", () => renderExplanations(entity)),
      entity.title && createDisclosure("Categories", () => renderCategories(entity, language))));
}

function renderListEntry({ own_id: ownId, attributes }) {
  const fields = [...(ownId ? [["id", ownId]] : []), ...Object.entries(attributes ?? {})];
  return createElement("p", { class: "quiet watch-list" }, "On the watch list",
    fields.map(([name, value]) => [" · ", createElement("bdi", {}, `${name}: ${value}`)]));
}

function renderAlternatives(entity) {
  const candidates = entity.mentions.flatMap((mention) => mention.candidates ?? []);
  const byPage = Map.groupBy(candidates.toSorted((a, b) => b.score - a.score), getPageKey);
  byPage.delete(getPageKey(entity));
  const renderAlternative = ([{ url, title, score, description }]) =>
    [createLink(url, title), ` ${formatPercent(score)}`, description && ` · ${description}`];
  return byPage.size > 0 && createDisclosure(formatCount(byPage.size, "alternative"),
    () => createList(Array.from(byPage.values(), renderAlternative)));
}

/** One table for each distinct set of contributions, then the rules of each mention. */
function renderExplanations({ mentions }) {
  const explained = mentions.filter((mention) => mention.explanation);
  const groups = Map.groupBy(explained, (mention) => JSON.stringify(mention.explanation.features));
  return Array.from(groups.values(), (group) => {
    const contributions = Object.entries(group[0].explanation.features)
      .filter(([, value]) => Math.abs(value) >= MIN_CONTRIBUTION)
      .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
    const texts = new Set(group.map((mention) => `“${mention.text}”`));
    const ruleLines = new Set(group.filter(({ explanation }) => explanation.rules.length > 0)
      .map(({ text, explanation }) => `Rules for “${text}”: ${explanation.rules.map(formatIdentifier).join(", ")}`));
    return createElement("div", { class: "explanation" },
      groups.size > 1 && createElement("h3", { dir: "auto" }, [...texts].join(", ")),
      contributions.length > 0 && renderContributions(contributions),
      Array.from(ruleLines, (line) => createNote(line)),
      contributions.length + ruleLines.size === 0 && createNote("No feature or rule applies."));
  });
}

/** `contributions` are `[feature, value]` pairs, the largest magnitude first. */
function renderContributions(contributions) {
  const maxMagnitude = Math.abs(contributions[0][1]);
  return createTable(["Feature", "Log-odds against the best alternative"], contributions.map(([name, value]) => {
    const bar = createElement("span", { class: value < 0 ? "bar negative" : "bar" });
    bar.style.setProperty("--share", Math.abs(value) / maxMagnitude);
    return { cells: [formatIdentifier(name), [`${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`, bar]] };
  }));
}

async function renderCategories({ id }, language) {
  const { categories } = await requestJson(`v1/entity?${new URLSearchParams({ id, language })}`);
  return categories.length > 0 ? createList(categories) : createNote("The corpus has none for this page.");
}

/** The names that detection left out, as a disclosure. */
export function renderRejected(rejected) {
  const groups = Map.groupBy(rejected, ({ text, reason }) => JSON.stringify([text, reason]));
  const createRow = (group) => ({
    cells: [[createElement("bdi", {}, group[0].text), group.length > 1 && ` ×${group.length}`], formatIdentifier(group[0].reason)],
  });
  return groups.size > 0 && createDisclosure(`${formatCount(groups.size, "name")} left out`,
    () => createTable(["Name", "Reason"], Array.from(groups.values(), createRow)));
}
