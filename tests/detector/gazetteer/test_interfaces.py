import csv

import pytest

import wped
from tests.support.commands import encode_jsonl, parse_replies, run_wped
from tests.support.server import running_server
from wped.archive.tagging import tag_archive
from wped.errors import InputError
from wped.formats.jsonl import encode_line

TEXT = "On Monday, Quelm hired Erdoğan in London."


@pytest.fixture
def list_arguments(tmp_path):
    (tmp_path / "a.csv").write_text("name,id,tier\nQuelm Ltd,a1,gold\n")
    (tmp_path / "b.csv").write_text("name,id\nErdoğan,b1\n", "cp1254")
    return [f"{name}={tmp_path / name}.csv" for name in "ab"]


def build_flags(list_arguments):
    return ["--encoding", "cp1254", *(f"--entities={each}" for each in list_arguments)]


def test_interfaces_give_the_same_bytes(sample_corpus, list_arguments):
    requests = [{"text": TEXT, "entities": name, "explain": True} for name in ("a", "b", None)]
    detector = wped.Detector(sample_corpus, entities=list_arguments, entities_encoding="cp1254")
    detections = [detector.detect(**request) for request in requests]
    own_ids = [[e.own_id for e in each.entities if e.own_id] for each in detections]
    assert own_ids == [["a1"], ["b1"], []]
    expected, flags = b"".join(map(encode_line, detections)), build_flags(list_arguments)
    command = ["detect", "--jsonl", "--corpus", sample_corpus, *flags]
    assert run_wped(*command, input=encode_jsonl(requests)).stdout == expected
    with (
        running_server(sample_corpus, *flags) as server,
        wped.Client(f"http://127.0.0.1:{server.port}") as client,
    ):
        responses = [client.session.post(f"{client.url}/v1/entities", json=r) for r in requests]
        assert [response.content.rstrip() for response in responses] == expected.splitlines()
        assert [client.detect(**request) for request in requests] == detections
        with pytest.raises(InputError, match=r"No watch list is named 'c'.*a, b"):
            client.detect(TEXT, entities="c")


def test_command_applies_all_lists_to_one_text(sample_corpus, list_arguments):
    result = run_wped("detect", "--corpus", sample_corpus, *build_flags(list_arguments), TEXT)
    (reply,) = parse_replies(result.stdout)
    assert [entity.get("own_id") for entity in reply["entities"]] == ["a1", "b1", None]


def test_table_has_own_id(open_with_list, tmp_path):
    (tmp_path / "story.txt").write_text("We met Quelm in London.")
    tag_archive(open_with_list("name,id\nQuelm,7\n"), tmp_path / "story.txt", tmp_path / "out.csv")
    rows = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert [(row["text"], row["own_id"]) for row in rows] == [("Quelm", "7"), ("London", "")]
