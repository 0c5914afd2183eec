"""Merging a recogniser's spans with the spotter's.

A span that both found gains a source and a label. In a conflict, the words' shape and the
recogniser's confidence decide.
"""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from msgspec.structs import replace

from wped.detector.document import Document
from wped.detector.lexicon.lexicon import JOINING, Lexicon, Role, SurfaceForm
from wped.detector.recognisers.label_checks import correct_label
from wped.detector.recognisers.labels import Types, get_label_types, join_tags, trim_span
from wped.detector.records import PERSON, PLACE, NerEntity
from wped.detector.spotting.spans import WIKIPEDIA, MentionSpan
from wped.detector.thresholds import MERGE
from wped.lang.language import Language
from wped.text.normalization import MAX_NAME_CHARS
from wped.text.unicode import is_word_boundary

_EDGES = " \n\t\0\"'()[],;:-—/*#@!?"
_BREAK = re.compile(r"[\n\0,;:/()+]| [-—]|'\w ")
_ALL_CAPS_WORD = re.compile(r"\b[A-Z]{4,}\b")


class _NerSpan(NamedTuple):
    """A recogniser's span. `score` is 0 if it gave none."""

    start: int
    end: int
    types: Types
    score: float

    @property
    def is_confident(self) -> bool:
        return self.score >= MERGE.confident_score


def merge_recognised_spans(
    lexicon: Lexicon,
    document: Document,
    spans: list[MentionSpan],
    recognised: list[NerEntity],
    source: str,
) -> list[MentionSpan]:
    """Return sorted, disjoint spans. `recognised` has the original text's offsets."""
    text, to_offset = document.text, document.normalized.get_normalized_offset
    if document.normalized.is_shifted:
        recognised = [
            replace(e, start=to_offset(e.start), end=to_offset(e.end)) for e in recognised
        ]
    merger = _Merger(lexicon, document, spans, source)
    for ner_span in _clean_spans(text, recognised, lexicon.language):
        merger.add_span(ner_span)
    return merger.get_spans()


def _clean_spans(text: str, recognised: list[NerEntity], language: Language) -> list[_NerSpan]:
    """Return the trimmed name spans in order. Of two that overlap, the first is kept."""
    ner_spans: list[_NerSpan] = []
    previous_end = 0
    for found in join_tags(text, recognised):
        types = get_label_types(found.type)
        if (
            types is None
            or found.start < previous_end
            or found.end - found.start > 2 * MAX_NAME_CHARS
        ):
            continue
        start, end = _strip_span(text, found.start, found.end, language)
        if start >= end:
            continue
        is_joined = ner_spans and start == previous_end + 1 and text[previous_end] in "'-"
        if is_joined and ner_spans[-1].types == types == (PERSON,):
            # Tokenizers split "O'Neal" and "Ki-moon", and models then tag two people.
            start = ner_spans.pop().start
        ner_spans.append(_NerSpan(start, end, types, found.score or 0.0))
        previous_end = end
    return ner_spans


def _strip_span(text: str, start: int, end: int, language: Language) -> tuple[int, int]:
    """Remove an article, a possessive suffix and surrounding punctuation."""
    words = text[start:end].lstrip(_EDGES + ".")
    start = end - len(words)
    start, end = trim_span(text, start, start + len(words.rstrip(_EDGES)), language)
    return start, start + len(text[start:end].rstrip())


def _is_uncapitalised(text: str, ner_span: _NerSpan) -> bool:
    """Return True if `ner_span` is a person or place in lower case in `text`."""
    is_lower = text[ner_span.start : ner_span.end].islower()
    return is_lower and ner_span.types in ((PERSON,), (PLACE,))


class _Merger:
    """Merges one text's ner_spans, which must come in order and not overlap."""

    def __init__(
        self, lexicon: Lexicon, document: Document, spans: list[MentionSpan], source: str
    ) -> None:
        self._lexicon, self._text, self._spans = lexicon, document.text, spans
        self._document = document
        self._starts = [span.start for span in spans]
        self._ends = [span.end for span in spans]
        self._ner_sources: tuple[str, ...] = (source,)
        self._shared_sources: tuple[str, ...] = WIKIPEDIA + self._ner_sources
        self._added: list[MentionSpan] = []
        self._replaced: set[int] = set()

    def get_spans(self) -> list[MentionSpan]:
        kept = [span for index, span in enumerate(self._spans) if index not in self._replaced]
        return sorted(kept + self._added, key=lambda span: span.start)

    def add_span(self, ner_span: _NerSpan) -> None:
        start, end = ner_span.start, ner_span.end
        if self._added and start < self._added[-1].end:
            return
        indexes = range(bisect_right(self._ends, start), bisect_left(self._starts, end))
        covered = [self._spans[index] for index in indexes if index not in self._replaced]
        only = covered[0] if len(covered) == 1 else None
        if only and self._has_same_extent(only, start, end):
            if not ner_span.is_confident and only.is_tentative and only.form.is_common:
                return
            span, sources = only, self._shared_sources
            if not span.type_hint and self._is_recased(ner_span):
                span = replace(span, type_hint=ner_span.types[0])
        elif self._replaces_spans(ner_span, form := self._get_form(ner_span), covered):
            # Only the label makes "nirvana" a name, so its page must be what the label says.
            type_hint = ner_span.types[0] if _is_uncapitalised(self._text, ner_span) else None
            span, sources = MentionSpan(start, end, form, type_hint), self._ner_sources
        elif only and only.start == start and ner_span.is_confident and ner_span.types:
            # The recogniser's span is discarded, but its label applies.
            span, sources = only, self._shared_sources
        else:
            return
        types = ner_span.types
        if ner_span.score < MERGE.trusted_score:
            types = correct_label(self._lexicon, self._text, span, types)
        labelled = replace(
            span,
            sources=sources,
            ner_types=types,
            is_tentative=False,
            is_ner_confident=ner_span.is_confident,
        )
        self._replaced.update(indexes)
        self._added.append(labelled)

    def _has_same_extent(self, span: MentionSpan, start: int, end: int) -> bool:
        """Return True if `start:end` equals `span` except for an article, a suffix or a stop."""
        if span.start == start and span.end == end:
            return True
        first, last = _strip_span(self._text, span.start, span.end, self._lexicon.language)
        return first == start and self._text[min(end, last) : max(end, last)] in ("", ".")

    def _get_form(self, ner_span: _NerSpan) -> SurfaceForm:
        words = " ".join(self._text[ner_span.start : ner_span.end].split())
        lexicon = self._lexicon
        return (
            lexicon.lookup_case_insensitive(words)
            if _is_uncapitalised(self._text, ner_span)
            else lexicon.forms[words]
        )

    def _is_recased(self, ner_span: _NerSpan) -> bool:
        """Return True if `ner_span` is a person or place that only `CaseRestorer` capitalised."""
        document = self._document
        return document.is_recased and _is_uncapitalised(document.normalized.text, ner_span)

    def _replaces_spans(
        self, ner_span: _NerSpan, form: SurfaceForm, covered: list[MentionSpan]
    ) -> bool:
        """Return True if a new span replaces the `covered` spans that it overlaps."""
        if len(form.text) < 2 or not is_word_boundary(self._text, ner_span.end):
            return False
        if not covered:
            return self._is_name(ner_span, form)
        if not self._is_single_name(ner_span, form):
            return False
        first, _ = _strip_span(self._text, covered[0].start, covered[0].end, self._lexicon.language)
        if ner_span.start <= first and covered[-1].end <= ner_span.end:
            return ner_span.is_confident or self._replaces_inner_spans(ner_span, form, covered)
        return len(covered) == 1 and self._replaces_outer_span(ner_span, form, covered[0].form)

    def _is_name(self, ner_span: _NerSpan, form: SurfaceForm) -> bool:
        """Return True if words that the spotter skipped are not all common words."""
        lexicon, is_lower = self._lexicon, form.text.islower()
        if is_lower and not ner_span.types:
            return False
        # Without a score, an organisation in lower case is mostly like "the foreign ministry".
        if (
            is_lower
            and ner_span.score < MERGE.trusted_score
            and ner_span.types[0] not in (PERSON, PLACE)
        ):
            return False
        is_named = ner_span.is_confident or (len(form.words) > 1 and not is_lower)
        words = (lexicon.words[lexicon.language.capitalise(word)] for word in form.words)
        return any(word.role is Role.NAME and (is_named or not word.is_common) for word in words)

    def _is_single_name(self, ner_span: _NerSpan, form: SurfaceForm) -> bool:
        """Return True if a span has no title, clause or list in it."""
        if _BREAK.search(self._text, ner_span.start, ner_span.end):
            return False
        roles = [self._lexicon.words[word].role for word in form.words]
        return ner_span.is_confident or (
            roles[0] in (Role.NAME, Role.PARTICLE)
            and roles[-1] not in JOINING
            and (roles[-1] is not Role.FUNCTION or len(roles) == 2)
            and all(
                role in JOINING or not word.islower()
                for word, role in zip(form.words, roles, strict=True)
            )
        )

    def _replaces_inner_spans(
        self, ner_span: _NerSpan, form: SurfaceForm, covered: list[MentionSpan]
    ) -> bool:
        """Return True if `form` replaces inner spans: "Thomas Jackson" around "Jackson"."""
        if ner_span.types == (PERSON,):
            phrases = [span.form for span in covered if len(span.form.words) > 1]
            has_dateline = not form.text.isupper() and _ALL_CAPS_WORD.search(form.text)
            return (
                not has_dateline and len(phrases) < 2 and not any(p.is_page_name for p in phrases)
            )
        has_head = any(self._lexicon.words[word].head_type for word in form.words)
        return has_head and not all(span.form.is_common for span in covered)

    def _replaces_outer_span(
        self, ner_span: _NerSpan, form: SurfaceForm, spotted: SurfaceForm
    ) -> bool:
        """Return True if `form` replaces the longer `spotted`, which the corpus must lack."""
        if not ner_span.types or (spotted.senses and not spotted.words[-1].islower()):
            return False
        if ner_span.is_confident:
            return True
        if ner_span.types == (PERSON,) and len(form.words) > 1:
            # A signature runs on into the next line's first word.
            rest = [self._lexicon.words[word] for word in spotted.words if word not in form.words]
            if all(word.is_common and not word.head_type for word in rest):
                return True
        if spotted.is_page_name and ner_span.types != (PERSON,):
            return False
        return form.is_frequent and spotted.root_type is None
