"""Turning probabilities into a label, and weighing other evidence against the classifier's."""

from collections.abc import Sequence

import numpy as np

from wped.corpus.index import Entry
from wped.detector.classification.features import Array
from wped.detector.classification.model import (
    LABELS,
    NO_NAME,
    OTHER,
    TypeModel,
    compute_type_probabilities,
)
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.spotting.spans import WIKIPEDIA
from wped.lang.language import Language

# A name has no type unless one is at least this probable.
MIN_TYPE_PROBABILITY = 0.45
# Likelihood ratios. The ontology's rules find no type for a page that has one about this often.
_RULE_MISS_RATE = 0.1
# Editors hardly write "Mr. Houston", so the dump cannot teach how much an honorific says.
_TYPE_HINT_RATIO = 200
_LABEL_RATIO, _CONFIDENT_LABEL_RATIO = 4, 1000
# For "no type" and "no name", where a recogniser ran and found nothing.
_MISSING_LABEL_RATIO = 3
# Added to each probability, so that strong evidence can overrule the classifier at its surest.
_PROBABILITY_FLOOR = 0.002
# A label on a full name counts as this many on a single word.
FULL_NAME_WEIGHT = 3
_LABEL_INDEXES = {label: index for index, label in enumerate(LABELS[:OTHER])}


def select_types(probabilities: Sequence[float]) -> tuple[str, ...]:
    """Return the most probable root type of a distribution over LABELS, or () if none is likely."""
    best = max(probabilities[:OTHER])
    return (LABELS[probabilities.index(best)],) if best >= MIN_TYPE_PROBABILITY else ()


def is_predictable(entry: Entry, language: Language) -> bool:
    """Return False for the untyped entries that surely have no type: concepts and languages."""
    is_language = entry.title.rpartition(" ")[2] in language.language_suffixes
    return not (entry.types or entry.is_concept or is_language)


def select_entry_labels(model: TypeModel, inputs: Array, is_judged: Array) -> Array:
    """Return each entry's label. `is_judged` marks the pages in which the rules found no type."""
    probabilities = compute_type_probabilities(inputs @ model.entry_calibration)
    probabilities[is_judged, :OTHER] *= _RULE_MISS_RATE
    is_likely = probabilities.max(1) >= MIN_TYPE_PROBABILITY * probabilities.sum(1)
    return np.where(is_likely, probabilities.argmax(1), OTHER)


def weigh_evidence(
    probabilities: Array, clusters: Sequence[MentionCluster], has_recogniser: bool
) -> Array:
    """Return `probabilities` updated by the clusters' type hints and a recogniser's labels."""
    ratios = np.ones_like(probabilities)
    for row, cluster in enumerate(clusters):
        if cluster.type_hint:
            ratios[row, _LABEL_INDEXES[cluster.type_hint]] = _TYPE_HINT_RATIO
        if has_recogniser:
            _weigh_labels(ratios[row], cluster)
    ratios *= probabilities + _PROBABILITY_FLOOR
    ratios /= np.add.reduce(ratios, 1, keepdims=True)
    return ratios


def _weigh_labels(ratios: Array, cluster: MentionCluster) -> None:
    """Multiply `ratios` in place. A recogniser repeats its errors, so its labels share one vote."""
    spans = [span for span in cluster.spans if span.sources is not WIKIPEDIA]
    if not spans:
        ratios[OTHER:] *= _MISSING_LABEL_RATIO
        return
    ratios[NO_NAME] /= _LABEL_RATIO
    weights = [FULL_NAME_WEIGHT if len(span.form.words) > 1 else 1 for span in spans]
    total = sum(weights)
    for span, weight in zip(spans, weights, strict=True):
        label = _LABEL_INDEXES.get(span.ner_types[0], OTHER) if span.ner_types else OTHER
        ratio = _CONFIDENT_LABEL_RATIO if span.is_ner_confident else _LABEL_RATIO
        ratios[label] *= ratio ** (weight / total)
