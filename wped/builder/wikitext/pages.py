"""What the builder takes from one page of wikitext."""

import re
import zlib
from dataclasses import dataclass, field
from functools import lru_cache

from wped.builder.dumps.site import Site
from wped.builder.dumps.titles import ARTICLE, TEMPLATE, Titles, decode_entities
from wped.builder.wikitext.links import LinkReader
from wped.builder.wikitext.prose import (
    NOT_PROSE,
    ProseReader,
    remove_unparsed,
    to_plain_text,
    truncate_at_word,
)
from wped.lang.language import load_language
from wped.text.qualifiers import split_qualifier
from wped.text.segmentation import get_first_sentence
from wped.training.texts import PROSE_CHARS, UNSAMPLED_PROSE_CHARS

OPENING_CHARS = 400
SOFT_REDIRECT = "soft redirect"

_ROLES = (
    "disambiguation",
    "hatnotes",
    "infoboxes",
    "descriptions",
    "small_first_letter",
    "other_entity",
    "soft_redirects",
)
_TEMPLATE = re.compile(r"\{\{([^{}|]{1,200}+)[|}]")
_FIRST_ARGUMENT = re.compile(r"\s*+\|(?:\s*+1\s*+=)?((?:[^{}|\[]|\[\[[^\[\]]*+\]\]){0,400})[|}]")
_DISPLAY_TITLE = re.compile(r"\{\{DISPLAYTITLE:([^{}|]{1,400}+)")
_REDIRECT_TARGET = r"\s*+:?\s*+\[\[([^\[\]|\n]*+)(?:\|[^\[\]\n]*+)?\]\]"
_ANY_REDIRECT = re.compile(r"\s*+[#＃]?[\w-]*+" + _REDIRECT_TARGET)
_ARGUMENTS = r"\s*+\|(?:[^{}]++|\{\{[^{}]*+\}\})*\}\}"
# Enough occurrences of a title to tell how it is written.
_MAX_OCCURRENCES = 40
_CONTEXT_CHARS = 400
_MIN_SENTENCE_WORDS = 3


@dataclass(slots=True)
class Page:
    """The columns of a staged page, and its links keyed by "target<tab>anchor"."""

    kind: str
    target: str = ""
    same_entity: bool = True
    categories: list[str] = field(default_factory=list)
    infoboxes: list[str] = field(default_factory=list)
    description: str = ""
    opening: str = ""
    capitalised: int = 0
    lower: int = 0
    small_first_letter: bool = False
    may_disambiguate: bool = False
    redirect_templates: list[str] = field(default_factory=list)
    skip_reason: str = ""
    links: dict[str, int] = field(default_factory=dict)
    listed: set[str] = field(default_factory=set)
    prose: str = ""
    sampled: bool = False
    recovered: bool = False


class PageReader:
    """Reads the pages of one wiki, sampling the given share of its articles."""

    def __init__(self, site: Site, sample_rate: float = 1.0) -> None:
        self.titles = Titles(site)
        self._sample_threshold = sample_rate * 2**32
        self._links = LinkReader(site, self.titles)
        self._prose = ProseReader(site, self.titles)
        self._language = load_language(site.language)
        self._wiki = wiki = site.conventions
        words = "|".join((wiki.redirect_words.pattern, *site.redirect_words))
        self._redirect = re.compile(rf"\s*+(?:{words}){_REDIRECT_TARGET}", re.IGNORECASE)
        roles = "|".join(f"(?P<{role}>{getattr(wiki, role).pattern})" for role in _ROLES)
        self._roles = re.compile(roles, re.IGNORECASE)
        self._hatnote = re.compile(rf"\{{\{{\s*+(?i:{wiki.hatnotes.pattern}){_ARGUMENTS}")
        self._typed_hatnote = re.compile(
            rf"\n(?![|*\n])(?::++ *+''|[:' ]*+(?:{wiki.hatnote_openings.pattern}))[^\n]*+"
        )
        self._classify_template = lru_cache(50_000)(self._classify_uncached)

    def read(self, title: str, text: str, redirect: str | None = None) -> Page:
        """Read a page. `redirect` is the dump's target: empty if it only marks a redirect."""
        if redirect is not None or self._redirect.match(text):
            return self._read_redirect(text, redirect)
        text, broken = remove_unparsed(text)
        if not text.strip():
            return Page("empty", skip_reason="empty text")
        templates = self._find_templates(text)
        if "soft_redirects" in templates:
            return Page("soft redirect", skip_reason=SOFT_REDIRECT)
        linked = self._hatnote.sub("", text) if "hatnotes" in templates else text
        linked = self._typed_hatnote.sub("", "\n" + linked)
        links, categories = self._links.read(linked)
        page = Page(
            "list" if self._wiki.list_titles.fullmatch(title) else "article",
            target=self._read_redirect(text, None).target if text[0] in "#＃" else "",
            categories=categories,
            infoboxes=list(templates.get("infoboxes", ())),
            description=_read_description(text, templates.get("descriptions", {})),
            small_first_letter="small_first_letter" in templates
            or _has_lower_case_display_title(text),
            links=links,
        )
        page.sampled = zlib.crc32(title.encode()) < self._sample_threshold
        limit = PROSE_CHARS if page.sampled else UNSAMPLED_PROSE_CHARS
        page.prose, unclosed = self._prose.read(linked, limit)
        page.recovered = broken or unclosed
        page.opening = self._find_opening(page.prose)
        has_subject = page.infoboxes or any(
            map(self._wiki.biography_categories.fullmatch, categories)
        )
        # The flag in page_props is stale on a page with a subject, or with no template or list.
        page.may_disambiguate = not has_subject and ("{{" in text or "\n*" in linked)
        name, qualifier = split_qualifier(title)
        if (
            "disambiguation" in templates
            or self._wiki.disambiguation_qualifiers.fullmatch(qualifier)
            or "__DISAMBIG__" in text
            or (not has_subject and self._resembles_disambiguation(page))
        ):
            page.kind, page.listed = "disambiguation", self._links.find_meanings(name, linked)
        elif page.kind == "article":
            page.capitalised, page.lower = self._count_cases(name, linked)
        return page

    def is_other_entity_template(self, name: str) -> bool:
        """Return True if the template marks a redirect as naming something else."""
        return self._classify_template(name)[1] == "other_entity"

    def _resembles_disambiguation(self, page: Page) -> bool:
        return bool(
            any(map(self._wiki.disambiguation_categories.fullmatch, page.categories))
            or (
                page.opening.endswith(":")
                and self._wiki.disambiguation_openings.fullmatch(page.opening)
            )
            or (
                any(map(self._wiki.name_categories.fullmatch, page.categories))
                and self._wiki.name_openings.fullmatch(page.opening)
            )
        )

    def _read_redirect(self, text: str, stated: str | None) -> Page:
        match = _ANY_REDIRECT.match(text)
        link = match[1] if match else ""
        target = self.titles.parse(stated or link)
        templates = self._find_templates(remove_unparsed(text)[0]) if "{{" in text else {}
        has_fragment = decode_entities(link).partition("#")[2].strip(" _")
        return Page(
            "redirect",
            target.name if target and target.namespace == ARTICLE else "",
            same_entity=not has_fragment and "other_entity" not in templates,
            redirect_templates=list(filter(None, templates.get("", ()))),
        )

    def _find_templates(self, text: str) -> dict[str, dict[str, str]]:
        """Map each role, or "" for none, to its templates: {normalised name: name as written}."""
        found: dict[str, dict[str, str]] = {}
        for written in dict.fromkeys(_TEMPLATE.findall(text)):
            name, role = self._classify_template(written)
            found.setdefault(role, {}).setdefault(name, written)
        return found

    def _classify_uncached(self, written: str) -> tuple[str, str]:
        """Return a template's normalised name and its role. Either may be empty."""
        title = self.titles.parse(written.strip())
        if title is None or title.namespace not in (ARTICLE, TEMPLATE):
            return "", ""
        role = self._roles.fullmatch(title.name)
        return title.name, str(role.lastgroup) if role else ""

    def _find_opening(self, prose: str) -> str:
        """Return the first sentence of the first paragraph that is more than a stray label."""
        paragraphs = truncate_at_word(prose, UNSAMPLED_PROSE_CHARS).split("\n")
        paragraph = next(filter(_is_sentence, paragraphs), paragraphs[0])
        return truncate_at_word(get_first_sentence(paragraph, self._language), OPENING_CHARS)

    def _count_cases(self, name: str, text: str) -> tuple[int, int]:
        """Count a name in mid-sentence with a capital, and anywhere with a lower-case first letter.

        Cleaning whole pages would cost more than all the rest, so each occurrence in the
        wikitext is judged by its surroundings.
        """
        lower_case_name = self._language.lower(name[:1]) + name[1:]
        if lower_case_name == name:
            return 0, 0
        capitalised = lower = position = 0
        rest = name[1:] or name
        for _ in range(_MAX_OCCURRENCES):
            position = text.find(rest, position + 1)
            if position < 0:
                break
            start = position + len(rest) - len(name)
            end = start + len(name)
            written = text[start:end]
            if written not in (name, lower_case_name) or text[end : end + 1].isalnum():
                continue
            _, newline, before = text[max(start - _CONTEXT_CHARS, 0) : start].rpartition("\n")
            is_prose = not (newline and before.lstrip().startswith(NOT_PROSE))
            if before[-1:].isalnum() or not is_prose or _is_in_markup(before):
                continue
            if written == lower_case_name:
                lower += 1
            else:
                previous = before.rstrip(" '[\"")[-1:]
                capitalised += previous.isalnum() or previous in (",", ";", ")", "]")
        return capitalised, lower


def _is_in_markup(before: str) -> bool:
    """Return True if a reference, template, image or URL is open at the end of `before`."""
    link = before.rfind("[")
    return (
        before.rfind("<ref") > max(before.rfind("</ref"), before.rfind("/>"))
        or before.rfind("{{") > before.rfind("}}")
        or (link > before.rfind("]") and ":" in before[link:])
        or before.endswith(("/", "_", "=", "."))
    )


def _is_sentence(paragraph: str) -> bool:
    return "。" in paragraph or (
        paragraph.count(" ") >= _MIN_SENTENCE_WORDS - 1
        and ("." in paragraph or paragraph.endswith((":", "!", "?")) or len(paragraph) > 100)
    )


def _read_description(text: str, templates: dict[str, str]) -> str:
    for written in templates.values():
        argument = _FIRST_ARGUMENT.match(text, text.find("{{" + written) + 2 + len(written))
        description = to_plain_text(argument[1]) if argument else ""
        return "" if description.lower() == "none" else description
    return ""


def _has_lower_case_display_title(text: str) -> bool:
    start = text.find("{{DISPLAYTITLE:")
    match = _DISPLAY_TITLE.match(text, start) if start >= 0 else None
    return match is not None and to_plain_text(match[1])[:1].islower()
