"""Refit a language's shipped local context table from its dumps.

python scripts/fit_context_weights.py DUMP...
"""

import argparse
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np

import wped
from wped.corpus import files
from wped.corpus.store import Corpus
from wped.training.linker import context_weights, stage

# One byte each, so that the file is under 1 MB.
SHIPPED_TABLE_SIZE = 1 << 19


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--partial", action="store_true", help="as for `wped build`")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as directory,
        patch.object(context_weights, "MAX_TABLE_SIZE", SHIPPED_TABLE_SIZE),
        patch.object(stage, "MIN_ANCHORS_WITHOUT_SHIPPED", 0),
    ):
        manifest = wped.build(arguments.dumps, directory, partial=arguments.partial)
        if (weights := Corpus(directory).index.files.get(files.CONTEXT_WEIGHTS)) is None:
            sys.exit("The dumps have too few ambiguous links to fit a table.")
        path = context_weights.get_shipped_path(manifest.language)
        np.savez_compressed(path, weights=weights)
    print(f"{path}: {path.stat().st_size:,} bytes. {manifest.accuracy.disambiguation}")


if __name__ == "__main__":
    main()
