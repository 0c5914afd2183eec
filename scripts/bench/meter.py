"""Following the time and memory of a process and all its descendants, step by step."""

import os
import resource
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import psutil

from bench.tables import markdown

GIGABYTE = 10**9
# Reading the proportional set size walks the page tables, which is slow for gigabytes.
_SAMPLE_SECONDS = 2.0


@dataclass(slots=True)
class Step:
    """Peaks are bytes, summed over processes. `resident` adds mapped files to `private`.

    It is the proportional set size on Linux, which counts a page that processes share once.
    """

    name: str
    seconds: float = 0
    cpu_seconds: float = 0
    private: int = 0
    resident: int = 0


class Meter:
    """Samples a process tree from a thread. `begin` ends one step and starts the next."""

    def __init__(self, first_step: str, pid: int | None = None) -> None:
        self.steps = [Step(first_step)]
        self._root = psutil.Process(pid)
        self._cpu_by_pid: dict[int, float] = {}
        self._sampled_at = time.perf_counter()
        self._own_peak = 0
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._poll, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._sample()

    def begin(self, name: str) -> None:
        self._sample()
        self.steps.append(Step(name))

    def _poll(self) -> None:
        while not self._stopped.wait(_SAMPLE_SECONDS):
            self._sample()

    def _sample(self) -> None:
        with self._lock:
            step, now = self.steps[-1], time.perf_counter()
            step.seconds += now - self._sampled_at
            self._sampled_at = now
            private = resident = self._count_unsampled_bytes()
            for process in self._list_processes():
                with suppress(psutil.NoSuchProcess):
                    memory, cpu = process.memory_full_info(), sum(process.cpu_times()[:2])
                    resident += getattr(memory, "pss", memory.rss)
                    private += memory.rss - getattr(memory, "shared", 0)
                    step.cpu_seconds += cpu - self._cpu_by_pid.get(process.pid, 0)
                    self._cpu_by_pid[process.pid] = cpu
            step.private, step.resident = max(step.private, private), max(step.resident, resident)

    def _count_unsampled_bytes(self) -> int:
        """Return how far above its present size this process has just set a new record.

        Building a trie holds the interpreter's lock, so no sample can be taken at its peak.
        """
        if self._root.pid != os.getpid():
            return 0
        unit = 1 if sys.platform == "darwin" else 1024
        before = self._own_peak
        self._own_peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
        return (
            max(self._own_peak - self._root.memory_info().rss, 0) if self._own_peak > before else 0
        )

    def _list_processes(self) -> list[psutil.Process]:
        try:
            return [self._root, *self._root.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []


def total(steps: list[Step]) -> Step:
    return Step(
        "All",
        sum(step.seconds for step in steps),
        sum(step.cpu_seconds for step in steps),
        max(step.private for step in steps),
        max(step.resident for step in steps),
    )


def steps_table(steps: list[Step]) -> str:
    return markdown(
        ["Step", "Seconds", "CPU seconds", "Peak private GB", "With mapped files"],
        [
            [
                *(step.name, f"{step.seconds:,.1f}", f"{step.cpu_seconds:,.1f}"),
                *(f"{step.private / GIGABYTE:.2f}", f"{step.resident / GIGABYTE:.2f}"),
            ]
            for step in (*steps, total(steps))
        ],
    )
