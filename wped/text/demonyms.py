"""Demonyms and similar adjectives: "French", "Iraqis", "Democrats"."""

import re

from wped.lang.language import Language


def has_demonym_suffix(word: str, language: Language, strict: bool = False) -> bool:
    """Return True if `word` ends like a demonym. With `strict`, the suffix is rare in names."""
    suffix = language.strict_demonym_pattern if strict else language.demonym_pattern
    return re.search(f"(?:{suffix})$", word) is not None


def is_other_name(text: str, page_name: str) -> bool:
    """Return True if `text` is not `page_name`, one of its words or an acronym."""
    return not (text == page_name or text in page_name.replace(",", "").split() or text.isupper())


def is_demonym(text: str, page_name: str, language: Language) -> bool:
    """Return True if `text`, which links to the page `page_name`, is its demonym or language."""
    return language.is_language_page(language.strip_plural(text), page_name) or (
        is_other_name(text, page_name) and has_demonym_suffix(text, language)
    )
