"""The output record of the spotting and merging stages."""

from msgspec import Struct

from wped.detector.lexicon.lexicon import SurfaceForm
from wped.detector.records import Span

WIKIPEDIA = ("wikipedia",)


class MentionSpan(Struct, frozen=True, gc=False):
    """A name at `Document.text[start:end]`."""

    start: int
    end: int
    form: SurfaceForm
    type_hint: str | None = None  # the root type that adjacent words imply: "Mr.", "Inc."
    is_tentative: bool = False  # may be a common word that starts a sentence
    ner_types: tuple[str, ...] = ()
    sources: tuple[str, ...] = WIKIPEDIA
    is_ner_confident: bool = False
    given_span: Span | None = None  # the caller's span, with the original text's offsets
