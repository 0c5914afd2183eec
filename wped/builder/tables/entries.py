"""Giving each entry its id, name and types, in the workers."""

from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from wped.corpus.index import Entry
from wped.corpus.keys import build_name_id
from wped.corpus.manifest import Manifest
from wped.ontology.ontology import PageFacts, load_shipped_ontology
from wped.text.qualifiers import split_qualifier

TYPE_COLUMNS = {"id": "INTEGER", "entity_id": "VARCHAR", "types": "VARCHAR"}


def describe_entries(
    manifest: Manifest, job: tuple[Path, list[tuple[Any, ...]]]
) -> tuple[Path, NDArray[np.int64]]:
    """Write the entries' records to the job's path, and TYPE_COLUMNS beside it as TSV.

    Return the path and the size of each record.
    """
    path, rows = job
    ontology = load_shipped_ontology(manifest.language)
    encode = msgspec.msgpack.Encoder().encode
    records, lines = [], []
    for number, title, page_id, wikidata, description, opening, inlinks, *rest in rows:
        is_small, is_concept, keeps_case, categories, infoboxes, imported = rest
        facts = PageFacts(title, categories or (), infoboxes or (), opening, description)
        if imported:
            types = tuple(imported.split("/"))
        else:
            types = ontology.classify(facts) if ontology else ()
        if wikidata or page_id is not None:
            entity_id = wikidata or f"{manifest.name}:{page_id}"
        else:
            entity_id = f"name:{title}" if keeps_case else build_name_id(title)
        name = split_qualifier(title)[0]
        if is_small:
            name = name[0].lower()[0] + name[1:]
        entry = Entry(
            entity_id, title, name, None, wikidata, description, types, inlinks, is_concept
        )
        records.append(encode(entry))
        lines.append(f"{number}\t{entity_id}\t{'/'.join(types)}\n")
    path.write_bytes(b"".join(records))
    path.with_suffix(".tsv").write_bytes("".join(lines).encode())
    return path, np.array([len(record) for record in records], np.int64)
