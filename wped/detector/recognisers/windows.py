"""Reading a long text in overlapping windows, so that no name is cut or lost."""

from collections.abc import Callable, Iterator

from wped.detector.records import NerEntity

# A name of up to half this length lies entirely in the window that owns it.
OVERLAP_CHARS = 300
_SEPARATORS = ("\n\n", ". ", "。", "\n", " ")


def _find_break(text: str, limit: int, max_distance: int) -> int:
    """Return the best split offset in the `max_distance` characters before `limit`."""
    for separator in _SEPARATORS:
        if (offset := text.rfind(separator, limit - max_distance, limit)) >= 0:
            return offset + len(separator)
    return limit


def split_windows(text: str, size: int) -> Iterator[tuple[int, int]]:
    """Yield spans of at most `size` characters, which must be 1,000 or more, covering the text."""
    start = 0
    while len(text) - start > size:
        end = _find_break(text, start + size, size // 5)
        yield start, end
        start = _find_break(text, end - OVERLAP_CHARS, OVERLAP_CHARS // 3)
    yield start, len(text)


def recognise_in_windows(
    text: str, size: int, recognise: Callable[[str], list[NerEntity]]
) -> list[NerEntity]:
    """Return the names of a text of any length, in order. Blank windows are not read."""
    entities: list[NerEntity] = []
    owned_start = covered = 0
    for start, end in split_windows(text, size):
        # A window owns the names that begin before the middle of its overlap with the next.
        owned_end = end if end == len(text) else end - OVERLAP_CHARS // 2
        window = text[start:end]
        names = recognise(window) if window.strip() else []
        entities += [
            NerEntity(start + name.start, start + name.end, name.type, name.score)
            for name in sorted(names, key=lambda name: name.start)
            if max(owned_start, covered) <= start + name.start < owned_end
        ]
        owned_start, covered = owned_end, entities[-1].end if entities else 0
    return entities
