import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.lang.language import load_language
from wped.text.segmentation import find_paragraphs, find_sentences, get_first_sentence

ENGLISH = load_language("en")
LONG = "The ferry left the harbour at dawn and " * 4 + "came back"


def find_english_sentences(text):
    return find_sentences(text, ENGLISH)


def split_text(split, text):
    return [text[start:end] for start, end in split(text)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text, paragraphs",
    [
        ("One here.\n\nTwo here.\n \n\nThree.", ["One here.", "Two here.", "Three."]),
        ("One here.\nTwo here.", ["One here.", "Two here."]),
        (f"Ferry Late\n{LONG}.\nAll is well.", ["Ferry Late", f"{LONG}.", "All is well."]),
        ("It was\nLee's boat.\nIt sank.\n\nNext.", ["It was\nLee's boat.\nIt sank.", "Next."]),
        ("It sank.\n   Next came\nrain.\n\nEnd.", ["It sank.", "Next came\nrain.", "End."]),
        (" \n", []),
    ],
)
def test_paragraphs_however_lines_end_or_wrap(text, paragraphs, line_end):
    expected = [paragraph.replace("\n", line_end) for paragraph in paragraphs]
    assert split_text(find_paragraphs, text.replace("\n", line_end)) == expected


def test_abbreviations_and_quotes_do_not_end_a_sentence():
    sentences = ['Gen. Lee 😀 said, "We won. It is over."', "He left on Jan. 5.", "Rain fell."]
    assert split_text(find_english_sentences, " ".join(sentences)) == sentences


def test_a_very_long_paragraph_is_split_only_between_sentences():
    sentences = [f"The ferry made crossing number {n} today." for n in range(600)]
    assert split_text(find_english_sentences, " ".join(sentences)) == sentences


@pytest.mark.parametrize("split", [find_paragraphs, find_english_sentences])
@given(st.text('aB .!?"“\r\n\t\u2028é😀', max_size=80) | st.text(max_size=40))
def test_spans_hold_all_of_the_text_but_white_space(split, text):
    found = split_text(split, text)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert all(part and part == part.strip() for part in found)


def test_first_sentence_does_not_end_at_an_initial_or_inside_parentheses():
    first = "Ada F. Quill (fl. 1900. Murvik) was a poet."
    assert get_first_sentence(f"{first} She died.", ENGLISH) == first
