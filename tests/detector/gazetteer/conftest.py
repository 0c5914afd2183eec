import pytest

import wped


@pytest.fixture
def open_with_list(sample_corpus, tmp_path):
    """Open the sample corpus with a watch list of the given text."""

    def open_detector(text):
        (tmp_path / "own.csv").write_text(text, "utf-8")
        return wped.Detector(sample_corpus, entities=tmp_path / "own.csv")

    return open_detector
