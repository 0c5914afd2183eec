import gzip

import pytest

from wped.errors import InputError
from wped.novelty.ingest.files import read_reports


def test_a_directory_is_read_in_natural_order(tmp_path):
    (tmp_path / "r10.txt").write_text("ten", "utf-16")
    (tmp_path / "r2.TXT").write_text("two", "utf-8-sig")
    (tmp_path / "r3.jsonl").write_text('{"text": "three", "desk": "city"}\n\n{"text": "four"}\n')
    (tmp_path / "r4.json").write_text('[{"text": "five"}]')
    (tmp_path / "._r2.txt").write_bytes(b"\0\5")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\0")
    assert [r.text for r in read_reports(tmp_path)] == ["two", "three", "four", "five", "ten"]


@pytest.mark.parametrize(
    ("content", "message"), [('{"body": "x"}', "no `text`"), ("{", "line 1"), ("", "no reports")]
)
def test_a_bad_file_of_reports_is_named(tmp_path, content, message):
    (tmp_path / "a.jsonl").write_text(content)
    with pytest.raises(InputError, match=f"a.jsonl.*{message}"):
        list(read_reports(tmp_path / "a.jsonl"))


def test_a_gzipped_archive_is_read(tmp_path):
    (tmp_path / "news.jsonl.gz").write_bytes(gzip.compress(b'{"text": "A ferry sank."}'))
    assert [report.text for report in read_reports(tmp_path)] == ["A ferry sank."]


def test_a_page_is_decoded_by_its_meta_element_or_the_given_encoding(tmp_path):
    (tmp_path / "a.html").write_text('<meta charset="windows-1250"><p>Dvořák</p>', "cp1250")
    (tmp_path / "b.txt").write_text("Erdoğan", "cp1254")
    assert "Dvořák" in next(read_reports(tmp_path / "a.html")).html
    assert next(read_reports(tmp_path / "b.txt", "windows-1254")).text == "Erdoğan"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"id,text\n1,A ferry sank.\n", "CSV"),
        ("a.txt", b"%PDF-1.7", "binary"),
        ("a.txt", "Schröder met Müller in Köln".encode() + b"\x92", "30"),
    ],
)
def test_a_file_that_is_not_a_report_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        list(read_reports(tmp_path / name))
