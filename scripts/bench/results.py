"""What each part of the benchmark is given, and what it hands back."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bench.clock import Clock, get_cpu_time
from bench.tables import format_status
from bench.texts import Texts


@dataclass(frozen=True, slots=True)
class BenchmarkConfig:
    """`work` is a directory for the run's own files."""

    corpus: Path
    texts: Texts
    full_size: Path | None
    dump: Path | None
    unspaced_dump: Path | None
    peer_python: Path | None
    peer_corpus: Path | None
    work: Path
    rounds: int
    clock: Clock

    @property
    def own_clock(self) -> Clock:
        """The same clock for work in one process, where it is quicker to read."""
        return time.process_time if self.clock is get_cpu_time else self.clock


class Target(NamedTuple):
    """`result` is None if an input that it needs was not given."""

    what: str
    result: float | None
    bound: float
    is_ceiling: bool = False
    unit: str = "times"

    def row(self) -> list[str]:
        bound = f"at {'most' if self.is_ceiling else 'least'} {self.bound:g}"
        if self.result is None:
            return [self.what, "not measured", bound, ""]
        is_met = self.result <= self.bound if self.is_ceiling else self.result >= self.bound
        return [self.what, f"{self.result:.2f} {self.unit}", bound, format_status(is_met)]


@dataclass(frozen=True, slots=True)
class Results:
    """`bars` holds the chart's panels: a title, and a figure for each label."""

    text: str
    targets: list[Target] = field(default_factory=list)
    bars: dict[str, dict[str, float]] = field(default_factory=dict)


def format_ratio(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else first / second
