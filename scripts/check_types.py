"""Measure the shipped ontology's root types against labels on a random sample of a corpus.

\b
    check_types.py sample CORPUS > sheet.tsv    entries to label, without their types
    check_types.py score CORPUS LABELS          mistakes, recall and precision

A line of LABELS has a title, a tab, and a root type or "-" for none of the file's roots.
A sample comes from the titles with an odd CRC-32, or an even one: tune on one half only.
"""

import hashlib
import zlib
from itertools import islice
from pathlib import Path

import click

from wped.corpus.store import Corpus
from wped.ontology.ontology import load_shipped_ontology

corpus_argument = click.argument("corpus", type=Corpus)


def classify_root(corpus: Corpus, entry_id: int) -> str | None:
    """Return the root type under the current rules, which may be newer than the corpus."""
    ontology = load_shipped_ontology(corpus.manifest.language)
    if ontology is None:
        raise click.ClickException("The corpus's language has no shipped ontology.")
    return next(iter(ontology.classify(corpus.database.get_page_facts([entry_id])[entry_id])), None)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("sample")
@corpus_argument
@click.option("--size", default=300, show_default=True)
@click.option("--skip", default=0, help="Skip this many, for a fresh sample.")
@click.option("--targets", is_flag=True, help="Sample missing pages that their title gives a type.")
@click.option("--even", is_flag=True, help="Sample the other half of the titles.")
def print_sample(corpus: Corpus, size: int, skip: int, targets: bool, even: bool) -> None:
    entry_ids = corpus.database.get_titles(has_page=not targets)
    held_out = [title for title in entry_ids if zlib.crc32(title.encode()) % 2 != even]
    shuffled = sorted(held_out, key=lambda title: hashlib.sha256(title.encode()).digest())
    selected = (
        title for title in shuffled if not targets or classify_root(corpus, entry_ids[title])
    )
    for title in islice(selected, skip, skip + size):
        facts = corpus.database.get_page_facts([entry_ids[title]])[entry_ids[title]]
        print(title, facts.opening or "", sep="\t")


@main.command("score")
@corpus_argument
@click.argument("labels", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def print_scores(corpus: Corpus, labels: Path) -> None:
    lines = [line for line in labels.read_text("utf-8").splitlines() if not line.startswith("# ")]
    expected = dict(line.split("\t") for line in lines)
    roots = sorted(set(expected.values()) - {"-"})
    pairs = []
    for title, (entry_id, *_) in corpus.database.resolve_titles(expected).items():
        found = classify_root(corpus, entry_id)
        label, root = expected[title], found if found in roots else "-"
        pairs.append((label, root))
        if root != label:
            print(f"{title}: {found or '-'}, not {label}")
    print(f"\n{len(pairs)} of {len(expected)} labelled entries are in the corpus")
    for group in [*([root] for root in roots), roots]:
        correct = sum(label == root and root in group for label, root in pairs)
        labelled = sum(label in group for label, _ in pairs)
        predicted = sum(root in group for _, root in pairs)
        print(f"{'+'.join(group)}: recall {correct}/{labelled}, precision {correct}/{predicted}")


if __name__ == "__main__":
    main()
