from collections import Counter

import pytest

from tests.support.detection import build_detector
from wped.corpus import files
from wped.detector.spotting.model import Decision, load_shipped_weights, load_weights
from wped.training.examples import TrainingArticle
from wped.training.spans import stage
from wped.training.spans.examples import LeaveOneOutIndex, extract_span_examples
from wped.workers import Pool

PROSE = "They saw the Tavira Quelm Herons play near a heron."


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    pages = {"Match": "They saw the Tavira [[Quelm Herons]] play near a heron."}
    directory = tmp_path_factory.mktemp("span_stage")
    return build_detector(directory, pages, partial=True).corpus


@pytest.fixture(scope="module")
def article(corpus):
    page, team = (corpus.index.get_usage(n, 1)[0][0].entry for n in ("Match", "Quelm Herons"))
    return TrainingArticle(page, PROSE, [(team, "Quelm Herons")])


def test_article_is_left_out_of_the_counts(corpus, article):
    index = LeaveOneOutIndex(corpus.build, corpus.manifest)
    index.exclude_article(article, Counter(PROSE.rstrip(".").split()))
    assert corpus.index.count_uses("heron") == 1
    assert index.count_uses("heron") == 0
    assert not index.get_usage("Quelm Herons", 1)[0]


def test_anchor_splits_at_its_edge_and_joins_inside(corpus, article):
    examples = extract_span_examples(corpus.build, corpus.manifest, [article])
    assert [example.label for example in examples[Decision.BOUNDARY]] == [True, False]


def test_small_dump_uses_the_shipped_weights(corpus):
    assert load_weights(corpus.index) == load_shipped_weights()


def test_only_decisions_with_enough_examples_are_fitted(corpus, article, tmp_path):
    for path in corpus.build.iterdir():
        (tmp_path / path.name).symlink_to(path)
    with Pool(1) as pool:
        stage.compile_span_model(tmp_path, corpus.manifest, [article] * stage.MIN_ARTICLES, pool)
    weights = files.SPAN_WEIGHTS.open(tmp_path)
    assert list(weights) == [Decision.BOUNDARY]
    assert weights[Decision.BOUNDARY] != load_shipped_weights()[Decision.BOUNDARY]
