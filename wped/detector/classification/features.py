"""Hashed features of names and of their contexts, for fitting and prediction alike.

Every feature is a substring, located relative to a span's first or last token. A substring's hash
is the difference of two prefix sums, so all spans of a text take a few array operations in total.
Stored weights depend on every detail of this module. After a change, refit the shipped weights,
and raise the corpus format with a migration that discards the stored ones.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]

_HASH_BITS = 18
BUCKET_COUNT = 1 << _HASH_BITS

# Character classes. A symbol is a token of its own; a run of the later classes is one token.
_SPACE, _SYMBOL, _DIGIT, _LOWER, _UPPER = range(5)
# Code points from here up are caseless letters, or symbols in `_SYMBOL_RANGES`.
_CASED_LIMIT = 0x2000
# Punctuation, kana, Han, and full-width forms.
_SYMBOL_RANGES = (0x2000, 0xA000), (0xFE00, 0x10000)
# Indic and South-East Asian vowel signs are not alphabetic, but continue a word.
_ABUGIDA_RANGE = 0x900, 0x1800
_MULTIPLIER = np.uint32(0x9E3779B1)
# Every span has at least this many tokens on either side.
_PADDING = "\n" * 5
# The outer spaces make every token boundary a transition between two characters.
_PREFIX, _SUFFIX = f" {_PADDING}", f"{_PADDING} "
# From a span's start and end to its first and last character in the padded text.
_PADDED_CHAR_SHIFTS = np.array([[len(_PREFIX)], [len(_PREFIX) - 1]])


class Boundary(NamedTuple):
    """An offset: the start or end of a span's first or last token, moved by tokens, then chars."""

    is_from_last: bool
    is_token_end: bool
    tokens: int = 0
    chars: int = 0


class Template(NamedTuple):
    """A substring feature. Templates that have the same `name` share their weights."""

    name: str
    start: Boundary
    end: Boundary


def _select_first(name: str, start: int, end: int) -> Template:
    """Select the tokens from `start` to `end` inclusive, counted from the span's first token."""
    return Template(name, Boundary(False, False, start), Boundary(False, True, end))


def _select_last(name: str, start: int, end: int) -> Template:
    return Template(name, Boundary(True, False, start), Boundary(True, True, end))


def _select_prefix(name: str, is_from_last: bool, token: int, length: int) -> Template:
    start = Boundary(is_from_last, False, token)
    return Template(f"{name} prefix {length}", start, start._replace(chars=length))


def _select_suffix(name: str, is_from_last: bool, token: int, length: int) -> Template:
    end = Boundary(is_from_last, True, token)
    return Template(f"{name} suffix {length}", end._replace(chars=-length), end)


class _TemplateSet:
    """Templates as arrays: all their start boundaries, then all their end boundaries."""

    def __init__(self, *templates: Template) -> None:
        self.size = len(templates)
        boundaries = [each.start for each in templates] + [each.end for each in templates]
        self.origins = np.array([int(each.is_from_last) for each in boundaries])
        self.steps = np.array([[2 * each.tokens + each.is_token_end] for each in boundaries])
        self.chars = np.array([[each.chars] for each in boundaries])
        self.salts = np.array([[crc32(each.name.encode())] for each in templates], np.uint32)


_NAME_TEMPLATES = _TemplateSet(
    Template("name", Boundary(False, False), Boundary(True, True)),
    _select_first("word", 0, 0),
    _select_first("word", 1, 1),
    _select_last("word", -1, -1),
    _select_last("word", 0, 0),
    *(_select_prefix("stem", is_from_last, 0, 5) for is_from_last in (False, True)),
    # The weights of the remaining templates differ between names of one token and longer names.
    _select_first("first word", 0, 0),
    _select_first("second word", 1, 1),
    _select_last("last word", 0, 0),
    *(_select_prefix("first word", False, 0, length) for length in (2, 3, 4)),
    *(_select_suffix("first word", False, 0, length) for length in (2, 3)),
    *(_select_prefix("last word", True, 0, length) for length in (3, 4)),
    *(_select_suffix("last word", True, 0, length) for length in (1, 2, 3, 4)),
)
_SHARED_NAME_TEMPLATE_COUNT = 7
_CONTEXT_TEMPLATES = _TemplateSet(
    _select_first("token -1", -1, -1),
    _select_first("token -2", -2, -2),
    _select_first("tokens -2 to -1", -2, -1),
    _select_first("tokens -3 to -1", -3, -1),
    _select_first("left token", -3, -3),
    _select_first("left token", -4, -4),
    _select_suffix("token -1", False, -1, 3),
    _select_last("token +1", 1, 1),
    _select_last("token +2", 2, 2),
    _select_last("tokens +1 to +2", 1, 2),
    _select_last("right token", 3, 3),
    _select_last("right token", 4, 4),
    _select_suffix("token +1", True, 1, 2),
)
_LEFT_TOKEN_ROW, _RIGHT_TOKEN_ROW = 0, 7
_MAX_LENGTH_FEATURE = 12
_MIN_WORD_COUNT, _FREQUENT_WORD_COUNT = 4, 32


def _mix_bits(values: Array) -> Array:
    values = values.astype(np.uint32) * _MULTIPLIER
    values = (values ^ (values >> 15)) * _MULTIPLIER
    return values ^ (values >> 13)


_TRANSITION_HASHES = _mix_bits(np.arange(1, 26))
_TRANSITION_HASHES[_LOWER * 5 + _LOWER] = 0
_SUMMARY_SALTS = _mix_bits(np.arange(101, 106))[:, None] | 1


def _build_boundary_table() -> Array:
    """Return two packed flags for each transition: a token ends at it, and a token starts at it."""
    before, after = np.divmod(np.arange(25), 5)
    is_break = np.minimum(before, after) <= _SYMBOL
    flags = np.stack([is_break & (before != _SPACE), is_break & (after != _SPACE)], 1)
    return flags.view(np.uint16).ravel()


_BOUNDARY_FLAGS = _build_boundary_table()


@cache
def _build_character_tables() -> tuple[Array, Array]:
    """Return each code point's class, and its hash. Letter case and digit values are ignored."""
    folded = np.arange(0x10000, dtype=np.uint32)
    classes = np.full(len(folded), _LOWER, np.uint8)
    characters = folded[:_CASED_LIMIT].copy().view("U1")
    cased = classes[:_CASED_LIMIT]
    cased[~np.strings.isalpha(characters)] = _SYMBOL
    cased[slice(*_ABUGIDA_RANGE)] = _LOWER
    cased[np.strings.isupper(characters)] = _UPPER
    cased[np.strings.isdigit(characters)] = _DIGIT
    for start, end in _SYMBOL_RANGES:
        classes[start:end] = _SYMBOL
    classes[[ord(" "), ord("\t")]] = _SPACE
    folded[:_CASED_LIMIT] = np.strings.lower(characters).astype("U1").view(np.uint32)
    folded[classes == _DIGIT] = ord("0")
    return classes, _mix_bits(folded + 1)


def _reduce_hashes(hashes: Array) -> Array:
    """Map 32-bit hashes to rows of the weight table."""
    return (hashes * _MULTIPLIER) >> (32 - _HASH_BITS)


class HashedText:
    """A padded text's token boundaries, and the prefix sums that hash its substrings."""

    def __init__(self, text: str) -> None:
        class_table, hash_table = _build_character_tables()
        encoded = f"{_PREFIX}{text}{_SUFFIX}".encode("utf-32-le", "surrogatepass")
        code_points = np.frombuffer(encoded, np.uint32).astype(np.intp)
        classes = class_table.take(code_points, mode="clip")
        self._hashes = hashes = hash_table.take(code_points, mode="clip")
        # Entry i sums the hashes of the character pairs that end at offset i or before.
        self._sums = sums = np.zeros(len(hashes), np.uint32)
        np.add.accumulate((hashes[:-1] ^ _MULTIPLIER) * hashes[1:], out=sums[1:])
        # Entry i encodes the classes of the characters at offsets i and i + 1.
        self.transitions = classes[:-1] * 5 + classes[1:]
        is_boundary = _BOUNDARY_FLAGS.take(self.transitions).view(bool)
        # Start and end offsets alternate.
        self._boundaries = (is_boundary.nonzero()[0] >> 1) + 1

    def find_tokens(self, offsets: Array) -> Array:
        """Return the index of the start boundary of the token at each of `offsets`."""
        indexes: Array = (self._boundaries.searchsorted(offsets, "right") - 1) & -2
        return indexes

    def find_span_tokens(self, spans: Array) -> Array:
        """Return the first and last token of each span, given rows of unpadded starts and ends."""
        return self.find_tokens(spans + _PADDED_CHAR_SHIFTS)

    def hash_tokens(self) -> Array:
        """Return each token's hash. A boundary index of `find_tokens`, halved, indexes it."""
        return self.hash_substrings(self._boundaries[::2], self._boundaries[1::2])

    def locate(self, templates: _TemplateSet, tokens: Array) -> tuple[Array, Array]:
        """Return the start and the end offsets: one row per template, one column per span."""
        indices = tokens.take(templates.origins, 0) + templates.steps
        offsets = self._boundaries.take(indices, mode="clip") + templates.chars
        return offsets[: templates.size], offsets[templates.size :]

    def hash_substrings(self, starts: Array, ends: Array) -> Array:
        sums = self._sums
        pairs = sums.take(ends - 1, mode="clip") - sums.take(starts, mode="clip")
        hashes: Array = pairs + self._hashes.take(starts, mode="clip")
        return hashes


# The span model, the classifier and the linker hash a document once between them.
hash_text = lru_cache(1)(HashedText)


def extract_context_features(text: str, spans: Array) -> Array:
    """Return weight rows for the tokens around each span, whatever their letter case.

    `spans` has a row of start offsets and a row of end offsets. The result has the same columns.
    """
    hashed = hash_text(text)
    tokens = hashed.find_span_tokens(spans)
    hashes = hashed.hash_substrings(*hashed.locate(_CONTEXT_TEMPLATES, tokens))
    hashes += _CONTEXT_TEMPLATES.salts
    pairs = hashes[_LEFT_TOKEN_ROW] * _MULTIPLIER + hashes[_RIGHT_TOKEN_ROW]
    return _reduce_hashes(np.concatenate([hashes, pairs[None]]))


def compute_word_class(count_uses: Callable[[str], int], word: str) -> int:
    """Return a code for a word's frequency and lower-case ratio, whatever its case in `word`."""
    lower_count = count_uses(word.lower())
    total = lower_count + count_uses(word.capitalize())
    # A rare word is like an unseen one, since a training page has counted its own words.
    if total < _MIN_WORD_COUNT:
        return 0
    ratio_class = lower_count and 1 + 5 * lower_count // (total + 1)
    return 1 + 2 * ratio_class + (total >= _FREQUENT_WORD_COUNT)


def extract_name_features(names: Sequence[str], classify_word: Callable[[str], int]) -> Array:
    """Return weight rows for the spelling of each of `names`, which must not be empty.

    There is one column per name. `classify_word` returns a word's `compute_word_class`.
    """
    hashed = HashedText("\n".join(names))
    lengths = np.fromiter(map(len, names), np.intp, len(names))
    ends = (lengths + 1).cumsum() + (len(_PREFIX) - 1)
    starts = ends - lengths
    tokens = hashed.find_tokens(np.array([starts, ends - 1]))
    lefts, rights = hashed.locate(_NAME_TEMPLATES, tokens)
    # A substring that is outside the name becomes the separator, whatever the other names are.
    lefts = np.minimum(np.maximum(lefts, starts - 1), ends)
    rights = np.minimum(np.maximum(rights, starts), ends + 1)
    hashes = hashed.hash_substrings(lefts, rights) + _NAME_TEMPLATES.salts
    token_counts = np.minimum((tokens[1] - tokens[0]) >> 1, 4).astype(np.uint32)
    hashes[_SHARED_NAME_TEMPLATE_COUNT:] += token_counts == 0

    # The shape counts each kind of transition between character classes, except within lower case.
    transitions = _TRANSITION_HASHES.take(hashed.transitions[: ends[-1]])
    shapes = np.add.reduceat(transitions, starts - 1, dtype=np.uint32)
    first = np.array([classify_word(name.partition(" ")[0]) for name in names], np.uint32)
    last = np.array([classify_word(name.rpartition(" ")[2]) for name in names], np.uint32)
    short_lengths = np.minimum(lengths, _MAX_LENGTH_FEATURE).astype(np.uint32)
    summaries = np.array([shapes, first, last, first << 8 | last, short_lengths])
    summaries = (summaries * 8 + token_counts) * _SUMMARY_SALTS
    return _reduce_hashes(np.concatenate([hashes, summaries]))
