import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import msgspec
import pytest

import wped
from tests.support.commands import SENTENCE
from tests.support.server import running_server
from wped.client import ServiceError
from wped.detector.records import DetectRequest, Span
from wped.errors import InputError, OntologyError

KEY = "a-key-for-tests"


@pytest.fixture(scope="module")
def server(sample_corpus):
    with running_server(sample_corpus, "--api-key", KEY, "--max-batch", 4, "--workers", 1) as up:
        yield up


@pytest.fixture
def client(server):
    with wped.Client(server.url + "/", api_key=KEY) as client:
        yield client


@contextmanager
def scripted_server(*answers):
    """Yield an address that gives these (status, body) answers in turn, and those not yet given."""
    waiting = list(answers)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            status, body = waiting.pop(0)
            if status:
                self.send_response(status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", waiting
        finally:
            server.shutdown()


@pytest.mark.parametrize(
    "call",
    [
        lambda it: it.info,
        lambda it: it.detect(f"😀\r\n{SENTENCE}", id=1, strategy="popularity", candidates=2),
        lambda it: it.detect(SENTENCE, spans=[Span(0, 11)]),
        lambda it: it.detect(SENTENCE, ontology={"rule": [{"type": "Any", "pattern": "."}]}),
        lambda it: it.answer(DetectRequest(text=SENTENCE)),
        lambda it: it.lookup("Standard & Poor's"),
        # More than the server takes in a batch.
        lambda it: list(it.detect_many((SENTENCE[n:] for n in range(11)), candidates=1)),
        lambda it: list(it.detect_many([])),
    ],
)
def test_results_equal_the_detectors(client, detector, call):
    assert call(client) == call(detector)


@pytest.mark.parametrize(
    ("text", "fields", "error"),
    [
        ("x", {"spans": [Span(0, 9)]}, InputError),
        ("x", {"stratgy": "context"}, InputError),
        ("\ud800", {}, InputError),
        ("x", {"ontology": {"rule": [{"type": "A", "pattern": "("}]}}, OntologyError),
    ],
    ids=["span", "field", "surrogate", "pattern"],
)
def test_errors_are_the_detectors(client, detector, text, fields, error):
    for each in (client, detector):
        with pytest.raises(error):
            each.detect(text, **fields)


@pytest.mark.parametrize("bad", [None, "\ud800"], ids=["refused", "unsendable"])
def test_a_bad_text_raises_after_the_results_before_it(client, bad):
    results = client.detect_many(["NATO", bad, "NATO"])
    assert next(results).entities[0].title == "NATO"
    with pytest.raises(InputError):
        next(results)


def test_consolidation_goes_on_from_its_state(client):
    first = client.consolidate(["Dan Quayle spoke."])
    second = client.consolidate([{"id": "b", "text": "Dan Quayle left NATO."}], state=first.state)
    assert {e.title: e.new for e in second.entities} == {"Dan Quayle": False, "NATO": True}


def test_novelty(client):
    seed = "Dan Quayle visited the flooded town on Monday and met the rescue workers there."
    report = "Dan Quayle told rescue workers in the flooded town that 40 homes were lost."
    (read,) = client.novelty(seed, [report]).reports
    assert [number.value for number in read.paragraphs[0].numbers] == [40]


def test_a_wrong_key_is_named_but_not_shown(server):
    with pytest.raises(ServiceError, match="key") as raised:
        wped.Client(server.url, api_key="not-the-one").detect("x")
    assert "not-the-one" not in str(raised.value)


def test_a_dropped_connection_and_a_busy_server_are_retried(detector):
    expected = detector.detect(SENTENCE)
    with scripted_server((None, b""), (503, b""), (200, msgspec.json.encode(expected))) as (url, _):
        assert wped.Client(url).detect(SENTENCE) == expected


@pytest.mark.parametrize("answer", [(307, b""), (200, b"<html>"), (200, b""), (500, b"Oops")])
def test_an_answer_that_is_not_wpeds_is_an_error_and_is_not_followed(answer):
    with scripted_server(answer, answer) as (url, waiting), pytest.raises(ServiceError):
        list(wped.Client(url).detect_many(["x"]))
    assert len(waiting) == 1


def test_an_unreachable_service_is_named_without_its_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ServiceError, match=f"from {host} "):
            wped.Client(f"http://user:secret@{host}", retries=0).detect("x")
