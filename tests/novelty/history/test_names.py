import pytest

from tests.support.stories import (
    ENGLISH,
    build_entity,
    find_new_names,
)
from wped.novelty.history.names import NameIndex, NameItem, find_name_items


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("They met Bettie Thornactorsle.", "A prize went to Betty Thornactorsle."),
        ("They met Richard Thornactorsle.", "A prize went to Dick Thornactorsle."),
        ("They met Chuck Thornactorsle.", "A prize went to Charles E. Thornactorsle."),
        ("They called the KBPD in May.", "It was Kestrel Bay Police who came."),
        ("They met Zoe\u0308 Thornactorsle.", "A prize went to Zo\u00eb Thornactorsle."),
        ("They asked the Kestrel Bay Council of Quillon.", "It was the KBC that came."),
        ("They asked the Kestrel Ocean Research Authority.", "It was Kora that came."),
        ("They climbed Mount Tessaly.", "Snow fell on Mt Tessaly."),
        ("They sailed to Quillon.", "Rain fell on Quillon Island."),
        ("They joined the Q.M.W.U. in May.", "A strike by the QMWU began."),
        ("They told the Quillon harbour committee.", "It was the Quillon Harbour Committee."),
        ("They told the tessaly harbour council.", "It was the Tessaly Harbour Council."),
        ("They met Quillon Attorney General Tobias Renwick.", "A ferry sailed to Quillon."),
        ("They met Clara Thornactorsle.", "A prize went to Clara Marie Thornactorsle."),
        ("They met Clara Thornactorsle.", "A prize went to American Clara Thornactorsle."),
        ("They met Mr. Thornactorsle.", "A prize went to Richard Thornactorsle."),
        ({"title": "Storm hits Kestrel Bay", "text": "A ferry sank."}, "Divers left Kestrel Bay."),
    ],
)
def test_a_name_seen_in_another_form_is_not_new(detector, first, second):
    assert find_new_names(detector, second)
    assert find_new_names(detector, first, second) == []


@pytest.mark.parametrize(
    ("first", "name"),
    [
        ("Tobias Renwick", "Clara Renwick"),
        ("Paul Renwick", "Paula Renwick"),
        ("Paul H. Renwick", "Paul W. Renwick"),
    ],
)
def test_a_namesake_is_new(detector, first, name):
    assert find_new_names(detector, f"They met {first}.", f"A prize went to {name}.") == [name]


def test_a_new_name_is_marked_where_it_differs_from_a_known_one(detector):
    first = "They met Clara Renwick and Paul Renwick."
    assert find_new_names(detector, first, "Renwick left. So did Tobias Renwick.") == [
        "Tobias Renwick"
    ]


@pytest.mark.parametrize(
    ("first", "is_new"),
    [
        ("They read the Kestrel Bay Times.", True),
        ("They read the Kestrel Bay Times's report.", True),
        ("They asked the Quillon Bank and the Kestrel Bay Times.", True),
        ("They sailed to Kestrel Bay and the Quillon Ferry Museum.", False),
        ("They went to the Kestrel Bay Regatta.", False),
    ],
)
def test_a_place_is_not_seen_in_the_name_of_an_organization(detector, first, is_new):
    second = "They flew to Kestrel Bay."
    assert find_new_names(detector, first, second) == ["Kestrel Bay"] * is_new


def test_a_teams_town_is_seen_with_the_team():
    index, text = NameIndex(ENGLISH), "Kestrel Bay Herons"
    team = build_entity(text, text, "Organization")
    team.types = ("Organization", "SportsTeam")
    for phrase in find_name_items(text, [team], ENGLISH):
        index.add_item(phrase)
    assert index.find_match(NameItem("Kestrel Bay", "Place"))


def test_a_government_named_after_its_leader_introduces_the_leader():
    index, text = NameIndex(ENGLISH), "Renwick administration"
    for phrase in find_name_items(
        text, [build_entity(text, "Presidency of Clara Renwick", "Organization")], ENGLISH
    ):
        index.add_item(phrase)
    assert index.find_match(NameItem("Clara Renwick", "Person"))
    assert not index.find_match(NameItem("Paul Renwick", "Person"))
