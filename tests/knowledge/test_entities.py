import shutil
from pathlib import Path

import pytest

import wped
from tests.support.corpora import build
from wped.errors import InputError, NotFoundError

WIKI = "https://en.wikipedia.org/wiki/"


def suggest_titles(detector, prefix, limit=10):
    return [each.title for each in detector.suggest(prefix, limit).candidates]


def test_an_entity_has_its_summary_aliases_and_related_entities(detector):
    (candidate,) = detector.lookup("Freddie Mercury").candidates
    entity = detector.get_entity(candidate.id)
    assert (entity.title, entity.types) == ("Freddie Mercury", candidate.types)
    assert (entity.aliases, entity.categories) == (candidate.aliases, candidate.categories)
    assert entity.summary.startswith("Freddie Mercury")
    assert "Queen (band)" in [each.title for each in entity.related[:3]]
    scores = [each.score for each in entity.related]
    assert scores == sorted(scores, reverse=True)
    assert 0 < scores[-1] <= scores[0] <= 1
    assert entity.id not in [each.id for each in entity.related]


@pytest.mark.parametrize(
    ("url", "title"),
    [
        (f"{WIKI}S%C3%A3o_Paulo", "São Paulo"),
        (f" {WIKI}São Paulo#History\n", "São Paulo"),
        (f"{WIKI}Standard_%26_Poor%27s?useskin=vector", "Standard & Poor's"),
        (f"{WIKI}GOP", "Republican Party (United States)"),
        ("en.m.wikipedia.org/wiki/london", "London"),
        ("http://en.wikipedia.org/w/index.php?title=Mercury_(planet)&oldid=1", "Mercury (planet)"),
    ],
)
def test_urls_resolve(detector, url, title):
    assert detector.get_entity(url).title == title


def test_a_page_id_url_resolves_and_an_unlinked_page_has_no_related(tmp_path):
    detector = wped.Detector(build(tmp_path / "corpus", {"AC/DC": "A band."}))
    entity = detector.get_entity("https://en.wikipedia.org/?curid=1")
    assert (entity.id, entity.related) == ("enwiki:1", [])
    assert detector.get_entity(f"{WIKI}AC/DC") == entity


@pytest.mark.parametrize(
    ("identifier", "error", "message"),
    [
        ("Q999999999", NotFoundError, "Q999999999"),
        ("", NotFoundError, "lookup"),
        (f"{WIKI}No_such_page", NotFoundError, "No_such_page"),
        ("https://de.wikipedia.org/wiki/London", InputError, "de.wikipedia.org"),
        ("https://[", InputError, "valid URL"),
        ("\ud800", InputError, "surrogate"),
    ],
)
def test_a_bad_id_names_its_cause(detector, identifier, error, message):
    with pytest.raises(error, match=message):
        detector.get_entity(identifier)


@pytest.mark.parametrize(
    ("prefix", "title"),
    [
        ("angela m", "Angela Merkel"),
        ("MERK", "Angela Merkel"),
        ("sao p", "São Paulo"),
        ("EBA", "EBay"),
        ("gop", "Republican Party (United States)"),
        ("London ", "London"),
    ],
)
def test_a_prefix_matches_in_any_case(detector, prefix, title):
    assert title in suggest_titles(detector, prefix)


def test_suggestions_are_distinct_and_the_most_linked_first(detector):
    candidates = detector.suggest("u", 7).candidates
    inlinks = [detector.get_entity(each.id).inlinks for each in candidates]
    assert candidates[0].title == "United States"
    assert len({each.id for each in candidates}) == 7
    assert inlinks == sorted(inlinks, reverse=True)


def test_a_final_space_ends_the_word(detector):
    assert "Georgia (country)" in suggest_titles(detector, "georg", 30)
    assert "Georgia (country)" not in suggest_titles(detector, "george ", 30)
    assert suggest_titles(detector, "zzz") == []


@pytest.mark.parametrize(("prefix", "limit"), [(" ", 1), ("a", 0), ("a", 101), ("a" * 5000, 1)])
def test_bad_suggest_arguments_are_refused(detector, prefix, limit):
    with pytest.raises(InputError):
        detector.suggest(prefix, limit)


def test_format_1_answers_every_query(tmp_path):
    stored = Path(__file__).parents[1] / "corpus" / "stored"
    shutil.unpack_archive(stored / "format-1-sample.tar.xz", tmp_path)
    detector = wped.Detector(tmp_path / "corpus")
    (best,) = detector.suggest("ANGELA M").candidates
    assert detector.get_entity(best.id).summary.startswith("Angela")
    results = detector.reconcile(["MERKEL, ANGELA", "PAYPAL INC"])
    assert [candidates[0].name for candidates in results] == ["Angela Merkel", "PayPal"]
