"""Counting, in the articles' prose, how names are linked and how words are capitalised."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from wped.corpus import files
from wped.corpus.manifest import Manifest
from wped.detector.linking.coherence import Array
from wped.lang.language import Language, load_language
from wped.text.normalization import NormalizedText
from wped.text.tokens import extract_terms, find_longest_matches, hash_terms
from wped.text.unicode import CAPITAL_START, CAPITALS, CASELESS_START
from wped.training.implied import find_implied_senses
from wped.training.texts import NO_ENTRY, PageText, read_texts

NAME_COLUMNS = {"name": "VARCHAR", "seen": "BIGINT", "linked": "BIGINT"}
_ENTRY_IDS_FILE = "entry_ids.npy"
# A page's topic comes from the words in this much of its prose.
_TOPIC_CHARS = 2000
_MAX_WORD_CHARS = 30
_SENTENCE_START = re.compile(rf"[.!?:\n\"(][ \"']*[{CAPITALS}]\w*")
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class ShardCounts:
    """One shard's files: NAME_COLUMNS and word counts as TSV, then terms and senses as arrays."""

    names: Path
    words: Path
    terms: Path
    implied: Path


def count_shard(build: Path, scratch: Path, manifest: Manifest, texts: Path) -> ShardCounts:
    """Count one shard, against the names and links in `build`."""
    pages = read_texts(texts)
    sampled = [page for page in pages if page.sampled]
    bodies = [NormalizedText(page.prose).text for page in sampled]
    suffixes = "names", "words", "terms.npz", "implied.npy"
    outputs = ShardCounts(*(scratch / f"{texts.name}.{end}" for end in suffixes))

    trie = files.NAMES.open(build)
    starts = f"{CAPITAL_START}|{CASELESS_START}" if manifest.caseless else CAPITAL_START
    seen: Counter[str] = Counter()
    linked: Counter[str] = Counter()
    names_by_page = [
        {name for _, name in find_longest_matches(prose, trie.prefixes, starts)} for prose in bodies
    ]
    for page, names in zip(sampled, names_by_page, strict=True):
        seen.update(names)
        linked.update(names.intersection(page.anchors))
    lines = (f"{name}\t{pages}\t{linked[name]}\n" for name, pages in seen.items())
    outputs.names.write_bytes("".join(lines).encode())

    entries = load_entry_ids(scratch, pages)
    name_ids = np.fromiter(map(trie.get, chain.from_iterable(names_by_page)), np.int64)
    page_ids = entries[[page.sampled for page in pages]].repeat(
        [len(names) for names in names_by_page]
    )
    np.save(outputs.implied, find_implied_senses(build, name_ids, page_ids)[0])

    words = count_words("\n" + "\n".join(bodies), load_language(manifest.language))
    outputs.words.write_bytes("".join(f"{word}\t{uses}\n" for word, uses in words.items()).encode())
    _save_terms(outputs.terms, pages, entries, manifest.caseless)
    return outputs


def save_entry_ids(scratch: Path, rows: Array, entries: Array) -> None:
    """Save the mapping from staged row ids (`rows`) to entry ids (`entries`) in `scratch`."""
    order = rows.argsort()
    # A sentinel row keeps every search in bounds.
    last = np.array([[np.iinfo(np.int64).max], [NO_ENTRY]], np.int64)
    table = np.hstack([[rows[order], entries[order]], last], dtype=np.int64)
    np.save(scratch / _ENTRY_IDS_FILE, table)


def load_entry_ids(scratch: Path, pages: list[PageText]) -> Array:
    rows, entries = np.load(scratch / _ENTRY_IDS_FILE, mmap_mode="r")
    staged = np.array([page.row for page in pages], np.int64)
    indexes = rows.searchsorted(staged)
    found: Array = np.where(rows[indexes] == staged, entries[indexes], NO_ENTRY)
    return found


def count_words(prose: str, language: Language) -> Counter[str]:
    """Count each spelling except at a sentence start, where a capital is not significant."""
    if language.nouns_capitalised:
        # A noun after a determiner is outputs as the common word that it most likely is.
        determiners = "|".join(sorted(language.determiners))
        common_noun = rf" (?:{determiners}) (?:(?:{language.adjective_pattern}) )?[{CAPITALS}]\w+"
        prose = re.sub(common_noun, lambda noun: noun[0].lower(), prose)
    words: Counter[str] = Counter()
    # Splitting at spaces first leaves the slower pattern only the distinct tokens.
    for token, uses in Counter(_SENTENCE_START.sub(" ", prose).split()).items():
        for word in (token,) if token.isalpha() else _WORD.findall(token):
            if len(word) <= _MAX_WORD_CHARS and word.lower() != word.upper():
                words[word] += uses
    return words


def _save_terms(path: Path, pages: list[PageText], entries: Array, caseless: bool) -> None:
    buckets = [
        np.sort(hash_terms(extract_terms(page.prose[:_TOPIC_CHARS], caseless))) for page in pages
    ]
    np.savez(
        path,
        entries=entries,
        sampled=np.array([page.sampled for page in pages], bool),
        sizes=np.array([len(each) for each in buckets], np.int64),
        buckets=np.concatenate([np.zeros(0, np.int64), *buckets]).astype(np.int32),
    )
