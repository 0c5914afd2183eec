"""Detecting the entities of many documents, and writing one row per mention."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec.structs import asdict, replace
from tqdm import tqdm

from wped.api import Detector
from wped.archive.documents import Document, DocumentFile, DocumentReader, Failure, Item
from wped.detector.gazetteer.arguments import DEFAULT_LIST
from wped.detector.records import CorpusInfo, DetectRequest
from wped.detector.validation import parse_request
from wped.errors import InputError, WpedError
from wped.formats.inputs import STANDARD_INPUT, list_files, parse_document
from wped.formats.parquet import read_column_types, write_parquet
from wped.formats.tables import write_csv
from wped.workers import Pool

MENTION_COLUMNS = {
    **dict.fromkeys(("entity_id", "title", "type", "text"), "VARCHAR"),
    **dict.fromkeys(("start", "end"), "BIGINT"),
    **dict.fromkeys(("score", "salience"), "DOUBLE"),
}
_BATCH_CHARS = 200_000
_BATCH_DOCUMENTS = 200
# The types whose values survive a cast to text and back.
_SCALAR_TYPE = re.compile(r"(?!GEOMETRY|VARIANT)[A-Z_ ]+|DECIMAL\([\d, ]+\)")

type Row = tuple[Any, ...]

logger = logging.getLogger(__name__)


@dataclass
class TaggingSummary:
    """`failure_count` counts the calls to `on_error`."""

    corpus: CorpusInfo
    document_count: int = 0
    mention_count: int = 0
    failure_count: int = 0


class _Job(NamedTuple):
    """What a worker needs besides its detector. `request` lacks only the text."""

    request: DetectRequest
    keep_fields: Sequence[str]
    encoding: str | None
    has_own_id: bool


def tag_archive(
    detector: Detector,
    paths: str | Path | Iterable[str | Path],
    output_path: str | Path | None = None,
    *,
    output_format: Literal["csv", "parquet"] | None = None,
    text_field: str | None = None,
    id_field: str | None = None,
    keep_fields: Sequence[str] = (),
    encoding: str | None = None,
    workers: int = 1,
    progress: bool = False,
    on_error: Callable[[str], object] = logger.warning,
    **options: Any,
) -> TaggingSummary:
    """Write a row for each mention in `paths` to `output_path`, or as CSV to standard output.

    `on_error` gets a message for each row or file that fails, and the run continues. If all fail,
    InputError is raised and `output_path` is unchanged. `options` are those of `Detector.detect`.
    """
    output_format = _select_format(output_path, output_format)
    files = _list_inputs([paths] if isinstance(paths, str | Path) else paths, output_path)
    keep_fields = list({field.casefold(): field for field in keep_fields}.values())
    detector.detect("", **options)  # Invalid options fail once here, not once per row.
    request = parse_request("", options)
    has_own_id = (request.entities or DEFAULT_LIST) in detector.watch_lists
    mention_columns = MENTION_COLUMNS | ({"own_id": "VARCHAR"} if has_own_id else {})
    tag_batch = partial(_tag_batch, detector, _Job(request, keep_fields, encoding, has_own_id))
    reader = DocumentReader(text_field, id_field, keep_fields, encoding)
    summary = TaggingSummary(detector.info)

    def generate_rows() -> Iterator[Row]:
        batches = _batch_items(item for path in files for item in reader.read_file(path))
        bar = tqdm(unit=" documents", disable=None if progress else True, leave=False)
        with Pool(workers) as pool, bar:
            for results in pool.map(tag_batch, batches):
                bar.update(len(results))
                for result in results:
                    if isinstance(result, Failure):
                        summary.failure_count += 1
                        on_error(result.message)
                    else:
                        summary.document_count += 1
                        summary.mention_count += len(result)
                        yield from result
        if not summary.document_count:
            raise InputError("The input has no document that can be tagged. Check the files.")
        for field in keep_fields:
            if field not in reader.field_types:
                summary.failure_count += 1
                on_error(f"No document has the field {field!r}. Check --keep-field.")

    def get_column_types() -> dict[str, str]:
        columns = {"document_id": "VARCHAR"}
        for field in keep_fields:
            name, types = field, reader.field_types.get(field, set())
            while name.casefold() in (*map(str.casefold, columns), *mention_columns):
                name = f"document_{name}"
            is_uniform = len(types) == 1 and _SCALAR_TYPE.fullmatch(min(types))
            columns[name] = min(types) if is_uniform else "VARCHAR"
        return columns | mention_columns

    if output_format == "parquet" and output_path:
        write_parquet(output_path, generate_rows(), get_column_types)
    else:
        write_csv(output_path, list(get_column_types()), generate_rows())
    return summary


def _select_format(output_path: str | Path | None, output_format: str | None) -> Any:
    suffix = Path(output_path or "").suffix.lower().removeprefix(".")
    output_format = output_format or suffix or "csv"
    if output_format not in ("csv", "parquet"):
        raise InputError(f"Cannot write a table as {output_format!r}. Use csv or parquet.")
    if output_format == "parquet" and not output_path:
        raise InputError("Parquet output needs a file. Set --out.")
    return output_format


def _list_inputs(paths: Iterable[str | Path], output_path: str | Path | None) -> list[str | Path]:
    """Expand directories, leaving out the output of an earlier run."""
    output = Path(output_path) if output_path and Path(output_path).is_file() else None
    files: list[str | Path] = []
    for path in paths:
        if path == STANDARD_INPUT:
            files.append(path)
        elif not Path(path).exists():
            raise InputError(f"Cannot read {path}: it does not exist. Check the path.")
        elif Path(path).is_dir():
            members = list_files(path)
            if output and any(map(output.samefile, members)) and not _is_mention_table(output):
                raise InputError(f"The output {output} is a file in {path}. Choose another --out.")
            files += [file for file in members if not (output and output.samefile(file))]
        elif output and output.samefile(path):
            raise InputError(f"The output {output} is also an input. Choose another --out.")
        else:
            files.append(path)
    return files


def _is_mention_table(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.readline(10_000)
    if header.startswith(b"PAR1"):
        return MENTION_COLUMNS.keys() <= read_column_types(path, str(path)).keys()
    return header.rstrip().removesuffix(b",own_id").endswith(",".join(MENTION_COLUMNS).encode())


def _batch_items(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        if isinstance(item, Document):
            size += len(item.text) + sum(map(len, filter(None, item.kept)))
        elif isinstance(item, DocumentFile):
            size += len(item.data)
        if size >= _BATCH_CHARS or len(batch) >= _BATCH_DOCUMENTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _tag_batch(detector: Detector, job: _Job, batch: list[Item]) -> list[list[Row] | Failure]:
    detector.detect("")  # A worker that cannot open the corpus fails the run, not each row.
    return [
        item if isinstance(item, Failure) else _tag_document(detector, job, item) for item in batch
    ]


def _tag_document(
    detector: Detector, job: _Job, item: Document | DocumentFile
) -> list[Row] | Failure:
    try:
        if isinstance(item, DocumentFile):
            article = asdict(parse_document(item.kind, item.data, "The file", job.encoding))
            kept = tuple(article.get(field.casefold()) for field in job.keep_fields)
            item = Document(item.location, item.location, article["text"], kept)
        entities = detector.answer(replace(job.request, text=item.text)).entities
    except WpedError as error:
        return Failure(f"{item.location}: {error}")
    mentions = [(mention, entity) for entity in entities for mention in entity.mentions]
    return [
        (
            *(item.id, *item.kept, entity.id, entity.title, next(iter(entity.types), None)),
            *(mention.text, mention.start, mention.end, mention.score, entity.salience),
            *((entity.own_id,) if job.has_own_id else ()),
        )
        for mention, entity in sorted(mentions, key=lambda pair: pair[0].start)
    ]
