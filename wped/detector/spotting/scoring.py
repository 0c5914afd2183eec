"""Scoring doubtful spans: by spelling and adjacent words, then by the classifier if in doubt."""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from wped.detector.cache import cache_method
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.spotting.features import extract_context_features, extract_form_features
from wped.detector.spotting.model import Decision, Features, compute_logit, load_weights
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import SPOTTING

type Array = NDArray[Any]


class Classifier(Protocol):
    """The type classifier. Its last two columns score "no name", with and without capitals."""

    def score_names(self, names: Sequence[str]) -> Array: ...
    def score_contexts(self, text: str, spans: Array) -> Array: ...


class SpanScorer:
    """Without a `classifier`, the first of `decisions` is final."""

    def __init__(self, lexicon: Lexicon, classifier: Classifier | None, ignore_case: bool) -> None:
        self._lexicon, self._classifier, self._ignore_case = lexicon, classifier, ignore_case
        self._language = lexicon.language
        self.decisions = (
            (Decision.LOWER_CASE, Decision.LOWER_CASE_REFINED)
            if ignore_case
            else (Decision.WORD, Decision.WORD_REFINED)
        )
        weights = load_weights(lexicon.index)
        self._weights, self._refined_weights = (weights[each] for each in self.decisions)
        self._form_logits = cache_method(self._compute_form_logits)

    def _compute_form_logits(self, text: str) -> tuple[float, float]:
        features = extract_form_features(self._lexicon, self._lexicon.forms[text])
        return compute_logit(self._weights, features), compute_logit(
            self._refined_weights, features
        )

    def compute_logits(self, text: str, spans: Sequence[MentionSpan]) -> list[float]:
        """Return the log-odds that each of `spans` is a name."""
        logits, doubtful = [], []
        for index, span in enumerate(spans):
            logit, refined_logit = self._form_logits[span.form.text]
            if logit > SPOTTING.min_form_logit:
                context = extract_context_features(self._language, text, span.start, span.end)
                logit += compute_logit(self._weights, context)
                if abs(logit) < SPOTTING.max_doubtful_logit:
                    refined_logit += compute_logit(self._refined_weights, context)
                    doubtful.append((index, refined_logit))
            logits.append(logit)
        rows = self.extract_classifier_features(text, [spans[index] for index, _ in doubtful])
        for (index, logit), features in zip(doubtful, rows, strict=False):
            logits[index] = logit + compute_logit(self._refined_weights, features)
        return logits

    def extract_classifier_features(
        self, text: str, spans: Sequence[MentionSpan]
    ) -> list[Features]:
        """Return each span's features, or an empty list if there is no classifier."""
        if not (spans and self._classifier):
            return []
        offsets = np.array([[span.start for span in spans], [span.end for span in spans]])
        names = self._classifier.score_names([text[span.start : span.end] for span in spans])
        contexts = self._classifier.score_contexts(text, offsets)
        column = -1 if self._ignore_case else -2
        scores = zip(names[:, column].tolist(), contexts[:, column].tolist(), strict=True)
        return [{"classifier_spelling": a, "classifier_context": b} for a, b in scores]
