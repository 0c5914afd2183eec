"""Quote extraction: direct quotations and their speakers."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from wped.detector.records import Entity
from wped.lang.reporting import load_reporting
from wped.novelty.quotes.marks import QuotedSpan, find_quoted_spans, is_speech
from wped.novelty.quotes.speakers import SpeakerResolver


class Quote(Struct, frozen=True, gc=False):
    """`text[start:end]` is what was said, without the quotation marks.

    `speaker` is the fullest name that the text gives, or its description ("a spokesman").
    """

    start: int
    end: int
    speaker: str | None
    speaker_id: str | None = None


def find_quotes(text: str, entities: Sequence[Entity] = (), language: str = "en") -> list[Quote]:
    """Return the quotes in reading order; none overlaps another or crosses a paragraph."""
    lang = load_reporting(language)
    spans = list(find_quoted_spans(text, lang))
    speech_spans = [quoted for quoted in spans if is_speech(text, quoted, lang)]
    if not speech_spans:
        return []
    resolver = SpeakerResolver(text, spans, entities, lang)
    quotes = []
    for run in _group_paragraphs(text, speech_spans):
        name, entity_id = resolver.find_speaker(run)
        # An unclosed quotation is kept only if it has a speaker.
        quotes += [Quote(q.start, q.end, name, entity_id) for q in run if name or q.closing > q.end]
    return quotes


def _group_paragraphs(text: str, speech_spans: list[QuotedSpan]) -> list[list[QuotedSpan]]:
    """Group the paragraphs of a multi-paragraph quote: all but the last are unclosed."""
    runs = [[speech_spans[0]]]
    for before, quoted in pairwise(speech_spans):
        if before.closing == before.end and text[before.end : quoted.opening].isspace():
            runs[-1].append(quoted)
        else:
            runs.append([quoted])
    return runs
