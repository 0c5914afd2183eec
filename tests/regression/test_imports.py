"""The names that the released documentation imports keep their paths."""

import pkgutil

import pytest

DOCUMENTED_NAMES = [
    "wped.corpus.export:export",
    "wped.corpus.store:Corpus",
    "wped.defaults:SAMPLE_DUMP",
    "wped.detector.records:NerEntity",
    "wped.detector.state:StateFile",
    "wped.evaluation.agreement:measure_agreement",
    "wped.evaluation.evaluate:evaluate",
    "wped.evaluation.gold:read_gold",
    "wped.evaluation.judgments:read_judgments",
    "wped.novelty.quantities:find_quantities",
    "wped.novelty.quotes:find_quotes",
    "wped.service.app:create_app",
    "wped.service.settings:Settings",
    "wped:Client",
    "wped:Consolidator",
    "wped:Detector",
    "wped:TellMeMore",
    "wped:WpedError",
    "wped:build",
]


@pytest.mark.parametrize("name", DOCUMENTED_NAMES)
def test_documented_name_is_importable(name):
    assert pkgutil.resolve_name(name) is not None
