"""The span model: one logistic regression for each decision, with weights addressed by name."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec

from wped.corpus import files
from wped.corpus.index import Index

SHIPPED_WEIGHTS_PATH = Path(__file__).with_name("shipped_weights.json")

type Features = dict[str, float]
# By decision, then by feature. A missing weight is 0.
type Weights = Mapping[str, Mapping[str, float]]


class Decision(StrEnum):
    """A `*_REFINED` decision adds the type classifier's scores, which are slower to compute."""

    BOUNDARY = "boundary"  # a name ends between two capitalised words
    WORD = "word"  # a word whose capital may be the sentence's is a name
    WORD_REFINED = "word_refined"
    LOWER_CASE = "lower_case"  # a span of a text without capitals is a name
    LOWER_CASE_REFINED = "lower_case_refined"


def compute_logit(weights: Mapping[str, float], features: Features) -> float:
    return sum([weights.get(name, 0.0) * value for name, value in features.items() if value])


@cache
def load_shipped_weights() -> Weights:
    return msgspec.json.decode(SHIPPED_WEIGHTS_PATH.read_bytes(), type=dict[str, dict[str, float]])


def load_weights(index: Index) -> Weights:
    """Return the weights that the build fitted, and the shipped ones for the other decisions."""
    return {**load_shipped_weights(), **index.files.get(files.SPAN_WEIGHTS, {})}
