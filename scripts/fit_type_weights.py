"""Refit a language's shipped type classifier from its dumps, starting from zero weights.

python scripts/fit_type_weights.py en DUMP... --partial
"""

import argparse
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
from msgspec.structs import replace

import wped
from wped.corpus.store import Corpus
from wped.detector.classification import model as model_module
from wped.detector.classification.features import Array
from wped.lang.loader import normalize_language_code

MAX_FILE_BYTES = 1_000_000
# Multiples of 1 / WEIGHT_SCALE. A coarser step compresses better.
QUANTISATION_STEPS = (1, 2, 3, 4, 5, 6, 8)


def quantise_weights(weights: Array, step: int) -> Array:
    limit = 127 // step
    return (np.rint(weights / step).clip(-limit, limit) * step).astype(np.int8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("language", help="the dumps' language code")
    parser.add_argument("dumps", nargs="+", type=Path)
    parser.add_argument("--partial", action="store_true", help="as for `wped build`")
    parser.add_argument("--out", type=Path, help="keep the corpus in this directory")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        directory = arguments.out or Path(temporary) / "corpus"
        # With no shipped files to find, the build fits from zero.
        with patch.object(model_module, "SHIPPED_DIRECTORY", Path(temporary)):
            manifest = wped.build(arguments.dumps, directory, partial=arguments.partial)
            model = model_module.load_model(Corpus(directory).index)
        if normalize_language_code(manifest.language) != arguments.language:
            sys.exit(f"The dumps' language is {manifest.language}, not {arguments.language}.")
        if model is None:
            sys.exit("The dumps have too few links to typed pages to fit a classifier.")
        for step in QUANTISATION_STEPS:
            quantised = replace(
                model,
                name_weights=quantise_weights(model.name_weights, step),
                context_weights=quantise_weights(model.context_weights, step),
            )
            paths = model_module.write_shipped_model(arguments.language, quantised)
            if all(path.stat().st_size < MAX_FILE_BYTES for path in paths):
                break
        else:
            sys.exit(f"The weights do not compress to {MAX_FILE_BYTES:,} bytes per file.")
    print(f"{manifest.accuracy}; quantisation step {step}")
    for path in paths:
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
