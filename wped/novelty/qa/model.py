"""An extractive question-answering model from Hugging Face, in process."""

import threading
from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple, Protocol

lazy import torch
lazy import transformers

from wped.detector.recognisers import summarize_error
from wped.errors import InputError

_BATCH_SIZE = 8
_MAX_TOKENS = 384
_MAX_ANSWER_TOKENS = 30


class AnswerSpan(NamedTuple):
    """A sentence's best answer. `log_odds` compares it with the model's "no answer" position."""

    start: int
    end: int
    log_odds: float


class AnswerModel(Protocol):
    """Extracts answers from sentences. It may be called from several threads at once."""

    def extract_answers(self, question: str, sentences: Sequence[str]) -> list[AnswerSpan]:
        """Return one span for each sentence. It is empty if the sentence has no token."""


class TransformersAnswerModel:
    """Runs a model that was fine-tuned on SQuAD, from the Hugging Face hub or a directory."""

    def __init__(self, name: str) -> None:
        try:
            transformers.logging.disable_progress_bar()
            transformers.logging.set_verbosity_error()
            self._network, info = transformers.AutoModelForQuestionAnswering.from_pretrained(
                name, output_loading_info=True, trust_remote_code=False
            )
            if info["missing_keys"]:
                # The library would initialise the missing weights randomly.
                raise ValueError("it was not trained for question answering")
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
        except ImportError as error:
            raise InputError(
                "A question-answering model needs transformers and torch. "
                "Run: pip install 'wped[transformers]'"
            ) from error
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot load the question-answering model {name}: {summarize_error(error)}. "
                "Give a name or directory such as distilbert/distilbert-base-cased-distilled-squad."
            ) from error
        self._lock = threading.Lock()

    def extract_answers(self, question: str, sentences: Sequence[str]) -> list[AnswerSpan]:
        # Sentences of similar length need little padding.
        order = sorted(range(len(sentences)), key=lambda index: len(sentences[index]))
        spans: dict[int, AnswerSpan] = {}
        for indexes in batched(order, _BATCH_SIZE, strict=False):
            batch = self._extract_batch(question, [sentences[index] for index in indexes])
            spans.update(zip(indexes, batch, strict=True))
        return [spans[index] for index in range(len(sentences))]

    def _extract_batch(self, question: str, sentences: list[str]) -> list[AnswerSpan]:
        # A fast tokenizer cannot be used by two threads at once.
        with self._lock, torch.inference_mode():
            inputs = self._tokenizer(
                [question] * len(sentences),
                sentences,
                truncation=True,
                max_length=min(_MAX_TOKENS, self._tokenizer.model_max_length),
                padding=True,
                return_offsets_mapping=True,
                return_tensors="pt",
            )
            offsets = inputs.pop("offset_mapping").tolist()
            output = self._network(**inputs)
        spans = []
        for row, (starts, ends) in enumerate(
            zip(output.start_logits, output.end_logits, strict=True)
        ):
            in_sentence = torch.tensor([part == 1 for part in inputs.sequence_ids(row)])
            is_valid = torch.outer(in_sentence, in_sentence).triu().tril(_MAX_ANSWER_TOKENS - 1)
            # The first token stands for "no answer".
            scores = starts[:, None] + ends[None, :] - starts[0] - ends[0]
            scores = scores.masked_fill(~is_valid, -torch.inf)
            first, last = divmod(int(scores.argmax()), len(starts))
            spans.append(
                AnswerSpan(
                    offsets[row][first][0], offsets[row][last][1], float(scores[first, last])
                )
            )
        return spans
