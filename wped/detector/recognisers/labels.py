"""Recognisers' labels and spans in WPED's terms."""

import re
from collections.abc import Iterable
from functools import lru_cache

from wped.detector.records import NerEntity
from wped.lang.language import Language

Types = tuple[str, ...]

# The labels of CoNLL, OntoNotes, WNUT, Stanford's and Calais's recognisers, in lower case.
_LABELS = {
    "Person": "per pers person",
    "Place": "loc location place gpe fac facility city country continent provinceorstate "
    "stateorprovince region naturalfeature",
    "Organization": "org organization organisation company corporation group musicgroup "
    "publishedmedium radiostation tvstation sportsleague",
    "Event": "event sportsevent politicalevent entertainmentawardevent holiday",
    "Work": "work workofart creativework law movie musicalbum tvshow radioprogram",
    "Product": "product operatingsystem programminglanguage",
    None: "misc miscellaneous other oth norp nationality religion language marketindex",
}
_ROOTS = {label: root for root, labels in _LABELS.items() for label in labels.split()}
_NOT_NAMES = frozenset(
    """o date time duration set percent money currency quantity ordinal cardinal number title
    position industryterm technology medicalcondition medicaltreatment sportsgame anniversary
    url email emailaddress phonenumber faxnumber""".split()  # noqa: SIM905
)
TAG = re.compile(r"([BIESLU])-(.+)")
_FIRST_WORD = re.compile(r"(\w+)\s+(?=\S)")


def _normalize_label(label: str) -> str:
    return re.sub(r"[\W_]", "", label).lower()


@lru_cache(maxsize=1_000)
def get_label_types(label: str) -> Types | None:
    """Return the types that a label means, or None if it marks no name, as DATE does.

    A label such as MISC has no types, and one that is not known here is its own type.
    """
    key = _normalize_label(label)
    if key in _NOT_NAMES:
        return None
    root = _ROOTS.get(key, label.strip())
    return (root,) if root else ()


def join_tags(text: str, tagged: Iterable[NerEntity]) -> list[NerEntity]:
    """Join tokens tagged B-PER, I-PER and so on into whole names. Other spans pass unchanged."""
    joined: list[NerEntity] = []
    is_open = False
    for token in sorted(tagged, key=lambda token: (token.start, -token.end)):
        if not (tag := TAG.fullmatch(token.type)):
            joined.append(token)
            is_open = False
            continue
        position, label = tag.groups()
        start, score = token.start, token.score
        if is_open and joined[-1].type == label and joined[-1].end <= start:
            gap = text[joined[-1].end : start]
            # Models often tag a later piece of one word as a beginning.
            if not gap or (position in "IEL" and gap.isspace()):
                head = joined.pop()
                start, score = head.start, head.score
        joined.append(NerEntity(start, token.end, label, score))
        is_open = position in "BI"
    return joined


def trim_span(text: str, start: int, end: int, language: Language) -> tuple[int, int]:
    """Exclude a leading article and a possessive suffix, which OntoNotes includes in a name."""
    if (word := _FIRST_WORD.match(text, start, end)) and word[1].lower() in language.articles:
        start = word.end()
    return start, start + (len(language.strip_possessive(text[start:end])) or end - start)
