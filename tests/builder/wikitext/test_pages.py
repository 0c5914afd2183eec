import gzip
import tomllib
from pathlib import Path

import mwparserfromhell
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.builder.dumps.site import Site, parse_siteinfo_json
from wped.builder.dumps.titles import ARTICLE, CATEGORY, FILE, Titles
from wped.builder.dumps.xml_dump import Bzip2Range, PageParser
from wped.builder.wikitext.pages import OPENING_CHARS, PageReader
from wped.text.normalization import MAX_NAME_CHARS, normalize_name
from wped.training.texts import PROSE_CHARS, UNSAMPLED_PROSE_CHARS

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text("utf-8"))
READER = PageReader(Site())
MARKUP = [
    *("[[", "]]", "[", "]", "{{", "}}", "{|", "|}", "|", "\n", "\n\n", "\r", "\t", " ", "''", "#"),
    *("<!--", "-->", "<ref>", "</ref>", "<ref ", "<nowiki>", "</nowiki>", "<", ">", ":", "*", "="),
    *("File:", "Category:", "about|", "lang|", "Infobox ", "short description|", "#REDIRECT"),
    *("&#9;", "&#0;", "&#10;", "&#xD800;", "&#124;", "%09", "%00", "%FF", "(", ")", ". ", "_"),
    *("Test", "test", "é", "\u0301", "\u2028", "disambig", "-{", "__", "[http://", "\n*", "\n=="),
]


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    expected = dict(CASES[name])
    language = expected.pop("language", None)
    reader = PageReader(Site(f"{language}wiki", language)) if language else READER
    page = reader.read(expected.pop("title", "Test"), expected.pop("text"))
    assert expected
    for field, value in expected.items():
        if field in ("links", "listed"):
            assert {key.replace("\t", "|") for key in getattr(page, field)} == set(value)
        else:
            assert getattr(page, field) == value


def test_repeated_links_are_counted_however_they_are_written():
    assert READER.read("T", "[[oslo|Oslo]] [[Oslo]] [[Oslo_|''Oslo'']]").links == {"Oslo\tOslo": 3}


def test_long_anchors_and_titles():
    long = "x" * (MAX_NAME_CHARS + 1)
    assert READER.read("T", f"[[A|{long}]] [[{'é' * 128}]]").links == {"A\t": 1}


def test_case_sensitive_wiki_keeps_first_letters():
    assert PageReader(Site(first_letter=False)).read("t", "[[jan]]").links == {"jan\tjan": 1}


@pytest.mark.parametrize(("rate", "limit"), [(1, PROSE_CHARS), (0, UNSAMPLED_PROSE_CHARS)])
def test_prose_is_cut_at_a_word(rate, limit):
    page = PageReader(Site(), rate).read("T", "Several words follow here.\n\n" * 400)
    assert page.sampled == bool(rate)
    assert limit - 10 < len(page.prose) <= limit
    assert page.prose.split()[-1] in ("Several", "words", "follow", "here.")


@given(st.lists(st.sampled_from(MARKUP), max_size=40).map("".join))
def test_any_markup_gives_fields_that_fit_a_tsv_line(text):
    page = READER.read("Test", text)
    names = [*page.categories, *page.infoboxes]
    fields = [page.target, page.description, page.opening, *names]
    for key in page.links:
        target, anchor = key.split("\t")
        assert target and anchor == normalize_name(anchor)
        fields += [target, anchor]
    assert not set("".join(fields).encode()) & set(b"\t\r\n\0")
    assert "|" not in "".join(names)
    assert len(page.opening) <= OPENING_CHARS


@given(
    st.text("aZ9 (),.-éЖſǆ_'’–&;!", min_size=1, max_size=8), st.sampled_from(["", "|a b", "| é "])
)
def test_fast_path_for_plain_links_agrees_with_the_full_rules(target, label):
    title = READER.titles.parse(target)
    links = READER.read("T", f"[[{target}{label}]]").links
    assert [key.split("\t")[0] for key in links] == ([title.name] if title else [])


@pytest.mark.parametrize(
    "unit",
    [
        *(
            "{{",
            "{{a|",
            "{{about|",
            "{{lang|[",
            "[[",
            "[[a|",
            "[[File:a|",
            "\n{|",
            "<ref>",
            "<ref ",
        ),
        *("<nowiki>", "<math ", "<a", "[http://a ", "'", " ", "(", "( ,", "&a", "__a", "-{", "\n:"),
        *("\n*[[a", "\n=", "Test ", "A. ", "{{\n", "[[a:", "[[en:", "{{short description|"),
    ],
)
def test_repeated_markup_takes_linear_time(unit):
    """At this size, quadratic time would take minutes to hours."""
    flood = unit * (200_000 // len(unit))
    for ending in ("", "}}]]" * 20_000, "{{disambig}}{{about}}"):
        assert "Oslo\tOslo" in READER.read("Test", f"[[Oslo]] {flood}{ending}").links


def test_links_agree_with_mwparserfromhell(public_data):
    path = public_data / "wiki/english/enwiki-part2.xml.bz2"
    actual, expected = set(), set()
    for page in PageParser(path, "en", {}).parse(Bzip2Range(path, 0, 1000)):
        links = READER.read(page.title, page.text).links
        actual |= {(page.title, key.split("\t")[0]) for key in links}
        for link in mwparserfromhell.parse(page.text).filter_wikilinks() if links else ():
            title = READER.titles.parse(str(link.title))
            if title and title.namespace == ARTICLE:
                expected.add((page.title, title.name))
    assert len(expected) > 1000
    assert len(actual & expected) > 0.99 * len(actual | expected)


@pytest.mark.parametrize("language", ["ar", "de", "en", "es", "fr", "ja", "nl", "ru", "tr", "zh"])
def test_conventions_agree_with_the_wikis_own(public_data, language):
    path = public_data / f"wiki/siteinfo/{language}wiki.json.gz"
    real, actual = (
        parse_siteinfo_json(gzip.decompress(path.read_bytes()), path),
        Site("x", language),
    )
    assert real.language == language
    assert real.trail is not None
    for name, number in real.namespaces:
        if number in (FILE, CATEGORY):
            assert Titles(actual).parse(f"{name}:X").namespace == number
    readers = PageReader(real), PageReader(actual)
    for word in real.redirect_words:
        assert readers[1].read("T", word.replace("\\", "") + " [[X]]").kind == "redirect"
    text = " ".join(f"[[A]]{chr(code)}" for code in range(ord("A"), 0x700))
    assert readers[0].read("T", text).links == readers[1].read("T", text).links


@pytest.mark.parametrize(
    "template",
    [
        *("R from band member", "R from band name", "R from cover song", "R from upcoming film"),
        *("R from television program", "R from company name", "R from journal", "R from lyric"),
        *("R from meme", "R to article without mention", "R taxon with possibilities"),
    ],
)
def test_redirect_template_marks_another_entity(template):
    assert not READER.read("T", f"#REDIRECT [[Orr]] {{{{{template}}}}}").same_entity
