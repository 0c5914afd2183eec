"""Reading typed records from the data directories, `data/<code>/<name>.toml`."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

# In a data file, a string of words separated by white space.
Words = frozenset[str]

DATA_DIRECTORY = Path(__file__).with_name("data")
NO_MATCH = "(?!)"
_COMMON = "common"


def normalize_language_code(code: str) -> str:
    """Return the base language of a code: "en" for "simple", "zh" for "zh-yue"."""
    base_code = code.strip().lower().replace("_", "-").partition("-")[0]
    return "en" if base_code == "simple" else base_code


def list_language_codes(name: str) -> list[str]:
    """Return the sorted codes of the languages that have the data file `name`."""
    return sorted({path.parent.name for path in DATA_DIRECTORY.glob(f"*/{name}.toml")} - {_COMMON})


def read_language_tables(code: str, name: str) -> list[dict[str, Any]]:
    """Return the common table, then the language's table. A missing file is skipped."""
    code = normalize_language_code(code)
    directories = [_COMMON, code] if code.isalpha() else [_COMMON]
    paths = (DATA_DIRECTORY / directory / f"{name}.toml" for directory in directories)
    return [tomllib.loads(path.read_text("utf-8")) for path in paths if path.is_file()]


@cache
def load_language_data[Record: msgspec.Struct](
    code: str, name: str, record_type: type[Record]
) -> Record:
    """Return the data file `name` as a `record_type`, whose defaults fill the missing keys.

    A language's `Words` fields extend the common ones; its other fields replace them.
    """
    word_fields = {f.name for f in msgspec.structs.fields(record_type) if f.type == Words}
    values: dict[str, Any] = {}
    for table in read_language_tables(code, name):
        for key, value in table.items():
            values[key] = [*values.get(key, ()), *value.split()] if key in word_fields else value
    return msgspec.convert(values, record_type)


def build_alternation(words: Iterable[str]) -> str:
    """Return a regex group that matches any of `words`, longest first, or nothing if empty."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, ordered)) or NO_MATCH})"
