"""An unusable page in a valid file is skipped, up to a limit."""

import pytest

import wped
from tests.support.corpora import build, titles
from tests.support.dumps import FOOTER, header, page, write_bytes
from wped.builder.staging.stage import stage_sources
from wped.builder.wikitext.pages import PageReader
from wped.errors import BuildError
from wped.workers import Pool

UNUSABLE_PAGES = {
    "no-break space as title": (page("\xa0", "#REDIRECT [[Town 1]]", 77), "title"),
    "empty title": (page("", "Text.", 77), "title"),
    "no title": (page("X", "Text.", 77).replace("<title>X</title>", ""), "title"),
    "overlong title": (page("x" * 300, "Text.", 77), "title"),
    "noncharacter": (page("X", "A \uffff.", 77), "character"),
    "control character": (page("X", "A \x0b.", 77), "character"),
    "reference to a control character": (page("X", "@", 77).replace("@", "&#1;"), "character"),
    "invalid timestamp": (page("X", "Text.", 77, timestamp="yesterday"), "timestamp"),
    "empty text": (page("X", " <!-- draft -->\n", 77), "empty"),
    "soft redirect": (page("X", "{{Wiktionary redirect}}", 77), "soft redirect"),
    "soft redirect by alias": (page("X", "{{wi|x}} {{Short pages monitor}}", 77), "soft redirect"),
    "megabytes of categories": (
        page("X", "".join(f"[[Category:{n:0200}]]" for n in range(2500)), 77),
        "categories",
    ),
}


def stage_with(tmp_path, extra_xml, town_count=2, suffix=".xml"):
    towns = [page(f"Town {number}", "A town.", 1000 + number) for number in range(town_count)]
    xml = "".join([header(), towns[0], extra_xml, *towns[1:], FOOTER])
    path = write_bytes(tmp_path / f"dump{suffix}", xml.encode())
    return stage_sources([path], tmp_path / "staged", Pool(1))


@pytest.mark.parametrize("suffix", [".xml", ".bz2"])
@pytest.mark.parametrize("name", UNUSABLE_PAGES)
def test_unusable_page_is_listed_and_other_pages_are_kept(tmp_path, name, suffix):
    xml, expected_reason = UNUSABLE_PAGES[name]
    staged = stage_with(tmp_path, xml, suffix=suffix)
    ((page_id, reason),) = staged.skipped
    assert page_id == 77 and expected_reason in reason
    assert "".join(path.read_text() for path in staged.pages).count("\tarticle\t") == 2


def test_page_that_makes_the_reader_raise_is_skipped(tmp_path, monkeypatch):
    read = PageReader.read
    monkeypatch.setattr(
        PageReader, "read", lambda self, title, *rest: read(self, title[5] and title, *rest)
    )
    assert stage_with(tmp_path, page("X", "Text.", 77)).skipped == [
        (77, "unreadable wikitext (IndexError)")
    ]


def test_unusable_pages_over_one_percent_fail_the_build(tmp_path):
    xml = "".join(page(f"Bad {number}", "\uffff", number) for number in range(1, 11))
    assert len(stage_with(tmp_path, xml, town_count=1000).skipped) == 10
    (tmp_path / "small").mkdir()
    with pytest.raises(BuildError, match=r"10 of 910 pages are unusable.* 1%.*forbids.*page 1\)"):
        stage_with(tmp_path / "small", xml, town_count=900)


def test_soft_redirects_do_not_count_towards_the_limit(tmp_path):
    xml = "".join(page(f"Word {number}", "{{wi}}", number) for number in range(10))
    assert len(stage_with(tmp_path, xml).skipped) == 10


@pytest.mark.parametrize("partial", [False, True])
def test_linked_page_without_content_is_no_entity(tmp_path, partial):
    pages = {"Orr": "See [[Zorbit]] and [[Velmora]].", "Zorbit": "{{wi}}", "Velmora": ""}
    detector = wped.Detector(build(tmp_path / "corpus", pages, partial=partial))
    assert titles(detector, "Zorbit") == titles(detector, "Velmora") == []
    assert titles(detector, "Orr") == ["Orr"]
