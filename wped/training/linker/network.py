"""Fitting the hidden units of the `context` model, together with its linear weights."""

import numpy as np
from scipy.optimize import minimize

from wped.detector.linking.coherence import Array
from wped.detector.linking.features import COLUMNS
from wped.detector.linking.scoring import Scorer, compute_group_softmax
from wped.training.examples import Examples

HIDDEN_UNITS = 16
# On the weights of standardised features, relative to the summed loss of the examples.
_L2_PENALTY = 10.0
_INITIAL_DEVIATION = 0.05
_MAX_ITERATIONS = 80


def fit_network(examples: Examples, linear_weights: Array) -> Array:
    """Return a `Scorer.matrix`. The penalty is on its distance from the given linear model."""
    means, scales = examples.rows.mean(0), np.maximum(examples.rows.std(0), 0.1)
    rows = ((examples.rows - means) / scales).astype(np.float32)
    targets, importance = examples.normalize_targets()
    shape = len(means), 1 + HIDDEN_UNITS
    prior = np.zeros(shape)
    prior[:, 0] = linear_weights * scales

    def compute_loss(parameters: Array) -> tuple[float, Array]:
        scorer = Scorer(parameters.reshape(shape).astype(np.float32))
        inputs = rows @ scorer.matrix
        logits = np.maximum(inputs, scorer.floors) @ scorer.signs
        shares = compute_group_softmax(logits.astype(float), examples.sizes)
        errors = (shares * importance - targets).astype(np.float32)
        gradient = rows.T @ (errors[:, None] * (inputs > scorer.floors)) * scorer.signs
        offset = parameters - prior.ravel()
        loss = _L2_PENALTY / 2 * offset @ offset - targets @ np.log(np.maximum(shares, 1e-300))
        return loss, gradient.ravel() + _L2_PENALTY * offset

    start = prior.copy()
    start[:, 1:] = np.random.default_rng(0).normal(0, _INITIAL_DEVIATION, start[:, 1:].shape)
    options = {"maxiter": _MAX_ITERATIONS}
    result = minimize(compute_loss, start.ravel(), method="L-BFGS-B", jac=True, options=options)
    matrix: Array = result.x.reshape(shape) / scales[:, None]
    # Exactly one of these features is 1 in every row, so they absorb the centring.
    matrix[[COLUMNS["none"], COLUMNS["candidate"]]] -= means @ matrix
    return matrix
