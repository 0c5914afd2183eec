import bz2
import json
import random
import re
from pathlib import Path

import duckdb
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dumps import FOOTER, dump_xml, header, page, revision, write_bytes, write_dump
from wped.builder.dumps import bzip2_blocks
from wped.builder.dumps import xml_dump as dump
from wped.builder.staging import stage as staging
from wped.builder.staging.shards import LINK_COLUMNS, PAGE_COLUMNS
from wped.builder.staging.stage import stage_sources
from wped.errors import BuildError
from wped.training.texts import PageText, read_texts
from wped.workers import Pool

PAGES = {
    "Oslo": '{{Short description|"City"}}Oslo is in [[Norway]] & [[Norway]].[[Category:Cities]]',
    "Talk:Oslo": "[[Chat]]",
    "Christiania": "#REDIRECT [[Oslo]]",
    "Star Trek: Å": "A show.",
}
XML = dump_xml(PAGES)
TITLES = ["Oslo", "Christiania", "Star Trek: Å"]


def run_stage(directory, *sources, workers=1):
    with Pool(workers) as pool:
        return stage_sources(sources, directory / "staged", pool, False)


def read_rows(paths, columns=PAGE_COLUMNS):
    lines = [line for path in paths for line in path.read_text("utf-8").split("\n")[:-1]]
    return [dict(zip(columns, line.split("\t"), strict=True)) for line in lines]


def read_titles(staged):
    return [row["title"] for row in read_rows(staged.pages)]


def make_pages(count):
    generator = random.Random(1)
    return {f"Page {n}": f"[[Page {n + 1}]] {generator.randbytes(300).hex()}" for n in range(count)}


def make_multistream(pages):
    parts = [header(), *(page(title, text) for title, text in pages.items()), FOOTER]
    return [bz2.compress(part.encode()) for part in parts]


def test_staged_files_load_into_duckdb(tmp_path):
    staged = run_stage(tmp_path, write_dump(tmp_path / "enwiki-20260301-pages.xml", PAGES))
    query = "FROM read_csv(?, columns=?, delim='\t', quote='', escape='', auto_detect=false)"
    pages = duckdb.execute(query, [str(staged.pages[0]), PAGE_COLUMNS]).fetchall()
    stamp, opening = "2026-01-01T00:00:00Z", "Oslo is in Norway & Norway."
    assert pages[0][:8] == (0, 1, "Oslo", "article", stamp, None, 1, "Cities")
    assert pages[0][8:] == (None, '"City"', opening, 0, 0, 0, 1, None)
    assert pages[1][:7] == (1, 3, "Christiania", "redirect", stamp, "Oslo", 1)
    links = duckdb.execute(query, [str(staged.links[0]), LINK_COLUMNS]).fetchall()
    assert links == [(0, "Norway", "Norway", 2, 0)]
    assert read_texts(staged.texts[0])[0] == PageText(0, opening, ["Norway", "Oslo"], True)
    assert (staged.site.name, staged.date) == ("enwiki", "2026-03-01")
    assert staged.site.base_url == "https://en.wikipedia.org/wiki/"


FORMS = {
    "plain": XML.encode(),
    "byte-order mark": XML.encode("utf-8-sig"),
    "UTF-16": XML.encode("utf-16"),
    "UTF-16 without a mark": XML.encode("utf-16-be"),
    "CRLF": XML.replace("\n", "\r\n").encode(),
    "declaration": f'<?xml version="1.0"?>\n<!-- saved -->\n{XML}<!-- end -->'.encode(),
    "schema 0.3": re.sub(r"<ns>\d+</ns>|<redirect [^>]*>", "", XML).encode(),
    "schema 0.4": re.sub(r"<redirect [^>]*>", "<redirect />", XML).encode(),
    "no siteinfo": re.sub("<siteinfo>.*</siteinfo>", "", XML).encode(),
    "page attributes": XML.replace("<page>", '<page xmlns="x">').encode(),
    "what mwxml rejects": XML.replace("<id>7</id>", "<id/>")
    .replace("</page>", "<upload><x/></upload></page>")
    .encode(),
    "extra slot": XML.replace("</text>", "</text><content><text>[[No]]</text></content>").encode(),
    "joined documents": XML.replace("</page>\n", f"</page>{FOOTER}{header()}", 1).encode(),
}


@pytest.mark.parametrize("suffix", [".xml", ".bz2", ".gz", ".xz"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_pages(tmp_path, form, suffix):
    clean = run_stage(tmp_path / "clean", write_dump(tmp_path / "clean.xml", PAGES))
    path = write_bytes(tmp_path / f"dump{suffix}", FORMS[form]).rename(tmp_path / "unnamed")
    staged = run_stage(tmp_path, path)
    assert read_titles(staged) == TITLES
    assert read_rows(staged.pages) == read_rows(clean.pages)
    assert read_rows(staged.links, LINK_COLUMNS) == read_rows(clean.links, LINK_COLUMNS)
    assert (staged.site.name, staged.date) == ("enwiki", "2026-01-01")


def make_history_dump(revisions):
    return f"{header()}<page><title>A</title><id>1</id>{''.join(revisions)}</page>{FOOTER}".encode()


def test_history_dump_gives_the_newest_revision(tmp_path):
    late, early = "2020-01-01T00:00:00Z", "2019-01-01T00:00:00Z"
    revisions = [
        revision("Tied.", late, 9),
        revision("New.", late, 10),
        revision("Old.", early, 11),
    ]
    staged = run_stage(tmp_path, write_bytes(tmp_path / "d.xml", make_history_dump(revisions)))
    assert read_rows(staged.pages)[0]["opening"] == "New."


def test_long_history_is_not_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(dump, "_COMPACT_BYTES", 1000)
    xml = make_history_dump(revision(f"Version {n}.", number=n % 700) for n in range(1000))
    (kept,) = dump.split_pages((xml[n : n + 100] for n in range(0, len(xml), 100)), tmp_path)
    assert len(kept) < 2000
    assert [p.text for p in dump.PageParser(tmp_path, "en", {}).parse([kept])] == ["Version 699."]


def test_endless_page_is_refused(tmp_path):
    chunks = [header().encode() + b"<page>", *[b"x" * (8 << 20)] * 10]
    with pytest.raises(BuildError, match="over 64 MB"):
        list(dump.split_pages(chunks, tmp_path))


@given(st.integers(1, len(XML)), st.integers(1, 50))
def test_two_readers_share_the_pages_wherever_the_dump_is_cut(cut, size):
    first, second = (
        [part[n : n + size] for n in range(0, len(part), size)]
        for part in (XML.encode()[:cut], XML.encode()[cut:])
    )
    path = Path("dump")
    shared = [*dump.split_pages([*first, None, *second], path)]
    shared += dump.split_pages(second, path, from_start=False)
    assert shared == list(dump.split_pages([XML.encode()], path))


@pytest.mark.parametrize("form", ["one stream", "multistream", "plain"])
def test_shards_cover_every_page_once_with_any_number_of_workers(tmp_path, monkeypatch, form):
    monkeypatch.setattr(staging, "SHARD_BYTES", 60_000)
    pages = make_pages(700)
    data = dump_xml(pages).encode()
    if form != "plain":
        data = bz2.compress(data, 1) if form == "one stream" else b"".join(make_multistream(pages))
    path = write_bytes(tmp_path / "dump", data)
    one, two = run_stage(tmp_path / "1", path), run_stage(tmp_path / "2", path, workers=2)
    assert len(one.pages) > 5
    assert read_titles(one) == list(pages)
    numbers = [int(row["row"]) for row in read_rows(one.pages)]
    assert numbers == sorted(set(numbers))
    for a, b in zip(
        one.pages + one.links + one.texts, two.pages + two.links + two.texts, strict=True
    ):
        assert a.read_bytes() == b.read_bytes()


def test_no_changed_byte_of_a_multistream_dump_loses_a_page(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(staging, "SHARD_BYTES", 1600)
    streams = make_multistream(PAGES)
    data = b"".join(streams)
    edges = [len(b"".join(streams[:n])) for n in range(1, len(streams) + 1)]
    refused = 0
    offsets = [
        offset for edge in edges for offset in range(edge - 12, edge + 20) if offset < len(data)
    ]
    for offset in offsets:
        path = write_bytes(
            tmp_path / "dump", data[:offset] + bytes([data[offset] ^ 16]) + data[offset + 1 :]
        )
        try:
            assert read_titles(run_stage(tmp_path / str(offset), path)) == TITLES
        except BuildError as error:
            assert str(path) in str(error)
            refused += 1
    assert refused > len(offsets) / 2
    assert capfd.readouterr().err == ""


def test_data_that_contains_a_magic_number_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(staging, "SHARD_BYTES", 60_000)
    pages = make_pages(500)
    path = write_bytes(tmp_path / "dump", bz2.compress(dump_xml(pages).encode(), 1))
    with path.open("rb") as file:
        real = list(bzip2_blocks._scan_magic(file, 0))
    marks = sorted([*real, (real[2][0] - 900, real[0][1])])
    monkeypatch.setattr(
        bzip2_blocks, "_scan_magic", lambda _, start: (m for m in marks if m[0] >= 8 * start)
    )
    assert read_titles(run_stage(tmp_path, path)) == list(pages)


STREAMS = make_multistream(PAGES)
BAD_FILES = {
    "empty": (b"", "empty"),
    "text": (b"Dear reader,\n", "not a MediaWiki dump"),
    "web page": (b"<!DOCTYPE html><html>Not found</html>", "not a MediaWiki dump"),
    "7z": (b"7z\xbc\xaf\x27\x1c\0\4", "7z x "),
    "index": (bz2.compress(b"600:10:Oslo\n"), "index of a multistream dump"),
    "cut in a page": (XML[:-60].encode(), "truncated"),
    "cut after a page": (XML.removesuffix(FOOTER).encode(), "truncated"),
    "cut in the header": (XML[:200].encode(), "truncated"),
    "cut in a second header": ((XML + header()).encode(), "truncated"),
    "cut in a stream": (b"".join(STREAMS)[:-70], "truncated"),
    "cut in the last checksum": (b"".join(STREAMS)[:-2], "truncated"),
    "cut after a stream": (b"".join(STREAMS[:-1]), "truncated"),
    "cut, then joined": ((XML.removesuffix(FOOTER) + XML).encode(), "damaged"),
    "lost page tag": (XML.replace("\n<page><title>Ch", "\n<pa><title>Ch").encode(), "damaged"),
    "bad entity": (XML.replace("A show", "A & show").encode(), "malformed XML in page 4"),
    "bad UTF-8": (XML.encode("latin-1"), "damaged"),
    "bad gzip": (b"\x1f\x8b" + b"x" * 50, "damaged"),
    "stub": (re.sub("<text.*?</text>", '<text bytes="9" />', XML).encode(), "stub"),
    "two languages": ((XML + dump_xml(PAGES, "de")).encode(), "'en' and 'de'"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_bad_file_gets_one_line_that_names_it(tmp_path, name):
    data, reason = BAD_FILES[name]
    path = write_bytes(tmp_path / "given", data)
    with pytest.raises(BuildError) as caught:
        run_stage(tmp_path, path)
    message = str(caught.value)
    assert message.startswith(str(path)) and "\n" not in message
    assert reason in message.removeprefix(str(path))


def test_missing_file_and_directory_are_refused(tmp_path):
    with pytest.raises(BuildError, match=r"Cannot read .*gone: No such file"):
        run_stage(tmp_path, tmp_path / "gone")
    with pytest.raises(BuildError, match="not a regular file"):
        run_stage(tmp_path, tmp_path)


def test_two_languages_are_refused(tmp_path):
    paths = [write_dump(tmp_path / f"{code}.xml", PAGES, code) for code in ("en", "de")]
    with pytest.raises(BuildError, match=r"en\.xml is in language 'en', but .*de\.xml"):
        run_stage(tmp_path, *paths)


def test_index_beside_its_dump_is_ignored(tmp_path):
    index = write_bytes(tmp_path / "index.txt.bz2", b"600:10:Oslo\n")
    assert read_titles(run_stage(tmp_path, index, write_dump(tmp_path / "d.xml", PAGES))) == TITLES


def test_siteinfo_file_adds_aliases_words_and_trail(tmp_path):
    query = {
        "general": {"wikiid": "xxwiki", "lang": "xx", "linktrail": r"/^([\x{0071}]+)(.*)$/sDu"},
        "namespaces": {"14": {"id": 14, "*": "Kind"}},
        "namespacealiases": [{"id": 14, "*": "K"}],
        "magicwords": [{"name": "redirect", "aliases": ["#GO"]}],
    }
    siteinfo = write_bytes(tmp_path / "s.json.gz", json.dumps({"query": query}).encode())
    pages = {"A": "[[B]]qa [[K:C]]", "D": "#go [[A]]"}
    staged = run_stage(tmp_path, siteinfo, write_dump(tmp_path / "d.xml", pages, "xx"))
    assert [(row["categories"], row["target"]) for row in read_rows(staged.pages)] == [
        ("C", ""),
        ("", "A"),
    ]
    assert read_rows(staged.links, LINK_COLUMNS)[0]["anchor"] == "Bq"
    with pytest.raises(BuildError, match="not a whole siteinfo"):
        run_stage(tmp_path, write_bytes(tmp_path / "other.json", b"{}"), tmp_path / "d.xml")


@pytest.mark.parametrize("name", ["dump.xml", "dump.bz2"])
def test_second_call_redoes_only_unfinished_shards(tmp_path, monkeypatch, name):
    monkeypatch.setattr(staging, "SHARD_BYTES", 30_000)
    path = write_dump(tmp_path / name, make_pages(200))
    first = run_stage(tmp_path, path)
    links = [file.read_bytes() for file in first.links]
    nodes = [file.stat().st_ino for file in first.pages]
    first.links[0].write_bytes(b"cut")
    assert run_stage(tmp_path, path) == first
    assert [file.read_bytes() for file in first.links] == links
    kept = [file.stat().st_ino == node for file, node in zip(first.pages, nodes, strict=True)]
    assert kept[0] is False and all(kept[1:]) and len(kept) > 2


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_full_disk_is_one_line(tmp_path):
    (tmp_path / "staged").mkdir()
    (tmp_path / "staged/000000.pages.part").symlink_to("/dev/full")
    with pytest.raises(BuildError, match="No space left"):
        run_stage(tmp_path, write_dump(tmp_path / "d.xml", PAGES))


@pytest.mark.parametrize("talk_bytes", [0, 3000])
def test_sample_size_does_not_depend_on_other_namespaces(tmp_path, monkeypatch, talk_bytes):
    pages = {}
    for title, text in make_pages(1000).items():
        pages |= {title: text, f"Talk:{title}": "x" * talk_bytes}
    monkeypatch.setattr(staging, "SAMPLED_ARTICLES", 250)
    monkeypatch.setattr(staging, "SHARD_BYTES", 40_000)
    staged = run_stage(tmp_path, write_dump(tmp_path / "d.xml", pages))
    texts = [text for path in staged.texts for text in read_texts(path)]
    assert 200 < sum(text.sampled for text in texts) < 300
    assert all(bool(text.anchors) == text.sampled for text in texts)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_goes_only_to_a_terminal(tmp_path, capsys, monkeypatch, is_terminal):
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    stage_sources([write_dump(tmp_path / "d.xml", PAGES)], tmp_path / "staged", Pool(1), True)
    output = capsys.readouterr()
    assert ("Reading" in output.err) == is_terminal and not output.out


def test_real_dumps_of_every_form(tmp_path, public_data):
    refused = {}
    for path in sorted((public_data / "wiki/forms").glob("*.xml*")):
        try:
            assert read_titles(run_stage(tmp_path / path.name, path))
        except BuildError as error:
            refused[path.name] = str(error)
    history_7z, truncated, index = refused.values()
    assert "7z x" in history_7z and "truncated" in truncated and "the index of" in index
