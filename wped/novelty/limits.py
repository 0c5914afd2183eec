"""Limits on one request. Each is checked before the history changes."""

import re
from collections.abc import Sequence
from itertools import islice

from wped.errors import LimitError

MAX_REPORTS = 10_000
MAX_URLS = 100
MAX_QUESTIONS = 50
MAX_QUESTION_CHARS = 500
MAX_REQUEST_CHARS = 20_000_000
# Applies separately to numbers, quotation marks and lines together, and to entities.
MAX_ITEMS = 200_000
# Lower, because the outlet comparison returns a sentence with each number.
MAX_COMPARED_ITEMS = 50_000

_ITEM = re.compile(r"\d(?:\d|[.,]\d{3}\b|\.\d)*|[\"“„«「]|\n\s*")


def check_limit(count: int, limit: int, noun: str) -> None:
    if count > limit:
        raise LimitError(f"The request has over {limit:,} {noun}. Split it into smaller requests.")


def check_text_size(texts: Sequence[str], compare: bool) -> None:
    """Raise LimitError if `texts` are too large, at a small fraction of the cost of analysis."""
    check_limit(sum(map(len, texts)), MAX_REQUEST_CHARS, "characters of text")
    limit = MAX_COMPARED_ITEMS if compare else MAX_ITEMS
    items = (match for text in texts for match in _ITEM.finditer(text))
    count = sum(1 for _ in islice(items, limit + 1))
    check_limit(count, limit, "numbers, quotation marks and lines")
