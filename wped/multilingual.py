"""Routing each text to the corpus of its language."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

lazy from py3langid.langid import MODEL_FILE, LanguageIdentifier

from wped.api import Detector
from wped.detector.records import Detection, DetectRequest, Lookup
from wped.errors import CorpusError, InputError
from wped.lang.language import load_language
from wped.lang.loader import normalize_language_code

# The short sample decides most texts. The long one is read only if that is inconclusive.
_SHORT_SAMPLE_CHARS = 120
_LONG_SAMPLE_CHARS = 1000
_MIN_PROBABILITY = 0.9
# A text is refused only if it has this many bytes of distinct words that are not names, and the
# served languages together are below this probability.
_MIN_PROSE_BYTES = 80
_MAX_SERVED_PROBABILITY = 0.002
# With one corpus, this share of its function words accepts a text without loading the model.
_MIN_FUNCTION_WORD_SHARE = 0.15
# The model's labels for non-linguistic content and for "lorem ipsum".
_PLACEHOLDER_LABELS = {"zxx", "la"}


class _Guess(NamedTuple):
    language: str
    is_certain: bool


class DetectorRouter:
    """Selects among detectors of different languages. The first is the default.

    A text that is too short to identify goes to the default and is never refused.
    """

    def __init__(self, detectors: Iterable[Detector]) -> None:
        self.detectors: dict[str, Detector] = {}
        for detector in detectors:
            language = normalize_language_code(detector.info.language)
            if (first := self.detectors.setdefault(language, detector)) is not detector:
                raise InputError(
                    f"The corpora {first.info.name} and {detector.info.name} are both in "
                    f"{language!r}. Give one corpus for each language."
                )
        if not self.detectors:
            raise InputError("`detectors` is empty. Give at least one Detector.")
        self._default_language, self.default = next(iter(self.detectors.items()))
        self._function_words = load_language(self._default_language).function_words
        if len(self.detectors) > 1:
            with suppress(OSError):
                _load_identifier()

    def detect(self, text: str, **options: Any) -> Detection:
        """Return the entities of `text`. `options` are the fields of `DetectRequest`."""
        return self.select_detector([text], options.get("language")).detect(text, **options)

    def answer(self, request: DetectRequest) -> Detection:
        return self.select_detector([request.text], request.language).answer(request)

    def lookup(self, name: str, language: str | None = None, entities: str | None = None) -> Lookup:
        return self.select_detector([name], language).lookup(name, entities=entities)

    def select_detector(
        self, texts: Iterable[str], language: str | None = None, build_id: str | None = None
    ) -> Detector:
        """Return the one detector for all `texts`: that of `language`, else of their language.

        Texts that are too short to identify go to the corpus with `build_id`, if there is one.
        Raise InputError if the language is not served, or if the texts are in several.
        """
        if language is not None:
            if (code := normalize_language_code(language)) not in self.detectors:
                raise self._create_unserved_error(f"`language` is {language[:20]!r}", "one of them")
            return self.detectors[code]
        guesses = [self._guess_language(text) for text in texts]
        certain = sorted({guess.language for guess in guesses if guess.is_certain})
        if len(certain) > 1:
            raise InputError(
                f"The texts are in several languages ({', '.join(certain)}). "
                "Send one request for each, or set `language`."
            )
        if certain:
            return self.detectors[certain[0]]
        for detector in self.detectors.values():
            if detector.corpus.manifest.build_id == build_id:
                return detector
        languages = [guess.language for guess in guesses] or [self._default_language]
        return self.detectors[max(self.detectors, key=languages.count)]

    def _guess_language(self, text: str) -> _Guess:
        default = _Guess(self._default_language, False)
        if len(self.detectors) == 1 and self._is_plausibly_default(text):
            return default
        try:
            probabilities = _compute_probabilities(text[:_SHORT_SAMPLE_CHARS])
        except OSError as error:  # The model is unpacked in the temporary directory.
            if len(self.detectors) == 1:
                return default
            message = f"Cannot load the language identifier: {error.strerror}. Set `language`."
            raise CorpusError(message) from error
        best = max(self.detectors, key=probabilities.__getitem__)
        prose = " ".join(dict.fromkeys(_list_common_words(text[:_LONG_SAMPLE_CHARS])))
        has_prose = len(prose.encode(errors="replace")) >= _MIN_PROSE_BYTES
        if has_prose and probabilities[best] < _MIN_PROBABILITY:
            probabilities = _compute_probabilities(prose)
            best = max(self.detectors, key=probabilities.__getitem__)
        served = sum(probabilities[language] for language in self.detectors)
        if has_prose and served < _MAX_SERVED_PROBABILITY:
            # The model cannot rule out a language that it does not know.
            for language in self.detectors:
                if language not in _load_identifier().labels:
                    return _Guess(language, False)
            top = max(probabilities, key=probabilities.__getitem__)
            if top not in _PLACEHOLDER_LABELS:
                cause = f"The text appears to be in {top!r}"
                raise self._create_unserved_error(cause, "one of them to override this")
        if probabilities[best] <= _MIN_PROBABILITY * served:
            return default
        return _Guess(best, has_prose and probabilities[best] >= _MIN_PROBABILITY)

    def _is_plausibly_default(self, text: str) -> bool:
        for length in (2 * _SHORT_SAMPLE_CHARS, _LONG_SAMPLE_CHARS):
            words = _list_common_words(text[:length])
            function_word_count = sum(map(self._function_words.__contains__, words))
            if function_word_count > _MIN_FUNCTION_WORD_SHARE * len(words):
                return True
        return len(" ".join(set(words)).encode(errors="replace")) < _MIN_PROSE_BYTES

    def _create_unserved_error(self, cause: str, value: str) -> InputError:
        return InputError(
            f"{cause}, but the corpora are in: {', '.join(self.detectors)}. "
            f"Add a corpus of that language, or set `language` to {value}."
        )


def _list_common_words(text: str) -> list[str]:
    """Return the words that are not capitalised. Names and URLs say little about the language."""
    return [w for w in text.split() if w[0].isalpha() and not w[0].isupper() and "/" not in w]


@cache
def _load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def _compute_probabilities(text: str) -> dict[str, float]:
    return defaultdict(float, _load_identifier().rank(text))
