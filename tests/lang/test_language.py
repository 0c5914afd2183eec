import re

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from wped.lang.language import load_language
from wped.lang.loader import Words, list_language_codes, load_language_data


@pytest.mark.parametrize("code", list_language_codes("language"))
def test_every_data_file_loads_and_its_patterns_have_no_groups(code):
    fields = asdict(load_language(code))
    assert fields["code"] == code
    assert {re.compile(fields[name]).groups for name in fields if name.endswith("_pattern")} == {0}


@pytest.mark.parametrize("code", ["simple", "en-GB", "EN"])
def test_variants_of_a_code_share_one_language(code):
    assert load_language(code) is load_language("en")


def test_unknown_language_has_only_the_common_words():
    language = load_language("../en")
    assert "GmbH" in language.legal_forms
    assert not language.titles


def test_a_new_language_is_one_directory(tmp_path, monkeypatch):
    class Colours(Struct):
        names: Words = frozenset()
        limit: int = 0

    for code, content in {"common": 'names = "red"\nlimit = 1', "xx": 'names = "blu"'}.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "colours.toml").write_text(content)
    monkeypatch.setattr("wped.lang.loader.DATA_DIRECTORY", tmp_path)
    assert load_language_data("xx", "colours", Colours) == Colours(frozenset({"red", "blu"}), 1)
