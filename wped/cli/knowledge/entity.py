"""`wped entity`: what the corpus knows about one entity."""

import click

from wped.cli.rendering.knowledge import render_entity
from wped.cli.support.lines import write_reply
from wped.cli.support.options import DetectorSettings, corpus_option, decode_argument, format_option


@click.command()
@click.argument("identifier", metavar="ID", type=decode_argument)
@format_option
@corpus_option
def command(identifier: str, output_format: str | None, corpus: str | None) -> None:
    """Show an entity's summary, aliases, categories and related entities.

    ID is an entity id, or the URL of its Wikipedia or Wikidata page.
    """
    entity = DetectorSettings(corpus).open().get_entity(identifier)
    write_reply(entity, output_format, lambda: render_entity(entity))
