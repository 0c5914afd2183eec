import pytest

from tests.support.mirror import serve_mirror
from wped.builder import download
from wped.builder.download import transfer


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """A mock mirror, which is also the default one, so that no test can reach the real host."""
    monkeypatch.setattr(transfer, "BACKOFF_SECONDS", 0)
    monkeypatch.setenv("WPED_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serve_mirror() as served:
        monkeypatch.setattr(download, "DEFAULT_MIRROR", served.url)
        yield served


@pytest.fixture
def fetch(mirror, tmp_path):
    return lambda *sources: download.fetch_sources(
        sources, tmp_path / "downloads", mirror=mirror.url
    )
