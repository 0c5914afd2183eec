"""What the builder takes from the SQL tables that accompany a dump."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wped.builder.dumps.sources import make_damage_error
from wped.builder.dumps.sql_dump import Table, read_rows, unquote
from wped.errors import BuildError

SIDE_COLUMNS = {
    "page_props": {"page_id": "BIGINT", "name": "VARCHAR", "value": "VARCHAR"},
    "redirect": {"page_id": "BIGINT", "target": "VARCHAR", "same_entity": "TINYINT"},
    "categorylinks": {"page_id": "BIGINT", "category": "VARCHAR", "target_id": "BIGINT"},
    "linktarget": {"target_id": "BIGINT", "category": "VARCHAR"},
    # From the XML. page_props marks a hidden category by the id of its page.
    "category_pages": {"page_id": "BIGINT", "category": "VARCHAR"},
    # From the XML: templates that redirect to one such as {{R from member}}.
    "other_entity_templates": {"name": "VARCHAR"},
}

_PROPERTIES = {b"'wikibase_item'", b"'disambiguation'", b"'wikibase-shortdesc'", b"'hiddencat'"}
_MAX_ID_DIGITS = 18
_TEXT = bytes.maketrans(b"\t\r\n\0", b"    ")
_TITLE = bytes.maketrans(b"\t\r\n\0_", b"     ")

Rows = list[tuple[bytes, ...]]


def _validate_id(value: bytes) -> bytes:
    if not value.isdigit() or len(value) > _MAX_ID_DIGITS:
        raise ValueError(value)
    return value


def _decode_title(value: bytes) -> bytes:
    return unquote(value).translate(_TITLE)


def _convert_page_props(rows: Rows) -> Iterator[bytes]:
    for page, name, value in rows:
        if name in _PROPERTIES:
            yield b"%b\t%b\t%b\n" % (
                _validate_id(page),
                name[1:-1],
                unquote(value).translate(_TEXT),
            )


def _convert_redirect(rows: Rows) -> Iterator[bytes]:
    for page, namespace, title, interwiki, fragment in rows:
        target = _decode_title(title) if namespace == b"0" and not unquote(interwiki) else b""
        yield b"%b\t%b\t%d\n" % (_validate_id(page), target, not unquote(fragment))


def _convert_categorylinks(rows: Rows) -> Iterator[bytes]:
    for page, category, target, member in rows:
        if member not in (b"'subcat'", b"'file'"):
            if category and (name := _decode_title(category)):
                yield b"%b\t%b\t\n" % (_validate_id(page), name)
            elif target.isdigit():
                yield b"%b\t\t%b\n" % (_validate_id(page), _validate_id(target))


def _convert_linktarget(rows: Rows) -> Iterator[bytes]:
    for target, namespace, title in rows:
        if namespace == b"14":
            yield b"%b\t%b\n" % (_validate_id(target), _decode_title(title))


class _Reader(NamedTuple):
    """Old dumps may lack the columns after the first `required`."""

    convert: Callable[[Rows], Iterator[bytes]]
    columns: tuple[str, ...]
    required: int


_READERS = {
    "page_props": _Reader(_convert_page_props, ("pp_page", "pp_propname", "pp_value"), 3),
    "redirect": _Reader(
        _convert_redirect, ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"), 3
    ),
    "categorylinks": _Reader(
        _convert_categorylinks, ("cl_from", "cl_to", "cl_target_id", "cl_type"), 1
    ),
    "linktarget": _Reader(_convert_linktarget, ("lt_id", "lt_namespace", "lt_title"), 3),
}


def validate_tables(tables: Sequence[Table], wiki: str) -> None:
    """Refuse tables that are of no use, of another wiki, or useless without another."""
    for table in tables:
        reader = _READERS.get(table.name)
        if reader is None:
            raise BuildError(
                f"{table.path} holds the table {table.name}, which WPED does not read. "
                f"Leave it out: only {', '.join(_READERS)} are used."
            )
        for column in reader.columns[: reader.required]:
            if column not in table.columns:
                raise BuildError(f"{table.path} lacks the column {column}. Leave it out.")
        if table.database and table.database.endswith("wiki") and table.database != wiki:
            raise BuildError(
                f"{table.path} is from {table.database}, but the pages are from {wiki}. "
                "Give files of one wiki."
            )
        is_new_layout = table.name == "categorylinks" and "cl_to" not in table.columns
        if is_new_layout and all(other.name != "linktarget" for other in tables):
            raise make_linktarget_error(table.path)


def make_linktarget_error(path: Path) -> BuildError:
    named = "categorylinks" in path.name
    missing = path.name.replace("categorylinks", "linktarget") if named else "linktarget.sql.gz"
    return BuildError(f"{path} names categories by number. Add {missing} from the same dump.")


def convert_side_rows(data: bytes, table: Table) -> bytes:
    """Convert a shard of a table's dump to the lines that SIDE_COLUMNS describes."""
    reader = _READERS[table.name]
    try:
        lines = b"".join(reader.convert(read_rows(data, table, reader.columns)))
    except ValueError as error:
        raise make_damage_error(table.path, "an id is not a number") from error
    # MySQL cuts over-long values in the middle of a character.
    return lines.decode(errors="ignore").encode()
