"""The texts that are timed. No process sees one twice, so no cache is warmer than in real use."""

import bz2
import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path
from typing import Any

import click

import wped
from wped.builder.dumps.site import parse_xml_header
from wped.builder.dumps.sources import Chunks, identify_source
from wped.builder.dumps.titles import Titles
from wped.builder.dumps.xml_dump import PageParser, split_pages
from wped.builder.wikitext.prose import ProseReader, remove_unparsed
from wped.formats.jsonl import read_jsonl

MEGABYTE = 10**6
MIN_WARM_UP = 130
_ARTICLE_BYTES = range(1500, 15_001)
_TWEET_BYTES = 240
_PASSAGE_CHARS = 1000


@dataclass(frozen=True, slots=True)
class Texts:
    """Two sets of distinct articles, each of about a megabyte."""

    warm_up: list[str]
    timed: list[str]

    @property
    def batches(self) -> list[list[str]]:
        """The warm-up, then the timed articles in pure ASCII, then the others."""
        plain = [text for text in self.timed if text.isascii()]
        return [self.warm_up, plain, [text for text in self.timed if not text.isascii()]]

    @property
    def long(self) -> str:
        return "\n\n".join(self.timed)


def count_words(texts: Iterable[str]) -> int:
    return sum(len(text.split()) for text in texts)


def make_short_text(article: str) -> str:
    return article.encode()[:_TWEET_BYTES].decode(errors="ignore")


def read_news(files: Iterable[Path]) -> Iterator[str]:
    """Yield the `text` of each line, or of each of its `reports`."""
    for path in files:
        for record in read_jsonl(path, dict[str, Any]):
            yield from (report["text"] for report in record.get("reports", [record]))


def select_texts(texts: Iterable[str], untimed: Iterable[str] = ()) -> Texts:
    """`untimed` may only warm a process up, after what is left of `texts`."""
    articles = _shuffle_articles(texts)
    timed = _read_first_megabyte(articles)
    others = [text for text in _shuffle_articles(untimed) if text not in timed]
    warm_up = _read_first_megabyte(articles[len(timed) :] + others)
    if len(warm_up) < MIN_WARM_UP:
        raise click.UsageError(
            f"Only {len(articles)} texts have an article's length. "
            f"Give 1 MB of them, and {MIN_WARM_UP} more."
        )
    return Texts(warm_up, timed)


def _shuffle_articles(texts: Iterable[str]) -> list[str]:
    articles = [text for text in dict.fromkeys(texts) if len(text.encode()) in _ARTICLE_BYTES]
    random.Random(0).shuffle(articles)
    return articles


def _read_first_megabyte(texts: list[str]) -> list[str]:
    sizes = accumulate(len(text.encode()) + 2 for text in texts)
    return texts[: len(list(takewhile(lambda size: size <= MEGABYTE, sizes)))]


def prepare_corpus_and_texts(dump: Path, work: Path) -> tuple[Path, Texts]:
    """Build a corpus from the whole pages of a bz2 dump's start, and take its articles as texts."""
    xml = bytearray()
    with bz2.open(dump) as file, suppress(EOFError):
        while len(xml) < 100 * MEGABYTE and (chunk := file.read1(MEGABYTE)):
            xml += chunk
    whole = work / "unspaced.xml"
    whole.write_bytes(xml.rpartition(b"</page>")[0] + b"</page></mediawiki>")
    wped.build(whole, work / "unspaced", partial=True)
    return work / "unspaced", select_texts(_read_passages(whole))


def _read_passages(dump: Path) -> Iterator[str]:
    """Yield the articles' prose in chunks as long as a news report."""
    site = parse_xml_header(identify_source(dump).head, dump)
    titles = Titles(site)
    reader, parser = ProseReader(site, titles), PageParser(dump, site.language, titles.namespaces)
    for page in parser.parse(split_pages(Chunks(dump), dump)):
        prose, _ = reader.read(remove_unparsed(page.text)[0], MEGABYTE)
        yield from (prose[at : at + _PASSAGE_CHARS] for at in range(0, len(prose), _PASSAGE_CHARS))
