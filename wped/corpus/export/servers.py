"""How each database server loads tables in bulk, keeps names exact, and swaps tables at once."""

import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from sqlalchemy import (
    Column,
    Connection,
    Double,
    Float,
    Index,
    MetaData,
    String,
    Table,
    Text,
    bindparam,
    text,
)
from sqlalchemy.dialects.mysql import MEDIUMTEXT
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.types import TypeEngine

from wped.errors import WpedError

STAGING_SUFFIX = "__new"
RETIRED_SUFFIX = "__old"

# The timeout for another client to release a table. New readers block during the wait.
_LOCK_TIMEOUT_SECONDS = 120

Batches = Iterable[Sequence[Sequence[Any]]]


class ExportError(WpedError):
    """An export failed. The tables of the one before are intact."""


class Server(ABC):
    """One export's connection. Table names given to it need no quoting."""

    driver: ClassVar[str]
    extra: ClassVar[str]
    encoding: ClassVar[dict[str, str]]

    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    @abstractmethod
    def begin(self, prefix: str) -> None:
        """Set the session up, and lock out other exports to the same tables."""

    @abstractmethod
    def find_dependents(self, names: Sequence[str]) -> list[str]:
        """Return the users' views and tables that replacing these tables would break or alter."""

    @abstractmethod
    def load(self, source: Table, name: str, comment: str, batches: Batches) -> int:
        """Make and fill the staging of the table `name`, and return its row count."""

    @abstractmethod
    def copy_user_objects(self, source: Table, name: str) -> None:
        """Create on the staging table the indexes and triggers that users added to `name`."""

    def find_policies(self, name: str) -> list[str]:
        """Return the names of a table's row security policies, rules and exclusion constraints."""
        return []

    @abstractmethod
    def swap(self, names: Sequence[str], previous: Sequence[str]) -> None:
        """Replace the tables `previous` with the staging tables atomically."""

    @abstractmethod
    def roll_back(self) -> None:
        """Remove the staging tables, as far as the server can still be reached."""

    @abstractmethod
    def _convert_type(self, kind: TypeEngine[Any]) -> TypeEngine[Any]:
        """Return the column type that holds and compares values as SQLite does."""

    def drop(self, names: Sequence[str]) -> None:
        if names:
            self._execute(f"DROP TABLE IF EXISTS {', '.join(names)}")

    def _execute(self, statement: str) -> None:
        self.connection.execute(text(statement))

    def _execute_verbatim(self, statement: str) -> None:
        """Execute SQL from the server's catalogue, in which % and : are not parameters."""
        self.connection.exec_driver_sql(statement, execution_options={"no_parameters": True})

    def _select(self, query: str, **values: Any) -> list[Any]:
        return list(self.connection.scalars(text(query), values))

    def _acquire_lock(self, query: str, prefix: str) -> None:
        if not self._select(query, name=f"wped export {prefix}")[0]:
            raise ExportError("Another export to these tables is running. Wait for it to end.")

    def _create_table(self, source: Table, name: str, *, has_key: bool, **options: Any) -> Table:
        columns = (
            Column(
                column.name,
                self._convert_type(column.type),
                nullable=column.nullable,
                primary_key=has_key and column.primary_key,
                autoincrement=False,
                comment=column.comment,
            )
            for column in source.columns
        )
        staging = Table(name + STAGING_SUFFIX, MetaData(), *columns, **options)
        staging.create(self.connection)
        return staging

    def _create_indexes(self, source: Table, staging: Table, prefix: str) -> None:
        for index in sorted(source.indexes, key=lambda index: str(index.name)):
            columns = (staging.c[column.name] for column in index.columns)
            Index(f"{prefix}{index.name}", *columns).create(self.connection)


class PostgreSQL(Server):
    """The whole export is one transaction, so the server itself undoes one that fails."""

    driver = "postgresql+psycopg"
    extra = "postgresql"
    encoding: ClassVar = {"client_encoding": "utf8"}

    def begin(self, prefix: str) -> None:
        self._execute(f"SET lock_timeout = '{_LOCK_TIMEOUT_SECONDS}s'")
        self._acquire_lock(
            "SELECT pg_try_advisory_xact_lock(hashtext(:name || current_schema()))", prefix
        )

    def find_dependents(self, names: Sequence[str]) -> list[str]:
        return self._select(
            "SELECT DISTINCT pg_describe_object(classid, objid, 0) FROM pg_depend "
            "WHERE deptype = 'n' AND refclassid = 'pg_class'::regclass "
            "AND refobjid = ANY(CAST(:names AS regclass[])) ORDER BY 1",
            names=list(names),
        )

    def load(self, source: Table, name: str, comment: str, batches: Batches) -> int:
        staging = self._create_table(source, name, has_key=False, comment=comment)
        cursor: Any = self.connection.connection.cursor()
        with cursor.copy(f"COPY {staging.name} FROM STDIN (FREEZE)") as copy:
            for rows in batches:
                for row in rows:
                    copy.write_row(row)
        # Index names are shared by a whole schema, where the previous export's still stand.
        prefix = f"wped_{secrets.token_hex(3)}_"
        key = ", ".join(source.primary_key.columns.keys())
        self._execute(
            f"ALTER TABLE {staging.name} ADD CONSTRAINT {prefix}{source.name} PRIMARY KEY ({key})"
        )
        self._create_indexes(source, staging, prefix)
        self._execute(f"ANALYZE {staging.name}")
        return int(cursor.rowcount)

    def copy_user_objects(self, source: Table, name: str) -> None:
        table = f"'{name}'::regclass"
        own_names = "|".join(str(index.name) for index in source.indexes)
        indexes = text(
            "SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index "
            f"WHERE indrelid = {table} AND indisvalid AND NOT indisprimary"
        )
        definitions = []
        for index, definition in self.connection.execute(indexes).all():
            if not re.fullmatch(rf"wped_[0-9a-f]{{6}}_(?:{own_names})", index):
                # Frees the index's name, without blocking readers.
                self._execute_verbatim(f"ALTER INDEX {index} RENAME TO wped_{secrets.token_hex(8)}")
                definitions.append(definition)
        triggers = f"FROM pg_trigger WHERE tgrelid = {table} AND NOT tgisinternal"
        definitions += self._select(f"SELECT pg_get_triggerdef(oid) {triggers}")
        definitions += self._select(
            f"SELECT format('ALTER TABLE {name}{STAGING_SUFFIX} %s TRIGGER %I', CASE tgenabled "
            "WHEN 'D' THEN 'DISABLE' WHEN 'R' THEN 'ENABLE REPLICA' ELSE 'ENABLE ALWAYS' END, "
            f"tgname) {triggers} AND tgenabled <> 'O'"
        )
        target = re.compile(rf' ON (?:(?:\w+|"[^"]+")\.)?{name}(?= )')
        for definition in definitions:
            self._execute_verbatim(target.sub(rf"\g<0>{STAGING_SUFFIX}", definition, count=1))

    def find_policies(self, name: str) -> list[str]:
        return self._select(
            f"SELECT polname FROM pg_policy WHERE polrelid = '{name}'::regclass "
            f"UNION SELECT rulename FROM pg_rewrite WHERE ev_class = '{name}'::regclass "
            f"UNION SELECT conname FROM pg_constraint WHERE conrelid = '{name}'::regclass "
            "AND contype = 'x' UNION SELECT 'row security' FROM pg_class "
            f"WHERE oid = '{name}'::regclass AND relrowsecurity"
        )

    def swap(self, names: Sequence[str], previous: Sequence[str]) -> None:
        for name in previous:
            # Privileges belong to a table, not to its name.
            for grant in self._select(
                "SELECT format('GRANT %s ON %s TO %s%s', privilege_type, CAST(:staging AS text), "
                "CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, "
                "CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END) "
                "FROM pg_class, aclexplode(relacl) WHERE oid = CAST(:name AS regclass)",
                name=name,
                staging=name + STAGING_SUFFIX,
            ):
                self._execute_verbatim(grant)
        self.drop(previous)
        for name in names:
            self._execute(f"ALTER TABLE {name}{STAGING_SUFFIX} RENAME TO {name}")
        self.connection.commit()

    def roll_back(self) -> None:
        self.connection.invalidate()

    def _convert_type(self, kind: TypeEngine[Any]) -> TypeEngine[Any]:
        return type(kind)(kind.length, collation="C") if isinstance(kind, String) else kind


class MariaDB(Server):
    """Changes to tables cannot be rolled back here, but one RENAME of many tables is atomic."""

    driver = "mysql+pymysql"
    extra = "mariadb"
    encoding: ClassVar = {"charset": "utf8mb4"}

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._staging_names: list[str] = []
        self._after_swap: list[str] = []

    def begin(self, prefix: str) -> None:
        # Strict, so that a value that does not fit is an error and is not truncated.
        self._execute(
            f"SET sql_mode = 'STRICT_ALL_TABLES', lock_wait_timeout = {_LOCK_TIMEOUT_SECONDS}"
        )
        self._acquire_lock("SELECT GET_LOCK(MD5(CONCAT(:name, ' ', DATABASE())), 0)", prefix)

    def find_dependents(self, names: Sequence[str]) -> list[str]:
        # A foreign key would follow its table through the RENAME. Views go by name, and survive.
        query = text(
            "SELECT DISTINCT CONCAT('a foreign key of ', table_name) "
            "FROM information_schema.key_column_usage "
            "WHERE referenced_table_schema = DATABASE() AND referenced_table_name IN :names"
        ).bindparams(bindparam("names", list(names), expanding=True))
        return list(self.connection.scalars(query))

    def load(self, source: Table, name: str, comment: str, batches: Batches) -> int:
        is_mariadb = getattr(self.connection.dialect, "is_mariadb", False)
        self._staging_names.append(name + STAGING_SUFFIX)
        staging = self._create_table(
            source,
            name,
            has_key=True,
            comment=comment,
            mysql_engine="InnoDB",
            mysql_row_format="DYNAMIC",
            mysql_charset="utf8mb4",
            # The usual collations ignore case, accents and trailing spaces.
            mysql_collate="utf8mb4_nopad_bin" if is_mariadb else "utf8mb4_0900_bin",
        )
        # PyMySQL packs the rows into statements of a megabyte.
        insert = f"INSERT INTO {staging.name} VALUES ({', '.join(['%s'] * len(staging.columns))})"
        count = 0
        for rows in batches:
            self.connection.exec_driver_sql(insert, list(rows))
            self.connection.commit()
            count += len(rows)
        self._create_indexes(source, staging, "")
        return count

    def copy_user_objects(self, source: Table, name: str) -> None:
        own_names = {str(index.name) for index in source.indexes}
        definition = self.connection.exec_driver_sql(f"SHOW CREATE TABLE {name}").one()[1]
        for key, index in re.findall(r"^  ((?:\w+ )?KEY `(.+?)` .*?),?$", definition, re.MULTILINE):
            if index not in own_names:
                self._execute_verbatim(f"ALTER TABLE {name}{STAGING_SUFFIX} ADD {key}")
        triggers = text(
            "SELECT trigger_name, action_timing, event_manipulation, action_statement, sql_mode "
            "FROM information_schema.triggers WHERE event_object_schema = DATABASE() "
            "AND event_object_table = :name ORDER BY action_order"
        )
        quote = self.connection.dialect.identifier_preparer.quote_identifier
        for trigger, timing, event, body, mode in self.connection.execute(triggers, {"name": name}):
            # Trigger names are unique in a database, so a copy has a temporary name until the swap.
            temporary, set_mode = f"wped_{secrets.token_hex(8)}", f"SET sql_mode = '{mode}'"
            on_table, action = f"{timing} {event} ON {name}", f"FOR EACH ROW {body}"
            self._execute(set_mode)
            self._execute_verbatim(
                f"CREATE TRIGGER {temporary} {on_table}{STAGING_SUFFIX} {action}"
            )
            self._after_swap += [
                set_mode,
                f"CREATE TRIGGER {quote(trigger)} {on_table} {action}",
                f"DROP TRIGGER {temporary}",
            ]
        self._execute("SET sql_mode = 'STRICT_ALL_TABLES'")

    def swap(self, names: Sequence[str], previous: Sequence[str]) -> None:
        renames = [f"{name} TO {name}{RETIRED_SUFFIX}" for name in previous]
        renames += [f"{name}{STAGING_SUFFIX} TO {name}" for name in names]
        self._execute(f"RENAME TABLE {', '.join(renames)}")
        self.drop([name + RETIRED_SUFFIX for name in previous])
        for statement in self._after_swap:
            self._execute_verbatim(statement)

    def roll_back(self) -> None:
        with suppress(SQLAlchemyError):
            self.connection.rollback()
            self.drop(self._staging_names)

    def _convert_type(self, kind: TypeEngine[Any]) -> TypeEngine[Any]:
        if isinstance(kind, Float):
            return Double()
        return MEDIUMTEXT() if isinstance(kind, Text) else kind
