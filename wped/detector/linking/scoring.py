"""The `context` model's scores: a linear term plus one hidden layer of rectified units.

The first half of the units is added and the second half subtracted, so all parameters are weights
of named features. The features `none` and `candidate` serve as biases.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from wped.detector.linking.coherence import Array


def compute_group_softmax(logits: Array, sizes: Array) -> Array:
    """Return probabilities that sum to one within each group of adjacent rows."""
    starts = sizes.cumsum() - sizes
    odds = np.exp(logits - np.maximum.reduceat(logits, starts).repeat(sizes))
    return odds / np.add.reduceat(odds, starts).repeat(sizes)  # type: ignore[no-any-return]


def find_group_maxima(values: Array, sizes: Array) -> Array:
    """Return the index of the first largest value of each group of adjacent rows."""
    groups = np.arange(len(sizes)).repeat(sizes)
    return np.lexsort((-values, groups))[sizes.cumsum() - sizes]


class Scorer:
    """`matrix` has a row per feature: its linear weight, then its weight in each hidden unit."""

    def __init__(self, matrix: Array) -> None:
        self.matrix, unit_count = matrix, matrix.shape[1] - 1
        self.floors = np.array([-np.inf] + [0] * unit_count, matrix.dtype)
        self.signs = np.ones(unit_count + 1, matrix.dtype)
        self.signs[1 + unit_count // 2 :] = -1

    @staticmethod
    def from_rows(features: Sequence[str], rows: Mapping[str, list[float]]) -> Scorer:
        """`rows` are those of `matrix`, by feature. A feature that has none counts as zero."""
        zeros = [0.0] * len(next(iter(rows.values()), [0.0]))
        return Scorer(np.array([rows.get(name, zeros) for name in features]))

    @staticmethod
    def from_linear(features: Sequence[str], weights: Mapping[str, float]) -> Scorer:
        return Scorer.from_rows(features, {name: [weight] for name, weight in weights.items()})

    def score_rows(self, rows: Array) -> Array:
        if len(self.signs) == 1:  # no hidden units
            scores: Array = rows @ self.matrix
            return scores.ravel()
        return np.maximum(rows.dot(self.matrix), self.floors).dot(self.signs)  # type: ignore[no-any-return]

    def attribute_differences(self, rows: Array, references: Array) -> Array:
        """Return each feature's part of the score of `rows[i]` less that of `references[i]`.

        These are integrated gradients, which are exact here: each row of the result sums to the
        difference, and a feature with the same value in both rows contributes nothing.
        """
        inputs, reference_inputs = rows @ self.matrix, references @ self.matrix
        rises = np.maximum(inputs, self.floors) - np.maximum(reference_inputs, self.floors)
        runs, is_active = inputs - reference_inputs, inputs > self.floors
        slopes = np.divide(rises, runs, out=is_active.astype(float), where=runs != 0)
        return (rows - references) * ((slopes * self.signs) @ self.matrix.T)  # type: ignore[no-any-return]
