"""Time every feature of WPED beside its peers, and say which speed targets are met.

    python scripts/benchmark.py NEWS.jsonl... --corpus CORPUS [--only detection --only build]

Each line of NEWS has a `text`, or `reports` that have one; 2 MB of articles are used. The report
is Markdown. Run it on a quiet machine. spaCy is timed if en_core_web_sm is installed.
"""

import os
import platform
import tempfile
import time
from pathlib import Path
from typing import Any

import click
from bench import chart, commands, detection, features
from bench.clock import get_cpu_time
from bench.results import BenchmarkConfig
from bench.tables import markdown
from bench.texts import read_news, select_texts

import wped

PARTS = {
    "build": ("The build", commands.build),
    "detection": ("Detection", detection.measure),
    "start-up": ("Start-up", commands.measure_startup),
    "workers": ("Two workers", commands.workers),
    "features": ("Features on the reference corpus", features.measure_reference),
    "features-full-size": ("Features on the full-size corpus", features.measure_full_size),
    "features-unspaced": ("Features in a language without spaces", features.measure_unspaced),
}
_PATH = click.Path(exists=True, path_type=Path)


@click.command(help=__doc__)
@click.argument("news", nargs=-1, required=True, type=_PATH)
@click.option("--warm-up", multiple=True, type=_PATH, help="More NEWS, which is never timed.")
@click.option("--corpus", required=True, type=_PATH, help="The reference corpus.")
@click.option("--full-size", type=_PATH, help="A corpus from make_full_size_corpus.py.")
@click.option("--dump", type=_PATH, help="The bz2 dump whose build is timed.")
@click.option("--unspaced-dump", type=_PATH, help="A Japanese or Chinese bz2 dump, or its start.")
@click.option("--peer-python", type=_PATH, help="A Python with wikipedia2vec installed.")
@click.option(
    "--peer-corpus",
    type=_PATH,
    help="What bench/peer_wikipedia2vec.py built from the reference corpus's pages. "
    "Without it, wikipedia2vec spots with the names of --dump.",
)
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)), help="May be repeated.")
@click.option("--rounds", default=3, type=click.IntRange(1))
@click.option("--cpu-time", "by_cpu", is_flag=True, help="Count CPU time, on a busy machine.")
@click.option("--chart", "chart_file", type=click.Path(path_type=Path), help="An SVG or PNG file.")
def main(
    news: tuple[Path, ...],
    warm_up: tuple[Path, ...],
    only: tuple[str, ...],
    by_cpu: bool,
    chart_file: Path | None,
    **given: Any,
) -> None:
    # Inherited by every process that is timed, so that "one core" holds for each of them.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    clock = get_cpu_time if by_cpu else time.perf_counter
    texts = select_texts(read_news(news), read_news(warm_up))
    print(
        f"WPED {wped.__version__}, Python {platform.python_version()}, {os.cpu_count()} cores, "
        f"by {'CPU time' if by_cpu else 'the wall clock'}.\n"
    )
    targets, panels = [], {}
    with tempfile.TemporaryDirectory() as work:
        config = BenchmarkConfig(texts=texts, work=Path(work), clock=clock, **given)
        for name in only or PARTS:
            title, measure = PARTS[name]
            began = time.perf_counter()
            findings = measure(config)
            print(f"## {title}\n\n{findings.text}", flush=True)
            click.echo(f"({name} took {time.perf_counter() - began:.0f} s)", err=True)
            targets += findings.targets
            panels = findings.bars | panels
    if targets:
        rows = (target.row() for target in targets)
        print(f"## Targets\n\n{markdown(['What', 'Result', 'Target', 'Verdict'], rows)}")
    if chart_file and panels:
        chart.draw_chart(panels, chart_file)


if __name__ == "__main__":
    main()
