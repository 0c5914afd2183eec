"""Fitting the linear weights of the `context` model: a conditional logit."""

from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np
from scipy.optimize import minimize

from wped.detector.linking.coherence import Array
from wped.detector.linking.features import FEATURES, NETWORK_ONLY_FEATURES
from wped.detector.linking.scoring import compute_group_softmax
from wped.training.examples import Examples

SHIPPED_WEIGHTS = Path(__file__).with_name("shipped_weights.json")
# With fewer examples than this the shipped weights are used as they are.
MIN_EXAMPLES = 1000
# On each weight's distance from its shipped value. A few thousand examples outweigh it.
L2_PENALTY = 20.0


def fit_weights(examples: Examples, l2_penalty: float = L2_PENALTY) -> dict[str, float]:
    """Return the maximum-likelihood weights, regularised towards the shipped ones."""
    shipped = msgspec.json.decode(SHIPPED_WEIGHTS.read_bytes(), type=dict[str, float])
    if len(examples.sizes) < MIN_EXAMPLES:
        return shipped
    names = [name for name in FEATURES if name not in NETWORK_ONLY_FEATURES]
    examples = replace(examples, rows=examples.rows[:, list(map(FEATURES.index, names))])
    prior = np.array([shipped.get(name, 0.0) for name in names])
    weights = fit_logit(examples, prior, np.full(len(prior), l2_penalty))
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit_logit(
    examples: Examples, prior: Array, penalties: Array, base_logits: Array | float = 0.0
) -> Array:
    """Return the weights of the logits `base_logits + examples.rows @ weights`.

    `penalties` has the L2 penalty on each weight's distance from its value in `prior`.
    """
    rows, sizes, starts = examples.rows, examples.sizes, examples.sizes.cumsum() - examples.sizes
    targets, importance = examples.normalize_targets()

    def compute_loss(weights: Array) -> tuple[float, Array]:
        shares, offset = compute_group_softmax(base_logits + rows @ weights, sizes), weights - prior
        loss = penalties @ offset**2 / 2 - targets @ np.log(np.maximum(shares, 1e-300))
        return loss, rows.T @ (shares * importance - targets) + penalties * offset

    def compute_hessian(weights: Array) -> Array:
        shares = compute_group_softmax(base_logits + rows @ weights, sizes)
        means = np.add.reduceat(rows * shares[:, None], starts)
        covariance = (rows.T * (shares * importance)) @ rows - (
            means.T * importance[starts]
        ) @ means
        return covariance + np.diag(penalties)  # type: ignore[no-any-return]

    return minimize(compute_loss, prior, method="trust-exact", jac=True, hess=compute_hessian).x  # type: ignore[no-any-return]
