import pytest

from tests.support.stories import SEED, UPDATE, get_new_texts
from wped import TellMeMore
from wped.novelty.analysis.report import analyse_report
from wped.novelty.comparison.delta import compare_report
from wped.novelty.history.history import History
from wped.novelty.records import Report


@pytest.fixture
def history(detector):
    history, seed = History(detector), analyse_report(Report(id="seed", text=SEED), detector)
    history.commit(seed, compare_report(seed, history).record)
    return history


def test_a_report_is_recorded_only_by_commit(detector, history):
    report, state = analyse_report(Report(id=1, text=UPDATE), detector), history.to_state()
    delta = compare_report(report, history)
    assert list(delta.paragraphs) == [0, 3, 4]
    repeated = compare_report(report, history)
    assert (repeated.paragraphs, repeated.record.stored) == (delta.paragraphs, delta.record.stored)
    assert history.to_state() == state
    history.commit(report, delta.record)
    assert compare_report(report, history).skip.reason == "duplicate"


def test_a_repeat_within_a_report_is_not_new(detector, history):
    text = "The ferry carried 43 lorries.\n\nAll 43 lorries were lost."
    delta = compare_report(analyse_report(Report(id=1, text=text), detector), history)
    assert [n.text for p in delta.paragraphs.values() for n in p.numbers] == ["43 lorries"]


def test_a_figure_in_the_seeds_title_is_not_new(detector):
    reader = TellMeMore(detector, {"title": "Ferry sinks with 43 lorries", "text": SEED})
    assert get_new_texts(reader.read("The ferry carried 43 lorries."), "numbers") == []


def test_a_disagreement_has_both_sentences(detector):
    (disagreement,) = TellMeMore(detector, SEED).tell([UPDATE]).disagreements
    for citation, text in ((disagreement.figure, UPDATE), (disagreement.earlier, SEED)):
        assert citation.sentence == text.partition("\n")[0]
        assert citation.sentence[citation.start - citation.sentence_start :].startswith(
            citation.text
        )


def test_a_figure_from_a_state_has_no_sentence(detector):
    reader = TellMeMore(detector, state=TellMeMore(detector, SEED).state)
    (disagreement,) = reader.tell([UPDATE]).disagreements
    assert (disagreement.earlier.text, disagreement.earlier.sentence) == ("12 people", None)


def test_a_very_long_cited_sentence_is_cut(detector):
    text = f"The ferry {'very ' * 500}soon killed 31 people."
    (disagreement,) = TellMeMore(detector).tell([SEED, text]).disagreements
    assert disagreement.figure.sentence == text[disagreement.figure.start - 300 :]


def test_a_conversion_is_listed_only_with_a_new_measure(detector):
    texts = ["The wreck lies seven miles (11 km) out.", "Divers sailed 7 miles (11 km)."]
    results = TellMeMore(detector).tell(texts).reports
    assert [get_new_texts(r, "numbers") for r in results] == [["seven miles", "11 km"], []]
