// The page at "/": a text's entities, a trial ontology rule, and the strategies side by side.
//
// A pause in typing sends one request. The rule and the strategies need more, so they are updated
// when a field loses the focus or the form is submitted.

import { showCurl } from "../shared/curl.js";
import { byId, createElement, createNote, formatCount, onSubmit, setChildren } from "../shared/dom.js";
import {
  getSelectedValue, initializeFrame, loadCapabilities, readNumber, setOptions, showCorpus,
} from "../shared/frame.js";
import { requestJson } from "../shared/service.js";
import { Task } from "../shared/task.js";
import { renderCard, renderRejected } from "./cards.js";
import { bindMentionKeys, getRootType, showMentions } from "./entities.js";
import { renderStrategies } from "./strategies.js";

const PATH = "v1/entities";
const MAX_ALTERNATIVES = 3;
const MAX_EXPLAINED_CHARS = Number(byId("text").dataset.maxExplainedChars);
const MAX_CACHED_REPLIES = 6;
const DEBOUNCE_MS = 300;
const STRATEGIES = Array.from(byId("strategy").options, (option) => option.value);
const STALE_MESSAGE = "Out of date. Press Detect to update.";

// By request, so that the three tasks share replies.
const replyCache = new Map();
// The last rule that the server accepted. Detection keeps using it while the next is incomplete.
let acceptedRuleTree;

async function requestDetection(body, signal) {
  const key = JSON.stringify(body);
  const reply = replyCache.get(key) ?? (await requestJson(PATH, { body, signal }));
  replyCache.set(key, reply);
  if (replyCache.size > MAX_CACHED_REPLIES) replyCache.delete(replyCache.keys().next().value);
  return reply;
}

/** Explanations are slow, so `explain` is set only for a request that `detectTask` also sends. */
function buildRequest({ explain, ...overrides }) {
  const percent = readNumber("min-score", "Lowest score must be a percentage from 0 to 100.");
  return {
    text: byId("text").value,
    strategy: byId("strategy").value,
    min_score: percent && Number((percent / 100).toPrecision(12)),
    language: getSelectedValue("language"),
    entities: getSelectedValue("watch-list"),
    ontology: getSelectedValue("ontology"),
    ner: getSelectedValue("ner"),
    candidates: MAX_ALTERNATIVES,
    explain: explain && byId("text").value.length <= MAX_EXPLAINED_CHARS,
    ...overrides,
  };
}

function buildRuleTree() {
  const [field, pattern, type] = ["field", "pattern", "type"].map((name) => byId(`rule-${name}`).value);
  if (!pattern || !type.trim()) throw new Error("The rule needs a regular expression and a type.");
  return { rule: [{ type: type.trim(), field, pattern }] };
}

const detectTask = new Task({
  name: "detect",
  views: [byId("result"), byId("cards")],
  staleMessage: STALE_MESSAGE,
  buildRequest: () => buildRequest({
    explain: true,
    ...(byId("use-rule").checked && acceptedRuleTree && { ontology: acceptedRuleTree }),
  }),
  send: requestDetection,
  render({ corpus, entities, rejected }, request) {
    showCorpus(corpus);
    showCurl(PATH, request);
    showMentions(request.text, entities);
    setChildren(byId("rejected"), request.explain
      ? renderRejected(rejected ?? [])
      : `Explanations are shown for texts of up to ${MAX_EXPLAINED_CHARS.toLocaleString("en")} characters.`);
    setChildren(byId("cards"), entities.map((entity, index) => renderCard(entity, index, corpus.language)));
    byId("result").hidden = false;
  },
});

const ruleTask = new Task({
  name: "rule",
  views: [byId("rule-result")],
  staleMessage: "Out of date.",
  buildRequest: () => buildRequest({ ontology: buildRuleTree(), explain: byId("use-rule").checked }),
  send: requestDetection,
  render({ entities }, { ontology }) {
    acceptedRuleTree = ontology;
    const [{ type, field }] = ontology.rule;
    // Types that do not come from the rule, such as the classifier's, are not matches.
    const path = type.split("/").map((name) => name.trim());
    const matches = entities.filter(({ title, types }) =>
      title && path.every((name, depth) => types[depth] === name));
    setChildren(byId("rule-result"),
      createNote(`Matches ${matches.length} of ${formatCount(entities.length, "entity", "entities")}`,
        matches.length === 0 && field === "category" && ". Each card lists its page's categories."),
      matches.map((entity) =>
        createElement("bdi", { class: "entity", "data-type": getRootType(entity) }, entity.name)));
  },
});

const strategiesTask = new Task({
  name: "strategies",
  views: [byId("strategies")],
  staleMessage: STALE_MESSAGE,
  buildRequest: () => ({
    bodies: STRATEGIES.map((strategy) => buildRequest({ strategy, explain: strategy === byId("strategy").value })),
    isDifferencesOnly: byId("differences").checked,
  }),
  send: ({ bodies }, signal) => Promise.all(bodies.map((body) => requestDetection(body, signal))),
  render: (replies, { isDifferencesOnly }) =>
    setChildren(byId("strategies"), renderStrategies(STRATEGIES, replies, isDifferencesOnly)),
});

function applyCapabilities({ ontologies, watch_lists: watchLists }) {
  setOptions("ontology", ontologies.filter((name) => name !== "default"), "Default");
  setOptions("watch-list", watchLists.filter((name) => name !== "default"),
    watchLists.includes("default") ? "Default" : "None");
}

const updateDetection = async (options) =>
  (await loadCapabilities(detectTask, applyCapabilities)) && detectTask.run(options);

async function updateRule(options) {
  if ((await ruleTask.run(options)) && byId("use-rule").checked) await updateDetection();
}

async function updateAll(options) {
  if (await updateDetection(options)) await Promise.all([updateRule(options), strategiesTask.run(options)]);
}

function submit() {
  replyCache.clear();
  updateAll({ force: true });
}

/** On each input to `form`, mark what is stale, and call `action` once typing pauses. */
function onDebouncedInput(form, action) {
  let timer;
  form.addEventListener("input", () => {
    for (const task of [detectTask, ruleTask, strategiesTask]) task.updateStatus();
    clearTimeout(timer);
    timer = setTimeout(action, DEBOUNCE_MS);
  });
}

initializeFrame({ submit, start: submit });
bindMentionKeys();
onDebouncedInput(byId("request"), updateDetection);
onDebouncedInput(byId("rule"), updateRule);
onSubmit(byId("rule"), updateRule);
byId("request").addEventListener("change", () => updateAll());
byId("use-rule").addEventListener("change", () => updateAll());
byId("differences").addEventListener("change", () => strategiesTask.run());
