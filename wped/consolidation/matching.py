"""Matching one document's entities against the registry, without changing the registry."""

from collections import defaultdict
from itertools import pairwise
from operator import attrgetter

from msgspec.structs import replace

from wped.consolidation.profiles import Profile
from wped.consolidation.registry import EntityRegistry
from wped.consolidation.rules import RULES, THRESHOLDS, Evidence, have_conflict
from wped.detector.records import DocumentId, Entity
from wped.detector.state import MAX_RECENT_DOCUMENTS, EntityRecord, Identity
from wped.text.names import is_acronym, is_acronym_definition
from wped.text.tokens import get_previous_word

_MAX_NAMES = _MAX_IDENTITIES = 12
_MAX_TITLE_LENGTH = 20
_get_identity_fields = attrgetter(*Identity.__struct_fields__[1:])


def make_identity(entity: Entity, since: int) -> Identity:
    return Identity(since, *_get_identity_fields(entity))


class DocumentMatcher:
    """Computes `records`, the new and updated records by key, and `keys`, by detected id.

    `number` is the document's number. `latest_number` is higher only for a retry.
    """

    def __init__(
        self, registry: EntityRegistry, number: int, latest_number: int, same_story: bool
    ) -> None:
        self._registry, self._builder = registry, registry.builder
        self._number, self._latest_number, self._same_story = number, latest_number, same_story
        self._last_key = registry.last_key
        self._overlaps: defaultdict[int, float] = defaultdict(float)
        self._total_weight = 0.0
        self._detected_ids: set[str] = set()
        self.records: dict[int, EntityRecord] = {}
        self.keys: dict[str, int] = {}

    def match_entities(self, entities: list[Entity], text: str, document_id: DocumentId) -> None:
        definitions = self._find_acronym_definitions(entities, text)
        self._detected_ids = {entity.id for entity in entities}
        pending = []
        for entity in entities:
            if entity.id in definitions:
                continue
            profile = self._build_profile(entity, text, document_id)
            known = self._registry.get_profile(entity.id)
            if is_acronym(entity.name) and _is_bracketed(entity, text):
                # The document defines the acronym, though as no detected name.
                self._merge_record(profile.record, known, replaces_identity=True)
            elif not known or (not entity.title and len(profile.name.words) == 1):
                # An id such as "name:reid" identifies no one, so the rules take precedence.
                pending.append((profile, known))
                self._total_weight += 1
            else:
                self._merge_record(profile.record, known, replaces_identity=True)
                self._count_overlap(known.record)
        for profile, known in pending:
            self._merge_record(profile.record, *(self._find_match(profile) or (known, True)))
        for acronym_id, full_id in definitions.items():
            self.keys[acronym_id] = self.keys[full_id]

    def _build_profile(self, entity: Entity, text: str, document_id: DocumentId) -> Profile:
        """Return the profile of `entity`, with the titles that precede its mentions."""
        language, number = self._builder.language, self._number
        words = (get_previous_word(text, m.start, _MAX_TITLE_LENGTH) for m in entity.mentions)
        titles = [title for word in words if (title := word.removesuffix(".")) in language.titles]
        record = EntityRecord(
            key=0,
            identities=(make_identity(entity, number),),
            names=tuple(self._builder.sort_names(entity.instances)[:_MAX_NAMES]),
            score=entity.score,
            first_seen=number,
            last_seen=number,
            introduced_by=document_id,
        )
        profile = self._builder.build_profile(record)
        titles += profile.name.titles
        honorific = next((t for t in titles if language.get_excluded_given_names(t)), None)
        name = replace(profile.name, titles=tuple(titles))
        return replace(profile, name=name, record=replace(record, honorific=honorific))

    def _find_acronym_definitions(self, entities: list[Entity], text: str) -> dict[str, str]:
        """Map the id of each unlinked acronym that `text` defines to the id of its full name."""
        acronym_ids = {e.id for e in entities if not e.title and is_acronym(e.name)}
        mentions = [(m, e.id) for e in entities for m in e.mentions] if acronym_ids else []
        mentions.sort(key=lambda pair: pair[0].start)
        language = self._builder.language
        return {
            acronym_id: full_id
            for (full, full_id), (acronym, acronym_id) in pairwise(mentions)
            if acronym_id in acronym_ids
            and full_id not in acronym_ids
            and is_acronym_definition(
                full.text, text[full.end : acronym.start], acronym.text, language
            )
        }

    def _count_overlap(self, shared: EntityRecord) -> None:
        """Credit the earlier documents that mention `shared`. A frequent entity weighs less."""
        weight = 1 - (len(shared.documents) - 1) / MAX_RECENT_DOCUMENTS
        self._total_weight += weight
        for number in shared.documents:
            self._overlaps[number] += weight

    def _assess_evidence(self, candidate: EntityRecord) -> Evidence:
        distance = self._latest_number - candidate.last_seen
        if distance > THRESHOLDS.max_distance:
            return Evidence.NONE
        overlap = max((self._overlaps[number] for number in candidate.documents), default=0)
        share = THRESHOLDS.same_story_share * self._total_weight
        if self._same_story or overlap >= max(THRESHOLDS.same_story_overlap, share):
            return Evidence.SAME_STORY
        min_overlap = THRESHOLDS.related_overlap
        if distance <= THRESHOLDS.adjacent_distance:
            # A long document that shares nothing with its predecessor is about something else.
            if len(self._detected_ids) <= THRESHOLDS.max_short_document_entities:
                return Evidence.ADJACENT
            min_overlap = THRESHOLDS.adjacent_related_overlap
        return Evidence.RELATED if overlap >= min_overlap else Evidence.NONE

    def _find_match(self, profile: Profile) -> tuple[Profile, bool] | None:
        """Return the first rule's best candidate, and whether `profile` replaces its identity."""
        identity = profile.record.identities[-1]
        candidates = self._registry.find_candidates(profile)
        page_id = self._builder.find_most_linked_id(identity.name, THRESHOLDS.min_alias_prior)
        if page := self._registry.get_profile(page_id):
            candidates.append(page)
        ranked = [
            (self._assess_evidence(candidate.record), candidate)
            for candidate in candidates
            if candidate.record.identities[-1].id != identity.id
            and not self._is_distinguished(profile, candidate)
        ]
        ranked.sort(key=lambda pair: (-pair[0], -pair[1].record.last_seen, pair[1].record.key))
        for rule in RULES:
            for evidence, candidate in ranked:
                if evidence >= rule.min_evidence and rule.matches(
                    profile, candidate, self._builder
                ):
                    return candidate, rule.replaces_identity and self._is_better(profile, candidate)
        return None

    def _is_better(self, profile: Profile, candidate: Profile) -> bool:
        """Return True if `profile` adds a link or a longer name, and neither id is in use."""
        if self._registry.get_profile(profile.record.identities[-1].id):
            return False
        if candidate.record.identities[-1].id in self._detected_ids:
            return False
        is_longer = len(profile.name.key) > len(candidate.name.key)
        return profile.page_name is not None or (is_longer and not candidate.page_name)

    def _is_distinguished(self, profile: Profile, candidate: Profile) -> bool:
        """Return True for a conflict, or if the detector has kept the two apart in this text."""
        if have_conflict(profile, candidate, self._builder):
            return True
        candidate_id = candidate.record.identities[-1].id
        if candidate_id not in self._detected_ids:
            return candidate.record.key in self.records and _is_lone_word(profile)
        return _is_lone_word(profile) or _is_lone_word(candidate)

    def _merge_record(
        self, found: EntityRecord, known: Profile | None, replaces_identity: bool
    ) -> None:
        """Add the document's record `found` to the registered entity `known`, or as a new one."""
        latest = self._latest_number
        if known is None:
            self._last_key += 1
            record = replace(found, key=self._last_key)
        else:
            record = self.records.get(known.record.key, known.record)
            if replaces_identity:
                record = _update_identity(record, found, latest)
        self.keys[found.identities[-1].id] = record.key
        self.records[record.key] = replace(
            record,
            names=tuple(self._builder.sort_names(record.names + found.names)[:_MAX_NAMES]),
            last_seen=latest,
            documents=tuple(dict.fromkeys((*record.documents, latest)))[-MAX_RECENT_DOCUMENTS:],
            honorific=record.honorific or found.honorific,
        )


def _is_lone_word(profile: Profile) -> bool:
    return len(profile.name.words) == 1 and not (profile.name.is_acronym or profile.page_name)


def _is_bracketed(entity: Entity, text: str) -> bool:
    """Return True if `entity` is unlinked and a mention is in, or directly before, brackets."""
    return not entity.title and any(
        text.endswith("(", 0, mention.start) or text.startswith(" (", mention.end)
        for mention in entity.mentions
    )


def _update_identity(known: EntityRecord, found: EntityRecord, since: int) -> EntityRecord:
    """Append the identity of `found` to `known` if it has another id, a new link or a type."""
    current, identity = known.identities[-1], replace(found.identities[-1], since=since)
    has_new_id = identity.id != current.id
    # A link target and an unlinked name can share an id, and the link is then kept.
    has_new_title = identity.title and identity.title != current.title
    has_new_type = identity.types and not current.types and identity.title == current.title
    if has_new_id or has_new_title or has_new_type:
        known = replace(known, identities=(*known.identities, identity)[-_MAX_IDENTITIES:])
    return replace(known, score=found.score if has_new_id else max(known.score, found.score))
