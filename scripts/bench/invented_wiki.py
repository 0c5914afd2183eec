"""The pages of an invented wiki, with the English Wikipedia's proportions and markup."""

import random
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple
from xml.sax.saxutils import escape

import numpy as np

# For each GB of the English dump's 105: 7.1 million articles, 11.5 million redirects and
# 6.4 million other pages, of which 2.5 million are categories.
ARTICLES_PER_GB, REDIRECTS_PER_GB, OTHERS_PER_GB = 67_600, 109_500, 61_000
CATEGORY_SHARE = 0.4
HIDDEN_CATEGORIES = 30

_ZIPF_EXPONENT = 0.75
_PARAGRAPHS, _VOCABULARY = 8000, 100_000
_MEDIAN_PARAGRAPHS = 4.1
_LINKS_PER_PARAGRAPH = 4
_DISAMBIGUATION_SHARE = 0.05
_SYLLABLES = [
    c + v for c in (*"bdfghklmnprstvwz", "ch", "st", "br") for v in (*"aeiou", "en", "ar")
]
_COMMON = "the of and in to a was is for on as by with he that at from his it an were are which"
# An infobox, what the opening calls the subject, and how its categories are named.
_KINDS = (
    ("person", "an American lawyer and politician", "People from %s"),
    ("football biography", "a former footballer who played as a defender", "%s F.C. players"),
    ("settlement", "a village in the administrative district", "Villages in %s"),
    ("company", "a manufacturing company", "Companies based in %s"),
    ("album", "the second studio album by the band", "%s albums"),
    ("film", "a drama film", "Films directed by %s"),
    ("species", "a species of moth", "Moths of %s"),
)


class Page(NamedTuple):
    """`text` is escaped for XML. `categories` are numbers for `Wiki.category`."""

    namespace: int
    title: str
    text: str
    redirect: str = ""
    categories: tuple[int, ...] = ()


class Wiki:
    """The same size always gives the same pages."""

    def __init__(self, gigabytes: float) -> None:
        self.articles = int(ARTICLES_PER_GB * gigabytes)
        self.redirects = int(REDIRECTS_PER_GB * gigabytes)
        self.others = int(OTHERS_PER_GB * gigabytes)
        self.categories = int(self.others * CATEGORY_SHARE)
        self._rng = rng = random.Random(0)
        words = (
            "".join(rng.choices(_SYLLABLES, k=rng.choice((2, 3, 3, 4)))) for _ in range(_VOCABULARY)
        )
        self._words = list(dict.fromkeys([*_COMMON.split(), *words]))
        self._frequencies = list(accumulate(1 / rank for rank in range(1, len(self._words) + 1)))
        # Articles come first, then redirects, then as many titles again that have no page.
        self._titles = list(map(self._make_title, range(2 * self.articles + self.redirects)))
        self._targets = _sample_zipf(self.articles, 1)
        self._popular_categories = _sample_zipf(self.categories - HIDDEN_CATEGORIES, 2)
        count = min(_PARAGRAPHS, self.articles)
        self._paragraphs = [self._make_paragraph() for _ in range(count)]
        self._fields = [self._make_infobox_fields() for _ in range(count)]
        self._tables = [self._make_table() for _ in range(count // 8)]

    def pages(self) -> Iterator[Page]:
        makers = (self._make_article, self._make_redirect, self._make_other_page)
        kinds = np.arange(3).repeat([self.articles, self.redirects, self.others])
        made = [0, 0, 0]
        for kind in np.random.default_rng(0).permutation(kinds).tolist():
            yield makers[kind](made[kind])
            made[kind] += 1

    def category(self, number: int) -> str:
        """The first HIDDEN_CATEGORIES are those that templates add for maintenance."""
        if number < HIDDEN_CATEGORIES:
            return f"Articles needing {self._words[100 + number]}"
        return _KINDS[number % len(_KINDS)][2] % self._titles[number]

    def _make_title(self, number: int) -> str:
        """Each number has its own pair of words."""
        words, size = self._words, len(self._words)
        cycle, index = divmod(number, size)
        first, last = words[index], words[(index * 7919 + cycle) % size]
        middle = f" {words[number % 997]}" if number % 3 == 0 else ""
        accent = "é" if number % 11 == 0 else ""
        qualifier = f" ({words[50 + number % 40]})" if number % 7 == 0 else ""
        return f"{first.title()}{accent}{middle} {last.title()}{qualifier}"

    def _make_text(self, words: int) -> str:
        return " ".join(self._rng.choices(self._words, cum_weights=self._frequencies, k=words))

    def _pick_name(self) -> str:
        return self._titles[next(self._targets)].partition(" (")[0]

    def _make_link(self) -> str:
        titles, target, draw = self._titles, next(self._targets), self._rng.random()
        title = titles[target]
        if draw < 0.6:
            return f"[[{title}]]"
        if draw < 0.83:
            return f"[[{title}|{title.split(' (')[0].rpartition(' ')[2]}]]"
        if draw < 0.92:
            return f"[[{titles[self.articles + target]}]]"
        if draw < 0.96:
            return f"[[{title}|{self._make_text(1)} {title.partition(' ')[0]}]]"
        return f"[[{self._rng.choice(titles)}]]"

    def _make_reference(self) -> str:
        text, year = self._make_text, self._rng.randrange(1990, 2026)
        return (
            f'<ref name="{text(1)}">{{{{cite web |url=https://example.org/{year}/'
            f"{self._rng.getrandbits(64):x} |title={text(6).title()} |last={text(1).title()} "
            f"|website={self._pick_name()} |date=3 May {year} |access-date=9 June {year}}}}}</ref>"
        )

    def _make_paragraph(self) -> str:
        """Return a paragraph with a %s for each link."""
        text, draw = self._make_text, self._rng.random
        sentences = [
            f"{text(5).capitalize()} %s {text(4)}, {text(2)} {self._pick_name()} {text(4)}."
            + (self._make_reference() if draw() < 0.55 else "")
            for _ in range(_LINKS_PER_PARAGRAPH)
        ]
        extras = (
            (0.4, f"\n== {text(2).capitalize()} ==\n"),
            (0.1, f"[[File:{text(3)}.jpg|thumb|{text(8)}]]\n"),
            (0.05, f"<!-- {text(8)} -->"),
            (0.3, f"In 1990–91 ''{text(3)}'' was {{{{convert|12|km|mi}}}}&nbsp;{text(3)}. "),
        )
        before = "".join(extra for share, extra in extras if draw() < share)
        return escape(before + " ".join(sentences), {'"': "&quot;"})

    def _make_infobox_fields(self) -> str:
        size = self._rng.randrange(8, 36)
        return "".join(
            f"| {self._make_text(1):14} = {self._make_text(n % 4)}\n" for n in range(size)
        )

    def _make_table(self) -> str:
        text = self._make_text
        rows = (
            f"|-\n| {1950 + n} || {text(2)} || {{{{flagicon|{text(1)}}}}} || {n % 7}\n"
            for n in range(self._rng.randrange(10, 120))
        )
        return f"{{| class=&quot;wikitable&quot;\n{''.join(rows)}|}}"

    def _make_article(self, number: int) -> Page:
        rng, link, title = self._rng, self._make_link, self._titles[number]
        if rng.random() < _DISAMBIGUATION_SHARE:
            items = "".join(f"* {link()}, {self._make_text(4)}\n" for _ in range(8))
            return Page(0, title, f"'''{title}''' may refer to:\n{items}{{{{disambiguation}}}}")
        infobox, subject, _ = _KINDS[number % len(_KINDS)]
        size = min(int(rng.lognormvariate(0, 1.1) * _MEDIAN_PARAGRAPHS) + 1, 400)
        body = "\n\n".join(rng.choices(self._paragraphs, k=size))
        body %= tuple([link() for _ in range(size * _LINKS_PER_PARAGRAPH)])
        categories = tuple(
            {HIDDEN_CATEGORIES + next(self._popular_categories) for _ in range(1 + number % 10)}
        )
        text = (
            f"{{{{Short description|{subject.partition(' ')[2]}}}}}\n{{{{Use dmy dates}}}}\n"
            f"{{{{Infobox {infobox}\n| name = {title}\n| origin = {link()}\n"
            f"{rng.choice(self._fields)}}}}}\n'''{title}''' (born {1900 + number % 99}) is "
            f"{subject} from {link()}, {self._make_text(8)}. {body}\n\n"
            f"{rng.choice(self._tables) if rng.random() < 0.3 else ''}\n"
            f"== References ==\n{{{{Reflist}}}}\n\n{{{{Authority control}}}}\n"
            + "".join([f"[[Category:{self.category(each)}]]\n" for each in categories])
        )
        return Page(0, title, text, categories=categories)

    def _make_redirect(self, number: int) -> Page:
        target = self._titles[self._rng.randrange(self.articles)]
        section = "#History" if number % 8 == 0 else ""
        tag = "\n\n{{Redirect category shell|\n{{R from move}}\n}}" if number % 2 else ""
        text = f"#REDIRECT [[{target}{section}]]{tag}"
        return Page(0, self._titles[self.articles + number], text, target)

    def _make_other_page(self, number: int) -> Page:
        if number < self.categories:
            parent = self.category(next(self._popular_categories))
            return Page(14, f"Category:{self.category(number)}", f"[[Category:{parent}]]")
        namespace, prefix = ((4, "Wikipedia"), (6, "File"), (10, "Template"))[number % 3]
        text = "\n\n".join(self._rng.choices(self._paragraphs, k=1 + number % 4))
        return Page(namespace, f"{prefix}:{self._titles[number]}", text)


def _sample_zipf(size: int, seed: int) -> Iterator[int]:
    """Yield numbers below `size` endlessly, with a power-law distribution."""
    rng = np.random.default_rng(seed)
    while True:
        yield from ((size * rng.random(1 << 16) ** (1 / (1 - _ZIPF_EXPONENT))).astype(int).tolist())
