import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from wped.corpus.store import Corpus
from wped.defaults import SAMPLE_DUMP

SCRIPT = Path(__file__).parents[2] / "scripts" / "make_full_size_corpus.py"


@pytest.mark.heavy
def test_generated_tables_go_through_the_whole_build(tmp_path):
    options = ["--out", tmp_path, "--scale", "0.0005", "--workers", "1"]
    log = subprocess.check_output([sys.executable, SCRIPT, SAMPLE_DUMP, *options], text=True)
    assert "CREATE TABLE aliases" in log
    corpus = Corpus(tmp_path)
    assert corpus.index.size == pytest.approx(3550, rel=0.1)
    assert corpus.manifest.counts.links == pytest.approx(110_000, rel=0.1)
    hub = corpus.index.get_entry(int(np.diff(corpus.index.link_starts).argmax()))
    assert f"[[{hub.title}" in SAMPLE_DUMP.read_text("utf-8")
