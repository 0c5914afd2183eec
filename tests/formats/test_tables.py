import pytest

from wped.formats.tables import read_table


def is_header(cells):
    return "name" in cells


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_title_blank_rows_and_repeated_header_are_skipped(delimiter, newline):
    text = 'Clients\n\n"name", note\nAcme,x\n,\nname,note\nQuill\n'
    table = read_table(text.replace(",", delimiter).replace("\n", newline), is_header)
    assert table.columns == ["name", "note"]
    assert list(table.rows) == [(4, ["Acme", "x"], None), (7, ["Quill", ""], None)]


def test_rows_continue_after_a_malformed_one():
    rows = list(read_table('name\n"a"b\nc,d\ne\n', is_header).rows)
    assert "invalid CSV" in rows[0].error
    assert "'d' is under no column" in rows[1].error
    assert rows[2] == (4, ["e"], None)


def test_missing_header_gives_none():
    assert read_table("a,b\n", is_header) is None
