"""Checking a recogniser's low-confidence label against the corpus's word statistics."""

from wped.corpus.index import WordCounts
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.recognisers.labels import Types
from wped.detector.records import ORGANIZATION, PERSON, PLACE, ROOT_TYPES
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import MERGE

_ARTICLE_CHARS = 8


def correct_label(lexicon: Lexicon, text: str, span: MentionSpan, types: Types) -> Types:
    """Return the corrected `types`, or () if the words contradict them."""
    form = span.form
    if not types or types[0] not in ROOT_TYPES:
        return types
    # A place name often has an organisation's word in it: "West Bank".
    if len(form.words) > 1 and form.root_type in ROOT_TYPES and types != (PLACE,):
        return (form.root_type,)
    if form.text.islower() or len(form.words) > 1:
        return types
    if form.text.isupper():
        return () if types == (PERSON,) else types
    before = text[max(span.start - _ARTICLE_CHARS, 0) : span.start].rpartition("\n")[2]
    has_article = not lexicon.language.articles.isdisjoint(before.split()[-1:])
    return _correct_word_label(lexicon, form, types, has_article)


def _correct_word_label(
    lexicon: Lexicon, form: SurfaceForm, types: Types, has_article: bool
) -> Types:
    """Small models label most unknown single words as organisations."""
    word = lexicon.words[form.text]
    if (word.is_common and not word.is_given_name) or (types == (PERSON,) and has_article):
        return ()
    if types != (ORGANIZATION,):
        return types
    counts = WordCounts(*lexicon.index.get_word_counts(form.text))
    if not has_article and (
        word.is_given_name or counts.surname > MERGE.surname_ratio * counts.uses
    ):
        return (PERSON,)
    if not form.text[1:].islower():
        return types
    if form.top_entry is None:
        return ()
    # A little-linked page with a one-word title is most often a town.
    is_obscure = form.top_entry.name == form.text and not form.is_frequent
    return (PLACE,) if is_obscure else types
