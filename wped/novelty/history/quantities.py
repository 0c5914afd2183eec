"""The index of quantities: which earlier one a quantity repeats, and which it conflicts with."""

import math
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from wped.lang.reporting import Reporting
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.history.index import ItemIndex, LayeredDict
from wped.novelty.quantities import Quantity, find_appositive_ages, find_quantities
from wped.novelty.quantities.context import ContextExtractor, QuantityItem
from wped.novelty.quantities.matching import (
    Figure,
    Relation,
    build_figure,
    compare_figures,
    compute_similarity,
)

_MAX_ITEMS_PER_KEY = 16
_KEY_WORD_COUNT = 3
# A cited sentence is cut this far from its figure, so that a reply is linear in the text.
_MAX_CITED_CHARS = 300
# Values are bucketed by logarithm. Any two within 15% are in the same or adjacent buckets.
_BUCKET_WIDTH = 0.15

_get_figure = lru_cache(maxsize=256)(build_figure)


def build_quantity_items(report: AnalysedReport, report_index: int) -> list[QuantityItem]:
    """Return the items of `report.quantities` in reading order, then the implicit items."""
    lang, title = report.lang, report.report.title or ""
    ages = find_appositive_ages(report.body, lang)
    items = []
    if report.quantities or ages:
        names = sorted((m.start, m.end) for e in report.detection.entities for m in e.mentions)
        extractor = ContextExtractor(report.body, report.sentences, names, lang)
        items += [extractor.build_item(quantity, report_index) for quantity in report.quantities]
        age_items = (extractor.build_item(age, report_index) for age in ages)
        items += [replace(item, is_age=True, is_implicit=True) for item in age_items]
    extractor = ContextExtractor(title, [(0, len(title))], [], lang)
    for quantity in find_quantities(title, lang.code):
        items.append(replace(extractor.build_item(quantity, report_index), is_implicit=True))
    return items


def get_figure_sentence(report: AnalysedReport, quantity: Quantity) -> tuple[int, str]:
    """Return the start offset and the text of the sentence that contains `quantity`."""
    index = max(bisect_right(report.sentences, quantity.start, key=itemgetter(0)) - 1, 0)
    start, end = report.sentences[index]
    start = max(min(start, quantity.start), quantity.start - _MAX_CITED_CHARS)
    end = min(max(end, quantity.end), quantity.end + _MAX_CITED_CHARS)
    return start, report.text[start:end]


def _build_value_keys(figure: Figure) -> list[Hashable]:
    """Return keys for each end of the value. Those with a word keep 2 from evicting every 2."""
    values = dict.fromkeys((figure.amount.low, figure.amount.high))
    words = None, figure.counted, *list(figure.weights)[:_KEY_WORD_COUNT]
    return [(value, word) for value in values for word in words]


def _build_bucket_keys(figure: Figure, shifts: Iterable[int]) -> list[Hashable]:
    """Return keys for the rounded and converted forms of the value."""
    amount = figure.amount.to_base_unit()
    # Unlike the logarithm, asinh is defined for zero and for negative values.
    bucket = math.floor(math.asinh(amount.low) / _BUCKET_WIDTH)
    return [f"{amount.base_unit} {bucket + shift}" for shift in shifts]


def _build_subject_keys(figure: Figure) -> list[Hashable]:
    status = figure.item.casualty_status
    words = [status] if status else list(figure.weights)[:_KEY_WORD_COUNT]
    return [(figure.counted, word) for word in words]


class QuantityIndex(ItemIndex[QuantityItem]):
    """An index by value and by subject. Among equal matches, the latest comes first."""

    def __init__(self, lang: Reporting) -> None:
        self._lang = lang
        self._size = 0
        self._postings = LayeredDict[Hashable, tuple[tuple[int, Figure], ...]](())

    def add_item(self, item: QuantityItem) -> None:
        figure = _get_figure(item, self._lang)
        keys = _build_value_keys(figure) + _build_bucket_keys(figure, [0])
        for key in dict.fromkeys(keys + _build_subject_keys(figure)):
            self._postings[key] = (*self._postings[key], (self._size, figure))[-_MAX_ITEMS_PER_KEY:]
        self._size += 1

    def find_match(self, item: QuantityItem) -> QuantityItem | None:
        return next(self.find_matches(item), None)

    def find_matches(self, item: QuantityItem) -> Iterator[QuantityItem]:
        """Yield the items that state the same fact as `item`."""
        new = _get_figure(item, self._lang)
        keys = _build_value_keys(new) + _build_bucket_keys(new, [-1, 0, 1])
        keys += _build_subject_keys(new) if new.amount.is_vague else []
        return (old.item for old in self._find_related(new, keys, Relation.SAME))

    def find_conflict(self, item: QuantityItem) -> QuantityItem | None:
        """Return another report's different value for the same subject and time."""
        new = _get_figure(item, self._lang)
        keys = _build_subject_keys(new) + _build_bucket_keys(new, [-1, 0, 1])
        conflicts = self._find_related(new, keys, Relation.CONFLICT)
        # A toll is compared with its latest value, however that was worded.
        if item.casualty_status:
            best = next(conflicts, None)
        else:
            best = max(conflicts, key=lambda old: compute_similarity(new, old), default=None)
        return best.item if best else None

    def _find_related(
        self, new: Figure, keys: Iterable[Hashable], relation: Relation
    ) -> Iterator[Figure]:
        candidates = dict(posting for key in keys for posting in self._postings[key])
        for index in sorted(candidates, reverse=True):
            if compare_figures(new, candidates[index], self._lang, relation) is relation:
                yield candidates[index]
