"""Splitting an XML dump into pages, and parsing them with mwxml.

Inside a dump "<" only ever starts a tag, so page boundaries can be found without parsing. That
lets a worker start at any offset, and spares mwxml other namespaces and old revisions.
"""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

lazy import mwxml

from wped.builder.dumps.bzip2_blocks import read_blocks
from wped.builder.dumps.site import parse_header_language
from wped.builder.dumps.sources import make_damage_error, make_truncation_error, open_source
from wped.builder.dumps.titles import ARTICLE, CATEGORY, TEMPLATE
from wped.errors import BuildError

# MediaWiki limits a revision to 2 MB.
MAX_REVISION_BYTES = 64 << 20

_PAGE_START = re.compile(rb"<page[\s>]")
_TAG_BYTES = len(b"<page>")
_COMPACT_BYTES = 8 << 20
_REVISION_ORDER = re.compile(rb"<id>\s*+(\d{1,18})[\s\S]{0,200}?<timestamp>\s*+([^<]*+)")
_NAMESPACE = re.compile(rb"<ns>\s*+(-?\d{1,9})\s*+</ns>")
# mwxml rejects elements that it does not know, and is slow on those that a build does not need.
_UNUSED_ELEMENT = re.compile(
    rb"<(?!(?:page|title|ns|id|redirect|revision|timestamp|text)\b)(\w++)"
    rb"(?:[^<>]*/>|(?:[^<]++|<(?!/?\1\b)){0,200}+</\1>)"
)
# MediaWiki has stored these although XML forbids them. NUL is absent: it is a sign of damage.
_FORBIDDEN_CHARACTER = re.compile(rb"[\x01-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]|&#\w++;")
_ID = re.compile(rb"<id>\s*+(\d{1,18})\s*+</id>")
_DOCUMENT_END = re.compile(rb"\s*+</mediawiki\s*+>")
_FILLER = re.compile(rb"(?>\s+|<!--.*?-->|<logitem>.*?</logitem>)*", re.DOTALL)


class DumpPage(NamedTuple):
    """`redirect` is None for a page not marked as one, and empty if no target is stated."""

    page_id: int | None
    namespace: int
    title: str
    redirect: str | None
    timestamp: str
    text: str


class SkippedPage(NamedTuple):
    """A page that a build leaves out."""

    page_id: int | None
    reason: str


@dataclass(slots=True)
class Bzip2Range:
    """The pages that start in the blocks that start between the byte offsets `start` and `end`.

    Iterating sets the bit offsets at which this range's blocks and the next range's start.
    """

    path: Path
    start: int
    end: int
    first_bit: int | None = None
    next_bit: int | None = None

    def __iter__(self) -> Iterator[bytes]:
        return split_pages(self._read_chunks(), self.path, from_start=self.start == 0)

    def _read_chunks(self) -> Iterator[bytes | None]:
        with open_source(self.path) as file:
            for bit, data in read_blocks(file, self.start):
                if self.first_bit is None:
                    self.first_bit = bit
                if self.next_bit is None and bit >= 8 * self.end:
                    self.next_bit = bit
                    yield None
                yield data


def split_pages(
    chunks: Iterable[bytes | None], path: Path, from_start: bool = True
) -> Iterator[bytes]:
    """Yield each page with the bytes up to the next page, and validate the dump's end.

    None in `chunks` marks the end of the shard: pages that start after it are not yielded.
    """
    buffer = b""
    in_page = False
    limit: int | None = None
    compact_at = _COMPACT_BYTES
    for chunk in chunks:
        if chunk is None:
            limit = len(buffer)
            continue
        searched = max(len(buffer) - _TAG_BYTES + 1, 0)
        buffer += chunk
        start = 0
        for tag in _PAGE_START.finditer(buffer, searched):
            if in_page:
                yield buffer[start : tag.start()]
            in_page, start, compact_at = True, tag.start(), _COMPACT_BYTES
            if limit is not None and start >= limit:
                return
        if not in_page and not from_start:
            start = max(len(buffer) - _TAG_BYTES + 1, 0)
            if limit is not None and start >= limit:
                return
        buffer = buffer[start:]
        limit = None if limit is None else limit - start
        if len(buffer) > compact_at:
            shorter = _drop_old_revisions(buffer)
            limit = None if limit is None else limit - (len(buffer) - len(shorter))
            buffer = shorter
            compact_at = len(buffer) + _COMPACT_BYTES
            if len(buffer) > MAX_REVISION_BYTES:
                raise BuildError(
                    f"{path} has over {MAX_REVISION_BYTES >> 20} MB without a page or revision "
                    "ending, so it is not a dump of pages. Give a pages-articles file."
                )
    if in_page or from_start:
        _, closed, rest = buffer.rpartition(b"</mediawiki>")
        if not closed or (b"<" in rest and not _FILLER.fullmatch(rest)):
            raise make_truncation_error(path)
        if in_page:
            yield buffer


def _drop_old_revisions(page: bytes) -> bytes:
    """Keep only the newest complete revision: in a history dump, one page can be gigabytes."""
    first, last = page.find(b"<revision"), page.rfind(b"</revision>")
    if not 0 <= first < last or page.find(b"</revision>", first) == last:
        return page
    newest = max(page[first:last].split(b"</revision>"), key=_get_revision_order)
    return page[:first] + newest + page[last:]


def _get_revision_order(revision: bytes) -> tuple[bytes, int]:
    match = _REVISION_ORDER.search(revision)
    return (match[2], int(match[1])) if match else (b"", 0)


class PageParser:
    """Parses the output of `split_pages`. Unusable pages are appended to `skipped`."""

    def __init__(self, path: Path, language: str, namespaces: Mapping[str, int]) -> None:
        self._path = path
        self._language = language
        self._namespaces = namespaces
        self.skipped: list[SkippedPage] = []

    def parse(self, pages: Iterable[bytes], extra_namespaces: bool = False) -> Iterator[DumpPage]:
        """Yield namespace 0, and with `extra_namespaces` also categories and templates."""
        numbers = (ARTICLE, CATEGORY, TEMPLATE) if extra_namespaces else (ARTICLE,)
        for batch in batch_pages(pages, 1 << 20):
            selected = [xml for page in batch if (xml := self._select_page(page, numbers))]
            try:
                parsed = self._parse_pages(selected)
            except ValueError, ParseError:
                parsed = [page for xml in selected for page in self._parse_or_skip(xml)]
            yield from (page for page in parsed if page.namespace in numbers)

    def _select_page(self, data: bytes, namespaces: tuple[int, ...]) -> bytes | None:
        """Return the XML that mwxml must read, or None for a page of another namespace."""
        page, end_tag, after = data.partition(b"</page>")
        if not end_tag:
            raise make_damage_error(self._path, "a page has no end tag")
        if after.strip():
            self._validate_gap(after)
        if (match := _NAMESPACE.search(page, 0, 4000)) and int(match[1]) not in namespaces:
            return None
        return _UNUSED_ELEMENT.sub(b"", _drop_old_revisions(page)) + end_tag

    def _parse_pages(self, pages: list[bytes]) -> list[DumpPage]:
        """Raise ParseError for malformed XML, and ValueError for a missing or invalid field."""
        document = io.BytesIO(b"".join([b"<mediawiki><siteinfo/>", *pages, b"</mediawiki>"]))
        parsed = []
        try:
            for page, xml in zip(mwxml.Dump.from_file(document), pages, strict=True):
                revision = next(iter(page), None)
                namespace, redirect = page.namespace, page.redirect
                # Schemas before 0.6 have no <ns>, and no title in <redirect>.
                if b"<ns>" not in xml:
                    prefix, colon, _ = page.title.partition(":")
                    namespace = self._namespaces.get(prefix.lower(), ARTICLE) if colon else ARTICLE
                    redirect = redirect or ("" if b"<redirect" in xml else None)
                time = revision.timestamp.long_format() if revision and revision.timestamp else ""
                text = (revision and revision.text) or ""
                parsed.append(DumpPage(page.id, namespace, page.title, redirect, time, text))
        except (mwxml.errors.MalformedXML, AttributeError, TypeError) as error:
            raise ValueError(error) from error
        return parsed

    def _parse_or_skip(self, xml: bytes) -> list[DumpPage]:
        page_id = int(match[1]) if (match := _ID.search(xml.partition(b"<revision")[0])) else None
        reason = "missing or invalid title, id or timestamp"
        try:
            try:
                return self._parse_pages([xml])
            except ParseError:
                reason = "character that XML forbids"
                self._parse_pages([_FORBIDDEN_CHARACTER.sub(b"", xml)])
        except ParseError as error:
            raise make_damage_error(self._path, f"malformed XML in page {page_id}") from error
        except ValueError:
            pass
        self.skipped.append(SkippedPage(page_id, reason))
        return []

    def _validate_gap(self, gap: bytes) -> None:
        """Between pages, allow the end of a document and another's start in the same language."""
        rest = _FILLER.sub(b"", gap, count=1)
        if rest and not _DOCUMENT_END.match(rest):
            raise make_damage_error(self._path, "stray text between pages")
        if (language := parse_header_language(rest)) not in ("", self._language):
            raise BuildError(
                f"{self._path} joins dumps in languages {self._language!r} and {language!r}. "
                "Build one corpus for each language."
            )


def batch_pages(pages: Iterable[bytes], size: int) -> Iterator[list[bytes]]:
    """Group `pages` into lists of about `size` bytes."""
    batch: list[bytes] = []
    total = 0
    for page in pages:
        batch.append(page)
        total += len(page)
        if total >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
