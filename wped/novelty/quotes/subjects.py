"""Noun phrases at the start of a clause: a name, a pronoun or a description."""

import re
from itertools import dropwhile
from typing import Literal, NamedTuple

from wped.lang.reporting import Reporting
from wped.novelty.words import lemmatise

# A quotation is masked with this capital and digits, so that sentence boundaries are unchanged.
MASK = "Ǫ"


class NounPhrase(NamedTuple):
    """A noun phrase that may be a speaker. `unknown` is a source that the text does not name."""

    kind: Literal["name", "pronoun", "description", "unknown"]
    start: int
    end: int


Tokens = list[re.Match[str]]


def is_name_token(word: str, lang: Reporting) -> bool:
    """Return True if `word` may be part of a speaker's name."""
    capital = word[0].isupper() or (word[:3] in lang.quotes.name_prefixes and not word.islower())
    if not capital or word[0] == MASK or word.endswith(lang.possessive_suffixes):
        return False
    lower = word.lower()
    if lower.replace("’", "'").partition("'")[0] in lang.stop_words:
        return word in lang.quotes.stop_word_names
    is_verb = lower in lang.quotes.speech_verbs and lower.endswith(lang.participle_suffixes)
    return not is_verb and lower not in lang.weekdays


def find_name_start(tokens: Tokens, last: int, lang: Reporting) -> int:
    """Return the index at which the run of capitalised words that ends at `last` begins."""
    first = last
    while first and (
        is_name_token(tokens[first - 1][0], lang)
        or (tokens[first - 1][0] in lang.language.particles and first > 1)
        # A capitalised stop word inside a name: "Doctors On Call".
        or (
            first > 1
            and tokens[first - 1][0].istitle()
            and is_name_token(tokens[first - 2][0], lang)
        )
    ):
        first -= 1
    return first


def find_leading_phrase(tokens: Tokens, before_verb: bool, lang: Reporting) -> NounPhrase | None:
    """Return the noun phrase that starts a clause. With `before_verb`, a verb ends it."""
    data = lang.quotes
    tokens = [
        *dropwhile(lambda t: t[0].lower() in data.clause_openers or not t[0][0].isalpha(), tokens)
    ]
    words = [token[0] for token in tokens]
    if not words or words[0][0] == MASK:
        return None
    first, start = words[0].lower().replace("’", "'").partition("'")[0], tokens[0].start()
    if first in data.subject_pronouns:
        return NounPhrase("pronoun", start, start + len(first))
    is_function_word = first in lang.stop_words and first not in data.determiners
    if first in data.subordinators or (is_function_word and not is_name_token(words[0], lang)):
        return None
    is_inflected = lemmatise(first, lang) != first
    is_gerund = is_inflected and first.endswith(lang.gerund_suffixes)
    if (
        is_gerund
        and words[1:]
        and (first in data.speech_verbs or not is_name_token(words[1], lang))
    ):
        return None
    ends = (i for i in range(1, len(words)) if _is_phrase_end(words, i, before_verb, lang))
    last = next(ends, len(words)) - 1
    is_indefinite = last == 1 and first in data.indefinite_determiners  # "One Democrat"
    if is_name_token(words[last], lang) and not is_indefinite:
        start = tokens[find_name_start(tokens, last, lang)].start()
        return NounPhrase("name", start, tokens[last].end())
    is_participle = is_inflected and first.endswith(lang.participle_suffixes)
    if last == 0 and (is_participle or first in data.determiners):
        return None
    return NounPhrase("description", start, tokens[last].end())


def _is_phrase_end(words: list[str], index: int, before_verb: bool, lang: Reporting) -> bool:
    """Return True if a noun phrase ends before `words[index]`."""
    data, before, word = lang.quotes, words[index - 1], words[index]
    if not word[0].isalpha() or word[0] == MASK or word.lower() in lang.weekdays:
        return True
    # A title continues: "Health and Welfare Minister", "Secretary of the Interior".
    if word in lang.language.conjunctions:
        return data.compound_title_heads.isdisjoint(words[index : index + 4])
    if word in lang.stop_words:
        follows_title = before.istitle() and lang.language.is_title(before)
        connector = data.title_connector
        return not ((follows_title and word == connector[0]) or (before, word) == connector)
    expects_noun = before.lower() in data.determiners or before.endswith(lang.possessive_suffixes)
    if expects_noun or not (word.islower() and word.isalpha()):
        return False
    if word.endswith(lang.plural_suffixes) and is_person_noun(word, lang):  # "Senate aides"
        return word in data.speech_verbs
    if before.endswith(lang.plural_suffixes) and is_person_noun(before, lang):  # "writers agree"
        return not before.istitle() or lemmatise(before, lang) != before.lower()
    follows_name = is_name_token(before, lang) and not word.endswith(lang.plural_suffixes)
    is_inflected = lemmatise(word, lang) != word or word.endswith(lang.adverb_suffixes)
    return is_inflected and (before_verb or follows_name)


def is_person_noun(word: str, lang: Reporting) -> bool:
    """Return True if `word`, singular or plural, is a listed noun for a person."""
    lemma = lemmatise(word.rpartition("-")[2] or word, lang)
    is_listed = lemma in lang.quotes.person_nouns or lemma in lang.person_nouns
    return is_listed or lang.language.is_title(lemma)


def strip_titles(name: str, lang: Reporting) -> str:
    """Return "Ann Lee" for "Transport Minister Ann Lee"."""
    words = name.split()
    titles = [n for n, word in enumerate(words[:-1]) if lang.language.is_title(word)]
    return " ".join(words[titles[-1] + 1 :] if titles else words)
