"""Measure the builds of some dumps, and project the full English build from the last.

    python scripts/benchmark_scale.py DUMP... --xml-gb 1 [--full-size CORPUS]

A DUMP is a file, or a directory of files such as make_dump.py writes. The last should be real and
compressed with bzip2, as a download is: generated markup is faster to read. Reading is scaled in
proportion to the XML. With --full-size, each later stage takes its measured time, but never less
than on the dump; without it, those are scaled too.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import click
import msgspec
from bench.meter import Meter, Step, steps_table
from bench.tables import markdown
from make_full_size_corpus import STEPS_FILE

from wped.builder.disk_space import estimate_scratch_bytes, format_size
from wped.builder.download.transfer import CONNECTIONS

ENGLISH_XML_GB = 105
# The pages and SQL tables, and Wikimedia's approximate rate limit for one connection.
DOWNLOAD_BYTES = {"pages-articles": 32 * 10**9, "the content export": 52 * 10**9}
BYTES_PER_SECOND = 5 * 10**6


def measure_build(dump: Path) -> list[Step]:
    """Run `wped build`, whose log names each stage as it begins."""
    sources = sorted(dump.iterdir()) if dump.is_dir() else [dump]
    with tempfile.TemporaryDirectory(dir=dump.parent) as out:
        command = [sys.executable, "-m", "wped", "build", *sources, "--out", out]
        build = subprocess.Popen(command, stdout=sys.stderr, stderr=subprocess.PIPE, text=True)
        with build, Meter("Reading", build.pid) as meter:
            for line in build.stderr or ():
                meter.begin(line.rstrip(".\n"))
    if build.returncode:
        raise click.ClickException(f"The build of {dump} failed: {meter.steps[-1].name}")
    print(f"## {dump.name}\n\n{steps_table(meter.steps)}")
    return meter.steps


@click.command(help=__doc__)
@click.argument("dumps", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--xml-gb", required=True, type=float, help="The last dump's uncompressed size.")
@click.option("--full-size", type=Path, help="A corpus from make_full_size_corpus.py.")
def main(dumps: tuple[Path, ...], xml_gb: float, full_size: Path | None) -> None:
    saved = (full_size / STEPS_FILE).read_bytes() if full_size else b"[]"
    measured = {step.name: step.seconds for step in msgspec.json.decode(saved, type=list[Step])}
    *_, steps = map(measure_build, dumps)
    seconds = {step.name: step.seconds * ENGLISH_XML_GB / xml_gb for step in steps}
    seconds |= {s.name: max(s.seconds, measured[s.name]) for s in steps if s.name in measured}
    seconds["All"] = sum(seconds.values())
    print(f"## Projection to {ENGLISH_XML_GB} GB of XML, not a measurement\n")
    print(markdown(["Step", "Minutes"], ([step, f"{s / 60:.0f}"] for step, s in seconds.items())))
    scratch_bytes = estimate_scratch_bytes({Path("dump.bz2"): DOWNLOAD_BYTES["pages-articles"]})
    print(f"Scratch space: about {format_size(scratch_bytes)}.")
    for layout, size in DOWNLOAD_BYTES.items():
        minutes = size / BYTES_PER_SECOND / CONNECTIONS / 60
        print(f"Downloading {layout}: {format_size(size)}, about {minutes:.0f} minutes.")


if __name__ == "__main__":
    main()
