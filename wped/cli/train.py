"""`wped train`: adapting the linker to labelled documents."""

from pathlib import Path

import click

from wped.cli.rendering.scores import format_option, write_scores
from wped.cli.rendering.terminal import format_one_line
from wped.cli.support.options import corpus_option, encoding_option
from wped.errors import InputError
lazy from wped.adaptation import TrainingReport, train_model
lazy from wped.defaults import find_corpus
lazy from wped.evaluation.gold import read_gold

_MAX_LISTED_TITLES = 5


@click.command()
@click.argument("gold", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The model file to write.",
)
@corpus_option
@encoding_option
@format_option
def command(
    gold: tuple[str, ...],
    out: Path,
    corpus: str | None,
    encoding: str | None,
    output_format: str | None,
) -> None:
    """Adapt the linker to labelled documents, and report the cross-validated gain.

    GOLD is a JSON Lines or CoNLL file, as for `wped evaluate links`. Give the model to
    `wped detect --model` or `wped serve --model`.
    """
    if not out.parent.is_dir():
        raise InputError(f"There is no directory {out.parent}. Create it, or change --out.")
    if out.exists() and any(Path(path).exists() and out.samefile(path) for path in gold):
        raise InputError(f"{out} holds the labels. Give --out another file.")
    documents = [document for path in gold for document in read_gold(path, "links", encoding)]
    model, report = train_model(documents, find_corpus(corpus))
    model.save(out)
    write_scores(report, _format_report, output_format)


def _format_report(report: TrainingReport) -> str:
    lines = [f"Documents: {report.documents:,}. Labelled mentions: {report.mentions:,}."]
    if not report.is_exhaustive:
        lines.append("Most detected links have no label, so only the labelled spans were used.")
    if missing := report.missing_titles:
        titles = format_one_line("; ".join(missing[:_MAX_LISTED_TITLES]))
        lines.append(f"Titles not in the corpus: {len(missing):,}, such as {titles}.")
    before = report.before.f1 or 0.0
    if report.after is None:
        lines.append(f"F1 without the model: {before}. Cross-validation needs two documents.")
    else:
        after = report.after.f1 or 0.0
        lines.append(f"Cross-validated F1: {before} before, {after} after ({after - before:+.1f}).")
    return "\n".join(lines)
