import os
import pickle

import pytest

import wped
from tests.support.detection import detect_own_ids
from wped.detector.gazetteer import loading
from wped.detector.gazetteer.arguments import parse_watch_lists
from wped.errors import InputError

TEXT = "We met Quelm today."


@pytest.fixture
def cache_directory(sample_corpus, tmp_path, monkeypatch):
    """Treat every list as large."""
    monkeypatch.setattr(loading, "MAX_INLINE_BYTES", 0)
    monkeypatch.setenv("WPED_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "watch-lists"


def test_cache_is_reused_and_private(open_with_list, cache_directory):
    open_with_list("name,id\nQuelm,1\n")
    (path,) = cache_directory.glob("*.list")
    inode = path.stat().st_ino
    assert detect_own_ids(open_with_list("name,id\nQuelm,1\n"), TEXT) == [("Quelm", "1")]
    assert (path.stat().st_ino, path.stat().st_mode & 0o777) == (inode, 0o600)


def test_edit_with_the_same_size_and_time_is_read(sample_corpus, cache_directory, tmp_path):
    for own_id in "12":
        (path := tmp_path / "own.csv").write_text(f"name,id\nQuelm,{own_id}\n")
        os.utime(path, (0, 0))
        detector = wped.Detector(sample_corpus, entities=path)
        assert detect_own_ids(detector, TEXT) == [("Quelm", own_id)]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-9], lambda b: b[:-30] + bytes(30)])
def test_damaged_cache_is_recompiled(open_with_list, cache_directory, damage):
    open_with_list("name,id\nQuelm,1\n")
    (path,) = cache_directory.glob("*.list")
    damaged = damage(path.read_bytes())
    path.unlink()
    path.write_bytes(damaged)
    assert detect_own_ids(open_with_list("name,id\nQuelm,1\n"), TEXT) == [("Quelm", "1")]


def test_unwritable_cache_is_a_warning(open_with_list, cache_directory, caplog):
    cache_directory.parent.write_text("not a directory")
    assert detect_own_ids(open_with_list("name,id\nQuelm,1\n"), TEXT) == [("Quelm", "1")]
    assert "Cannot cache" in caplog.text


def test_warnings_are_repeated_from_the_cache(open_with_list, cache_directory, caplog):
    for _ in range(2):
        open_with_list("name,title\nQuelm,No Such Page\n")
    assert caplog.text.count("'No Such Page'") == 2


def test_idle_cache_is_evicted_but_stays_usable(open_with_list, cache_directory):
    first = open_with_list("name,id\nQuelm,1\n")
    (path,) = cache_directory.glob("*.list")
    os.utime(path, (0, 0))
    open_with_list("name,id\nQuelm,2\n")
    assert not path.exists()
    assert detect_own_ids(first, TEXT) == [("Quelm", "1")]


def test_unpickled_detector_never_reads_a_changed_list(open_with_list, cache_directory):
    pickles = [pickle.dumps(open_with_list("name,id\nQuelm,1\n")) for _ in range(2)]
    open_with_list("name,id\nQuelm,2\n")
    assert detect_own_ids(pickle.loads(pickles[0]), TEXT) == [("Quelm", "1")]
    for path in cache_directory.glob("*.list"):
        path.unlink()
    with pytest.raises(InputError, match="has changed"):
        pickle.loads(pickles[1]).detect(TEXT)


@pytest.mark.parametrize("encoding", ["cp1254", "utf-8"])
def test_declared_encoding_applies_unless_the_list_is_utf8(sample_corpus, tmp_path, encoding):
    (path := tmp_path / "own.csv").write_text("name\nErdoğan\n", encoding)
    detector = wped.Detector(sample_corpus, entities=path, entities_encoding="cp1254")
    assert detector.lookup("Erdoğan").candidates[0].id == "name:erdoğan"


def test_list_without_rows_changes_nothing(open_with_list, detector):
    text = "NATO met in London."
    assert open_with_list("name,id\n").detect(text) == detector.detect(text)


def test_arguments_name_lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "x=y.csv").touch()
    assert parse_watch_lists(["a.csv", "x=y.csv", "b=c.csv", "b=d.csv"]) == {
        "default": ["a.csv", "x=y.csv"],
        "a": ["a.csv"],
        "x=y": ["x=y.csv"],
        "b": ["c.csv", "d.csv"],
    }
