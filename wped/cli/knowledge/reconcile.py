"""`wped reconcile`: link a table's column of names."""

from functools import partial

import click

from wped.cli.support.options import (
    DetectorSettings,
    corpus_option,
    decode_argument,
    encoding_option,
    entities_option,
)
from wped.knowledge.table import reconcile_table


@click.command()
@click.argument("file")
@click.option(
    "--column",
    required=True,
    metavar="NAME",
    type=decode_argument,
    help="The header of the column of names.",
)
@click.option(
    "--types",
    "--type",
    multiple=True,
    metavar="TYPE,...",
    help="Choose among the entities that may have one of these types.",
)
@click.option(
    "--min-score",
    type=click.FloatRange(0, 1),
    default=0,
    metavar="SCORE",
    help="Leave a row unlinked if its best candidate scores below this.",
)
@click.option("--out", metavar="FILE", help="Write the table to this file, which may be FILE.")
@encoding_option
@corpus_option
@entities_option
def command(
    file: str,
    column: str,
    types: tuple[str, ...],
    min_score: float,
    out: str | None,
    encoding: str | None,
    corpus: str | None,
    entities: tuple[str, ...],
) -> None:
    """Link a column of names, and write the table as CSV with wped_id, wped_title and wped_score.

    FILE is a delimited table with a header row, or - for standard input.
    """
    detector = DetectorSettings(corpus, entities, encoding=encoding).open()
    type_names = [name.strip() for name in ",".join(types).split(",") if name.strip()]
    summary = reconcile_table(
        partial(detector.reconcile, types=type_names, limit=1),
        file,
        column,
        None if out == "-" else out,
        min_score=min_score,
        encoding=encoding,
    )
    click.echo(
        f"Rows: {summary.row_count:,}. Linked: {summary.linked_count:,}. "
        f"To review: {summary.linked_count - summary.matched_count:,}.",
        err=True,
    )
