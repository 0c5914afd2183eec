"""Deciding whether a word whose capital may be the sentence's is a name: "Shell raised"."""

from bisect import bisect_right

from msgspec.structs import replace

from wped.corpus import files
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.records import ORGANIZATION, PERSON, ROOT_TYPES
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.scoring import Classifier, SpanScorer
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.speakers import is_company
from wped.detector.thresholds import SPOTTING


class WordSelector:
    def __init__(
        self, lexicon: Lexicon, rules: RuleRegistry, classifier: Classifier | None
    ) -> None:
        self._lexicon = lexicon
        self.scorer = SpanScorer(lexicon, classifier, ignore_case=False)
        self._is_enabled = rules.register("accept_doubtful_word")
        # In a small vocabulary, a word's absence is no evidence that it is a name.
        self._scores_unknown = len(lexicon.index.files[files.WORDS]) >= SPOTTING.min_vocabulary

    def find_doubtful_indexes(self, document: Document, spans: list[MentionSpan]) -> list[int]:
        """A headline's words are left out: the training prose has no headlines."""
        indexes = [
            index
            for index, span in enumerate(spans)
            if span.is_tentative and (span.form.senses or self._scores_unknown)
        ]
        if not (headlines := document.headlines):
            return indexes
        return [
            index
            for index in indexes
            if not (after := bisect_right(headlines, (spans[index].start + 1, 0)))
            or headlines[after - 1][1] <= spans[index].start
        ]

    def select_words(self, document: Document, spans: list[MentionSpan]) -> list[MentionSpan]:
        """Confirm the tentative spans that are names. Coreference may still confirm the others."""
        if not (self._is_enabled and (indexes := self.find_doubtful_indexes(document, spans))):
            return spans
        logits = self.scorer.compute_logits(document.text, [spans[index] for index in indexes])
        selected = list(spans)
        for index, logit in zip(indexes, logits, strict=True):
            if logit > (0 if spans[index].form.senses else SPOTTING.min_unknown_word_logit):
                selected[index] = self._confirm_span(spans[index])
        return selected

    def _confirm_span(self, span: MentionSpan) -> MentionSpan:
        """A common word gets a type hint, which excludes its ordinary senses."""
        form, type_hint = span.form, None
        if form.is_common:
            if is_company(self._lexicon, form):
                type_hint = ORGANIZATION
            elif self._lexicon.words[form.text].is_surname or form.is_given_name:
                type_hint = PERSON
            elif form.root_type in ROOT_TYPES:
                type_hint = form.root_type
            form = replace(form, is_given_span=True)
        return MentionSpan(span.start, span.end, form, type_hint)
