"""External named-entity recognisers, whose output is merged with WPED's own."""

from functools import lru_cache
from importlib import import_module
from typing import Protocol, runtime_checkable

from wped.detector.records import NerEntity
from wped.errors import InputError, RecogniserError, WpedError

SPECS = "spacy:MODEL, transformers:MODEL, huggingface:URL, calais or calais:URL"

# Each is imported on first use: spaCy and PyTorch take seconds to load.
_ADAPTERS = {
    "spacy": ("spacy_model", "SpacyRecogniser"),
    "transformers": ("transformers_model", "TransformersRecogniser"),
    "huggingface": ("huggingface", "HuggingFaceRecogniser"),
    "calais": ("calais", "CalaisRecogniser"),
}


@runtime_checkable
class Recogniser(Protocol):
    """Finds names in a text. It may be called from several threads at once."""

    @property
    def name(self) -> str:
        """What an entity's `sources` and error messages call this recogniser."""

    def recognise(self, text: str) -> list[NerEntity]:
        """Return the names in the whole text; offsets count code points."""


def load_recogniser(spec: str) -> Recogniser:
    """Open the recogniser that a spec such as `spacy:en_core_web_sm` names."""
    kind, _, argument = (part.strip() for part in spec.partition(":"))
    kind = kind.lower()
    if kind not in _ADAPTERS or not (argument or kind == "calais"):
        # The rest of a spec can be a URL that contains a password.
        raise InputError(f"{kind!r} does not specify a recogniser. Write {SPECS}.")
    module, adapter = _ADAPTERS[kind]
    try:
        adapter_class = getattr(import_module(f"{__name__}.{module}"), adapter)
    except ImportError as error:
        raise RecogniserError(
            f"The recogniser {kind} needs the package {error.name}. Run: pip install 'wped[{kind}]'"
        ) from error
    recogniser: Recogniser = adapter_class(argument) if argument else adapter_class()
    return recogniser


@lru_cache(4)
def reload_recogniser(spec: str) -> Recogniser:
    """Unpickle a recogniser that runs in process."""
    return load_recogniser(spec)


def run_recogniser(recogniser: Recogniser, text: str) -> list[NerEntity]:
    """Return a recogniser's output. Raise RecogniserError if it fails or a span is invalid."""
    try:
        entities = list(recogniser.recognise(text))
        invalid = next(
            (each for each in entities if not 0 <= each.start < each.end <= len(text)), None
        )
    except WpedError:
        raise
    except Exception as error:
        # Another library's message may quote the text or a key, so it stays in the chained cause.
        raise RecogniserError(
            f"The recogniser {recogniser.name} failed with {type(error).__name__}. "
            "Test it outside WPED."
        ) from error
    if invalid:
        raise RecogniserError(
            f"The recogniser {recogniser.name} gave the span {invalid.start}-{invalid.end} in a "
            f"text of {len(text)} characters. Offsets must count code points in its input."
        )
    return entities


def summarize_error(error: Exception) -> str:
    """Return the first line of another library's error message."""
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
