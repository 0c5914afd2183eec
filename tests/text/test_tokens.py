"""Words, phrases and page titles."""

import pytest

from wped.lang.language import load_language
from wped.text.demonyms import is_demonym
from wped.text.qualifiers import split_qualifier, strip_qualifiers
from wped.text.tokens import get_phrase_regex
from wped.text.unicode import strip_accents

ENGLISH = load_language("en")


def test_phrases_include_connectors_but_not_possessives():
    phrases = get_phrase_regex(ENGLISH).findall("Dr. O’Quelm of QT&V met Tarn’s eMart staff.")
    assert phrases == ["Dr. O’Quelm of QT&V", "Tarn"]


@pytest.mark.parametrize(
    ("text", "page_name", "expected"),
    [("Taviran", "Tavira", True), ("Velk", "Velk language", True), ("Murvan", "Murvan", False)],
)
def test_demonym_is_another_name_for_its_page(text, page_name, expected):
    assert is_demonym(text, page_name, ENGLISH) is expected


def test_qualifiers_are_removed_but_generations_are_not():
    assert split_qualifier("Quelm (band)") == ("Quelm", "band")
    assert strip_qualifiers("Murvik, Tavira (town)", ENGLISH) == "Murvik"
    assert strip_qualifiers("Ben Tarn, Jr.", ENGLISH) == "Ben Tarn, Jr."


def test_accents_are_stripped_from_latin_letters_only():
    assert strip_accents("Wałęsa Großmann e\u0301 Йорк 東京") == "Walesa Grossmann e Йорк 東京"
