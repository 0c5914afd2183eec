"""A worker's job: converting one shard of a source to staged files."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import msgspec

from wped.builder.dumps.side_tables import convert_side_rows
from wped.builder.dumps.site import Site
from wped.builder.dumps.sql_dump import Table
from wped.builder.dumps.titles import CATEGORY, MAX_TITLE_BYTES, TEMPLATE
from wped.builder.dumps.xml_dump import Bzip2Range, DumpPage, PageParser, SkippedPage
from wped.builder.wikitext.pages import Page, PageReader
from wped.errors import BuildError
from wped.text.normalization import normalize_name
from wped.text.qualifiers import split_qualifier
from wped.training.texts import PageText

PAGE_COLUMNS = {
    "row": "BIGINT",
    "page_id": "BIGINT",
    "title": "VARCHAR",
    "kind": "VARCHAR",
    "timestamp": "VARCHAR",
    "target": "VARCHAR",
    "same_entity": "TINYINT",
    "categories": "VARCHAR",
    "infoboxes": "VARCHAR",
    "description": "VARCHAR",
    "opening": "VARCHAR",
    "capitalised": "INTEGER",
    "lower": "INTEGER",
    "small_first_letter": "TINYINT",
    "may_disambiguate": "TINYINT",
    "redirect_templates": "VARCHAR",
}
LINK_COLUMNS = {
    "row": "BIGINT",
    "target": "VARCHAR",
    "anchor": "VARCHAR",
    "count": "INTEGER",
    "listed": "TINYINT",
}

_POSITION_BITS = 24
# DuckDB reads lines of up to 2 MB, and a character takes up to 4 bytes.
_MAX_LINE_CHARS = 400_000


class ShardManifest(msgspec.Struct):
    """What a finished shard holds. It is written last, so its presence marks the shard done."""

    sizes: dict[str, int] = {}
    page_count: int = 0
    has_text: bool = False
    recovered: int = 0
    skipped: list[SkippedPage] = []
    newest_timestamp: str = ""
    # For a range of a bzip2 file: `first_bit` must equal the previous range's `next_bit`.
    continues: bool = False
    first_bit: int | None = None
    next_bit: int | None = None
    needs_linktarget: bool = False


@dataclass(frozen=True, slots=True)
class Shard:
    """A numbered part of the source at `path`, which covers `source_bytes` of that file."""

    directory: Path
    number: int
    path: Path
    source_bytes: int

    def get_path(self, name: str) -> Path:
        suffix = {"texts": "msgpack", "shard": "json"}.get(name, "tsv")
        return self.directory / f"{self.number:06}.{name}.{suffix}"

    def read_manifest(self) -> ShardManifest | None:
        """Return the manifest, if the shard was finished and its files have the recorded sizes."""
        with suppress(FileNotFoundError, msgspec.DecodeError):
            manifest = msgspec.json.decode(self.get_path("shard").read_bytes(), type=ShardManifest)
            sizes = {name: self.get_path(name).stat().st_size for name in manifest.sizes}
            return manifest if sizes == manifest.sizes else None
        return None

    def write_files(self, manifest: ShardManifest, files: dict[str, bytes]) -> ShardManifest:
        manifest.sizes = {name: len(data) for name, data in files.items()}
        try:
            for name, data in {**files, "shard": msgspec.json.encode(manifest)}.items():
                temporary = self.get_path(name).with_suffix(".part")
                temporary.write_bytes(data)
                temporary.replace(self.get_path(name))
        except OSError as error:
            raise BuildError(
                f"Cannot write to {self.directory}: {error.strerror}. "
                "Free disk space there, then run the build again."
            ) from error
        return manifest


def stage_table(shard: Shard, data: bytes, table: Table) -> ShardManifest:
    lines = convert_side_rows(data, table)
    by_number = table.name == "categorylinks" and b"\t\t" in lines
    return shard.write_files(ShardManifest(needs_linktarget=by_number), {table.name: lines})


_get_page_reader = lru_cache(1)(PageReader)


def count_articles(site: Site, job: tuple[Path, Iterable[bytes]]) -> int:
    """Return the number of articles in a job's XML, which is part of the file at its path."""
    reader = _get_page_reader(site, 0)
    pages = PageParser(job[0], site.language, reader.titles.namespaces).parse(job[1])
    return sum(_read_page(reader, page.title, page).kind == "article" for page in pages)


def _read_page(reader: PageReader, title: str, dumped: DumpPage) -> Page:
    if not title or len(title.encode()) > MAX_TITLE_BYTES:
        return Page("unusable", skip_reason="blank or overlong title")
    if not 0 <= (dumped.page_id or 0) < 10**18:
        return Page("unusable", skip_reason="id out of range")
    try:
        return reader.read(title, dumped.text, dumped.redirect)
    except (ValueError, LookupError, RecursionError) as error:
        return Page("unusable", skip_reason=f"unreadable wikitext ({type(error).__name__})")


def stage_pages(
    shard: Shard, xml: Iterable[bytes], site: Site, sample_rate: float
) -> ShardManifest:
    reader = _get_page_reader(site, sample_rate)
    parser = PageParser(shard.path, site.language, reader.titles.namespaces)
    manifest = ShardManifest()
    lines: dict[str, list[str]] = defaultdict(list, pages=[], links=[])
    texts: list[PageText] = []
    for dumped in parser.parse(xml, extra_namespaces=True):
        if dumped.namespace in (CATEGORY, TEMPLATE):
            name = reader.titles.normalize(dumped.title.partition(":")[2])
            if dumped.namespace == CATEGORY and dumped.page_id is not None:
                lines["category_pages"].append(f"{dumped.page_id}\t{name}\n")
            elif reader.is_other_entity_template(dumped.redirect or ""):
                lines["other_entity_templates"].append(f"{name}\n")
            continue
        if manifest.page_count >> _POSITION_BITS:
            raise BuildError(f"{shard.path} has millions of pages in one shard. Decompress it.")
        row = shard.number << _POSITION_BITS | manifest.page_count
        manifest.page_count += 1
        manifest.has_text |= bool(dumped.text)
        title = reader.titles.normalize(dumped.title)
        page = _read_page(reader, title, dumped)
        if len(line := _format_page(row, title, dumped, page)) > _MAX_LINE_CHARS:
            page = Page("unusable", skip_reason="too many categories or templates")
        if page.skip_reason:
            manifest.skipped.append(SkippedPage(dumped.page_id, page.skip_reason))
        if page.kind == "unusable":
            continue
        lines["pages"].append(line)
        lines["links"] += [
            f"{row}\t{key}\t{count}\t{'1' if key in page.listed else '0'}\n"
            for key, count in page.links.items()
        ]
        if page.kind == "article":
            texts.append(PageText(row, page.prose, _list_anchors(title, page), page.sampled))
        manifest.recovered += page.recovered
        manifest.newest_timestamp = max(manifest.newest_timestamp, dumped.timestamp)
    manifest.skipped += parser.skipped
    manifest.page_count += len(parser.skipped)
    if isinstance(xml, Bzip2Range):
        manifest.continues = xml.start > 0
        manifest.first_bit, manifest.next_bit = xml.first_bit, xml.next_bit
    files = {name: "".join(parts).encode() for name, parts in lines.items()}
    return shard.write_files(manifest, {**files, "texts": msgspec.msgpack.encode(texts)})


def _format_page(row: int, title: str, dumped: DumpPage, page: Page) -> str:
    return (
        f"{row}\t{'' if dumped.page_id is None else dumped.page_id}\t{title}\t{page.kind}\t"
        f"{dumped.timestamp}\t{page.target}\t{page.same_entity:d}\t{'|'.join(page.categories)}\t"
        f"{'|'.join(page.infoboxes)}\t{page.description}\t{page.opening}\t"
        f"{page.capitalised}\t{page.lower}\t{page.small_first_letter:d}\t"
        f"{page.may_disambiguate:d}\t{'|'.join(page.redirect_templates)}\n"
    )


def _list_anchors(title: str, page: Page) -> list[str]:
    """Include the page's own name: a page cannot link to itself, so that is no evidence."""
    if not page.sampled:
        return []
    anchors = [key.partition("\t")[2] for key in page.links]
    return list(filter(None, dict.fromkeys([*anchors, normalize_name(split_qualifier(title)[0])])))
