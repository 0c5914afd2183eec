"""Fitting the `context` model to a dump's own links."""

import msgspec
import numpy as np
import pytest

from tests.support.detection import build_citing_pages, build_detector, detect_titles
from wped.corpus import files
from wped.corpus.index import TOPIC_SIZE
from wped.detector.linking.features import FEATURES, NETWORK_ONLY_FEATURES
from wped.detector.linking.scoring import compute_group_softmax
from wped.detector.thresholds import LEXICON
from wped.training.examples import Examples, LeaveOneOutFeatureExtractor, TrainingArticle
from wped.training.fit import SHIPPED_WEIGHTS, fit_weights
from wped.training.implied import find_implied_senses

SHIPPED = msgspec.json.decode(SHIPPED_WEIGHTS.read_bytes())


def test_small_dump_gets_the_shipped_weights(detector):
    assert detector.corpus.index.weights == SHIPPED
    assert SHIPPED.keys() == set(FEATURES) - NETWORK_ONLY_FEATURES


def test_fit_recovers_the_weights_that_made_the_choices():
    random = np.random.default_rng(0)
    truth = random.uniform(-1, 1, len(FEATURES))
    is_linear = np.array([name in SHIPPED for name in FEATURES])
    truth *= is_linear
    sizes = np.full(20_000, 3)
    rows = random.normal(size=(sizes.sum(), len(FEATURES)))
    shares = compute_group_softmax(rows @ truth, sizes).reshape(-1, 3)
    targets = random.multinomial(1, shares).ravel().astype(float)
    fitted = fit_weights(Examples(rows, sizes, targets, sizes * 0, sizes > 0))
    assert list(fitted.values()) == pytest.approx(truth[is_linear], abs=0.08)


def test_held_out_page_counts_for_nothing(tmp_path):
    pages = build_citing_pages("We saw [[Port Ember|Ember]].", times=3)
    pages["Diary"] = "We saw [[Port Ember|Ember]], and met [[Ada Quill]]."
    lexicon = build_detector(tmp_path, pages, partial=True).pipeline.lexicon
    diary, ember, ada = (lexicon.forms[n].senses[0].entry for n in ("Diary", "Ember", "Ada Quill"))
    extractor = LeaveOneOutFeatureExtractor(
        lexicon,
        np.zeros((lexicon.index.size, TOPIC_SIZE), np.int8),
        TrainingArticle(diary, "", [(ember, "Ember"), (ada, "Ada Quill")]),
    )

    whole, held_out = lexicon.forms["Ember"], extractor.subtract_article(lexicon.forms["Ember"])
    assert (
        whole.link_count,
        whole.page_count,
        whole.linked_page_count,
        lexicon.entries[ember].inlinks,
    ) == (4, 4, 4, 4)
    assert (held_out.link_count, held_out.page_count, held_out.linked_page_count) == (3, 3, 3)
    assert extractor.get_entry(ember).inlinks == 3
    assert extractor.subtract_article(lexicon.forms["Ada Quill"]).senses == ()


@pytest.fixture(scope="module")
def surnames(tmp_path_factory):
    """Both surnames are linked once. The pages that hold Quill go on to link Ada Quill."""
    pages = {
        "Diary": "We met [[Ada Quill|Quill]] and [[Ben Tarn|Tarn]].",
        "Ada Quill": "Most knew Quill well.",
        "Ben Tarn": "Most knew him well.",
    }
    for number in range(30):
        pages[f"Memoir {number}"] = "We met [[Ada Quill]], and Quill met Tarn."
        pages[f"Letter {number}"] = "We wrote to [[Ben Tarn]]."
    return build_detector(tmp_path_factory.mktemp("surnames"), pages)


def test_name_implies_the_links_of_the_pages_that_hold_it(surnames):
    names = surnames.pipeline.lexicon.forms
    (quill,), (tarn,) = names["Quill"].senses, names["Tarn"].senses
    assert (quill.links, quill.implied, tarn.links, tarn.implied) == (1, 32, 1, 1)

    index, diary = surnames.pipeline.lexicon.index, names["Diary"].senses[0].entry
    extractor = LeaveOneOutFeatureExtractor(
        surnames.pipeline.lexicon,
        np.zeros((index.size, TOPIC_SIZE), np.int8),
        TrainingArticle(diary, "", [(quill.entry, "Ada Quill")]),
    )
    assert extractor.subtract_article(names["Quill"]).senses[0].implied == 31


def test_surname_that_implies_its_full_name_is_linked_alone(surnames):
    assert detect_titles(surnames, "They asked Quill.") == ["Ada Quill"]
    assert detect_titles(surnames, "They asked Tarn.") == []


def test_implied_senses_are_those_that_each_page_links_or_is(detector):
    corpus, random = detector.corpus, np.random.default_rng(0)
    index, trie = corpus.index, files.NAMES.open(corpus.build)
    names, pages = random.integers(len(trie), size=20_000), random.integers(index.size, size=20_000)
    expected = []
    for name, page in zip(names.tolist(), pages.tolist(), strict=True):
        for sense in index.get_usage(trie.restore_key(name), LEXICON.max_senses)[0]:
            start, end = index.link_starts[sense.entry : sense.entry + 2]
            if page == sense.entry or page in index.link_sources[start:end]:
                expected.append(sense.entry)
    senses, _ = find_implied_senses(corpus.build, names, pages)
    found = files.SENSE_ENTRIES.open(corpus.build)[senses]
    assert len(expected) > 100
    assert found.tolist() == expected
