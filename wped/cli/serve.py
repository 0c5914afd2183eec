"""`wped serve`."""

import os
from typing import Any

import click
from msgspec import inspect

from wped.paths import get_default_pointer_path
from wped.service.settings import Setting, Settings, list_settings, reject_misspelt_variables
lazy from wped.api import SAMPLE_NOTICE
lazy from wped.service.server.supervisor import serve


class _CommaSeparated(click.types.StringParamType):
    """Splits a variable at commas, since paths contain spaces and URLs contain colons."""

    envvar_list_splitter = ","


def _create_option(setting: Setting) -> click.Option:
    flag = setting.flag
    arguments: dict[str, Any] = {}
    match setting.type:
        case inspect.BoolType():
            flag = f"{flag}/--no-{flag[2:]}" if setting.default else flag
            arguments["is_flag"] = True
        case inspect.IntType(ge=minimum, le=maximum):
            arguments["type"] = click.IntRange(minimum, maximum)
        case inspect.FloatType(gt=lower_bound):
            arguments["type"] = click.FloatRange(0, min_open=lower_bound is not None)
        case inspect.VarTupleType():
            arguments |= {"type": _CommaSeparated(), "multiple": True}
    return click.Option(
        [flag],
        default=setting.default,
        envvar=setting.variable,
        metavar=setting.metavar,
        help=setting.description,
        show_default=bool(setting.default),
        show_envvar=True,
        **arguments,
    )


@click.command(params=[_create_option(setting) for setting in list_settings()])
def command(**values: Any) -> None:
    """Run the HTTP service and its web page, until SIGTERM or Ctrl-C."""
    reject_misspelt_variables(os.environ)
    settings = Settings(**values)
    if not settings.corpus and not get_default_pointer_path().exists():
        click.echo(SAMPLE_NOTICE, err=True)
    serve(settings)
