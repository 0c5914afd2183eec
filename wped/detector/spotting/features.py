"""The span model's features, for detection and fitting alike. Their names key the weights."""

import re
from functools import cache
from math import log, log1p

from msgspec import Struct

from wped.detector.lexicon.lexicon import (
    CALENDAR,
    LEGAL_FORM,
    NAME,
    TITLE,
    Lexicon,
    SurfaceForm,
)
from wped.detector.records import PERSON, ROOT_TYPES
from wped.detector.spotting.model import Features
from wped.detector.spotting.segments import CapitalizationContext, Segment
from wped.detector.spotting.speakers import is_company
from wped.lang.language import Language
from wped.lang.loader import build_alternation
from wped.text.tokens import get_previous_word

_MAX_SHORT_CHARS = 3
_MAX_WORD_CHARS = 12


class Boundary(Struct, frozen=True, gc=False):
    """A possible split between `left` and `right`, whose texts are `head` and `tail`.

    `before` and `after` are the adjacent segments. If `is_forced`, the first capital may be due to
    a sentence start or a headline.
    """

    left: list[Segment]
    right: list[Segment]
    before: Segment
    after: Segment
    head: str
    tail: str
    context: CapitalizationContext
    is_forced: bool


def is_title_page(lexicon: Lexicon, segment: Segment) -> bool:
    """Return True for "Treasury Secretary": a page, and also the next name's title."""
    form = segment.form
    if form is None or form.root_type in ROOT_TYPES:
        return False
    return lexicon.words[form.words[-1]].role is TITLE


def is_adjective(lexicon: Lexicon, form: SurfaceForm) -> bool:
    """Return True if `form` is very often linked to a page with another name, like "Russian"."""
    is_renamed = form.top_entry is not None and not form.top_entry.name.startswith(form.text)
    is_personal = form.root_type == PERSON or form.is_given_name
    return is_renamed and not is_personal and form.link_count >= lexicon.very_frequent_links


def extract_boundary_features(lexicon: Lexicon, boundary: Boundary) -> Features:
    """Link counts are relative to a frequent name's, so the weights suit any size of corpus."""
    before, after, last = boundary.before, boundary.after, boundary.right[-1]
    left, right = lexicon.forms[before.text], lexicon.forms[after.text]
    is_alone, is_last = len(boundary.left) == 1, len(boundary.right) == 1
    is_pair = is_alone and is_last and not (before.form or after.form)
    left_links = log1p(left.link_count / lexicon.frequent_links)
    right_links = log1p(right.link_count / lexicon.frequent_links)
    is_standalone = lexicon.is_standalone_name
    is_opening = boundary.is_forced and is_alone and not before.form
    is_given_name = before.word.is_given_name and not before.form
    has_head_word = bool(last.word.head_type) or last.role is LEGAL_FORM
    precedes_person = bool(after.form and right.root_type == PERSON) or (
        not is_last and not after.form and after.word.is_given_name
    )
    return {
        "bias": 1,
        "pair": is_pair,
        "standalone_names": is_standalone(boundary.head) and is_standalone(boundary.tail),
        "least_links": min(left_links, right_links),
        "opening_lower_ratio": is_opening * before.word.lower_case_ratio**4,
        "opening_lower_ratio_before_name": is_opening
        * before.word.lower_case_ratio**4
        * bool(after.form or is_standalone(boundary.tail)),
        "left_links": left_links,
        "left_alone": is_alone,
        "left_known_phrase": bool(before.form),
        "left_person": bool(before.form) and left.root_type == PERSON,
        "left_job_title": is_title_page(lexicon, before),
        "left_adjective": is_alone and is_adjective(lexicon, left),
        "left_given_name": is_given_name,
        "left_common": left.is_common,
        "left_unknown": not left.senses,
        "left_acronym": before.text.isupper(),
        "right_links": right_links,
        "right_alone": is_last,
        "right_known_phrase": bool(after.form),
        "right_frequent_phrase": bool(after.form) and right.is_frequent,
        "right_person": precedes_person,
        "right_person_after_given_name": precedes_person and is_given_name,
        "right_surname": is_last and not after.form and after.word.is_surname,
        "right_common": right.is_common,
        "right_unknown": not right.senses,
        "right_acronym": after.text.isupper(),
        "right_short": len(boundary.tail) < _MAX_SHORT_CHARS,
        "right_head_word": has_head_word and not last.form,
        "known_phrases": bool(before.form and after.form),
    }


def _compute_case_ratio(lexicon: Lexicon, word: str) -> float:
    """Return the log-odds that `word` has this spelling, and not its lower-case one."""
    count_uses = lexicon.index.count_uses
    return log((count_uses(word) + 0.5) / (count_uses(lexicon.language.lower(word)) + 0.5))


def extract_form_features(lexicon: Lexicon, form: SurfaceForm) -> Features:
    """Return the evidence that `form` is a name where its capitals are unknown."""
    text, entry, lower = form.text, form.top_entry, lexicon.language.lower(form.text)
    first, last = lexicon.words[form.words[0]], lexicon.words[form.words[-1]]
    lower_links = lexicon.count_links(lower)
    features: Features = {
        "bias": 1,
        "unknown": not form.senses,
        "links": log1p(form.link_count),
        "lower_case_links": log1p(lower_links),
        "pages": log1p(form.page_count),
        "link_probability": log(form.link_probability),
        "page_name": form.is_page_name,
        "concept": bool(entry and entry.is_concept),
        "root_type": form.root_type in ROOT_TYPES,
        "person": form.root_type == PERSON,
        "given_name": first.is_given_name,
        "surname": last.is_surname,
        "head_word": bool(last.head_type),
        "acronym": text.isupper(),
        "not_name_word": first.role is not NAME,
    }
    if len(form.words) == 1:
        lower_uses = lexicon.index.count_uses(lower)
        features |= {
            "case_ratio": _compute_case_ratio(lexicon, text),
            "lower_case_uses": log1p(lower_uses),
            "never_lower_case": not lower_uses,
            "short": len(text) <= _MAX_SHORT_CHARS,
            "company": is_company(lexicon, form),
            "calendar_word": first.role is CALENDAR,
        }
        return features
    ratios = [_compute_case_ratio(lexicon, word) for word in form.words if not word.islower()]
    features |= {
        "highest_case_ratio": max(ratios, default=0),
        "lowest_case_ratio": min(ratios, default=0),
        "three_words": len(form.words) > 2,
        "ends_in_lower_case": form.words[-1].islower(),
        "ends_in_other_word": last.role is not NAME,
        "comma": "," in text,
    }
    return {f"phrase_{name}": value for name, value in features.items()}


@cache
def _compile_next_word(language: Language) -> re.Pattern[str]:
    """Each group's name is a feature."""
    return re.compile(
        rf" (?P<before_speech_verb>{language.speech_pattern})"
        rf"| (?P<before_past_tense>{language.past_tense_pattern})\b"
        rf"|(?P<before_possessive>{build_alternation(language.possessive_suffixes)})\b"
        r"|(?P<before_hyphen>-)|(?P<before_punctuation>[^\w ])"
    )


def extract_context_features(language: Language, text: str, start: int, end: int) -> Features:
    previous = get_previous_word(text, start, _MAX_WORD_CHARS)
    features: Features = {
        "after_article": previous in language.articles,
        "after_locative": previous in language.locatives,
    }
    if (match := _compile_next_word(language).match(text, end)) and match.lastgroup:
        features[match.lastgroup] = 1
    return features
