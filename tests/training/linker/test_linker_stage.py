"""Fitting the local context table and the hidden units, and measuring held-out accuracy."""

import numpy as np
import pytest

from tests.support.detection import build_detector, detect_titles
from wped.corpus import files
from wped.detector.linking.features import COLUMNS, FEATURES
from wped.detector.linking.scoring import Scorer
from wped.training.examples import Examples
from wped.training.linker import stage
from wped.training.linker.context_weights import MAX_TABLE_SIZE, choose_table_size, get_shipped_path

# The two contexts have the same words, so only their order tells the senses apart.
LANGUAGE_CONTEXT, COUNTRY_CONTEXT = "They sold wine in {}, today.", "They sold {} wine in, today."


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    pages = {"Tarnia": "A country.", "Tarnish language": "A language."}
    for number in range(1000):
        pages[f"Book {number}"] = LANGUAGE_CONTEXT.format("[[Tarnish language|Tarnish]]")
        pages[f"Shop {number}"] = COUNTRY_CONTEXT.format("[[Tarnia|Tarnish]]")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stage, "MIN_ANCHORS_WITHOUT_SHIPPED", 0)
        patch.setattr(stage, "_MIN_MEASURED_LINKS", 10)
        return build_detector(tmp_path_factory.mktemp("tarnish"), pages)


def link_given_spans(detector, text, name):
    starts = [offset for offset in range(len(text)) if text.startswith(name, offset)]
    spans = [{"start": start, "end": start + len(name)} for start in starts]
    return detect_titles(detector, text, spans=spans)


@pytest.mark.parametrize("convert_case", [str, str.lower, str.upper])
def test_adjacent_words_decide_each_given_span_in_any_case(fitted, convert_case):
    text = f"{LANGUAGE_CONTEXT} {COUNTRY_CONTEXT}".format("Tarnish", "Tarnish")
    titles = link_given_spans(fitted, convert_case(text), convert_case("Tarnish"))
    assert titles == ["Tarnish language", "Tarnia"]


def test_context_is_read_in_every_section_of_a_long_text(fitted):
    filler = "Nothing else was new. " * 700
    text = filler.join([COUNTRY_CONTEXT, LANGUAGE_CONTEXT, COUNTRY_CONTEXT]).format(
        *["Tarnish"] * 3
    )
    assert link_given_spans(fitted, text, "Tarnish") == ["Tarnia", "Tarnish language", "Tarnia"]


def test_manifest_has_the_held_out_accuracy(fitted):
    accuracy = fitted.corpus.manifest.accuracy.disambiguation
    assert 10 <= accuracy.links < 60
    assert accuracy.accuracy == 1
    assert accuracy.prior_accuracy < 0.8


def test_small_dump_gets_the_shipped_table_and_no_hidden_units(detector):
    stored, path = detector.corpus.index.files, get_shipped_path("en")
    with np.load(path, allow_pickle=False) as shipped:
        assert np.array_equal(stored[files.CONTEXT_WEIGHTS], shipped["weights"])
    assert path.stat().st_size < 1_000_000
    assert files.LINKER_HIDDEN_WEIGHTS not in stored
    assert detector.corpus.manifest.accuracy.disambiguation is None


def test_table_size_is_a_bounded_power_of_two():
    assert choose_table_size(1000) == 1 << 14
    assert choose_table_size(10**9) == MAX_TABLE_SIZE


def test_hidden_units_learn_what_no_linear_model_can(tmp_path):
    random, count = np.random.default_rng(0), 11_000
    rows = np.zeros((count, 3, len(FEATURES)))
    rows[:, 0, COLUMNS["none"]] = rows[:, 1:, COLUMNS["candidate"]] = 1
    rows[:, 1:, COLUMNS["topic"]] = topics = random.normal(size=(count, 2))
    targets = np.eye(3)[1 + np.abs(topics).argmax(1)].ravel()
    groups = np.full(count, 3), targets, np.arange(count), np.ones(count, bool)
    examples = Examples(rows.reshape(-1, len(FEATURES)), *groups)

    accuracy = stage.compile_weights(tmp_path, examples)
    assert accuracy.links == count // 5
    assert accuracy.prior_accuracy < 0.6 < 0.95 < accuracy.accuracy
    network = Scorer.from_rows(FEATURES, files.LINKER_HIDDEN_WEIGHTS.open(tmp_path))
    assert stage.measure_accuracy(examples, network).accuracy > 0.95
