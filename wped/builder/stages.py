"""The stages between the staged files and a finalized build."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from wped.builder.staging.stage import SAMPLED_ARTICLES, Staged
from wped.builder.tables.aggregate import Tables, aggregate_tables, count_rows, create_tsv_view
from wped.builder.tables.compile import compile_entries, compile_links, compile_names, compile_words
from wped.builder.tables.imported_types import import_types
from wped.builder.tables.sqlite_writer import (
    EARLY_TABLES,
    FINAL_TABLES,
    LATE_TABLES,
    export_tables,
    write_tables,
)
from wped.corpus.files import NAME_COUNTS, NAMES
from wped.corpus.manifest import Accuracy, Manifest
from wped.corpus.name_search import compile_name_order
from wped.corpus.store import Corpus
from wped.training.classifier.dataset import Source
from wped.training.classifier.stage import compile_classifier
from wped.training.counting import NAME_COLUMNS, count_shard, save_entry_ids
from wped.training.examples import TrainingArticle
from wped.training.implied import compile_implied
from wped.training.linker.stage import compile_linker
from wped.training.spans.stage import compile_span_model
from wped.training.texts import read_texts
from wped.training.topics import fit_topics
from wped.workers import Pool

# The model is fitted to every nth sampled article, up to MAX_TRAINING_ARTICLES.
_TRAINING_STRIDE = 16
MAX_TRAINING_ARTICLES = 3000
_TRAINING_SHARDS = 100
_CASELESS_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class BuildContext:
    """The resources that the stages share. The corpus's files are written to `build`."""

    tables: Tables
    build: Path
    scratch: Path
    pool: Pool
    report_stage: Callable[[str], None]


def compile_corpus(
    context: BuildContext, staged: Staged, manifest: Manifest, type_source: Corpus | None = None
) -> Manifest:
    """Write every file of a build but its manifest, and return that."""
    context.report_stage("Joining links")
    prose_by_row = _sample_training_prose(staged.texts)
    counts = aggregate_tables(
        context.tables, staged, context.scratch, manifest.partial, list(prose_by_row)
    )
    manifest = replace(manifest, counts=counts)
    return _compile_index(context, manifest, staged.texts, prose_by_row, type_source)


def _compile_index(
    context: BuildContext,
    manifest: Manifest,
    texts: list[Path],
    prose_by_row: dict[int, str],
    type_source: Corpus | None,
) -> Manifest:
    """Compile, count and fit, from the tables that `aggregate_tables` leaves."""
    tables, build, scratch, pool = context.tables, context.build, context.scratch, context.pool
    uncased = count_rows(
        tables, r"entries WHERE regexp_matches(title, '^[\p{Lo}\x{10d0}-\x{10ff}]')"
    )
    manifest = replace(manifest, caseless=uncased > _CASELESS_SHARE * count_rows(tables, "entries"))
    write = partial(write_tables, build, manifest)
    writing = pool.submit(write, export_tables(tables, EARLY_TABLES, scratch))

    context.report_stage("Compiling the index")
    compile_links(tables, build)
    tables.execute("DROP TABLE links")
    names = compile_names(tables, build)
    sorting = pool.submit(compile_name_order, build)
    context.report_stage("Typing entities")
    is_unmatched = import_types(tables, type_source, scratch)
    typed = compile_entries(tables, build, scratch, manifest, pool)
    sorting.result()

    context.report_stage("Counting names in prose")
    pages = tables.sql("SELECT row, id FROM numbers WHERE row IS NOT NULL").fetchnumpy()
    save_entry_ids(scratch, pages.pop("row"), pages.pop("id"))
    shard_counts = list(pool.map(partial(count_shard, build, scratch, manifest), texts))
    _compile_occurrences(tables, build, [shard.names for shard in shard_counts])
    late_files = export_tables(tables, LATE_TABLES, scratch)
    writing.result()
    writing = pool.submit(write, late_files)
    compile_words(tables, build, [shard.words for shard in shard_counts])
    compile_implied(build, [shard.implied for shard in shard_counts])
    fit_topics(build, scratch, [shard.terms for shard in shard_counts])

    context.report_stage("Fitting the type classifier")
    articles = _read_training_articles(tables, prose_by_row)
    # The linker is fitted to the classifier's predictions on articles that it has not seen.
    held_out_pages = [article.page for article in articles]
    source = Source(build, manifest, is_unmatched)
    sampled_count = min(manifest.counts.articles, SAMPLED_ARTICLES)
    codes, typing = compile_classifier(source, scratch, texts, sampled_count, held_out_pages, pool)
    predicted_ids = np.flatnonzero(codes)
    tables.register("predicted", {"id": predicted_ids, "code": codes[predicted_ids]})
    final_files = export_tables(tables, FINAL_TABLES, scratch)
    writing.result()
    writing = pool.submit(write, final_files)

    context.report_stage("Fitting the model")
    compile_span_model(build, manifest, articles, pool)
    mention_count, disambiguation = compile_linker(build, scratch, manifest, texts, articles, pool)

    context.report_stage("Writing the database")
    writing.result()
    counts = replace(
        manifest.counts,
        names=names,
        typed=typed + len(predicted_ids),
        predicted_types=len(predicted_ids),
        training_mentions=mention_count,
    )
    accuracy = Accuracy(typing=typing, disambiguation=disambiguation)
    return replace(manifest, counts=counts, accuracy=accuracy)


def _sample_training_prose(texts: list[Path]) -> dict[int, str]:
    """Return, by row, the prose of articles spread evenly over the dump."""
    shards = texts[:: len(texts) // _TRAINING_SHARDS + 1]
    prose_by_row: dict[int, str] = {}
    for path in shards:
        sampled = [page for page in read_texts(path) if page.sampled]
        step = _TRAINING_STRIDE if len(shards) == len(texts) else 1
        prose_by_row |= {
            page.row: page.prose for page in sampled[::step][: MAX_TRAINING_ARTICLES // len(shards)]
        }
    return prose_by_row


def _read_training_articles(tables: Tables, prose_by_row: dict[int, str]) -> list[TrainingArticle]:
    rows = tables.sql("SELECT row, page, entry_id, anchor FROM training_links").fetchall()
    return [
        TrainingArticle(page, prose_by_row[row], [link[2:] for link in links])
        for (row, page), links in groupby(rows, lambda link: link[:2])
    ]


def _compile_occurrences(tables: Tables, build: Path, files: list[Path]) -> None:
    create_tsv_view(tables, "occurrence_files", files, NAME_COLUMNS)
    tables.execute(
        "CREATE TABLE occurrences AS SELECT name, sum(seen)::BIGINT AS seen, "
        "sum(linked)::BIGINT AS linked FROM occurrence_files GROUP BY name"
    )
    trie = NAMES.open(build)
    found = tables.table("occurrences").fetchnumpy()
    name_ids = np.fromiter(map(trie.get, found["name"].tolist()), np.int64)
    counts = NAME_COUNTS.create(build, len(trie), 2)
    counts[name_ids] = np.column_stack([found["seen"], found["linked"]])
