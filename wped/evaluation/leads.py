"""How well each measure of importance finds the lead paragraph of stories it has not seen."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from statistics import fmean

from msgspec import Struct

from wped.errors import InputError
from wped.novelty.leads import Story, analyse_stories, lead_words

SUMMARY_SHARE = 0.2
# The paper's weight for lead value against word frequency.
_LEAD_WEIGHT = 0.09


class MeasureScore(Struct):
    """The paper's Tables 3 and 4, for one measure.

    `average_index` is the mean index of the best-scored paragraph. `lead_in_summary` is the
    percentage of stories whose lead is among the best paragraphs that make a fifth of the words.
    """

    measure: str
    average_index: float
    lead_in_summary: float


class LeadScores(Struct):
    """`learned_from` is 0 when the lexicon was given."""

    learned_from: int
    tested_on: int
    lexicon_words: int
    measures: list[MeasureScore]


def evaluate_leads(
    texts: Iterable[str], lexicon: Set[str] | None = None, language: str = "en"
) -> LeadScores:
    """Test on every story; with no lexicon, learn one from the first half and test the rest."""
    stories = list(analyse_stories(texts, language))
    learned_from = len(stories) // 2 if lexicon is None else 0
    if len(stories) < (2 if lexicon is None else 1):
        raise InputError("Too few stories have two paragraphs. Separate paragraphs by line breaks.")
    if lexicon is None:
        lexicon = frozenset(lead_words(stories[:learned_from]))
    tested = stories[learned_from:]
    document_frequency = Counter(word for story in tested for word in set().union(*story))
    idf = {word: math.log(len(tested) / count) for word, count in document_frequency.items()}
    generator = random.Random(0)
    indices: dict[str, list[int]] = {}
    hits: dict[str, list[bool]] = {}
    for story in tested:
        # Ties are broken at random, because reading order would favour the lead.
        shuffled = generator.sample(range(len(story)), len(story))
        for measure, scores in _score_paragraphs(story, lexicon, idf).items():
            ranking = sorted(shuffled, key=scores.__getitem__, reverse=True)
            indices.setdefault(measure, []).append(ranking[0])
            hits.setdefault(measure, []).append(_is_lead_in_summary(story, ranking))
    measures = [
        MeasureScore(name, round(fmean(indices[name]), 3), round(100 * fmean(hits[name]), 1))
        for name in indices
    ]
    return LeadScores(learned_from, len(tested), len(lexicon), measures)


def _score_paragraphs(
    story: Story, lexicon: Set[str], idf: Mapping[str, float]
) -> dict[str, list[float]]:
    """Score each paragraph by the average value of its words."""
    counts = Counter(word for words in story for word in words)
    frequency = [fmean([counts[word] for word in words]) for words in story]
    lead_value = [fmean([word in lexicon for word in words]) for words in story]
    return {
        "random": [0.0] * len(story),
        "TF-IDF": [fmean([counts[word] * idf[word] for word in words]) for words in story],
        "word frequency": frequency,
        "lead value": lead_value,
        "combination": [
            _LEAD_WEIGHT * lead + (1 - _LEAD_WEIGHT) * frequent
            for lead, frequent in zip(
                _normalize_scores(lead_value), _normalize_scores(frequency), strict=True
            )
        ],
    }


def _normalize_scores(scores: list[float]) -> list[float]:
    best = max(scores) or 1
    return [score / best for score in scores]


def _is_lead_in_summary(story: Story, ranking: list[int]) -> bool:
    preceding = ranking[: ranking.index(0)]
    return sum(len(story[index]) for index in preceding) < SUMMARY_SHARE * sum(map(len, story))
