import bz2
import gzip
import io
import json
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.detector.batch import JsonLinesProcessor
from wped.detector.records import DetectRequest
from wped.errors import InputError
from wped.formats.jsonl import read_lines


def echo_requests(data, defaults=None):
    processor = JsonLinesProcessor(DetectRequest, lambda request: request, defaults)
    content, failed = processor(read_lines(io.BytesIO(data)))
    return [json.loads(line) for line in content.splitlines()], [each.line for each in failed]


@pytest.mark.parametrize("defaults", [None, {"candidates": 1}])
@pytest.mark.parametrize(
    ("line", "id", "cause"),
    [
        (b'{"id": "a", "text": 5}', "a", "$.text"),
        (b'{"id": 7, "txt": ""}', 7, "txt"),
        (b'{"id": "a", "text": "\\ud800 and more"}', "a", "surrogate"),
        (b'{"id": "a", "text": "caf\xe9"}', "a", "UTF-8"),
        (b'{"id": "\\ud800", "text": ""}', None, "surrogate"),
        (b'{"id": [1], "text": ""}', None, "$.id"),
        (b"Plain words", None, "one JSON object a line"),
        (b"[" * 100_000, None, "object"),
        (b'[{"text": ""}]', None, "jq -c"),
    ],
    ids=range(9),
)
def test_a_bad_line_gets_an_error_and_processing_continues(line, id, cause, defaults):
    (bad, good), failed = echo_requests(b"\n" + line + b'\r\n  \r\n{"text": "next"}', defaults)
    assert (bad["id"], bad["line"], bad["code"], failed) == (id, 2, "InputError", [2])
    assert cause in bad["error"]
    assert good["text"] == "next"


@pytest.mark.parametrize("library", [gzip, bz2, lzma])
def test_a_compressed_archive_is_refused_whole(library):
    with pytest.raises(InputError, match="compressed"):
        echo_requests(library.compress(b'{"text": "London"}\n' * 100))


def test_a_line_can_turn_a_default_off():
    (reply,), _ = echo_requests(b'{"text": "", "ner": null}', {"ner": "spacy", "candidates": 2})
    assert reply == {"text": "", "candidates": 2}


@given(st.lists(st.text()), st.booleans())
def test_any_text_round_trips(texts, ensure_ascii):
    lines = "\n".join(json.dumps({"text": text}, ensure_ascii=ensure_ascii) for text in texts)
    replies, _ = echo_requests(lines.encode(), {"candidates": 1})
    assert [reply["text"] for reply in replies] == texts
