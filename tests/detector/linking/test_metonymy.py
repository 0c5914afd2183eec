"""Metonymy: a town for its team, a founder for a firm."""

import pytest

from tests.support.detection import (
    build_citing_pages,
    build_detector,
    detect_links,
    detect_mentions,
    detect_titles,
)
from wped import TellMeMore
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.linking.linker import Link
from wped.detector.linking.votes import apply_votes
from wped.detector.spotting.spans import MentionSpan

PERSON = "A person. [[Category:1970 births]] [[Category:Living people]]"
TEAM = "{{Infobox football club}} It is a football club."


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages(
        "[[Ember]] and [[Ember City]] lie in [[Tavira]], as do [[Murvik]] and [[Quelm]].",
        "The [[Ember City Herons]], [[Murvik Larks]], [[Quelm Otters]] and [[Quelm Rams]] play.",
        "It is from [[Taviran language|Taviran]], says a [[Tavira|Taviran]] poet.",
        "[[Ada Rook]] and [[Ben Osk]] left [[Velmo Tarn]] for [[Ben Osk & Co.]] long ago.",
        "[[Jürn Vale]] met [[Tso Wenlai]] in the [[Lowmarch]], and in [[The Weald]].",
    )
    for number in range(20):
        pages[f"Word {number}"] = "It is from [[Taviran language|Taviran]], as [[Ada Rook]] says."
        pages[f"Song {number}"] = "It is sung in [[Lowish language|Lowish]]."
    pages["Tour"] = "[[Ada Rook Company]] sent [[The Lowmarch]] to [[Weald]] for [[Fen|Lowish]]."
    pages |= dict.fromkeys(["Ada Rook", "Ben Osk"], PERSON)
    teams = ["Ember City Herons", "Murvik Larks", "Quelm Otters", "Quelm Rams"]
    pages |= dict.fromkeys(teams, TEAM)
    return build_detector(tmp_path_factory.mktemp("stand_ins"), pages, partial=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Murvik Larks won 21-14. Murvik led early.", "Murvik Larks"),
        ("The Murvik Larks won 2–1. Murvik's keeper shone.", "Murvik Larks"),
        ("The Ember City Herons won 21-14. Ember City led early.", "Ember City Herons"),
        ("The Ember City Herons won 21-14. Ember led early.", "Ember"),
        ("The Murvik Larks won 21-14. It rained in Murvik.", "Murvik"),
        ("The Murvik Larks want a ground. Murvik will pay.", "Murvik"),
        ("The Murvik Larks moved in 2019-20, on 2020-01-05. Murvik paid.", "Murvik"),
        ("The Quelm Otters beat the Quelm Rams 21-14. Quelm was quiet.", "Quelm"),
    ],
)
def test_town_is_its_one_team_in_a_report_of_a_game(wiki, text, expected):
    assert detect_titles(wiki, text)[-1] == expected


def test_town_stays_a_place_in_a_dateline_and_for_the_papers_strategies(wiki):
    text = "MURVIK (AP) - The Murvik Larks won 21-14, as Murvik led early."
    assert detect_titles(wiki, text) == ["Murvik", "Murvik Larks", "Murvik Larks"]
    assert detect_titles(wiki, text, strategy="popularity") == ["Murvik", "Murvik Larks", "Murvik"]


@pytest.mark.parametrize(("page", "stays"), [("Murvik Larks", True), ("Ada Rook", False)])
def test_weak_link_to_a_team_survives_a_confident_label_of_place(wiki, page, stays):
    name, entry = (
        wiki.pipeline.lexicon.forms["Murvik"],
        wiki.pipeline.lexicon.forms[page].senses[0].entry,
    )
    span = MentionSpan(0, 6, name, ner_types=("Place",), sources=("ner",), is_ner_confident=True)
    [link] = apply_votes(wiki.pipeline.lexicon, [Link(MentionCluster(name, (span,)), entry, 0.5)])
    assert (link.entry_id == entry) is stays


def test_town_given_as_a_span_follows_a_team_that_was_not(wiki):
    text = "Murvik led early, and the Murvik Larks won 21-14."
    assert detect_links(wiki, text, spans=[{"start": 0, "end": 6}]) == [("Murvik", "Murvik Larks")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Police closed a Taviran bank.", "Tavira"),
        ("They met the Taviran  government.", "Tavira"),
        ("The letter is in Taviran.", "Taviran language"),
        ("They know a few Taviran words.", "Taviran language"),
        ("She speaks Taviran nowadays.", "Taviran language"),
        ("In time Taviran replaced it.", "Taviran language"),
        ("They opened a Lowish theatre.", "Lowish language"),
    ],
)
def test_languages_name_before_a_noun_is_the_nation(wiki, text, expected):
    assert detect_titles(wiki, text) == [expected]


def test_language_and_its_speakers_are_not_actors(wiki):
    text = "The letter is in Taviran. It angered two Tavirans and Ada Rook."
    report = TellMeMore(wiki).tell([text]).reports[0]
    assert [name.text for name in report.paragraphs[0].names] == ["Ada Rook"]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Ada Rook Co", "Ada Rook Company"),
        ("Ada Rook Holdings Ltd", None),
        ("Ada Rook Ltd", None),
        ("Ben Osk and Co Inc", "Ben Osk & Co."),
        ("Velmo, Tarn and Co", "Velmo Tarn"),
        ("Quarnby Corp International Pty Ltd", None),
    ],
)
def test_company_is_whole_and_is_not_its_founder(wiki, name, title):
    [(mention, entity)] = detect_mentions(wiki, f"They wrote to {name} twice.")
    assert (mention.text, entity.title, entity.types[0]) == (name, title, "Organization")


def test_name_before_a_comma_stays_out_of_a_company_that_the_corpus_does_not_know(wiki):
    found = detect_mentions(wiki, "They wrote to Murvik, Tarn and Co said.")
    assert [mention.text for mention, _ in found] == ["Murvik", "Tarn and Co"]


def test_plural_title_is_left_out_only_before_a_name(wiki):
    found = detect_mentions(
        wiki, "They met Senators Ada Rook and Ben Osk, and Governors Ivo Tal spoke."
    )
    assert [mention.text for mention, _ in found] == ["Ada Rook", "Ben Osk", "Ivo Tal"]
    assert [m.text for m, _ in detect_mentions(wiki, "They beat the Senators today.")] == [
        "Senators"
    ]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("the Lowmarch", "Lowmarch"),
        ("the Weald", "The Weald"),
        ("Tso Wen Lai", "Tso Wenlai"),
        ("Harbour Minister Juern Vale's", "Jürn Vale"),
    ],
)
def test_given_span_may_hold_more_than_the_name(wiki, words, expected):
    assert detect_titles(wiki, words, spans=[{"start": 0, "end": len(words)}]) == [expected]
