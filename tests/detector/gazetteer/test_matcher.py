import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.detection import detect_own_ids
from wped.detector.gazetteer.loading import ListFile, load_list
from wped.detector.gazetteer.matcher import NameMatcher
from wped.formats.jsonl import encode_line


def find_names(detector, names, text, **options):
    content = b"".join(encode_line({"name": name, "id": "1"}) for name in names)
    compiled = load_list(detector.corpus, [ListFile("own", "", content)], None)
    matches = NameMatcher(compiled, detector.language).find_matches(text, **options)
    return [text[match.start : match.end] for match in matches]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Acme Robotics Ltd", "Acme Robotics"),
        ("Acme Robotics, Inc.", "Acme Robotics Incorporated"),
        ("Acme Robotics", "Acme Robotics Co., Ltd."),
        ("Quelm S.A.", "Quelm"),
        ("Quelm & Co.", "Quelm and Company"),
        ("Nestlé", "Nestle"),
        ("Nestle", "Nestlé"),
        ("Marks & Spencer", "Marks and Spencer"),
        ("Marks and Spencer", "Marks & Spencer"),
        ("AT&T", "AT & T"),
        ("Borg-Warner", "Borg Warner"),
        ("Borg Warner", "BorgWarner"),
        ("Wal-Mart", "Walmart"),
        ("IBM", "I.B.M."),
        ("THE BOEING CO", "Boeing"),
        ("BANK OF QUELM", "Bank of Quelm"),
        ("INTEL CORP", "Intel"),
        (".NET", ".NET"),
    ],
)
def test_variant_matches(detector, name, written):
    assert find_names(detector, [name], f"We saw {written} today") == [written]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Intel", "In Tel Aviv"),
        ("Acme Robotics", "We left Acme. Robotics is hard"),
        ("Acme Robotics", "Acme, Robotics and more"),
        ("General Motors", "General motors are dear"),
        ("AMI", "Ask Ami"),
        ("Quelm", "Quelmish and McQuelm"),
        ("the Alliance", "Alliance"),
    ],
)
def test_similar_text_does_not_match(detector, name, text):
    assert find_names(detector, [name], text) == []


@pytest.mark.parametrize("text", ["Quelm Co-founder Ann Zolt", "a Quelm company"])
def test_word_that_resembles_a_legal_form_is_excluded(detector, text):
    assert find_names(detector, ["Quelm"], text) == ["Quelm"]


def test_ignore_case_matches_lower_case(detector):
    assert find_names(detector, ["Quelm Ltd"], "ask quelm") == []
    assert find_names(detector, ["Quelm Ltd"], "ask quelm", ignore_case=True) == ["quelm"]


def test_names_are_found_across_windows(detector):
    assert find_names(detector, ["Quelm Salt Works"], "Quelm Salt Works " * 3500) == (
        ["Quelm Salt Works"] * 3500
    )


def test_variant_of_two_entities_matches_neither(open_with_list):
    detector = open_with_list("name,id\nQuelm Ltd,uk\nQuelm Inc,us\n")
    assert detect_own_ids(detector, "We saw Quelm.") == []
    assert detect_own_ids(detector, "We saw Quelm Limited sue Quelm Inc. today.") == [
        ("Quelm Limited", "uk"),
        ("Quelm Inc.", "us"),
    ]


def test_blocked_name_overrides_a_variant(open_with_list):
    detector = open_with_list("name,id,blocked\nQuelm Ltd,1,\nQuelm,,yes\n")
    assert detect_own_ids(detector, "We saw Quelm and Quelm Ltd today.") == [("Quelm Ltd", "1")]


WORDS = st.sampled_from(
    ["Ab", "é", "İ", "ß", "&", "and", "Ltd", "S.A.", "The", "-", ".", "羽", "4"]
)
NAMES = st.lists(WORDS, max_size=4).map(lambda words: " ".join(["Qu", *words]))


@given(NAMES)
def test_listed_spelling_matches_itself(detector, name):
    assert find_names(detector, [name], f"İ ß ({name}) x") == [name]
