// What each report adds to those before it, and the seed and searches that it was compared with.

import {
  createBadge, createDisclosure, createElement, createLink, createNote, createPanel, formatCount,
} from "../shared/dom.js";
import { createExcerpt, markSpans } from "./excerpts.js";

const MAX_EXPANDED_ITEMS = 4;
const SECTIONS = {
  names: {
    title: "Additional names",
    // `name.name` is the linked page's title, which the report may never have used.
    renderBadges: (names) => names.map((name) => createBadge(createLink(name.url, name.text))),
  },
  numbers: {
    title: "New numbers",
    renderBadges: (numbers) =>
      numbers.filter((number) => number.differs_from).map(({ text, differs_from: earlier }) =>
        createBadge(`${text}, against ${earlier.text} in ${earlier.source ?? earlier.report}`, "alert")),
  },
  quotes: {
    title: "Additional quotes",
    renderBadges: (quotes) =>
      [...new Set(quotes.map((quote) => quote.speaker))].filter(Boolean).map((name) => createBadge(name)),
  },
  supplementary: { title: "Supplementary information" },
};

const createOutletLink = (report) => createLink(report.url, report.source ?? report.title ?? String(report.id));
const createCitation = (report) => createElement("cite", {}, createOutletLink(report));

export function renderAdditions({ seed, reports, sections, answers, digest, disagreements }) {
  const reportsById = new Map([seed, ...reports].filter(Boolean).map((report) => [report.id, report]));
  const citeReport = ({ report }) => createCitation(reportsById.get(report));
  if (reports.length === 0) {
    return createPanel("no-reports", "No other report was found",
      createNote("Paste one, or give more of the story to search for."));
  }
  return [
    disagreements.length > 0 && createPanel("disagreements", "Figures that differ",
      collapseItems(disagreements.map((each) => renderDisagreement(each, citeReport)), "more pair")),
    answers.map(({ question, sentences, error }, index) =>
      createPanel(`answer-${index}`, question,
        error ? createElement("p", { class: "error" }, error) : renderAnswers(sentences, citeReport, seed?.id))),
    digest?.length > 0 && createPanel("digest", "The update in brief",
      digest.map((sentence) => createExcerpt(sentence.text, citeReport(sentence)))),
    Object.entries(SECTIONS).map(([kind, { title }]) => {
      const items = sections[kind].map(({ report, paragraph }) =>
        renderParagraph(kind, reports[report], reports[report].paragraphs[paragraph]));
      return createPanel(kind, title,
        items.length > 0 ? collapseItems(items, "more paragraph") : createNote("Nothing new."));
    }),
  ];
}

function collapseItems(items, noun) {
  const rest = items.slice(MAX_EXPANDED_ITEMS);
  return [
    items.slice(0, MAX_EXPANDED_ITEMS),
    rest.length > 0 && createDisclosure(formatCount(rest.length, noun), () => rest),
  ];
}

function renderDisagreement({ figure, earlier }, citeReport) {
  return createElement("div", { class: "disagreement" }, [figure, earlier].map((citation) =>
    createExcerpt(markSpans(citation.sentence, [citation], citation.sentence_start), citeReport(citation))));
}

function renderAnswers(sentences, citeReport, seedId) {
  if (sentences.length === 0) return createNote("No report answers this.");
  return collapseItems(sentences.map((sentence) =>
    createExcerpt(sentence.text, citeReport(sentence),
      sentence.answer && createBadge(sentence.answer),
      sentence.report === seedId
        ? createBadge("your story")
        : sentence.new && createBadge("new answer", "alert"))), "more sentence");
}

function renderParagraph(kind, report, paragraph) {
  const { renderBadges } = SECTIONS[kind];
  const items = renderBadges ? paragraph[kind] : [];
  return createExcerpt(markSpans(paragraph.text, items, paragraph.start),
    createCitation(report), renderBadges?.(items));
}

export function renderSources({ seed, reports, search }) {
  const skippedReports = reports.filter((report) => report.skipped);
  return [
    seed
      ? createPanel("story", ["Your story", seed.source && [" · ", createOutletLink(seed)]],
          createElement("div",
            { class: "prose scrolls", dir: "auto", tabindex: 0, role: "group", "aria-label": "Your story" },
            seed.text))
      : createPanel("story", "No story was given", createNote("So everything in the first report is new.")),
    skippedReports.length > 0 && createPanel("skipped", "Skipped", skippedReports.map((report) =>
      createElement("p", {}, createOutletLink(report), " ", createBadge(report.skipped), " ", report.detail))),
    search && createPanel("searches", "Searches", search.map(({ source, query, found, error }) =>
      createElement("p", {}, createElement("code", { dir: "auto" }, query), ` in ${source} `,
        error ? createBadge(error, "alert") : createBadge(formatCount(found, "result"))))),
  ];
}
