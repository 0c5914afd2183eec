import pytest

from tests.support.web_site import run_site


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with run_site() as server:
        yield server


@pytest.fixture
def other_site():
    with run_site() as server:
        yield server
