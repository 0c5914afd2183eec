import csv
import gzip

import pytest

from wped.errors import InputError
from wped.knowledge.table import reconcile_table

TABLE = 'code,name\n007,"Merkel, Angela"\n8,SÃO PAULO\n9,\n'
LINKED = [
    ["007", "Merkel, Angela", "Angela Merkel"],
    ["8", "SÃO PAULO", "São Paulo"],
    ["9", "", ""],
]


@pytest.fixture
def reconcile_file(detector, tmp_path):
    """Return a function that reconciles `content` in place, and returns the rows written."""
    path = tmp_path / "names.csv"

    def reconcile(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        reconcile_table(detector.reconcile, path, "name", path, **options)
        return list(csv.reader(path.read_text("utf-8").splitlines()))

    return reconcile


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.encode("utf-16"),
        gzip.compress(TABLE.encode()),
        "\ufeffSuppliers\r\n\r\ncode;Name \r\n007;Merkel, Angela\r\n;\r\n8;SÃO PAULO\r\n9\r\n",
    ],
    ids=["plain", "utf-16", "gzip", "spreadsheet"],
)
def test_the_table_keeps_its_cells_and_gains_three_columns(reconcile_file, content):
    header, *rows = reconcile_file(content)
    assert header[2:] == ["wped_id", "wped_title", "wped_score"]
    assert [[code, name, title] for code, name, _, title, _ in rows] == LINKED


def test_a_single_column_needs_no_quotes(reconcile_file):
    _, *rows = reconcile_file('name\nMerkel, Angela\n"Obama, Barack"\n')
    assert [row[2] for row in rows] == ["Angela Merkel", "Barack Obama"]


def test_a_second_run_replaces_the_added_columns(reconcile_file, tmp_path):
    first = reconcile_file(TABLE)
    assert reconcile_file((tmp_path / "names.csv").read_bytes()) == first


def test_min_score_unlinks_a_row_and_a_formula_stays_text(reconcile_file):
    _, row = reconcile_file("name,note\nMicrosfot,=1+1\n", min_score=0.8)
    assert row == ["Microsfot", "'=1+1", "", "", ""]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"code,company\n1,Boeing\n", "no column 'name'.*code,company"),
        (b"", "no column"),
        (b"name,name\nBoeing,Airbus\n", "twice"),
        (b"code,name\n1,Boeing\n2,Merkel, Angela\n", "line 3"),
        ("code,name\n1,éé ãã\n".encode() + b"2,\xff\n", "line 3: invalid byte"),
        (b"PK\x03\x04", "Save it as CSV"),
    ],
)
def test_a_bad_table_names_its_cause_and_is_not_replaced(
    reconcile_file, tmp_path, content, message
):
    with pytest.raises(InputError, match=message):
        reconcile_file(content)
    assert (tmp_path / "names.csv").read_bytes() == content
