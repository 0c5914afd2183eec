import gzip

import pytest

from wped.errors import InputError
from wped.formats.inputs import InputKind, detect_kind, list_files, read_document

PARAGRAPH = "Antonín Dvořák conducted in Prague on Monday, and the hall was full. " * 5
PAGE = f"""<!DOCTYPE html><html><head><meta charset="windows-1250"><title>Concert</title></head>
<body><nav><a href="/">Home</a></nav><article><p>{PARAGRAPH}</p></article></body></html>"""


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("a", b"Paris, London, and Rome.\n", InputKind.TEXT),
        ("a", b"[Updated] {sic} <b>Paris</b>", InputKind.TEXT),
        ("a.txt", PAGE.encode("utf-16"), InputKind.HTML),
        ("a.HTM", b"Paris", InputKind.HTML),
        ("a", b'{"text": "a"}\n{"text": "b"}\n', InputKind.JSON_LINES),
        ("a", b'[\n {"text": "a"}]', InputKind.JSON),
        ("a", b'id;"Text"\n1;Paris\n', InputKind.CSV),
        ("a.csv.gz", b"name\n", InputKind.CSV),
        ("a", b'<?xml version="1.0"?><rss/>', InputKind.XML),
        ("a.txt", b"%PDF-1.7", InputKind.BINARY),
    ],
)
def test_kind_is_detected(name, data, expected):
    assert detect_kind(data, name) is expected


def test_page_gives_its_article_in_the_declared_encoding(tmp_path):
    (tmp_path / "page.gz").write_bytes(gzip.compress(PAGE.encode("cp1250")))
    assert read_document(tmp_path / "page.gz").text == PARAGRAPH.strip()


def test_collection_is_refused_with_the_remedy(tmp_path):
    with pytest.raises(InputError, match=r"is a directory, not one text.*Use --input"):
        read_document(tmp_path, remedy="Use --input.")


def test_files_are_listed_in_natural_order_without_hidden_ones(tmp_path):
    (tmp_path / ".git").mkdir()
    for name in ("10.txt", "2.txt", ".hidden", ".git/config"):
        (tmp_path / name).touch()
    assert [path.name for path in list_files(tmp_path)] == ["2.txt", "10.txt"]
