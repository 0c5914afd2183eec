"""Fitting a `UserModel` to documents that a user has labelled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.context import load_scorer
from wped.detector.linking.features import FEATURES
from wped.detector.linking.label_features import (
    CONTEXT_COLUMNS,
    LABEL_FEATURES,
    LabelFeatureExtractor,
)
from wped.detector.linking.labelled_spans import LabelledNameSpotter
from wped.detector.linking.linker import Section
from wped.detector.linking.scoring import Scorer
from wped.detector.linking.user_model import (
    MAX_WEIGHT,
    MODEL_FORMAT_VERSION,
    EntityLabels,
    LabelCounts,
    UserModel,
)
from wped.detector.spotting.spans import MentionSpan
from wped.training.examples import Examples
from wped.training.fit import fit_logit

# The weights of LABEL_FEATURES before any fitting.
_LABEL_WEIGHTS = 0.8, 1.0, 0.3, 3.0
_LABEL_PENALTY = 30.0
# On the change in a corpus weight, per unit of its feature's variance.
_CORPUS_PENALTY = 300.0
# Context weights hardly change, so that corrections cannot teach the model to ignore context.
_CONTEXT_PENALTY = 1e4


class LabelledDocument(NamedTuple):
    """`labels` maps spans of `document.text` to an entry id, or to None for a name with no page.

    If `is_exhaustive`, every other span is NIL too. Otherwise nothing is known about it.
    """

    document: Document
    sections: list[Section]
    labels: Mapping[tuple[int, int], int | None]
    is_exhaustive: bool

    def count_targets(self, cluster: MentionCluster) -> Counter[int | None]:
        """Return the number of the cluster's spans that have each label."""
        spans = ((span.start, span.end) for span in cluster.spans)
        return Counter(self.labels.get(s) for s in spans if self.is_exhaustive or s in self.labels)

    def list_spans(self) -> list[MentionSpan]:
        """Return the detected spans, sorted."""
        clusters = (cluster for section in self.sections for cluster in section.clusters)
        return sorted((s for each in clusters for s in each.spans), key=lambda span: span.start)

    def list_names(self) -> list[tuple[str, int | None]]:
        """Return each distinct pair of a cluster's name and its most frequent label."""
        clusters = (cluster for section in self.sections for cluster in section.clusters)
        pairs = (
            (cluster.form.text, target)
            for cluster in clusters
            for target, _ in self.count_targets(cluster).most_common(1)
        )
        return list(dict.fromkeys(pairs))


def fit_user_model(lexicon: Lexicon, documents: Sequence[LabelledDocument]) -> UserModel:
    """Return the labels' counts, and weights fitted with each document's own labels left out."""
    counts, scorer, parts = LabelCounts({}, {}), load_scorer(lexicon.index), []
    for document in documents:
        _add_labels(counts, document, 1)
    for document in documents:
        _add_labels(counts, document, -1)
        parts += _extract_examples(lexicon, scorer, counts, document)
        _add_labels(counts, document, 1)

    weights = np.array([*np.zeros(len(FEATURES)), *_LABEL_WEIGHTS])
    if parts:
        examples = Examples.join(parts)
        corpus_rows = examples.rows[:, : len(FEATURES)]
        penalties = np.full(len(weights), _LABEL_PENALTY)
        penalties[: len(FEATURES)] = _CORPUS_PENALTY * np.maximum(corpus_rows.var(0), 0.25)
        penalties[CONTEXT_COLUMNS] = _CONTEXT_PENALTY
        weights = fit_logit(examples, weights, penalties, scorer.score_rows(corpus_rows))
    rounded = weights.clip(-MAX_WEIGHT, MAX_WEIGHT).round(3).tolist()
    missed_names = _add_missed_names(lexicon, counts, documents)
    model = _build_model(
        lexicon, counts, dict(zip(FEATURES + LABEL_FEATURES, rounded, strict=True))
    )
    return replace(model, missed_names=missed_names)


def _add_missed_names(
    lexicon: Lexicon, counts: LabelCounts, documents: Sequence[LabelledDocument]
) -> tuple[str, ...]:
    """Return the undetected names that are usually labelled, and add their labels to `counts`."""
    texts = {
        each.document.flat_text[start:end]
        for each in documents
        for (start, end), entry_id in each.labels.items()
        if entry_id is not None
    }
    spotter = LabelledNameSpotter(lexicon, texts)
    targets_by_name: dict[str, Counter[int | None]] = {}
    for each in documents:
        pairs = (
            (span.form.text, each.labels.get((span.start, span.end)))
            for span, _ in spotter.find_missed_spans(each.document, each.list_spans())
            if each.is_exhaustive or (span.start, span.end) in each.labels
        )
        for name, target in dict.fromkeys(pairs):
            targets_by_name.setdefault(name, Counter())[target] += 1
    names = sorted(name for name, each in targets_by_name.items() if 2 * each[None] < each.total())
    for name in names:
        counts.names[name] = dict(targets_by_name[name] + Counter(counts.names.get(name, {})))
    return tuple(names)


def _add_labels(counts: LabelCounts, document: LabelledDocument, increment: int) -> None:
    for entry_id in set(document.labels.values()):
        if entry_id is not None:
            counts.entities[entry_id] = counts.entities.get(entry_id, 0) + increment
    for name, target in document.list_names():
        targets = counts.names.setdefault(name, {})
        targets[target] = targets.get(target, 0) + increment
        if not targets[target]:
            del targets[target]


def _extract_examples(
    lexicon: Lexicon, scorer: Scorer, counts: LabelCounts, labelled: LabelledDocument
) -> list[Examples]:
    extractor, parts = LabelFeatureExtractor(lexicon, scorer, counts), []
    for section in labelled.sections:
        clusters = [section.clusters[i] for i in extractor.select_clusters(section.clusters)]
        if not clusters:
            continue
        context = slice(section.start, section.end)
        matrix = extractor.extract_features(clusters, labelled.document.text, context)
        targets = np.zeros(len(matrix.rows))
        for cluster, features, start in zip(
            clusters, matrix.candidates, matrix.starts, strict=True
        ):
            span_counts = labelled.count_targets(cluster)
            rows = {entry_id: row for row, entry_id in enumerate(features.entry_ids, start + 1)}
            for target, count in span_counts.items():
                # Repeated mentions count in a score, but are not independent examples.
                row = start if target is None else rows.get(target, start)
                targets[row] += count / span_counts.total() ** 0.5
        is_labelled = np.add.reduceat(targets, matrix.starts) > 0
        if is_labelled.any():
            pages = np.zeros(len(clusters), int)
            examples = Examples(matrix.rows, matrix.sizes, targets, pages, is_labelled)
            parts.append(examples.select_groups(is_labelled))
    return parts


def _build_model(lexicon: Lexicon, counts: LabelCounts, weights: dict[str, float]) -> UserModel:
    names: dict[int | None, dict[str, int]] = {}
    for name, targets in sorted(counts.names.items()):
        for target, count in targets.items():
            names.setdefault(target, {})[name] = count
    entities = [
        EntityLabels((entry := lexicon.entries[key]).id, entry.title, count, names.get(key, {}))
        for key, count in counts.entities.items()
    ]
    entities.sort(key=lambda entity: entity.title)
    language = lexicon.index.manifest.language
    return UserModel(MODEL_FORMAT_VERSION, language, weights, entities, names.get(None, {}))
