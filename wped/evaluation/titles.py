"""Resolving the titles in a gold file against a corpus."""

from functools import cache
from typing import Literal

from wped.api import Detector

CoverageStatus = Literal["has a page", "link target only", "not in the corpus"]


class TitleResolver:
    """Follows the corpus's redirects, so that a page's former and current titles compare equal."""

    def __init__(self, detector: Detector) -> None:
        resolve_titles = detector.corpus.database.resolve_titles
        self._resolve = cache(lambda title: resolve_titles([title]).get(title))
        self._lookup = cache(detector.lookup)

    def resolve_title(self, title: str) -> str:
        entry = self._resolve(title)
        return entry.title if entry else " ".join(title.replace("_", " ").split())

    def get_coverage(self, title: str) -> CoverageStatus:
        if entry := self._resolve(title):
            return "has a page" if entry.has_page else "link target only"
        return "not in the corpus"

    def get_candidates(self, name: str) -> list[str]:
        return [self.resolve_title(each.title) for each in self._lookup(name).candidates]
