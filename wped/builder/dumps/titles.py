"""Reading a link's target as MediaWiki does."""

import html
import re
import unicodedata
from html.entities import html5
from typing import NamedTuple
from urllib.parse import unquote

from wped.builder.dumps.site import Site
from wped.lang.language import load_language

ARTICLE, FILE, TEMPLATE, CATEGORY = 0, 6, 10, 14
# Not MediaWiki's numbers: they stand for links that leave the wiki.
OTHER_LANGUAGE, OTHER_PROJECT = -100, -101

MAX_TITLE_BYTES = 255
_IMAGE_EXTENSIONS = (".jpg", ".jpeg", ".png", ".svg", ".gif")
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,32});")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_SPACES = re.compile("[ _\u00a0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
# Searched for in "/" + title + "/". Starting with one set of characters keeps it fast.
_ILLEGAL = re.compile(
    r"[<>\[\]{}|\x00-\x1f\x7f\ufffd%&~/](?:(?<=%)[0-9a-fA-F]{2}|(?<=&)\w+;|(?<=~)~~"
    r"|(?<=/)\.\.?/|(?<=^/):|(?<![%&~/]))"
)
_URL = re.compile(r"(?:https?|ftp)://|//|mailto:", re.IGNORECASE)


class Title(NamedTuple):
    namespace: int
    name: str
    has_fragment: bool


def decode_entities(text: str) -> str:
    """Decode character references, but only whole ones: "R&section" stays."""
    return _ENTITY.sub(_decode_entity, text) if "&" in text else text


def _decode_entity(entity: re.Match[str]) -> str:
    is_number = entity[1].startswith("#")
    return html.unescape(entity[0]) if is_number else html5.get(entity[0][1:], entity[0])


class Titles:
    """One wiki's rules for titles."""

    def __init__(self, site: Site) -> None:
        self._first_letter = site.first_letter
        self._language, wiki = load_language(site.language), site.conventions
        aliases = [(name, number) for number, names in wiki.namespaces for name in names.split("|")]
        self.namespaces = {name.lower(): number for name, number in (*aliases, *site.namespaces)}
        self._prefixes = {
            **dict.fromkeys(wiki.language_prefixes.split(), OTHER_LANGUAGE),
            **dict.fromkeys(wiki.project_prefixes.split(), OTHER_PROJECT),
            **self.namespaces,
        }
        own_code = site.name.removesuffix("wiki").replace("_", "-")
        self._own_prefixes = {own_code, "w"} if own_code == "en" else {own_code}

    def capitalise(self, name: str) -> str:
        """Return a name as the wiki stores it, with its first letter in title case."""
        first = name[:1]
        if "A" <= first <= "Z" or not self._first_letter:
            return name
        capital = self._language.upper(first) if first == "i" else first.title()
        return capital + name[1:] if len(capital) == 1 else name

    def normalize(self, title: str) -> str:
        """Normalise a page's own title, which has no prefix, fragment or escapes to interpret."""
        return self.capitalise(" ".join(unicodedata.normalize("NFC", title).split()))

    def get_namespace(self, written: str) -> int:
        """Return the namespace that the text before a colon names."""
        prefix = written.partition(":")[0].strip().lower()
        if prefix in self._own_prefixes:
            return ARTICLE
        # Dumps do not list aliases, so an image may be known only by its extension.
        is_image = written.rstrip().lower().endswith(_IMAGE_EXTENSIONS)
        return self._prefixes.get(prefix, FILE if is_image else ARTICLE)

    def parse(self, written: str) -> Title | None:
        """Return the page that a link's target names, or None if it is invalid or this page."""
        text = decode_entities(unquote(written) if "%" in written else written)
        if not text.isascii():
            text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", text))
        if not text.isascii() or "_" in text or "  " in text:
            text = _SPACES.sub(" ", text)
        text, _, fragment = text.partition("#")
        text = text.strip(" ").removeprefix(":").lstrip(" ")
        if len(text) > 2 * MAX_TITLE_BYTES or _URL.match(text):
            return None
        namespace = ARTICLE
        while namespace == ARTICLE and ":" in text:
            prefix, _, rest = text.partition(":")
            prefix = prefix.rstrip(" ").lower()
            if prefix not in self._own_prefixes:
                namespace = self.get_namespace(text)
                if namespace == ARTICLE:
                    break
            text = rest.lstrip(" ")
        if not text or _ILLEGAL.search(f"/{text}/") or len(text.encode()) > MAX_TITLE_BYTES:
            return None
        return Title(namespace, self.capitalise(text), bool(fragment.strip()))
