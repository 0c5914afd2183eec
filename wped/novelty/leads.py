"""The lexicon of lead words: lemmas that favour the first paragraph of a news story.

The method is Schiffman's, "Building a Resource for Evaluating the Importance of Sentences".
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
lazy from scipy.special import bdtrc

from wped.errors import InputError
from wped.formats.decoding import read_text
from wped.formats.jsonl import read_jsonl
from wped.formats.writing import write_atomically
from wped.lang.reporting import load_reporting
from wped.novelty.words import find_content_words
from wped.text.boilerplate import mask_boilerplate
from wped.text.datelines import is_headline
from wped.text.segmentation import find_paragraphs

SIGNIFICANCE = 0.05

Story = list[list[str]]
"""A story's paragraphs, each as its content words."""


class _ArchivedStory(Struct):
    text: str


def read_news(path: str | Path, encoding: str | None = None) -> Iterator[str]:
    """Yield the `text` of each line of a JSONL file."""
    return (story.text for story in read_jsonl(path, _ArchivedStory, encoding))


def analyse_stories(texts: Iterable[str], language: str = "en") -> Iterator[Story]:
    """Yield the stories that have a lead and a body, without reprints, which would count twice."""
    lang, seen = load_reporting(language), set()
    for text in texts:
        body = mask_boilerplate(text, lang.language)
        paragraphs = [body[start:end] for start, end in find_paragraphs(body)]
        if paragraphs and is_headline(paragraphs[0]):
            del paragraphs[0]
        story = [words for each in paragraphs if (words := find_content_words(each, lang))]
        fingerprint = hashlib.blake2b(repr(story).encode(), digest_size=12).digest()
        if len(story) > 1 and fingerprint not in seen:
            seen.add(fingerprint)
            yield story


def lead_words(stories: Iterable[Story]) -> list[str]:
    """Return the lemmas that are significantly more frequent in leads, by ascending p-value."""
    lead_counts: Counter[str] = Counter()
    total_counts: Counter[str] = Counter()
    for story in stories:
        lead_counts.update(story[0])
        for paragraph in story:
            total_counts.update(paragraph)
    if not lead_counts:
        raise InputError("No story has two paragraphs. Separate paragraphs by line breaks.")
    lead_share = lead_counts.total() / total_counts.total()
    # One-sided binomial test of each word's count in leads.
    p_values = {
        word: float(bdtrc(count - 1, total_counts[word], lead_share))
        for word, count in lead_counts.items()
        if count / total_counts[word] > lead_share
    }
    words = [word for word, p_value in p_values.items() if p_value < SIGNIFICANCE]
    if not words:
        raise InputError("No word is significantly more frequent in the leads. Give more stories.")
    return sorted(words, key=lambda word: (p_values[word], word))


def learn_lexicon(texts: Iterable[str], language: str = "en") -> list[str]:
    """Return the lead words of some news stories, by ascending p-value."""
    return lead_words(analyse_stories(texts, language))


def save_lexicon(words: Iterable[str], path: str | Path) -> None:
    """Write one word a line."""
    write_atomically(path, "".join(f"{word}\n" for word in words).encode())


def load_lexicon(path: str | Path) -> frozenset[str]:
    """Read a file of one word a line, as `wped leads` wrote it or as a user has edited it."""
    words = set()
    for number, line in enumerate(read_text(path).splitlines(), 1):
        word = line.strip().strip('",;').strip().lower()
        if word and not word.startswith("#"):
            if re.search(r'[\s",;{]', word):
                raise InputError(
                    f"{path}, line {number}: {word[:40]!r} is not one word. "
                    "Give the lexicon that `wped leads` writes."
                )
            words.add(word)
    if not words:
        raise InputError(f"{path} has no words. Write a lexicon with `wped leads`.")
    return frozenset(words)
