"""Reading judgments and rankings: TREC's qrels and run files, or tables with a header."""

import io
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from wped.errors import InputError
from wped.formats.decoding import read_text
from wped.formats.tables import DELIMITERS, WHITESPACE, Row, read_table, require_valid, split_rows

Item = tuple[str, str]
"""A topic, and a document or sentence judged for it."""

_HEADINGS = {
    "topic": "topic topicid query queryid qid question questionid",
    "item": "item itemid doc docid docno document documentid corpusid passage passageid pid "
    "sentence sentenceid",
    "grade": "grade relevance relevant rel label judgment judgement",
    "novel": "novel novelty new",
    "rank": "rank",
    "score": "score",
}
_COLUMN_OF = {name: column for column, names in _HEADINGS.items() for name in names.split()}
_WORDS = dict.fromkeys(("yes", "y", "true", "relevant", "novel", "new"), 1.0)
_WORDS |= dict.fromkeys(("no", "n", "false", "irrelevant", "not relevant", "not novel"), 0.0)
_INTEGER = re.compile(r"0*(\d+?)(?:[.,]00?)?")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)[,.\s](?=\d{3}\b)")
_MISSING_VALUE = re.compile(r"|nan|#?n/a|#[a-z/0]+[!?]")
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+e\+\d+")


class Judgment(NamedTuple):
    """`novel` is None if the file has no novelty column."""

    grade: float
    novel: bool | None = None


class _Record(NamedTuple):
    location: str
    cells: dict[str, str]

    def get_item(self) -> Item:
        return self._get_id("topic") if "topic" in self.cells else "", self._get_id("item")

    def _get_id(self, column: str) -> str:
        value = " ".join(unicodedata.normalize("NFKC", self.cells[column]).split())
        if _MISSING_VALUE.fullmatch(value.lower()):
            raise InputError(
                f"{self.location}: the {column} is {value or 'empty'}. Set it or delete the row."
            )
        if _ROUNDED_NUMBER.fullmatch(value.lower()):
            raise InputError(
                f"{self.location}: a spreadsheet has rounded the {column} to {value}. "
                "Format the column as text and paste the ids in again."
            )
        return value

    def get_number(self, column: str) -> float:
        cell = self.cells[column].lower()
        try:
            number = _WORDS[cell] if cell in _WORDS else float(cell.replace(",", "."))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise InputError(
                f"{self.location}: the {column} is {cell[:40]!r}. Write a number, yes or no."
            )
        return number


def read_judgments(path: str | Path, encoding: str | None = None) -> dict[Item, Judgment]:
    """Read one judge's file. A row with an empty grade is an item that was not judged."""
    layouts = [("topic", "", "item", "grade"), ("topic", "item", "grade")]
    judgments: dict[Item, Judgment] = {}
    for record in _read_records(path, encoding, ("grade", "score"), layouts):
        cells = record.cells
        if not cells[grade_column := "grade" if "grade" in cells else "score"]:
            continue
        is_novel = None
        if "novel" in cells:
            is_novel = bool(cells["novel"]) and record.get_number("novel") > 0
        judgment = Judgment(record.get_number(grade_column), is_novel)
        if judgments.setdefault(record.get_item(), judgment) != judgment:
            raise InputError(
                f"{record.location}: {cells['item']} has a different grade on an earlier line. "
                "Keep one judgment per item, and one judge per file."
            )
    if not judgments:
        raise InputError(f"{path} has no judgments. Give each item a grade.")
    return judgments


def read_run(path: str | Path, encoding: str | None = None) -> dict[Item, int]:
    """Return each item's rank in its topic, from 1: by score as in trec_eval, else by rank."""
    layouts = [("topic", "", "item", "rank", "score", "")]
    topics: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for record in _read_records(path, encoding, ("score", "rank"), layouts):
        topic, item = record.get_item()
        if item in topics[topic]:
            raise InputError(f"{record.location}: {item} is ranked twice. Keep one line.")
        column, sign = ("score", 1) if "score" in record.cells else ("rank", -1)
        topics[topic][item] = sign * record.get_number(column)
    return {
        (topic, item): rank
        for topic, scores in topics.items()
        for rank, (_, item) in enumerate(sorted(zip(scores.values(), scores, strict=True))[::-1], 1)
    }


def align_ids[Value](
    values: Mapping[Item, Value], reference: Collection[Item], name: str
) -> dict[Item, Value]:
    """Return `values` with its integer ids spelled as in `reference` ("7" for "007" or "7.0").

    Ids that differ only in case or thousands separators are ambiguous, and raise InputError. Both
    rules are skipped for an id that either file itself has in two spellings.
    """

    def strip_zeros(item: Item) -> tuple[str, ...]:
        return tuple(match[1] if (match := _INTEGER.fullmatch(part)) else part for part in item)

    def fold_item(item: Item) -> tuple[str, ...]:
        topic, document = (_THOUSANDS_SEPARATOR.sub("", part.casefold()) for part in item)
        return strip_zeros((topic, document))

    spellings = {fold_item(item): item for item in reference}
    counts = Counter(map(fold_item, reference)) | Counter(map(fold_item, values))
    aligned = {}
    for item, value in values.items():
        key = fold_item(item)
        spelling = spellings.get(key, item) if counts[key] == 1 else item
        if strip_zeros(spelling) != strip_zeros(item):
            raise InputError(
                f"{name} has {' '.join(item).strip()!r} where the first judge has "
                f"{' '.join(spelling).strip()!r}. If they are one item, spell its ids identically; "
                "otherwise delete that row, which is not compared."
            )
        aligned[spelling] = value
    return aligned


def _read_records(
    path: str | Path, encoding: str | None, values: Sequence[str], layouts: Sequence[Sequence[str]]
) -> Iterator[_Record]:
    """Yield the rows below a header with an item and one of `values`, else in one of `layouts`."""

    def is_header(cells: list[str]) -> bool:
        columns = _normalize_columns(cells)
        return "item" in columns and not set(values).isdisjoint(columns)

    text = re.sub(r"(?m)^# [^\r\n]*", "", read_text(path, encoding))
    # A title in prose can contain column names too, so white space is the last resort.
    table = read_table(text, is_header) or read_table(
        text, lambda cells: is_header(cells) and _normalize_columns(cells).count("") < 3, WHITESPACE
    )
    if table:
        columns, rows = _normalize_columns(table.columns), table.rows
    else:
        columns, rows = _match_layout(text, layouts)
    if not columns:
        raise InputError(
            f"{path} is neither a TREC file of {len(layouts[0])} columns nor a table with a "
            f"header. Name the columns topic, item and {values[0]}."
        )
    if repeated := next((name for name in columns if name and columns.count(name) > 1), None):
        raise InputError(f"{path}: two columns could be the {repeated}. Rename one.")
    for line, cells, _ in require_valid(rows, path):
        if any(cells[len(columns) :]) or len(cells) < len(columns):
            raise InputError(
                f"{path}, line {line} has {len(cells)} columns, not {len(columns)}. Correct it."
            )
        yield _Record(f"{path}, line {line}", dict(zip(columns, cells, strict=False)))


def _normalize_columns(cells: list[str]) -> list[str]:
    return [_COLUMN_OF.get(re.sub(r"\(.*\)|[\W_]", "", cell[:80].lower()), "") for cell in cells]


def _match_layout(text: str, layouts: Sequence[Sequence[str]]) -> tuple[list[str], Iterator[Row]]:
    """Return the layout that has as many columns as the first row, and all the rows."""
    for delimiter in DELIMITERS + WHITESPACE:
        lines = io.StringIO(text, newline="")
        cells = next(split_rows(lines, delimiter), Row(0, [])).cells
        # TREC's unused second column distinguishes it from a table with one more value.
        is_trec = re.fullmatch(r"q?[\d.]{1,3}", "".join(cells[1:2]).strip().lower())
        if sum(map(bool, _normalize_columns(cells))) > 2:
            break  # A header that lacks a required column.
        for layout in layouts:
            if len(cells) == len(layout) and all(cells) and (layout[1] or is_trec):
                lines.seek(0)
                return list(layout), split_rows(lines, delimiter.replace("\t", WHITESPACE))
    return [], iter(())
