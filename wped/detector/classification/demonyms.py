"""Marking the mentions of a place that are nationalities: "Iraqi", "South Korean"."""

from wped.detector.lexicon.lexicon import Lexicon
from wped.text.demonyms import has_demonym_suffix, is_other_name

# A demonym with a common suffix shares this many initial letters with its place: "Fr".
_STEM_CHARS = 2


def is_demonym_of(lexicon: Lexicon, mention: tuple[str, int | None]) -> bool:
    """Return True if a `mention`, given as its text and its place's entry id, is a demonym.

    Without an entry, only a suffix that is rare in other names counts.
    """
    text, entry_id = mention
    language = lexicon.language
    if text.islower():
        text = lexicon.to_title_case(text)
    has_strict_suffix = has_demonym_suffix(text, language, strict=True)
    if entry_id is None:
        return has_strict_suffix and " " not in text
    name = lexicon.entries[entry_id].name
    if not is_other_name(text, name):
        return False
    if has_strict_suffix:
        return True
    # "Ceylon" is another name of Sri Lanka, but "Dutch" is also a language.
    stem = text.rpartition(" ")[2][:_STEM_CHARS]
    if has_demonym_suffix(text, language) and f" {stem}" in f" {name}":
        return text.rpartition(" ")[2] not in name.replace(",", "").split()
    titles = (lexicon.entries[sense.entry].title for sense in lexicon.forms[text].senses)
    return any(language.is_language_page(text, title) for title in titles)
