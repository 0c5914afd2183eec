"""Turning wikitext into running text. Everything here takes linear time, on any input."""

import re
from operator import itemgetter

from wped.builder.dumps.site import Site
from wped.builder.dumps.titles import CATEGORY, FILE, OTHER_LANGUAGE, Titles, decode_entities

# Stands where nowiki or a formula was, so that what follows does not join a link's anchor.
BARRIER = "\x7f"

_UNPARSED = re.compile(
    r"<(?:!--|(?=[npmcstihgNPMCSTIHG])(?i:(nowiki|pre|math|chem|ce|syntaxhighlight|source|score"
    r"|timeline|templatedata|includeonly|hiero|graph|mapframe))(?:\s[^<>]*+|/)?>)"
)
_LITERAL = {ord(character): f"&#{ord(character)};" for character in "[]{}<>|'*#:;=_!"}
_SKIPPED_TAGS = "ref|references|gallery|imagemap|table|inputbox|h[1-6]"
_TEMPLATE_NAME = re.compile(r"\{\{\s*+([^{}|:\n]{1,60}+:?)\|?")
_TABLE_EDGE = re.compile(r"\n[ \t:]*+(\{\||\|\})")
_INNER_TEMPLATE = re.compile(r"\{\{[^{}]*+\}\}")
_ARGUMENT = re.compile(r"\|((?:[^|\[]++|\[\[[^\[\]]*+\]\]|\[)*)")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|(?!\]))?:?([^\[\]|]*+(?:\|[^\[\]]++)?)\|?\]\]")
_EXTERNAL_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_BREAK = re.compile(r"</?(?:br|BR|p|div|li)\b[^<>]*+>")
_TAG = re.compile(r"</?[a-zA-Z][^<>\n]*+>")
_QUOTES = re.compile(r"''+")
_SWITCH = re.compile(r"__[^\W_]++(?:_[^\W_]++){0,4}__")
_VARIANTS = re.compile(r"-\{(?:\w\|)?(?:zh[\w-]*+:([^{};]*+)[^{}]*+|([^{}]*+))\}-")
_BRACKET_START = re.compile(r"\([ ,;:]++")
_EMPTY_BRACKETS = re.compile(r"（[，、；]*+）")
NOT_PROSE = (*"*#:;|!=", "----", "{|")
_ITALIC_LINE = re.compile(r"''(?!')(?:[^']++|'(?!'))*''\.?")
_LEFTOVER_MARKUP = ("[[", "]]", "{{", "}}", BARRIER, "\0")
# After this many searches that found no closing markup, each further opener costs only its line.
_MAX_UNCLOSED = 8
_MAX_INLINE_TEMPLATE_CHARS = 1000
_REFERENCE = re.compile(r"<ref[^<>]*/>|<ref\b(?:[^<]++|<(?!/?ref))*+</ref>")
_NAMED_ARGUMENT = re.compile(r"(\d=)|[\w -]++=")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_RANGE_WORD = re.compile(r"(?:to|and|or|by)\b|[-–x×+]")
# Scripts from this code point on put no spaces between words.
_FIRST_UNSPACED_CHARACTER = "\u2e80"


def find_closing_tag(text: str, name: str, start: int) -> re.Match[str] | None:
    return re.compile(rf"</(?i:{name})\s*+>").search(text, start)


def remove_unparsed(text: str) -> tuple[str, bool]:
    """Drop comments, formulas and code, and escape nowiki. Also return whether any was unclosed."""
    parts: list[str] = []
    unclosed: set[str] = set()
    position = 0
    while opening := _UNPARSED.search(text, position):
        parts.append(text[position : opening.start()])
        position = opening.end()
        if opening[1] is None:
            position = text.find("-->", position) + 3
            if position < 3:
                return "".join(parts), True
            continue
        name = opening[1].lower()
        parts.append(BARRIER)
        if opening[0].endswith("/>") or name in unclosed:
            continue
        if closing := find_closing_tag(text, name, position):
            if name == "nowiki":
                parts.append(text[position : closing.start()].translate(_LITERAL))
            position = closing.end()
        else:
            unclosed.add(name)
    parts.append(text[position:])
    return "".join(parts), bool(unclosed)


def find_nested_end(text: str, start: int, opener: str, closer: str) -> int | None:
    """Return the end of the bracketed span that opens at `start`, or None if it never closes."""
    depth, position = 0, start
    while (close := text.find(closer, position)) >= 0:
        depth += text.count(opener, position, close) - 1
        position = close + len(closer)
        if depth <= 0:
            return position
    return None


def _find_table_end(text: str, start: int) -> int | None:
    depth = 1
    for edge in _TABLE_EDGE.finditer(text, start):
        depth += 1 if edge[1] == "{|" else -1
        if depth == 0:
            return edge.end()
    return None


def strip_formatting(text: str) -> str:
    """Remove bold and italics. Four quotes are an apostrophe and bold."""
    if "''" not in text:
        return text
    if "''''" in text:
        return _QUOTES.sub(lambda quotes: "'" if len(quotes[0]) == 4 else "", text)
    return text.replace("'''", "").replace("''", "")


def to_plain_text(text: str) -> str:
    """Resolve the markup that sits within a line: links, tags, quotes and entities."""
    if "[" in text:
        text = _EXTERNAL_LINK.sub(itemgetter(1), "".join(_LINK.split(text)))
    if "<" in text:
        text = _TAG.sub("", _BREAK.sub(" ", text))
    if "__" in text:
        text = _SWITCH.sub("", text)
    if "-{" in text:
        text = _VARIANTS.sub(r"\1\2", text)
    text = strip_formatting(text)
    for markup in _LEFTOVER_MARKUP:
        text = text.replace(markup, "")
    text = " ".join(decode_entities(text).split())
    # Templates for pronunciations and dates leave their punctuation behind.
    if "(" in text:
        text = _BRACKET_START.sub("(", text).replace(" )", ")").replace(";)", ")")
        text = text.replace(" ()", "")
    if "（" in text:
        text = _EMPTY_BRACKETS.sub("", text)
    return (text + " ").replace(" , ", ", ").replace(" . ", ". ").strip()


def truncate_at_word(text: str, limit: int) -> str:
    """Return at most `limit` characters, ending with a whole word where the script has spaces."""
    if len(text) <= limit:
        return text
    space = max(text.rfind(" ", 0, limit + 1), text.rfind("\n", 0, limit + 1))
    return text[: space if space > limit // 2 else limit].rstrip()


class ProseReader:
    """Reads the running text of one wiki's pages, and no further than it is asked to."""

    def __init__(self, site: Site, titles: Titles) -> None:
        self._titles = titles
        self._block = re.compile(
            r"\{\{|\{\||\[\[[^\[\]|:\n]{1,30}+:[^\[\]|\n]*+|\n\n"
            rf"|<(?i:({_SKIPPED_TAGS}))(?:\s[^<>]*+|/)?>"
        )
        self._formats, names = zip(*site.conventions.inline_templates, strict=True)
        self._inline_template = re.compile("|".join(f"({name})" for name in names), re.IGNORECASE)

    def read(self, text: str, limit: int) -> tuple[str, bool]:
        """Return up to `limit` characters, a paragraph a line, and whether markup was unclosed.

        `text` has been through `remove_unparsed`.
        """
        paragraphs: list[str] = []
        parts: list[str] = []
        position = length = unclosed = 0
        while length <= limit:
            block = self._block.search(text, position)
            parts.append(text[position : block.start() if block else None])
            if block is None or block[0] == "\n\n":
                for paragraph in _join_paragraphs("".join(parts)):
                    paragraphs.append(paragraph)
                    length += len(paragraph) + 1
                if block is None:
                    break
                parts, position = [], block.end()
                continue
            end, shown = self._skip_block(text, block) if unclosed < _MAX_UNCLOSED else (None, "")
            if end is None:
                unclosed += 1
                end = text.find("\n", block.end()) % (len(text) + 1)
            parts.append(shown)
            position = end
        return truncate_at_word("\n".join(paragraphs), limit), unclosed > 0

    def _skip_block(self, text: str, block: re.Match[str]) -> tuple[int | None, str]:
        """Return where a template, table, image or reference ends, and what it shows in prose."""
        opening, start = block[0], block.start()
        if opening == "{{":
            end = find_nested_end(text, start, "{{", "}}")
            if end is None or end - start > _MAX_INLINE_TEMPLATE_CHARS:
                return end, ""
            neighbours = text[start - 1 : start] + text[end : end + 1]
            joins_words = neighbours.isalnum() and max(neighbours) < _FIRST_UNSPACED_CHARACTER
            return end, self._expand_template(text[start:end]) or " " * joins_words
        if opening == "{|":
            if start and text[start - 1] not in "\n :}>":
                return block.end(), opening
            return _find_table_end(text, start), ""
        if opening.startswith("[["):
            if self._titles.get_namespace(opening[2:]) not in (FILE, CATEGORY, OTHER_LANGUAGE):
                return block.end(), opening
            end = find_nested_end(text, start, "[[", "]]")
            # A caption may end with an external link.
            return end + 1 if end and text.startswith("]", end) else end, ""
        if opening.endswith("/>"):
            return block.end(), ""
        closing = find_closing_tag(text, block[1].lower(), block.end())
        return closing and closing.end(), ""

    def _expand_template(self, template: str) -> str:
        """Return the running text that `template` stands for, or ""."""
        name = _TEMPLATE_NAME.match(template)
        known = name and self._inline_template.fullmatch(name[1].strip())
        # An unknown template on one line that has a bold argument wraps the page's subject.
        if not name or not (known or ("'''" in template and "\n" not in template)):
            return ""
        inside = _REFERENCE.sub("", template[name.end() : -2])
        inside = _INNER_TEMPLATE.sub(lambda inner: self._expand_template(inner[0]), inside)
        arguments = [
            part[named.end() :] if named else part
            for part in map(str.strip, _ARGUMENT.findall("|" + inside))
            if not (named := _NAMED_ARGUMENT.match(part)) or named[1]
        ] or [""]
        if not known:
            return next((part for part in arguments if part[:3] == part[-3:] == "'''"), "")
        unit = 1
        while unit + 1 < len(arguments) and _RANGE_WORD.match(arguments[unit]):
            unit += 2
        values = {str(number): part for number, part in enumerate(arguments, 1)}
        values |= {"name": known[0].upper(), "last": arguments[-1]}
        values["quantity"] = " ".join(arguments[: unit + 1]).replace("(-)", "")
        pattern = self._formats[(known.lastindex or 1) - 1]
        return _PLACEHOLDER.sub(lambda key: values.get(key[1], ""), pattern)


def _join_paragraphs(text: str) -> list[str]:
    """Join lines into paragraphs, without headings, lists, italic notes or remains of tables."""
    runs: list[list[str]] = [[]]
    for line in text.split("\n"):
        line = line.strip()
        if line and not line.startswith(NOT_PROSE) and not _ITALIC_LINE.fullmatch(line):
            runs[-1].append(line)
        elif runs[-1]:
            runs.append([])
    return [paragraph for run in runs if run and (paragraph := to_plain_text(" ".join(run)))]
