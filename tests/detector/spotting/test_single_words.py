"""Single words: fragments of longer names, and names that only their context resolves."""

import pytest

from tests.support.detection import (
    build_citing_pages,
    build_detector,
    detect_links,
    detect_mentions,
    detect_titles,
)
from wped.detector.thresholds import LINKING


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages(
        "They hold [[Quelm (region)|Quelm]], [[Quelm, Tavira|Quelm]] and [[Ada Quelm|Quelm]].",
        "They read the [[Third Charter|3rd Charter]], the [[Equal Charter]] and [[90 Seconds]].",
        "The [[Tavira Survey Office|TSO]] and the [[Moot]] sit at [[Grand Ember]], in Grand Fen.",
        "It took seconds to see a grand street, one charter and the [[Grand Trade Forum]].",
        "Such trade needs a grand forum, says [[Ada Quelm]].",
        "A reed grew near Reed and by Reed, said [[Park Ha-eun]] ([[R-QX]]) in the park.",
    )
    pages["Gig"] = "The [[T.S.O. (band)|T.S.O.]] sang [[In the Moot]]."
    pages["Quelm, Tavira"] = "{{Infobox settlement}} It is a city. [[Category:Cities in Tavira]]"
    pages["Quelm (region)"] = "It is a province. [[Category:Provinces of Tavira]]"
    for person in "Ada Quelm", "Ivo Reed", "Una Reed", "Ivo Park":
        pages[person] = "A person. [[Category:1970 births]] [[Category:Living people]]"
    return build_detector(tmp_path_factory.mktemp("lone_words"), pages, partial=True)


def detect_names(wiki, text):
    return [(mention.text, entity.title) for mention, entity in detect_mentions(wiki, text)]


@pytest.mark.parametrize("opening", ["QUELM - ", "QUELM—", "QUELM, May 3 (TSO) -- ", "QUELM – "])
def test_dateline_is_a_city(wiki, opening):
    assert detect_titles(wiki, f"{opening}Talks ended.")[0] == "Quelm, Tavira"


@pytest.mark.parametrize("text", ["Talks ended in Quelm - at last.", "They wrote QUELM - twice."])
def test_ambiguous_word_outside_a_dateline_stays_unlinked(wiki, text):
    assert [title for _, title in detect_names(wiki, text)] == [None]


@pytest.mark.parametrize(("label", "expected"), [("PER", ["Ada Quelm"]), ("ORG", []), ("MISC", [])])
def test_label_resolves_what_the_context_leaves_open(wiki, label, expected):
    text, names = "Talks ended in Quelm - at last.", [{"start": 15, "end": 20, "type": label}]
    assert detect_titles(wiki, text) == []
    assert detect_titles(wiki, text, ner_entities=names) == expected


@pytest.mark.parametrize(
    ("label", "expected"),
    [("PER", "Ada Quelm"), ("ORG", "Quelm (region)"), ("MISC", "Quelm (region)")],
)
def test_label_overrides_an_uncertain_link_only_if_a_candidate_has_its_type(wiki, label, expected):
    text, names = "They asked Quelm.", [{"start": 11, "end": 16, "type": label}]
    ((mention, entity),) = detect_mentions(wiki, text)
    assert entity.title == "Quelm (region)"
    assert mention.score < LINKING.uncertain_link_score
    assert detect_titles(wiki, text, ner_entities=names) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They read the 3rd Charter.", [("3rd Charter", "Third Charter")]),
        ("They live on 117th Street.", [("117th Street", None)]),
        ("They watch 90 Seconds.", [("90 Seconds", "90 Seconds")]),
        ("It is the 2nd Moot vote.", [("Moot", "Moot")]),
        ("They held the 5th Grand Trade Forum.", [("Grand Trade Forum", "Grand Trade Forum")]),
        ("They saw 12 Moot clerks.", [("Moot", "Moot")]),
    ],
)
def test_number_belongs_to_a_name_that_is_nothing_without_it(wiki, text, expected):
    assert detect_names(wiki, text) == expected


def test_numbered_charter_is_not_short_for_another(wiki):
    text = "They read the Equal Charter, and then the 9th Charter."
    assert detect_links(wiki, text) == [("Equal Charter", "Equal Charter")]


def test_word_of_longer_names_is_not_a_name_for_opening_a_sentence(wiki):
    assert not wiki.pipeline.lexicon.words["Grand"].is_common
    assert detect_names(wiki, "Grand plans failed. “Grand words,” she said.") == []
    assert detect_names(wiki, "They asked Grand.") == [("Grand", None)]


def test_surname_that_is_also_a_word_is_a_name_before_a_verb(wiki):
    assert detect_names(wiki, "Reed beds failed.") == []
    assert [name for name, _ in detect_names(wiki, "Reed said so.")] == ["Reed"]


def test_title_is_not_part_of_a_name_that_opens_with_a_place_word(wiki):
    assert detect_names(wiki, "They met President Park Ha-eun.") == [("Park Ha-eun", "Park Ha-eun")]


def test_party_tag_is_not_a_name_though_a_link_leads_to_it(wiki):
    assert detect_names(wiki, "They asked Ada Quelm (R-QX).") == [("Ada Quelm", "Ada Quelm")]


def test_acronym_with_full_stops_is_the_frequent_one(wiki):
    assert detect_titles(wiki, "They asked the T.S.O. about it.") == ["Tavira Survey Office"]


def test_rare_title_does_not_include_the_opening_of_a_sentence(wiki):
    assert detect_links(wiki, "In the Moot, all was quiet.") == [("Moot", "Moot")]


def test_acronym_is_not_a_surname_of_an_unknown_pair(wiki):
    text = "They wrote to the Velmora TSO, and later the TSO replied."
    assert detect_names(wiki, text) == [("Velmora TSO", None), ("TSO", "Tavira Survey Office")]


def test_rare_word_is_not_a_first_name_of_a_frequent_person(wiki):
    assert detect_links(wiki, "They asked Velmoran Ada Quelm.") == [("Ada Quelm", "Ada Quelm")]


def test_generation_after_a_comma_is_not_a_name(wiki):
    assert detect_names(wiki, "They asked Orla Tarn, Jr., twice.") == [("Orla Tarn", None)]
