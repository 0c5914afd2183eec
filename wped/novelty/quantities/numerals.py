"""Parsing one number at a given offset: in digits or words, with its scale, sign and unit."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from wped.lang.reporting import Reporting, build_trie_pattern

_LETTER_SCALES = {"k": 1e3, "m": 1e6, "b": 1e9, "t": 1e12}
_MAX_DEGREES = 1000
_FRACTION_GLYPHS = "¼½¾⅓⅔⅕⅛⅜⅝⅞"


def _compile_digits(group: str, point: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<whole>\d{{1,3}}(?:,\d\d(?=,)){{0,3}}(?:{group}\d{{3}}(?!\d)){{1,6}}"
        rf"|\d{{1,18}}|(?={point}\d))(?:{point}(?P<decimals>\d+))?"
        r"(?:[ -](?P<over>[1-9])/(?P<under>[2-8]|16|32)(?![\d/])"
        rf"| ?(?P<glyph>[{_FRACTION_GLYPHS}]))?"
        r"(?: ?[×x] ?10\^?(?P<power>[-−]\d\d?|(?<=\^)\d\d?))?(?!\d)",
        re.ASCII,
    )


@cache
def compile_number_start(lang: Reporting) -> re.Pattern[str]:
    """Return a pattern for the start of a number. Its leading character class is for speed."""
    words = [*lang.numerals.number_words, *lang.numerals.first_words]
    words += [*map(str.capitalize, words), *map(str.upper, lang.numerals.number_words)]
    initials = "".join(sorted({word[0] for word in words}))
    tails = "|".join(
        f"(?<={initial}){build_trie_pattern(word[1:] for word in words if word[0] == initial)}"
        for initial in initials
    )
    return re.compile(
        rf"[0-9{_FRACTION_GLYPHS}{initials}](?<![a-z][a-z])"
        rf"(?:(?<=[0-9{_FRACTION_GLYPHS}])(?<![0-9].)"
        rf"|(?<!\w.)(?={build_trie_pattern(word[1:3] for word in words)})(?:{tails})s?\b)"
    )


_POINT_DIGITS = _compile_digits("[,'’ \xa0\u202f\u2009]", r"\.")
_COMMA_DIGITS = _compile_digits("[.'’ \xa0\u202f\u2009]", ",")
_LETTER_SCALE = re.compile(r"([kmbt])\b", re.I | re.A)


@dataclass(slots=True)
class Numeral:
    """A number as written. `scale` is the "million" already multiplied into `value`."""

    start: int
    end: int
    value: float
    high: float | None = None
    scale: float = 1
    unit: str | None = None
    is_spelled: bool = False
    is_plain: bool = False  # Only digits, so possibly a year or part of a name.


def parse_numeral(
    text: str, offset: int, lang: Reporting, is_money: bool = False
) -> Numeral | None:
    """Parse the number that starts at `offset`, with the currency or unit of measure beside it.

    `is_money` marks an amount with no currency sign, such as the end of "€5-6m".
    """
    if text[offset : offset + 1].isdigit():
        numeral = _parse_digits(text, offset, lang)
    elif text.startswith(tuple(_FRACTION_GLYPHS), offset):
        numeral = Numeral(offset, offset + 1, unicodedata.numeric(text[offset]))
        _parse_scales(text, numeral, lang)
    else:
        numeral = _parse_words(text, offset, lang) if lang.has_grammar else None
    if numeral is None:
        return None
    if not numeral.unit:
        _parse_added_fraction(text, numeral, lang)
    sign = lang.numerals.sign.search(text, max(0, numeral.start - 10), numeral.start)
    # Before a word a dash is punctuation: "four men -two masked".
    is_dash = sign and numeral.is_spelled and len(sign[0]) == 1 and sign["minus"]
    if sign and sign[0] and not is_dash:
        numeral.start, numeral.is_plain = sign.start(), False
        numeral.unit = lang.numerals.currencies.get(sign["currency"])
        if sign["minus"] or sign["inner"]:
            numeral.value = -numeral.value
    letter = _LETTER_SCALE.match(text, numeral.end)
    # Without a currency "5m" may be metres and "4K" a screen.
    if letter and (is_money or numeral.unit or letter[1] in "kM"):
        apply_scale(numeral, _LETTER_SCALES[letter[1].lower()], letter.end())
    _parse_unit(text, numeral, lang)
    return numeral


def _parse_added_fraction(text: str, numeral: Numeral, lang: Reporting) -> None:
    """Read the end of "five and one-half", "a million and a half" and "two years and a half"."""
    data = lang.numerals
    match = data.added_fraction.match(text, numeral.end)
    if not match or numeral.high is not None:
        return
    is_complete = numeral.unit or numeral.scale > 1
    if is_complete and data.after_separate_fraction.match(text, match.end()):
        return
    fraction = data.number_words.get(match[1], 1) / data.fractions[match[2]]
    numeral.value += math.copysign(fraction * numeral.scale, numeral.value)
    numeral.end, numeral.is_plain = match.end(), False
    _parse_scales(text, numeral, lang)


def apply_scale(numeral: Numeral, scale: float, end: int) -> None:
    """Multiply `numeral`, which now ends at `end`, without binary rounding error."""
    numeral.value = float(f"{numeral.value * scale:.15g}")
    numeral.scale *= scale
    numeral.end, numeral.is_plain = end, False


def _parse_unit(text: str, numeral: Numeral, lang: Reporting) -> None:
    match = lang.numerals.unit.match(text, numeral.end)
    if not match:
        letter, following = (
            text[numeral.end : numeral.end + 1],
            text[numeral.end + 1 : numeral.end + 2],
        )
        is_temperature = letter in lang.numerals.degree_letters and not following.isalnum()
        if is_temperature and not numeral.unit and abs(numeral.value) < _MAX_DEGREES:
            previous_words = text[max(0, numeral.start - 20) : numeral.start].lower().split()
            if lang.quantities.labels.isdisjoint(previous_words[-1:]):  # "seat 12C"
                numeral.unit, numeral.end = lang.numerals.degree_unit, numeral.end + 1
        return
    form = match[2] or match[3]
    unit = lang.numerals.units.get(" ".join(form.lower().replace("-", " ").split()))
    if form in lang.numerals.non_units or (
        form in lang.numerals.attached_units and match[1]
    ):  # "5G", "Roe 5 v 4"
        return
    if unit and (numeral.unit is None or numeral.unit == unit):
        numeral.unit, numeral.end = unit, match.end()
        _parse_added_fraction(text, numeral, lang)


def _parse_digits(text: str, offset: int, lang: Reporting) -> Numeral | None:
    has_point = text.endswith(".", 0, offset) and text[max(0, offset - 2) : offset - 1] in " $(-+"
    if lang.language.has_decimal_point:
        match = _POINT_DIGITS.match(text, offset - has_point)
    else:
        match = _COMMA_DIGITS.match(text, offset)
    if not match:
        return None
    whole = "".join(filter(str.isdigit, match["whole"]))
    power = (match["power"] or "0").replace("−", "-")
    value = float(f"{whole or 0}.{match['decimals'] or 0}e{power}")
    if match["over"]:
        value += int(match["over"]) / int(match["under"])
    elif match["glyph"]:
        value += unicodedata.numeric(match["glyph"])
    numeral = Numeral(*match.span(), value, is_plain=match[0].isdigit())
    _parse_scales(text, numeral, lang)
    return numeral


def _parse_scales(text: str, numeral: Numeral, lang: Reporting) -> None:
    while (word := lang.numerals.next_word.match(text, numeral.end)) and not word[1]:
        scale = lang.numerals.scales.get(word[2].lower(), 0)
        if scale <= numeral.scale:
            break
        apply_scale(numeral, scale, word.end())


def _parse_words(text: str, offset: int, lang: Reporting) -> Numeral | None:
    data = lang.numerals
    if vague := data.vague_number.match(text, offset):
        multiplier = (data.number_words | data.scales).get(str(vague[1]).lower(), 1)
        low = data.scales[vague[2].lower()] * multiplier
        return Numeral(offset, vague.end(), low, 100 if low == 12 else low * 10, is_spelled=True)
    if half := _parse_unit_and_half(text, offset, lang):
        return half
    determiner = data.determiner.search(text, max(0, offset - 9), offset)
    article = bool(determiner and determiner[1])
    numeral = Numeral(offset - 2 * article, offset, 0, is_spelled=True)
    _parse_cardinal(text, numeral, lang)
    if text[offset : numeral.end].lower() in data.scales and not article:
        if not determiner:  # "per million"
            return None
        numeral.start, numeral.high = determiner.start(), numeral.value * 10  # "several hundred"
    if numeral.end > offset and numeral.scale == 1:
        numeral.start = offset  # The article of "a two-year term" is no part of the number.
    _parse_fraction(text, numeral, article, lang)
    return numeral if numeral.end > offset else None


def _parse_unit_and_half(text: str, offset: int, lang: Reporting) -> Numeral | None:
    """Read "a year and a half", whose only number word is the last one, at `offset`."""
    data = lang.numerals
    word = data.next_word.match(text, offset)
    if not word or data.fractions.get(word[2].lower()) != 2:
        return None
    match = data.before_added_half.search(text, max(0, offset - 40), offset)
    if not match or data.after_separate_fraction.match(text, word.end()):
        return None
    unit = data.units.get(match[1].lower())
    return Numeral(match.start(), word.end(), 1.5, unit=unit, is_spelled=True)


def _parse_cardinal(text: str, numeral: Numeral, lang: Reporting) -> None:
    """Read "two hundred and five thousand", stopping at a word that cannot continue the number."""
    total = group = 0.0
    max_addend = largest = float("inf")
    data, offset = lang.numerals, numeral.end
    while word := data.next_word.match(text, numeral.end):
        name = word[2].lower()
        if data.number_words.get(name, max_addend) < max_addend and (
            max_addend > 10 or not word[1]
        ):
            group += data.number_words[name]
            max_addend = 10 if data.number_words[name] >= 20 else 0
            numeral.scale = 1
        elif name in data.scales and not word[1] and data.scales[name] < largest:
            max_addend = numeral.scale = data.scales[name]
            if max_addend >= 1000:
                total, group, largest = total + (group or 1) * max_addend, 0, max_addend
            elif group < 100 and (group or numeral.end == offset):
                group, max_addend = (group or 1) * max_addend, 0 if max_addend == 12 else max_addend
            else:
                break
        else:
            break
        numeral.value, numeral.end = total + group, word.end()


def _parse_fraction(text: str, numeral: Numeral, article: bool, lang: Reporting) -> None:
    """Read "two-thirds", "a quarter of" and "half a million", but not "a third attempt"."""
    data = lang.numerals
    word = data.next_word.match(text, numeral.end)
    name = word[2].lower().removesuffix("s") if word and not word[1] else ""
    if not word or name not in data.fractions or numeral.value >= data.fractions[name]:
        return
    part = Numeral(numeral.start, word.end(), (numeral.value or 1) / data.fractions[name])
    if of_a := data.of_a.match(text, word.end()):
        part.end = of_a.end()
    _parse_scales(text, part, lang)
    if part.scale == 1 and not (of_a and data.unit.match(text, part.end)):
        before = text[max(0, numeral.start - 7) : numeral.start].lower()
        period = before.endswith(data.before_period)
        counted = numeral.value and (name not in data.period_fractions or text[numeral.end] == "-")
        if not counted and (period or not text.startswith(data.partitives, word.end())):
            return
        if not (numeral.value or article or data.fractions[name] == 2):
            return
        part.end, numeral.unit = word.end(), "fraction"
    numeral.value, numeral.end, numeral.scale = part.value, part.end, part.scale
