"""The first stage of a build: from dumps to files of pages, links and prose, shard by shard.

The TSV files are UTF-8 with no header and no quoting. No field holds a tab, a line end or NUL,
and an empty field is null. Shards depend on the sources alone, never on the number of workers.
"""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

lazy from tqdm import tqdm

from wped.builder.dumps.side_tables import SIDE_COLUMNS, make_linktarget_error, validate_tables
from wped.builder.dumps.site import Site, combine_sites, parse_siteinfo_json, parse_xml_header
from wped.builder.dumps.sources import BZIP2, Chunks, Source, identify_source, make_damage_error
from wped.builder.dumps.sql_dump import Table, read_definition, split_rows
from wped.builder.dumps.xml_dump import Bzip2Range, SkippedPage, batch_pages, split_pages
from wped.builder.staging.shards import (
    Shard,
    ShardManifest,
    count_articles,
    stage_pages,
    stage_table,
)
from wped.builder.wikitext.pages import SOFT_REDIRECT
from wped.errors import BuildError
from wped.workers import Pool

SAMPLED_ARTICLES = 150_000
SHARD_BYTES = 4 << 20
# A build fails if its unusable pages exceed both limits.
MAX_UNUSABLE_SHARE, MAX_UNUSABLE_PAGES = 0.01, 5

_MIN_XML_BYTES_PER_ARTICLE = 1000
_COMPRESSION_RATIO = 4
# The article count is estimated from this many evenly spaced probes, or fewer at `_MIN_STRIDE`.
_PROBE_COUNT, _MIN_STRIDE = 400, 25
# A bzip2 shard also decompresses one block of the next, so shards are as large as balance allows.
_MIN_BZIP2_SHARDS = 16
_MAX_SITEINFO_MB = 16
_DATE_IN_NAME = re.compile(r"-(20\d\d-?\d\d-?\d\d)[-.]")

type Job = tuple[Shard, ShardManifest | Callable[[Shard], ShardManifest]]


@dataclass(frozen=True, slots=True)
class Staged:
    """The staged files, in reading order. `recovered` counts pages with unclosed markup."""

    site: Site
    date: str | None
    pages: list[Path]
    links: list[Path]
    texts: list[Path]
    side: dict[str, list[Path]]
    recovered: int
    skipped: Sequence[SkippedPage] = ()


def inspect_sources(paths: Sequence[Path]) -> tuple[Site, list[Source], dict[Source, Table]]:
    """Return the wiki, the XML dumps and the SQL tables, reading only the start of each file.

    A multistream index is ignored, since it only repeats what its dump holds.
    """
    sources = [identify_source(path) for path in paths]
    dumps = [source for source in sources if source.kind == "xml"]
    if not dumps:
        raise _make_no_dump_error(sources)
    site = combine_sites(
        [(dump.path, parse_xml_header(dump.head, dump.path)) for dump in dumps],
        [(source.path, _read_siteinfo(source.path)) for source in sources if source.kind == "json"],
    )
    tables = {source: read_definition(source) for source in sources if source.kind == "sql"}
    validate_tables(list(tables.values()), site.name)
    return site, dumps, tables


def stage_sources(
    paths: Sequence[Path], directory: Path, pool: Pool, progress: bool = False
) -> Staged:
    """Read `paths` into `directory`, skipping the shards that an earlier call finished there."""
    site, dumps, tables = inspect_sources(paths)
    directory.mkdir(parents=True, exist_ok=True)

    done: list[tuple[Shard, ShardManifest]] = []
    has_linktarget = any(table.name == "linktarget" for table in tables.values())
    size = sum(source.size for source in (*dumps, *tables))
    jobs = _make_jobs(dumps, tables, site, _compute_sample_rate(dumps, site, pool), directory)
    # With `disable=None`, the bar is shown only on a terminal.
    disable = None if progress else True
    with tqdm(None, "Reading", size, False, unit="B", unit_scale=True, disable=disable) as bar:
        for shard, manifest in pool.map(_run_job, jobs):
            if manifest.needs_linktarget and not has_linktarget:
                raise make_linktarget_error(shard.path)
            if manifest.continues and done[-1][1].next_bit != manifest.first_bit:
                raise make_damage_error(shard.path, "bad block")
            done.append((shard, manifest))
            bar.update(shard.source_bytes)
    skipped = [page for _, manifest in done for page in manifest.skipped]
    _validate_pages(done, skipped)

    def list_files(name: str) -> list[Path]:
        return [shard.get_path(name) for shard, manifest in done if name in manifest.sizes]

    return Staged(
        site,
        _find_date_in_names(dumps) or max(m.newest_timestamp[:10] for _, m in done) or None,
        list_files("pages"),
        list_files("links"),
        list_files("texts"),
        {name: files for name in SIDE_COLUMNS if (files := list_files(name))},
        sum(manifest.recovered for _, manifest in done),
        skipped,
    )


def _make_no_dump_error(sources: list[Source]) -> BuildError:
    if not sources:
        return BuildError("There is nothing to build from. Give a pages-articles XML dump.")
    kinds = {"index": "the index of a multistream dump", "sql": "a SQL table", "json": "JSON"}
    return BuildError(
        f"{sources[0].path} is {kinds[sources[0].kind]}, not a dump of pages. "
        "Give the pages-articles XML dump that it belongs to."
    )


def _read_siteinfo(path: Path) -> Site:
    return parse_siteinfo_json(b"".join(islice(Chunks(path), _MAX_SITEINFO_MB)), path)


def _compute_sample_rate(dumps: list[Source], site: Site, pool: Pool) -> float:
    """Return the share of articles that gives about SAMPLED_ARTICLES.

    File size alone cannot tell: a content export holds every namespace, and wikis differ.
    """
    xml_bytes = sum(dump.size * (_COMPRESSION_RATIO if dump.compression else 1) for dump in dumps)
    if xml_bytes < SAMPLED_ARTICLES * _MIN_XML_BYTES_PER_ARTICLE:
        return 1.0
    probe_bytes = SHARD_BYTES // 4
    stride = max(xml_bytes // (_PROBE_COUNT * probe_bytes), _MIN_STRIDE)
    parts = (
        (dump.path, xml)
        for dump in dumps
        for _, xml in _split_dump(dump, probe_bytes, probe_bytes // _COMPRESSION_RATIO)
    )
    counts = pool.map(partial(count_articles, site), islice(parts, stride // 2, None, stride))
    return min(1.0, SAMPLED_ARTICLES / max(stride * sum(counts), 1))


def _split_dump(
    dump: Source, xml_bytes: int, bzip2_bytes: int
) -> Iterator[tuple[int, Iterable[bytes]]]:
    """Yield consecutive parts of `dump`, each with the file offset at which it ends."""
    if dump.compression == BZIP2 and not dump.is_utf_16:
        for start, end in pairwise([*range(0, dump.size, bzip2_bytes), dump.size]):
            yield end, Bzip2Range(dump.path, start, end)
    else:
        chunks = Chunks(dump.path)
        for pages in batch_pages(split_pages(chunks, dump.path), xml_bytes):
            yield chunks.bytes_read, pages


def _make_jobs(
    dumps: list[Source], tables: dict[Source, Table], site: Site, rate: float, directory: Path
) -> Iterator[Job]:
    def split_source(source: Source) -> Iterator[tuple[int, Callable[[Shard], ShardManifest]]]:
        if table := tables.get(source):
            chunks = Chunks(source.path)
            for data in split_rows(chunks, table, SHARD_BYTES):
                yield chunks.bytes_read, partial(stage_table, data=data, table=table)
        else:
            step = min(max(source.size // _MIN_BZIP2_SHARDS + 1, SHARD_BYTES // 4), SHARD_BYTES)
            for end, xml in _split_dump(source, SHARD_BYTES, step):
                yield end, partial(stage_pages, xml=xml, site=site, sample_rate=rate)

    number = 0
    for source in (*dumps, *tables):
        position = 0
        for end, function in split_source(source):
            shard = Shard(directory, number, source.path, end - position)
            # A finished shard's XML is not sent to a worker again.
            yield shard, shard.read_manifest() or function
            number, position = number + 1, end


def _run_job(job: Job) -> tuple[Shard, ShardManifest]:
    shard, work = job
    return shard, work if isinstance(work, ShardManifest) else work(shard)


def _validate_pages(done: list[tuple[Shard, ShardManifest]], skipped: list[SkippedPage]) -> None:
    with_text = {shard.path for shard, manifest in done if manifest.has_text}
    for shard, manifest in done:
        if manifest.page_count > 1 and shard.path not in with_text:
            raise BuildError(
                f"{shard.path} has no page text, like a stub dump. Give a pages-articles dump."
            )
    unusable = [page for page in skipped if page.reason != SOFT_REDIRECT]
    total = sum(manifest.page_count for _, manifest in done)
    if len(unusable) > max(MAX_UNUSABLE_SHARE * total, MAX_UNUSABLE_PAGES):
        reason, count = Counter(page.reason for page in unusable).most_common(1)[0]
        first_id = next(page.page_id for page in unusable if page.reason == reason)
        raise BuildError(
            f"{len(unusable):,} of {total:,} pages are unusable, over the limit of "
            f"{MAX_UNUSABLE_SHARE:.0%}. The reason for {count:,} is: {reason} (the first is page "
            f"{first_id}). Build from another dump."
        )


def _find_date_in_names(dumps: list[Source]) -> str | None:
    dates = []
    for dump in dumps:
        if match := _DATE_IN_NAME.search(dump.path.name):
            with suppress(ValueError):
                dates.append(datetime.date.fromisoformat(match[1]).isoformat())
    return max(dates, default=None)
