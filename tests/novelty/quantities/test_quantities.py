import math
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wped.novelty.quantities import find_quantities

CASES = tomllib.loads(Path(__file__).with_name("quantities.toml").read_text("utf-8"))
PIECES = "1 20 000 1,000 .5 ½ ² ٣ - − $ € % m bn million hundred dozen one twenty half a third "
PIECES += "to and in of from between by vote May men km US ſ İ K x10^ : / , . \n"
PIECES += " ¼ C below zero year ' – " + "9" * 19
SMALL = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905


@pytest.mark.parametrize("text", CASES)
def test_quantities_are_parsed(text):
    found = [
        [text[q.start : q.end], q.value, q.unit or "", *([q.high] if q.high else [])]
        for q in find_quantities(text)
    ]
    assert found == CASES[text]


def test_each_figure_is_said_of_its_own_clause():
    killed, injured = find_quantities("Rain fell. At least 12 were killed and about 30 injured.")
    assert (killed.about, killed.bound) == (("kill",), "at least")
    assert (injured.about, injured.bound) == (("injure",), "about")


def test_the_old_figure_of_a_change_shares_its_subject():
    now, before = find_quantities("The death toll rose to 17 from 12.")
    assert "toll" in now.about and "toll" in before.about


@pytest.mark.parametrize("whole", ["", "0"])
def test_a_very_long_decimal_is_read_to_its_end(whole):
    (quantity,) = find_quantities(f"It is {whole}.{'3' * 30} metres.")
    assert (quantity.value, quantity.unit) == (1 / 3, "metre")


def test_the_language_decides_the_decimal_mark():
    assert [q.value for q in find_quantities("etwa 1.200 km und 1,5 kg", "de")] == [1200, 1.5]


@given(st.integers(1, 10**15), st.sampled_from(["{}", "{:,}"]))
def test_digits_are_read_exactly(number, form):
    (quantity,) = find_quantities(f"It cost ${form.format(number)} in all.")
    assert quantity.value == number


@given(st.lists(st.tuples(*[st.integers(1, 9)] * 3), min_size=1, max_size=3))
def test_spelled_numbers_are_read_exactly(groups):
    words, value = [], 0
    for power, (hundreds, tens, ones) in enumerate(groups):
        tens = max(tens, 2)
        scale = ["", " thousand", " million"][power]
        words.insert(0, f"{SMALL[hundreds]} hundred and {TENS[tens - 2]}-{SMALL[ones]}{scale}")
        value += (100 * hundreds + 10 * tens + ones) * 1000**power
    (quantity,) = find_quantities(f"It has {' '.join(words)} rooms.")
    assert (quantity.value, quantity.unit) == (value, "room")


@settings(max_examples=500)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES.split(" ")), st.sampled_from(["", " ", " "]))),
    st.sampled_from(["en", "de"]),
)
def test_any_text_gives_ordered_finite_quantities(pieces, language):
    text = "".join(piece + space for piece, space in pieces)
    found = find_quantities(text, language)
    assert all(0 <= q.start < q.end <= len(text) and math.isfinite(q.value) for q in found)
    assert all(q.high is None or q.value < q.high for q in found)
    assert all(a.end <= b.start for a, b in pairwise(found))
