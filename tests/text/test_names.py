import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.lang.language import load_language
from wped.text import names

ENGLISH = load_language("en")


def parse(name):
    return names.parse_name(name, ENGLISH)


@pytest.mark.parametrize(
    ("name", "key", "titles", "legal_form"),
    [
        ("Mrs. Inés Lanno-Kerr's", "ines lanno kerr", ("Mrs",), None),
        ("Ivo Quelm, Jr.", "ivo quelm jr", (), None),
        ("The Quelm & Co. Ltd", "quelm", (), "Ltd"),
        ("General Motors", "general motors", (), None),
    ],
)
def test_a_name_is_split_into_parts(name, key, titles, legal_form):
    parsed = parse(name)
    assert (parsed.key, parsed.titles, parsed.legal_form) == (key, titles, legal_form)


@pytest.mark.parametrize(
    ("short", "full", "expected"),
    [
        ("Quelm", "Ivo Quelm", True),
        ("Tim Quelm", "Timothy J. Quelm", True),
        ("T. Quelm", "Timothy Quelm", True),
        ("Park", "Park Sung-min", True),
        ("Quelm Jr.", "Ivo Quelm Jr.", True),
        ("Ivo", "Ivo Quelm", False),
        ("Ivo Jr.", "Ivo Quelm", False),
        ("Ivo Quelm", "Ivo Quelm Jr.", False),
        ("Paul Quelm", "Paula Quelm", False),
        ("Ivo W. Quelm", "Ivo H. W. Quelm", False),
    ],
)
def test_personal_short_forms(short, full, expected):
    assert names.is_personal_short_form(parse(short), parse(full), ENGLISH) == expected


@pytest.mark.parametrize(
    ("short", "expected"), [("Quelm Bank", True), ("Quelm Bank Plc", False), ("Bank Velia", False)]
)
def test_organization_short_forms(short, expected):
    assert names.is_organization_short_form(parse(short), parse("Quelm Bank Velia")) == expected


@pytest.mark.parametrize(
    ("other", "expected"), [("Quelm NV", True), ("Quelm Limited", False), ("Quelm", False)]
)
def test_legal_form_conflicts(other, expected):
    assert names.have_conflicting_legal_forms(parse("Quelm Ltd"), parse(other)) == expected


def test_acronyms_cover_connectors_and_hyphens():
    words = ["Bank", "of", "Oster-Lind"]
    assert names.generate_acronyms(words) == ["BO", "BOO", "BOL"]


@pytest.mark.parametrize(
    ("gap", "acronym", "expected"),
    [(" (", "VIA", True), (", or ", "VIA", True), (", and ", "VIA", False), (" (", "AVA", False)],
)
def test_acronym_definitions(gap, acronym, expected):
    assert names.is_acronym_definition("Velia Airlines", gap, acronym, ENGLISH) == expected


TOKENS = ["Mr.", "Jr", "Inc", "the", "&", "-", ".", "'s", "al-", "Quelm", "Ø", "  "]
NAMES = st.lists(st.sampled_from(TOKENS), min_size=1)


@given(NAMES.map(" ".join), NAMES.map("".join))
def test_any_name_parses_and_has_no_longer_short_form(first, second):
    short, full = parse(first), parse(second)
    assert all(short.words + full.words)
    if names.is_personal_short_form(short, full, ENGLISH):
        assert len(short.words) <= len(full.words)
