"""Two months' dumps of one wiki, between which editors moved, merged and deleted pages."""

import pytest

import wped
from tests.support.commands import get_error_line, parse_replies, run_wped
from tests.support.dumps import write_dump, write_table
from wped.corpus.diff import diff
from wped.corpus.store import Corpus
from wped.errors import InputError

PERSON = "Born in 1970. [[Category:1970 births]] [[Category:Living people]]"
CITY = "A city. {{Infobox settlement}} [[Category:Cities in Norway]]"

# title: (page id, Wikidata id, wikitext)
OCTOBER = {
    "Ada Quill": (1, "Q1", PERSON),
    "Bo Tarn": (2, None, PERSON),
    "North Ember": (3, "Q3", CITY),
    "South Ember": (4, None, CITY),
    "East Ember": (5, "Q5", CITY),
    "Port Ember": (6, "Q6", CITY + " [[Fen Market]] [[Old Pier]]"),
    "Cy Vane": (7, None, PERSON),
    "Dell Marsh": (8, None, PERSON),
    "Eli Stroud": (9, None, PERSON),
    "Ember Docks": (10, None, CITY),
    "Flo Reed": (11, None, PERSON),
    "Gus Lorne": (12, None, PERSON),
}
NOVEMBER = {
    # A move keeps the page's id, and leaves a redirect with a new one.
    "Ada Quill-Ross": (1, "Q1", PERSON),
    "Ada Quill": (20, None, "#REDIRECT [[Ada Quill-Ross]]"),
    # Here another subject has taken the old title.
    "Bo Tarn (born 1970)": (2, None, PERSON),
    "Bo Tarn": (21, None, CITY),
    # A merge turns the page itself into a redirect, which may lose its Wikidata id.
    "North Ember": (3, "Q3", "#REDIRECT [[Port Ember]] {{R from merge}}"),
    "South Ember": (4, None, "#REDIRECT [[North Ember]]"),
    "East Ember": (5, None, "#REDIRECT [[Port Ember]]"),
    "Port Ember": (6, "Q6", CITY + " [[Fen Market]]"),
    "Dell Marsh": (8, None, CITY),
    "Eli Stroud": (9, "Q9", PERSON),
    "Ember Docks": (10, None, "#REDIRECT [[Port Ember#Docks]]"),
    "Flo Reed": (11, None, "* [[Eli Stroud]]\n{{Disambiguation}}"),
    "Lorne Bay": (12, None, CITY),
    "Fen Market": (22, None, "A market."),
}


def build(pages, corpus, language="en"):
    texts = {title: text for title, (_, _, text) in pages.items()}
    ids = {title: page_id for title, (page_id, _, _) in pages.items()}
    items = [(page_id, "wikibase_item", item) for page_id, item, _ in pages.values() if item]
    columns = ["pp_page", "pp_propname", "pp_value"]
    sources = [
        write_dump(corpus.with_suffix(".xml"), texts, language, ids),
        write_table(corpus.with_suffix(".sql"), "page_props", columns, items),
    ]
    wped.build(sources, corpus, partial=True, workers=1)
    return corpus


@pytest.fixture(scope="module")
def october(tmp_path_factory):
    return build(OCTOBER, tmp_path_factory.mktemp("rebuilds") / "october")


@pytest.fixture(scope="module")
def november(october):
    """A corpus that was built from October's dump, then rebuilt in place."""
    return build(NOVEMBER, build(OCTOBER, october.with_name("november")))


def test_id_survives_a_move(october, november):
    for corpus, title in (october, "Ada Quill"), (november, "Ada Quill-Ross"):
        (entity,) = (
            wped.Detector(corpus).detect("We met Ada Quill.", strategy="popularity").entities
        )
        assert (entity.id, entity.title) == ("Q1", title)
    assert wped.Detector(october).lookup("Bo Tarn").candidates[0].id == "enwiki:2"
    assert wped.Detector(november).lookup("Bo Tarn (born 1970)").candidates[0].id == "enwiki:2"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Q1", "Q1"),
        ("enwiki:2", "enwiki:2"),
        ("Q3", "Q6"),
        ("enwiki:4", "Q6"),
        ("enwiki:9", "Q9"),
        ("enwiki:7", None),
        ("enwiki:10", None),
        ("dewiki:2", None),
        ("enwiki:" + "9" * 30, None),
    ],
)
def test_old_id_leads_to_the_current_one(november, old, new):
    assert Corpus(november).database.get_current_id(old) == new


def test_diff_lists_every_change_and_nothing_else(october, november):
    changes = list(diff(october, november))
    assert sorted((c.change, c.title, c.id, c.new_id, c.new_title) for c in changes) == [
        ("merged", "East Ember", "Q5", "Q6", "Port Ember"),
        ("merged", "North Ember", "Q3", "Q6", "Port Ember"),
        ("merged", "South Ember", "enwiki:4", "Q6", "Port Ember"),
        ("removed", "Cy Vane", "enwiki:7", None, None),
        ("removed", "Ember Docks", "enwiki:10", None, None),
        ("removed", "Flo Reed", "enwiki:11", None, None),
        ("removed", "Old Pier", "name:old pier", None, None),
        ("renamed", "Ada Quill", "Q1", "Q1", "Ada Quill-Ross"),
        ("renamed", "Bo Tarn", "enwiki:2", "enwiki:2", "Bo Tarn (born 1970)"),
        ("renamed", "Eli Stroud", "enwiki:9", "Q9", "Eli Stroud"),
        ("renamed", "Fen Market", "name:fen market", "enwiki:22", "Fen Market"),
        ("renamed", "Gus Lorne", "enwiki:12", "enwiki:12", "Lorne Bay"),
        ("retyped", "Dell Marsh", "enwiki:8", "enwiki:8", "Dell Marsh"),
        ("retyped", "Gus Lorne", "enwiki:12", "enwiki:12", "Lorne Bay"),
    ]
    retyped = {(c.types[0], c.new_types[0]) for c in changes if c.change == "retyped"}
    assert retyped == {("Person", "Place")}
    assert list(diff(november, november)) == []


def test_command_compares_two_corpora_or_the_last_two_builds_of_one(october, november):
    two, one = run_wped("diff", october, november), run_wped("diff", november)
    assert (two.returncode, two.stdout) == (0, one.stdout)
    removed = next(line for line in parse_replies(two.stdout) if line["title"] == "Cy Vane")
    assert removed == {
        "change": "removed",
        "id": "enwiki:7",
        "title": "Cy Vane",
        "types": ["Person"],
        **dict.fromkeys(["new_id", "new_title", "new_types"]),
    }


def test_what_cannot_be_compared(october, tmp_path):
    assert "no earlier build" in get_error_line(run_wped("diff", october))
    assert "is not a corpus" in get_error_line(run_wped("diff", october, tmp_path))
    with pytest.raises(InputError, match=r"enwiki and .* of dewiki"):
        list(diff(october, build(OCTOBER, tmp_path / "german", "de")))
