"""Taking entries' types from another wiki's corpus, joined by Wikidata id."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wped.builder.tables.aggregate import Tables, count_rows, create_tsv_view
from wped.corpus.store import Corpus
from wped.errors import BuildError, InputError

_COLUMNS = {"wikidata": "VARCHAR", "types": "VARCHAR"}


def open_type_source(directory: str | Path) -> Corpus:
    """Open the corpus of `types_from`, or raise InputError if it cannot supply types."""
    corpus = Corpus(directory)
    if not corpus.manifest.counts.typed:
        raise InputError(
            f"The corpus {directory} has no types. Give --types-from a corpus in a language that "
            "has an ontology, such as simplewiki."
        )
    if not corpus.database.count_pages()[1]:
        raise InputError(
            f"The corpus {directory} has no Wikidata ids, which --types-from joins on. "
            "Rebuild it with its wiki's page_props table."
        )
    return corpus


def import_types(tables: Tables, source: Corpus | None, scratch: Path) -> NDArray[Any] | None:
    """Make the table `imported_types`, with a row for each entry that `source` also has.

    Return a mask of the other entries, or None without a `source`.
    """
    paths = [scratch / "imported_types.tsv"] if source else []
    if source:
        with paths[0].open("w", encoding="utf-8", newline="\n") as file:
            for rows in source.database.read_types_by_wikidata_id():
                file.writelines(f"{wikidata}\t{types}\n" for wikidata, types in rows)
    create_tsv_view(tables, "source_types", paths, _COLUMNS)
    tables.execute(
        "CREATE TABLE imported_types AS SELECT e.id, max(s.types) AS imported "
        "FROM entries e JOIN source_types s USING (wikidata) GROUP BY e.id ORDER BY e.id"
    )
    if source is None:
        return None
    if not count_rows(tables, "imported_types"):
        raise BuildError(
            f"No page of the dump has a Wikidata id that is in the corpus {source.manifest.name}. "
            "Give --types-from a larger corpus."
        )
    is_unmatched = np.ones(count_rows(tables, "entries"), bool)
    is_unmatched[tables.sql("SELECT id FROM imported_types").fetchnumpy()["id"]] = False
    return is_unmatched
