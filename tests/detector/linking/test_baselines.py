"""The hard cases of Iacobelli and others, on the bundled sample."""

import pytest

from tests.support.detection import detect_links, detect_titles

every_strategy = pytest.mark.parametrize("strategy", ["popularity", "proximity", "context"])
BUSH = "George Bush was President from 1988-1992 and his vice president was Dan Quayle"


@every_strategy
@pytest.mark.parametrize(
    ("short", "long", "title"),
    [
        ("GOP", "Republican Party", "Republican Party (United States)"),
        ("NATO", "North Atlantic Treaty Organization", "NATO"),
    ],
)
def test_aliases_are_one_entity_with_counts(detector, strategy, short, long, title):
    text = f"They say that the {long} met. Then the {short} voted, and the {short} left."
    (entity,) = detector.detect(text, strategy=strategy).entities
    assert (entity.title, entity.instances) == (title, {long: 1, short: 2})


@every_strategy
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was rated by Standard and Poor.", [("Standard and Poor", "Standard & Poor's")]),
        ("Toyota and Ford make cars.", [("Toyota", "Toyota"), ("Ford", "Ford Motor Company")]),
        ("Sir Elton John met Mr. Bean.", [("Elton John", "Elton John"), ("Mr. Bean", "Mr. Bean")]),
        ("She read the Gulag archipelago.", [("Gulag archipelago", "The Gulag Archipelago")]),
        (
            "The actress Farrah Fawcett was married to Lee Majors. Fawcett died in 2009.",
            [
                ("Farrah Fawcett", "Farrah Fawcett"),
                ("Lee Majors", "Lee Majors"),
                ("Fawcett", "Farrah Fawcett"),
            ],
        ),
    ],
)
def test_boundaries_of_names(detector, strategy, text, expected):
    assert detect_links(detector, text, strategy=strategy) == expected


@pytest.mark.parametrize(
    ("strategy", "title"),
    [
        ("popularity", "George W. Bush"),
        ("proximity", "George H. W. Bush"),
        ("context", "George H. W. Bush"),
    ],
)
def test_the_son_is_more_popular_and_the_father_is_closer(detector, strategy, title):
    assert detect_titles(detector, BUSH, strategy=strategy) == [title, "Dan Quayle"]


@every_strategy
@pytest.mark.parametrize(
    "text",
    [
        "Police said that the government owns the bank.",
        "On Monday, 2 March 1992, and again in May, nothing happened.",
        "I asked George and then John.",
    ],
)
def test_pages_that_are_not_entities_are_not_linked(detector, strategy, text):
    assert detect_links(detector, text, strategy=strategy) == []
