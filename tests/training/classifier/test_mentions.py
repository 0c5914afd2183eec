"""Recovering the mentions that editors do not link."""

from tests.support.corpora import build
from wped.corpus.store import Corpus
from wped.training.classifier.mentions import Article, find_mentions
from wped.training.classifier.non_names import find_non_names

PAGES = {
    "Ada Quill": "She writes. [[Category:Living people]]",
    "Port Ember": "A city with some storms and more storms. [[Category:Cities in Peru]]",
    "Note": "[[Ada Quill]] visited [[Port Ember]].",
}


def create_article(corpus, prose):
    page = corpus.database.resolve_titles(["Note"])["Note"].entry_id
    return Article(page, prose, ["Ada Quill", "Port Ember", "Unknown Page"])


def test_later_mentions_and_surnames_are_found(tmp_path):
    corpus = Corpus(build(tmp_path / "corpus", PAGES))
    prose = "Ada Quill left Port Ember. Quill and Quillon saw Ember, Unknown Page and Port Ember."
    mentions = find_mentions(corpus.build, corpus.index, [create_article(corpus, prose)])
    titles = [corpus.index.get_entry(entry_id).title for entry_id in mentions.entries]
    assert list(zip(mentions.names, titles, mentions.is_surname, strict=True)) == [
        ("Ada Quill", "Ada Quill", False),
        ("Port Ember", "Port Ember", False),
        ("Quill", "Ada Quill", True),
        ("Port Ember", "Port Ember", False),
    ]


def test_sentence_start_is_no_name_unless_capitalised_within_a_sentence(tmp_path):
    corpus = Corpus(build(tmp_path / "corpus", PAGES))
    common = create_article(corpus, "It rained. Storms hit.")
    proper = create_article(corpus, "It was Storms. Storms won.")
    assert "Storms" in find_non_names(corpus.index, [common]).names
    assert "Storms" not in find_non_names(corpus.index, [proper]).names
