// The Tell Me More page: its request, and the switch between the two views of the reply.

import { showCurl } from "../shared/curl.js";
import { byId, formatCount, setChildren } from "../shared/dom.js";
import { RESULT_KEY, getDraftValue, updateDraft } from "../shared/draft.js";
import { getSelectedValue, initializeFrame, loadCapabilities, readNumber, showCorpus } from "../shared/frame.js";
import { requestJson } from "../shared/service.js";
import { loadValue, saveValue } from "../shared/storage.js";
import { Task } from "../shared/task.js";
import { renderAdditions, renderSources } from "./additions.js";
import { EXAMPLE } from "./example.js";
import { renderComparison } from "./outlets.js";
import { bindReportFields, readReports, setReports } from "./reports.js";

const PATH = "v1/novelty";
// A request can wait for a feed's rate limit, and then fetch each result.
const TIMEOUT_SECONDS = 180;
const VIEWS = ["additions", "outlets"];

let canSearch = false;

function buildRequest() {
  const [seed, ...others] = readReports();
  const reports = others.filter(Boolean);
  const search = canSearch && byId("search").checked && seed !== undefined;
  if (reports.length === 0 && !search) {
    throw new Error(canSearch
      ? "Paste another report of the story, or paste the story and select Search."
      : "Paste at least one other report of the story.");
  }
  return {
    seed,
    reports,
    search: search || undefined,
    questions: byId("questions").value.split("\n").filter((line) => line.trim()),
    compare: true,
    digest: readNumber("digest-words", "Digest must be blank or a whole number from 1 to 100,000."),
    language: getSelectedValue("language"),
    ner: getSelectedValue("ner"),
  };
}

const noveltyTask = new Task({
  name: "novelty",
  views: [byId("result")],
  staleMessage: "These results are for earlier input. Press Tell me more to update them.",
  buildRequest,
  async send(request, signal) {
    const reply = await requestJson(PATH, { body: request, signal, timeoutSeconds: TIMEOUT_SECONDS });
    // A reload shows this reply again, since a new request would repeat its searches and fetches.
    saveValue(RESULT_KEY, { reply, request });
    return reply;
  },
  render(novelty, request) {
    showCorpus(novelty.corpus);
    showCurl(PATH, request);
    setChildren(byId("sections"), renderAdditions(novelty));
    setChildren(byId("sources"), renderSources(novelty));
    setChildren(byId("outlets"), renderComparison(novelty.comparison));
    byId("summary").textContent = formatSummary(novelty);
    byId("result").hidden = false;
  },
});

function formatSummary({ reports, search }) {
  const skippedCount = reports.filter((report) => report.skipped).length;
  const failureCount = (search ?? []).filter((attempt) => attempt.error).length;
  return [
    `${formatCount(reports.length - skippedCount, "report")} read`,
    `${skippedCount} skipped`,
    failureCount > 0 && `${formatCount(failureCount, "search", "searches")} failed`,
  ].filter(Boolean).join(", ");
}

function applyCapabilities({ search_sources: sources, fetch: canFetch }) {
  canSearch = sources.length > 0;
  byId("search-choice").hidden = !canSearch;
  byId("search-sources").textContent = sources.join(", ");
  byId("fetch-note").hidden = !canFetch;
}

async function submit() {
  if (!(await loadCapabilities(noveltyTask, applyCapabilities))) return;
  // The form stays open if the user edited it during the request.
  if (!(await noveltyTask.run({ force: true })) || noveltyTask.isStale) return;
  byId("inputs").open = false;
  byId("result").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function submitExample() {
  const hasInput = readReports().some(Boolean) || byId("questions").value.trim();
  if (hasInput && !confirm("Replace what you have pasted with the invented story?")) return;
  byId("questions").value = EXAMPLE.questions.join("\n");
  updateDraft({ questions: byId("questions").value });
  setReports(EXAMPLE.reports);
  submit();
}

function showView(selectedView) {
  byId("view").querySelector(`[value="${selectedView}"]`).checked = true;
  for (const view of VIEWS) byId(view).hidden = view !== selectedView;
}

function restoreResult() {
  const result = loadValue(RESULT_KEY);
  try {
    if (result) noveltyTask.showReply(result.reply, result.request);
  } catch {
    // Another version of the server saved it.
    saveValue(RESULT_KEY, null);
  }
  showView(getDraftValue("view") ?? VIEWS[0]);
  byId("inputs").open = byId("result").hidden || (getDraftValue("isFormOpen") ?? true);
}

initializeFrame({ submit, start: () => loadCapabilities(noveltyTask, applyCapabilities) });
bindReportFields();
restoreResult();
byId("request").addEventListener("input", () => noveltyTask.updateStatus());
byId("example").addEventListener("click", submitExample);
byId("inputs").addEventListener("toggle", () => updateDraft({ isFormOpen: byId("inputs").open }));
byId("view").addEventListener("change", ({ target }) => {
  updateDraft({ view: target.value });
  showView(target.value);
});
