"""`wped lookup`: the pages that a name can mean."""

import click

from wped.cli.rendering.detection import render_lookup
from wped.cli.support.lines import write_reply
from wped.cli.support.options import (
    DetectorSettings,
    corpus_option,
    decode_argument,
    encoding_option,
    entities_option,
    format_option,
)


@click.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True, type=decode_argument)
@format_option
@corpus_option
@entities_option
@encoding_option
def command(
    words: tuple[str, ...],
    output_format: str | None,
    corpus: str | None,
    entities: tuple[str, ...],
    encoding: str | None,
) -> None:
    """Show the pages that a name can mean, most likely first."""
    result = DetectorSettings(corpus, entities, encoding=encoding).open().lookup(" ".join(words))
    write_reply(result, output_format, lambda: render_lookup(result))
