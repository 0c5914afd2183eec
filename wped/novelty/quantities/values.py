"""Comparing the values of two quantities, allowing for rounding, bounds and unit conversion."""

import math
from enum import Enum, auto
from typing import NamedTuple

from wped.lang.reporting import Reporting
from wped.novelty.quantities.context import QuantityItem, is_measure

_LOWER_BOUND, _UPPER_BOUND = "at least", "at most"


class ValueThresholds(NamedTuple):
    # The largest relative difference between a value and its rounded form.
    rounding_tolerance: float = 0.04
    # The same for a value with a bound, such as "about", or in another unit.
    approximation_tolerance: float = 0.1
    # Below this, trailing zeros are significant unless the value has a bound or is converted.
    min_rounded_value: int = 1000


THRESHOLDS = ValueThresholds()


class Agreement(Enum):
    EQUAL = auto()
    APPROXIMATE = auto()  # one rounds or converts the other, or restates the end of its range
    COMPATIBLE = auto()  # both can be true
    DIFFERENT = auto()


class Amount(NamedTuple):
    """A value or range as written. `(value + offset) * factor` is in `base_unit`."""

    low: float
    high: float
    base_unit: str | None  # None for a count
    factor: float
    offset: float
    digit_count: int  # the significant digits of `low`
    step: float  # the place value of the last of them
    bound: str | None
    is_vague: bool  # "hundreds"

    def to_base_unit(self) -> Amount:
        low, high = ((value + self.offset) * self.factor for value in (self.low, self.high))
        return self._replace(low=low, high=high, step=self.step * self.factor, factor=1, offset=0)


def build_amount(item: QuantityItem, lang: Reporting) -> Amount:
    quantity, data = item.quantity, lang.subjects
    unit = quantity.unit or ""
    if unit == lang.numerals.degree_unit:
        unit = lang.numerals.degree_letters.get(item.text[-1], unit)
    own_unit = unit if is_measure(unit, lang) else None
    base_unit, factor = data.conversions.get(unit, (own_unit, 1))
    mantissa, _, exponent = f"{abs(quantity.value):.9e}".partition("e")
    digit_count = len(mantissa.replace(".", "").rstrip("0")) or 1
    return Amount(
        quantity.value,
        quantity.value if quantity.high is None else quantity.high,
        base_unit,
        factor,
        data.unit_offsets.get(unit, 0),
        digit_count,
        10.0 ** (int(exponent) + 1 - digit_count),
        quantity.bound,
        bool(data.vague_number.match(item.text)),
    )


def compare_values(new: Amount, old: Amount) -> Agreement:
    """Compare as written, or in the base unit if the two have the same one."""
    is_converted = new.base_unit == old.base_unit and new.factor != old.factor
    if is_converted:
        new, old = new.to_base_unit(), old.to_base_unit()
    if math.isclose(new.low, old.low) and math.isclose(new.high, old.high):
        return Agreement.EQUAL
    if new.low != new.high or old.low != old.high:
        return _compare_ranges(new, old, is_converted)
    difference, size = abs(new.low - old.low), max(abs(new.low), abs(old.low))
    if is_converted:
        is_rounded = difference <= (new.step + old.step) / 2
    else:
        is_rounded = _is_rounded_form(new, old.low) or _is_rounded_form(old, new.low)
    if is_rounded:
        is_loose = is_converted or new.bound or old.bound
        tolerance = (
            THRESHOLDS.approximation_tolerance if is_loose else THRESHOLDS.rounding_tolerance
        )
        return Agreement.APPROXIMATE if difference <= tolerance * size else Agreement.COMPATIBLE
    lower, upper = (new, old) if new.low < old.low else (old, new)
    is_within_bound = lower.bound == _LOWER_BOUND or upper.bound == _UPPER_BOUND
    return (
        Agreement.COMPATIBLE if is_within_bound and new.bound != old.bound else Agreement.DIFFERENT
    )


def _compare_ranges(new: Amount, old: Amount, is_converted: bool) -> Agreement:
    tolerance = THRESHOLDS.approximation_tolerance if is_converted else 1e-9

    def is_close(first: float, second: float) -> bool:
        return math.isclose(first, second, rel_tol=tolerance)

    if new.is_vague:
        is_restated = not old.is_vague and new.low <= old.low and old.high < new.high
    elif new.low == new.high:
        is_restated = not old.is_vague and (
            is_close(new.low, old.low) or is_close(new.low, old.high)
        )
    else:
        is_restated = is_close(new.low, old.low) and is_close(new.high, old.high)
    if is_restated:
        return Agreement.APPROXIMATE
    is_disjoint = new.high < old.low or old.high < new.low
    is_vague = new.is_vague or old.is_vague
    return Agreement.DIFFERENT if is_disjoint and not is_vague else Agreement.COMPATIBLE


def _is_rounded_form(amount: Amount, value: float) -> bool:
    """Return True if `value` can be written as `amount`."""
    step = amount.step
    if not amount.bound and abs(amount.low) < THRESHOLDS.min_rounded_value:
        step = min(step, 1)
    # Rounding to 9 places removes the binary error of 1.6 - 1.5.
    steps = round((value - amount.low) / step, 9)
    if amount.bound == _LOWER_BOUND:
        return 0 < steps < 1
    if amount.bound == _UPPER_BOUND:
        return -1 < steps < 0
    return abs(steps) <= 0.5
