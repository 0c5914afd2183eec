"""Predicting each name's type from its spelling and all its contexts in a text."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

import numpy as np

from wped.corpus.index import Entry, Index
from wped.detector.cache import BoundedCache
from wped.detector.classification.features import (
    Array,
    compute_word_class,
    extract_context_features,
    extract_name_features,
)
from wped.detector.classification.labels import is_predictable, select_entry_labels, weigh_evidence
from wped.detector.classification.model import (
    LABELS,
    NO_NAME,
    OTHER,
    SCORE_COUNT,
    TYPE_COUNT,
    TypeModel,
    compute_type_probabilities,
    stack_inputs,
    sum_weights,
)
from wped.detector.coreference.clusters import MentionCluster
from wped.lang.language import load_language

# Enough for the tokens that a context consists of. Text further from every span is not read.
_MARGIN_CHARS = 80
# A long text is hashed in blocks of this size, to bound the memory.
_BLOCK_CHARS = 100_000


class TypeClassifier:
    """Applies a `TypeModel` with the word counts of `index`. Safe to share between threads."""

    def __init__(self, model: TypeModel, index: Index) -> None:
        self.model = model
        self._language = load_language(index.manifest.language)
        self._word_classes = BoundedCache(partial(compute_word_class, index.count_uses))
        self._name_scores: BoundedCache[str, bytes] = BoundedCache(lambda _: b"")

    def score_names(self, names: Sequence[str]) -> Array:
        """Return a row of scores for each of `names`. Those not cached are scored in one batch."""
        cache = self._name_scores
        rows = list(map(cache.get, names))
        if missing := [index for index, row in enumerate(rows) if row is None]:
            batch = [names[index] for index in missing]
            features = extract_name_features(batch, self._word_classes.__getitem__)
            scores = sum_weights(self.model.name_weights, features)
            packed = scores.view(f"V{scores.strides[0]}").ravel().tolist()
            cache.evict_if_full()
            for index, row in zip(missing, packed, strict=True):
                rows[index] = cache[names[index]] = row
        data = b"".join(rows)  # type: ignore[arg-type]
        return np.frombuffer(data, np.float32).reshape(-1, SCORE_COUNT)

    def score_contexts(self, text: str, spans: Array) -> Array:
        """Return a row of scores for each column of `spans`, whose rows are starts and ends."""
        weights = self.model.context_weights
        if len(text) <= _BLOCK_CHARS:
            return sum_weights(weights, extract_context_features(text, spans))
        scores = np.empty((spans.shape[1], SCORE_COUNT), np.float32)
        blocks = spans[0] // _BLOCK_CHARS
        for block in np.unique(blocks):
            selected = spans[:, blocks == block]
            origin = max(selected.min() - _MARGIN_CHARS, 0)
            window = text[origin : selected.max() + _MARGIN_CHARS]
            features = extract_context_features(window, selected - origin)
            scores[blocks == block] = sum_weights(weights, features)
        return scores

    def predict(
        self,
        text: str,
        names: Sequence[str],
        spans: Array,
        span_counts: Sequence[int],
        ignore_case: bool = False,
    ) -> Array:
        """Return a distribution over LABELS for each of `names`, which must not be empty.

        `spans` has a row of starts and a row of ends: first the `span_counts[0]` mentions of the
        first name, and so on. `ignore_case` says that the text's letter case means nothing.
        """
        context_scores = self.score_contexts(text, spans)
        context_sums = np.add.reduceat(context_scores, [0, *accumulate(span_counts[:-1])])
        name_scores = self.score_names([name.lower() for name in names] if ignore_case else names)
        inputs = stack_inputs(name_scores, context_sums, np.array(span_counts, float))
        scores: Array = inputs @ self.model.cluster_calibration

        name_probabilities = 1 / (1 + np.exp(scores[:, TYPE_COUNT + ignore_case, None]))
        probabilities = scores[:, : len(LABELS)]
        probabilities[:, :NO_NAME] = compute_type_probabilities(scores) * name_probabilities
        probabilities[:, NO_NAME:] = 1 - name_probabilities
        return probabilities

    def classify_clusters(
        self,
        text: str,
        clusters: list[MentionCluster],
        *,
        ignore_case: bool = False,
        has_recogniser: bool = False,
    ) -> list[MentionCluster]:
        """Return `clusters` with their `type_probabilities`."""
        if not clusters:
            return clusters
        spans = [span for cluster in clusters for span in cluster.spans]
        probabilities = self.predict(
            text,
            [cluster.form.text for cluster in clusters],
            np.array([[span.start for span in spans], [span.end for span in spans]]),
            [len(cluster.spans) for cluster in clusters],
            ignore_case,
        )
        rows = weigh_evidence(probabilities, clusters, has_recogniser).tolist()
        return [
            MentionCluster(cluster.form, cluster.spans, cluster.type_hint, row)
            for cluster, row in zip(clusters, rows, strict=True)
        ]

    def predict_entry_types(self, entries: Sequence[Entry]) -> list[tuple[str, ...]]:
        """Return types from the titles alone, for entries that the build predicted nothing for."""
        name_scores = self.score_names([entry.title or entry.name for entry in entries])
        inputs = stack_inputs(name_scores, np.zeros_like(name_scores), np.zeros(len(entries)))
        is_judged = np.array([bool(entry.title) and entry.has_page for entry in entries])
        labels = select_entry_labels(self.model, inputs, is_judged).tolist()
        return [
            () if label == OTHER or not is_predictable(entry, self._language) else (LABELS[label],)
            for entry, label in zip(entries, labels, strict=True)
        ]
