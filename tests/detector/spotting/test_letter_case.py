"""Text whose letter case means nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.detection import detect_links, detect_mentions


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tell us who won", []),
        ("i don't know what to do about it", []),
        ("flights from berlin to tokyo", [("berlin", "Berlin"), ("tokyo", "Tokyo")]),
        ("she sold it on ebay", [("ebay", "EBay")]),
        ("a vote in the united nations", [("united nations", "United Nations")]),
        (
            "İ".lower() + "  angela merkel spoke. then merkel left",
            [("angela merkel", "Angela Merkel"), ("merkel", "Angela Merkel")],
        ),
    ],
)
def test_text_without_capitals_is_linked(detector, text, expected):
    assert detect_links(detector, text) == expected


def test_false_keeps_the_requirement_of_capitals(detector):
    assert detect_links(detector, "flights to berlin", ignore_case=False) == []


@pytest.mark.parametrize("text", ["I flew to berlin", "I FLEW TO BERLIN", "I Flew To Berlin"])
def test_true_disregards_any_capitals(detector, text):
    assert detect_links(detector, text, ignore_case=True) == [(text[-6:], "Berlin")]


def test_one_capital_turns_the_default_off(detector):
    assert detect_links(detector, "I flew to berlin") == []


WORDS = "berlin", "new york", "İ", "ß", "ŉ", "ǆ", "ﬁ", "mr", "anna", "u.s.", "'s", *"   -.\n#"


@given(st.lists(st.sampled_from(WORDS), max_size=20).map("".join) | st.text(max_size=40))
def test_restoring_case_preserves_offsets(detector, text):
    mentions = detect_mentions(detector, f"{text}; they flew to berlin", ignore_case=True)
    assert mentions[-1][0].text == "berlin"
