"""Turning the sources of a build into local files, downloading those that are not."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from wped.builder.download.records import DEFAULT_MIRROR, DownloadPlan, WikiName
from wped.errors import BuildError
lazy from wped.builder.download.cache import download_sources
lazy from wped.builder.download.catalogue import Catalogue
lazy from wped.builder.download.transfer import DumpClient

_DATE = r"(?P<date>\d{4}-?\d\d-?\d\d)"
_WIKI = r"(?P<wiki>[a-z][a-z0-9_-]*wiki)"
_NAME = re.compile(rf"{_WIKI}(?:-latest|-{_DATE})?")
_DUMP_DIRECTORY = re.compile(
    rf"(?P<mirror>[^/]+//[^?#]+?)(?:/other/mediawiki_content_current)?/{_WIKI}"
    rf"(?:/latest|/{_DATE}(?:/xml/bzip2)?)?/?"
)
_URL = re.compile("https?://", re.IGNORECASE)


def fetch_sources(
    sources: Sequence[str | Path],
    directory: Path,
    *,
    mirror: str | None = None,
    progress: bool = False,
    check_plan: Callable[[DownloadPlan], None] = lambda _: None,
) -> list[Path]:
    """Return the files that `sources` stand for, in order, keeping downloads under `directory`.

    A string is a file if there is one of that name, else a wiki's name, a dated name or a URL.
    `check_plan` is called before any transfer, and may raise to prevent it.
    """
    parsed = [_parse_source(source, mirror or DEFAULT_MIRROR) for source in dict.fromkeys(sources)]
    local = [source for source in parsed if isinstance(source, Path)]
    if len(local) == len(parsed):
        check_plan(DownloadPlan({path: path.stat().st_size for path in local}))
        return local
    if sum(isinstance(source, WikiName) for source in parsed) > 1:
        raise BuildError("A corpus holds one dump of one wiki. Build each on its own.")
    return download_sources(parsed, directory, progress, check_plan)


def parse_wiki_name(wiki: str, mirror: str | None = None) -> WikiName:
    match = _NAME.fullmatch(wiki.lower())
    if not match:
        raise BuildError(f"{wiki} is not a wiki's name. Give one such as simplewiki or enwiki.")
    return _create_wiki_name(match, mirror or DEFAULT_MIRROR)


def has_newer_dump(name: WikiName, iso_date: str | None) -> bool:
    """Return True if the mirror has a complete dump dated after `iso_date`."""
    with closing(DumpClient()) as client:
        return Catalogue(client, name).find_dump((iso_date or "").replace("-", "")) is not None


def _parse_source(source: str | Path, mirror: str) -> Path | WikiName | str:
    """Return a local file, a wiki, or the URL of one file."""
    if source == "":
        raise BuildError("A source is empty. Give a dump file, its URL, or a wiki's name.")
    if isinstance(source, str) and _is_url(source):
        match = _DUMP_DIRECTORY.fullmatch(source)
        return _create_wiki_name(match, match["mirror"]) if match else source
    path = Path(source).expanduser()
    # A directory named after the wiki is max_size likely an earlier corpus, not a source.
    if (
        isinstance(source, str)
        and not path.is_file()
        and (match := _NAME.fullmatch(source.lower()))
    ):
        return _create_wiki_name(match, mirror)
    if not path.exists():
        raise BuildError(
            f"{source}: no such file. Give a dump file, its URL, or a wiki's name such as "
            "simplewiki or enwiki-20261101."
        )
    return path


def _is_url(text: str) -> bool:
    if not _URL.match(text):
        return False
    try:
        urlsplit(text)
    except ValueError:
        raise BuildError("A URL is malformed. Check its host.") from None
    return True


def _create_wiki_name(match: re.Match[str], mirror: str) -> WikiName:
    if not _is_url(mirror):
        raise BuildError(f"The mirror must be an http or https URL, such as {DEFAULT_MIRROR}.")
    date = match["date"] and match["date"].replace("-", "")
    return WikiName(match["wiki"].replace("-", "_"), date, mirror.rstrip("/"))
