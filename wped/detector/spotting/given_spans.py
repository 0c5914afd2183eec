"""Merging the spans that the caller gives with the text's other names."""

from bisect import bisect_right
from operator import attrgetter

from msgspec.structs import replace

from wped.detector.cache import BoundedCache
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.lexicon.matching import CandidateGenerator
from wped.detector.records import Span
from wped.detector.spotting.spans import MentionSpan
from wped.text.normalization import normalize_name


class GivenSpanResolver:
    """A given "Bush" is resolved by a "George W. Bush" that the caller did not give."""

    def __init__(self, lexicon: Lexicon) -> None:
        resolve = CandidateGenerator(lexicon).resolve_name
        self._given_forms = BoundedCache[str, SurfaceForm](lambda text: _mark(resolve(text)))
        self._exact_forms = BoundedCache[str, SurfaceForm](lambda text: _mark(lexicon.forms[text]))

    def merge_spans(
        self, document: Document, spans: list[MentionSpan], given: list[Span]
    ) -> list[MentionSpan]:
        """Return the `given` spans in order, then the `spans` that overlap none of them."""
        normalized, merged = document.normalized, []
        for each in sorted(given, key=attrgetter("start")):
            start, end = map(normalized.get_normalized_offset, (each.start, each.end))
            form = self._given_forms[normalize_name(normalized.text[start:end])]
            merged.append(MentionSpan(start, end, form, given_span=each))
        ends, context_spans = [span.end for span in merged], []
        for span in spans:
            index = bisect_right(ends, span.start)
            if index == len(merged) or span.end <= merged[index].start:
                context_spans.append(span)
            elif _has_same_extent(merged[index], span, normalized.text):
                # The spotter has used the adjacent words: "Ala." after "Birmingham,".
                form = merged[index].form
                if (span.form.senses or span.form.inferred_senses) and not span.form.is_common:
                    form = self._exact_forms[span.form.text]
                merged[index] = replace(merged[index], form=form, type_hint=span.type_hint)
        return merged + context_spans


def _mark(form: SurfaceForm) -> SurfaceForm:
    return replace(form, is_given_span=True)


def _has_same_extent(first: MentionSpan, second: MentionSpan, text: str) -> bool:
    ends = sorted([first.end, second.end])
    return first.start == second.start and text[slice(*ends)] in ("", ".")
