"""`wped ontology`: what an ontology's rules catch across a corpus."""

import sys

import click

from wped.cli.rendering.knowledge import render_audit
from wped.cli.support.lines import write_reply
from wped.cli.support.options import DetectorSettings, corpus_option, format_option


@click.command()
@click.argument("file")
@click.option(
    "--max-entities",
    type=click.IntRange(1),
    metavar="N",
    help="Read a random sample of this many entities, not the whole corpus.",
)
@format_option
@corpus_option
def command(
    file: str, max_entities: int | None, output_format: str | None, corpus: str | None
) -> None:
    """Count the members of each node of an ontology, and the matches of each rule.

    FILE is a file or directory of rules, or `default` for the shipped ones.
    """
    settings = DetectorSettings(corpus, ontology=file)
    detector = settings.open()
    size = detector.corpus.index.size
    with click.progressbar(
        length=min(size, max_entities or size), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        name = settings.get_request_fields()["ontology"]
        audit = detector.audit_ontology(name, max_entities, progress.update)
    write_reply(audit, output_format, lambda: render_audit(audit))
