"""Finding the names that a user labels and the spotter misses: "GMT", "COVID-19 vaccine"."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

import marisa_trie

from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.spotting.spans import MentionSpan
from wped.text.tokens import find_longest_matches
from wped.text.unicode import UNSPACED

_WORD_START = rf"\b\w|[{UNSPACED}]"


class LabelledNameSpotter:
    def __init__(self, lexicon: Lexicon, names: Iterable[str]) -> None:
        self._lexicon, self._names = lexicon, marisa_trie.Trie(names)

    def find_missed_spans(
        self, document: Document, spans: Sequence[MentionSpan]
    ) -> Iterator[tuple[MentionSpan, range]]:
        """Yield each name that is not within or across one of the sorted `spans`.

        The range has the indexes of the shorter `spans` that it contains.
        """
        starts, ends = [span.start for span in spans], [span.end for span in spans]
        matches = find_longest_matches(document.flat_text, self._names.prefixes, _WORD_START)
        for start, name in matches:
            end = start + len(name)
            overlapping = range(bisect_right(ends, start), bisect_left(starts, end))
            if all(
                start <= starts[i] and ends[i] <= end and ends[i] - starts[i] < len(name)
                for i in overlapping
            ):
                yield MentionSpan(start, end, self._lexicon.forms[name]), overlapping

    def merge_spans(self, document: Document, spans: list[MentionSpan]) -> list[MentionSpan]:
        """Return sorted, disjoint spans, with the missed names replacing those they contain."""
        merged, position = [], 0
        for span, contained in self.find_missed_spans(document, spans):
            merged += [*spans[position : contained.start], span]
            position = contained.stop
        return merged + spans[position:]
