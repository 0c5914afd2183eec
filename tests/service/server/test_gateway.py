"""Uploads, queueing and bytes in flight, on a real server."""

import json
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from tests.support.server import (
    TEXT,
    begin_upload,
    post_text,
    read_metric,
    read_response,
    running_server,
    wait_until,
)


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        ({"id": 7, "text": "Mercury left London.", "candidates": 2}, {}),
        ({"text": "London"}, {"Accept": "application/xml"}),
        ({"text": "London"}, {"Host": "rebound.example"}),
        ({"text": "London"}, {"Content-Encoding": "gzip"}),
        ({"text": "London", "ontology": "unknown"}, {}),
        ({"text": "London", "ner": "unknown"}, {}),
        ({"txet": "London"}, {}),
    ],
)
def test_responses_equal_those_of_the_wsgi_app(two_workers, client, body, headers):
    served = requests.post(f"{two_workers.url}/v1/entities", json=body, headers=headers)
    expected = client.post("/v1/entities", json=body, headers=headers)
    assert (served.status_code, served.content) == (expected.status_code, expected.data)
    assert {name: served.headers.get(name) for name, _ in expected.headers} == dict(
        expected.headers
    )


def test_a_long_batch_keeps_its_order(two_workers):
    lines = "\n".join(json.dumps({"id": n, "text": "London"}) for n in range(120))
    replies = requests.post(f"{two_workers.url}/v1/entities/batch", lines).iter_lines()
    assert [json.loads(line)["id"] for line in replies] == list(range(120))


def test_a_chunked_upload_is_read_whole(two_workers):
    assert (
        post_text(two_workers, iter([TEXT[:7], TEXT[7:]])).content == post_text(two_workers).content
    )


def test_chunked_framing_overrides_content_length(two_workers):
    connection = begin_upload(two_workers, "7\r\nTransfer-Encoding: chunked")
    connection.sendall(b"".join(b"%x\r\n%s\r\n" % (len(c), c) for c in (TEXT[:7], TEXT[7:], b"")))
    assert read_response(connection) == (200, post_text(two_workers).json())


@pytest.mark.parametrize(
    ("length", "sent"), [(len(TEXT) + 1, TEXT), (None, b"%x\r\n%s\r\n" % (len(TEXT), TEXT))]
)
def test_a_truncated_upload_is_refused(two_workers, length, sent):
    connection = begin_upload(two_workers, length)
    connection.sendall(sent)
    connection.shutdown(socket.SHUT_WR)
    status, problem = read_response(connection)
    assert (status, problem["detail"]) == (400, "The body was cut off. Send it again.")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_still_sending_is_told_that_its_body_is_too_large(two_workers, chunked):
    data = b" " * 20_000_000
    response = post_text(two_workers, iter([data]) if chunked else data)
    assert (response.status_code, response.json()["code"]) == (413, "LimitError")


def test_stalled_uploads_block_no_other_request(two_workers):
    with ExitStack() as stack:
        stalled = [stack.enter_context(begin_upload(two_workers, len(TEXT))) for _ in range(100)]
        assert post_text(two_workers).ok
        stalled[0].sendall(TEXT)
        assert read_response(stalled[0]) == (200, post_text(two_workers).json())


@pytest.mark.heavy
def test_a_stalled_upload_times_out(sample_corpus):
    with running_server(sample_corpus, "--upload-timeout", 0.2) as server:
        assert read_response(begin_upload(server, 10))[0] == 408


def send_request(server, body, path="/v1/entities"):
    """Return a connection with a complete request, and a receive buffer that fills quickly."""
    connection = socket.socket()
    connection.settimeout(90)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16)
    connection.connect(("127.0.0.1", server.port))
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def test_light_routes_overtake_heavy_requests_and_abandoned_ones_are_dropped(sample_corpus):
    def count_responses(**labels):
        return read_metric(server, "wped_requests_total", route="/v1/entities", **labels)

    with running_server(sample_corpus) as server:
        with ExitStack() as stack:
            for _ in range(16):
                stack.enter_context(send_request(server, (TEXT + b" ") * 40_000))
            assert requests.get(f"{server.url}/v1/lookup?name=London").ok
            assert requests.post(f"{server.url}/v1/consolidate", json={"names": ["NATO"]}).ok
            assert count_responses() < 8
        wait_until(lambda: count_responses() == 16)
        assert count_responses(status="499") >= 8


def test_an_abandoned_batch_stops_early(two_workers):
    line = b'{"text": "%s"}\n' % TEXT
    with send_request(two_workers, line * 10_000, "/v1/entities/batch"):
        assert requests.get(f"{two_workers.url}/healthz").ok
    two_workers.wait_for_log("route=/v1/entities/batch status=(499|400)")


@pytest.fixture(scope="module")
def small_server(sample_corpus):
    with running_server(sample_corpus, "--max-body-mb", 1, "--max-in-flight-mb", 1) as server:
        yield server


def test_request_bytes_in_flight_are_limited_and_released(small_server):
    uploads = [begin_upload(small_server, 700_001) for _ in range(2)]
    for upload in uploads:
        upload.sendall(b" " * 700_000)
    (refused,), _, _ = select.select(uploads, [], [], 90)
    uploads.remove(refused)
    status, problem = read_response(refused)
    assert (status, "1 MiB of request bodies" in problem["detail"]) == (503, True)
    uploads[0].sendall(b" ")
    assert read_response(uploads[0])[0] == 200
    assert post_text(small_server, b" " * 1_000_000).ok


def test_unread_response_bytes_are_limited_and_released(small_server):
    body = json.dumps({"text": "They saw Mercury. " * 40_000, "candidates": 20}).encode()
    connection = send_request(small_server, body)
    connection.recv(1, socket.MSG_PEEK)
    assert "unread replies" in post_text(small_server).json()["detail"]
    status, detection = read_response(connection)
    assert (status, sum(len(e["mentions"]) for e in detection["entities"])) == (200, 40_000)
    wait_until(lambda: post_text(small_server).ok)


@pytest.mark.heavy
def test_a_refused_upload_is_closed_after_the_drain_timeout(sample_corpus):
    with (
        running_server(sample_corpus, "--upload-timeout", 0.2) as server,
        socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection,
    ):
        head = f"POST /v1/entities HTTP/1.1\r\nHost: localhost\r\nContent-Length: {1 << 50}"
        connection.sendall(f"{head}\r\n\r\n".encode())
        # A server that stops reading but keeps the connection causes TimeoutError instead.
        with pytest.raises(ConnectionError):
            while True:
                connection.sendall(bytes(1 << 16))


@pytest.mark.heavy
def test_oversized_work_is_refused_under_a_memory_limit(sample_corpus):
    table = "\n".join(f"{n} {n + 1} {n + 2} {n + 3}" for n in range(100_000, 270_000))
    empty_reports = b'{"reports": [%s{}]}' % (b"{}," * 10_000_000)
    requests_by_path = [
        ("/v1/novelty", json.dumps({"reports": [{"text": table}]})),
        ("/v1/novelty", b'{"reports": [%s{}]}' % (b"{}," * 1_999_000)),
        ("/v1/entities", b"text=" + b"%41" * 11_000_000),
        *[("/v1/novelty", empty_reports)] * 12,
    ]

    def post_body(path, body):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        return requests.post(server.url + path, body, headers=headers, timeout=300).status_code

    with running_server(sample_corpus, wrapper=["prlimit", f"--data={1 << 30}"]) as server:
        assert [post_body(*each) for each in requests_by_path[:4]] == [413] * 4
        with ThreadPoolExecutor(12) as pool:
            statuses = set(pool.map(lambda each: post_body(*each), requests_by_path[3:]))
        assert statuses <= {413, 503}
        assert post_text(server).ok
        assert server.read_log().count("Serving on") == 1
