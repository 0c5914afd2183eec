"""Showing users' text on a terminal without letting it move the cursor or change colours."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_controls(text: str) -> str:
    """Return `text` with its control characters escaped, except newlines and tabs."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def format_one_line(text: str) -> str:
    """Return `text` with white space collapsed and control characters escaped."""
    return escape_controls(" ".join(text.split()))
