"""Qualifiers of page titles: "Mercury (planet)", "Portland, Maine"."""

import re

from wped.lang.language import Language

_QUALIFIER = re.compile(r" \(([^()]*+)\)$")


def split_qualifier(title: str) -> tuple[str, str]:
    """Return `title` without its parenthesised qualifier, and the qualifier or ""."""
    match = _QUALIFIER.search(title) if title.endswith(")") else None
    return (title[: match.start()], match[1]) if match else (title, "")


def strip_qualifiers(title: str, language: Language) -> str:
    """Also remove what follows a comma, unless it is a generation or a legal form."""
    first, *parts = split_qualifier(title)[0].split(", ")
    for part in parts:
        word = part.removesuffix(".")
        if word not in language.generations and word not in language.legal_forms:
            break
        first += f", {part}"
    return first or title
