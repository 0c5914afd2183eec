import logging
import secrets
import traceback

import pytest
from sqlalchemy import MetaData, Table, inspect, make_url

from tests.support.commands import get_error_line, run_wped
from tests.support.corpora import build
from tests.support.databases import PASSWORD, create_test_engine, run_sql, start_database_server
from tests.support.dumps import write_table
from wped.corpus import export as exporting
from wped.corpus import schema
from wped.corpus.export import ExportError, export
from wped.corpus.store import Corpus
from wped.errors import InputError

heavy = pytest.mark.heavy

SIMILAR_TITLES = ["Red Meat", "Red meat", "Resume", "Résumé", "😀", "😁"]
PAGES = {
    **dict.fromkeys(SIMILAR_TITLES, "A page. [[Category:Red Meat]] [[Category:Red meat]]"),
    "Ж" * 127: "{{Infobox person}} The longest of titles, on [[Red Meat|meat]], [[Red Meat|Meat]].",
    "O'Quote; DROP TABLE x --": "{{Short description|100% \\N :name %s}} A \\, [[Resume]].",
    "RM": "#REDIRECT [[Red Meat]]",
    "Rm": "#REDIRECT [[Red meat#History]]",
}
TABLES = {f"wped_{name}" for name in schema.metadata.tables}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return Corpus(build(tmp_path_factory.mktemp("export") / "corpus", PAGES))


@pytest.fixture(scope="module")
def sample(sample_corpus):
    return Corpus(sample_corpus)


@pytest.fixture(scope="module", params=["postgresql", "mariadb"])
def server(request):
    with start_database_server(request.param) as url:
        yield url


@pytest.fixture
def url(server):
    """The URL of an empty database."""
    name = f"test_{secrets.token_hex(4)}"
    run_sql(server, f"CREATE DATABASE {name}")
    return server.set(database=name).render_as_string(hide_password=False)


def list_tables(url):
    return set(inspect(create_test_engine(url)).get_table_names())


def assert_exported(url, corpus):
    for name, table in schema.metadata.tables.items():
        expected = set(corpus.database.run_query(f"SELECT * FROM {name}"))
        assert expected
        assert set(run_sql(url, f"SELECT * FROM wped_{table.name}")) == expected


@heavy
def test_every_row_key_and_index_arrives_and_a_second_export_replaces_them(url, corpus, sample):
    assert export(sample, url)["wped_entries"] == sample.index.size
    assert_exported(url, sample)
    with pytest.raises(ExportError, match=r"holds samplewiki, not enwiki.*--force"):
        export(corpus, url)
    assert_exported(url, sample)
    export(corpus, url, force=True)
    assert_exported(url, corpus)
    assert list_tables(url) == TABLES

    def get_keys(table):
        return {tuple(key.columns.keys()) for key in (table.primary_key, *table.indexes)}

    for name, table in schema.metadata.tables.items():
        assert get_keys(
            Table(f"wped_{name}", MetaData(), autoload_with=create_test_engine(url))
        ) == get_keys(table)


@heavy
def test_case_accents_and_trailing_spaces_keep_titles_apart(url, corpus):
    export(corpus, url)
    query = "SELECT title FROM wped_entries WHERE title = :title"
    for title in SIMILAR_TITLES:
        assert run_sql(url, query, title=title) == [(title,)]
    assert run_sql(url, query, title="Red Meat ") == []


@heavy
@pytest.mark.parametrize("fault", ["Ctrl-C", "refused row", "lost connection", "second export"])
def test_failed_export_leaves_the_previous_tables(url, corpus, sample, monkeypatch, fault):
    export(corpus, url)
    batches = exporting._read_batches

    def failing(source, table, bar):
        for rows in batches(source, table, bar):
            if table.name == "links":
                assert_exported(url, corpus)
                if fault == "Ctrl-C":
                    raise KeyboardInterrupt
                if fault == "refused row":
                    yield [(None, None, None)]
                if fault == "lost connection":
                    cut_connections(url)
                if fault == "second export":
                    export(corpus, url)
            yield rows

    with monkeypatch.context() as patch:
        patch.setattr(exporting, "_read_batches", failing)
        reason = {"Ctrl-C": None, "second export": "Another export"}.get(fault, "Cannot export")
        with pytest.raises(KeyboardInterrupt if fault == "Ctrl-C" else ExportError, match=reason):
            export(sample, url, force=True)
    assert_exported(url, corpus)
    # MariaDB keeps the staging tables of a client that is gone, until the next export.
    assert list_tables(url) == TABLES or fault == "lost connection"
    export(sample, url, force=True)
    assert list_tables(url) == TABLES


def cut_connections(url):
    if url.startswith("postgresql"):
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        run_sql(url, f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {others}")
    else:
        ((holder,),) = run_sql(
            url, "SELECT IS_USED_LOCK(MD5(CONCAT('wped export wped_ ', DATABASE())))"
        )
        run_sql(url, f"KILL {holder}")


@heavy
@pytest.mark.parametrize("name", ["wped_links", "wped_links__new", "wped_links__old"])
def test_other_peoples_tables_are_never_touched(url, corpus, name):
    for foreign_name in name, "entries":
        run_sql(url, f"CREATE TABLE {foreign_name} AS SELECT 7 AS mine")
    with pytest.raises(ExportError, match=f"table {name} that WPED did not write"):
        export(corpus, url)
    assert list_tables(url) == {name, "entries"}
    export(corpus, url, prefix="wiki_")
    assert run_sql(url, f"SELECT * FROM {name}") == run_sql(url, "SELECT * FROM entries") == [(7,)]


@heavy
def test_table_that_a_foreign_key_needs_is_not_replaced(url, corpus, sample):
    export(corpus, url)
    run_sql(url, "CREATE TABLE mine (id INTEGER, FOREIGN KEY (id) REFERENCES wped_entries (id))")
    with pytest.raises(ExportError, match=r"depend on them: .*mine"):
        export(sample, url)
    assert_exported(url, corpus)


@heavy
def test_export_that_would_lose_wikidata_ids_is_refused(url, corpus, tmp_path):
    columns, rows = ["pp_page", "pp_propname", "pp_value"], [(1, "wikibase_item", "Q1")]
    table = write_table(tmp_path / "props.sql", "page_props", columns, rows)
    export(Corpus(build(tmp_path / "corpus", PAGES, [table])), url)
    with pytest.raises(ExportError, match=r"has 1 Wikidata ids.*--force"):
        export(corpus, url)


@heavy
def test_users_indexes_and_triggers_survive_exports(url, corpus):
    export(corpus, url)
    run_sql(url, "CREATE TABLE audit (note TEXT)")
    run_sql(url, "CREATE UNIQUE INDEX by_popularity ON wped_entries (inlinks DESC, id)")
    action = "INSERT INTO audit VALUES (CONCAT('100% ', NEW.id))"
    if url.startswith("postgresql"):
        body = f"$$ BEGIN {action}; RETURN NEW; END $$"
        run_sql(url, f"CREATE FUNCTION log_row() RETURNS trigger LANGUAGE plpgsql AS {body}")
        action = "EXECUTE FUNCTION log_row()"
    event = "AFTER INSERT OR UPDATE" if url.startswith("postgresql") else "AFTER UPDATE"
    run_sql(url, f"CREATE TRIGGER audited {event} ON wped_entries FOR EACH ROW {action}")
    for _ in range(2):
        export(corpus, url)
    indexes = inspect(create_test_engine(url)).get_indexes("wped_entries")
    assert len(indexes) == len(schema.entries.indexes) + 1
    assert [index["name"] for index in indexes if index["unique"]] == ["by_popularity"]
    run_sql(url, "UPDATE wped_entries SET inlinks = 99 WHERE id = 3")
    assert run_sql(url, "SELECT note FROM audit") == [("100% 3",)]
    triggers = "SELECT DISTINCT trigger_name FROM information_schema.triggers"
    assert run_sql(url, f"{triggers} WHERE event_object_table = 'wped_entries'") == [("audited",)]


@heavy
def test_users_column_is_dropped_only_with_force(url, corpus):
    export(corpus, url)
    run_sql(url, "ALTER TABLE wped_entries ADD COLUMN reviewed INTEGER")
    with pytest.raises(ExportError, match=r"would drop: reviewed.*--force"):
        export(corpus, url)
    export(corpus, url, force=True)
    assert_exported(url, corpus)


@heavy
def test_row_security_is_not_dropped(url, corpus):
    if not url.startswith("postgresql"):
        pytest.skip("only PostgreSQL has row security")
    export(corpus, url)
    run_sql(url, "ALTER TABLE wped_links ENABLE ROW LEVEL SECURITY")
    with pytest.raises(ExportError, match="would drop: row security"):
        export(corpus, url)


def test_sample_is_not_exported_by_default(tmp_path):
    result = run_wped("export", "unused", env={"WPED_HOME": str(tmp_path)})
    assert "no corpus to export" in get_error_line(result)


@heavy
def test_readers_keep_their_privileges(url, corpus):
    export(corpus, url)
    run_sql(url, "GRANT SELECT ON wped_entries TO PUBLIC")
    export(corpus, url)
    grants = "SELECT grantee FROM information_schema.table_privileges WHERE table_name = :name"
    assert any("PUBLIC" in grantee for (grantee,) in run_sql(url, grants, name="wped_entries"))


@heavy
def test_no_password_reaches_a_message_or_a_log(url, corpus, caplog):
    caplog.set_level(logging.DEBUG)
    export(corpus, url)
    wrong = make_url(url).set(password="wr0ng-password")
    absent = make_url(url).set(database="absent")
    for address in wrong, absent, wrong.update_query_dict({"nonsense": "1"}):
        with pytest.raises(ExportError, match="Cannot export") as caught:
            export(corpus, address.render_as_string(hide_password=False))
        caplog.handler.stream.write("".join(traceback.format_exception(caught.value)))
    assert "s3cret" in PASSWORD
    assert "s3cret" not in caplog.text
    assert "wr0ng" not in caplog.text


@heavy
def test_command_takes_its_url_from_the_environment(url, corpus):
    result = run_wped("export", "--corpus", corpus.directory, env={"WPED_DATABASE_URL": url})
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"wped_entries 8 rows" in b" ".join(result.stdout.split())


@pytest.mark.parametrize(
    "address",
    [
        "hunter2",
        "sqlite:///hunter2.db",
        "postgresql://me:hunter2@127.0.0.1",
        "postgresql://me:x@hunter2@127.0.0.1/db",
        "mariadb://me:hunter2/db",
    ],
)
def test_bad_url_is_explained_without_being_repeated(sample, address):
    with pytest.raises(InputError, match="postgresql://USER") as caught:
        export(sample, address)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_prefix_cannot_carry_sql(sample):
    with pytest.raises(InputError, match="A prefix is"):
        export(sample, "unused", prefix="x; DROP TABLE y; --")


def test_url_split_by_the_shell_is_not_repeated():
    assert "hunter2" not in get_error_line(
        run_wped("export", "postgresql://me:pass", "hunter2@host/db")
    )
