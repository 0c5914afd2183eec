"""Copying a corpus's tables to a database server, atomically."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import URL, Connection, NullPool, Table, create_engine, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from tqdm import tqdm

from wped.corpus import schema
from wped.corpus.export.servers import (
    RETIRED_SUFFIX,
    STAGING_SUFFIX,
    ExportError,
    MariaDB,
    PostgreSQL,
    Server,
)
from wped.corpus.replacement import Contents, describe_loss
from wped.corpus.store import Corpus
from wped.errors import InputError

__all__ = ["ExportError", "export"]

# Only a table whose comment begins so is ever replaced or dropped.
_COMMENT_PREFIX = "Written by `wped export`"
_SERVERS: dict[str, type[Server]] = {
    "postgresql": PostgreSQL,
    "postgres": PostgreSQL,
    "mariadb": MariaDB,
    "mysql": MariaDB,
}
_URL_FORM = (
    "Write postgresql://USER:PASSWORD@HOST/DATABASE or mariadb://USER:PASSWORD@HOST/DATABASE, "
    "with any @ in the user or password as %40."
)


def export(
    corpus: Corpus, url: str, *, prefix: str = "wped_", force: bool = False, progress: bool = False
) -> dict[str, int]:
    """Replace the tables of an earlier export, if any, and return each new table's row count.

    `force` allows replacing another wiki, or losing most articles or Wikidata ids, or columns,
    constraints and policies that a user added. Users' indexes and triggers are kept.
    """
    if not re.fullmatch(r"(?:[a-z_][a-z0-9_]{0,23})?", prefix):
        raise InputError(
            "A prefix is up to 24 lower-case letters, digits and _, the first no digit."
        )
    parsed_url = _parse_url(url)
    server_type = _SERVERS[parsed_url.get_backend_name()]
    try:
        engine = create_engine(
            parsed_url.set(drivername=server_type.driver).update_query_dict(server_type.encoding),
            poolclass=NullPool,
        )
    except ImportError:
        raise ExportError(
            f"The driver is missing: pip install 'wped[{server_type.extra}]'"
        ) from None
    except ArgumentError, ValueError:
        raise InputError(f"The database URL has a malformed option. {_URL_FORM}") from None
    try:
        with engine.connect() as connection:
            corpus.verify()
            return _replace_tables(corpus, server_type(connection), prefix, force, progress)
    # PyMySQL answers an unknown option with TypeError, and a missing certificate with OSError.
    except (SQLAlchemyError, engine.dialect.loaded_dbapi.Error, TypeError, OSError) as error:
        # The chain of causes is cut, so that no traceback in a log can show the password.
        raise ExportError(
            f"Cannot export to the database: {_describe_error(error, parsed_url)}. "
            "Fix that and export again; an earlier export is only ever replaced whole."
        ) from None


def _parse_url(url: str) -> URL:
    """No message repeats any of the URL: in a malformed one, any part may be the password."""
    try:
        parsed_url = make_url(url.strip())
    except ArgumentError, ValueError:
        raise InputError(f"The database URL is malformed. {_URL_FORM}") from None
    if parsed_url.get_backend_name() not in _SERVERS:
        raise InputError(f"Only PostgreSQL and MariaDB are exported to. {_URL_FORM}")
    if url.count("@") > 1 or not parsed_url.database:
        raise InputError(f"The database URL has a stray @, or names no database. {_URL_FORM}")
    return parsed_url


def _describe_error(error: Exception, parsed_url: URL) -> str:
    reason = str(getattr(error, "orig", None) or error)
    options = parsed_url.normalized_query
    secrets = [value for name in options if "pass" in name for value in options[name]]
    for secret in filter(None, [parsed_url.password, *secrets]):
        reason = reason.replace(secret, "***")
    return " ".join(reason.split()).rstrip(".")


def _replace_tables(
    corpus: Corpus, server: Server, prefix: str, force: bool, progress: bool
) -> dict[str, int]:
    sources = {prefix + name: table for name, table in schema.metadata.tables.items()}
    server.begin(prefix)
    exported = _find_exported_tables(server.connection, list(sources))
    previous = [name for name in sources if name in exported]
    if dependents := server.find_dependents(previous):
        raise ExportError(
            f"The exported tables cannot be replaced, as these depend on them: "
            f"{', '.join(dependents)}. Drop those first, or choose another --prefix."
        )
    if previous and not force:
        _check_replacement(corpus, server, prefix, previous)
    # Tables left by a killed export.
    server.drop([name for name in exported if name not in sources])
    manifest = corpus.manifest
    comment = f"{_COMMENT_PREFIX} from {manifest.name}, build {manifest.build_id}."
    counts = {}
    try:
        for name, source in sources.items():
            with tqdm(
                desc=name, unit=" rows", disable=None if progress else True, leave=False
            ) as bar:
                counts[name] = server.load(
                    source, name, comment, _read_batches(corpus, source, bar)
                )
        for name in previous:
            server.copy_user_objects(sources[name], name)
        server.swap(list(sources), previous)
    except BaseException:
        server.roll_back()
        raise
    return counts


def _check_replacement(corpus: Corpus, server: Server, prefix: str, previous: list[str]) -> None:
    inspector = inspect(server.connection)
    remedy = "Choose another --prefix, or pass --force to replace it."
    if (entries := f"{prefix}entries") in previous:
        comment = inspector.get_table_comment(entries)["text"] or ""
        wiki = comment.removeprefix(f"{_COMMENT_PREFIX} from ").rpartition(", build ")[0]
        query = text(f"SELECT count(page_id), count(wikidata) FROM {entries}")
        old = Contents(wiki, *server.connection.execute(query).one())
        new = Contents(corpus.manifest.name, *corpus.database.count_pages())
        if loss := describe_loss(old, new):
            raise ExportError(f"The earlier export {loss}. {remedy}")
    for name in previous:
        own_columns = schema.metadata.tables[name.removeprefix(prefix)].columns
        added = [
            *(each for each in inspector.get_columns(name) if each["name"] not in own_columns),
            *inspector.get_check_constraints(name),
            *inspector.get_foreign_keys(name),
        ]
        if names := [*(str(each["name"]) for each in added), *server.find_policies(name)]:
            raise ExportError(
                f"{name} has columns, constraints or policies that a new export would drop: "
                f"{', '.join(names)}. {remedy}"
            )


def _find_exported_tables(connection: Connection, names: Sequence[str]) -> list[str]:
    """Return the existing tables among those an export uses, checking that WPED wrote them."""
    inspector = inspect(connection)
    views = inspector.get_view_names()
    existing = {*inspector.get_table_names(), *views}
    used = [
        name + end
        for name in names
        for end in ("", STAGING_SUFFIX, RETIRED_SUFFIX)
        if name + end in existing
    ]
    for name in used:
        if name in views or not (inspector.get_table_comment(name)["text"] or "").startswith(
            _COMMENT_PREFIX
        ):
            raise ExportError(
                f"The database has a table {name} that WPED did not write. Choose another --prefix."
            )
    return used


def _read_batches(
    corpus: Corpus, table: Table, bar: tqdm[Any]
) -> Iterator[Sequence[Sequence[Any]]]:
    """Yield the rows in the order of their key, which is the order that servers load fastest."""
    for rows in corpus.database.read_batches(table.name, table.primary_key.columns.keys()):
        yield rows
        bar.update(len(rows))
