from tests.support.stories import ENGLISH
from wped import TellMeMore
from wped.novelty.analysis.report import analyse_report
from wped.novelty.filters import compute_word_weights
from wped.novelty.rarity import WordRarity
from wped.novelty.records import Report

BUDGET = """\
Governor Helena Voskuijlen vetoed the harbour dredging budget on Monday, calling the tolls unfair.

The dredging would have deepened the channel for container ships, and shipping firms had lobbied \
for it. Lawmakers in the assembly need a larger majority to override the veto.

Pilots warn that silt already delays tankers at low tide, and that cargo is moving to rival ports.
"""
BUDGET_UPDATE = """\
Shipping firms attacked the veto of the harbour dredging plan, saying that silt costs them cargo.

An override vote is expected after the recess, though Voskuijlen's allies doubt that it can pass.
"""
SCHOOLS = """\
Teachers walked out of classrooms across the county in a dispute over pensions and class sizes.

Parents scrambled for childcare as libraries and churches opened their halls. The union rejected \
an offer from the school board, and pickets gathered at dawn outside the largest campuses.

Examinations may be postponed, and buses stayed in their depots. Helena Voskuijlen urged talks.
"""


def test_another_story_that_shares_a_name_is_off_topic(detector):
    results = TellMeMore(detector, BUDGET).tell([BUDGET_UPDATE, SCHOOLS]).reports
    assert [result.skipped for result in results] == [None, "off-topic"]


def test_a_word_that_is_rare_in_the_corpus_weighs_more(detector):
    report = analyse_report(Report(text="The president was at the dredging."), detector)
    weights = compute_word_weights(report, WordRarity(detector.corpus.index, ENGLISH))
    rare_weight, common_weight = weights.values()
    assert common_weight == weights["president"]
    assert rare_weight > 1.5 * common_weight > 0
