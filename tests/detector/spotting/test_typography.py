"""Names as PDFs, forms, indexes and posts write them."""

import pytest

from tests.support.detection import build_citing_pages, build_detector, detect_mentions

PEOPLE = "Ada Rook", "Ada Stafford", "Ben Quelm", "Ben Rook, Jr.", "Ivo Tarn Sr.", "Una van Tal"


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages(
        "They met " + " and ".join(f"[[{name}]]" for name in PEOPLE) + " in [[Quelm]].",
        "They left [[Tavira]] and [[North Fenland]] for [[Marlow]] and [[Marlow, Tavira]].",
        "They use [[Q++]], [[.QNET]], [[V*I*P]] and [[Zeta-Zola]] with the [[TSO]].",
        "They told the [[Bank of Quelm]] of many sales on a quiet day, and of a quiet walk.",
    )
    for person in PEOPLE:
        pages[person] = "A person. [[Category:1970 births]] [[Category:Living people]]"
    for town in "Quelm", "Marlow", "Marlow, Tavira":
        pages[town] = "{{Infobox settlement}} It is a city. [[Category:Cities in Tavira]]"
    for country in "Tavira", "North Fenland":
        pages[country] = "{{Infobox country}} It is a country. [[Category:Countries in Asia]]"
    return build_detector(tmp_path_factory.mktemp("typography"), pages, partial=True)


CASES = {
    "line-end hyphen": [
        ("They left Tav-\nira early.", {"Tav-\nira": "Tavira"}),
        ("They left Tav- \r\n  ira early.", {"Tav- \r\n  ira": "Tavira"}),
        ("They left Tav\xad\nira early.", {"Tav\xad\nira": "Tavira"}),
        ("They left Tav- ira early.", {"Tav- ira": "Tavira"}),
        ("They left TAV-\nIRA early.", {"TAV-\nIRA": "Tavira"}),
        ("They drink Zeta-\nZola daily.", {"Zeta-\nZola": "Zeta-Zola"}),
        ("It is a Tavira-\nbased firm.", {"Tavira": "Tavira"}),
        ("They met Ilse Vant-\nongeren there.", {"Ilse Vant-\nongeren": None}),
    ],
    "ligature": [
        ("They met Ada Staﬀord in Quelm.", {"Ada Staﬀord": "Ada Stafford", "Quelm": "Quelm"})
    ],
    "footnote mark": [
        ("They left Tavira²,³ for Quelm¹.", {"Tavira": "Tavira", "Quelm": "Quelm"}),
        ("They left Tavira12 early.", {"Tavira": "Tavira"}),
    ],
    "all-caps surname": [
        ("They met Ada ROOK.", {"Ada ROOK": "Ada Rook"}),
        ("They met ROOK Ada.", {"ROOK Ada": "Ada Rook"}),
        ("Walk Ilse VANTONGEREN home.", {"Ilse VANTONGEREN": None}),
        ("They met Una VAN TAL.", {"Una VAN TAL": "Una van Tal"}),
        ("They met Dr Ilse VANTONGEREN.", {"Ilse VANTONGEREN": None}),
        ("Photo by Ilse Vanto TAVIRA - It rained.", {"Ilse Vanto": None, "TAVIRA": "Tavira"}),
    ],
    "calendar word": [
        ("They met Ilse June twice.", {"Ilse June": None}),
        ("They met A. J. March twice.", {"A. J. March": None}),
        ("They met June Vantongeren twice.", {"June Vantongeren": None}),
        ("They told Velmora June 3.", {"Velmora": None}),
        ("In June Velmora closed.", {"Velmora": None}),
    ],
    "symbols": [
        ("They use Q++, .QNET and V*I*P.", {"Q++": "Q++", ".QNET": ".QNET", "V*I*P": "V*I*P"}),
        ("They got a Q+ grade.", {}),
    ],
    "surname first": [
        ("They cite Rook, Ada for more.", {"Rook, Ada": "Ada Rook"}),
        ("It is filed as Quelm, Ben.", {"Quelm, Ben": "Ben Quelm"}),
        ("Applicant: Vantongeren, Ilse", {"Vantongeren, Ilse": None}),
        ("They met Velmora, Quarnby and others.", {"Velmora": None, "Quarnby": None}),
    ],
    "town and region": [
        ("They live in Marlow Tavira.", {"Marlow": "Marlow, Tavira", "Tavira": "Tavira"})
    ],
    "rank": [
        ("They met Det Ch Supt Ilse Vantongeren.", {"Ilse Vantongeren": None}),
        ("They met DS Ilse Vantongeren.", {"Ilse Vantongeren": None}),
        ("They met the Rt. Hon. Ada Rook.", {"Ada Rook": "Ada Rook"}),
        ("They met PC Sales twice.", {"PC Sales": None}),
    ],
    "hashtag": [
        ("off to #NorthFenland", {"NorthFenland": "North Fenland"}),
        ("ask the #BankOfQuelm", {"BankOfQuelm": "Bank of Quelm"}),
        ("vote #AdaRook2030", {"AdaRook": "Ada Rook"}),
        ("such a #QuietDay", {}),
    ],
    "URL": [("See example.org/Tavira or example.museum/Quelm or example.org?q=Marlow today.", {})],
    "generation": [
        ("They met Ben Rook Jr. twice.", {"Ben Rook Jr.": "Ben Rook, Jr."}),
        ("They met Ben Rook Jr twice.", {"Ben Rook Jr": "Ben Rook, Jr."}),
        ("They met Ivo Tarn, Sr., twice.", {"Ivo Tarn, Sr.": "Ivo Tarn Sr."}),
        ("They met Ada Rook Jr. twice.", {"Ada Rook Jr.": None}),
    ],
}


@pytest.mark.parametrize(
    ("text", "expected"),
    [pytest.param(*case, id=kind) for kind, cases in CASES.items() for case in cases],
)
def test_mentions_and_titles(wiki, text, expected):
    assert {m.text: e.title for m, e in detect_mentions(wiki, text)} == expected


def test_address_field_does_not_invert_a_name(wiki):
    assert detect_mentions(wiki, "Address: Velmora, Quarnby")[-1][0].text == "Quarnby"


def test_comma_after_a_locative_does_not_invert_a_name(wiki):
    first, _ = detect_mentions(wiki, "In Quelm, Ben was at home.")[0]
    assert first.text == "Quelm"
