"""A Hugging Face token-classification model, in process."""

import threading

import torch
import transformers

from wped.detector.recognisers import reload_recogniser, summarize_error
from wped.detector.recognisers.windows import recognise_in_windows
from wped.detector.records import NerEntity
from wped.errors import RecogniserError

# English of this length fits a model's usual 512 tokens. The pipeline strides over denser text.
WINDOW_CHARS = 1_800
STRIDE_TOKENS = 64


class TransformersRecogniser:
    """Runs a model from the Hugging Face hub or a directory."""

    name = "transformers"

    def __init__(self, model: str) -> None:
        transformers.logging.disable_progress_bar()
        transformers.logging.set_verbosity_error()
        try:
            network, loading_info = transformers.AutoModelForTokenClassification.from_pretrained(
                model, output_loading_info=True, trust_remote_code=False
            )
            if loading_info["missing_keys"]:
                # The library would initialise the missing weights randomly.
                raise ValueError("it was not trained for token classification")
            tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
            # Some tokenizers state no limit, and RoBERTa reserves two positions.
            positions = getattr(network.config, "max_position_embeddings", 512)
            if tokenizer.model_max_length > positions:
                tokenizer.model_max_length = positions - 2
            self._pipeline = transformers.pipeline(
                "token-classification",
                model=network,
                tokenizer=tokenizer,
                aggregation_strategy="first",
                stride=min(STRIDE_TOKENS, tokenizer.model_max_length // 4),
            )
        except (OSError, ValueError) as error:
            raise RecogniserError(
                f"The recogniser transformers cannot load {model}: {summarize_error(error)}. "
                "Give the name or directory of a model such as dslim/bert-base-NER."
            ) from error
        self._model, self._lock = model, threading.Lock()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A process loads the model once, however many copies it unpickles."""
        return reload_recogniser, (f"{self.name}:{self._model}",)

    def recognise(self, text: str) -> list[NerEntity]:
        return recognise_in_windows(text, WINDOW_CHARS, self._recognise_window)

    def _recognise_window(self, window: str) -> list[NerEntity]:
        # A fast tokenizer cannot be used by two threads at once.
        with self._lock, torch.inference_mode():
            groups = self._pipeline(window)
        return [
            NerEntity(int(g["start"]), int(g["end"]), g["entity_group"], float(g["score"]))
            for g in groups
            if g["start"] < g["end"]
        ]
