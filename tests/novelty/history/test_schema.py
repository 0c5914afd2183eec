"""`stored/` has a state and a lead lexicon as release 0.1.0 wrote them for SEED and UPDATE."""

from pathlib import Path

import msgspec
import pytest

from tests.support.stories import OTHER_STORY, SEED, UPDATE, get_new_items
from wped import TellMeMore
from wped.detector.state import State
from wped.errors import InputError
from wped.novelty.history.names import NameItem
from wped.novelty.history.schema import decode_history
from wped.novelty.leads import load_lexicon

STORED = Path(__file__).parents[1] / "stored"
QUESTION = "How many people were killed?"


@pytest.fixture
def reader(detector):
    state = msgspec.json.decode((STORED / "state-1.json").read_bytes(), type=State)
    return TellMeMore(detector, state=state)


def test_a_released_state_keeps_its_topic_and_sentences(reader):
    results = reader.tell([SEED, UPDATE, OTHER_STORY]).reports
    assert [(result.id, result.skipped) for result in results] == [
        (2, "duplicate"),
        (3, "duplicate"),
        (4, "off-topic"),
    ]


def test_a_released_state_keeps_its_items_and_answers(reader):
    text = (
        'On the Port Averil ferry, "the cargo doors were open," Tobias Renwick recalled.\n\n'
        "Volunteers gathered blankets in a school hall, and bakeries handed out soup.\n\n"
        "In all, the ferry killed 12 people at first."
    )
    reply = reader.tell([text], questions=[QUESTION])
    assert reply.reports[0].paragraphs == []
    assert [(s.answer, s.new) for s in reply.answers[0].sentences] == [("12 people", False)]


def test_a_released_figure_keeps_its_source(reader):
    (number,) = get_new_items(
        reader.read("The Port Averil ferry disaster has killed 44 people."), "numbers"
    )
    assert (number.differs_from.source, number.differs_from.value) == ("Herald", 31)


def test_a_released_state_keeps_a_figures_time():
    quantity = {"start": 0, "end": 2, "value": 12, "high": None, "unit": None, "about": ["kill"]}
    history = decode_history({"notes": [{"id": 1, "figures": [["12", quantity, "dead", "1987"]]}]})
    assert history.reports[0].quantities[0].times == ("1987",)


def test_a_released_topic_is_weighted_by_rarity():
    data = {"topic": {"weights": {"ferry": 2.0, "town": 2.0}}}
    topic = decode_history(data, {"ferry": 3.0, "town": 0.5}.get).topic
    assert list(topic.values()) == [6, 1]


def test_a_released_lexicon_is_read():
    assert load_lexicon(STORED / "leads.txt") == {"bakery", "explode"}


@pytest.mark.parametrize(("is_person", "root_type"), [(True, "Person"), (False, None)])
def test_a_boolean_name_type_is_migrated(is_person, root_type):
    history = decode_history({"notes": [{"id": 1, "phrases": [["Clara Quillon", is_person]]}]})
    assert history.reports[0].names == [NameItem("Clara Quillon", root_type)]


@pytest.mark.parametrize("data", [{"version": 3}, {"version": 1, "extra": 1}, {"notes": [7]}])
def test_a_damaged_or_newer_history_is_refused(data):
    with pytest.raises(InputError, match="unsupported version"):
        decode_history(data)


def test_a_state_holds_no_words_of_the_prose(detector, reader):
    fresh = TellMeMore(detector, SEED)
    fresh.tell([UPDATE], questions=["What caused the capsize?"])
    for state in (fresh.state, reader.state):
        stored = msgspec.json.encode(state).decode()
        assert [
            w for w in ("bread", "blanket", "coastguard", "storm", "fleet") if w in stored
        ] == []
