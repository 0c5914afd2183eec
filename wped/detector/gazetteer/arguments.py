"""The forms in which a caller names watch lists and their files."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from wped.errors import InputError

DEFAULT_LIST = "default"

type Paths = str | Path | Iterable[str | Path]
type WatchLists = Paths | Mapping[str, Paths]


def split_list_argument(argument: str | Path) -> tuple[str | None, str]:
    """Return the parts of `[NAME=]FILE`. A `Path`, or an existing file, has no name."""
    name, equals, path = str(argument).partition("=")
    is_named = isinstance(argument, str) and equals and name.replace("-", "_").isidentifier()
    # Path.exists raises on a name that is too long.
    if not is_named or os.path.exists(argument):  # noqa: PTH110
        return None, str(argument)
    if not path:
        raise InputError(f"The watch list {name!r} has no file. Write {name}=FILE.")
    return name, path


def parse_watch_lists(entities: WatchLists | None) -> dict[str, list[str]]:
    """Return each list's files by its name.

    Files with one NAME form one list. Those with none form the default list, and each is also a
    list named after its stem.
    """
    if isinstance(entities, Mapping):
        return {name: list(map(str, _to_list(paths))) for name, paths in entities.items()}
    lists: dict[str, list[str]] = {}
    by_stem: dict[str, list[str]] = {}
    for name, path in map(split_list_argument, _to_list(() if entities is None else entities)):
        lists.setdefault(name or DEFAULT_LIST, []).append(path)
        if name is None:
            by_stem.setdefault(Path(path).stem, []).append(path)
    return lists | {stem: paths for stem, paths in by_stem.items() if stem not in lists}


def _to_list(paths: Paths) -> list[str | Path]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)
