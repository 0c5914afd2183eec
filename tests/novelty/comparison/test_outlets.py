import cProfile
from itertools import permutations, product

from tests.support.stories import OTHER_STORY, SEED, UPDATE
from wped import TellMeMore

REPORTS = [
    {"source": "Courier", "text": SEED},
    {"source": "Herald", "text": UPDATE},
    {"source": "Wire", "text": SEED},
]


def compare_outlets(detector, reports, seed=None):
    return TellMeMore(detector).tell(reports, seed=seed, compare=True).comparison


def test_each_item_lists_its_outlets(detector):
    comparison = compare_outlets(detector, [*REPORTS[1:], OTHER_STORY], REPORTS[0])
    all_outlets = ["Courier", "Herald", "Wire"]
    assert comparison.outlets == all_outlets
    names = {name.name: (name.outlets, name.only) for name in comparison.names}
    assert names["Helena Voskuijlen"] == (all_outlets, None)
    assert names["Tobias Renwick"] == (["Herald"], "Herald")
    assert [(quote.text[:16], quote.outlets) for quote in comparison.quotes] == [
        ("We are searching", all_outlets),
        ("The cargo doors ", ["Herald"]),
    ]
    assert [
        (n.disagree, [(f.value, f.outlets) for f in n.figures]) for n in comparison.numbers
    ] == [
        (True, [(12, ["Courier", "Wire"]), (31, ["Herald"])]),
        (False, [(1.2e9, all_outlets)]),
        (False, [(118, ["Courier", "Wire"])]),
    ]


def test_order_does_not_matter(detector):
    first, *others = [compare_outlets(detector, order) for order in permutations(REPORTS)]
    assert others == [first] * 5


def test_a_rounded_figure_does_not_disagree(detector):
    def get_disagree_flags(figure):
        reports = ["The flood killed 118 people.", f"The flood killed {figure} people."]
        return [number.disagree for number in compare_outlets(detector, reports).numbers]

    assert (
        get_disagree_flags("about 120"),
        get_disagree_flags("120"),
        get_disagree_flags("about 200"),
    ) == (
        [False],
        [True],
        [True],
    )


def test_a_figure_with_its_own_time_conflicts_with_no_other(detector):
    text = "Police made six arrests, compared to 47 the night before."
    reports = [text, "Police made 47 arrests the night before.", "There were six arrests."]
    rows = compare_outlets(detector, reports).numbers
    assert [(row.disagree, row.figures[0].value, row.outlets) for row in rows] == [
        (False, 47, ["1", "2"]),
        (False, 6, ["1", "3"]),
    ]


def test_an_age_in_three_forms_is_one_row(detector):
    reports = ["Ann Lee, 56, resigned.", "The 56-year-old left.", "The banker is aged 56."]
    (row,) = compare_outlets(detector, reports).numbers
    assert (row.outlets, row.only) == (["1", "2", "3"], None)


def test_a_name_has_the_reports_spelling(detector):
    (name,) = compare_outlets(detector, ["The dam was opened by George Bush."]).names
    assert name.text == "George Bush"


def test_the_work_for_a_report_is_independent_of_the_report_count(detector):
    def count_calls(report_count):
        surnames = ("".join(letters) for letters in product("bdfgklmnpr", "aeiou", "stvz"))
        reports = [
            f"Ann Quel{surname} said that {index + 20} people died."
            for index, surname in zip(range(report_count), surnames, strict=False)
        ]
        with cProfile.Profile() as profile:
            assert len(compare_outlets(detector, reports).outlets) == report_count
        return sum(entry.callcount for entry in profile.getstats())

    count_calls(150)  # Fills the caches.
    assert count_calls(150) < 2.3 * count_calls(75)
