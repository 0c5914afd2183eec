"""`wped serve` as a process: sockets, workers and signals."""

import http.client
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import msgspec
import psutil
import pytest
import requests

from tests.support.server import (
    TEXT,
    WPED,
    begin_upload,
    post_text,
    read_metric,
    read_response,
    running_server,
    suspend_process,
    wait_until,
)


def test_concurrent_replies_equal_the_librarys(two_workers, detector):
    texts = [f"{n} fans of Mercury met Elton John in London." for n in range(64)]
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda text: post_text(two_workers, text).content, texts))
    assert replies == [msgspec.json.encode(detector.detect(text)) + b"\n" for text in texts]


def test_a_burst_of_connections_is_spread_over_the_workers(two_workers):
    def count_connections():
        return [
            sum(c.raddr.port in ports for c in worker.net_connections() if c.raddr)
            for worker in two_workers.list_workers()
        ]

    # A frozen worker accepts nothing, so it gets a share only if the kernel keeps one for it.
    two_workers.wait_for_log("Serving on", 2)
    frozen = two_workers.list_workers()[0]
    with ExitStack() as stack:
        stack.callback(frozen.resume)
        suspend_process(frozen)
        address = ("127.0.0.1", two_workers.port)
        burst = [stack.enter_context(socket.create_connection(address)) for _ in range(100)]
        ports = {connection.getsockname()[1] for connection in burst}
        wait_until(lambda: sum(count_connections()) > 20)
        frozen.resume()
        wait_until(lambda: sum(count_connections()) == len(burst))
        assert min(count_connections()) > 20


def test_metrics_count_every_workers_requests(two_workers):
    def count_requests():
        return read_metric(two_workers, "wped_requests_total", route="/v1/entities", status="200")

    two_workers.wait_for_log("Serving on", 2)
    before = count_requests()
    # Each request is a new connection, so both workers get some.
    for _ in range(20):
        assert post_text(two_workers).ok
        assert requests.post(f"{two_workers.url}/v1/entities", json={"text": ""}).ok
    assert count_requests() == before + 40


def test_logs_and_metrics_hold_no_text(two_workers):
    post_text(two_workers, b"Confidential")
    requests.get(f"{two_workers.url}/rest/spot?text=Confidential")
    requests.get(f"{two_workers.url}/Confidential")
    requests.request("CONFIDENTIAL", f"{two_workers.url}/v1/lookup")
    log = two_workers.read_log()
    assert "method=GET route=/rest/spot status=200" in log
    assert "confidential" not in (log + requests.get(f"{two_workers.url}/metrics").text).lower()


def test_a_start_that_fails_reports_its_cause_in_one_line(two_workers, sample_corpus, tmp_path):
    for flags, cause in [
        (["--corpus", sample_corpus, "--port", two_workers.port], "already in use"),
        (["--corpus", tmp_path, "--port", 0], "is not a corpus"),
    ]:
        command = list(map(str, [WPED, "serve", *flags]))
        run = subprocess.run(command, capture_output=True, text=True, timeout=90)
        assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
        assert cause in run.stderr


def test_sigterm_lets_requests_in_flight_finish(sample_corpus):
    with running_server(sample_corpus) as server:
        expected = post_text(server).json()
        connection = begin_upload(server, len(TEXT))
        idle = http.client.HTTPConnection("127.0.0.1", server.port, timeout=90)
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        server.process.send_signal(signal.SIGTERM)
        # The worker closes idle connections once it has begun to drain.
        assert idle.sock.recv(1) == b""
        idle.close()
        connection.sendall(TEXT)
        assert read_response(connection) == (200, expected)
        assert server.process.wait(90) == 0
        assert all(" INFO " in line for line in server.read_log().splitlines())


@pytest.mark.heavy
def test_sighup_replaces_the_workers_while_requests_go_on(sample_corpus):
    with running_server(sample_corpus) as server:
        (old,), expected = server.list_workers(), post_text(server).content
        server.process.send_signal(signal.SIGHUP)
        replies = []
        wait_until(
            lambda: replies.append(requests.get(f"{server.url}/healthz")) or not old.is_running()
        )
        assert all(reply.ok for reply in replies)
        assert post_text(server).content == expected


@pytest.mark.heavy
def test_a_stalled_upload_does_not_delay_sigterm(sample_corpus):
    flags = ("--upload-timeout", 1000, "--drain-timeout", 1)
    with running_server(sample_corpus, *flags) as server, begin_upload(server, 10):
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(90) == 0


@pytest.mark.heavy
def test_workers_end_with_a_killed_main_process(sample_corpus):
    with running_server(sample_corpus) as server:
        (worker,) = server.list_workers()
        server.process.kill()

        def has_ended():
            try:
                return worker.status() == psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return True

        wait_until(has_ended)
        with pytest.raises(requests.ConnectionError):
            post_text(server)


@pytest.mark.heavy
def test_the_api_key_is_required_and_named_settings_reach_the_workers(sample_corpus, tmp_path):
    rules = tmp_path / "all.toml"
    rules.write_text('[[rule]]\ntype = "Thing"\nfield = "title"\npattern = "."\n')
    env = {"WPED_API_KEY": "k", "WPED_ONTOLOGY": str(rules), "WPED_NER": "sm=spacy:en_core_web_sm"}
    body = {"text": "Elton John left London.", "ontology": "all"}
    with running_server(sample_corpus, env=env) as server:
        url = f"{server.url}/v1/entities"
        assert requests.post(url, json=body).status_code == 401
        assert requests.post(url.replace("/v1", "//v1"), json=body).status_code == 401
        for more, sources in ({}, ["wikipedia"]), ({"ner": "sm"}, ["wikipedia", "spacy"]):
            reply = requests.post(url, json=body | more, headers={"X-API-Key": "k"}).json()
            london = reply["entities"][-1]
            assert (london["types"], london["sources"]) == (["Thing"], sources)


@pytest.mark.heavy
def test_a_full_temporary_directory_affects_no_request(sample_corpus, tmp_path):
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs a mount namespace")
    script = 'mount -t tmpfs -o size=256k tmpfs "$TMPDIR" && exec "$@"'
    wrapper = ["unshare", "-rm", "sh", "-c", script, "sh"]
    with running_server(sample_corpus, env={"TMPDIR": str(tmp_path)}, wrapper=wrapper) as server:
        filler = Path(f"/proc/{server.process.pid}/root{tmp_path}/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(1 << 20))
        assert post_text(server, b" " * 3_000_000).ok
        server.list_workers()[0].kill()
        server.wait_for_log("Serving on", 2)
        assert post_text(server).ok
        assert read_metric(server, "wped_requests_total", route="/v1/entities") == 2
        assert read_metric(server, "wped_worker_starts_total") == 2


def test_a_server_keeps_the_default_corpus_that_it_started_on(sample_corpus, tmp_path):
    corpora = tmp_path / "corpora"
    corpora.mkdir()
    (corpora / "first").symlink_to(sample_corpus)
    (corpora / ".default").write_text("first")
    entities = tmp_path / "entities.csv"
    entities.write_text("name,id\nZorblat Works,first\n")
    flags = ("--reload-interval", 0.05, "--entities", entities)
    with running_server(None, *flags, env={"WPED_HOME": str(tmp_path)}) as server:
        (corpora / ".default").write_text("second")
        entities.write_text("name,id\nZorblat Works,second\n")
        assert server.wait_for_log("reloaded|Keeping") == ["reloaded"]
