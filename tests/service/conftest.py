import pytest

from tests.support.server import running_server
from wped.service.app import create_app


@pytest.fixture(scope="session")
def client(detector):
    return create_app(detector).test_client()


@pytest.fixture(scope="session")
def two_workers(sample_corpus):
    """A real server that tests share, and so must leave as they found it."""
    with running_server(sample_corpus, "--workers", 2, "--max-body-mb", 1) as server:
        yield server
