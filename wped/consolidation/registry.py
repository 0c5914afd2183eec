"""The registered entities, indexed by id and by the parts of their names."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from wped.consolidation.profiles import Profile, ProfileBuilder
from wped.detector.state import EntityRecord, State

# Bounds the work per entity, however long the stream.
_MAX_CANDIDATES_PER_TERM = 20


class EntityRegistry:
    """Profiles by key, least recently mentioned first."""

    def __init__(self, state: State, builder: ProfileBuilder) -> None:
        self.builder = builder
        self.last_key = state.entities_seen
        self.profiles: OrderedDict[int, Profile] = OrderedDict()
        self._key_by_id: dict[str, int] = {}
        self._keys_by_term: dict[str, dict[int, None]] = {}
        for record in state.entities:
            self.store_record(record)

    def __iter__(self) -> Iterator[EntityRecord]:
        return (profile.record for profile in self.profiles.values())

    def get_profile(self, entity_id: str | None) -> Profile | None:
        key = self._key_by_id.get(entity_id or "")
        return None if key is None else self.profiles[key]

    def find_candidates(self, profile: Profile) -> list[Profile]:
        """Return the latest entities that share a part of a name with `profile`."""
        keys = dict.fromkeys(
            key
            for term in profile.index_terms
            for key in islice(reversed(self._keys_by_term.get(term, {})), _MAX_CANDIDATES_PER_TERM)
        )
        return [self.profiles[key] for key in keys]

    def store_record(self, record: EntityRecord) -> None:
        if record.key in self.profiles:
            self._remove_record(record.key)
        self.last_key = max(self.last_key, record.key)
        self.profiles[record.key] = profile = self.builder.build_profile(record)
        self._key_by_id[record.identities[-1].id] = record.key
        for term in profile.index_terms:
            self._keys_by_term.setdefault(term, {})[record.key] = None

    def evict_before(self, document_number: int) -> None:
        while self.profiles and (oldest := next(iter(self))).last_seen < document_number:
            self._remove_record(oldest.key)

    def remap_ids(self, get_current_id: Callable[[str], str | None]) -> None:
        """Give each page the id that it has in a rebuilt corpus, where it may have been merged."""
        for record in list(self):
            identity = record.identities[-1]
            new_id = get_current_id(identity.id) if identity.title else None
            if new_id and new_id != identity.id:
                identities = (*record.identities, replace(identity, id=new_id))
                record = replace(record, identities=identities)
            self.store_record(record)

    def _remove_record(self, key: int) -> None:
        profile = self.profiles.pop(key)
        entity_id = profile.record.identities[-1].id
        if self._key_by_id.get(entity_id) == key:
            del self._key_by_id[entity_id]
        for term in profile.index_terms:
            del self._keys_by_term[term][key]
            if not self._keys_by_term[term]:
                del self._keys_by_term[term]
