"""`wped evaluate agreement`: how far judges agree."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from wped.cli.rendering.scores import format_option, write_scores
from wped.cli.support.options import encoding_option
lazy from wped.evaluation.agreement import CUTOFFS, Agreement, AgreementMetrics, measure_agreement
lazy from wped.evaluation.judgments import read_judgments, read_run
lazy from wped.evaluation.report import format_table


@click.command()
@click.argument("first")
@click.argument("others", nargs=-1, required=True)
@click.option(
    "--min-grade", type=float, default=1, show_default=True, help="The lowest relevant grade."
)
@click.option("--run", metavar="FILE", help="A ranking, to measure at each cut-off as well.")
@click.option(
    "--cutoff",
    type=click.IntRange(min=1),
    multiple=True,
    help="A rank cut-off; may be repeated. Default: 1, 5, 10, 20, 50 and 100.",
)
@click.option("--topics", is_flag=True, help="Add a table by topic. JSON always has the topics.")
@encoding_option
@format_option
def command(
    first: str,
    others: tuple[str, ...],
    min_grade: float,
    run: str | None,
    cutoff: tuple[int, ...],
    topics: bool,
    encoding: str | None,
    output_format: str | None,
) -> None:
    """Measure how far OTHERS agree with the FIRST judge.

    Each judge is a file: TREC qrels, or CSV with the columns topic, item, grade and perhaps novel.
    """
    if cutoff and not run:
        raise click.UsageError("--cutoff needs --run.")
    paths = (first, *others)
    names = [Path(path).stem for path in paths]
    if len(set(names)) < len(names):
        names = [f"{number}: {path}" for number, path in enumerate(paths, 1)]
    judges = {name: read_judgments(path, encoding) for name, path in zip(names, paths, strict=True)}
    result = measure_agreement(
        judges, min_grade, read_run(run, encoding) if run else None, cutoff or CUTOFFS
    )
    write_scores(result, lambda agreement: _format_result(agreement, topics), output_format)


def _format_result(agreement: Agreement, topics: bool) -> str:
    counts = ", ".join(f"{name} {count:,}" for name, count in agreement.judged.items())
    sections = [
        f"Against {agreement.first}. Grade {agreement.min_grade:g} and up is relevant.\n"
        f"Items judged: {counts}.",
        *_format_tables((), {(): agreement.overall}),
    ]
    if agreement.ranks:
        sections += _format_tables(
            ("To rank",), {(rank,): f for rank, f in agreement.ranks.items()}
        )
    if topics:
        sections += _format_tables(
            ("Topic",), {(topic,): f for topic, f in agreement.topics.items()}
        )
    return "\n\n".join(sections)


def _format_tables(heading: tuple[str, ...], groups: Mapping[Any, AgreementMetrics]) -> list[str]:
    counts = ("Judge", "Items", "Both", "First only", "Judge only", "Neither")
    ratios = ("Agree", "Overlap", "Missed", "Jaccard", "Kappa")
    pairs = [
        (
            *(*key, pair.judge, pair.items, pair.both, pair.first_only, pair.judge_only),
            pair.neither,
            *map(_format_percent, (pair.agreement, pair.overlap, pair.missed, pair.jaccard)),
            None if pair.kappa is None else f"{pair.kappa:.3f}",
        )
        for key, metrics in groups.items()
        for pair in metrics.pairs
    ]
    panel_columns = ("Judged by all", "All agree", "All chose", "Relevant to all")
    panels = [
        (
            *(
                *key,
                panel.items,
                _format_percent(panel.all_agree),
                _format_percent(panel.all_chose),
            ),
            *(
                panel.relevant_to_all,
                _format_percent(panel.novelty_agreement),
                _format_percent(panel.all_novel),
            ),
        )
        for key, panel in ((key, metrics.panel) for key, metrics in groups.items())
    ]
    return [
        format_table((*heading, *counts, *ratios), pairs),
        format_table((*heading, *panel_columns, "Agree on novelty", "All novel"), panels),
    ]


def _format_percent(ratio: float | None) -> str | None:
    return None if ratio is None else f"{ratio:.1%}"
