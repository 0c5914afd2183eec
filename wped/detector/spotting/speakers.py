"""Words that are names because a speech verb follows: "Shell said", but not "Staff said"."""

import re
from collections.abc import Sequence
from functools import cache

from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.records import ORGANIZATION, ROOT_TYPES
from wped.detector.spotting.spans import MentionSpan
from wped.lang.language import Language
from wped.text.segmentation import is_sentence_start

COMPANY = (ORGANIZATION, "Company")


@cache
def _compile_speech_verb(language: Language) -> re.Pattern[str]:
    return re.compile(f" (?:{language.speech_pattern})")


def has_speech_verb(language: Language, spans: Sequence[MentionSpan], text: str) -> bool:
    match = _compile_speech_verb(language).match
    for span in spans:  # noqa: SIM110 (twice as fast as a generator)
        if match(text, span.end):
            return True
    return False


def is_speaker(
    lexicon: Lexicon, form: SurfaceForm, spans: Sequence[MentionSpan], text: str
) -> bool:
    """A common word needs a certain capital or a company's name. Any other must be singular."""
    if not has_speech_verb(lexicon.language, spans, text):
        return False
    if form.is_common:
        has_capital = any(not is_sentence_start(text, span.start) for span in spans)
        return has_capital or is_company(lexicon, form)
    return not lexicon.is_plural(form.text) and not lexicon.words[form.text].head_type


def is_company(lexicon: Lexicon, form: SurfaceForm) -> bool:
    """Return True if the most linked sense with a root type is a company."""
    ranked = sorted(form.senses, key=lambda sense: -sense.links)
    paths = (lexicon.entries[sense.entry].types for sense in ranked)
    return next((path[:2] for path in paths if path and path[0] in ROOT_TYPES), None) == COMPANY
