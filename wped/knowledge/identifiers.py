"""Resolving an entity id, or the URL of a Wikipedia or Wikidata page, to an entry."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

from wped.corpus.store import Corpus
from wped.errors import InputError
from wped.lang.loader import normalize_language_code

_URL = re.compile(r"https?://|[\w.-]*wiki(?:pedia|data)\.org/", re.IGNORECASE)
_ENTITY_ID = re.compile(r"Q\d+|\w+:\S.*")


def is_identifier(text: str) -> bool:
    """Return True if `text` has the syntax of an entity id or a URL."""
    return bool(_URL.match(text) or _ENTITY_ID.fullmatch(text))


def resolve_identifier(corpus: Corpus, identifier: str) -> int | None:
    """Return the entry id, following redirects. Raise InputError for a URL of another wiki."""
    if not _URL.match(identifier):
        entity_id = identifier.upper() if re.fullmatch(r"q\d+", identifier) else identifier
        return corpus.database.resolve_entity_ids([entity_id]).get(entity_id)
    try:
        url = urlsplit(identifier if "://" in identifier[:8] else f"https://{identifier}")
    except ValueError as error:
        raise InputError(f"{identifier!r} is not a valid URL: {error}. Copy it again.") from error
    manifest, host = corpus.manifest, (url.hostname or "").replace(".m.", ".")
    if host.removeprefix("www.").removeprefix("m.") == "wikidata.org":
        item = re.search(r"/(Q\d+)/?$", url.path)
        return resolve_identifier(corpus, item[1]) if item else None
    base = urlsplit(manifest.base_url or "")
    if host not in (base.hostname, f"{normalize_language_code(manifest.language)}.wikipedia.org"):
        raise InputError(
            f"The URL's host is {host!r}, but the corpus is {manifest.name}. "
            "Give a URL of that wiki, or use a corpus of the URL's language."
        )
    query = {name: values[0] for name, values in parse_qs(url.query).items()}
    if "curid" in query:
        # Page ids differ between wikis of one language.
        is_own_wiki = host == base.hostname
        page_id = f"{manifest.name}:{query['curid']}"
        return resolve_identifier(corpus, page_id) if is_own_wiki else None
    prefix = "/wiki/" if url.path.startswith("/wiki/") else base.path
    title = query.get("title") or unquote(url.path.removeprefix(prefix))
    resolved = corpus.database.resolve_titles([title]).get(title)
    return resolved.entry_id if resolved else None
