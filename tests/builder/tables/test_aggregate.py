"""What a corpus knows about the pages of its dump."""

import pytest

import wped
from tests.support.commands import run_wped
from tests.support.corpora import build, titles
from tests.support.dumps import write_dump

PAGES = {
    "Ember Alliance": "{{Short description|Trade bloc}} {{Infobox organization|a=b}}"
    "'''Ember Alliance''' is in [[Port Ember]], near [[Port Ember|the port]] and [[Far Isle]]."
    " [[Category:Trade blocs]]",
    "EA": "#REDIRECT [[E.A.]]",
    "E.A.": "#REDIRECT [[Ember Alliance]]",
    "Loop One": "#REDIRECT [[Loop Two]]",
    "Loop Two": "#REDIRECT [[Loop One]]",
    "Into Loop": "#REDIRECT [[Loop One]]",
    "Itself": "#REDIRECT [[Itself]]",
    "Lost Way": "#REDIRECT [[No Such Page]]",
    "Port Ember": "'''Port Ember''' hosts the [[EA|Amber League]]. Some say that the Amber League"
    " is rich. It has [[police]]. See [[List of piers]], [[List of docks]] and [[Tarn]].",
    "Police": "The '''police''' keep order. Most police wear hats, and the police are paid.",
    "Tarn": "'''Tarn''' may be:\n* [[Bo Tarn]], of [[Port Ember]]\n* [[Lake Ember]]\n{{disambig}}",
    "Tarns": "#REDIRECT [[Tarn]]",
    "Bo Tarn": "{{dablink|For the lake, see [[Lake Ember]].}} He left the Amber League.",
    "Lake Ember": "A lake of the [[Ember Alliance]].",
    "Vane (disambiguation)": "* [[Vane (ship)]]",
    "Vane (ship)": "A ship.",
    "List of piers": "* [[Port Ember]]",
    "Talk:Port Ember": "Is [[Lake Ember]] near?",
}
ARTICLES = {"Ember Alliance", "Port Ember", "Police", "Bo Tarn", "Lake Ember", "Vane (ship)"}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return wped.Detector(build(tmp_path_factory.mktemp("contents") / "corpus", PAGES))


def read_rows(detector, query):
    return set(map(tuple, detector.corpus.database.run_query(query)))


def test_only_articles_are_entities(wiki):
    assert read_rows(wiki, "SELECT title FROM entries") == {(title,) for title in ARTICLES}
    for strategy in "popularity", "proximity", "context":
        found = wiki.detect("See Tarn, Vane, Port Ember and the List of piers.", strategy=strategy)
        linked = {entity.title for entity in found.entities} - {None}
        assert {"Port Ember"} <= linked <= ARTICLES


def test_entry_keeps_its_facts_and_links(wiki):
    (entry,) = wiki.lookup("Ember Alliance").candidates
    assert (entry.description, entry.categories) == ("Trade bloc", ["Trade blocs"])
    assert (entry.types[0], entry.inlinks) == ("Organization", 2)
    assert read_rows(wiki, "SELECT lower(name) FROM infoboxes") == {("infobox organization",)}
    assert read_rows(
        wiki,
        "SELECT t.title, l.count, s.outlinks FROM links l JOIN entries s ON s.id = source_id "
        "JOIN entries t ON t.id = target_id WHERE s.title = 'Ember Alliance'",
    ) == {("Port Ember", 2, 3)}


def test_aliases_come_from_titles_redirect_chains_and_anchors(wiki):
    (entry,) = wiki.lookup("EA").candidates
    assert set(entry.aliases) == {"Ember Alliance", "EA", "E.A.", "Amber League"}
    assert wiki.lookup("Amber League").link_probability == 0.5


@pytest.mark.parametrize("name", ["Tarn", "Tarns"])
def test_disambiguation_page_gives_its_name_to_its_meanings(wiki, name):
    assert sorted(titles(wiki, name)) == ["Bo Tarn", "Lake Ember"]


def test_redirects_that_lead_nowhere_are_counted_and_name_nothing(wiki):
    for name in "Loop One", "Loop Two", "Into Loop", "Itself", "Lost Way":
        assert titles(wiki, name) == []
    assert wiki.corpus.manifest.counts.broken_redirects >= 4


def test_common_noun_is_stored_in_lower_case_and_not_detected(wiki):
    assert wiki.lookup("police").candidates[0].aliases == ["police"]
    assert read_rows(wiki, "SELECT capitalised FROM entries WHERE title = 'Police'") == {(0.0,)}
    assert not wiki.detect("Police said that the police had left.").entities


def test_partial_keeps_missing_pages_but_not_missing_lists(wiki, tmp_path):
    assert titles(wiki, "Far Isle") == []
    partial = wped.Detector(build(tmp_path / "corpus", PAGES, partial=True))
    missing = read_rows(partial, "SELECT entity_id FROM entries WHERE page_id IS NULL")
    assert missing == {("name:far isle",), ("name:no such page",)}
    assert titles(partial, "Lost Way") == ["No Such Page"]


def test_command_shows_its_stages_and_says_when_there_are_no_types(tmp_path):
    dump = write_dump(tmp_path / "dump.xml.bz2", PAGES, language="ltg")
    done = run_wped("build", dump, "--out", "my corpus", "--workers", 1, cwd=tmp_path)
    assert b"Computing checksums.\n" in done.stderr
    summary = done.stdout.decode()
    assert summary.startswith("Built ltgwiki in ")
    assert "No types: WPED ships no ontology for language 'ltg'" in summary
    assert "wped detect --corpus 'my corpus'" in summary
