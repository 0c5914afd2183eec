"""The scripts that make large inputs, at small sizes."""

import subprocess
import sys
from pathlib import Path

import pytest

import wped

ROOT = Path(__file__).resolve().parents[2]


def run_script(script, *arguments):
    command = [sys.executable, ROOT / "scripts" / script, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.heavy
def test_invented_dump_has_the_english_proportions(tmp_path):
    run_script("make_dump.py", 0.01, tmp_path / "dump")
    assert 9e6 < (tmp_path / "dump/enwiki-pages-articles.xml").stat().st_size < 11.5e6
    counts = wped.build(sorted((tmp_path / "dump").iterdir()), tmp_path / "out", workers=1).counts
    assert counts.articles + counts.disambiguation_pages == 676
    assert (counts.redirects, counts.broken_redirects, counts.broken_markup) == (1095, 0, 0)
    assert 20 < counts.links / counts.articles < 35
