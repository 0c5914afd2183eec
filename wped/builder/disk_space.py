"""Estimating and checking the disk space that a build needs."""

import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

lazy from tqdm import tqdm

from wped.errors import BuildError

# Peak scratch space, the finished corpus included, for each byte of a source file. It is about
# 80 GB for English Wikipedia (see scripts/make_full_size_corpus.py), whose sources are 105 GB of
# XML, or 32 GB compressed, or 52 GB with the content export, which has every namespace.
_SCRATCH_RATIOS = {r"-\d{4}-\d\d-\d\d-p.*\.bz2$": 1.45, r"\.(?:bz2|gz|xz)$": 2.5, "": 0.75}


def format_size(byte_count: float) -> str:
    return str(tqdm.format_sizeof(byte_count, "B"))


def estimate_scratch_bytes(source_sizes: Mapping[Path, int]) -> int:
    """Return the peak disk use of a build from files of these sizes, excluding the files."""
    return sum(
        int(size * next(r for name, r in _SCRATCH_RATIOS.items() if re.search(name, path.name)))
        for path, size in source_sizes.items()
    )


def measure_directory(directory: Path) -> int:
    """Return the total size of the files under `directory`, which may be changing."""
    byte_count = 0
    for parent, _, names in directory.walk():
        for name in names:
            with suppress(FileNotFoundError):
                byte_count += (parent / name).stat().st_size
    return byte_count


def check_free_space(required_bytes: Mapping[Path, int], remedy: str) -> None:
    """Raise BuildError unless each directory has its bytes free, summed for each file system."""
    by_device: dict[int, list[tuple[Path, Path]]] = {}
    for directory in required_bytes:
        existing = next(path for path in (directory, *directory.parents) if path.exists())
        by_device.setdefault(existing.stat().st_dev, []).append((directory, existing))
    for group in by_device.values():
        sizes = {directory: required_bytes[directory] for directory, _ in group}
        free = shutil.disk_usage(group[0][1]).free
        if sum(sizes.values()) > free:
            needs = " and ".join(f"{format_size(size)} in {path}" for path, size in sizes.items())
            raise BuildError(
                f"Not enough disk space: the build needs about {needs}, "
                f"but {format_size(free)} is free. {remedy}"
            )
