"""Rewrite the reference in docs/cli.md from the commands' own help."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import click

from wped.cli import cli

PAGE = Path(__file__).parents[1] / "docs" / "cli.md"
MARKER = "<!-- The rest is written by scripts/write_cli_docs.py. -->\n"


def render_page() -> str:
    introduction = PAGE.read_text("utf-8").partition(MARKER)[0]
    sections = _render_commands(cli, click.Context(cli, info_name="wped"))
    return introduction + MARKER + "".join(f"\n{section}\n" for section in sections)


def _render_commands(group: click.Group, parent: click.Context) -> Iterator[str]:
    for name in group.list_commands(parent):
        command = group.get_command(parent, name)
        assert command is not None
        context = click.Context(command, parent, name, **command.context_settings)
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        yield f"## {context.command_path}\n\n    {usage}"
        # Click's "\b" marks a paragraph whose lines must stay as they are.
        for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
            is_preformatted = paragraph.startswith("\b\n")
            yield (
                f"```text\n{paragraph[2:]}\n```" if is_preformatted else " ".join(paragraph.split())
            )
        if records := [r for p in command.params if (r := p.get_help_record(context)) and r[1]]:
            rows = (
                f"| `{_format_cell(flag)}` | {_format_cell(help_text)} |"
                for flag, help_text in records
            )
            yield "\n".join(["| Option | Meaning |", "|---|---|", *rows])
        if isinstance(command, click.Group):
            yield from _render_commands(command, context)


def _format_cell(text: str) -> str:
    text = re.sub(r"([\d.]+)<=x<=([\d.]+)", r"\1 to \2", text)
    text = re.sub(r"x>=([\d.]+)", r"at least \1", text)
    return re.sub(r"\s+", " ", text).replace("|", r"\|")


if __name__ == "__main__":
    PAGE.write_text(render_page(), "utf-8")
