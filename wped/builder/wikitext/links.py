"""Finding a page's links and categories."""

import re
from collections import Counter
from functools import lru_cache

from wped.builder.dumps.site import Site
from wped.builder.dumps.titles import ARTICLE, CATEGORY, Titles, decode_entities
from wped.builder.wikitext.prose import BARRIER, strip_formatting
from wped.text.normalization import MAX_NAME_CHARS, normalize_name

# Most links are plain words, which need no more than a capital to be a title.
_LETTERS = "A-Za-z0-9À-ɏА-я"
_WORDS = f"[{_LETTERS}(][-{_LETTERS}(),.!?'&– ]*+(?<! )"
_PLAIN_LINK = re.compile(rf"({_WORDS})(?:\|({_WORDS}))?\]\](.*)")
_MARKUP = re.compile(rf"[<>{{}}|\x00{BARRIER}]")
_HEADING = re.compile(r"\n(?==)")
_LIST_ITEM = re.compile(r"\n:*+[*#][^\n]*+")
_CACHE_SIZE = 200_000
_MAX_ITEM_CHARS = 500
# What follows a link that only labels its item: `[[Hungary]]: [[Reform Party (Hungary)]]`.
_LABEL_END = re.compile(r"'*+\s*+(?:[:–—-]|\[\[|'s\b)")
_WORD = re.compile(r"[^\W_]+")
# Text before a link that holds the item's own, unlinked subject: `"Zorbit", a song by`.
_SUBJECT = re.compile(r"""\{\{|['"”»)]\W*\w|[,:;–—-]\s++\w++\s+\w""")


class LinkReader:
    """Reads one wiki's links."""

    def __init__(self, site: Site, titles: Titles) -> None:
        self._titles = titles
        letters = site.conventions.trail if site.trail is None else site.trail
        trail = f"[{letters}]*" if letters else ""
        self._link = re.compile(rf"\[\[([^\[\]]{{1,1000}}+\]\]{trail})")
        self._see_also = site.conventions.see_also
        self._get_key = lru_cache(_CACHE_SIZE)(self._parse_link)

    def read(self, text: str) -> tuple[dict[str, int], list[str]]:
        """Return link counts by "target<tab>anchor" (the anchor may be empty), and categories."""
        counts = Counter(map(self._get_key, self._link.findall(text)))
        others = [key for key in counts if key[0] == "\t"]
        for key in others:
            counts.pop(key)
        return counts, [key[1:] for key in others if key != "\t"]

    def find_meanings(self, name: str, text: str) -> set[str]:
        """Return the keys of the links that a disambiguation page lists as meanings of `name`.

        "See also" and its subsections are skipped.
        """
        meanings = set()
        skipped_level = 0
        for section in _HEADING.split("\n" + text):
            heading = section.partition("\n")[0]
            level = len(heading) - len(heading.lstrip("="))
            if not 0 < skipped_level < level:
                skipped_level = level if self._see_also.fullmatch(heading.strip("= \t")) else 0
            if not skipped_level:
                meanings |= {self._find_meaning(name, item) for item in _LIST_ITEM.findall(section)}
        return meanings - {""}

    def _find_meaning(self, name: str, item: str) -> str:
        """Return the key of the link that is a list item's subject, or ""."""
        is_first = True
        for link in self._link.finditer(item, 0, _MAX_ITEM_CHARS):
            key = self._get_key(link[1])
            if key[0] == "\t":
                continue
            before = item[: link.start()]
            if is_first and not _WORD.search(self._link.sub("", before)):
                letters = iter(key.lower())
                is_abbreviated = all(c in letters for c in name.lower() if c.isalnum())
                if is_abbreviated or not _LABEL_END.match(item, link.end()):
                    return key
            elif not _SUBJECT.search(before) and name.lower() in key.lower():
                return key
            is_first = False
        return ""

    def _parse_link(self, link: str) -> str:
        """Return "target<tab>anchor" for an article, "<tab>name" for a category, else "<tab>"."""
        plain = _PLAIN_LINK.match(link) if len(link) <= MAX_NAME_CHARS else None
        if plain and "  " not in link and "''" not in link:
            target, label, trail = plain.groups()
            anchor = (label or target) + trail
            anchor = anchor if anchor.isascii() else normalize_name(anchor)
            key = f"{self._titles.capitalise(target)}\t{anchor}"
        else:
            inside, _, trail = link.partition("]]")
            target, pipe, label = inside.partition("|")
            key = "\t" if pipe and not label else self._parse_complex_link(target, label, trail)
        return key

    def _parse_complex_link(self, target: str, label: str, trail: str) -> str:
        title = self._titles.parse(target)
        if title is None:
            return "\t"
        if title.namespace != ARTICLE:
            is_member = title.namespace == CATEGORY and not target.lstrip().startswith(":")
            return f"\t{title.name}" if is_member else "\t"
        anchor = strip_formatting(label or target.lstrip(" :").replace("_", " ")) + trail
        anchor = decode_entities(anchor)
        if title.has_fragment or _MARKUP.search(anchor):
            return f"{title.name}\t"
        anchor = normalize_name(anchor)
        return f"{title.name}\t{anchor if len(anchor) <= MAX_NAME_CHARS else ''}"
