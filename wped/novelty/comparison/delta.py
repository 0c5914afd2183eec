"""The `compare_report` stage: what a report adds to the history, which is not modified.

Each finder adds to the pending record's fork of an index, so that a repeat within the report is
not new either, and so that the commit repeats no work.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wped.detector.records import PERSON
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.history.history import History, PendingRecord
from wped.novelty.history.names import NameItem, build_name_item, find_name_items
from wped.novelty.history.paragraphs import MIN_COSINE, compute_fingerprints
from wped.novelty.history.quantities import QuantityIndex, build_quantity_items, get_figure_sentence
from wped.novelty.history.quotes import normalise_quote
from wped.novelty.quantities.context import QuantityItem
from wped.novelty.quantities.matching import is_toll_rise
from wped.novelty.records import (
    Disagreement,
    EarlierFigure,
    FigureCitation,
    NewName,
    NewNumber,
    NewQuote,
    Paragraph,
    Skip,
)
from wped.novelty.words import hash_word

_SENTENCE_TERMINATORS = tuple(".!?…。\"'”’»)")


class ComparisonThresholds(NamedTuple):
    # A report is a reprint if more than this share of its sentences is in the history.
    reprint_share: float = 0.6
    # A paragraph is supplementary if its cosine to every earlier one is below this.
    supplementary_cosine: float = MIN_COSINE
    # Higher, because an edit to a reprint is deliberate.
    reprint_supplementary_cosine: float = 0.7
    # Content words that a supplementary paragraph needs, with and without final punctuation.
    min_sentence_words: int = 3
    min_fragment_words: int = 12
    # A new measure's value in another unit is listed with it if it follows this closely.
    max_conversion_gap_chars: int = 12


THRESHOLDS = ComparisonThresholds()


class ReportDelta(NamedTuple):
    """The unranked paragraphs with new content, by index, and the `record` to commit.

    `record` is None if every sentence is in the history. `skip` is set for a duplicate.
    """

    paragraphs: dict[int, Paragraph]
    disagreements: list[Disagreement]
    record: PendingRecord | None
    skip: Skip | None


def compare_report(report: AnalysedReport, history: History) -> ReportDelta:
    """Return what `report` adds to `history`."""
    fingerprints = [compute_fingerprints(report.body[a:b]) for a, b in report.paragraphs]
    sources = [[history.sentence_sources.get(each) for each in group] for group in fingerprints]
    copy_counts = Counter(source for group in sources for source in group if source is not None)
    is_reprint = copy_counts.total() > THRESHOLDS.reprint_share * sum(map(len, sources))
    # Paragraphs that are verbatim copies take no part in the comparison.
    paragraphs = {
        index: Paragraph(start, end, report.text[start:end], 0.0, False, [], [], [])
        for index, (start, end) in enumerate(report.paragraphs)
        if None in sources[index]
    }
    record, disagreements = None, []
    if paragraphs:
        record = history.begin_record(report)
        stored = record.stored
        stored.sentences = [each for index in paragraphs for each in fingerprints[index]]
        stored.names = [*_compare_names(report, record, paragraphs)]
        disagreements = _compare_quantities(report, history, record, paragraphs)
        stored.quotes = [*_compare_quotes(report, record, paragraphs)]
        stored.paragraphs = [*_compare_paragraphs(report, record, paragraphs, is_reprint)]
    paragraphs = {i: p for i, p in paragraphs.items() if p.supplementary or _has_new_items(p)}
    if paragraphs or not is_reprint:
        return ReportDelta(paragraphs, disagreements, record, None)
    original = history.stored.reports[copy_counts.most_common(1)[0][0]]
    name = "the seed" if original.id == "seed" else original.source or f"report {original.id}"
    return ReportDelta({}, [], record, Skip("duplicate", f"It copies {name} and adds nothing."))


def _has_new_items(paragraph: Paragraph) -> bool:
    return bool(paragraph.names or paragraph.numbers or paragraph.quotes)


def _compare_names(
    report: AnalysedReport, record: PendingRecord, paragraphs: dict[int, Paragraph]
) -> Iterator[NameItem]:
    """Fill `names` of `paragraphs`, and yield the items to record."""
    index, kinship = record.names, report.lang.names.kinship_possessive
    entities = list(record.preview.entities.values())
    actors = [(e, m) for e in entities if e.new and (m := report.actors.find_actor_mentions(e))]
    for entity, mentions in sorted(actors, key=lambda actor: actor[1][0].start):
        longest = max(mentions, key=lambda mention: len(mention.text))
        if index.find_match(item := build_name_item(longest.text, entity)):
            continue
        # In "Renwick's son, Tom Renwick" the bare surname refers to another person.
        first = next(
            m
            for m in mentions
            if m is longest
            or not (
                kinship.match(report.body, m.end)
                or index.find_match(build_name_item(m.text, entity))
            )
        )
        if paragraph := paragraphs.get(report.get_paragraph_index(first.start)):
            identity = entity.id, entity.name, entity.title, entity.url, entity.types
            text = report.text[first.start : first.end]
            paragraph.names.append(NewName(*identity, text, first.start, first.end))
            if item.root_type in (PERSON, None) and item not in index:
                index.add_item(item)
                yield NameItem(item.text, item.root_type)
    for paragraph in paragraphs.values():
        paragraph.names.sort(key=lambda name: name.start)
    titled_body = f"{report.report.title or ''}\n{report.body}"
    for item in find_name_items(titled_body, entities, report.lang):
        if item not in index:
            index.add_item(item)
            yield item


def _compare_quantities(
    report: AnalysedReport,
    history: History,
    record: PendingRecord,
    paragraphs: dict[int, Paragraph],
) -> list[Disagreement]:
    """Fill `numbers` of `paragraphs` and the quantities of `record`."""
    items = build_quantity_items(report, len(history.stored.reports))
    conflicts: list[tuple[NewNumber, QuantityItem, QuantityItem]] = []
    for item in items:
        quantity = item.quantity
        if not item.is_implicit:
            if not (paragraph := paragraphs.get(report.get_paragraph_index(quantity.start))):
                continue
            match = record.quantities.find_match(item)
            if match is None or _is_conversion_of_new_number(item, match, paragraph):
                span, values = (quantity.start, quantity.end), quantity.to_json_range()
                paragraph.numbers.append(NewNumber(item.text, *values, quantity.unit, None, *span))
                if not match and (old := history.quantities.find_conflict(item)):
                    conflicts.append((paragraph.numbers[-1], item, old))
        # A repeat is recorded too, because a later report may match only its wording.
        record.quantities.add_item(item)
        record.stored.quantities.append(item)
    own_index = QuantityIndex(report.lang)
    for item in items if conflicts else ():
        own_index.add_item(item)
    disagreements = []
    for number, item, old in conflicts:
        if is_toll_rise(item, old, report.lang) or own_index.find_match(old) is None:
            earlier, values = _cite_earlier_figure(old, history), old.quantity.to_json_range()
            number.differs_from = EarlierFigure(
                earlier.report,
                earlier.source,
                old.text,
                *values,
                old.quantity.unit,
                earlier.start,
                earlier.end,
            )
            sentence = get_figure_sentence(report, item.quantity)
            figure = FigureCitation(
                report.id, report.report.source, item.text, number.start, number.end, *sentence
            )
            disagreements.append(Disagreement(figure, earlier))
    return disagreements


def _is_conversion_of_new_number(
    item: QuantityItem, match: QuantityItem, paragraph: Paragraph
) -> bool:
    """Return True for "11 km" in "seven miles (11 km)", if "seven miles" is new."""
    if not paragraph.numbers or match.report_index != item.report_index:
        return False
    previous, quantity = paragraph.numbers[-1], item.quantity
    is_adjacent = quantity.start - previous.end <= THRESHOLDS.max_conversion_gap_chars
    return is_adjacent and previous.start == match.quantity.start and previous.unit != quantity.unit


def _cite_earlier_figure(item: QuantityItem, history: History) -> FigureCitation:
    record, quantity = history.stored.reports[item.report_index], item.quantity
    sentences = history.figure_sentences.get(item.report_index, {})
    sentence_start, sentence = sentences.get(quantity.start, (None, None))
    return FigureCitation(
        record.id, record.source, item.text, quantity.start, quantity.end, sentence_start, sentence
    )


def _compare_quotes(
    report: AnalysedReport, record: PendingRecord, paragraphs: dict[int, Paragraph]
) -> Iterator[str]:
    """Fill `quotes` of `paragraphs`, and yield the items to record."""
    index = record.quotes
    for quote in report.quotes:
        if paragraph := paragraphs.get(report.get_paragraph_index(quote.start)):
            text = report.text[quote.start : quote.end]
            if index.find_match(item := normalise_quote(text, report.lang)) is None:
                paragraph.quotes.append(NewQuote(text, quote.speaker, quote.start, quote.end))
            index.add_item(item)
            yield item


def _compare_paragraphs(
    report: AnalysedReport,
    record: PendingRecord,
    paragraphs: dict[int, Paragraph],
    is_reprint: bool,
) -> Iterator[str]:
    """Set `supplementary` of the `paragraphs` with no new items, and yield the items to record."""
    index, limits = record.paragraphs, THRESHOLDS
    min_cosine = limits.reprint_supplementary_cosine if is_reprint else limits.supplementary_cosine
    for position, paragraph in paragraphs.items():
        item = tuple(map(hash_word, report.paragraph_words[position]))
        is_sentence = paragraph.text.endswith(_SENTENCE_TERMINATORS) or len(report.paragraphs) == 1
        min_words = limits.min_sentence_words if is_sentence else limits.min_fragment_words
        if not _has_new_items(paragraph) and len(item) >= min_words:
            paragraph.supplementary = index.find_match(item, min_cosine) is None
        index.add_item(item)
        yield " ".join(sorted(item))
