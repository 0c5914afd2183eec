"""Multinomial logistic regression on hashed features, by mini-batch AdaGrad.

Its updates touch only the rows that a batch uses, so two passes cost less than five iterations
of a full-batch optimiser.
"""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from wped.detector.classification.features import Array

_BATCH_SIZE = 2048


def _build_matrix(features: Array, column_count: int) -> csr_array:
    row_starts = np.arange(0, features.size + 1, features.shape[1], dtype=np.int32)
    values = np.ones(features.size, np.float32), features.ravel(), row_starts
    return csr_array(values, shape=(len(features), column_count))


def compute_scores(weights: Array, features: Array) -> Array:
    """Return the sum of the rows of `weights` that each row of `features` lists."""
    return _build_matrix(features, len(weights)) @ weights  # type: ignore[no-any-return]


def sum_by_group(groups: Array, values: Array, group_count: int, weights: Array) -> Array:
    """Return the weighted sum of the rows of `values` for each group number."""
    matrix = csr_array((weights, (groups, np.arange(len(groups)))), (group_count, len(groups)))
    return matrix @ values  # type: ignore[no-any-return]


def fit_regression(
    initial_weights: Array,
    features: Array,
    labels: Array,
    sample_weights: Array,
    *,
    learning_rate: float,
    damping: float,
    epochs: int = 1,
    offsets: Array | None = None,
) -> Array:
    """Return float weights, one column per class. The result depends only on the arguments.

    `damping` is the initial sum of squared gradients. `offsets` are added to every example's
    scores, so that the weights need not learn the class priors.
    """
    weights = initial_weights.astype(np.float32)
    if not len(labels):
        return weights
    squares = np.full(len(weights), damping, np.float32)
    sample_weights = (sample_weights / sample_weights.mean()).astype(np.float32)
    columns = np.zeros(len(weights), np.int32)
    generator = np.random.default_rng(0)
    for _ in range(epochs):
        order = generator.permutation(len(labels))
        for batch in np.array_split(order, len(order) // _BATCH_SIZE + 1):
            buckets = features.take(batch, 0)
            is_used = np.zeros(len(weights), bool)
            is_used[buckets] = True
            used = is_used.nonzero()[0]
            columns[used] = np.arange(len(used))
            matrix = _build_matrix(columns.take(buckets), len(used))
            rows = weights.take(used, 0)
            scores = matrix @ rows
            if offsets is not None:
                scores += offsets
            errors = softmax(scores, 1)
            errors[np.arange(len(batch)), labels[batch]] -= 1
            gradient = matrix.T @ (errors * sample_weights[batch, None])
            squares[used] += np.einsum("ij,ij->i", gradient, gradient)
            weights[used] = rows - gradient * (learning_rate / np.sqrt(squares[used]))[:, None]
    return weights
