"""The outlet comparison: which outlets have each name, quantity and quote."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

from wped.api import Detector
from wped.consolidation.consolidator import ConsolidatedEntity, Consolidator
from wped.lang.reporting import Reporting, load_reporting
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.comparison.outlet_figures import compare_outlet_figures
from wped.novelty.history.names import NameIndex, build_name_item, find_name_items
from wped.novelty.history.quotes import QuoteIndex, normalise_quote
from wped.novelty.records import (
    ComparedName,
    ComparedQuote,
    Comparison,
)
from wped.novelty.words import find_content_words

# The outlets that are searched for an undetected name, which bounds the work for each name.
_MAX_SEARCHED_OUTLETS = 32


def compare_outlets(reports: Iterable[AnalysedReport], detector: Detector) -> Comparison:
    """Return rows in descending order of outlet count, with disagreeing numbers first."""
    lang = load_reporting(detector.info.language)
    # Matching depends on order, so the input order must not affect it.
    ordered = sorted(reports, key=lambda report: (_get_outlet(report), report.text))
    names = _compare_names(ordered, detector, lang)
    numbers = compare_outlet_figures([(_get_outlet(report), report) for report in ordered], lang)
    quotes = _compare_quotes(ordered, lang)
    for rows in (names, numbers, quotes):
        for row in rows:
            row.outlets = sorted(set(row.outlets))
            row.only = row.outlets[0] if len(row.outlets) == 1 else None
        rows.sort(key=lambda row: (-len(row.outlets), row.outlets))
    numbers.sort(key=lambda row: not row.disagree)
    return Comparison(list(dict.fromkeys(map(_get_outlet, ordered))), names, numbers, quotes)


def _get_outlet(report: AnalysedReport) -> str:
    return report.report.source or str(report.id)


def _compare_names(
    reports: Sequence[AnalysedReport], detector: Detector, lang: Reporting
) -> list[ComparedName]:
    consolidator = Consolidator(detector, same_story=True)
    indexes: defaultdict[str, NameIndex] = defaultdict(lambda: NameIndex(lang))
    outlets: defaultdict[str, set[str]] = defaultdict(set)
    outlets_by_word: defaultdict[str, dict[str, None]] = defaultdict(dict)
    actors: dict[str, ConsolidatedEntity] = {}
    for report in reports:
        outlet = _get_outlet(report)
        entities = consolidator.add_detection(report.detection, report.body)
        for entity in entities:
            outlets[entity.id].update([outlet], *(outlets.pop(id, ()) for id in entity.former_ids))
            replaced = [actors.pop(id) for id in entity.former_ids if id in actors]
            if replaced or report.actors.find_actor_mentions(entity):
                actors[entity.id] = entity
        for item in find_name_items(report.body, entities, lang):
            indexes[outlet].add_item(item)
            for word in find_content_words(item.text, lang):
                outlets_by_word[word][outlet] = None
    rows: dict[str, ComparedName] = {}
    for entity in sorted(actors.values(), key=lambda entity: entity.name):
        # An outlet also has a name that is in its text but was not detected there.
        text = max(entity.instances, key=len)
        items = {build_name_item(name, entity) for name in (entity.name, text)}
        searched: Iterable[str] = indexes
        if len(indexes) > _MAX_SEARCHED_OUTLETS:
            searched = _select_outlets({entity.name, text}, outlets_by_word, lang)
        matching = [name for name in searched if any(map(indexes[name].find_match, items))]
        identity = entity.id, entity.name, entity.title, entity.url, entity.types
        row = rows.setdefault(entity.name, ComparedName(*identity, text, [], None))
        row.outlets += [*outlets[entity.id], *matching]
    return list(rows.values())


def _select_outlets(
    names: Iterable[str], outlets_by_word: dict[str, dict[str, None]], lang: Reporting
) -> list[str]:
    """Return some of the outlets whose phrases have the rarest word of each of `names`."""
    selected: list[str] = []
    for name in names:
        postings = (outlets_by_word.get(word, {}) for word in find_content_words(name, lang))
        selected += islice(min(postings, key=len, default=()), _MAX_SEARCHED_OUTLETS)
    return selected


def _compare_quotes(reports: Sequence[AnalysedReport], lang: Reporting) -> list[ComparedQuote]:
    quotes = [
        (r.text[q.start : q.end], q.speaker, _get_outlet(r)) for r in reports for q in r.quotes
    ]
    index = QuoteIndex(lang)
    rows: dict[str, ComparedQuote] = {}
    for text, speaker, outlet in sorted(quotes, key=lambda quote: -len(quote[0])):
        item = normalise_quote(text, lang)
        if (match := index.find_match(item)) is None:
            index.add_item(match := item)
        row = rows.setdefault(match, ComparedQuote(text, speaker, [], None))
        row.outlets.append(outlet)
        row.speaker = row.speaker or speaker
    return list(rows.values())
