import json
import logging
import re
import threading
import traceback

import pytest

from tests.support.recogniser_server import mock_server
from wped.detector.recognisers import load_recogniser
from wped.detector.recognisers.huggingface import HuggingFaceRecogniser
from wped.detector.recognisers.labels import join_tags
from wped.errors import InputError, RecogniserError

KEY = "key-for-the-mock"
NAME = re.compile(r"Ilka Brandvold|Tromsø")
TEXT = "🎉🎉 Ilka Brandvold left Tromsø. She misses Tromsø."
NAMES = ["Ilka Brandvold", "Tromsø", "Tromsø"]
UNITS = {
    "code points": len,
    "UTF-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "bytes": lambda text: len(text.encode()),
}


def respond_as_huggingface(request, count=len):
    text = json.loads(request.body)["inputs"]
    return [
        {
            "entity_group": "PER" if " " in name[0] else "LOC",
            "score": 0.99,
            "word": name[0].lower().replace("vold", " ##vold"),
            "start": count(text[: name.start()]),
            "end": count(text[: name.end()]),
        }
        for name in NAME.finditer(text)
    ]


def respond_as_calais(request, count=len):
    text = request.body.decode()
    reply = {
        "doc": {"info": {}, "meta": {"language": "English"}},
        "http://example.org/topic": {"_typeGroup": "topics", "name": "Travel", "score": 0.5},
    }
    for kind, pattern in (("Person", "Ilka Brandvold|She"), ("City", "Tromsø")):
        instances = [
            {
                "exact": name[0],
                "offset": count(text[: name.start()]),
                "length": count(name[0]),
                "prefix": text[max(name.start() - 8, 0) : name.start()],
            }
            for name in re.finditer(pattern, text)
        ]
        reply[f"http://example.org/{kind}"] = {
            "_typeGroup": "entities",
            "_type": kind,
            **({"confidencelevel": "0.9"} if kind == "Person" else {}),
            "forenduserdisplay": "true" if kind == "Person" else "false",
            "instances": instances,
        }
    return reply


SERVICES = pytest.mark.parametrize("service", [respond_as_huggingface, respond_as_calais])


@pytest.fixture(autouse=True)
def delays(monkeypatch):
    """Set the keys, and record the delays between retries instead of sleeping."""
    monkeypatch.setenv("WPED_CALAIS_KEY", KEY)
    monkeypatch.setenv("WPED_HUGGINGFACE_TOKEN", KEY + "\n")
    seconds = []
    monkeypatch.setattr("urllib3.util.retry.time.sleep", seconds.append)
    return seconds


def get_kind(service):
    return service.__name__.removeprefix("respond_as_")


def recognise(service, server, text=TEXT):
    found = load_recogniser(f"{get_kind(service)}:{server.url}/tag").recognise(text)
    return [text[name.start : name.end] for name in join_tags(text, found)]


@SERVICES
@pytest.mark.parametrize("unit", UNITS)
def test_offsets_in_any_usual_unit_come_back_as_code_points(service, unit):
    with mock_server(lambda request: service(request, UNITS[unit])) as server:
        assert recognise(service, server) == NAMES


def test_each_service_is_sent_its_own_key_header(tmp_path, monkeypatch):
    (netrc := tmp_path / "netrc").write_text("default login someone password else\n")
    monkeypatch.setenv("NETRC", str(netrc))
    with mock_server(respond_as_huggingface) as server:
        recognise(respond_as_huggingface, server)
    assert server.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    with mock_server(respond_as_calais) as server:
        recognise(respond_as_calais, server)
    headers = server.requests[0].headers
    assert headers["x-ag-access-token"] == KEY
    assert (headers["Content-Type"], headers["outputFormat"]) == ("text/raw", "application/json")


@pytest.mark.parametrize(
    ("service", "limit"), [(respond_as_huggingface, 2_000), (respond_as_calais, 100_000)]
)
def test_a_long_text_is_sent_in_windows_and_loses_no_name(service, limit):
    sentences = 2 * limit // 40
    text = "".join(f"On day {n} Ilka Brandvold left Tromsø. " for n in range(sentences))
    with mock_server(service) as server:
        assert recognise(service, server, text) == NAMES[:2] * sentences
    assert max(len(request.body) for request in server.requests) < limit


def test_tokens_that_were_not_aggregated_are_joined():
    tokens = [("B-PER", "Il", 0, 2), ("B-PER", "##ka", 2, 4), ("I-PER", "[UNK]", 5, 9)]
    reply = [dict(zip(("entity", "word", "start", "end"), t, strict=True)) for t in tokens]
    with mock_server(lambda request: reply) as server:
        assert recognise(respond_as_huggingface, server, "Ilka Ørum left.") == ["Ilka Ørum"]


def test_calais_words_are_found_by_their_context_when_offsets_drift():
    with mock_server(
        lambda request: respond_as_calais(request, lambda text: len(text) + 1)
    ) as server:
        assert recognise(respond_as_calais, server) == NAMES


@SERVICES
def test_names_that_are_not_at_their_offsets_are_an_error(service):
    def respond_for_other_text(request):
        request.body = request.body.replace(b"Somebody Other", b"Ilka Brandvold")
        return service(request)

    with (
        mock_server(respond_for_other_text) as server,
        pytest.raises(RecogniserError, match="offsets"),
    ):
        recognise(service, server, "Somebody Other left.")


@SERVICES
def test_a_busy_server_is_tried_again_after_its_retry_after(service, delays):
    failures = [(429, {"Retry-After": 7}, {}), None, (503, {}, {"error": "loading"})]
    with mock_server(lambda request: failures.pop(0) if failures else service(request)) as server:
        assert recognise(service, server) == NAMES
    assert delays[0] == 7


@SERVICES
@pytest.mark.parametrize(
    ("reply", "message", "attempts"),
    [
        ((500, {}, {"error": KEY}), "HTTP 500", 4),
        ((429, {"Retry-After": 86_400}, {}), "Retry-After over", 1),
        ((429, {"Retry-After": "soon"}, {}), "HTTP 429", 4),
        ((401, {}, {"error": f"bad key {KEY}"}), "Check WPED_", 1),
        ((402, {}, {"error": "no credits"}), "HTTP 402. Add credits", 1),
        ((307, {"Location": "/elsewhere"}, {}), "HTTP 307", 1),
        ((200, {}, {"error": KEY}), "another format", 1),
        ((200, {}, b"<html>\xff"), "another format", 1),
        ((200, {"Content-Length": 99}, b"[]"), "could not be reached", 1),
        (None, "could not be reached", 4),
    ],
)
def test_a_failure_names_the_recogniser_and_never_the_key(
    service, reply, message, attempts, caplog
):
    caplog.set_level(logging.DEBUG)
    with mock_server(lambda request: reply) as server:
        with pytest.raises(RecogniserError, match=f"{get_kind(service)} .*{message}") as caught:
            recognise(service, server)
        assert len(server.requests) == attempts
    assert KEY not in "".join(traceback.format_exception(caught.value)) + caplog.text


def test_an_unresponsive_server_times_out():
    done = threading.Event()
    with mock_server(lambda request: done.wait() and None) as server:
        try:
            with pytest.raises(RecogniserError, match="did not answer within"):
                HuggingFaceRecogniser(server.url, timeout=0.05).recognise(TEXT)
        finally:
            done.set()


def test_a_password_in_the_url_stays_out_of_errors():
    with mock_server(lambda request: (404, {}, {})) as server:
        recogniser = load_recogniser("huggingface:" + server.url.replace("//", "//me:hush@"))
        with pytest.raises(RecogniserError, match="HTTP 404") as caught:
            recogniser.recognise(TEXT)
    assert "hush" not in str(caught.value)


def test_the_hosted_calais_needs_a_key(monkeypatch):
    monkeypatch.delenv("WPED_CALAIS_KEY")
    with pytest.raises(RecogniserError, match="Set WPED_CALAIS_KEY"):
        load_recogniser("calais")


def test_a_malformed_key_is_refused_without_being_shown(monkeypatch):
    monkeypatch.setenv("WPED_CALAIS_KEY", "first\nsecond")
    with pytest.raises(InputError, match="WPED_CALAIS_KEY") as caught:
        load_recogniser("calais")
    assert "second" not in str(caught.value)


@pytest.mark.parametrize("kind", ["huggingface", "calais"])
@pytest.mark.parametrize("host", ["ner.example", "192.0.2.1:8080", "localhost.example"])
def test_a_key_is_never_configured_for_cleartext_off_loopback(kind, host):
    with pytest.raises(InputError, match=r"unencrypted\. Use https://") as caught:
        load_recogniser(f"{kind}:http://{host}/tag")
    assert KEY not in str(caught.value)


def test_cleartext_off_loopback_is_allowed_only_without_credentials(monkeypatch):
    monkeypatch.delenv("WPED_CALAIS_KEY")
    assert load_recogniser("calais:http://ner.example/tag").name == "calais"
    for url in ("http://me:hush@ner.example/", "http://ner.example/?token=hush"):
        with pytest.raises(InputError, match="unencrypted"):
            load_recogniser(f"calais:{url}")


def test_a_cleartext_request_bypasses_the_environments_proxy(monkeypatch):
    with mock_server(respond_as_calais) as server, mock_server(respond_as_calais) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert recognise(respond_as_calais, server) == NAMES
    assert proxy.requests == []


def test_huggingface_waits_for_a_cold_start():
    def respond(request):
        is_held = int(request.headers["X-Scale-Up-Timeout"]) >= 180
        return respond_as_huggingface(request) if is_held else (503, {}, {"error": "starting"})

    with mock_server(respond) as server:
        assert recognise(respond_as_huggingface, server) == NAMES


def test_calais_confidence_is_the_score_and_a_doubted_tag_is_dropped():
    def respond(request):
        ticker = {
            "_typeGroup": "entities",
            "_type": "Company",
            "confidencelevel": "0.196",
            "forenduserdisplay": "false",
            "instances": [{"exact": "QLMc1", "offset": 0, "length": 5}],
        }
        return respond_as_calais(request) | {"http://example.org/Company": ticker}

    with mock_server(respond) as server:
        recogniser = load_recogniser(f"calais:{server.url}")
        entities = recogniser.recognise("QLMc1 fell as Ilka Brandvold left Tromsø.")
    assert [(each.type, each.score) for each in entities] == [("Person", 0.9), ("City", None)]
    requested = server.requests[0].headers["x-calais-selectiveTags"].split(",")
    assert {"city", "organization"} <= set(requested)
