"""Precision, recall and F measures, and the paired test of two systems over documents."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
lazy from scipy.stats import wilcoxon

_CALIBRATION_BINS = 10


class MatchCounts(NamedTuple):
    correct: int
    predicted: int
    expected: int

    def compute_precision(self) -> float | None:
        return self.correct / self.predicted if self.predicted else None

    def compute_recall(self) -> float | None:
        return self.correct / self.expected if self.expected else None

    def compute_f_score(self, beta: float = 1) -> float | None:
        denominator = beta**2 * self.expected + self.predicted
        return (1 + beta**2) * self.correct / denominator if denominator else None


_METRICS = {
    "precision": MatchCounts.compute_precision,
    "recall": MatchCounts.compute_recall,
    "f1": MatchCounts.compute_f_score,
}


class Scores(Struct):
    """Micro-averaged percentages, null if undefined; correct, predicted and expected counts."""

    precision: float | None
    recall: float | None
    f1: float | None
    f_beta: float | None
    right: int
    found: int
    wanted: int


class Significance(Struct):
    """A two-sided Wilcoxon signed-rank test. `better` and `worse` count documents."""

    better: int
    worse: int
    p: float


def count_matches(predicted: Iterable[Hashable], expected: Iterable[Hashable]) -> MatchCounts:
    predictions, labels = Counter(predicted), Counter(expected)
    return MatchCounts((predictions & labels).total(), predictions.total(), labels.total())


def compute_scores(counts: Sequence[MatchCounts], beta: float) -> Scores:
    total = MatchCounts(*map(sum, zip(*counts, strict=True)))
    ratios = [*(metric(total) for metric in _METRICS.values()), total.compute_f_score(beta)]
    precision, recall, f1, f_beta = (None if r is None else round(100 * r, 1) for r in ratios)
    return Scores(precision, recall, f1, f_beta, *total)


def compare_systems(
    baseline: Sequence[MatchCounts], system: Sequence[MatchCounts]
) -> dict[str, Significance]:
    """Test each metric over the documents for which it is defined in both systems."""
    results = {}
    for name, metric in _METRICS.items():
        pairs = zip(map(metric, baseline), map(metric, system), strict=True)
        # Rounding makes mathematically equal gains tie in rank.
        gains = [round(new - old, 12) for old, new in pairs if old is not None and new is not None]
        gains = [gain for gain in gains if gain]
        p_value = float(wilcoxon(gains).pvalue) if gains else 1.0
        better_count = sum(gain > 0 for gain in gains)
        results[name] = Significance(
            better_count, len(gains) - better_count, float(f"{p_value:.3g}")
        )
    return results


def compute_calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """Return the expected calibration error of (score, is_correct) pairs, over equal-width bins."""
    gaps = [0.0] * _CALIBRATION_BINS
    for score, is_correct in outcomes:
        gaps[min(int(score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)] += score - is_correct
    return round(sum(map(abs, gaps)) / max(len(outcomes), 1), 3)
