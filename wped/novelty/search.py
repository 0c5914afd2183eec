"""Finding other reports of a story, in the user's archive or through an RSS search."""

import io
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import parse_qs, quote_plus, urljoin, urlsplit

lazy import feedparser

from wped.errors import InputError
from wped.formats.inputs import get_input_name
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.fetch import Fetcher, FetchError
from wped.novelty.filters import compute_word_weights
from wped.novelty.ingest.files import read_reports
from wped.novelty.ingest.loading import LoadedReport, load_reports
from wped.novelty.records import Report, SearchAttempt
from wped.novelty.words import find_content_words

MAX_RESULTS = 25
# With fewer results, which may be only the seed and its copies, the query is widened.
_MIN_RESULTS = 5
# Each query's slice of the names and its number of other words, from narrowest to widest.
_QUERY_SHAPES = (
    (0, 3, 2),
    (0, 2, 1),
    (0, 1, 1),
    (0, 2, 0),
    (1, 2, 1),
    (0, 0, 3),
    (0, 1, 0),
    (0, 0, 2),
)


class Source(Protocol):
    """A searchable collection of reports. `fetcher` loads the results that have only a URL."""

    name: str
    fetcher: Fetcher | None

    def find(self, terms: Sequence[str]) -> list[Report]:
        """Return the reports that have all the terms, best first, or raise FetchError."""


def build_queries(seed: AnalysedReport) -> Iterator[list[str]]:
    """Yield queries made of the seed's main names and words, each wider than the one before."""
    lead_end = seed.paragraphs[0][1] if seed.paragraphs else 0
    entities = [
        entity
        for entity in seed.detection.entities
        # A cited outlet is often the seed's own, which other reports seldom name.
        if seed.actors.find_actor_mentions(entity) and not seed.actors.is_cited_outlet(entity)
    ]
    entities.sort(key=lambda entity: (entity.mentions[0].start > lead_end, -entity.salience))
    # Use each name's most frequent form: other reports may have "Bush" and never "George W. Bush".
    names = [" ".join(max(e.instances, key=e.instances.__getitem__).split()) for e in entities[:3]]
    lead_words = set(
        find_content_words(f"{seed.report.title or ''} {seed.body[:lead_end]}", seed.lang)
    )
    weights = compute_word_weights(seed)
    words = [word for word in weights if word not in seed.name_words]
    words.sort(key=lambda word: -weights[word] * (2 if word in lead_words else 1))
    tried: list[list[str]] = [[]]
    for start, end, word_count in _QUERY_SHAPES:
        if (terms := names[start:end] + words[:word_count]) not in tried:
            tried.append(terms)
            yield terms


def search_sources(
    seed: AnalysedReport, sources: Sequence[Source], is_required: bool
) -> tuple[list[LoadedReport], list[SearchAttempt]]:
    """Return the results, oldest first if all are dated, and the queries sent.

    With `is_required`, raise InputError if a source failed and there is no result.
    """
    loaded: list[LoadedReport] = []
    attempts: list[SearchAttempt] = []
    for source in sources:
        results: dict[object, Report] = {}
        for terms in build_queries(seed):
            try:
                found = source.find(terms)
            except FetchError as error:
                attempts.append(SearchAttempt(source.name, _format_query(terms), 0, str(error)))
                break
            attempts.append(SearchAttempt(source.name, _format_query(terms), len(found)))
            for report in found:
                results.setdefault((report.id, report.text), report)
            if len(results) >= _MIN_RESULTS:
                break
        loaded += load_reports(list(results.values())[:MAX_RESULTS], source.fetcher)
    if is_required and not loaded and (failed := next((a for a in attempts if a.error), None)):
        raise InputError(f"The search at {failed.source} failed. {failed.error}")
    if all(each.report.published or each.error for each in loaded):
        loaded.sort(key=lambda each: each.report.published or "")
    return [each._replace(is_inline=False) for each in loaded], attempts


def _format_query(terms: Sequence[str]) -> str:
    plain = (term.replace('"', "") for term in terms)
    return " ".join(f'"{term}"' if " " in term else term for term in plain)


class Archive:
    """A directory of reports or a JSONL file, indexed in memory. Thread-safe."""

    fetcher: Fetcher | None = None

    def __init__(self, path: str | Path, encoding: str | None = None) -> None:
        path = Path(path)
        self.name = get_input_name(path.name) or "archive"
        # A service's clients see the ids, which must not reveal the server's directories.
        base_id = self.name if path.is_absolute() else None
        readable = load_reports(list(read_reports(path, encoding, base_id)), None)
        self._reports = [each.report for each in readable if not each.error]
        if not self._reports:
            raise InputError(f"No report in {path} has any text. Give each a `text` or `html`.")
        self._lock = threading.Lock()
        self._index = sqlite3.connect(":memory:", check_same_thread=False)
        self._index.execute(
            "CREATE VIRTUAL TABLE reports USING fts5(words, content='', tokenize=porter)"
        )
        self._index.executemany(
            "INSERT INTO reports (rowid, words) VALUES (?, ?)",
            ((number, f"{r.title or ''}\n{r.text}") for number, r in enumerate(self._reports)),
        )

    def find(self, terms: Sequence[str]) -> list[Report]:
        query = " ".join('"{}"'.format(term.replace('"', '""')) for term in terms)
        with self._lock:
            rows = self._index.execute(
                "SELECT rowid FROM reports WHERE reports MATCH ? ORDER BY rank, rowid LIMIT ?",
                (query, MAX_RESULTS),
            ).fetchall()
        return [self._reports[number] for (number,) in rows]


class RssSearch:
    """A search that answers in RSS or Atom. `url` has `{query}` where the query goes.

    The feed's own host may be private. Its links to any other private address are refused, and so
    are those that robots.txt disallows.
    """

    def __init__(self, url: str, fetcher: Fetcher | None = None) -> None:
        try:
            parts = urlsplit(url)
            is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid or "{query}" not in parts.path + parts.query:
            raise InputError(
                "An RSS search needs an http or https URL with {query} in it, "
                "such as https://example.org/search?format=rss&q={query}."
            )
        self._url = url
        # The host alone, since the rest of the URL may hold a key.
        self.name = parts.hostname or ""
        self._fetcher, link_fetcher = (fetcher or Fetcher()).derive_feed_fetchers(url)
        self.fetcher: Fetcher | None = link_fetcher

    def find(self, terms: Sequence[str]) -> list[Report]:
        page = self._fetcher.fetch(self._url.replace("{query}", quote_plus(_format_query(terms))))
        # A stream, because feedparser treats bytes that are a valid path as a file name.
        feed = feedparser.parse(io.BytesIO(page.body))
        if not feed.get("version"):
            raise FetchError("The response is not an RSS or Atom feed.")
        origin = urlsplit(page.url)
        base = f"{origin.scheme}://{origin.netloc.rpartition('@')[2]}{origin.path}"
        return [report for entry in feed.entries if (report := _parse_entry(entry, base))]


def _parse_entry(entry: Any, base: str) -> Report | None:
    if not entry.get("link"):
        return None
    try:
        link = urljoin(base, entry.link)
        parts = urlsplit(link)
    except ValueError:
        return Report(id=entry.link, url=entry.link)
    if parts.path.endswith("/apiclick.aspx"):  # Bing wraps the URL.
        link = parse_qs(parts.query).get("url", [link])[0]
    source = entry.get("source", {}).get("title") or entry.get("news_source")
    timestamp = entry.get("published_parsed") or dict.get(entry, "updated_parsed")
    return Report(
        id=link,
        url=link,
        title=entry.get("title", "").removesuffix(f" - {source}") or None,
        source=source,
        published=time.strftime("%Y-%m-%dT%H:%M:%SZ", timestamp) if timestamp else None,
    )
