"""Words whose capital may be the sentence's."""

import pytest

from tests.support.detection import build_citing_pages, build_detector, detect_mentions


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages("They work for [[Beacon Oil|Beacon]], near a beacon and a beacon.")
    pages["Beacon Oil"] = "{{Infobox company}} It is a company. [[Category:Oil companies]]"
    pages["Farm"] = "They fed the hens, and fed the geese."
    pages["Ada May"] = "A person. [[Category:1970 births]] [[Category:Living people]]"
    return build_detector(tmp_path_factory.mktemp("doubtful_words"), pages, partial=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Beacon raised its dividend.", [("Beacon", "Beacon Oil")]),
        ("Beacon fires are lit at night.", []),
        ("The Fed said no.", [("Fed", None)]),
        ("May said no.", [("May", None)]),
        ("A report in May said no.", []),
        ("May ended badly.", []),
        ("Ada May came. May resigned.", [("Ada May", "Ada May"), ("May", "Ada May")]),
    ],
)
def test_context_decides_whether_a_common_word_is_a_name(wiki, text, expected):
    assert [(m.text, e.title) for m, e in detect_mentions(wiki, text)] == expected
