"""The script that fits the shipped weights."""

import runpy
import sys
from pathlib import Path

import pytest

from tests.support.typed_wiki import write_typed_wiki
from wped.detector.classification import model

SCRIPT = Path(__file__).parents[3] / "scripts" / "fit_type_weights.py"


@pytest.mark.heavy
def test_script_writes_loadable_weights(tmp_path, monkeypatch):
    shipped_directory = tmp_path / "shipped"
    shipped_directory.mkdir()
    monkeypatch.setattr(model, "SHIPPED_DIRECTORY", shipped_directory)
    monkeypatch.setattr(sys, "argv", [SCRIPT.name, "en", str(write_typed_wiki(tmp_path, "en")[0])])
    try:
        model.load_shipped_model.cache_clear()
        runpy.run_path(str(SCRIPT), run_name="__main__")
        model.load_shipped_model.cache_clear()
        assert model.load_shipped_model("en").name_weights.any(0).all()
    finally:
        model.load_shipped_model.cache_clear()
