import json
import re

import pytest
from click.testing import CliRunner

from tests.support.recogniser_server import mock_server
from wped.cli import cli
from wped.evaluation.error_analysis import Prediction, classify_link_error
from wped.evaluation.evaluate import evaluate
from wped.evaluation.gold import GoldDocument, Label
from wped.evaluation.scores import (
    MatchCounts,
    compare_systems,
    compute_calibration_error,
    compute_scores,
)
from wped.lang.language import load_language


def make_gold_document(text, labels):
    spans = [
        (match.span(), value)
        for surface, value in labels.items()
        for match in re.finditer(surface, text)
    ]
    return GoldDocument("a", text, [Label(*span, value) for span, value in sorted(spans)])


def test_scores_pool_documents_and_f_beta_favours_precision():
    result = compute_scores([MatchCounts(3, 3, 8), MatchCounts(1, 2, 2)], beta=0.5)
    assert (result.precision, result.recall, result.f1, result.f_beta) == (80, 40, 53.3, 66.7)
    assert compute_scores([MatchCounts(0, 0, 1)], beta=1).precision is None


def test_the_signed_rank_test_skips_ties_and_documents_with_no_value():
    before = [MatchCounts(1, 10, 10)] * 7 + [MatchCounts(0, 0, 10)]
    after = [MatchCounts(1 + gain, 10, 10) for gain in range(7)] + [MatchCounts(0, 5, 10)]
    test = compare_systems(before, after)["precision"]
    # Six gains and no loss: two of the 2**6 ways to sign them are as extreme.
    assert (test.better, test.worse, test.p) == (6, 0, pytest.approx(2 / 64, abs=1e-4))
    assert compare_systems(before, before)["recall"].p == 1


def test_calibration_error_is_the_gap_between_score_and_accuracy():
    assert (
        compute_calibration_error([(0.95, True), (0.95, False), (0.5, True), (0.5, False)]) == 0.225
    )


def test_links_are_scored_through_redirects_and_unlinkable_spans_are_ignored(detector):
    document = make_gold_document(
        "They saw NATO in France, then France again, then Spain, Italy and Skarvvik.",
        {
            "NATO": "North_Atlantic_Alliance",
            "France": "France",
            "Spain": None,
            "Skarvvik": "Skarvvik",
        },
    )
    result = evaluate(detector, [document], "links")
    mentions, entities = result.systems["wped"].mentions, result.systems["wped"].entities
    assert (mentions.right, mentions.found, mentions.wanted) == (3, 4, 4)
    assert (entities.right, entities.found, entities.wanted) == (2, 3, 3)
    assert [(error.kind, error.text) for error in result.errors] == [
        ("not a candidate", "Skarvvik"),
        ("false mention", "Italy"),
    ]
    assert (result.groups["has a page"].recall, result.groups["not in the corpus"].recall) == (
        100,
        0,
    )
    assert evaluate(detector, [document], "links", given=True).systems["wped"].mentions.found == 3


def test_errors_of_names_are_classified(detector):
    document = make_gold_document(
        "They saw France, Angela Merkel, skarvvik and Italy.",
        {"France": "Organization", "Merkel": "Person", "skarvvik": "Place"},
    )
    kinds = [error.kind for error in evaluate(detector, [document], "names").errors]
    assert kinds == ["wrong type", "wrong span", "missed mention", "false mention"]


@pytest.mark.parametrize(
    ("surface", "expected", "title", "kind"),
    [
        ("Norwegian", "Norway", "Norwegian language", "demonym"),
        ("Norway", "Norway national football team", "Norway", "metonymy"),
        ("Jordan", "Michael Jordan", "Jordan", "partial name"),
        ("Moe", "Ilka Moe", None, "partial name"),
        ("Mercury", "Mercury (element)", "Mercury (planet)", "rare sense"),
        ("Mercury", "Mercury (planet)", "Mercury (element)", "wrong page"),
        ("Mercury", "Mercury (planet)", None, "missed mention"),
        ("Mercury", "Mercury (film)", "Mercury (planet)", "not a candidate"),
    ],
)
def test_errors_of_links_are_classified(surface, expected, title, kind):
    candidates = {"Mercury": ["Mercury (planet)", "Mercury (element)"]}
    predicted = title and Prediction(
        0, 1, title, is_place=title in ("Norway", "Jordan", "Mercury (planet)")
    )
    assert (
        classify_link_error(
            lambda name: candidates.get(name, []), load_language("en"), surface, expected, predicted
        )
        == kind
    )


def test_the_command_compares_a_recogniser_wped_and_both(sample_corpus, tmp_path):
    (path := tmp_path / "gold.conll").write_text(
        "We O\nsent O\nSkarv B-PER\nto O\nFrance B-LOC\n\n" * 8
    )
    reply = [{"entity_group": "PER", "word": "Skarv", "start": 8, "end": 13, "score": 1}]
    with mock_server(lambda request: reply) as server:
        flags = ["evaluate", "names", str(path), "--corpus", str(sample_corpus)]
        flags += ["--ner", f"huggingface:{server.url}"]
        result = json.loads(CliRunner().invoke(cli, flags).stdout)
        text = CliRunner().invoke(cli, [*flags, "--format", "text", "--errors"]).stdout
    recalls = {name: system["mentions"]["recall"] for name, system in result["systems"].items()}
    assert recalls == {"huggingface": 50, "wped": 50, "huggingface+wped": 100}
    assert result["significance"]["huggingface"]["recall"]["p"] < 0.05
    assert re.search(r"\| huggingface\+wped +\| 100.0 +\| 100.0", text)
