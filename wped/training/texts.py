"""The articles' prose, as the builder stages it for counting names and fitting the model."""

from pathlib import Path

import msgspec

PROSE_CHARS = 5000
UNSAMPLED_PROSE_CHARS = 600
# The entry id of a staged page that a newer one has replaced.
NO_ENTRY = -1


class PageText(msgspec.Struct, array_like=True, gc=False):
    """The start of an article as running text, one paragraph a line.

    A sampled page has up to PROSE_CHARS of prose and the distinct anchors of the whole page;
    any other has up to UNSAMPLED_PROSE_CHARS and no anchors.
    """

    row: int
    prose: str
    anchors: list[str]
    sampled: bool


def read_texts(path: Path) -> list[PageText]:
    """Return the articles of one shard, in reading order."""
    return msgspec.msgpack.decode(path.read_bytes(), type=list[PageText])
