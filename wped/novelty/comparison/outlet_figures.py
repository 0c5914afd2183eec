"""The numbers of the outlet comparison: figures grouped into facts, and facts into rows."""

from collections import defaultdict
from collections.abc import Sequence

from wped.lang.reporting import Reporting
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.history.quantities import QuantityIndex, build_quantity_items, get_figure_sentence
from wped.novelty.quantities.context import QuantityItem
from wped.novelty.quantities.matching import is_toll_rise
from wped.novelty.records import ComparedFigure, ComparedNumber


class _ItemGroups:
    """A union-find of items. SciPy has one, but importing it takes longer than a comparison."""

    def __init__(self, items: Sequence[QuantityItem]) -> None:
        self._parents = {item: item for item in items}

    def __getitem__(self, item: QuantityItem) -> QuantityItem:
        """Return the representative of the group of `item`."""
        parents = self._parents
        while (parent := parents[item]) != item:
            parents[item] = parents[parent]
            item = parents[parent]
        return item

    def merge(self, item: QuantityItem, other: QuantityItem) -> None:
        self._parents[self[item]] = self[other]


def compare_outlet_figures(
    reports: Sequence[tuple[str, AnalysedReport]], lang: Reporting
) -> list[ComparedNumber]:
    """Return a row for each fact, or set of conflicting facts. `reports` are with their outlets."""
    items = [
        item for i, (_, report) in enumerate(reports) for item in build_quantity_items(report, i)
    ]
    index, groups = QuantityIndex(lang), _ItemGroups(items)
    # A figure can restate the end of a range, and a vague one a precise one, but not the reverse.
    for item in sorted(items, key=lambda item: _get_matching_order(item, lang)):
        for match in index.find_matches(item):
            groups.merge(item, match)
            if not item.quantity.unit or lang.subjects.vague_number.match(item.text):
                break  # It could match unrelated facts, which must not be joined.
        index.add_item(item)
    outlets: defaultdict[QuantityItem, set[str]] = defaultdict(set)
    for item in items:
        outlets[groups[item]].add(reports[item.report_index][0])
    conflicts = _find_conflicts(items, index, groups, outlets, lang)
    for item, other in conflicts:
        groups.merge(item, other)
    cited = dict.fromkeys(item for pair in conflicts for item in pair)
    rows: defaultdict[QuantityItem, list[QuantityItem]] = defaultdict(list)
    # The first item with each value supplies the sentence.
    for item in sorted(items, key=lambda item: (item not in cited, item.is_implicit)):
        rows[groups[item]].append(item)
    return [
        _build_row(row, row[0] in cited, reports) for row in rows.values() if not row[0].is_implicit
    ]


def _get_matching_order(item: QuantityItem, lang: Reporting) -> tuple[bool, bool, bool]:
    is_vague = bool(lang.subjects.vague_number.match(item.text))
    return is_vague, not item.quantity.unit, item.quantity.high is None


def _find_conflicts(
    items: list[QuantityItem],
    index: QuantityIndex,
    facts: _ItemGroups,
    outlets: dict[QuantityItem, set[str]],
    lang: Reporting,
) -> list[tuple[QuantityItem, QuantityItem]]:
    """Return a pair of items for each two facts on which their `outlets` disagree."""
    conflicts, checked = [], set()
    for item in items:
        other = index.find_conflict(item)
        if other is None or (key := frozenset((facts[item], facts[other]))) in checked:
            continue
        checked.add(key)
        low, high = sorted((item, other), key=lambda each: each.quantity.value)
        low_outlets, high_outlets = outlets[facts[low]], outlets[facts[high]]
        is_high_exclusive = is_toll_rise(high, low, lang) or not high_outlets <= low_outlets
        if is_high_exclusive and not low_outlets <= high_outlets:
            conflicts.append((low, high))
    return conflicts


def _build_row(
    items: list[QuantityItem], disagree: bool, reports: Sequence[tuple[str, AnalysedReport]]
) -> ComparedNumber:
    figures: dict[tuple[float, float | None], ComparedFigure] = {}
    for item in items:
        (outlet, report), quantity = reports[item.report_index], item.quantity
        values = quantity.to_json_range()
        if values not in figures:
            sentence = _get_sentence(item, report)
            figures[values] = ComparedFigure(item.text, *values, quantity.unit, sentence, [])
        figures[values].outlets.append(outlet)
    ordered = sorted(figures.values(), key=lambda figure: figure.value)
    for figure in ordered:
        figure.outlets = sorted(set(figure.outlets))
    outlets = [outlet for figure in ordered for outlet in figure.outlets]
    return ComparedNumber(items[0].quantity.unit, disagree, ordered, outlets, None)


def _get_sentence(item: QuantityItem, report: AnalysedReport) -> str:
    is_in_title = item.is_implicit and not report.body.startswith(item.text, item.quantity.start)
    return (
        report.report.title or "" if is_in_title else get_figure_sentence(report, item.quantity)[1]
    )
