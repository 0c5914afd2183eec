"""A spaCy pipeline's recogniser, in process."""

import threading

import spacy

from wped.detector.recognisers import reload_recogniser, summarize_error
from wped.detector.recognisers.windows import recognise_in_windows
from wped.detector.records import NerEntity
from wped.errors import RecogniserError

# spaCy needs about 1 GB for each 100,000 characters that it reads at once.
WINDOW_CHARS = 20_000

_UNUSED_PIPES = ["tagger", "morphologizer", "parser", "senter", "attribute_ruler", "lemmatizer"]
_EMBEDDERS = {"tok2vec", "transformer", "curated_transformer"}


class SpacyRecogniser:
    """Runs the components of a pipeline that its entities depend on."""

    name = "spacy"

    def __init__(self, model: str) -> None:
        try:
            nlp = spacy.load(model, exclude=_UNUSED_PIPES)
            if {nlp.get_pipe_meta(pipe).factory for pipe in nlp.pipe_names} - _EMBEDDERS - {"ner"}:
                # Rules and custom components may read tags or lemmas.
                nlp = spacy.load(model)
        except (OSError, ValueError, ImportError) as error:
            raise RecogniserError(
                f"The recogniser spacy cannot load {model}: {summarize_error(error)}. "
                f"Give a pipeline's directory, or run: python -m spacy download {model}"
            ) from error
        if not any("doc.ents" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
            raise RecogniserError(
                f"The recogniser spacy found no component that sets entities in {model}. "
                "Choose a pipeline with one, such as en_core_web_sm."
            )
        if "tok2vec" in nlp.pipe_names and not nlp.get_pipe("tok2vec").listening_components:
            nlp.remove_pipe("tok2vec")
        self.nlp = nlp
        self._model, self._lock = model, threading.Lock()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A process loads the model once, however many copies it unpickles."""
        return reload_recogniser, (f"{self.name}:{self._model}",)

    def recognise(self, text: str) -> list[NerEntity]:
        return recognise_in_windows(text, WINDOW_CHARS, self._recognise_window)

    def _recognise_window(self, window: str) -> list[NerEntity]:
        # Outside a memory zone, the vocabulary keeps every word that it has ever seen.
        with self._lock, self.nlp.memory_zone():
            return [NerEntity(e.start_char, e.end_char, e.label_) for e in self.nlp(window).ents]
