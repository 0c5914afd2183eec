"""Upgrading a build of an older format in memory as it opens. Its files are never modified."""

import numpy as np

from wped.corpus.files import SENSE_IMPLIED, SENSE_LINKS, BuildFiles
from wped.corpus.manifest import FORMAT_VERSION


def _upgrade_format_1(files: BuildFiles) -> None:
    """Format 1 has implied link counts only optionally. Zero counts are neutral evidence."""
    files.setdefault(SENSE_IMPLIED, np.zeros(len(files[SENSE_LINKS]), SENSE_IMPLIED.dtype))


# Each converts the format of its key to the next.
_MIGRATIONS = {1: _upgrade_format_1}


def upgrade_files(files: BuildFiles, format_version: int) -> BuildFiles:
    """Convert `files` in place from `format_version` to FORMAT_VERSION, and return them."""
    for version in range(format_version, FORMAT_VERSION):
        _MIGRATIONS[version](files)
    return files
