import csv
import datetime
import gzip
import json

import duckdb
import pytest

import wped
from tests.support.commands import run_wped
from wped.archive.tagging import tag_archive
from wped.errors import InputError

RECORDS = [
    {"id": "007", "title": "Été", "text": " NATO met\r\nin a “café” in London."},
    {"id": "b", "title": "-5", "text": "Dan Quayle spoke."},
]
CSV = 'id,title,text\n007,Été," NATO met\r\nin a “café” in London."\nb,-5,Dan Quayle spoke.\n'
JSONL = "".join(json.dumps(record) + "\n" for record in RECORDS)
EXPECTED = [
    ("007", "Été", "NATO", "1"),
    ("007", "Été", "London", "26"),
    ("b", "-5", "Dan Quayle", "0"),
]


@pytest.fixture
def tag_file(detector, tmp_path, monkeypatch):
    """Return a function that gives a file's output rows and error messages."""
    monkeypatch.chdir(tmp_path)

    def tag(name, content=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        errors = []
        tag_archive(detector, name, "out.csv", on_error=errors.append, **options)
        with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file)), errors

    return tag


def select_columns(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.csv", CSV.encode("utf-8-sig")),
        ("a.csv", CSV.encode("cp1252")),
        ("a.tsv", CSV.replace(",", "\t").encode("utf-16")),
        ("a.csv", "Export\n\n" + CSV.replace("id,title,text", "ID,Title,Body").replace(",", ";")),
        ("a.csv.gz", gzip.compress(CSV.encode())),
        ("a.jsonl", JSONL),
        ("a.jsonl.gz", gzip.compress(JSONL.encode())),
        ("a.json", json.dumps(RECORDS, indent=1)),
        ("export", JSONL),
        ("a.jsonl", json.dumps(RECORDS)),
    ],
    ids=range(11),
)
def test_formats_give_the_same_rows(tag_file, name, content):
    rows, errors = tag_file(name, content, keep_fields=["title"])
    assert select_columns(rows, "document_id", "document_title", "text", "start") == EXPECTED
    assert errors == []


def test_rows_match_the_detection(tag_file, detector):
    (row,), _ = tag_file("a.csv", "text\n Dan Quayle spoke.\n")
    (entity,) = detector.detect(" Dan Quayle spoke.").entities
    assert row == {
        "document_id": "a.csv:2",
        "entity_id": entity.id,
        "title": "Dan Quayle",
        "type": "Person",
        "text": "Dan Quayle",
        "start": "1",
        "end": "11",
        "score": str(entity.mentions[0].score),
        "salience": str(entity.salience),
    }


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("a.csv", b'id,text\n1,"a"b\n2,a,b\n3\n4,Schr\xc3\xb6der\x92\n5,NATO\n', [2, 3, 4, 5]),
        (
            "a.jsonl",
            b'{"text": 1}\n{\n[]\n{"text": "\xff"}\n{"id": 5, "text": "NATO"}',
            [1, 2, 3, 4],
        ),
    ],
    ids=["csv", "jsonl"],
)
def test_invalid_rows_are_reported_and_the_run_continues(tag_file, name, content, lines):
    rows, errors = tag_file(name, content)
    assert select_columns(rows, "document_id", "text") == [("5", "NATO")]
    assert [error.split(": ")[0] for error in errors] == [f"{name}:{line}" for line in lines]


@pytest.mark.parametrize("value", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1"])
def test_formula_is_written_as_text(tag_file, value):
    record = {"text": "NATO", "meta": {"note": value}}
    (row,), _ = tag_file("a.jsonl", json.dumps(record), keep_fields=["meta.note"])
    assert row["meta.note"] == f"'{value}"


def test_directory_is_read_in_natural_order_without_the_earlier_output(tag_file, tmp_path):
    (tmp_path / "10.txt").write_text("London")
    (tmp_path / "2.html").write_text(f"<nav>Paris</nav><article><p>NATO {'met again ' * 40}</p>")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\0")
    for _ in range(2):
        rows, (error,) = tag_file(".")
        assert select_columns(rows, "document_id", "text") == [
            ("2.html", "NATO"),
            ("10.txt", "London"),
        ]
        assert error.startswith("photo.png")


@pytest.mark.parametrize("option", ["text_field", "id_field", "keep_fields"])
def test_unknown_column_leaves_the_output_unchanged(detector, tmp_path, option):
    (tmp_path / "a.csv").write_text(CSV)
    (output := tmp_path / "out.csv").write_text("earlier")
    errors, value = [], ["nope"] if option == "keep_fields" else "nope"
    with pytest.raises(InputError, match="no document"):
        tag_archive(detector, tmp_path / "a.csv", output, on_error=errors.append, **{option: value})
    assert "'nope'" in errors[0] and "title" in errors[0]
    assert output.read_text() == "earlier"


def test_kept_field_that_no_record_has_is_reported(tag_file):
    rows, (error,) = tag_file("a.jsonl", JSONL, keep_fields=["nope"])
    assert len(rows) == 3 and "'nope'" in error


def test_input_is_never_overwritten(detector, tmp_path):
    (path := tmp_path / "a.csv").write_text(CSV)
    for source in (path, tmp_path):
        with pytest.raises(InputError, match="another --out"):
            tag_archive(detector, source, path)


def test_parquet_keeps_column_types_and_values(detector, tmp_path):
    source, output = tmp_path / "it's[1].parquet", tmp_path / "out.parquet"
    query = "SELECT 7 AS id, DATE '2026-03-02' AS day, '=A1' AS note, 'NATO' AS body"
    duckdb.sql(query).write_parquet(str(source))
    tag_archive(detector, source, output, keep_fields=["day", "note"])
    assert duckdb.sql(
        f"SELECT document_id, day, note, title, \"end\" FROM '{output}'"
    ).fetchall() == [("7", datetime.date(2026, 3, 2), "=A1", "NATO", 4)]


def test_workers_do_not_change_the_output(sample_corpus, tmp_path):
    (tmp_path / "a.jsonl").write_text(JSONL * 250)
    for workers in (1, 2):
        output = tmp_path / f"{workers}.csv"
        summary = tag_archive(
            wped.Detector(sample_corpus), tmp_path / "a.jsonl", output, workers=workers
        )
        assert (summary.document_count, summary.mention_count) == (500, 750)
    assert output.read_bytes() == (tmp_path / "1.csv").read_bytes()


def test_command_reads_several_paths_and_fails_after_an_invalid_row(sample_corpus, tmp_path):
    (tmp_path / "a.txt").write_text("London")
    result = run_wped("detect", "--input", "-", "a.txt", input=JSONL.encode() + b"{", cwd=tmp_path)
    rows = list(csv.DictReader(result.stdout.decode().splitlines()))
    assert [row["document_id"] for row in rows] == ["007", "007", "b", "a.txt"]
    assert result.returncode == 1 and b"Standard input:3: " in result.stderr
