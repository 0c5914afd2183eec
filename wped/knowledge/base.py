"""The queries that `Detector` answers without a text."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from wped.corpus.name_search import NameSearch
from wped.corpus.store import Corpus
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.lexicon.matching import CandidateGenerator
from wped.detector.output.entities import build_url
from wped.detector.records import ROOT_TYPES, CorpusInfo
from wped.detector.validation import check_text
from wped.errors import InputError, NotFoundError
from wped.knowledge.identifiers import is_identifier, resolve_identifier
from wped.knowledge.reconciliation import TypePaths, score_entries
from wped.knowledge.records import (
    EntityDetails,
    EntityType,
    ReconciliationCandidate,
    RelatedEntity,
    Suggestion,
    Suggestions,
    check_limit,
)
from wped.knowledge.related import find_related_entries
from wped.ontology.ontology import load_shipped_ontology
from wped.text.normalization import MAX_NAME_CHARS, normalize_name

MATCH_SCORE = 0.8
_RELATED_COUNT = 10
_MIN_EXACT_MATCH_CHARS = 3
# What spreadsheets and databases write for a missing value. Each is also the title of a page.
_MISSING_VALUES = {"n/a", "#n/a", "nan", "none", "null", "unknown", "\\n"}
# A title of 255 bytes, percent-encoded in a URL.
_MAX_QUERY_CHARS = 20 * MAX_NAME_CHARS


class KnowledgeBase:
    """Holds no state of its own, so no query affects another."""

    def __init__(self, corpus: Corpus, lexicon: Lexicon, info: CorpusInfo) -> None:
        self._corpus, self._lexicon, self._info = corpus, lexicon, info
        self._search, self._generator = NameSearch(corpus.index.files), CandidateGenerator(lexicon)

    def resolve_entry_id(self, identifier: str) -> int:
        """Return the entry for an entity id or a URL, or raise NotFoundError."""
        check_text(identifier, "id", _MAX_QUERY_CHARS)
        if (entry_id := resolve_identifier(self._corpus, identifier.strip())) is None:
            raise NotFoundError(
                f"No entity of {self._info.name} has the id or URL {identifier[:300]!r}. "
                "Use `lookup` or `suggest` to find an id by name."
            )
        return entry_id

    def get_entity(self, identifier: str) -> EntityDetails:
        entry_id, corpus = self.resolve_entry_id(identifier), self._corpus
        entries = self._lexicon.entries
        entry, facts = entries[entry_id], corpus.database.get_page_facts([entry_id])[entry_id]
        return EntityDetails(
            id=entry.id,
            title=entry.title,
            url=build_url(entry, corpus.manifest.base_url),
            wikidata=entry.wikidata,
            description=entry.description,
            summary=facts.opening or None,
            types=entry.types,
            inlinks=entry.inlinks,
            aliases=corpus.database.get_aliases([entry_id]).get(entry_id, []),
            categories=list(facts.categories),
            related=[
                RelatedEntity(entries[other].id, entries[other].title, round(score, 3))
                for other, score in find_related_entries(corpus, entry_id, _RELATED_COUNT)
            ],
            corpus=self._info,
        )

    def suggest(self, prefix: str, limit: int) -> Suggestions:
        check_text(prefix, "prefix", _MAX_QUERY_CHARS)
        check_limit(limit)
        if not (key := normalize_name(prefix)):
            raise InputError("The prefix is empty. Give the first letters of a name.")
        # A final space ends the word: "new " completes to New York, not to Newcastle.
        entry_ids = self._search.find_popular_entries(key + " " * prefix[-1].isspace(), limit)
        if not entry_ids and prefix[-1].isspace():
            entry_ids = self._search.find_popular_entries(key, limit)
        if len(key) >= _MIN_EXACT_MATCH_CHARS:
            # A complete name is offered however many popular names continue it.
            forms = (self._lexicon.forms[each] for each in self._search.find_spellings(key))
            exact = [form.senses[0].entry for form in forms if form.is_page_name]
            if exact and not set(exact) & set(entry_ids):
                entry_ids = [*entry_ids[: limit - 1], exact[0]]
        entries = [self._lexicon.entries[entry_id] for entry_id in entry_ids]
        entries.sort(key=lambda entry: -entry.inlinks)
        return Suggestions(
            [Suggestion(e.id, e.title or e.name, e.types, e.description) for e in entries]
        )

    def reconcile(
        self, names: Iterable[str], types: Iterable[str], limit: int
    ) -> Iterator[list[ReconciliationCandidate]]:
        """Validate the arguments at once, and read `names` lazily."""
        if isinstance(names, str):
            raise InputError("`names` is one string, not a list of names. Put it in a list.")
        check_limit(limit)
        expected = {self._find_type_path(name) for name in types}
        return (self._reconcile_name(name, expected, limit) for name in names)

    def _find_type_path(self, name: str) -> tuple[str, ...]:
        """Return a type's case-folded path from its root. A gazetteer's own type is a root."""
        # The shipped ontology loads slowly.
        is_root = name.capitalize() in ROOT_TYPES
        shipped = None if is_root else load_shipped_ontology(self._info.language)
        paths = (tuple(map(str.casefold, node)) for node in (shipped.nodes if shipped else ()))
        return next((path for path in paths if path[-1] == name.casefold()), (name.casefold(),))

    def _reconcile_name(
        self, name: str, expected: TypePaths, limit: int
    ) -> list[ReconciliationCandidate]:
        if not isinstance(name, str):
            raise InputError(f"`names` contains {name!r:.100}. Give each name as a string.")
        if len(name) > _MAX_QUERY_CHARS:
            return []
        check_text(name, "name", _MAX_QUERY_CHARS)
        key, scores = normalize_name(name), None
        if key.casefold() in _MISSING_VALUES or not any(map(str.isalnum, key)):
            return []
        if is_identifier(key):
            with suppress(InputError):
                scores = {self.resolve_entry_id(name): 1.0}
        ranked = sorted(
            (scores or score_entries(self._lexicon, self._generator, key, expected)).items(),
            key=lambda item: -item[1],
        )
        return [
            ReconciliationCandidate(
                id=(entry := self._lexicon.entries[entry_id]).id,
                name=entry.title or entry.name,
                score=round(float(score), 3),
                match=score >= MATCH_SCORE,
                type=tuple(EntityType(each, each) for each in entry.types),
                description=entry.description,
            )
            for entry_id, score in ranked[:limit]
        ]
