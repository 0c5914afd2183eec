"""What the SQL tables beside a dump add to its corpus."""

import pytest

import wped
from tests.support.corpora import build, titles
from tests.support.dumps import write_table

PAGES = {
    "Ada Quill": "She sang with [[Bo Tarn]] and wrote [[Night Ferry]].",
    "The Embers": "{{Short description|Norwegian band}} A band.",
    "Quill": "* [[Ada Quill]]\n{{A template that no list of ours holds}}",
    "Night Ferry": "#REDIRECT [[The Embers]]",
    "Bo Tarn": "#REDIRECT [[The Embers]] {{Rcat shell|{{R from member}}}}",
    "Cy Vane": "#REDIRECT [[The Embers#Members]]",
    "Cyrus Vane": "#REDIRECT [[Cy Vane]]",
    "Embers Band": "#REDIRECT [[The Embers]]",
    "Ada Q": "#A-REDIRECT-WORD-OF-ANOTHER-LANGUAGE [[Ada Quill]]",
    "Category:Use dmy dates": "{{Hidden category}}",
}
ID = {title: number for number, title in enumerate(PAGES, 1)}
PROPERTIES = [
    (ID["Ada Quill"], "wikibase_item", "Q7"),
    (ID["Ada Quill"], "wikibase-shortdesc", "Singer, d'Æon's \"voice\"),(x"),
    (ID["Quill"], "disambiguation", ""),
    (ID["Bo Tarn"], "wikibase_item", "Q8"),
    (ID["Category:Use dmy dates"], "hiddencat", ""),
    (999, "wikibase_item", "Q9"),
]
REDIRECTS = [
    (ID["Night Ferry"], 0, "The_Embers", "", "Songs"),
    (ID["Embers Band"], 0, "The_Embers", "", ""),
    (ID["Ada Q"], 0, "Ada_Quill", "", None),
]
CATEGORIES = ["1970_births", "Living_people", "Use_dmy_dates"]


@pytest.fixture(scope="module", params=["old layout", "new layout"])
def wiki(request, tmp_path_factory):
    directory, is_new = tmp_path_factory.mktemp("tables"), request.param == "new layout"
    tables = {
        "page_props": ("pp_page pp_propname pp_value", PROPERTIES),
        "redirect": ("rd_from rd_namespace rd_title rd_interwiki rd_fragment", REDIRECTS),
        "categorylinks": ("cl_from cl_to", [(1, name) for name in CATEGORIES]),
    }
    if is_new:
        targets = [(number, 14, name) for number, name in enumerate(CATEGORIES, 50)]
        tables["categorylinks"] = ("cl_from cl_target_id", [(1, row[0]) for row in targets])
        tables["linktarget"] = ("lt_id lt_namespace lt_title", [(1, 0, "Other"), *targets[::-1]])
    paths = [
        write_table(directory / f"{name}.sql.gz", name, columns.split(), rows, is_new)
        for name, (columns, rows) in tables.items()
    ]
    return wped.Detector(build(directory / "corpus", PAGES, paths))


def test_wikidata_id_and_description_reach_the_reply(wiki):
    ada, band = wiki.detect("Ada Quill joined The Embers.", strategy="popularity").entities
    assert (ada.id, ada.wikidata, ada.description) == ("Q7", "Q7", PROPERTIES[1][2])
    assert (band.id, band.wikidata, band.description) == ("enwiki:2", None, "Norwegian band")


def test_categories_that_templates_add_give_types(wiki):
    (ada,) = wiki.lookup("Ada Quill").candidates
    assert {"1970 births", "Living people"} <= set(ada.categories)
    assert ada.types[0] == "Person"


def test_hidden_categories_are_left_out(wiki):
    assert "Use dmy dates" not in wiki.lookup("Ada Quill").candidates[0].categories


def test_flagged_page_is_a_disambiguation_page(wiki):
    assert titles(wiki, "Quill") == ["Ada Quill"]
    assert wiki.corpus.manifest.counts.disambiguation_pages == 1


def test_table_tells_of_a_redirect_that_the_text_does_not(wiki):
    assert titles(wiki, "Ada Q") == ["Ada Quill"]


def test_redirect_that_names_something_else_is_no_alias(wiki):
    (band,) = wiki.lookup("Embers Band").candidates
    assert sorted(band.aliases) == ["Embers Band", "The Embers"]
    assert wiki.corpus.database.get_current_id("Q8") is None
    found = wiki.detect("Bo Tarn and Cyrus Vane played Night Ferry.", strategy="popularity")
    assert {entity.title for entity in found.entities} <= {None}


def test_none_of_this_is_known_without_the_tables(tmp_path):
    bare = wped.Detector(build(tmp_path / "corpus", PAGES))
    (ada,) = bare.lookup("Ada Quill").candidates
    assert (ada.id, ada.description, ada.categories) == ("enwiki:1", None, [])
    assert (titles(bare, "Quill"), titles(bare, "Night Ferry")) == (["Quill"], ["The Embers"])
