"""The `wped` command. Command NAME is `command` in module NAME of `_COMMAND_PACKAGES`."""

import io
import os
import sys
from collections import Counter
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn

import click

from wped import __version__
from wped.cli.rendering.terminal import format_one_line
from wped.errors import WpedError

# The summaries are here so that `wped --help` imports no command.
COMMANDS = {
    "detect": "Find the entities in a text and link them to Wikipedia.",
    "lookup": "Show the pages that a name can mean.",
    "entity": "Show an entity, given its id or URL.",
    "suggest": "Complete a prefix to entities.",
    "reconcile": "Link a table's column of names.",
    "ontology": "Show what an ontology's rules catch in a corpus.",
    "consolidate": "Merge the entities of several documents.",
    "novelty": "Show what other reports of a story add.",
    "serve": "Run the HTTP service and its web page.",
    "build": "Turn a Wikipedia dump into a corpus.",
    "rebuild": "Update a corpus when its wiki has a newer dump.",
    "verify": "Check a corpus's files for damage.",
    "diff": "Show what changed between two corpora.",
    "export": "Copy a corpus's tables to another database.",
    "leads": "Learn a lexicon of lead words from news stories.",
    "train": "Adapt the linker to your labelled documents.",
    "evaluate": "Score results against labelled text.",
}
_COMMAND_PACKAGES = ("wped.cli", "wped.cli.corpus", "wped.cli.knowledge")

# What a shell reports for a process that these signals end.
SIGINT_STATUS = 130
SIGPIPE_STATUS = 141


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        modules = (f"{package}.{cmd_name}" for package in _COMMAND_PACKAGES)
        command: click.Command = import_module(next(filter(find_spec, modules))).command
        command.name = cmd_name
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _reject_repeated_options(command, ctx, arguments)
        return name, command, arguments

    def invoke(self, ctx: click.Context) -> None:
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except WpedError as error:
            _exit_with_error(str(error))
        except BrokenPipeError:
            _discard_output()
            sys.exit(SIGPIPE_STATUS)
        except OSError as error:
            _discard_output()
            filename = f": {error.filename}" if error.filename else ""
            _exit_with_error(f"{error.strerror or error}{filename}.")
        except MemoryError:
            _exit_with_error("Out of memory. Use fewer workers or a smaller input.")


def _reject_repeated_options(
    command: click.Command, parent: click.Context, arguments: list[str]
) -> None:
    """Click would silently use the last value of an option that takes only one."""
    context = click.Context(command, parent, command.name, resilient_parsing=True)
    _, remaining, parameters = command.make_parser(context).parse_args(list(arguments))
    for option, count in Counter(parameters).items():
        if count > 1 and not (option.multiple or getattr(option, "is_flag", False)):
            message = f"{option.opts[0]} is given {count} times, but takes one value."
            raise click.UsageError(message, context)
    if remaining and (subcommand := getattr(command, "commands", {}).get(remaining[0])):
        _reject_repeated_options(subcommand, context, remaining[1:])


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="wped")
def cli() -> None:
    """Find the people, places and organisations in a text and link each to its Wikipedia page.

    Try: wped detect "Mercury sang with Queen."
    """


def main() -> None:
    """Run the command line. Only a bug in WPED ends in a traceback."""
    if sys.stdout is None:
        _exit_with_error("Standard output is closed. Redirect it to a file or to /dev/null.")
    if sys.stdin is None:
        sys.stdin = open(os.devnull)  # noqa: PTH123, SIM115
    # Under PYTHONUNBUFFERED, sys.stdout ignores a short write. A buffered stream raises.
    sys.stdout = open(1, "w", 1, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(cli.main(prog_name="wped", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "wped"
        _exit_with_error(f"{error.format_message()} See `{command} --help`.", error.exit_code)
    except click.ClickException as error:
        _exit_with_error(error.format_message(), error.exit_code)
    except click.Abort, KeyboardInterrupt:
        sys.exit(SIGINT_STATUS)


def _exit_with_error(message: str, status: int = 1) -> NoReturn:
    click.echo(f"Error: {format_one_line(message)}", err=True)
    sys.exit(status)


def _discard_output() -> None:
    """Stop Python from trying the failed write again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
