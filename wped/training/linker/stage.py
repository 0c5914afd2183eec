"""The build's stage: fit the local context table, then the linker, and measure its accuracy."""

from collections.abc import Sequence
from functools import partial
from itertools import batched
from pathlib import Path

import numpy as np

from wped.corpus import files
from wped.corpus.index import Index
from wped.corpus.manifest import DisambiguationAccuracy, Manifest
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.coherence import Array
from wped.detector.linking.features import COLUMNS, FEATURES
from wped.detector.linking.scoring import Scorer, find_group_maxima
from wped.training.examples import Examples, TrainingArticle, extract_examples
from wped.training.fit import fit_weights
from wped.training.linker.anchors import Anchors, find_anchors
from wped.training.linker.context_weights import (
    choose_table_size,
    fit_context_weights,
    get_shipped_path,
)
from wped.training.linker.network import fit_network
from wped.workers import Pool

# With fewer anchors the language's shipped table is used, if it has one.
MIN_ANCHORS_WITHOUT_SHIPPED = 20_000
_MIN_ANCHORS = 500
_MAX_ANCHORS = 1_000_000
# With fewer examples no network is fitted.
MIN_NETWORK_EXAMPLES = 8000
# One training article in this many is kept out of the fit, to measure the accuracy.
_HELD_OUT_STRIDE = 5
_MIN_MEASURED_LINKS = 50
_ARTICLES_PER_JOB = 250


def compile_linker(
    build: Path,
    scratch: Path,
    manifest: Manifest,
    shards: Sequence[Path],
    articles: list[TrainingArticle],
    pool: Pool,
) -> tuple[int, DisambiguationAccuracy | None]:
    """Write the linker's files. Return the number of examples, and the held-out accuracy.

    The table is fitted to the staged texts `shards` without `articles`, and the rest to `articles`.
    """
    pages = np.array([article.page for article in articles], np.int64)
    find = partial(find_anchors, build, scratch, pages, _MAX_ANCHORS // max(len(shards), 1) + 1)
    _compile_context_weights(build, manifest, Anchors.join(list(pool.map(find, shards))))

    size = min(_ARTICLES_PER_JOB, len(articles) // pool.workers + 1)
    jobs = batched(articles, size, strict=False)
    parts = pool.map(partial(extract_examples, build, scratch, manifest), jobs)
    examples = Examples.join(list(parts))
    return len(examples.sizes), compile_weights(build, examples)


def _compile_context_weights(build: Path, manifest: Manifest, anchors: Anchors) -> None:
    count, shipped_path = len(anchors.names), get_shipped_path(manifest.language)
    if count < MIN_ANCHORS_WITHOUT_SHIPPED and shipped_path.exists():
        with np.load(shipped_path) as shipped:
            files.CONTEXT_WEIGHTS.write(build, shipped["weights"])
    elif count >= _MIN_ANCHORS:
        lexicon = Lexicon(Index(build, manifest))
        table = fit_context_weights(build, lexicon, anchors, choose_table_size(count))
        files.CONTEXT_WEIGHTS.write(build, table)


def compile_weights(build: Path, examples: Examples) -> DisambiguationAccuracy | None:
    """Write the linear model and the network. Return the held-out accuracy on given spans."""
    # Entry ids are shuffled, so this is a random sample.
    is_held_out = examples.pages % _HELD_OUT_STRIDE == 0
    training = examples.select_groups(~is_held_out)
    weights = fit_weights(training)
    scorer = Scorer.from_linear(FEATURES, weights)
    if len(training.sizes) >= MIN_NETWORK_EXAMPLES:
        scorer = Scorer(fit_network(training, scorer.matrix[:, 0]).round(4))
        rows = dict(zip(FEATURES, scorer.matrix.tolist(), strict=True))
        files.LINKER_HIDDEN_WEIGHTS.write(build, rows)
    files.LINKER_WEIGHTS.write(build, weights)
    return measure_accuracy(examples.select_groups(is_held_out), scorer)


def measure_accuracy(examples: Examples, scorer: Scorer) -> DisambiguationAccuracy | None:
    """Rank the candidates of each link that has several. A target outside them is an error."""
    links = examples.select_groups(examples.is_link & (examples.sizes > 2))
    if len(links.sizes) < _MIN_MEASURED_LINKS:
        return None
    is_candidate = links.rows[:, COLUMNS["candidate"]] > 0

    def compute_accuracy(scores: Array) -> float:
        chosen = find_group_maxima(np.where(is_candidate, scores, -np.inf), links.sizes)
        return round(float((links.targets[chosen] > 0).mean()), 3)

    scores, priors = scorer.score_rows(links.rows), links.rows[:, COLUMNS["prior"]]
    return DisambiguationAccuracy(len(links.sizes), *map(compute_accuracy, (scores, priors)))
