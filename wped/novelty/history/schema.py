"""The stored form of a history, which is the `novelty` field of a state, and its migration."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec import Struct

from wped.errors import InputError
from wped.novelty.history.names import NameItem
from wped.novelty.quantities.context import QuantityItem
from wped.novelty.records import ReportId
from wped.novelty.words import hash_word


class ReportRecord(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The items of one report. A paragraph is its word digests, sorted and joined by spaces."""

    id: ReportId
    source: str | None = None
    sentences: list[str] = []
    paragraphs: list[str] = []
    names: list[NameItem] = []
    quantities: list[QuantityItem] = []
    quotes: list[str] = []


class StoredHistory(Struct, forbid_unknown_fields=True):
    """`report_count` includes skipped reports. `answers` has the answer digests by question."""

    version: Literal[2] = 2
    report_count: int = 0
    topic: dict[str, float] = {}
    reports: list[ReportRecord] = []
    answers: dict[str, list[str]] = {}


def decode_history(
    data: dict[str, Any] | None, get_word_weight: Callable[[str], float] = lambda word: 1.0
) -> StoredHistory:
    """Validate and convert `data`, of any released version. `data` is not modified.

    `get_word_weight` gives a word's rarity, which the topic of version 1 lacks.
    """
    try:
        if data and data.get("version", 1) == 1:
            data = _migrate_version_1(get_word_weight, **data)
        return msgspec.convert(data or {}, StoredHistory)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise InputError(
            f"The state's `novelty` field is damaged or has an unsupported version: {error}. "
            "Pass the state unchanged, or start with an empty one."
        ) from error


def _migrate_version_1(
    get_word_weight: Callable[[str], float],
    /,
    version: int = 1,
    reports_given: int = 0,
    topic: Any = None,
    notes: Any = (),
    answers: Any = (),
) -> dict[str, Any]:
    """Version 1 stored words in clear, and a name's type could be a boolean for "is a person"."""
    reports = []
    for index, note in enumerate(notes):
        record = dict(note)
        record["paragraphs"] = [
            " ".join(sorted(map(hash_word, words.split()))) for words in note.get("paragraphs", ())
        ]
        record["names"] = [
            (text, "Person" if root_type is True else root_type or None)
            for text, root_type in record.pop("phrases", ())
        ]
        record["quantities"] = [
            (
                text,
                quantity | {"about": [*map(hash_word, quantity["about"])]},
                status,
                [time] if time else [],
                index,
            )
            for text, quantity, status, time in record.pop("figures", ())
        ]
        reports.append(record)
    weights = topic["weights"] if topic else {}
    return {
        "report_count": reports_given,
        "topic": {hash_word(w): weight * get_word_weight(w) for w, weight in weights.items()},
        "reports": reports,
        "answers": {text: [*map(hash_word, keys)] for text, keys in dict(answers).items()},
    }
