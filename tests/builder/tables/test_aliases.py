"""An alias must name its entity, not something related to it."""

import pytest

import wped
from tests.support.corpora import build, titles
from tests.support.dumps import write_table

PAGES = {
    "Velmora": "Velmora is a band.",
    "Velmora Band": "#REDIRECT [[Velmora]] {{R from move}}",
    "Bo Tarn": "#REDIRECT [[Velmora]] {{R from band member}}",
    "Cy Vane": "#REDIRECT [[Velmora]] {{R bandmate}}",
    "Template:R bandmate": "#REDIRECT [[Template:R from band member]]",
    "Di Moss": "#REDIRECT [[Velmora]] {{A template that adds a category}}",
    "Ada Quill": "{{Infobox person}}Ada Quill is a poet.\n* [[Velmora]]",
    "Moved Band": "#REDIRECT [[Velmora]]",
    "Emptied Band": "",
    "Zorbit": '* "Zorbit", a 2019 song by [[Velmora]]\n* [[Zorbit (film)]]\n{{disambiguation}}',
    "Zorbit (film)": "A film.",
    "Zorbits": "#REDIRECT [[Zorbit]]",
    "Zorbiting": "#REDIRECT [[Zorbit]]",
    "Ruritania": "See [[Music of Ruritania|Ruritania]], [[Orr 747|747]] and [[May 20|20]]."
    " Here [[Velmora|they played loudly]], and so did [[Velmora|other velmoras]].",
    "Military of Ruritania": "#REDIRECT [[Ruritania]]",
    "Ruritania/Economy": "#REDIRECT [[Ruritania]]",
    "Kingdom of Ruritania": "#REDIRECT [[Ruritania]]",
    "1357": "#REDIRECT [[1350s]]",
    **dict.fromkeys(["Music of Ruritania", "Orr 747", "May 20", "1350s"], "A topic."),
}
ID = {title: number for number, title in enumerate(PAGES, 1)}
CATEGORIES = {"Di Moss": "Redirects_from_band_members", "Velmora Band": "Redirects_from_moves"}


@pytest.fixture(scope="module", params=["cl_to", "cl_target_id"])
def wiki(request, tmp_path_factory):
    directory, by_name = tmp_path_factory.mktemp("aliases"), request.param == "cl_to"
    tables = {
        "categorylinks": (
            f"cl_from {request.param}",
            [(ID[title], name if by_name else ID[title]) for title, name in CATEGORIES.items()],
        ),
        "linktarget": (
            "lt_id lt_namespace lt_title",
            [(ID[title], 14, name) for title, name in CATEGORIES.items()],
        ),
        # These two tables are older than the XML.
        "redirect": (
            "rd_from rd_namespace rd_title rd_interwiki rd_fragment",
            [
                (ID["Ada Quill"], 0, "Velmora", "", ""),
                (ID["Moved Band"], 0, "Zorbit_(film)", "", "Cast"),
                (ID["Emptied Band"], 0, "Velmora", "", ""),
            ],
        ),
        "page_props": ("pp_page pp_propname pp_value", [(ID["Ada Quill"], "disambiguation", "")]),
    }
    paths = [
        write_table(directory / f"{name}.sql", name, columns.split(), rows)
        for name, (columns, rows) in tables.items()
    ]
    return wped.Detector(build(directory / "corpus", PAGES, paths))


@pytest.mark.parametrize("name", ["Bo Tarn", "Cy Vane", "Di Moss"])
def test_redirect_from_a_member_is_no_alias(wiki, name):
    assert titles(wiki, name) == []


@pytest.mark.parametrize("name", ["Velmora Band", "Moved Band", "Emptied Band"])
def test_redirect_from_another_name_is_an_alias(wiki, name):
    assert titles(wiki, name) == ["Velmora"]


def test_article_survives_stale_table_rows(wiki):
    assert titles(wiki, "Ada Quill") == ["Ada Quill"]


def test_link_in_a_description_is_no_meaning(wiki):
    assert titles(wiki, "Zorbit") == ["Zorbit (film)"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Zorbits", ["Zorbit (film)"]),
        ("Zorbiting", []),
        ("Ruritania", ["Ruritania"]),
        ("Kingdom of Ruritania", ["Ruritania"]),
        ("Military of Ruritania", []),
        ("Ruritania/Economy", []),
        ("747", ["Orr 747"]),
        ("20", []),
        ("1357", []),
        ("other velmoras", ["Velmora"]),
        ("they played loudly", []),
    ],
)
def test_only_names_of_an_entry_are_its_aliases(wiki, name, expected):
    assert titles(wiki, name) == expected
