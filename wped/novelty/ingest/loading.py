"""The `load_reports` stage: getting each report's text from its `html` or `url`."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec.structs import replace

from wped.detector.records import MAX_TEXT_CHARS
from wped.errors import InputError, WpedError
from wped.formats.decoding import decode_text
from wped.formats.html import Article, extract_article
from wped.novelty.fetch import Fetcher, FetchError, Page
from wped.novelty.limits import MAX_URLS, check_limit
from wped.novelty.records import Report

_FETCH_THREADS = 8
_HTML_TYPES = (None, "text/html", "application/xhtml+xml")


class LoadedReport(NamedTuple):
    """A report with its text, or an `error`. `is_inline` is True if the caller sent the text."""

    report: Report
    is_inline: bool
    error: str = ""


def load_reports(reports: Sequence[Report], fetcher: Fetcher | None) -> list[LoadedReport]:
    """Load `reports`, fetching in parallel. A failed page is an error of its report only."""
    for number, report in enumerate(reports, 1):
        check_content(report, f"Report {number if report.id is None else report.id}")
    urls = dict.fromkeys(r.url for r in reports if r.url and r.text is None and r.html is None)
    pages: dict[str | None, Future[Page]] = {}
    if fetcher and urls:
        check_limit(len(urls), MAX_URLS, "URLs to fetch")
        with ThreadPoolExecutor(_FETCH_THREADS) as pool:
            pages = {url: pool.submit(fetcher.fetch, url) for url in urls}
    return [_load_report(report, pages.get(report.url)) for report in reports]


def load_seed(seed: Report, fetcher: Fetcher | None) -> Report:
    """Return `seed` with its text and an id, or raise InputError."""
    (loaded,) = load_reports([replace(seed, id="seed") if seed.id is None else seed], fetcher)
    if loaded.error:
        name = "" if seed.id is None else f" {seed.id}"
        raise InputError(f"Cannot read the seed{name}. {loaded.error}")
    return loaded.report


def check_content(report: Report, name: str) -> None:
    if report.text is None and report.html is None and not report.url:
        raise InputError(f"{name} has no `text`, `html` or `url`. Set one of them.")


def _load_report(report: Report, page: Future[Page] | None) -> LoadedReport:
    if report.text is not None:
        return LoadedReport(report, True, "" if report.text.strip() else "It holds no text.")
    try:
        if report.html is not None:
            report = _merge_article(report, extract_article(report.html))
        elif page is None:
            raise FetchError("Fetching URLs is not allowed here.")
        else:
            report = _merge_page(report, page.result())
    except WpedError as error:
        return LoadedReport(report, False, str(error))
    if len(text := report.text or "") > MAX_TEXT_CHARS:
        message = f"Its text is over {MAX_TEXT_CHARS:,} characters."
        return LoadedReport(replace(report, text=None), False, message)
    return LoadedReport(report, False, "" if text.strip() else "It holds no text.")


def _merge_page(report: Report, page: Page) -> Report:
    if page.media_type == "text/plain":
        report = replace(report, text=decode_text(page.body, "The page", page.charset))
    elif page.media_type in _HTML_TYPES:
        report = _merge_article(report, extract_article(page.body, encoding=page.charset))
    else:
        raise FetchError(f"It is {page.media_type}, not a web page or plain text.")
    return replace(report, source=report.source or urlsplit(page.url).hostname)


def _merge_article(report: Report, article: Article) -> Report:
    fields = ("title", "source", "url", "published")
    metadata = {name: getattr(report, name) or getattr(article, name) for name in fields}
    return replace(report, html=None, text=article.text, **metadata)
