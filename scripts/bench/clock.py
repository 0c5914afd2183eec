"""Timing work by the wall clock or, on a busy machine, by the CPU time of all its processes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import psutil

Clock = Callable[[], float]

WPED = str(Path(sys.executable).with_name("wped"))


def get_cpu_time() -> float:
    """Return the CPU seconds of this process and its descendants, living or ended."""
    seconds = sum(os.times()[2:4])
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:4])
    return seconds + time.process_time()


def measure_seconds(clock: Clock, work: Callable[[], object]) -> float:
    began = clock()
    work()
    return clock() - began


def run(*command: object) -> bytes:
    """Return a command's output. Its messages are shown only if it fails."""
    done = subprocess.run(list(map(str, command)), capture_output=True, check=False)
    if done.returncode:
        sys.stderr.buffer.write(done.stderr)
    done.check_returncode()
    return done.stdout


def run_in_new_process[Result](function: Callable[..., Result], *arguments: Any) -> Result:
    """Call a function in a new process, whose caches are empty."""
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        return executor.submit(function, *arguments).result()
