import bz2
import os
import random
import shutil
import signal
import socket
import subprocess
import threading
import time
from types import SimpleNamespace

import pytest
import urllib3.util.retry

from tests.support.commands import WPED
from wped import __version__
from wped.builder.download import cache, fetch_sources, transfer
from wped.errors import BuildError

DATA = random.Random(1).randbytes(4096)
WRONG = DATA[::-1]
BUSY = (503, {})


@pytest.fixture
def dump(mirror):
    """The path of a dump's one file of pages."""
    return mirror.add_legacy("20261101", {"pages-articles.xml.bz2": DATA})[0]


def get_ranges(mirror, path):
    return [request.headers["Range"] for request in mirror.find_gets(path)]


def test_every_request_has_a_user_agent(mirror, fetch, dump, monkeypatch):
    monkeypatch.setenv("WPED_CONTACT", "ops@example.org\r\nX-Other: 1")
    fetch("enwiki")
    (agent,) = {request.headers["User-Agent"] for request in mirror.requests}
    assert agent.startswith(f"WPED/{__version__} (Wikipedia Entity Detector; ops@example.org")
    assert not any("X-Other" in request.headers for request in mirror.requests)


def test_cut_connections_resume(mirror, fetch, dump):
    mirror.faults[dump] = ["cut"] * 9
    assert fetch("enwiki")[0].read_bytes() == DATA
    assert get_ranges(mirror, dump) == [
        None,
        *(f"bytes={4096 - (4096 >> n)}-" for n in range(1, 10)),
    ]


def test_server_that_ignores_ranges_starts_again(mirror, fetch, dump):
    mirror.supports_ranges = False
    mirror.faults[dump] = ["cut"]
    assert fetch("enwiki")[0].read_bytes() == DATA
    assert len(mirror.find_gets(dump)) == 2


def test_stalled_transfer_fails_after_a_few_attempts(mirror, fetch, dump):
    mirror.supports_ranges = False
    mirror.faults[dump] = ["cut"] * 50
    with pytest.raises(BuildError, match="Cannot download"):
        fetch("enwiki")
    assert len(mirror.find_gets(dump)) < 10


def test_next_run_resumes_a_failed_download(mirror, fetch, dump, tmp_path):
    mirror.faults[dump] = ["cut", *[BUSY] * 9]
    with pytest.raises(BuildError, match=r"503.*Try again later"):
        fetch("enwiki")
    assert not list(tmp_path.rglob("*.xml.bz2"))
    assert fetch("enwiki")[0].read_bytes() == DATA
    assert get_ranges(mirror, dump)[-1] == "bytes=2048-"


def test_ctrl_c_does_not_wait_for_a_stalled_server(mirror, dump):
    arrived, released = threading.Event(), threading.Event()
    mirror.on_transfer = lambda: (arrived.set(), released.wait())
    with subprocess.Popen(
        [*WPED, "build", "enwiki", "--mirror", mirror.url, "--quiet"],
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert arrived.wait(60)
            process.send_signal(signal.SIGINT)
            assert (process.communicate(timeout=60)[1].strip(), process.returncode) == (b"", 130)
        finally:
            released.set()
            process.kill()


def test_retry_after_is_obeyed_and_a_long_one_announced(mirror, fetch, dump, monkeypatch, caplog):
    delays = []
    clock = SimpleNamespace(sleep=delays.append, time=time.time)
    monkeypatch.setattr(urllib3.util.retry, "time", clock)
    mirror.faults["/enwiki/"] = [(429, {"Retry-After": 3})]
    mirror.faults[dump] = [(429, {"Retry-After": 7}), (503, {"Retry-After": 600})]
    assert fetch("enwiki")[0].read_bytes() == DATA
    assert delays == [3, 7, 600]
    assert caplog.messages == ["The server is busy. Waiting 600 s, as it requests."]


def test_connections_stay_within_wikimedias_limit(mirror, fetch):
    mirror.add_legacy("20261101", {f"pages-articles{n}.xml-p{n}p{n}.bz2": DATA for n in range(4)})
    open_now, counts = set(), []
    # Each transfer is held until a second one begins, and then long enough for a third to.
    pair = threading.Barrier(2, action=lambda: time.sleep(0.02))

    def hold():
        open_now.add(threading.get_ident())
        counts.append(len(open_now))
        pair.wait(60)
        open_now.remove(threading.get_ident())

    mirror.on_transfer = hold
    assert len(fetch("enwiki")) == 8
    assert max(counts) == 2


@pytest.mark.parametrize("bad", [WRONG, DATA[:100], DATA + b"more"])
def test_one_bad_transfer_is_repeated(mirror, fetch, dump, bad):
    mirror.faults[dump] = [bad]
    assert fetch("enwiki")[0].read_bytes() == DATA


@pytest.mark.parametrize("layout", ["status file", "checksum list", "export", "URL", "export URL"])
def test_wrong_checksum_is_refused_and_nothing_kept(mirror, fetch, tmp_path, layout):
    if "export" in layout:
        path = mirror.add_export("2026-11-01", {"p1p2": bz2.compress(DATA)})[0]
    else:
        parts = {"pages-articles.xml.bz2": DATA}
        path = mirror.add_legacy("20261101", parts, hashes=layout == "status file")[0]
    mirror.files[path] = b"?" + mirror.files[path][1:]
    with pytest.raises(BuildError, match=r"xml\.bz2 does not match its published checksum"):
        fetch(mirror.url + path if "URL" in layout else "enwiki")
    assert not list(tmp_path.rglob("*.xml.bz2*"))


def test_kept_file_is_used_again_unless_damaged(mirror, fetch, dump):
    path = fetch("enwiki")[0]
    fetch("enwiki")
    assert len(mirror.find_gets(dump)) == 1
    path.write_bytes(WRONG)
    assert fetch("enwiki")[0].read_bytes() == DATA


def test_url_without_a_checksum_is_fetched_again_only_if_it_changed(mirror, fetch):
    path = "/my%20dump.xml.bz2"
    mirror.files[path] = DATA
    mirror.faults[path] = ["cut"]
    (first,) = fetch(mirror.url + path)
    assert fetch(mirror.url + path) == [first]
    assert (first.read_bytes(), get_ranges(mirror, path)) == (DATA, [None, "bytes=2048-"])
    mirror.files[path] = WRONG
    assert fetch(mirror.url + path)[0].read_bytes() == WRONG
    assert not first.exists()


def test_redirect_is_followed(mirror, fetch, dump):
    mirror.files["/moved"] = DATA
    mirror.faults[dump] = [(302, {"Location": "/moved"})]
    assert fetch("enwiki")[0].read_bytes() == DATA
    assert mirror.find_gets("/moved")


def test_disk_space_is_checked_before_any_transfer(mirror, fetch, dump, tmp_path):
    status = "/enwiki/20261101/dumpstatus.json"
    size = shutil.disk_usage(tmp_path).total * 2
    mirror.files[status] = mirror.files[status].replace(b": 4096,", b": %d," % size)
    with pytest.raises(BuildError, match=r"Not enough disk space.*WPED_HOME"):
        fetch("enwiki")
    assert not mirror.find_gets(dump)


def test_directory_that_cannot_be_written(fetch, dump, tmp_path):
    (tmp_path / "downloads").touch()
    with pytest.raises(BuildError, match=r"Cannot write to .*downloads"):
        fetch("enwiki")


def test_endless_listing_is_refused(mirror, fetch, dump, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_LISTING_BYTES", 100)
    with pytest.raises(BuildError, match="too large"):
        fetch("enwiki")


def test_unreachable_mirror_is_named_without_its_password(mirror, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(BuildError, match=f"http://{host}/enwiki/.*refused") as caught:
            fetch_sources(["enwiki"], tmp_path, mirror=f"http://me:hunter2@{host}")
    assert "hunter2" not in str(caught.value)


def test_replaced_and_long_unused_downloads_are_deleted_and_nothing_else(mirror, fetch, tmp_path):
    mirror.add_legacy("20260901")
    mirror.add_legacy("20261001")
    pinned, replaced = fetch("enwiki-20260901")[0], fetch("enwiki")[0]
    own = tmp_path / "downloads" / "enwiki-20200101"
    own.mkdir()
    mirror.add_legacy("20261101")
    newest = fetch("enwiki")[0]
    assert (pinned.exists(), replaced.exists()) == (True, False)
    long_ago = time.time() - (cache.MAX_UNUSED_DAYS + 1) * 24 * 3600
    for path in (tmp_path / "downloads").rglob("*"):
        os.utime(path, (long_ago, long_ago))
    fetch("enwiki")
    assert (pinned.exists(), newest.exists(), own.exists()) == (False, True, True)
