import os
from pathlib import Path

import pytest
from hypothesis import settings

import wped

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_data_directory(tmp_path_factory):
    """Keep the tests, and the commands they start, away from the user's corpora and settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("WPED_")]:
            patch.delenv(name)
        patch.setenv("WPED_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def sample_corpus(private_data_directory):
    """The directory of the bundled sample wiki, built by the real builder."""
    from wped.defaults import get_sample_corpus

    return get_sample_corpus()


@pytest.fixture(scope="session")
def detector(sample_corpus):
    return wped.Detector(sample_corpus)


@pytest.fixture(scope="session")
def public_data():
    """The directory of public test data, which is not part of the project."""
    directory = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not directory.is_dir():
        pytest.skip(f"no public test data in {directory}")
    return directory
