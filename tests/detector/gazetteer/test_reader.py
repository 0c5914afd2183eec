import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.detector.gazetteer.reader import parse_rows
from wped.errors import InputError
from wped.formats.decoding import decode_text

CLEAN = 'name,aliases,types,blocked\n"Zoë, Inc.",Zoë|ZI,Organization/Company,\nReuters,,,yes\n'
JSONL = (
    '{"name": "Zoë, Inc.", "aliases": ["Zoë", "ZI"], "types": ["Organization", "Company"]}\n'
    '{"name": "Reuters", "blocked": true}\n'
)
SEMICOLONS = 'name;aliases;types;blocked\nZoë, Inc.;"Zoë; ZI";Organization/Company;\nReuters;;;x\n'


def read_rows(data):
    text = data if isinstance(data, str) else decode_text(data, "own")
    return [(row.names, row.types, row.is_blocked) for row in parse_rows(text, "own")]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        JSONL,
        SEMICOLONS,
        "[\n" + JSONL.replace("}\n{", "},\n{") + "]",
        "[Draft] clients\n" + CLEAN.replace("Zoë, Inc.", "Zoë,\xa0Inc. "),
        JSONL.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        SEMICOLONS.replace(";", "\t").replace("ë\t Z", "ë\nZ").encode("utf-16"),
        "sep=;\n" + SEMICOLONS,
        "Our clients, by name,,,\n,,,\n" + CLEAN + ",,,\n\n",
        CLEAN.replace("name,aliases,types", '" Name ",ALIAS, Type').replace("yes", "TRUE"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("Organization", "organization"),
        CLEAN.replace("Reuters", "name,aliases,types,blocked\nReuters"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_rows(data) == [
        (["Zoë, Inc.", "Zoë", "ZI"], ("Organization", "Company"), False),
        (["Reuters"], (), True),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Acme,Organization\n", "no header row"),
        ("name,type,types\n", "twice"),
        ("name,blokced\nReuters,yes\n", "'blokced'.*'blocked'"),
        ("name,tpyes\nAcme,Organization\n", "'tpyes'.*'types'"),
        ("name\nAcme, Inc.\n", "line 2.*Quote a cell"),
        ('name\n"Acme\nZenith\n', "line 3"),
        ("name,types\n,Person\n", "line 2.*name is empty"),
        ("name,blocked\nAcme,maybe\n", "line 2.*'maybe'"),
        ("name,title,blocked\nMercury,Mercury (planet),yes\n", "every sense"),
        ("name\n" + "x" * 101, "over 100"),
        ('{"name": "Acme"}\n{"nmae": "Zenith"}', "line 2.*nmae"),
        ('[{"name": "Acme"}, {"nmae": "Zenith"}]', "element 2.*nmae"),
        ("name,match\nAcme,fuzzy\n", "line 2.*'fuzzy', not context or always"),
        ("name,city,City\n", "'city' occurs twice"),
        ("name,,city\nAcme,x,y\n", "'x' is under no column"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_rows(text)


@pytest.mark.parametrize(
    "text",
    [
        "name,Ticker,uid,batch,empty,notes,Match\nAcme, ACM ,007,b,,private,ALWAYS\n",
        '{"name": "Acme", "Ticker": "ACM", "uid": "007", "batch": "b", "empty": null, '
        '"notes": "private", "match": "always"}',
    ],
)
def test_other_columns_are_attributes(text):
    (row,) = parse_rows(text, "own")
    assert row.attributes == {"Ticker": "ACM", "uid": "007", "batch": "b"}
    assert row.is_always


@pytest.mark.parametrize(
    ("name", "encoding"), [("Dvořák", "cp1250"), ("Erdoğan ve Kılıçdaroğlu", "cp1254")]
)
def test_code_page_is_detected(name, encoding):
    assert read_rows(f"name\n{name}\n".encode(encoding)) == [([name], (), False)]


@given(
    st.lists(st.text("ab É,;\"'{", min_size=1, max_size=20).map(lambda t: f"A{t}z"), max_size=5),
    st.sampled_from(",;\t"),
)
def test_names_survive_a_csv_writer(names, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("name", "notes"), *((n, n) for n in names)])
    rows = read_rows(file.getvalue())
    assert [row[0] for row in rows] == [[" ".join(name.split())] for name in names]
