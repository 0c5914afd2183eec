import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wped
from tests.support.dumps import table_sql, write_bytes, write_dump, write_table
from wped.builder.dumps.side_tables import SIDE_COLUMNS, convert_side_rows
from wped.builder.dumps.sources import Source
from wped.builder.dumps.sql_dump import read_definition, read_rows, split_rows, unquote
from wped.builder.staging.stage import stage_sources
from wped.errors import BuildError
from wped.workers import Pool

PROPS = ["pp_page", "pp_propname", "pp_value", "pp_sortkey"]
NEW_LINKS = ["cl_from", "cl_sortkey", "cl_type", "cl_target_id"]
PROPS_SQL = table_sql("page_props", PROPS, [(n, "wikibase_item", "Q1", None) for n in (1, 2)], True)


def side(directory, *tables):
    dump = write_dump(directory / "dump.xml", {"A": "Text.", "Category:Stubs & more": ""})
    found = {}
    for name, paths in stage_sources([*tables, dump], directory / "staged", Pool(1)).side.items():
        lines = "".join(path.read_text("utf-8") for path in paths).splitlines()
        found[name] = [tuple(line.split("\t")) for line in lines]
        assert all(len(row) == len(SIDE_COLUMNS[name]) for row in found[name])
    assert found.pop("category_pages") == [("2", "Stubs & more")]
    return found


@pytest.mark.parametrize("row_a_line", [False, True])
def test_page_props(tmp_path, row_a_line):
    rows = [
        (1, "wikibase_item", "Q42", None),
        (1, "page_image", b"\xff", -1.5e-07),
        (2, "disambiguation", "", None),
        (3, "wikibase-shortdesc", "It's a),(b\\n\n\t_é".encode() + b"\xc3", None),
    ]
    path = write_table(tmp_path / "p.sql.gz", "page_props", PROPS, rows, row_a_line)
    assert side(tmp_path, path)["page_props"] == [
        ("1", "wikibase_item", "Q42"),
        ("2", "disambiguation", ""),
        ("3", "wikibase-shortdesc", "It's a),(b\\n  _é"),
    ]


def test_redirects(tmp_path):
    columns = ["rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"]
    rows = [
        (1, 0, "A_b", None, None),
        (2, 0, "C", "", "S"),
        (3, 4, "D", "", ""),
        (4, 0, "E", "q", ""),
    ]
    new = write_table(tmp_path / "new.sql", "redirect", columns, rows)
    old = write_table(tmp_path / "old.sql", "redirect", columns[:3], [(5, 0, "F")])
    assert side(tmp_path, new, old)["redirect"] == [
        ("1", "A b", "1"),
        ("2", "C", "0"),
        ("3", "", "1"),
        ("4", "", "1"),
        ("5", "F", "1"),
    ]


def test_categories_in_old_and_new_layouts(tmp_path):
    old = write_table(tmp_path / "old.sql", "categorylinks", ["cl_from", "cl_to"], [(1, "A_b")])
    rows = [(2, b"\xfe\0", "page", 7), (3, "", "subcat", 7)]
    new = write_table(tmp_path / "new.sql", "categorylinks", NEW_LINKS, rows)
    columns = ["lt_id", "lt_namespace", "lt_title"]
    targets = write_table(tmp_path / "t.sql", "linktarget", columns, [(7, 14, "C_d"), (8, 0, "E")])
    assert side(tmp_path, old, new, targets) == {
        "categorylinks": [("1", "A b", ""), ("2", "", "7")],
        "linktarget": [("7", "C d")],
    }


def test_page_that_only_a_table_flags_gives_its_name_to_its_meanings(tmp_path):
    pages = {"Quill": "* [[Ada Quill]] of [[Oslo]]", "Ada Quill": "A poet.", "Oslo": "A city."}
    flags = write_table(tmp_path / "p.sql", "page_props", PROPS, [(1, "disambiguation", "", None)])
    wped.build([write_dump(tmp_path / "dump.xml", pages), flags], tmp_path / "corpus", workers=1)
    candidates = wped.Detector(tmp_path / "corpus").lookup("Quill").candidates
    assert [candidate.title for candidate in candidates] == ["Ada Quill"]


def test_hidden_categories_are_left_out(tmp_path):
    pages = {
        "Oslo": "A city. [[Category:Ports]] [[Category:Needs work]]",
        "Category:Needs work": "",
        "Category:Use dmy dates": "",
        "Category:Capitals": "",
    }
    props = [(2, "hiddencat", "", None), (3, "hiddencat", "", None), (4, "wikibase_item", "Q1", 0)]
    members = [(1, "Use_dmy_dates"), (1, "Capitals")]
    sources = [
        write_dump(tmp_path / "dump.xml", pages),
        write_table(tmp_path / "p.sql", "page_props", PROPS, props),
        write_table(tmp_path / "c.sql", "categorylinks", ["cl_from", "cl_to"], members),
    ]
    wped.build(sources, tmp_path / "corpus", workers=1)
    (oslo,) = wped.Detector(tmp_path / "corpus").lookup("Oslo").candidates
    assert oslo.categories == ["Capitals", "Ports"]


@pytest.mark.parametrize("extra", [[], ["cl_to"]])
def test_numbered_categories_need_linktarget(tmp_path, extra):
    path = tmp_path / "enwiki-20260101-categorylinks.sql.gz"
    write_table(path, "categorylinks", NEW_LINKS + extra, [(2, "", "page", 7, *[""] * len(extra))])
    with pytest.raises(BuildError, match=r"Add enwiki-20260101-linktarget\.sql\.gz"):
        side(tmp_path, path)


def test_empty_table(tmp_path):
    assert side(tmp_path, write_table(tmp_path / "p", "page_props", PROPS, [])) == {
        "page_props": []
    }


@pytest.mark.parametrize(
    "data",
    [
        PROPS_SQL.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + PROPS_SQL,
        PROPS_SQL.decode().encode("utf-16"),
    ],
)
def test_resaved_table(tmp_path, data):
    assert len(side(tmp_path, write_bytes(tmp_path / "p", data))["page_props"]) == 2


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (PROPS_SQL[: PROPS_SQL.index(b"(2,")], "truncated"),
        (PROPS_SQL[: PROPS_SQL.index(b"Q1")], "truncated"),
        (
            PROPS_SQL.replace(b"INSERT", b"/*!40000 ALTER TABLE p DISABLE KEYS */;INSERT"),
            "truncated",
        ),
        (PROPS_SQL.replace(b"(2,", b"(2,3,"), "cannot read"),
        (PROPS_SQL.replace(b"(2,", b"('x',"), "not a number"),
        (PROPS_SQL.replace(b"page_props", b"pagelinks"), "does not read"),
        (PROPS_SQL.replace(b"pp_value", b"value"), "lacks the column pp_value"),
        (b"-- Host: db    Database: dewiki\n" + PROPS_SQL, "is from dewiki"),
    ],
    ids=range(8),
)
def test_bad_table_is_refused(tmp_path, data, reason):
    path = write_bytes(tmp_path / "table.sql", data)
    with pytest.raises(BuildError, match=f"^{re.escape(str(path))} .*{reason}"):
        side(tmp_path, path)


TRICKY = st.lists(st.sampled_from([b"'", b"\\", b"),(", b");\n", b"--", b"\0", b"\xff", b"NULL"]))
VALUES = st.one_of(st.binary(max_size=8), TRICKY.map(b"".join))


@given(st.lists(st.tuples(VALUES, VALUES), max_size=6), st.booleans(), st.integers(1, 80))
def test_any_values_survive_any_cut(rows, row_a_line, size):
    sql = table_sql("t", ["a", "b"], rows, row_a_line)
    table = read_definition(Source(Path("t.sql"), len(sql), "sql", b"", False, sql))
    chunks = split_rows((sql[n : n + size] for n in range(0, len(sql), size)), table, size)
    found = [row for chunk in chunks for row in read_rows(chunk, table, ["b", "a"])]
    assert [(unquote(a), unquote(b)) for b, a in found] == rows


EDITS = st.tuples(st.integers(0, 80), st.integers(0, 4), st.one_of(VALUES, st.just(b"9" * 30)))


@pytest.mark.parametrize(
    ("name", "columns", "row"),
    [
        ("page_props", PROPS, (1, "wikibase-shortdesc", "A\tb", None)),
        ("redirect", ["rd_from", "rd_namespace", "rd_title"], (1, 0, "A_b")),
        ("categorylinks", NEW_LINKS, (1, b"\xfe", "page", 7)),
        ("linktarget", ["lt_id", "lt_namespace", "lt_title"], (7, 14, "É")),
    ],
)
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_damaged_rows_give_whole_lines_or_an_error(name, columns, row, edits):
    sql = table_sql(name, columns, [row, row])
    table = read_definition(Source(Path("t.sql"), len(sql), "sql", b"", False, sql))
    rows = bytearray(sql[table.rows_start :])
    for place, removed, added in edits:
        rows[place + 25 : place + 25 + removed] = added
    try:
        lines = convert_side_rows(bytes(rows), table).decode().split("\n")[:-1]
    except BuildError as error:
        assert str(error).startswith("t.sql is damaged")
    else:
        for line in lines:
            fields = zip(line.split("\t"), SIDE_COLUMNS[name].values(), strict=True)
            assert all(kind == "VARCHAR" or abs(int(field or 0)) < 2**63 for field, kind in fields)
            assert "\r" not in line and "\0" not in line


def test_id_beyond_any_integer_column_is_refused(tmp_path):
    path = write_table(tmp_path / "p.sql", "page_props", PROPS, [(10**30, "hiddencat", "", None)])
    with pytest.raises(BuildError, match="not a number"):
        side(tmp_path, path)


def test_real_tables(tmp_path, public_data):
    found = side(tmp_path, *sorted((public_data / "wiki/forms").glob("enwiki-*.sql.gz")))
    assert any(name == "wikibase_item" for _, name, _ in found["page_props"])
    assert len(found["redirect"]) > 10
