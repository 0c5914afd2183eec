"""Fitting the matrix that turns name and context scores into calibrated type probabilities."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from wped.detector.classification.features import Array
from wped.detector.classification.model import SCORE_COUNT, TYPE_COUNT

# The blocks of `stack_inputs`, and the weight that each has before calibration.
_DEFAULT_SCALES = np.array([0.5, 1.0, 2.0])
_BLOCK_COUNT = len(_DEFAULT_SCALES)
_MEAN_CONTEXT_ROWS = slice(SCORE_COUNT, SCORE_COUNT + TYPE_COUNT)
# Relative to the summed loss of all examples.
_L2_PENALTY = 1.0
_MIXING_PENALTY = 0.02
_TYPES = np.arange(TYPE_COUNT)


def _expand_parameters(parameters: Array) -> Array:
    """Return the matrix for: a scale per block, a bias per type, and mixing of context scores."""
    scales, biases, mixing = np.split(parameters, [_BLOCK_COUNT, _BLOCK_COUNT + TYPE_COUNT])
    matrix = np.zeros((_BLOCK_COUNT * SCORE_COUNT + 1, SCORE_COUNT))
    for block, scale in enumerate(scales):
        matrix[block * SCORE_COUNT + _TYPES, _TYPES] = scale
    matrix[-1, :TYPE_COUNT] = biases
    matrix[_MEAN_CONTEXT_ROWS, :TYPE_COUNT] += mixing.reshape(TYPE_COUNT, TYPE_COUNT)
    # The "no name" weights are fitted jointly, so their name and context scores simply add.
    for column in range(TYPE_COUNT, SCORE_COUNT):
        matrix[[column, SCORE_COUNT + column], column] = 1
    return matrix


_DEFAULT_PARAMETERS = np.concatenate([_DEFAULT_SCALES, np.zeros(TYPE_COUNT * (TYPE_COUNT + 1))])
DEFAULT_CALIBRATION = _expand_parameters(_DEFAULT_PARAMETERS)


def fit_calibration(inputs: Array, labels: Array, weights: Array, priors: Array) -> Array:
    """Return the matrix that maximises the likelihood of `labels`.

    The examples are pages, which are no random sample of names. `weights` are therefore rescaled
    so that each type's total is in proportion to `priors`.
    """
    if not len(labels):
        return DEFAULT_CALIBRATION
    weights = weights * priors[labels] / np.bincount(labels, weights)[labels]
    weights /= weights.sum()
    targets = np.eye(TYPE_COUNT)[labels]
    # The matrix is linear in the parameters, so its gradient maps back through this basis.
    origin = _expand_parameters(np.zeros_like(_DEFAULT_PARAMETERS))
    basis = np.array([_expand_parameters(row) - origin for row in np.eye(len(_DEFAULT_PARAMETERS))])
    basis = basis[:, :, :TYPE_COUNT]
    penalties = np.full(len(basis), _L2_PENALTY / len(labels))
    penalties[_BLOCK_COUNT + TYPE_COUNT :] += _MIXING_PENALTY

    def compute_loss(parameters: Array) -> tuple[float, Array]:
        log_probabilities = log_softmax(inputs @ np.tensordot(parameters, basis, 1), 1)
        errors = (np.exp(log_probabilities) - targets) * weights[:, None]
        shifts = parameters - _DEFAULT_PARAMETERS
        loss = penalties @ shifts**2 - weights @ (log_probabilities * targets).sum(1)
        return loss, np.tensordot(basis, inputs.T @ errors) + 2 * penalties * shifts

    result = minimize(compute_loss, _DEFAULT_PARAMETERS, jac=True, method="L-BFGS-B", tol=1e-5)
    return _expand_parameters(result.x)
