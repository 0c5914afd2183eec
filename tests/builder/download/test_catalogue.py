import bz2
import datetime
import gzip
import shutil
from pathlib import Path

import pytest

import wped
from tests.support.commands import get_error_line, run_wped
from tests.support.mirror import PAGES, compress_dump
from wped.builder.download import fetch_sources
from wped.errors import BuildError


def get_names(paths):
    return [Path(path).name for path in paths]


def test_newest_dump_comes_with_its_tables(mirror, fetch):
    mirror.add_legacy("20261001")
    newest = mirror.add_legacy("20261101")
    files = fetch("enwiki")
    assert get_names(files) == get_names(newest)
    assert [path.read_bytes() for path in files] == [mirror.files[path] for path in newest]


@pytest.mark.parametrize("job", ["articlesmultistreamdump", "pagepropstable", "linktargettable"])
def test_dump_in_progress_is_skipped(mirror, fetch, job):
    complete = mirror.add_legacy("20261001")
    mirror.add_legacy("20261101", unfinished=[job])
    assert get_names(fetch("enwiki")) == get_names(complete)
    with pytest.raises(BuildError, match=r"20261101 dump of enwiki .* in progress"):
        fetch("enwiki-20261101")


def test_unfinished_job_that_is_not_needed_is_ignored(mirror, fetch):
    newest = mirror.add_legacy("20261101", unfinished=["metahistorybz2dump"])
    assert get_names(fetch("enwiki")) == get_names(newest)


def test_parts_come_in_page_order_without_indexes_or_the_recombined_file(mirror, fetch):
    parts = ["2.xml-p100p999.bz2", "10.xml-p1000p2000.bz2", "2.xml-p9p99.bz2"]
    suffixes = [*parts, ".xml.bz2", "-index2.txt-p9p99.bz2"]
    paths = mirror.add_legacy(
        "20261101", {f"pages-articles-multistream{s}": b"x" for s in suffixes}
    )
    assert get_names(fetch("enwiki")) == get_names([paths[2], paths[0], paths[1], *paths[5:]])


@pytest.mark.parametrize("state", ["no checksums", "file missing", "last file truncated"])
def test_content_export_is_used_only_when_it_is_fully_copied(mirror, fetch, state):
    earlier = mirror.add_legacy("20261101")
    tables = mirror.add_legacy("20261201", {})
    parts = {pages: bz2.compress(pages.encode()) for pages in ("p50p90", "p7r1r2", "p1p6")}
    pages = mirror.add_export("2026-12-01", parts)
    if state == "no checksums":
        del mirror.files[pages[0].rpartition("/")[0] + "/SHA256SUMS"]
    elif state == "file missing":
        del mirror.files[pages[0]]
    else:
        mirror.files[max(pages)] = mirror.files[max(pages)][:-20]
    assert get_names(fetch("enwiki")) == get_names(earlier)
    with pytest.raises(BuildError, match="in progress"):
        fetch("enwiki-20261201")
    mirror.add_export("2026-12-01", parts)
    assert get_names(fetch("enwiki")) == get_names([*reversed(pages), *tables])


@pytest.mark.parametrize("missing_index", [0, 1])
def test_legacy_dump_that_the_mirror_is_still_copying_is_skipped(mirror, fetch, missing_index):
    complete = mirror.add_legacy("20261001")
    del mirror.files[mirror.add_legacy("20261101")[missing_index]]
    assert get_names(fetch("enwiki")) == get_names(complete)


@pytest.mark.parametrize("path", ["", "/", "/dumps", "/dumps/", "/other/mediawiki_content_current"])
def test_mirror_with_dumps_beside_other(mirror, tmp_path, path):
    mirror.legacy_root = "/dumps"
    tables = mirror.add_legacy("20261201", {})
    pages = mirror.add_export("2026-12-01", {"p1p2": compress_dump(PAGES)})
    files = fetch_sources(["enwiki"], tmp_path, mirror=mirror.url + path)
    assert get_names(files) == get_names(pages + tables)


@pytest.mark.parametrize(
    "content",
    [b"<html>Error</html>", *map(gzip.compress, [b"<html>Error</html>", b'{"error": {}}', b"[]"])],
    ids=["HTML", "gzipped HTML", "API error", "array"],
)
def test_unusable_siteinfo_is_left_out(mirror, fetch, caplog, content):
    paths = mirror.add_legacy("20261101", siteinfo=content)
    assert get_names(fetch("enwiki")) == get_names(paths[:-1])
    assert "without the optional siteinfo" in caplog.text


@pytest.mark.parametrize("fault", [None, "missing", "unfinished", "wrong checksum"])
def test_siteinfo_is_used_only_if_available(mirror, fetch, fault):
    siteinfo = gzip.compress(b'{"query": {"namespaces": {}}}')
    unfinished = ["namespaces"] if fault == "unfinished" else []
    paths = mirror.add_legacy("20261101", siteinfo=siteinfo, unfinished=unfinished)
    if fault == "missing":
        del mirror.files[paths[-1]]
    elif fault == "wrong checksum":
        mirror.files[paths[-1]] = siteinfo[::-1]
    assert get_names(fetch("enwiki")) == get_names(paths[:-1] if fault else paths)


def test_content_export_alone_builds_but_does_not_drop_wikidata_ids(mirror, tmp_path):
    mirror.add_legacy("20261101")
    wped.build("enwiki", tmp_path / "old", mirror=mirror.url, workers=1)
    mirror.files.clear()
    pages = {**PAGES, "Talk:Ada Quill": "See [[Port Ember]].", "Template:Box": "A box."}
    mirror.add_export("2026-12-01", {"p1p4": compress_dump(pages)})
    with pytest.raises(BuildError, match=r"page_props.*--force"):
        wped.build("enwiki", tmp_path / "old", mirror=mirror.url, workers=1)
    assert not list(tmp_path.rglob("enwiki-2026-12-01*"))
    assert wped.build("enwiki", tmp_path / "new", mirror=mirror.url, workers=1).counts.articles == 2


def test_scratch_space_is_checked_before_any_transfer(mirror, tmp_path):
    """The download fits, but the build does not."""
    path = mirror.add_legacy("20261101")[0]
    status = "/enwiki/20261101/dumpstatus.json"
    sizes = (len(mirror.files[path]), shutil.disk_usage(tmp_path).free // 2)
    mirror.files[status] = mirror.files[status].replace(*(b": %d," % size for size in sizes), 1)
    with pytest.raises(BuildError, match=r"needs about .*corpus and .*downloads.*--no-space-check"):
        wped.build("enwiki", tmp_path / "corpus", mirror=mirror.url, workers=1)
    assert not list(tmp_path.iterdir())
    with pytest.raises(BuildError, match="does not match its published checksum"):
        wped.build("enwiki", tmp_path / "corpus", mirror=mirror.url, check_space=False)


def test_export_without_tables_borrows_earlier_ones_and_says_so(mirror, fetch, caplog):
    pages = mirror.add_export("2026-12-01", {"p1p2": compress_dump(PAGES)})
    assert get_names(fetch("enwiki")) == get_names(pages)
    assert "no Wikidata ids" in caplog.text
    earlier = mirror.add_legacy("20261101")
    assert get_names(fetch("enwiki")) == get_names(pages + earlier[1:])
    assert "using those of 20261101" in caplog.text


def test_mirror_that_lists_no_directories(mirror, fetch):
    mirror.lists_directories = False
    month = datetime.date.today() - datetime.timedelta(days=70)
    paths = mirror.add_legacy(f"{month:%Y%m}01")
    assert get_names(fetch("enwiki")) == get_names(paths)


@pytest.mark.parametrize(
    ("source", "date"),
    [
        ("EnWiki", "20261101"),
        ("enwiki-latest", "20261101"),
        ("enwiki-20261001", "20261001"),
        ("enwiki-2026-10-01", "20261001"),
        ("{}/enwiki/", "20261101"),
        ("{}/enwiki/latest", "20261101"),
        ("{}/enwiki/20261001/", "20261001"),
        ("{}/other/mediawiki_content_current/enwiki/2026-10-01/xml/bzip2/", "20261001"),
    ],
)
def test_ways_to_name_a_dump(mirror, fetch, source, date):
    dumps = {date: mirror.add_legacy(date) for date in ("20261001", "20261101")}
    assert get_names(fetch(source.format(mirror.url))) == get_names(dumps[date])


def test_local_file_wins_over_a_wiki_but_a_directory_does_not(mirror, fetch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = mirror.add_legacy("20261101")
    Path("dewiki").touch()
    Path("enwiki").mkdir()
    assert fetch("dewiki", "dewiki") == [Path("dewiki")]
    assert not mirror.requests
    assert get_names(fetch("dewiki", "enwiki")) == ["dewiki", *get_names(paths)]


@pytest.mark.parametrize(
    ("sources", "reason"),
    [
        (["nosuchwiki"], "no complete dump of nosuchwiki"),
        (["enwiki-20200101"], "dated 20200101"),
        (["enwiki", "dewiki"], "one dump of one wiki"),
        (["dump.xml"], "dump.xml: no such file"),
        ([""], "source is empty"),
        (["{}/missing.xml.bz2"], "missing.xml.bz2 answered 404"),
        (["http://[broken/dump.xml"], "malformed"),
        (["http://[broken/enwiki/"], "malformed"),
    ],
)
def test_bad_source_is_named(mirror, fetch, sources, reason):
    mirror.add_legacy("20261101")
    with pytest.raises(BuildError, match=reason):
        fetch(*(source.format(mirror.url) for source in sources))


def test_mirror_must_be_a_url(mirror, tmp_path):
    with pytest.raises(BuildError, match="http or https"):
        fetch_sources(["enwiki"], tmp_path, mirror=mirror.url.removeprefix("http://"))


def test_refusal_is_not_taken_for_an_unknown_wiki(mirror, fetch):
    mirror.faults["/enwiki/20261101/dumpstatus.json"] = [(403, {})]
    with pytest.raises(BuildError, match=r"403.*WPED_CONTACT"):
        fetch("enwiki-20261101")


def test_status_file_that_is_a_web_page(mirror, fetch):
    mirror.files["/enwiki/20261101/dumpstatus.json"] = b"<html>Sign in</html>"
    with pytest.raises(BuildError, match="not a dump's status file"):
        fetch("enwiki")


def test_listed_name_cannot_leave_the_download_directory(mirror, fetch, tmp_path):
    mirror.add_legacy("20261101", {"/../../out.xml.bz2": b"x"})
    with pytest.raises(BuildError, match="unsafe name"):
        fetch("enwiki")
    assert not list(tmp_path.rglob("*.bz2"))


def test_one_command_builds_a_named_wiki_and_makes_it_the_default(mirror):
    mirror.add_legacy("20261101", {})
    ada, port = ({title: text} for title, text in PAGES.items())
    mirror.add_export(
        "2026-11-01", {"p1p1": compress_dump(ada), "p2p2": compress_dump(port, {"Port Ember": 2})}
    )
    result = run_wped("build", "enwiki", "--mirror", mirror.url, "--workers", 1)
    assert result.returncode == 0, result.stderr
    assert b"Downloading enwiki-20261101" in result.stderr
    assert result.stderr.startswith(b"Download size: ")
    assert b"Scratch space: about " in result.stderr
    assert b"2 articles" in result.stdout
    detector = wped.Detector()
    assert detector.info.date == "2026-11-01"
    assert detector.lookup("Ada Quill").candidates[0].id == "Q101"
    assert detector.lookup("Port Ember").candidates[0].categories == ["Cities in Norway"]


def test_failed_download_is_one_line_and_leaves_no_directory(mirror, tmp_path):
    result = run_wped("build", "enwiki", "--mirror", mirror.url, "--out", tmp_path / "corpus")
    assert "no complete dump of enwiki" in get_error_line(result)
    assert not (tmp_path / "corpus").exists()
