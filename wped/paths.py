"""Where WPED keeps its corpora and downloads for the user."""

import os
import re
from pathlib import Path

lazy from platformdirs import user_data_path


def get_data_directory() -> Path:
    """Return $WPED_HOME, else the platform's directory for the user's application data."""
    return Path(os.environ.get("WPED_HOME") or user_data_path("wped", appauthor=False)).expanduser()


def get_download_directory() -> Path:
    return get_data_directory() / "downloads"


def get_default_corpus_directory(wiki: str) -> Path:
    """Return where a build without --out puts the corpus of a wiki."""
    # The name comes from the dump, so path separators are removed.
    return get_default_pointer_path().parent / re.sub(r"[^\w-]", "_", wiki)[:64]


def get_default_pointer_path() -> Path:
    """Return the file that names, among its siblings, the corpus last built without --out."""
    return get_data_directory() / "corpora" / ".default"
