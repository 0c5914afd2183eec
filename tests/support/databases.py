"""Real database servers from Debian's packages, each started in a directory of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine, make_url, text
from sqlalchemy.exc import OperationalError

PASSWORD = "s3cret/with@signs%"
DRIVERS = {"postgresql": "postgresql+psycopg", "mariadb": "mysql+pymysql"}
_START_TIMEOUT_SECONDS = 180


def create_test_engine(url):
    url = make_url(url)
    driver = DRIVERS[url.drivername]
    return create_engine(
        url.set(drivername=driver), poolclass=NullPool, isolation_level="AUTOCOMMIT"
    )


def run_sql(url, statement, **values):
    with create_test_engine(url).connect() as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


def _find_program(name):
    directories = [os.environ["PATH"], "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    found = shutil.which(name, path=os.pathsep.join(map(str, directories)))
    return found or pytest.skip(f"{name} is not installed")


def _get_postgresql_commands(directory, port):
    pytest.importorskip("psycopg")
    (directory / "password").write_text(PASSWORD)
    install = [
        _find_program("initdb"),
        "-D",
        "data",
        "-U",
        "wped",
        "--pwfile=password",
        "--no-sync",
    ]
    install += ["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
    serve = [
        _find_program("postgres"),
        "-D",
        "data",
        "-h",
        "127.0.0.1",
        "-p",
        str(port),
        "-k",
        "",
        "-F",
    ]
    return install, serve, "postgres"


def _get_mariadb_commands(directory, port):
    pytest.importorskip("pymysql")
    grant = f"GRANT ALL ON *.* TO wped@'127.0.0.1' IDENTIFIED BY '{PASSWORD}' WITH GRANT OPTION;"
    (directory / "init.sql").write_text(grant)
    common = ["--no-defaults", f"--datadir={directory}/data", "--innodb-log-file-size=16M"]
    common += ["--innodb-flush-log-at-trx-commit=0", "--debug-no-sync"]
    serve = [_find_program("mariadbd"), *common, "--bind-address=127.0.0.1", f"--port={port}"]
    serve += [
        f"--socket={directory}/socket",
        f"--init-file={directory}/init.sql",
        "--skip-name-resolve",
    ]
    return [_find_program("mariadb-install-db"), *common, "--skip-test-db"], serve, "mysql"


@contextmanager
def start_database_server(kind):
    """Yield the URL of a new server's own database."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Not under pytest's directory, which only its owner can enter: neither server runs as root.
    with tempfile.TemporaryDirectory(prefix="wped-") as name:
        directory = Path(name)
        commands = _get_postgresql_commands if kind == "postgresql" else _get_mariadb_commands
        install, serve, database = commands(directory, port)
        options = {"cwd": directory}
        if os.geteuid() == 0:
            shutil.chown(directory, "nobody")
            options["user"] = "nobody"
        subprocess.run(install, check=True, **options)
        url = make_url(f"{kind}://wped@127.0.0.1:{port}/{database}").set(password=PASSWORD)
        with subprocess.Popen(serve, **options) as process:
            try:
                _wait_for(url, process)
                yield url
            finally:
                process.send_signal(signal.SIGQUIT)


def _wait_for(url, process):
    deadline = time.monotonic() + _START_TIMEOUT_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OperationalError):
            run_sql(url, "SELECT 1")
            return
        time.sleep(0.1)
    pytest.fail(f"{url.drivername} did not start")
