"""The gazetteer: a compiled watch list, as an overlay on the corpus's index."""

from collections.abc import Iterable, Sequence
from copy import deepcopy

from msgspec.structs import replace

from wped.corpus.index import Entry, Index, Sense, Source, Usage
from wped.corpus.keys import build_name_id
from wped.corpus.store import Corpus
from wped.detector.cache import BoundedCache
from wped.detector.gazetteer.compiled import CompiledList
from wped.detector.gazetteer.matcher import NameMatcher
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.records import Candidate, Entity
from wped.lang.language import load_language

_USER = int(Source.USER)


class GazetteerOverlay(Index):
    """An index in which a user's names come first. An entry with no page has an empty title."""

    def __init__(self, corpus: Corpus, compiled: CompiledList) -> None:
        super().__init__(corpus.build, corpus.manifest)
        self.type_names = compiled.header.type_names
        self.matcher = NameMatcher(compiled, load_language(corpus.manifest.language))
        self.matches = BoundedCache(self.matcher.match_name)
        self._entities = BoundedCache(compiled.get_entity)

    def find_prefixes(self, text: str) -> list[str]:
        """Return the corpus's unblocked names. `matcher` finds the user's."""
        return [name for name in super().find_prefixes(text) if not self.is_blocked(name)]

    def get_usage(self, name: str, limit: int) -> Usage:
        usage = senses, page_count, linked_count = super().get_usage(name, limit)
        if (match := self.matches[name]) is None:
            return usage
        if match.is_blocked:
            return (), page_count, linked_count
        entry_id = match.name.entry_id
        known = next((sense for sense in senses if sense.entry == entry_id), Sense(entry_id, 0, 0))
        listed = replace(known, sources=known.sources | _USER)
        others = (sense for sense in senses if sense.entry != entry_id)
        return [listed, *others][:limit], page_count, linked_count

    def is_blocked(self, name: str) -> bool:
        return (match := self.matches[name]) is not None and match.is_blocked

    def get_entry(self, entry_id: int) -> Entry:
        if (listed := self._entities[entry_id]) is None:
            return super().get_entry(entry_id)
        if entry_id < self.size:
            entry = super().get_entry(entry_id)
        else:
            entity_id = listed.own_id or build_name_id(listed.name)
            entry = Entry(entity_id, "", listed.name, None, None, None, (), 0, False)
        return replace(
            entry,
            types=listed.types or entry.types,
            description=listed.description or entry.description,
            url=listed.url or entry.url,
            is_concept=False,
        )

    def set_list_fields(
        self, records: Iterable[Entity | Candidate], entry_ids: Iterable[int | None]
    ) -> None:
        """Set `own_id` and `attributes` on the listed `records`. `entry_ids` is in any order."""
        by_id = {
            self.get_entry(entry_id).id: listed
            for entry_id in set(entry_ids)
            if entry_id is not None and (listed := self._entities[entry_id])
        }
        for record in records:
            if listed := by_id.get(record.id):
                record.own_id = listed.own_id or None
                record.attributes = deepcopy(listed.attributes) or None


class GazetteerLexicon(Lexicon):
    """The lexicon of detection, where `is_in_gazetteer` is set only for `match=always`.

    The stages never override such a name. Any other listed name is open to coreference, but is
    marked frequent, so that only a certain antecedent takes it: a person with that surname.
    """

    index: GazetteerOverlay

    def build_form(
        self, text: str, senses: Sequence[Sense], page_count: int = 0, linked_page_count: int = 0
    ) -> SurfaceForm:
        form = super().build_form(text, senses, page_count, linked_page_count)
        if not form.is_in_gazetteer or ((match := self.index.matches[text]) and match.is_always):
            return form
        return replace(form, is_in_gazetteer=False, is_frequent=True)


def get_listed_entry_id(form: SurfaceForm) -> int | None:
    """Return the entry that the watch list gives for `form`."""
    return form.senses[0].entry if form.senses and form.senses[0].sources & _USER else None
