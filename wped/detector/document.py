"""The first stage: a text, prepared for the other stages."""

from msgspec import Struct

from wped.text.boilerplate import mask_codes
from wped.text.datelines import find_headlines
from wped.text.normalization import HyphenClassifier, NormalizedText
from wped.text.segmentation import Span, unwrap_lines


class Document(Struct, frozen=True):
    """`text` is `normalized.text` with wrapped lines joined and URLs and codes masked.

    `flat_text` also has every other line joined, since a known name may cross any line break.
    Both end in two padding characters, so that indexing just outside a span is safe.
    """

    original: str
    normalized: NormalizedText
    text: str
    flat_text: str
    headlines: list[Span]
    is_recased: bool = False  # only its names have capitals, wherever they are


def prepare_document(text: str, classify_hyphen: HyphenClassifier | None = None) -> Document:
    """Return the `Document` whose offsets all stages use, until `build_entities`."""
    normalized = NormalizedText(text, classify_hyphen)
    padded = unwrap_lines(mask_codes(normalized.text), text) + "\n\n"
    flat_text = padded.replace("\n", " ").replace("\t", " ")
    return Document(text, normalized, padded, flat_text, find_headlines(padded))
