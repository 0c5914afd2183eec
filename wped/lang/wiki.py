"""The markup conventions of a language's wikis, from `data/<code>/wiki.toml`."""

import re
from functools import cache
from re import Pattern
from typing import Any

import msgspec

from wped.lang.loader import read_language_tables


class WikiConventions(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """`data/common/wiki.toml` explains each field. Patterns ignore case."""

    language_prefixes: str
    project_prefixes: str
    trail: str
    namespaces: list[tuple[int, str]]
    inline_templates: list[tuple[str, str]]
    redirect_words: Pattern[str]
    disambiguation: Pattern[str]
    hatnotes: Pattern[str]
    infoboxes: Pattern[str]
    descriptions: Pattern[str]
    small_first_letter: Pattern[str]
    soft_redirects: Pattern[str]
    other_entity: Pattern[str]
    other_entity_categories: Pattern[str]
    disambiguation_qualifiers: Pattern[str]
    subtopic_prefixes: Pattern[str]
    list_titles: Pattern[str]
    disambiguation_categories: Pattern[str]
    name_categories: Pattern[str]
    name_openings: Pattern[str]
    biography_categories: Pattern[str]
    disambiguation_openings: Pattern[str]
    see_also: Pattern[str]
    hatnote_openings: Pattern[str]


@cache
def load_wiki_conventions(code: str) -> WikiConventions:
    """Return the common conventions, extended by those of the language `code`."""
    values: dict[str, Any] = {}
    for table in read_language_tables(code, "wiki"):
        for key, value in table.items():
            if isinstance(value, dict):
                values[key] = [*value.items(), *values.get(key, ())]
            elif key == "trail" or key.endswith("_prefixes"):
                values[key] = value
            else:
                group = f"(?x:{value[4:]})" if value.startswith("(?x)") else f"(?:{value})"
                values[key] = f"{values[key]}|{group}" if key in values else group
    return msgspec.convert(
        values, WikiConventions, strict=False, dec_hook=lambda _, text: re.compile(text, re.I)
    )
