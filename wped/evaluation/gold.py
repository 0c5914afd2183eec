"""Reading labelled text: JSON Lines, or the columns of a CoNLL file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import UNSET, Struct, UnsetType

from wped.detector.recognisers.labels import TAG, get_label_types, join_tags
from wped.detector.records import ROOT_TYPES, DocumentId, NerEntity
from wped.errors import InputError
from wped.formats.decoding import decode_text
from wped.formats.inputs import open_input
from wped.formats.jsonl import parse_records

Measure = Literal["links", "names"]

_NIL_TITLES = ("--NME--", "NIL")
_HEADINGS = frozenset({"tag", "tags", "label", "labels", "ner", "ner_tag", "ner_tags"})
_FIELD: dict[Measure, str] = {"links": "title", "names": "type"}


class Label(NamedTuple):
    """A span with its page's title or its root type. None marks a span that is not scored."""

    start: int
    end: int
    value: str | None


class GoldDocument(NamedTuple):
    id: DocumentId
    text: str
    labels: list[Label]


class _Mention(Struct):
    start: int
    end: int
    title: str | UnsetType | None = UNSET
    type: str | UnsetType | None = UNSET
    text: str | None = None


class _Document(Struct):
    text: str
    mentions: list[_Mention]
    id: DocumentId = None


def read_gold(
    path: str | Path, measure: Measure, encoding: str | None = None
) -> list[GoldDocument]:
    """Return a file's documents, labelled with titles for `links` and root types for `names`."""
    with open_input(path) as stream:
        content = decode_text(stream.read(), str(path), encoding)
    # A CoNLL file may begin with a brace too, but not with a quoted key after it.
    if re.match(r'\s*\[?\s*\{\s*"', content):
        documents = list(_read_jsonl(path, content, measure))
    else:
        documents = list(_read_columns(path, content, measure))
    if measure == "names":
        documents = [d._replace(labels=list(_map_to_root_types(d.labels))) for d in documents]
    if not any(label.value for document in documents for label in document.labels):
        expected = "a page's title" if measure == "links" else "a person, place or organisation"
        raise InputError(f"{path} labels no mention with {expected}. Check that it is a gold file.")
    return documents


def _map_to_root_types(labels: list[Label]) -> Iterator[Label]:
    for start, end, value in labels:
        if value and (types := get_label_types(value)) and types[0] in ROOT_TYPES:
            yield Label(start, end, types[0])


def _read_jsonl(path: str | Path, content: str, measure: Measure) -> Iterator[GoldDocument]:
    for number, document in enumerate(parse_records(content, _Document, path), 1):
        id = number if document.id is None else document.id
        labels = []
        for mention in document.mentions:
            location = f"{path}, document {id}: the mention at {mention.start}-{mention.end}"
            value = getattr(mention, _FIELD[measure])
            if value is UNSET:
                raise InputError(f"{location} has no `{_FIELD[measure]}`, which {measure} needs.")
            if not 0 <= mention.start < mention.end <= len(document.text):
                raise InputError(f"{location} is not in the text. Count code points, from 0.")
            if mention.text not in (None, document.text[mention.start : mention.end]):
                raise InputError(f"{location} is not its `text`. Count code points, from 0.")
            labels.append(Label(mention.start, mention.end, (value or "").strip() or None))
        yield GoldDocument(id, document.text, labels)


class _Row(NamedTuple):
    line: int
    cells: list[str]


def _read_columns(path: str | Path, content: str, measure: Measure) -> Iterator[GoldDocument]:
    documents = _split_documents(content)
    sentences = [sentence for document in documents for sentence in document]
    rows = [row for sentence in sentences for row in sentence]
    if not rows:
        return
    is_numbered = all(sentence[0].cells[0] in ("0", "1") for sentence in sentences)
    word_column = int(is_numbered and len(rows[0].cells) > 2)
    tag_column = _find_tag_column(path, rows, word_column, measure)
    for number, document in enumerate(documents, 1):
        lines, tagged, offset = [], [], 0
        for sentence in document:
            words = [row.cells[word_column] for row in sentence]
            for word, row in zip(words, sentence, strict=True):
                tagged.append(NerEntity(offset, offset + len(word), row.cells[tag_column]))
                offset += len(word) + 1
            # Terminates a name at the end of the sentence, since the next can start with I-.
            tagged.append(NerEntity(offset - 1, offset, "O"))
            lines.append(" ".join(words))
        text = "\n".join(lines)
        labels = [
            Label(name.start, name.end, None if name.type in _NIL_TITLES else name.type)
            for name in join_tags(text, tagged)
            if name.type != "O"
        ]
        yield GoldDocument(number, text, labels)


def _split_documents(content: str) -> list[list[list[_Row]]]:
    """Return documents of sentences. In a file that marks none, each sentence is a document."""
    documents: list[list[list[_Row]]] = [[[]]]
    for number, line in enumerate(re.split(r"\r\n?|\n", content), 1):
        line = line.strip(" \t\ufeff")
        cells = [_unquote_cell(cell) for cell in line.split("\t")] if "\t" in line else line.split()
        if documents == [[[]]] and not _HEADINGS.isdisjoint(map(str.lower, cells[1:])):
            continue
        if line.lstrip('"').startswith(("-DOCSTART-", "# newdoc")):
            documents.append([[]])
        elif not any(cells):
            documents[-1].append([])
        elif not line.startswith("#") or any(
            map(_is_tag, cells[1:] if "\t" in line else cells[-1:])
        ):
            documents[-1][-1].append(_Row(number, cells))
    if len(documents) == 1:
        documents = [[sentence] for sentence in documents[0]]
    return [nonempty for document in documents if (nonempty := [s for s in document if s])]


def _unquote_cell(cell: str) -> str:
    """Undo a spreadsheet's quoting. The csv module would join lines after an unpaired "."""
    cell = cell.strip()
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _is_tag(cell: str) -> bool:
    return cell == "O" or TAG.fullmatch(cell) is not None


def _find_tag_column(path: str | Path, rows: list[_Row], word_column: int, measure: Measure) -> int:
    """Return the column of tags: for names the one with most types, for links the last without."""
    width = len(rows[0].cells)
    remedy = "Give JSON Lines, or on each line a word, a tab or space, and a tag such as B-PER or O"
    tags = {
        column: [row.cells[column] for row in rows if column < len(row.cells)]
        for column in range(word_column + 1, width)
        if _is_tag(rows[0].cells[column])
    }
    if not tags:
        raise InputError(f"{path}, line {rows[0].line} has no tag. {remedy}.")
    type_counts = {
        column: sum(any(_map_to_root_types([Label(0, 0, cell[2:])])) for cell in cells)
        for column, cells in tags.items()
    }
    if measure == "names":
        column = max(type_counts, key=type_counts.__getitem__)
    else:
        # A page may be called "City", but not a third of a file's pages.
        title_columns = [
            c for c in tags if 3 * type_counts[c] < sum(cell != "O" for cell in tags[c])
        ]
        if not title_columns or max(title_columns) != max(tags):
            raise InputError(f"{path} has no tags such as B-Page_title. Try `evaluate names`.")
        column = max(title_columns)
    for row in rows:
        if column >= len(row.cells) or not _is_tag(row.cells[column]):
            raise InputError(
                f"{path}, line {row.line} has no tag in column {column + 1}. {remedy}."
            )
    return column
