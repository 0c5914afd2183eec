"""Whatever stops a build, the corpus before it stays whole and the next build finishes."""

import os
import re
import resource
import shlex
import shutil
import signal
import subprocess
import sys

import pytest
from filelock import FileLock

import wped
from tests.support import fault_injection
from tests.support.commands import WPED, get_error_line
from tests.support.corpora import PAGES, build, contents
from tests.support.dumps import dump_xml, write_dump
from wped.builder.staging import stage as staging
from wped.corpus.store import LOCK_FILE, WORK_DIRECTORY, Corpus, get_current_build
from wped.defaults import SAMPLE_DUMP
from wped.errors import BuildError, CorpusError

BUILD_SAMPLE = ["build", SAMPLE_DUMP, "--force", "--quiet", "--workers"]
NINTH_SHARD = "000008.shard.json"


@pytest.fixture(autouse=True)
def use_small_shards(monkeypatch):
    monkeypatch.setattr(staging, "SHARD_BYTES", fault_injection.SHARD_BYTES)


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    return build(tmp_path_factory.mktemp("earlier") / "corpus")


@pytest.fixture
def corpus(earlier, tmp_path):
    return shutil.copytree(earlier, tmp_path / "corpus")


def run_with_fault(name, pattern, *arguments):
    """The pipes close, and this returns, only when the workers have ended too."""
    command = [sys.executable, fault_injection.__file__, name, pattern, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, start_new_session=True, timeout=300)


def test_interrupted_build_resumes_to_the_same_corpus_with_any_workers(corpus, earlier, tmp_path):
    result = run_with_fault("ctrl-c", NINTH_SHARD, *BUILD_SAMPLE, 1, "--out", corpus)
    assert (result.returncode, result.stdout, result.stderr.strip()) == (130, b"", b"")
    assert contents(corpus) == contents(earlier)

    # Hard links to the finished shards' files show that none is written again.
    finished = sorted(corpus.glob(f"{WORK_DIRECTORY}/**/*.shard.json"))
    assert len(finished) == 8
    for path in finished:
        (tmp_path / path.name).hardlink_to(path)
    run_with_fault("killed", "names.trie", *BUILD_SAMPLE, 1, "--out", corpus)
    assert all(path.samefile(tmp_path / path.name) for path in finished)

    wped.build(SAMPLE_DUMP, corpus, workers=2, force=True)
    wped.build(SAMPLE_DUMP, tmp_path / "straight", workers=1)
    assert contents(corpus) == contents(tmp_path / "straight")
    assert not (corpus / WORK_DIRECTORY).exists()


@pytest.mark.parametrize(
    ("name", "file_pattern", "workers", "status"),
    [
        ("worker-killed", NINTH_SHARD, 2, 1),
        ("worker-killed", "names.trie", 2, 1),
        ("ctrl-c", "names.trie", 2, 130),
        ("killed", NINTH_SHARD, 2, -signal.SIGKILL),
        ("killed", "current-build", 1, -signal.SIGKILL),
    ],
)
def test_fault_never_looks_like_success(corpus, earlier, name, file_pattern, workers, status):
    result = run_with_fault(name, file_pattern, *BUILD_SAMPLE, workers, "--out", corpus)
    assert (result.returncode, result.stdout) == (status, b"")
    assert b"Traceback" not in result.stderr
    if name == "worker-killed":
        assert result.stderr.startswith(b"Error: A worker process was killed")
    assert contents(corpus) == contents(earlier)


def test_first_build_killed_as_it_is_published_can_be_run_again(tmp_path, monkeypatch):
    monkeypatch.setenv("WPED_HOME", str(tmp_path))
    dump, corpus = write_dump(tmp_path / "dump.xml", PAGES), tmp_path / "corpora" / "enwiki"
    run_with_fault("killed", "enwiki/.writing-*", "build", dump, "--workers", 1)
    assert list(corpus.glob("build-*"))
    with pytest.raises(CorpusError, match="not a corpus"):
        Corpus(corpus)
    wped.build(dump, workers=1)
    assert [path.name for path in corpus.glob("build-*")] == [get_current_build(corpus)]


def test_changed_source_is_staged_again(tmp_path):
    corpus = tmp_path / "corpus"
    dump = write_dump(corpus.with_suffix(".xml"), {"Old Name": "Text."})
    run_with_fault("killed", "names.trie", "build", dump, "--workers", 1, "--out", corpus)
    assert list(corpus.rglob("*.shard.json"))
    assert wped.Detector(build(corpus, {"New Name": "Text."})).lookup("New Name").candidates


def test_bad_dump_leaves_everything_as_it_was(corpus, earlier, tmp_path):
    before = set(corpus.rglob("*"))
    (tmp_path / "cut.xml").write_text(dump_xml(PAGES)[:-40])
    for out in corpus, tmp_path / "new":
        with pytest.raises(BuildError, match=r"cut\.xml is truncated"):
            wped.build(tmp_path / "cut.xml", out, workers=1)
    assert (set(corpus.rglob("*")), contents(corpus)) == (before, contents(earlier))
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("max_file_bytes", "is_staged"), [(1000, False), (10**5, True), (10**6, True)]
)
def test_failed_write_is_one_line_and_keeps_only_what_was_read(
    corpus, earlier, max_file_bytes, is_staged
):
    result = subprocess.run(
        [
            sys.executable,
            fault_injection.__file__,
            "killed",
            "never",
            *BUILD_SAMPLE,
            "1",
            "--out",
            corpus,
        ],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes)
        ),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert str(corpus) in get_error_line(result)
    assert contents(corpus) == contents(earlier)
    assert bool(list(corpus.rglob("*.shard.json"))) == is_staged
    assert not list(corpus.rglob("build"))


@pytest.mark.heavy
@pytest.mark.parametrize("free_kb", [8, 300, 500, 700, 1000, 4000])
def test_disk_that_really_fills(earlier, tmp_path, free_kb):
    """The small disk is a tmpfs that only the test's own processes can see."""
    size_kb = free_kb + sum(-(-p.stat().st_size // 4096) * 4 for p in earlier.rglob("*.*"))
    mount = f"mount -t tmpfs -o size={size_kb}k tmpfs . && cd $PWD"
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if not shutil.which("unshare") or subprocess.run([*private, mount], cwd=tmp_path).returncode:
        pytest.skip("cannot mount a private tmpfs here")
    steps = [["cp", "-r", earlier, "corpus"], [*WPED, *BUILD_SAMPLE, 2, "--out", "corpus"]]
    copy, rebuild = (shlex.join(map(str, step)) for step in steps)
    check = f"{shlex.join(WPED)} verify corpus && cat corpus/current-build"
    script = f"{mount} && {copy} && {rebuild}; status=$?; {check}; exit $status"
    result = subprocess.run([*private, script], cwd=tmp_path, capture_output=True)
    assert result.returncode == 1
    assert re.search(rb"^Error: .*corpus", result.stderr, re.MULTILINE)
    assert b"Traceback" not in result.stderr
    assert result.stdout.decode().splitlines() == ["corpus is whole.", get_current_build(earlier)]


def test_little_free_space_is_announced(tmp_path, caplog):
    build(tmp_path / "corpus")
    assert not caplog.messages
    with (tmp_path / "sparse.bz2").open("wb") as file:
        file.truncate(shutil.disk_usage(tmp_path).free)
    with pytest.raises(BuildError, match="not a MediaWiki dump"):
        wped.build(file.name, tmp_path / "corpus")
    os.truncate(file.name, 0)
    assert "the build needs about" in caplog.text


def test_two_builds_cannot_share_a_directory(corpus):
    with FileLock(corpus / LOCK_FILE), pytest.raises(BuildError, match="Another build"):
        build(corpus)
