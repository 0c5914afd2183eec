"""The `rank_paragraphs` stage: importance by word frequency, position and lead value."""

import math
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from wped.detector.records import PLACE
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.comparison.delta import ReportDelta
from wped.novelty.history.history import History
from wped.novelty.records import Paragraph, ParagraphPointer, ReportResult, Sections
from wped.novelty.words import hash_word

# Added to each paragraph's length, so that a caption cannot rank first.
_PADDING_WORDS = 3


def rank_paragraphs(
    report: AnalysedReport, delta: ReportDelta, history: History, lexicon: Set[str] | None
) -> list[Paragraph]:
    """Return the paragraphs of `delta` with `importance` set. `history` must include `report`."""
    counts = {word: history.paragraphs.term_counts[hash_word(word)] for word in report.word_counts}
    scores = score_paragraphs(report.paragraph_words, counts, lexicon)
    return [replace(p, importance=round(scores[index], 3)) for index, p in delta.paragraphs.items()]


def score_paragraphs(
    paragraphs: Sequence[Sequence[str]], counts: Mapping[str, int], lexicon: Set[str] | None = None
) -> list[float]:
    """Score a report's paragraphs, given as content words, from 0 to 1.

    `counts` has the frequency of each word in all reports of the story.
    """
    weights = {word: math.log1p(counts.get(word, 0)) for words in paragraphs for word in words}
    max_weight = max(weights.values(), default=0) or 1
    scores = []
    for position, words in enumerate(paragraphs):
        length = len(words) + _PADDING_WORDS
        features = [
            sum(map(weights.__getitem__, words)) / max_weight / length,
            len(words) / length / math.sqrt(1 + position),
        ]
        if lexicon is not None:
            features.append(sum(word in lexicon for word in words) / length)
        scores.append(sum(features) / len(features))
    return scores


def build_sections(results: Sequence[ReportResult]) -> Sections:
    """Order paragraphs by importance, with revised numbers first and place-only names last."""
    paragraphs = {
        ParagraphPointer(report_index, index): paragraph
        for report_index, result in enumerate(results)
        for index, paragraph in enumerate(result.paragraphs)
    }
    ranked = sorted(paragraphs, key=lambda pointer: -paragraphs[pointer].importance)
    sections = Sections(
        *(
            [p for p in ranked if getattr(paragraphs[p], name)]
            for name in Sections.__struct_fields__
        )
    )
    sections.names.sort(key=lambda p: all(PLACE in name.types for name in paragraphs[p].names))
    sections.numbers.sort(key=lambda p: not any(n.differs_from for n in paragraphs[p].numbers))
    return sections
