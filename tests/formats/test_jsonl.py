import gzip
import io
import json

import pytest

from wped.errors import InputError
from wped.formats.jsonl import merge_defaults, read_jsonl, read_lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_lines_are_numbered_utf8_with_any_terminator(encoding):
    stream = io.BytesIO("é\r\n\nb\rc".encode(encoding))
    assert list(read_lines(stream)) == [(1, "é".encode()), (3, b"b"), (4, b"c")]
    assert not stream.closed


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"1\n\n{\n", "line 3"), (gzip.compress(b"1\n" * 99, mtime=0)[:-9], "not a complete gzip")],
    ids=["malformed line", "truncated"],
)
def test_damaged_file_is_refused(tmp_path, data, message):
    (tmp_path / "a.jsonl").write_bytes(data)
    with pytest.raises(InputError, match=message):
        list(read_jsonl(tmp_path / "a.jsonl", int))


def test_request_fields_override_defaults():
    assert json.loads(merge_defaults(b'{"a": null}', {"a": 1, "b": 2})) == {"a": None, "b": 2}
