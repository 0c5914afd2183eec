"""Building small corpora, and telling whether two are the same."""

import hashlib

import wped
from tests.support.dumps import write_dump
from wped.corpus.database import DATABASE_FILE
from wped.corpus.store import Corpus

PAGES = {"Ada Quill": "She lives in [[Port Ember]].", "Port Ember": "A city."}


def build(corpus, pages=PAGES, tables=(), **options):
    dump = write_dump(corpus.with_suffix(".xml"), pages)
    wped.build([dump, *tables], corpus, workers=1, **options)
    return corpus


def contents(corpus):
    """Return all that a corpus holds, but for its build's id."""
    opened = Corpus(corpus)
    opened.verify()
    sums = {name: stamp.sha256 for name, stamp in opened.manifest.files.items()}
    database = (opened.build / DATABASE_FILE).read_bytes()
    # SQLite's header of 100 bytes holds the id.
    sums[DATABASE_FILE] = hashlib.sha256(database[100:]).hexdigest()
    return sums, opened.manifest.counts


def titles(detector, name):
    return [candidate.title for candidate in detector.lookup(name).candidates]


def overwrite(path, data):
    path.chmod(0o644)
    path.write_bytes(data)
