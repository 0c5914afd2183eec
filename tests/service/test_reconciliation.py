"""The requests are those of OpenRefine's recon-manager.js, suggest widget and ReconQuery."""

import json
from urllib.parse import urlencode

import msgspec
import pytest

import wped
from wped.service.app import create_app
from wped.service.settings import Settings

OPENREFINE = {"Origin": "http://127.0.0.1:3333"}
KEY = "a+key/="
QUERIES = {
    "q0": {"query": "Jordan", "type": "Person", "type_strict": "should", "limit": 1},
    "q1": {"query": "BOEING CO", "properties": [{"pid": "P17", "v": {"id": "Q30"}}]},
    "q2": {"properties": [{"pid": "P17", "v": 1}]},
    "q3": {"query": "Jordan", "type": "Q5"},
}
FORM = {"queries": json.dumps(QUERIES)}


def get_suggest_url(manifest, kind, **parameters):
    url = manifest["suggest"][kind]["service_url"] + manifest["suggest"][kind]["service_path"]
    widget_parameters = {"spell": "always", "exact": "false", "prefixed": "true", **parameters}
    return url + ("&" if "?" in url else "?") + urlencode(widget_parameters)


def test_a_batch_gives_the_librarys_candidates_by_post_and_get(client, detector):
    response = client.post("/reconcile", data=FORM)
    expected = [
        *detector.reconcile(["Jordan"], "Person", 1),
        *detector.reconcile(["BOEING CO", "", ""]),
    ]
    assert list(response.json) == list(QUERIES)
    assert [each["result"] for each in response.json.values()] == json.loads(
        msgspec.json.encode(expected)
    )
    assert client.get("/reconcile", query_string=FORM).data == response.data


def test_the_manifests_urls_work(client):
    manifest = client.get("/reconcile").json
    assert manifest["versions"] == ["0.2"]
    assert {"name", "identifierSpace", "schemaSpace", "defaultTypes"} <= manifest.keys()
    (entity,) = client.get(get_suggest_url(manifest, "entity", prefix="boei")).json["result"]
    response = client.get(manifest["view"]["url"].replace("{{id}}", entity["id"]))
    assert response.location == "https://en.wikipedia.org/wiki/Boeing"
    types = client.get(get_suggest_url(manifest, "type", prefix="comp")).json["result"]
    assert types == [{"id": "Company", "name": "Company"}]


def test_a_cursor_continues_without_repeats(client):
    urls = (f"/reconcile/suggest/entity?prefix=s&cursor={cursor}" for cursor in (0, 10))
    assert len({each["id"] for url in urls for each in client.get(url).json["result"]}) == 20


@pytest.mark.parametrize(
    ("queries", "status", "message"),
    [
        (None, 422, "no field `queries`"),
        ("{", 422, "invalid"),
        ('["Boeing"]', 422, "invalid"),
        ('{"q": {"query": "a", "limit": 0}}', 422, "limit"),
        ('{"q": {"query": "a", "typ": "Place"}}', 422, "`typ`"),
        ('{"q": {}}', 422, "`query`"),
        (json.dumps({n: {"query": ""} for n in range(10_001)}), 413, "10,000"),
    ],
    ids=["missing", "syntax", "array", "limit", "field", "empty", "size"],
)
def test_a_bad_batch_names_its_cause(client, queries, status, message):
    response = client.post("/reconcile", data={"queries": queries}, headers=OPENREFINE)
    assert (response.status_code, response.access_control_allow_origin) == (status, "*")
    assert message in response.json["detail"]


def test_the_api_key_can_be_in_the_url(detector):
    client = create_app(detector, Settings(api_key=KEY)).test_client()
    public = client.get("/reconcile")
    assert public.json["authentication"] == {"type": "apiKey", "in": "query", "name": "key"}
    manifest = client.get(f"/reconcile?key={KEY}").json
    assert "key" not in manifest["view"]["url"]
    assert client.post(f"/reconcile?key={KEY}", data=FORM).status_code == 200
    assert client.get(get_suggest_url(manifest, "entity", prefix="b")).status_code == 200
    refused = [
        client.post("/reconcile", data=FORM),
        client.get("/reconcile", query_string=FORM),
        client.get("/reconcile?key=wrong"),
        client.get(get_suggest_url(public.json, "entity", prefix="b")),
        client.get(f"/v1/suggest?prefix=b&key={KEY}"),
    ]
    assert [response.status_code for response in refused] == [401] * 5


def test_only_local_pages_can_read_an_unprotected_gazetteer(client, sample_corpus, tmp_path):
    (tmp_path / "entities.csv").write_text("name\nQuill Labs\n")
    detector = wped.Detector(sample_corpus, entities=tmp_path / "entities.csv")
    private, remote = create_app(detector).test_client(), {"Origin": "https://example.org"}

    def get_allowed_origin(client, path, headers):
        return client.get(path, headers=headers).access_control_allow_origin

    assert get_allowed_origin(client, "/reconcile", remote) == "*"
    assert get_allowed_origin(client, "/v1/suggest?prefix=b", remote) is None
    assert get_allowed_origin(private, "/reconcile", remote) is None
    assert get_allowed_origin(private, "/reconcile", OPENREFINE) == OPENREFINE["Origin"]
