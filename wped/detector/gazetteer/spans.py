"""Merging a watch list's names with the spans of the spotter and a recogniser."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from wped.detector.document import Document
from wped.detector.gazetteer.matcher import NameMatch
from wped.detector.gazetteer.overlay import GazetteerLexicon, get_listed_entry_id
from wped.detector.lexicon.lexicon import CALENDAR, LEGAL_FORM, NAME, SurfaceForm
from wped.detector.records import PERSON, PLACE
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.speakers import has_speech_verb
from wped.text.segmentation import is_sentence_start
from wped.text.tokens import get_next_noun


def merge_gazetteer_spans(
    lexicon: GazetteerLexicon,
    document: Document,
    spans: list[MentionSpan],
) -> list[MentionSpan]:
    """Return sorted, disjoint spans with the listed names and no blocked name."""
    pending = deque(_apply_list(lexicon, spans))
    merged: list[MentionSpan] = []
    text = document.flat_text
    for match in lexicon.index.matcher.find_matches(text, document.is_recased):
        start, end = match.start, match.end
        while pending and pending[0].end <= start:
            merged.append(pending.popleft())
        form = lexicon.forms[text[start:end]]
        is_word = _is_ordinary_word(lexicon, form)
        if get_listed_entry_id(form) != match.name.entry_id and not match.is_blocked:
            form = lexicon.forms[match.name.text]
        span = MentionSpan(start, end, form)
        outer = pending[0] if pending and pending[0].start < end else None
        if outer and (outer.start, outer.end) == (start, end):
            span = _merge_equal_spans(lexicon, span, outer, match)
        elif outer and outer.start <= start and end <= outer.end:
            if _is_inside_longer_name(lexicon, text, outer, match):
                continue
        elif match.is_variant and is_word:
            continue  # "Next" for Next plc needs the spotter's evidence
        elif is_word and not match.is_always and not form.text.islower():
            is_calendar = lexicon.words[form.text].role is CALENDAR
            is_tentative = is_calendar or is_sentence_start(document.text, start)
            span = replace(span, is_tentative=is_tentative)
        if span.is_tentative and _is_subject(lexicon, span, document.text):
            span = replace(span, is_tentative=False)
        while pending and pending[0].start < end:
            overlapped = pending.popleft()
            merged += _find_person(lexicon, text, overlapped.start, start - 1)
            if following := _find_person(lexicon, text, end + 1, overlapped.end):
                pending.extendleft(following)
        if not match.is_blocked:
            merged.append(span)
    return [*merged, *pending]


def _apply_list(lexicon: GazetteerLexicon, spans: list[MentionSpan]) -> Iterator[MentionSpan]:
    """The spotter does not read the list, but it may have recased "FORD" to a listed name."""
    for span in spans:
        if (match := lexicon.index.matches[span.form.text]) is None:
            yield span
        elif not match.is_blocked:
            # The type of a doubtful word that the span model accepted is only a prediction.
            type_hint = None if span.form.is_given_span else span.type_hint
            yield replace(span, form=lexicon.forms[span.form.text], type_hint=type_hint)


def _merge_equal_spans(
    lexicon: GazetteerLexicon, listed: MentionSpan, spotted: MentionSpan, match: NameMatch
) -> MentionSpan:
    if match.is_always or listed.form.text.islower():
        return replace(listed, sources=spotted.sources, ner_types=spotted.ner_types)
    # The spotter resolves "Paris" before ", Texas" to the page of both.
    if spotted.form.text.startswith(f"{listed.form.text}, "):
        return spotted
    is_tentative = spotted.is_tentative and _is_ordinary_word(lexicon, listed.form)
    return replace(spotted, form=listed.form, is_tentative=is_tentative)


def _is_ordinary_word(lexicon: GazetteerLexicon, form: SurfaceForm) -> bool:
    if len(form.words) > 1:
        return False
    word = lexicon.words[form.text]
    return word.is_often_lower or word.role is not NAME


def _is_subject(lexicon: GazetteerLexicon, span: MentionSpan, text: str) -> bool:
    """Return True for "Shell raised" and "Shell's", but not for "Shell fragments"."""
    language = lexicon.language
    if has_speech_verb(language, [span], text):
        return True
    is_noun = lexicon.words[span.form.text].role is NAME
    return is_noun and text[span.end] in " '" and not get_next_noun(text, span.end, language)


def _is_inside_longer_name(
    lexicon: GazetteerLexicon, text: str, outer: MentionSpan, match: NameMatch
) -> bool:
    """Return True for "Ford" in "Tom Zelkin Ford", but not in "Ford Recalls Trucks"."""
    others = f"{text[outer.start : match.start]} {text[match.end : outer.end]}".strip(" .").split()
    if match.is_blocked or (match.is_always and outer.form.is_page_name):
        return True
    if match.is_always or not others:
        return False
    form, inner = outer.form, lexicon.forms[text[match.start : match.end]]
    words = [lexicon.words[word] for word in others]
    is_person = PERSON in (form.root_type, outer.type_hint)
    if form.is_page_name or is_person or any(word.head_type == PLACE for word in words):
        return True
    if len(inner.words) > 1:
        return False
    # A sentence's first word has a capital in any case, so it matters only before a surname.
    is_opening = outer.start < match.start and is_sentence_start(text, outer.start)
    if is_opening and not (lexicon.words[inner.text].is_surname or words[0].head_type):
        del words[0]
    return _is_ordinary_word(lexicon, inner) or any(
        word.head_type or word.role is LEGAL_FORM or (word.role is NAME and not word.is_common)
        for word in words
    )


def _find_person(lexicon: GazetteerLexicon, text: str, start: int, end: int) -> list[MentionSpan]:
    """Return the span of what a listed name leaves of a longer one, if that is a person."""
    if start >= end or (form := lexicon.forms[text[start:end]]).root_type != PERSON:
        return []
    is_name = len(form.words) > 1 and not lexicon.index.is_blocked(form.text)
    return [MentionSpan(start, end, form)] if is_name else []
