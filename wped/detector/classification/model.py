"""The type classifier's parameters, and the arithmetic that fitting and prediction share.

Two linear models score a name's spelling and each of its contexts. A calibration matrix combines
the name's scores with the mean of its contexts' scores.
"""

from functools import cache
from pathlib import Path

import numpy as np
from msgspec import Struct

from wped.corpus import files
from wped.corpus.index import PREDICTABLE_TYPES, Index
from wped.detector.classification.features import Array
from wped.lang.loader import normalize_language_code

SHIPPED_DIRECTORY = Path(__file__).with_name("shipped")

# The columns of a probability array. OTHER is a name of no root type: "Latin", "Tuesday".
LABELS = (*PREDICTABLE_TYPES, "Other", "NoName")
OTHER, NO_NAME = len(PREDICTABLE_TYPES), len(PREDICTABLE_TYPES) + 1
# A score array has a column for each type, OTHER included. The last two are the log-odds of "no
# name" in text with capitals and in text without.
TYPE_COUNT = OTHER + 1
SCORE_COUNT = TYPE_COUNT + 2
# The value of 1 in the integer weights.
WEIGHT_SCALE = 32
# With this many further contexts, the weight of their mean is halfway to its limit.
_HALF_SATURATION_COUNT = 4


class TypeModel(Struct, frozen=True):
    """Weights have a row per feature bucket. Calibrations map `stack_inputs` to scores."""

    name_weights: Array
    context_weights: Array
    cluster_calibration: Array
    entry_calibration: Array


def sum_weights(weights: Array, features: Array) -> Array:
    """Return a row of scores for each column of `features`."""
    sums: Array = np.add.reduce(weights.take(features, 0), 0, np.int16)
    return sums * np.float32(1 / WEIGHT_SCALE)


def stack_inputs(name_scores: Array, context_sums: Array, context_counts: Array) -> Array:
    """Return a calibration's inputs: name scores, mean context scores, those damped, and 1."""
    counts = np.maximum(context_counts, 1)[:, None]
    means = context_sums / counts
    saturation = (counts - 1) / (counts + (_HALF_SATURATION_COUNT - 1))
    return np.concatenate([name_scores, means, means * saturation, np.ones_like(counts)], 1)


def compute_type_probabilities(scores: Array) -> Array:
    """Return the distribution over the first TYPE_COUNT labels, given that each is a name."""
    # Bounded weights keep the scores far below the overflow limit of float64.
    odds = np.exp(scores[:, :TYPE_COUNT], dtype=np.float64)
    odds /= np.add.reduce(odds, 1, keepdims=True)
    return odds


def load_model(index: Index) -> TypeModel | None:
    """Return the corpus's own model, or else the shipped one of its language, if there is one."""
    if (weights := index.files.get(files.TYPE_WEIGHTS)) is not None:
        return TypeModel(*weights, *index.files[files.TYPE_CALIBRATION])
    return load_shipped_model(index.manifest.language)


def write_model(build: Path, model: TypeModel) -> None:
    files.TYPE_WEIGHTS.write(build, np.array([model.name_weights, model.context_weights]))
    calibrations = np.array([model.cluster_calibration, model.entry_calibration])
    files.TYPE_CALIBRATION.write(build, calibrations)


def _get_shipped_paths(language_code: str) -> list[Path]:
    code = normalize_language_code(language_code)
    return [SHIPPED_DIRECTORY / f"{code}-{part}.npz" for part in ("names", "contexts")]


@cache
def load_shipped_model(language_code: str) -> TypeModel | None:
    name_path, context_path = _get_shipped_paths(language_code)
    if not name_path.exists():
        return None
    with np.load(name_path) as names, np.load(context_path) as contexts:
        weights = (np.ascontiguousarray(part["columns"].T) for part in (names, contexts))
        return TypeModel(*weights, *contexts["calibrations"])


def write_shipped_model(language_code: str, model: TypeModel) -> list[Path]:
    """Write a language's shipped files, by column since that compresses better."""
    name_path, context_path = paths = _get_shipped_paths(language_code)
    calibrations = np.array([model.cluster_calibration, model.entry_calibration], np.float32)
    np.savez_compressed(name_path, columns=model.name_weights.T.copy())
    columns = model.context_weights.T.copy()
    np.savez_compressed(context_path, columns=columns, calibrations=calibrations)
    return paths
