import os
import shutil
import subprocess
import sys

import pytest

import wped
from tests.support.commands import get_error_line, run_wped
from tests.support.corpora import build, overwrite, titles
from wped.corpus.manifest import is_verified
from wped.corpus.store import POINTER_FILE, Corpus, find_build, get_current_build
from wped.defaults import SAMPLE_DUMP, find_corpus
from wped.errors import BuildError, CorpusError, InputError


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return build(tmp_path_factory.mktemp("store") / "corpus")


@pytest.fixture
def corpus(original, tmp_path):
    """A copy, in a directory whose name means something in a URL, a pattern and SQL."""
    return shutil.copytree(original, tmp_path / "Zoë's [copy] #1 100%?")


@pytest.mark.parametrize("name", ["notes.txt", POINTER_FILE, "build-0123456789abcdef/notes.txt"])
def test_directory_that_is_not_a_corpus_is_never_written_to(tmp_path, name):
    directory = tmp_path / "mine"
    (directory / name).parent.mkdir(parents=True)
    (directory / name).write_text("mine")
    before = set(directory.rglob("*"))
    for out in directory, directory / name:
        with pytest.raises(BuildError, match="exists and is not a corpus"):
            wped.build(SAMPLE_DUMP, out)
    assert (set(directory.rglob("*")), (directory / name).read_text()) == (before, "mine")


def test_path_that_is_not_text_is_refused_before_any_work(tmp_path):
    directory = tmp_path / os.fsdecode(b"caf\xe9")
    with pytest.raises(CorpusError, match="Rename the directory"):
        wped.build(SAMPLE_DUMP, directory)
    with pytest.raises(CorpusError, match="Rename the directory"):
        wped.Detector(directory)
    assert not any(tmp_path.iterdir())


def test_new_volume_counts_as_empty(tmp_path):
    (tmp_path / "volume" / "lost+found").mkdir(parents=True)
    Corpus(build(tmp_path / "volume")).verify()


def test_rebuilds_keep_two_builds_the_users_files_and_open_readers(corpus):
    reader = wped.Detector(corpus)
    (corpus / "notes.txt").write_text("mine")
    kept = {get_current_build(build(corpus, {title: "Text."})) for title in ("Bo Tarn", "Cy Vane")}
    assert {path.name for path in corpus.glob("build-*")} == kept
    assert (corpus / "notes.txt").read_text() == "mine"
    assert titles(wped.Detector(corpus), "Cy Vane") == ["Cy Vane"]
    assert titles(reader, "Ada Quill") == ["Ada Quill"]
    assert not any(path.stat().st_mode & 0o222 for path in find_build(corpus).iterdir())


@pytest.mark.parametrize("lost", ["pointer", "build"])
def test_broken_corpus_is_refused_and_can_be_rebuilt(corpus, lost):
    if lost == "build":
        shutil.rmtree(find_build(corpus))
    else:
        (corpus / POINTER_FILE).write_text("../elsewhere")
    with pytest.raises(CorpusError, match="wped build"):
        Corpus(corpus)
    Corpus(build(corpus)).verify()


@pytest.mark.parametrize("fault", ["missing", "truncated", "from another build"])
def test_any_wrong_file_is_named_on_opening(corpus, sample_corpus, fault):
    opened, checked_count = Corpus(corpus), 0
    for name in opened.manifest.files:
        path = opened.build / name
        content, other = path.read_bytes(), (find_build(sample_corpus) / name).read_bytes()
        # Opening reads only a file's start, which two tiny corpora can share.
        if fault == "from another build" and other[:65536] == content[:65536]:
            continue
        path.unlink()
        if fault != "missing":
            path.write_bytes(content[:-1] if fault == "truncated" else other)
        with pytest.raises(CorpusError, match=name):
            Corpus(corpus)
        path.write_bytes(content)
        checked_count += 1
    assert checked_count > 10


def test_database_of_an_identical_build_is_still_not_this_ones(corpus, tmp_path):
    duplicate = find_build(build(tmp_path / "duplicate")) / "corpus.sqlite"
    overwrite(find_build(corpus) / duplicate.name, duplicate.read_bytes())
    with pytest.raises(CorpusError, match="from another build"):
        Corpus(corpus)


@pytest.mark.parametrize(
    ("manifest", "reason"),
    [(b'{"format_version": 999}', "format 999"), (b"", "damaged"), (b"[]", "damaged")],
)
def test_bad_manifest_is_refused(corpus, manifest, reason):
    overwrite(find_build(corpus) / "manifest.json", manifest)
    with pytest.raises(CorpusError, match=reason):
        Corpus(corpus)


def test_verify_finds_one_changed_bit_in_any_file(corpus):
    opened = Corpus(corpus)
    for path in opened.build.iterdir():
        content = path.read_bytes()
        offset = content.index(b"enwiki") if path.name == "manifest.json" else len(content) - 1
        overwrite(path, content[:offset] + bytes([content[offset] ^ 1]) + content[offset + 1 :])
        with pytest.raises(CorpusError, match=path.stem):
            opened.verify()
        overwrite(path, content)
    opened.verify()


def test_verification_is_remembered_until_a_file_changes(corpus):
    directory = find_build(corpus)
    assert not is_verified(directory)
    Corpus(corpus).verify()
    assert is_verified(directory)
    path = directory / "records.npy"
    overwrite(path, path.read_bytes()[::-1])
    assert not is_verified(directory)


def test_titles_resolve_through_redirects(sample_corpus):
    spellings = ["GOP", "gOP", " Republican_Party  (United States)"]
    resolved = Corpus(sample_corpus).database.resolve_titles([*spellings, "No such page", ""])
    expected = dict.fromkeys(spellings, "Republican Party (United States)")
    assert {spelling: match.title for spelling, match in resolved.items()} == expected


def test_verify_command(corpus):
    assert run_wped("verify", corpus).stdout.decode() == f"{corpus} is whole.\n"
    largest = max(find_build(corpus).iterdir(), key=lambda path: path.stat().st_size)
    overwrite(largest, largest.read_bytes()[:-4] + b"oops")
    assert largest.name in get_error_line(run_wped("verify", "--corpus", corpus))


def test_more_entries_than_sqlite_takes_parameters(original):
    assert len(Corpus(original).database.get_page_facts(range(260_000))) == 2


def test_which_corpus_is_used(tmp_path, monkeypatch, original):
    monkeypatch.setenv("WPED_HOME", str(tmp_path))
    sample = find_corpus()
    (find_build(sample) / "names.trie").unlink()
    assert Corpus(find_corpus()).manifest.name == "samplewiki"
    build(tmp_path / "elsewhere")
    assert find_corpus() == sample
    wped.build(tmp_path / "elsewhere.xml", workers=1)
    assert find_corpus() == tmp_path / "corpora" / "enwiki"
    monkeypatch.setenv("WPED_CORPUS", str(original))
    assert (find_corpus(), find_corpus(sample)) == (original, sample)


@pytest.mark.filterwarnings("ignore:Using the bundled sample")
def test_data_directory_that_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WPED_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(BuildError, match="Set WPED_HOME"):
        wped.Detector()


def test_bad_settings_are_refused_before_any_work(tmp_path):
    with pytest.raises(InputError, match="500 MB"):
        build(tmp_path / "corpus", memory_mb=100)
    with pytest.raises(InputError, match="name is empty"):
        wped.build(SAMPLE_DUMP, "")
    with pytest.raises(BuildError, match="nothing to build"):
        wped.build([], tmp_path / "corpus")
    assert not (tmp_path / "corpus").exists()


def test_detection_imports_no_database_or_download_library(sample_corpus):
    script = "import sys, wped; wped.Detector().detect('NATO met in Paris.'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "wped.corpus.store" in loaded
    assert not {"sqlalchemy", "duckdb", "requests", "scipy", "flask", "mwxml"} & {*loaded}
