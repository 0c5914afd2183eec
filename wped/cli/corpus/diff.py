"""`wped diff`: what a rebuild did to the entities."""

import click

from wped.cli.support.lines import write_json
from wped.errors import InputError
lazy from wped.corpus.diff import diff, find_previous_build


@click.command()
@click.argument("old")
@click.argument("new", required=False)
def command(old: str, new: str | None) -> None:
    """List the entities of OLD that are renamed, merged, removed or retyped in NEW, as JSONL.

    Each is a corpus, or one of the build-... directories in a corpus. Given one corpus, list what
    its last rebuild changed.
    """
    earlier = old if new else find_previous_build(old)
    if earlier is None:
        raise InputError(f"{old} holds no earlier build. Name two corpora to compare.")
    for change in diff(earlier, new or old):
        write_json(change)
