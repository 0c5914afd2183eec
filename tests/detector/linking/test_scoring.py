import numpy as np
import pytest

from wped.detector.document import prepare_document
from wped.detector.linking.linker import split_sections
from wped.detector.linking.scoring import Scorer


def test_contributions_sum_to_the_difference_in_score():
    random = np.random.default_rng(0)
    scorer = Scorer(random.normal(size=(5, 9)))
    rows, references = random.normal(size=(2, 200, 5))
    references[:, 0], references[0] = rows[:, 0], rows[0]
    parts = scorer.attribute_differences(rows, references)
    assert parts.sum(1) == pytest.approx(scorer.score_rows(rows) - scorer.score_rows(references))
    assert not parts[:, 0].any()


def test_features_without_weights_count_as_zero():
    scorer = Scorer.from_linear(("old", "new"), {"old": 2.0, "removed": 7.0})
    assert scorer.score_rows(np.array([[-3.0, 5.0]])).tolist() == [-6.0]


def test_explanation_sums_to_the_log_odds_against_the_strongest_rival(detector):
    pipeline, document = detector.pipeline, prepare_document("They spoke of Mercury and Xqzzy.")
    spans = pipeline.spotter.find_mentions(document)
    [section] = split_sections(document, pipeline.resolver.resolve_coreference(document, spans))
    linker = pipeline.linkers["context"]
    ranking, _ = linker.rank_candidates(document, section, False)
    chosen = ranking.entry_ids[0]
    explained, unknown = linker.explain_choices(document, section, [chosen, None])
    odds = ranking.scores[0] / max(ranking.nil_score, *ranking.scores[1:])
    assert sum(explained.values()) == pytest.approx(np.log(odds), abs=0.05)
    assert unknown == {}
