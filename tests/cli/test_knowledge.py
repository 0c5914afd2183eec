"""The library, the commands, the routes and the client give the same replies."""

import pytest

import wped
from tests.support.commands import get_error_line, run_wped
from tests.support.server import running_server
from wped.errors import InputError, NotFoundError
from wped.formats.jsonl import encode_line
from wped.service.app import create_app

URL = "https://en.wikipedia.org/wiki/São_Paulo"


@pytest.mark.parametrize(
    ("command", "parameter", "method", "value"),
    [("entity", "id", "get_entity", URL), ("suggest", "prefix", "suggest", "SÃ")],
)
def test_the_bytes_are_the_same(detector, command, parameter, method, value):
    expected = encode_line(getattr(detector, method)(value))
    assert "São Paulo".encode() in expected
    assert run_wped(command, value).stdout == expected
    client = create_app(detector).test_client()
    assert client.get(f"/v1/{command}", query_string={parameter: value}).data == expected


def test_an_unknown_id_is_an_error(detector):
    assert "enwiki:0" in get_error_line(run_wped("entity", "enwiki:0"))
    assert create_app(detector).test_client().get("/v1/entity?id=enwiki:0").status_code == 404


def test_reconcile_reads_a_pipe(detector):
    result = run_wped("reconcile", "-", "--column", "who", "--types", "person", input=b"Who\nFord")
    ((best,),) = detector.reconcile(["Ford"], "Person", 1)
    assert result.stdout.decode().splitlines()[1] == f"Ford,{best.id},Henry Ford,{best.score}"


def test_the_client_equals_the_detector(detector, sample_corpus):
    names = ["BOEING CO", "", "Standard & Poor's", "Jordan", "Microsfot"]
    with (
        running_server(sample_corpus, "--api-key", "k", "--max-batch", 2, "--workers", 1) as server,
        wped.Client(server.url, api_key="k") as client,
    ):
        assert client.get_entity(URL) == detector.get_entity(URL)
        assert client.suggest("s", 3) == detector.suggest("s", 3)
        for types in ((), "Organization"):
            assert list(client.reconcile(names, types)) == list(detector.reconcile(names, types))
        with pytest.raises(InputError, match="Compnay"):
            client.reconcile(names, "Compnay")
        with pytest.raises(NotFoundError):
            client.get_entity("enwiki:0")
