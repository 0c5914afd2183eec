"""Mentions that are one entity though they differ, and namesakes that are two."""

import pytest

import wped
from tests.support.detection import (
    build_citing_pages,
    build_detector,
    detect_links,
    detect_mentions,
)

PERSON = "A person. [[Category:1970 births]] [[Category:Living people]]"
REGION = "It is a province. [[Category:Provinces of Tavira]]"
COMPANY = "{{Infobox company}} It is a company. [[Category:Companies of Tavira]]"


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages(
        "They met [[Ivo Quelm|President Quelm]], [[Ivo Quelm]], [[Ada Quelm]] and [[Ivo Marsk]].",
        "They met [[Zhu Wenlo]], [[Orvan Telsky]] and [[Bo Marsk]] in [[Tavira]].",
        "They saw [[Upper Fenn]], [[Lower Fenn]], [[Tavira Fenn]] and [[Oster-Lind]].",
        "It is [[Anchor (company)|Anchor]] that sold an anchor, an anchor and one more anchor.",
        "The staff, all staff and new staff of the [[Tavira Council]] met the upper house.",
        "They left [[Orsk]] for [[Pell]], [[Velia]] and [[Lower Fenn]] with the [[Velia Guard]].",
    )
    pages |= {f"Trip {number}": "They left [[Velia]]." for number in range(45)}
    pages["Film"] = "They saw [[Upper and Lower]] at the [[Tavira Council|TC]] in [[Orsk, Velia]]."
    pages["Parade"] = "They saw the [[Velia|Velia Guard]]."
    pages |= dict.fromkeys(["Orsk", "Orsk, Tavira"], "It is a city. [[Category:Cities in Velia]]")
    pages["Velia"] = "{{Infobox country}} It is a country. [[Category:Countries in Europe]]"
    pages |= dict.fromkeys(["Pell", "Pell, Tavira"], REGION)
    pages |= dict.fromkeys(["Ivo Quelm", "Ada Quelm", "Ivo Marsk", "Bo Marsk"], PERSON)
    pages |= dict.fromkeys(["Upper Fenn", "Lower Fenn", "Tavira Fenn", "Tavira"], REGION)
    pages["Ivo May"] = PERSON
    pages["Anchor (company)"] = COMPANY
    return build_detector(tmp_path_factory.mktemp("one_entity"), pages, partial=True)


def group_mentions(wiki, text, **options):
    detect_mentions(wiki, text, **options)
    entities = wiki.detect(text, **options).entities
    return [[mention.text for mention in entity.mentions] for entity in entities]


@pytest.mark.parametrize(
    ("full", "later"),
    [
        ("Ivo Núñez", "Nunez"),
        ("Ivo Wałek", "Walek"),
        ("Ivo Núñez", "Ivo Nunez"),
        ("Ivo de Lanno", "De Lanno"),
        ("Ada Lanno-Kerr", "Lanno Kerr"),
        ("Ivo Lanno Jr.", "Ivo Lanno Jr"),
        ("Oster-Lind", "Oster Lind"),
        ("PellTrust", "Pell Trust"),
    ],
)
def test_another_spelling_is_the_same_entity(wiki, full, later):
    assert group_mentions(wiki, f"They asked {full} about it, but {later} was silent.") == [
        [full, later]
    ]


def test_unknown_spelling_takes_the_page_of_the_known_one(wiki):
    assert detect_links(wiki, "They saw Oster Lind, or Oster-Lind.") == [
        ("Oster Lind", "Oster-Lind"),
        ("Oster-Lind", "Oster-Lind"),
    ]


def test_acronym_is_not_the_word_with_its_letters(wiki):
    assert group_mentions(wiki, "They asked PE-LU and then Pelu.") == [["PE-LU"], ["Pelu"]]


def test_accents_tell_names_apart_in_a_language_that_keeps_them(tmp_path):
    wiki = build_detector(
        tmp_path, build_citing_pages("Họ gặp [[Tavira]]."), language="vi", partial=True
    )
    assert group_mentions(wiki, "Họ gặp Lê Thành và gặp Lê Thanh.") == [["Lê Thành"], ["Lê Thanh"]]


def test_respelled_name_keeps_its_mentions_across_a_long_text(wiki):
    filler = "Nothing happened for a while. " * 1000
    text = f"They saw Pellam Brands Inc. and Pellam Brands Inc too. {filler}They left Pellam."
    assert sum(map(len, group_mentions(wiki, text))) == 3


@pytest.mark.parametrize(("full", "surname"), [("Zhu Wenlo", "Zhu"), ("Orvan Telsky", "Telsky")])
def test_titled_surname_follows_a_page_with_no_type(wiki, full, surname):
    assert group_mentions(wiki, f"They met {full}. Then President {surname} left.") == [
        [full, surname]
    ]


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
def test_title_tells_a_leader_from_a_relative(wiki, strategy):
    text = "They met President Quelm and Ada Quelm. Then Mrs. Quelm left, and Quelm followed."
    assert [title for _, title in detect_links(wiki, text, strategy=strategy)] == [
        "Ivo Quelm",
        "Ada Quelm",
        "Ada Quelm",
        "Ivo Quelm",
    ]


def test_title_picks_among_full_names(wiki):
    text = "They met Ada Quelm and Ivo Quelm. Then President Quelm left."
    assert detect_links(wiki, text)[-1] == ("Quelm", "Ivo Quelm")


def test_bare_surname_stays_with_the_relative_whom_the_text_is_about(wiki):
    filler = "Nothing happened for a while. " * 10
    text = f"They met Ada Quelm and President Quelm. {filler}Then Quelm left."
    assert detect_links(wiki, text)[-1] == ("Quelm", "Ada Quelm")


@pytest.mark.parametrize("full", ["President Ada Quelm", "Bo Quelm"])
def test_title_follows_a_namesake_who_has_it_too_or_is_unknown(wiki, full):
    assert len(group_mentions(wiki, f"They met {full}. Then President Quelm left.")) == 1


@pytest.mark.parametrize("name", ['Ivo "Bo" Quelm', "Ivo “Old Bo” Quelm", "Ivo (Bo) Quelm"])
def test_nickname_is_part_of_a_name(wiki, name):
    assert detect_links(wiki, f"They met {name} and Tavira. Then Quelm left.") == [
        (name, "Ivo Quelm"),
        ("Tavira", "Tavira"),
        ("Quelm", "Ivo Quelm"),
    ]


def test_person_known_by_a_nickname_gets_that_page(wiki):
    assert detect_links(wiki, "They met Boris 'Bo' Marsk.") == [("Boris 'Bo' Marsk", "Bo Marsk")]


def test_region_in_brackets_is_not_a_nickname(wiki):
    assert ("Tavira", "Tavira") in detect_links(wiki, "They sold Pellam (Tavira) Lanno.")


def test_post_nominal_is_not_part_of_a_name(wiki):
    assert detect_links(wiki, "They met Ivo Quelm QC.") == [("Ivo Quelm", "Ivo Quelm")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They saw Upper and Lower Fenn.", [("Upper", "Upper Fenn"), ("Lower Fenn", "Lower Fenn")]),
        ("They met Ivo and Ada Quelm.", [("Ivo", "Ivo Quelm"), ("Ada Quelm", "Ada Quelm")]),
        ("They saw Tavira and Lower Fenn.", [("Tavira", "Tavira"), ("Lower Fenn", "Lower Fenn")]),
    ],
)
def test_two_names_may_share_their_last_word(wiki, text, expected):
    assert detect_links(wiki, text) == expected


def test_acronym_is_not_taken_by_a_name_that_begins_with_it(wiki):
    text = "They met the TC Harbour Committee and the Tavira Council. Then the TC left."
    assert detect_links(wiki, text)[-1] == ("TC", "Tavira Council")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anchor said sales fell.", [["Anchor"]]),
        ("Pellowe said sales fell.", [["Pellowe"]]),
        ("Anchor chains broke.", []),
        ("Anchor said to be lost", []),
        ("Staff said sales fell.", []),
        ("Arbitragers said sales fell.", []),
    ],
)
def test_opening_word_that_speaks_is_a_name(wiki, text, expected):
    assert group_mentions(wiki, text) == expected


def test_common_word_that_speaks_is_the_company(wiki):
    assert detect_links(wiki, "Anchor said sales fell.") == [("Anchor", "Anchor (company)")]


def test_one_mistyped_page_makes_no_surname_of_a_word_for_organizations(tmp_path):
    pages = {f"Pellam{letter} Group": COMPANY for letter in "abcdefghijklmnopqrstuvwxyz"}
    pages |= {"Ivo Group": PERSON, "Ivo Quelm": PERSON, "Ada Quelm": PERSON}
    lexicon = build_detector(tmp_path, pages).pipeline.lexicon
    assert lexicon.forms["Ada Group"].root_type == "Organization"


@pytest.mark.parametrize(
    ("first", "later", "is_new"),
    [
        ("Ada Quelm", "President Quelm", True),
        ("Ivo Quelm", "President Quelm", False),
        ("Ada Quelm", "Dr. Quelm", False),
        ("Ada Lanno-Kerr", "Ada Lanno Kerr", False),
        ("Ivo Wałek", "Ivo Walek", False),
    ],
)
def test_later_document_is_read_in_the_same_way(wiki, first, later, is_new):
    stream = wped.Consolidator(wiki)
    stream.add(f"They met {first}.")
    assert [entity.new for entity in stream.add(f"They met {later}.")] == [is_new]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They live in Orsk, Tavira, with a cat.", ["Orsk, Tavira", "Tavira"]),
        ("They live in Pell, Tavira.", ["Pell, Tavira", "Tavira"]),
        ("They live in Orsk, Velia.", ["Orsk", "Velia"]),
    ],
)
def test_region_tells_a_town_from_its_famous_namesake(wiki, text, expected):
    assert [title for _, title in detect_links(wiki, text, strategy="popularity")] == expected


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("They sell in Orsk, Tavira and Velia.", "Orsk"),
        ("They sell in Velia, Orsk, Tavira.", "Orsk"),
        ("Today Pell, Tavira sue the firm.", "Pell"),
    ],
)
def test_places_in_a_list_are_not_town_and_region(wiki, text, place):
    assert (place, place) in detect_links(wiki, text, strategy="popularity")


@pytest.mark.parametrize("body", ["Pellam Works Velia", "Anchor Velia", "the Velia Guard"])
def test_country_is_not_short_for_a_organization_named_after_it(wiki, body):
    assert detect_links(wiki, f"They left {body}. Then Velia agreed.")[-1] == ("Velia", "Velia")


@pytest.mark.parametrize(("label", "count"), [("ORG", 2), ("PER", 1)])
def test_recogniser_tells_a_subsidiary_from_a_person(wiki, label, count):
    found = [{"start": 10, "end": 24, "type": label, "score": 0.99}]
    text = "They left Pellamco Velia. Then Velia agreed."
    assert len(group_mentions(wiki, text, ner_entities=found)) == count


@pytest.mark.parametrize(
    ("full", "later", "words"),
    [
        ("Ivo Velia", "Velia", "Velia"),
        ("Yrsolde Velia", "Velia", "Velia"),
        ("Ivo Lanno Jr.", "Lanno Jr.", "Lanno Jr."),
        ("Ada May", "Mrs May", "May"),
    ],
)
def test_unusual_surname_follows_its_full_name(wiki, full, later, words):
    assert group_mentions(wiki, f"They met {full} in May, but {later} left.") == [[full, words]]


@pytest.mark.parametrize("mark", ["_", "__", "*", "**"])
def test_emphasis_marks_hide_no_name(wiki, mark):
    text = f"They met {mark}Ivo Quelm{mark} in {mark}Tavira{mark}, not in OLD_Velia."
    assert detect_links(wiki, text) == [("Ivo Quelm", "Ivo Quelm"), ("Tavira", "Tavira")]


def test_short_form_joins_a_full_name_in_a_later_section(detector):
    text = "They asked Vantongeren. " + "It rained all day. " * 1500 + "Then Orla Vantongeren left."
    [entity] = detector.detect(text).entities
    assert entity.instances == {"Vantongeren": 1, "Orla Vantongeren": 1}
