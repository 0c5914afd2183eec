"""`wped verify`."""

import click

from wped.cli.support.lines import write_text
from wped.cli.support.options import corpus_option
lazy from wped.corpus.manifest import verify_files
lazy from wped.corpus.store import find_build
lazy from wped.defaults import find_corpus


@click.command("verify")
@click.argument("directory", required=False, metavar="[CORPUS]")
@corpus_option
def command(directory: str | None, corpus: str | None) -> None:
    """Check every byte of a corpus against its checksums."""
    found = find_corpus(directory or corpus)
    verify_files(find_build(found))
    write_text(f"{found} is whole.")
