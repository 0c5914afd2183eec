"""What is known about a wiki: from its dumps' headers, its siteinfo file and its language."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree.ElementTree import ParseError

import msgspec
lazy import mwxml

from wped.errors import BuildError
from wped.lang.loader import normalize_language_code
from wped.lang.wiki import WikiConventions, load_wiki_conventions

_LANGUAGE = re.compile(rb"""<mediawiki\b[^<>]*\bxml:lang=["']([\w-]+)["']""")
_WIKI_IN_FILE_NAME = re.compile(r"([a-z]{2,3})wiki-")


@dataclass(frozen=True, slots=True)
class Site:
    """A wiki. Until `combine_sites` fills them in, `name` and `language` may be empty."""

    name: str = "enwiki"
    language: str = "en"
    base_url: str | None = None
    first_letter: bool = True
    namespaces: tuple[tuple[str, int], ...] = ()
    # From a siteinfo file: patterns that override `trail` and add to `redirect_words`.
    trail: str | None = None
    redirect_words: tuple[str, ...] = ()

    @property
    def conventions(self) -> WikiConventions:
        return load_wiki_conventions(self.language)


def parse_header_language(header: bytes) -> str:
    """Return the language that an XML dump's root element states, or ""."""
    found = _LANGUAGE.search(header)
    return found[1].decode() if found else ""


def parse_xml_header(header: bytes, path: Path) -> Site:
    """Describe a wiki from what precedes the first page of an XML dump."""
    language = parse_header_language(header)
    start, end = header.find(b"<siteinfo"), header.find(b"</siteinfo>")
    inside = header[start:end] if 0 <= start < end else b"<siteinfo>"
    document = b"<mediawiki>" + inside + b"</siteinfo></mediawiki>"
    try:
        info = mwxml.Dump.from_file(io.BytesIO(document)).site_info
    except (ParseError, AssertionError, TypeError, ValueError) as error:
        raise BuildError(f"{path} has a damaged <siteinfo>. Download it again.") from error
    base_url = _parse_base_url(info.base)
    host = re.match(r"https://([a-z-]+)\.wikipedia\.org/", base_url or "")
    code = host[1] if host else ""
    named = _WIKI_IN_FILE_NAME.match(path.name)
    return Site(
        name=info.dbname or (code and code.replace("-", "_") + "wiki"),
        language=language or normalize_language_code(code) or (named[1] if named else ""),
        base_url=base_url,
        first_letter=info.case != "case-sensitive",
        namespaces=tuple((space.name, space.id) for space in info.namespaces or () if space.id),
    )


def parse_siteinfo_json(data: bytes, path: Path) -> Site:
    """Describe a wiki from a siteinfo-namespaces file, in either of the API's JSON formats."""
    try:
        query = msgspec.json.decode(data)["query"]
        general = query.get("general", {})
        spaces = [*query["namespaces"].values(), *query.get("namespacealiases", ())]
        # PHP patterns that are more than one character class keep the language's trail.
        trail = re.match(r"/\^\((?:\[([^][]+)\]\+)?\)", general.get("linktrail", ""))
        letters = trail and re.sub(r"\\x\{(\w+)\}", lambda x: chr(int(x[1], 16)), trail[1] or "")
        return Site(
            name=general.get("wikiid", ""),
            language=general.get("lang", ""),
            base_url=_parse_base_url(general.get("base")),
            first_letter=general.get("case") != "case-sensitive",
            namespaces=tuple(
                (space[key], int(space["id"]))
                for space in spaces
                for key in ("*", "name", "canonical", "alias")
                if space.get(key)
            ),
            trail=None if letters is None or "\\" in letters else letters,
            redirect_words=tuple(
                re.escape(alias)
                for word in query.get("magicwords", ())
                if word["name"] == "redirect"
                for alias in word["aliases"]
            ),
        )
    except (msgspec.DecodeError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise BuildError(
            f"{path} is JSON, but not a whole siteinfo-namespaces file. Give a MediaWiki dump."
        ) from error


def _parse_base_url(main_page: str | None) -> str | None:
    """Return the URL that a title is appended to."""
    found = re.match(r"https?://[^/?#\s]+(?:/wiki/|/[^?#\s]*\?title=|[^?#\s]*/)", main_page or "")
    if found is None:
        return None
    is_wikipedia = urlsplit(found[0].replace("[", "")).netloc.endswith(".wikipedia.org")
    return found[0].replace("http:", "https:", 1) if is_wikipedia else found[0]


def combine_sites(dumps: Sequence[tuple[Path, Site]], files: Sequence[tuple[Path, Site]]) -> Site:
    """Merge what XML dumps and siteinfo files say, refusing two languages."""
    sites = [site for _, site in (*dumps, *files)]
    # A siteinfo file gives MediaWiki's code, which can differ from the XML's ("simple", "en").
    names = {site.name for _, site in dumps if site.name}
    foreign = [(path, site) for path, site in files if site.name not in names]
    stated = [(path, site.language) for path, site in (*dumps, *foreign) if site.language]
    first, language = stated[0] if stated else (None, "en")
    for path, other in stated:
        if other != language:
            raise BuildError(
                f"{first} is in language {language!r}, but {path} is in {other!r}. "
                "Build one corpus for each language."
            )
    return replace(
        sites[-1],
        name=next((site.name for site in sites if site.name), language.replace("-", "_") + "wiki"),
        language=language,
        base_url=next((site.base_url for site in sites if site.base_url), None),
        first_letter=all(site.first_letter for site in sites),
        namespaces=tuple(sorted({space for site in sites for space in site.namespaces})),
    )
