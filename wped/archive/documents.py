"""Reading the documents of tables, exports and text files, one at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from wped.errors import InputError
from wped.formats import parquet
from wped.formats.decoding import decode_text
from wped.formats.html import Article
from wped.formats.inputs import (
    HEAD_BYTES,
    MAX_DOCUMENT_BYTES,
    InputKind,
    detect_kind,
    get_input_name,
    make_seekable,
    open_input,
    open_text,
    read_input,
)
from wped.formats.jsonl import read_lines
from wped.formats.tables import find_field, read_table

TEXT_FIELDS = ("text", "body", "content")
ID_FIELDS = ("id", "document_id")
# The number of JSON records whose keys stand for a header.
_SCHEMA_RECORDS = 1000


class Document(NamedTuple):
    """A row of a table. `location` is for messages, and `kept` has the kept fields' values."""

    location: str
    id: str
    text: str
    kept: tuple[str | None, ...]


class DocumentFile(NamedTuple):
    """A text file or web page, left unparsed so that a worker process does the parsing."""

    location: str
    kind: InputKind
    data: bytes


class Failure(NamedTuple):
    """A row or file that cannot be tagged. `message` names it."""

    message: str


type Item = Document | DocumentFile | Failure
# A record's location, with its fields or the reason that it has none.
type _Record = tuple[str, Mapping[str, Any] | str]


class DocumentReader:
    """`field_types` collects the DuckDB types that each kept field has in the files read."""

    def __init__(
        self,
        text_field: str | None = None,
        id_field: str | None = None,
        keep_fields: Sequence[str] = (),
        encoding: str | None = None,
    ) -> None:
        self._text_fields = (text_field,) if text_field else TEXT_FIELDS
        self._id_field, self._keep_fields, self._encoding = id_field, keep_fields, encoding
        self.field_types: defaultdict[str, set[str]] = defaultdict(set)

    def read_file(self, path: str | Path) -> Iterator[Item]:
        """Yield the file's documents. An error in a row, or in the whole file, is a `Failure`."""
        name = get_input_name(path)
        try:
            with make_seekable(path) as source:
                with open_input(source) as stream:
                    kind = detect_kind(head := stream.read(HEAD_BYTES), path)
                if kind is InputKind.TEXT and Path(path).suffix == "" and self._has_header(head):
                    kind = InputKind.CSV
                if kind is InputKind.CSV:
                    yield from self._read_csv(source, name)
                elif kind is InputKind.PARQUET:
                    yield from self._read_parquet(source, name)
                elif kind in (InputKind.JSON, InputKind.JSON_LINES):
                    yield from self._read_json(source, name, kind)
                else:
                    self._record_types(Article.__struct_fields__)
                    yield DocumentFile(name, kind, read_input(source)[1])
        except InputError as error:
            yield Failure(str(error) if name in str(error) else f"{name}: {error}")

    def _is_header(self, cells: list[str]) -> bool:
        return find_field(cells, *self._text_fields) is not None

    def _has_header(self, head: bytes) -> bool:
        table = read_table(head.decode(errors="replace"), self._is_header)
        return table is not None and len(table.columns) > 1

    def _read_csv(self, path: str | Path, name: str) -> Iterator[Item]:
        with open_text(path, self._encoding) as lines:
            if (table := read_table(lines, self._is_header, verbatim=True)) is None:
                lines.seek(0)
                raise self._create_text_field_error(name, [lines.readline(200).strip()])
            records = (
                (f"{name}:{line}", error or dict(zip(table.columns, cells, strict=False)))
                for line, cells, error in table.rows
            )
            fields = self._select_fields(name, table.columns)
            if repeated := next((f for f in fields if f and table.columns.count(f) > 1), None):
                raise InputError(f"{name} has the column {repeated!r} twice. Rename one.")
            yield from self._convert_records(records, fields)

    def _read_parquet(self, path: str | Path, name: str) -> Iterator[Item]:
        types = parquet.read_column_types(path, name)
        fields = self._select_fields(name, types, types)
        columns = list(filter(None, fields))
        records = (
            (f"{name}:{number}", dict(zip(columns, row, strict=True)))
            for number, row in enumerate(parquet.read_columns(path, name, columns), 1)
        )
        yield from self._convert_records(records, fields)

    def _read_json(self, path: str | Path, name: str, kind: InputKind) -> Iterator[Item]:
        records = _parse_json_records(path, name, kind, self._encoding)
        head: list[_Record] = []
        try:
            head.extend(islice(records, _SCHEMA_RECORDS))
        except InputError as error:
            head.append((name, str(error).rstrip(".")))
        keys = dict.fromkeys(k for _, fields in head if not isinstance(fields, str) for k in fields)
        if not keys:
            yield from (Failure(f"{location}: {cause}.") for location, cause in head[:1])
            return
        # A kept field can be absent from every record of the head and present in a later one.
        selected = self._select_fields(name, keys, is_complete=False)
        yield from self._convert_records(chain(head, records), selected)

    def _select_fields(
        self,
        name: str,
        columns: Collection[str],
        types: Mapping[str, str] | None = None,
        is_complete: bool = True,
    ) -> list[str]:
        """Return the file's names for the text, the id ("" if it has none) and the kept fields."""
        if (text_field := find_field(columns, *self._text_fields)) is None:
            raise self._create_text_field_error(name, columns)
        for field in filter(None, (self._id_field, *(self._keep_fields if is_complete else ()))):
            if find_field(columns, field) is None:
                raise InputError(f"{name} has no field {field!r}. It has: {_list_names(columns)}.")
        self._record_types(columns, types)
        id_field = find_field(columns, *([self._id_field] if self._id_field else ID_FIELDS))
        kept = [find_field(columns, field) or field for field in self._keep_fields]
        return [text_field, id_field or "", *kept]

    def _record_types(
        self, columns: Collection[str], types: Mapping[str, str] | None = None
    ) -> None:
        for field in self._keep_fields:
            if column := find_field(columns, field):
                self.field_types[field].add(types[column] if types else "VARCHAR")

    def _create_text_field_error(self, name: str, columns: Iterable[str]) -> InputError:
        return InputError(
            f"{name} has no field {' or '.join(map(repr, self._text_fields))}. "
            f"Set --text-field to one of: {_list_names(columns)}."
        )

    def _convert_records(self, records: Iterable[_Record], fields: list[str]) -> Iterator[Item]:
        text_field, id_field, *keep_fields = fields
        for location, record in records:
            if isinstance(record, str):
                yield Failure(f"{location}: {record}.")
                continue
            if not isinstance(text := record.get(text_field), str):
                yield Failure(f"{location}: the field {text_field!r} is missing or is not text.")
                continue
            id = (_format_value(record.get(id_field)) or "").strip() if id_field else ""
            kept = tuple(_format_value(record.get(field)) for field in keep_fields)
            if len(self.field_types) < len(keep_fields):
                self._record_types(record)
            try:
                "".join(filter(None, (text, id, *kept))).encode()
            except UnicodeEncodeError:
                yield Failure(f"{location}: invalid byte. Correct it, or set --encoding.")
            else:
                yield Document(location, id or location, text, kept)


def _parse_json_records(
    path: str | Path, name: str, kind: InputKind, encoding: str | None
) -> Iterator[_Record]:
    """Yield the objects of JSON Lines, of a JSON array, or the one object of a JSON file."""
    if kind is InputKind.JSON:
        with open_input(path) as stream:
            first_line = stream.readline(MAX_DOCUMENT_BYTES).strip()
        if not (first_line.startswith(b"{") and first_line.endswith(b"}")):
            text = decode_text(read_input(path)[1], name, encoding)
            try:
                array = text if text.lstrip().startswith("[") else f"[{text}]"
                elements = msgspec.json.decode(array, type=list[msgspec.Raw])
            except (msgspec.DecodeError, RecursionError) as error:
                raise InputError(f"{error}. Write a JSON array, or one object a line.") from error
            for number, element in enumerate(elements, 1):
                yield f"{name}:{number}", _parse_object(element)
            return
    with open_input(path) as stream:
        for number, content in read_lines(stream, encoding):
            yield f"{name}:{number}", _parse_object(content)


def _parse_object(content: bytes | msgspec.Raw) -> Mapping[str, Any] | str:
    """Return a JSON object's fields, with nested ones also as "outer.inner", or the error."""
    try:
        return dict(_flatten_fields(msgspec.json.decode(content, type=dict[str, Any])))
    except UnicodeError:
        return "invalid UTF-8. Correct it, or set --encoding"
    except (msgspec.DecodeError, RecursionError) as error:
        return f"{error}. Put one JSON object a line"


def _flatten_fields(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        yield prefix + key, value
        if isinstance(value, dict):
            yield from _flatten_fields(value, f"{prefix}{key}.")


def _format_value(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else msgspec.json.encode(value).decode()


def _list_names(names: Iterable[str]) -> str:
    return ", ".join(islice(names, 30))
