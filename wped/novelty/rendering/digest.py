"""The digest: an extractive summary of the most important new sentences, without redundancy."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wped.lang.reporting import Reporting
from wped.novelty.quantities import find_quantities
from wped.novelty.records import DigestSentence, ReportResult
from wped.novelty.words import find_content_words
from wped.text.segmentation import find_sentences

_SENTENCE_TERMINATOR = re.compile(r"[.!?。][\"'”’»“)\]]{0,3}\Z")


class DigestThresholds(NamedTuple):
    # Word overlap at which a sentence is redundant, unless it has a new value.
    max_overlap_with_read: float = 0.75
    max_overlap_with_selected: float = 0.5
    min_content_words: int = 3
    # Score multipliers: for length, for each position in the paragraph, and for anaphora.
    long_sentence_words: int = 40
    position_decay: float = 0.85
    anaphora_penalty: float = 0.5


THRESHOLDS = DigestThresholds()


def build_digest(
    results: Sequence[ReportResult], max_words: int, seed_text: str, lang: Reporting
) -> list[DigestSentence]:
    """Return whole sentences of `results` in reading order, of at most `max_words` in total."""
    read_words = set(find_content_words(seed_text, lang))
    read_values = {quantity.value for quantity in find_quantities(seed_text, lang.code)}
    selected_words: set[str] = set()
    candidates, selected = list(_score_sentences(results, lang)), []
    for index in sorted(range(len(candidates)), key=lambda index: -candidates[index][1]):
        text = candidates[index][0].text
        length, words = len(text.split()), set(find_content_words(text, lang))
        if length > max_words or len(words) < THRESHOLDS.min_content_words:
            continue
        values = {quantity.value for quantity in find_quantities(text, lang.code)}
        is_redundant = len(words & selected_words) >= THRESHOLDS.max_overlap_with_selected * len(
            words
        ) or len(words & read_words) >= THRESHOLDS.max_overlap_with_read * len(words)
        if not is_redundant or values - read_values:
            selected.append(index)
            max_words -= length
            selected_words |= words
            read_words |= words
            read_values |= values
    return [candidates[index][0] for index in sorted(selected)]


def _score_sentences(
    results: Sequence[ReportResult], lang: Reporting
) -> Iterator[tuple[DigestSentence, float]]:
    for id, paragraph in ((result.id, p) for result in results for p in result.paragraphs):
        for position, (start, end) in enumerate(find_sentences(paragraph.text, lang.language)):
            text = paragraph.text[start:end]
            score = paragraph.importance * THRESHOLDS.position_decay**position
            score *= min(1, THRESHOLDS.long_sentence_words / len(text.split()))
            if lang.anaphoric_opening.search(text) or not _SENTENCE_TERMINATOR.search(text[-4:]):
                score *= THRESHOLDS.anaphora_penalty
            yield DigestSentence(id, paragraph.start + start, paragraph.start + end, text), score
