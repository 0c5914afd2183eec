"""The span model's examples. Each article is read as if the corpus had been built without it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from wped.corpus.index import Index, Sense, Usage
from wped.corpus.manifest import Manifest
from wped.detector.classification.classifier import TypeClassifier
from wped.detector.classification.model import load_model
from wped.detector.document import Document, prepare_document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.records import PERSON
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.features import (
    Boundary,
    extract_boundary_features,
    extract_context_features,
    extract_form_features,
)
from wped.detector.spotting.letter_case import CaseRestorer
from wped.detector.spotting.model import Decision, Features
from wped.detector.spotting.phrases import PhraseParser
from wped.detector.spotting.scoring import SpanScorer
from wped.detector.spotting.segments import MID_SENTENCE, SENTENCE_START
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.splitter import PhraseSplitter
from wped.detector.spotting.spotter import Spotter
from wped.text.segmentation import is_sentence_start
from wped.text.tokens import get_phrase_regex
from wped.text.unicode import CAPITAL_START
from wped.training.classifier.mentions import Article, find_anchors
from wped.training.counting import count_words
from wped.training.examples import TrainingArticle

# Nearly every word of a lower-cased text is an example, so a short passage is enough. It follows
# the article's opening, which repeats the title.
_LOWER_CASE_PASSAGE = slice(300, 800)


class Example(NamedTuple):
    features: Features
    label: bool


type Examples = dict[Decision, list[Example]]


class LeaveOneOutIndex(Index):
    """An index without the links and word counts of the article given to `exclude_article`."""

    def exclude_article(self, article: TrainingArticle, word_counts: Counter[str]) -> None:
        self._own_links, self._own_words = Counter(article.links), word_counts
        self._own_anchors = {anchor for _, anchor in article.links}

    def get_usage(self, name: str, limit: int) -> Usage:
        usage = senses, page_count, linked_count = super().get_usage(name, limit)
        if not senses:
            return usage
        page_count -= page_count > 0 and name.partition(" ")[0] in self._own_words
        if name in self._own_anchors:
            own = self._own_links
            senses = [replace(s, links=max(s.links - own[s.entry, name], 0)) for s in senses]
            senses = [sense for sense in senses if sense.links or self._is_attested(sense)]
            linked_count = max(linked_count - 1, 0)
        return senses, page_count, min(linked_count, page_count)

    def _is_attested(self, sense: Sense) -> bool:
        """A missing page with no other in-link would not be in the corpus."""
        entry = self.get_entry(sense.entry)
        return bool(sense.sources) and (entry.has_page or entry.inlinks > 1)

    def get_word_counts(self, spelling: str) -> tuple[int, ...]:
        counts = super().get_word_counts(spelling)
        own_count = self._own_words.get(spelling)
        return (max(counts[0] - own_count, 0), *counts[1:]) if own_count else counts


class _BoundaryRecorder(PhraseSplitter):
    """Splits where the article's links end, and records each boundary that they decide."""

    def __init__(self, lexicon: Lexicon, labels: dict[int, bool]) -> None:
        super().__init__(lexicon, RuleRegistry())
        self.examples: list[Example] = []
        self.phrase_start, self._labels = 0, labels

    def predict_split(self, boundary: Boundary) -> bool:
        label = self._labels.get(self.phrase_start + boundary.before.end)
        if label is not None:
            self.examples.append(Example(extract_boundary_features(self._lexicon, boundary), label))
        return bool(label)


def _extract_boundaries(lexicon: Lexicon, article: TrainingArticle, text: str) -> list[Example]:
    """A space inside an anchor joins. One at its edge splits, if that occurrence is the link.

    A later occurrence may be part of another name, like "London" in "London Road".
    """
    labels: dict[int, bool] = {}
    seen: set[str] = set()
    anchors = [anchor for _, anchor in article.links if anchor]
    for start, name, anchor in find_anchors(Article(article.page, text, anchors), CAPITAL_START):
        if name == anchor and anchor not in seen:
            seen.add(anchor)
            labels |= {start + i: False for i, character in enumerate(name) if character == " "}
            labels |= {start - 1: True, start + len(name): True}
    recorder = _BoundaryRecorder(lexicon, labels)
    parser = PhraseParser(lexicon, RuleRegistry(), recorder)
    for match in get_phrase_regex(lexicon.language).finditer(text):
        if " " in match[0] and not labels.keys().isdisjoint(range(*match.span())):
            recorder.phrase_start = match.start()
            is_first = is_sentence_start(text, match.start())
            parser.parse_phrase(SENTENCE_START if is_first else MID_SENTENCE, match[0])
    return recorder.examples


def _label_words(
    lexicon: Lexicon,
    article: TrainingArticle,
    spans: list[MentionSpan],
    doubtful: list[MentionSpan],
    word_counts: Counter[str],
) -> Iterator[tuple[MentionSpan, bool]]:
    """A word is a name if the article links it, or uses it as one where the capital is certain."""
    names = {span.form.text for span in spans if not span.is_tentative}
    for entry_id, anchor in [*article.links, (article.page, None)]:
        entry = lexicon.entries[entry_id]
        if entry.types[:1] == (PERSON,):
            names.add(entry.name.rpartition(" ")[2])
        if anchor and entry.types:
            names.add(anchor)
    for span in doubtful:
        text = span.form.text
        if lexicon.language.lower(text) in word_counts:
            yield span, False
        elif text in names or span.form.is_common:
            yield span, text in names


def _label_lower_case(
    document: Document, spans: list[MentionSpan], candidates: list[MentionSpan], offset: int
) -> Iterator[tuple[MentionSpan, bool]]:
    """A candidate at `offset` is a name if the article has it, with its capitals, as a span."""
    extents = {(span.start, span.end) for span in spans if not span.is_tentative}
    ends, covered_end = {end for _, end in extents}, 0
    for span in sorted(candidates, key=lambda each: (each.start, -each.end)):
        start, end = span.start + offset, span.end + offset
        is_written = document.text[start:end] == span.form.text
        has_title = len(span.form.words) == 2 and not span.form.senses and end in ends
        label = is_written and ((start, end) in extents or has_title)
        # A longer name overrides its parts, and a sentence's first capital is no evidence.
        is_ambiguous = " " not in span.form.text and is_sentence_start(document.text, start)
        if end > covered_end and not is_ambiguous:
            yield span, label
        if label:
            covered_end = max(covered_end, end)


def _add_examples(
    examples: Examples,
    lexicon: Lexicon,
    scorer: SpanScorer,
    text: str,
    labelled: list[tuple[MentionSpan, bool]],
) -> None:
    decision, refined_decision = scorer.decisions
    rows = [
        Example(
            extract_form_features(lexicon, span.form)
            | extract_context_features(lexicon.language, text, span.start, span.end),
            label,
        )
        for span, label in labelled
    ]
    scores = scorer.extract_classifier_features(text, [span for span, _ in labelled])
    examples[decision] += rows
    examples[refined_decision] += [
        Example(row.features | features, row.label)
        for row, features in zip(rows, scores, strict=False)
    ]


def extract_span_examples(
    build: Path, manifest: Manifest, articles: Sequence[TrainingArticle]
) -> Examples:
    """Return the examples of `articles`, which the type classifier must not have been fitted to."""
    whole_index, index = Index(build, manifest), LeaveOneOutIndex(build, manifest)
    language, model = Lexicon(whole_index).language, load_model(whole_index)
    classifier = TypeClassifier(model, whole_index) if model else None
    examples: Examples = defaultdict(list)
    for number, article in enumerate(articles):
        document = prepare_document(article.prose)
        word_counts = count_words("\n" + document.text, language)
        index.exclude_article(article, word_counts)
        lexicon, rules = Lexicon(index), RuleRegistry()
        examples[Decision.BOUNDARY] += _extract_boundaries(lexicon, article, document.text)

        spotter = Spotter(lexicon, rules, classifier)
        spans, selector = spotter.find_candidates(document), spotter.word_selector
        doubtful = [spans[i] for i in selector.find_doubtful_indexes(document, spans)]
        labelled = list(_label_words(lexicon, article, spans, doubtful, word_counts))
        _add_examples(examples, lexicon, selector.scorer, document.text, labelled)

        passage = document.text[_LOWER_CASE_PASSAGE]
        if not number % 2 and " " in passage:
            offset = _LOWER_CASE_PASSAGE.start + passage.index(" ")
            text = language.lower(passage[passage.index(" ") : passage.rindex(" ")])
            restorer = CaseRestorer(lexicon, classifier)
            labelled = list(
                _label_lower_case(document, spans, restorer.find_candidates(text), offset)
            )
            _add_examples(examples, lexicon, restorer.scorer, text, labelled)
    return dict(examples)
