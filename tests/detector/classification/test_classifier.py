"""Detection with the shipped English classifier."""

import numpy as np
import pytest

import wped
from tests.support.detection import build_citing_pages, build_detector, detect_mentions
from wped.corpus import files
from wped.detector.classification import classifier as classifier_module
from wped.detector.classification.model import LABELS, NO_NAME, SHIPPED_DIRECTORY
from wped.detector.pipeline import Pipeline

PAGES = {
    "Iraq": "A country. [[Category:Countries in Asia]]",
    "Sri Lanka": "A country. [[Category:Countries in Asia]]",
    "Norvane": "It is hard to describe.",
    **build_citing_pages(
        "[[Iraq|Iraqi]], [[Iraq]], [[Sri Lanka|Ceylon]], [[Sri Lanka|Sri Lankan]], [[Norvane]], "
        "[[Quelmore Savings Bank]], the prices of [[Tarn Veldmark]]."
    ),
}


@pytest.fixture(scope="module")
def detector(tmp_path_factory):
    return build_detector(tmp_path_factory.mktemp("types"), PAGES, partial=True)


def get_types(detector, text, name, **options):
    return next(e.types for m, e in detect_mentions(detector, text, **options) if m.text == name)


def predict(detector, text, name, ignore_case=False):
    spans = np.array([[text.index(name)], [text.index(name) + len(name)]])
    return detector.pipeline.classifier.predict(text, [name], spans, [1], ignore_case)[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She was born in Zelkin, a village near the coast.", "Place"),
        ("In 1990 Zelkin married his second wife. Then Zelkin wrote that he was ill.", "Person"),
    ],
)
def test_context_types_an_unknown_name(detector, text, expected):
    assert get_types(detector, text, "Zelkin") == (expected,)


def test_probabilities_sum_to_one(detector):
    probabilities = predict(detector, "They sold it to Zelkin Systems.", "Zelkin Systems")
    assert len(probabilities) == len(LABELS)
    assert probabilities.sum() == pytest.approx(1)
    assert LABELS[probabilities.argmax()] == "Organization"


def test_lower_case_text_has_its_own_no_name_probability(detector):
    text = "the senator met john mccain to discuss several changes"
    assert predict(detector, text, "john mccain", ignore_case=True)[NO_NAME] < 0.5
    assert predict(detector, text, "discuss", ignore_case=True)[NO_NAME] > 0.5


def test_long_text_is_classified_in_blocks_with_same_result(detector, monkeypatch):
    text = "She was born in Zelkin, and then she worked for Brantik Systems in Oslow. " * 8
    starts = np.array([index for index, char in enumerate(text) if char.isupper()])
    spans = np.array([starts, starts + 3])
    expected = detector.pipeline.classifier.score_contexts(text, spans)
    monkeypatch.setattr(classifier_module, "_BLOCK_CHARS", 100)
    assert np.array_equal(detector.pipeline.classifier.score_contexts(text, spans), expected)


@pytest.mark.parametrize("has_stored_predictions", [True, False])
@pytest.mark.parametrize("name", ["Norvane", "Tarn Veldmark"])
def test_linked_entity_has_same_types_in_every_text(detector, name, has_stored_predictions):
    types = set()
    for prefix, label in ("She was born in ", "LOC"), ("It was sold to ", "ORG"), ("By ", "PER"):
        fresh = wped.Detector(detector.corpus.directory)
        if not has_stored_predictions:
            del fresh.corpus.index.files[files.PREDICTED_TYPES]
            fresh.pipeline = Pipeline(fresh.corpus)
        span = {"start": len(prefix), "end": len(prefix + name)}
        for options in {"spans": [span]}, {"ner_entities": [{**span, "type": label}]}:
            [entity] = fresh.detect(f"{prefix}{name}.", **options).entities
            assert entity.title == name
            types.add(entity.types)
    assert len(types) == 1


def test_only_confident_label_overrides_strong_context(detector):
    text = "In 1990 Ivan Zelkin married his second wife. Then Zelkin wrote that he was ill."
    label = {"start": 8, "end": 19, "type": "ORG"}
    assert get_types(detector, text, "Ivan Zelkin", ner_entities=[label]) == ("Person",)
    text = "She was born in Zelkin."
    label = {"start": 16, "end": 22, "type": "ORG", "score": 0.99}
    assert get_types(detector, text, "Zelkin") == ("Place",)
    assert get_types(detector, text, "Zelkin", ner_entities=[label]) == ("Organization",)


@pytest.mark.parametrize("labels", [None, [{"start": 4, "end": 9, "type": "MISC", "score": 0.99}]])
def test_nationality_links_to_its_country_and_is_marked(detector, labels):
    text = "The Iraqi envoy left Iraq for Ceylon, with a Sri Lankan guide."
    found = detect_mentions(detector, text, ner_entities=labels)
    assert [(mention.text, entity.title, mention.demonym) for mention, entity in found] == [
        ("Iraqi", "Iraq", True),
        ("Iraq", "Iraq", False),
        ("Ceylon", "Sri Lanka", False),
        ("Sri Lankan", "Sri Lanka", True),
    ]


def test_shipped_files_are_under_one_megabyte():
    sizes = [path.stat().st_size for path in SHIPPED_DIRECTORY.iterdir()]
    assert sizes
    assert max(sizes) < 1_000_000
