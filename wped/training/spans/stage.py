"""The build's stage: fit the span model to a bounded sample of articles."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import batched
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from wped.corpus import files
from wped.corpus.manifest import Manifest
from wped.detector.classification.features import Array
from wped.detector.spotting.model import Decision, load_shipped_weights
from wped.training.examples import TrainingArticle
from wped.training.spans.examples import Example, extract_span_examples
from wped.workers import Pool

# With fewer articles, or fewer examples of either label, a decision keeps its shipped weights.
MIN_ARTICLES, MIN_EXAMPLES = 200, 100
MAX_ARTICLES = 500
_ARTICLES_PER_JOB = 50
# Relative to the summed loss of all examples.
_L2_PENALTY = 1.0


def fit_decision(examples: Sequence[Example], initial: Mapping[str, float]) -> dict[str, float]:
    """Return the weights of a logistic regression that is regularised towards `initial`."""
    names = sorted({name for example in examples for name in example.features} | initial.keys())
    rows = np.array([[each.features.get(name, 0) for name in names] for each in examples], float)
    labels = np.array([each.label for each in examples], float)
    origin = np.array([initial.get(name, 0.0) for name in names])

    def compute_loss(weights: Array) -> tuple[float, Array]:
        logits, shifts = rows @ weights, weights - origin
        loss = (np.logaddexp(0, logits) - labels * logits).sum() + _L2_PENALTY * shifts @ shifts
        return loss, (expit(logits) - labels) @ rows + 2 * _L2_PENALTY * shifts

    result = minimize(compute_loss, origin, jac=True, method="L-BFGS-B", tol=1e-7)
    return dict(zip(names, result.x.round(3).tolist(), strict=True))


def compile_span_model(
    build: Path, manifest: Manifest, articles: Sequence[TrainingArticle], pool: Pool
) -> None:
    """Write the weights of each decision for which `articles` have enough examples."""
    if len(articles) < MIN_ARTICLES:
        return
    jobs = batched(articles[:: len(articles) // MAX_ARTICLES + 1], _ARTICLES_PER_JOB, strict=False)
    parts = list(pool.map(partial(extract_span_examples, build, manifest), jobs))
    weights = {}
    for decision in Decision:
        examples = [example for part in parts for example in part.get(decision, ())]
        positive_count = sum(example.label for example in examples)
        if min(positive_count, len(examples) - positive_count) >= MIN_EXAMPLES:
            weights[decision.value] = fit_decision(examples, load_shipped_weights()[decision])
    files.SPAN_WEIGHTS.write(build, weights)
