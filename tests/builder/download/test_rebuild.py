import json
import shutil

import pytest
from click.testing import CliRunner
from filelock import FileLock

from tests.support.mirror import PAGES, compress_dump
from wped.cli import cli
from wped.corpus.store import Corpus, get_current_build

MOVED = {
    "pages-articles.xml.bz2": compress_dump(
        {"Ada Quill-Ross": "A.", "Port Ember": PAGES["Port Ember"]}
    )
}


@pytest.fixture
def corpus(tmp_path):
    return tmp_path / "corpus"


@pytest.fixture
def rebuild(mirror, corpus):
    """Runs the command on a corpus that it has already built from October's dump."""

    def run(wiki="enwiki"):
        arguments = ["rebuild", wiki, str(corpus), "--mirror", mirror.url, "--workers", "1"]
        return CliRunner().invoke(cli, arguments, catch_exceptions=False)

    mirror.add_legacy("20261001")
    assert run().output.startswith("Built enwiki of 2026-10-01: 2 articles\n0 changes")
    return run


def test_silent_until_a_newer_dump_is_complete_then_lists_the_changes(mirror, rebuild, corpus):
    october = get_current_build(corpus)
    mirror.add_legacy("20261101", MOVED, unfinished=["redirecttable"])
    mirror.requests.clear()
    idle = rebuild()
    assert (idle.exit_code, idle.output, get_current_build(corpus)) == (0, "", october)
    assert not [request for request in mirror.requests if request.path.endswith(".bz2")]

    mirror.add_legacy("20261101", MOVED)
    assert rebuild().exit_code == 0
    (listing,) = corpus.glob("changes/2026-11-01-*.jsonl")
    change = json.loads(listing.read_text().splitlines()[0])
    assert (change["change"], change["id"], change["new_title"]) == (
        "renamed",
        "Q101",
        "Ada Quill-Ross",
    )


def test_lagging_mirror_does_not_take_the_corpus_back(mirror, rebuild):
    mirror.files.clear()
    mirror.add_legacy("20260901")
    idle = rebuild()
    assert (idle.exit_code, idle.output) == (0, "")


def test_failure_keeps_the_corpus_and_the_next_run_finishes(mirror, rebuild, corpus, monkeypatch):
    pages = mirror.add_legacy("20261101", MOVED)[0]
    mirror.faults[pages] = [b"wrong"] * 2
    failed = rebuild()
    assert (failed.exit_code, Corpus(corpus).manifest.date) == (1, "2026-10-01")
    assert "checksum" in failed.stderr

    monkeypatch.setenv("WPED_DATABASE_URL", "oracle://nowhere")
    assert "Only PostgreSQL and MariaDB" in rebuild().stderr
    november = get_current_build(corpus)
    monkeypatch.delenv("WPED_DATABASE_URL")
    assert "changes/2026-11-01" in rebuild().stdout
    assert get_current_build(corpus) == november


def test_lost_build_is_made_again_and_no_empty_list_passes_for_its_changes(rebuild, corpus):
    shutil.rmtree(corpus / get_current_build(corpus))
    assert "changes are unknown" in rebuild().stderr
    build_id = Corpus(corpus).manifest.build_id
    assert [path.suffix for path in corpus.glob(f"changes/*{build_id}*")] == [".error"]
    assert rebuild().exit_code == 0


def test_changes_of_a_build_that_was_never_exported_are_kept(mirror, rebuild, corpus, monkeypatch):
    monkeypatch.setenv("WPED_DATABASE_URL", "oracle://nowhere")
    for date in "20261101", "20261201":
        mirror.add_legacy(date, MOVED)
        assert rebuild().exit_code == 1
    (listing,) = corpus.glob("changes/2026-11-01-*.jsonl")
    assert "Ada Quill-Ross" in listing.read_text()


def test_corpus_of_another_wiki_is_not_replaced(mirror, rebuild):
    mirror.files = {
        path.replace("enwiki", "dewiki"): data.replace(b"enwiki", b"dewiki")
        for path, data in mirror.files.items()
    }
    assert "holds enwiki, not dewiki" in rebuild("dewiki").stderr
    assert not [request for request in mirror.requests if "dewiki" in request.path]


def test_run_does_not_overlap_an_earlier_one(rebuild, tmp_path):
    (lock,) = tmp_path.glob("home/rebuild-*.lock")
    with FileLock(lock):
        assert "still running" in rebuild().stderr
