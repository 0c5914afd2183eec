import codecs
import io
import json
import subprocess
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from tests.support.server import WPED
from wped.api import Detector
from wped.detector.records import MAX_TEXT_CHARS
from wped.formats.jsonl import encode_line
from wped.ontology.rules import MAX_RULES
from wped.service.app import create_app
from wped.service.request_parsing import (
    FORM,
    MAX_JSON_CONTAINERS,
)
from wped.service.settings import Settings

TEXT = "Café 😀 talk:\r\nFreddie Mercury met Elton John in London. NATO & the GOP didn't."
MULTIPART = "multipart/form-data; boundary=x"
ONTOLOGY = {"rule": [{"type": "Anything", "field": "title", "pattern": "."}]}
STORY = (
    "Freddie Mercury sang with Queen before a large crowd on Saturday night, and the band "
    "promised to come back in the summer for a longer run of concerts in the same stadium."
)
PAGE = f"""<html><head><meta charset="windows-1252"><title>Concert</title></head><body>
<nav><a href="/">NATO</a></nav><article><p>{STORY}</p>
<p>Afterwards a café near the ground stayed open for Elton John &amp; friends, who talked about
the evening until well past midnight and then walked home through the rain.</p></article>
<script>var x = "Toyota";</script></body></html>"""


def assert_problem(response, status, cause):
    assert response.content_type == "application/problem+json"
    assert (response.status_code, response.json["status"]) == (status, status)
    assert cause in response.json["detail"]


def run_cli(corpus, *arguments, stdin):
    command = [WPED, *arguments, "--corpus", str(corpus)]
    return subprocess.run(command, input=stdin, capture_output=True).stdout


@pytest.mark.parametrize(
    ("content_type", "data"),
    [
        ("application/json", json.dumps({"text": TEXT})),
        ("application/json", codecs.BOM_UTF8 + json.dumps({"text": TEXT}).encode()),
        ("application/json", json.dumps({"text": TEXT}, ensure_ascii=False).encode("utf-16")),
        (FORM, json.dumps({"text": TEXT})),
        (FORM, {"text": TEXT}),
        ("multipart/form-data", {"text": TEXT}),
        ("multipart/form-data", {"text": (io.BytesIO(TEXT.encode("utf-16")), "story.txt")}),
        ("text/plain", TEXT.encode()),
        ("text/plain", TEXT.encode("utf-16")),
        ("text/plain; charset=UTF-8", TEXT.encode("utf-8-sig")),
        ("text/plain; charset=gb18030", TEXT.encode("gb18030")),
        (None, TEXT.encode()),
    ],
)
def test_every_kind_of_body_gives_the_librarys_reply(client, detector, content_type, data):
    expected = detector.detect(TEXT)
    assert expected.entities
    response = client.post("/v1/entities", data=data, content_type=content_type)
    assert response.data == encode_line(expected)


def test_replies_are_the_command_lines_bytes(client, sample_corpus):
    def post_body(path, data, content_type, **headers):
        return client.post(path, data=data, content_type=content_type, headers=headers).data

    text = TEXT.encode()
    assert post_body("/v1/entities", text, "text/plain") == run_cli(
        sample_corpus, "detect", stdin=text
    )
    assert post_body("/v1/entities", text, "text/plain", Accept="application/xml") == run_cli(
        sample_corpus, "detect", "--format", "xml", stdin=text
    )
    lines = json.dumps({"id": 1, "text": TEXT}).encode() + b'\r\n\n{"id": 2}\n{"text": "NATO"}'
    assert post_body("/v1/entities/batch?candidates=2", lines, "application/x-ndjson") == run_cli(
        sample_corpus, "detect", "--jsonl", "--candidates", "2", stdin=lines
    )


def test_options_come_from_the_query_unless_the_body_has_them(client, detector):
    url = "/v1/entities?strategy=popularity&types=Person,Place&candidates=3&id=a1"
    expected = detector.detect(
        TEXT, strategy="popularity", types=["Person", "Place"], candidates=1, id="a1"
    )
    assert client.post(url, json={"text": TEXT, "candidates": 1}).data == encode_line(expected)
    assert client.post(url, data={"text": TEXT, "candidates": 1}).data == encode_line(expected)


def test_a_form_takes_structured_values_as_json(client):
    form = {"text": "in London", "spans": '[{"start": 3, "end": 9}]'}
    response = client.post("/v1/entities", data=form | {"ontology": json.dumps(ONTOLOGY)})
    assert [(e["title"], e["types"]) for e in response.json["entities"]] == [
        ("London", ["Anything"])
    ]


def test_empty_text_is_an_empty_result(client):
    assert client.post("/v1/entities", json={"text": ""}).json["entities"] == []
    assert client.post("/v1/entities", content_type="text/plain").json["entities"] == []


def test_a_web_page_is_reduced_to_the_text_that_offsets_refer_to(client):
    reply = client.post("/v1/entities", data=PAGE.encode("cp1252"), content_type="text/html").json
    assert "café near the ground stayed open for Elton John & friends" in reply["text"]
    assert {"Elton John", "NATO", "Toyota"} & {e["title"] for e in reply["entities"]} == {
        "Elton John"
    }
    for mention in (m for entity in reply["entities"] for m in entity["mentions"]):
        assert reply["text"][mention["start"] : mention["end"]] == mention["text"]


@pytest.mark.parametrize("accept", ["application/xml", "text/xml; charset=utf-8", "text/*"])
def test_markup_and_control_characters_stay_text_in_xml(client, accept):
    text = '<b a="1">]]>&amp;\x1b\x00'
    body = {"id": "<id>", "text": text, "spans": [{"start": 0, "end": len(text)}]}
    response = client.post("/v1/entities", json=body, headers={"Accept": accept})
    root = ElementTree.fromstring(response.data)
    assert root.findtext("id") == "<id>"
    assert root.findtext(".//mention/text") == '<b a="1">]]>&amp;␛␀'


def test_a_browser_gets_json(client):
    accept = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
    assert client.get("/v1/lookup?name=NATO", headers={"Accept": accept}).is_json


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b'{"text": "London"', 400, "not valid JSON"),
        (b"", 400, "not valid JSON"),
        (b'{"text": "\xff"}', 400, "UTF-8"),
        (b'{"text": "a\\ud800b and more"}', 400, "surrogate"),
        (b"[]", 422, "Expected `object`"),
        (b"{}", 422, "`text`"),
        (b'{"text": 1}', 422, "$.text"),
        (b'{"text": "", "txet": 1}', 422, "txet"),
        (b'{"text": "", "strategy": "best"}', 422, "best"),
        (b'{"text": "", "ontology": "mine"}', 422, "mine"),
        (b'{"text": "", "ner": "spacy:model"}', 422, "spacy:model"),
        (b'{"text": "ab", "spans": [{"start": 0, "end": 3}]}', 422, "3"),
        (b'{"text": "", "ontology": {"rule": [{"type": "Bad", "pattern": "("}]}}', 422, "Bad"),
        (b'{"text": ' + b"[" * 100_000, 413, "nested"),
        ({"text": "", "ontology": {"rule": ONTOLOGY["rule"] * (MAX_RULES + 1)}}, 413, "rules"),
        ({"text": " " * (MAX_TEXT_CHARS + 1)}, 413, "characters"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_a_problem_with_its_cause(client, data, status, cause):
    data = json.dumps(data) if isinstance(data, dict) else data
    response = client.post("/v1/entities", data=data, content_type="application/json")
    assert_problem(response, status, cause)


@pytest.mark.parametrize(
    ("url", "data", "headers", "status", "cause"),
    [
        ("/v1/entities", b"London calling", {"Content-Type": FORM}, 422, "text/plain"),
        ("/v1/entities", b"text=AT&T", {"Content-Type": FORM}, 422, "Percent-encode"),
        ("/v1/entities", b"text=caf%E9", {"Content-Type": FORM}, 400, "UTF-8"),
        ("/v1/entities", b"text=a&text=b", {"Content-Type": FORM}, 422, "twice"),
        ("/v1/entities", b"--x\r\n", {"Content-Type": MULTIPART}, 400, "cut"),
        ("/v1/entities", b"\xff", {"Content-Type": "text/plain; charset=utf-8"}, 400, "UTF-8"),
        ("/v1/entities", b"a", {"Content-Type": "text/plain; charset=punycode"}, 415, "punycode"),
        ("/v1/entities", b"a", {"Content-Type": "text/plain; charset=zlib"}, 415, "zlib"),
        ("/v1/entities", b"a", {"Content-Type": "application/pdf"}, 415, "application/pdf"),
        ("/v1/entities", b"a", {"Content-Encoding": "gzip"}, 415, "uncompressed"),
        ("/v1/entities", b"a", {"Accept": "text/csv"}, 406, "text/csv"),
        ("/v1/entities", b"<html></html>", {"Content-Type": "text/html"}, 422, "no article"),
        ("/v1/entities?minscore=1", b"a", {}, 422, "minscore"),
        ("/v1/entities?min_score=nan", b"a", {}, 422, "min_score"),
        ("/v1/entities?text=b", b"a", {}, 422, "twice"),
        ("/v1/entities/batch?strategy=best", b'{"text": ""}', {}, 422, "best"),
        ("/v1/novelty?compare=true", b"{}", {}, 422, "query"),
        ("/v1/consolidate", b"{}", {"Content-Type": "text/plain"}, 415, "application/json"),
        ("/v1/lookup", b"", {}, 405, "GET"),
        ("/v2/entities", b"", {}, 404, "/docs"),
    ],
)
def test_an_invalid_header_or_url_gets_a_problem_with_its_cause(
    client, url, data, headers, status, cause
):
    assert_problem(client.post(url, data=data, headers=headers), status, cause)


CZECH = "Skladatel Antonín Dvořák žil tři roky v Americe, kde řídil konzervatoř."


def create_multipart(content, content_type="text/plain"):
    head = f'--x\r\nContent-Disposition: form-data; name="text"\r\nContent-Type: {content_type}'
    return head.encode() + b"\r\n\r\n" + content + b"\r\n--x--\r\n"


@pytest.mark.parametrize(
    ("content_type", "data"),
    [
        ("text/plain", CZECH.encode("cp1250")),
        ("text/plain; charset=iso-8859-2", CZECH.encode("iso-8859-2")),
        ("application/json; charset=cp1250", f'{{"text": "{CZECH}"}}'.encode("cp1250")),
        (f"{FORM}; charset=cp1250", urlencode({"text": CZECH}, encoding="cp1250")),
        (MULTIPART, create_multipart(CZECH.encode("utf-16-be"), "text/plain; charset=utf-16be")),
    ],
)
def test_a_declared_or_detected_charset_is_used(client, content_type, data):
    query = {"spans": '[{"start": 18, "end": 24}]'}
    response = client.post("/v1/entities", data=data, content_type=content_type, query_string=query)
    assert response.json["entities"][0]["mentions"][0]["text"] == "Dvořák"


DAMAGED = "Gerhard Schröder in Köln".encode() + b"\x92s"


@pytest.mark.parametrize(
    ("content_type", "data", "offset"),
    [
        ("text/plain", DAMAGED, 26),
        ("text/html", b"<p>" + DAMAGED, 29),
        ("application/json", b'{"text": "%s"}' % DAMAGED, 36),
        (MULTIPART, create_multipart(DAMAGED), 26),
    ],
)
def test_damaged_utf8_is_refused_with_its_offset(client, content_type, data, offset):
    response = client.post("/v1/entities", data=data, content_type=content_type)
    assert_problem(response, 400, f"offset {offset}")


@pytest.mark.parametrize(
    ("report_count", "cause"), [(10_001, "10,000"), (MAX_JSON_CONTAINERS, "arrays and objects")]
)
def test_too_many_reports_are_refused(client, report_count, cause):
    body = b'{"reports": [%s{}]}' % (b"{}," * (report_count - 1))
    assert_problem(client.post("/v1/novelty", data=body), 413, cause)


def test_an_oversized_reply_is_refused(detector):
    client = create_app(detector, Settings(max_reply_mb=1)).test_client()
    line = json.dumps({"text": "They saw Mercury. " * 100, "candidates": 5})
    assert client.post("/v1/entities/batch", data=line).status_code == 200
    assert_problem(client.post("/v1/entities/batch", data=f"{line}\n" * 99), 413, "reply is over")
    body = {"text": "They saw Mercury. " * 5_000, "candidates": 5}
    assert_problem(client.post("/v1/entities", json=body), 413, "reply is over")


def test_a_bad_line_fails_alone(client):
    lines = b'{"id": "a", "text": "NATO"}\nnot json\n{"id": "c", "text": 5}\n{"text": "London"}\n'
    response = client.post("/v1/entities/batch", data=lines)
    replies = [json.loads(line) for line in response.data.splitlines()]
    assert (response.status_code, response.mimetype) == (200, "application/x-ndjson")
    assert [(r["id"], r.get("line"), "entities" in r) for r in replies] == [
        ("a", None, True),
        (None, 2, False),
        ("c", 3, False),
        (None, None, True),
    ]


def test_limits_refuse_the_whole_request_and_are_inclusive(detector):
    client = create_app(detector, Settings(max_batch=2, max_body_mb=1)).test_client()
    line = b'{"text": ""}\n'
    assert client.post("/v1/entities/batch", data=line * 2).status_code == 200
    assert_problem(client.post("/v1/entities/batch", data=line * 3), 413, "over 2 lines")
    assert_problem(client.post("/v1/consolidate", json={"names": ["A"] * 3}), 413, "over 2")
    assert_problem(client.post("/v1/novelty", json={"reports": [{"text": ""}] * 3}), 413, "over 2")
    assert client.post("/v1/entities", data=b" " * 2**20).status_code == 200
    assert_problem(client.post("/v1/entities", data=b" " * (2**20 + 1)), 413, "1 MiB")


def test_other_wsgi_servers_cannot_pass_a_truncated_body(detector):
    client = create_app(detector, Settings(max_body_mb=1)).test_client()

    def post(data, length):
        environ = {"wsgi.input_terminated": True, "CONTENT_LENGTH": length}
        return client.post("/v1/entities", data=data, environ_overrides=environ)

    assert_problem(post(b" " * 2**21, ""), 413, "1 MiB")
    assert_problem(post(b"London", "60"), 400, "cut off")


def test_lookup(client, detector):
    assert client.get("/v1/lookup?name=Mercury").data == encode_line(detector.lookup("Mercury"))
    assert_problem(client.get("/v1/lookup"), 422, "`name`")


def test_a_listed_ontology_can_be_sent_back_inline(client):
    tree = client.get("/v1/ontologies").json["ontologies"]["default"]
    inline = client.post("/v1/entities", json={"text": TEXT, "ontology": tree}).json
    assert inline == client.post("/v1/entities", json={"text": TEXT}).json


def test_consolidation_continues_from_the_callers_state(client):
    first = client.post("/v1/consolidate", json={"documents": [{"id": 1, "text": TEXT}]}).json
    body = {"names": ["Elton John", "Toyota"], "state": first["state"]}
    second = client.post("/v1/consolidate", json=body).json
    assert [(e["title"], e["new"]) for e in second["entities"]] == [
        ("Elton John", False),
        ("Toyota", True),
    ]


def test_novelty_gives_the_new_names(client):
    report = {"id": "r1", "text": "Queen and Freddie Mercury sang on Saturday with Elton John."}
    reply = client.post("/v1/novelty", json={"seed": {"text": STORY}, "reports": [report]}).json
    assert [n["title"] for n in reply["reports"][0]["paragraphs"][0]["names"]] == ["Elton John"]


def test_novelty_fetches_and_searches_nothing_by_default(client, two_workers):
    logged = two_workers.read_log().count("route=/docs")
    body = {"reports": [{"url": f"{two_workers.url}/docs"}]}
    assert client.post("/v1/novelty", json=body).json["reports"][0]["skipped"] == "unreachable"
    assert two_workers.read_log().count("route=/docs") == logged
    body = {"seed": {"text": STORY}, "search": True}
    assert client.post("/v1/novelty", json=body).status_code == 422


def test_novelty_searches_the_operators_archive(detector, tmp_path):
    archive = tmp_path / "archive.jsonl"
    text = "Freddie Mercury and Queen sang at the stadium on Saturday night, with Elton John."
    archive.write_text(json.dumps({"id": "kept", "text": text}))
    client = create_app(detector, Settings(archive=(str(archive),))).test_client()
    reply = client.post("/v1/novelty", json={"seed": {"text": STORY}, "search": True}).json
    assert [report["text"] for report in reply["reports"]] == [text]


def test_a_failed_recogniser_is_a_bad_gateway(sample_corpus):
    class Failing:
        name = "failing"

        def recognise(self, text):
            raise ConnectionError

    app = create_app(Detector(sample_corpus, recognisers={"mine": Failing()}))
    response = app.test_client().post("/v1/entities", json={"text": TEXT, "ner": "mine"})
    assert_problem(response, 502, "failing")


def test_a_bug_is_logged_without_the_text(detector, caplog):
    app = create_app(detector)
    app.add_url_rule("/bug/<text>", view_func=lambda text: {}[text])
    assert_problem(app.test_client().get("/bug/private"), 500, "log")
    assert "KeyError" in caplog.text
    assert "private" not in caplog.text
