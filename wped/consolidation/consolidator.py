"""One set of entities across documents, and which of them are new."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Iterable
from hashlib import blake2b
from itertools import chain
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from wped.consolidation.matching import DocumentMatcher, make_identity
from wped.consolidation.profiles import ProfileBuilder
from wped.consolidation.registry import EntityRegistry
from wped.detector.records import (
    MAX_ALTERNATIVES_IN_REPLY,
    CorpusInfo,
    Detection,
    DetectOptions,
    DocumentId,
    Entity,
    Mention,
    NerEntity,
    Span,
)
from wped.detector.state import DocumentRecord, EntityRecord, State
from wped.errors import InputError, LimitError
lazy from wped.api import Detector

MAX_BARE_NAME_CHARS = 1_000


class Document(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A text to consolidate. One sent again with the same `id` and text is a retry."""

    id: DocumentId = None
    text: str
    ner_entities: Annotated[
        list[NerEntity] | None, Meta(description="A recogniser's output for this text.")
    ] = None


class ConsolidateRequest(DetectOptions, kw_only=True):
    """Documents, then bare names, to be read in order after those that `state` remembers."""

    id: Annotated[DocumentId, Meta(description="Echoed in the reply.")] = None
    documents: list[Document] = []  # noqa: RUF012
    names: list[str] = []  # noqa: RUF012
    state: Annotated[State | None, Meta(description="From an earlier reply.")] = None
    keep: Annotated[
        Annotated[int, Meta(ge=1, le=2**53)] | None,
        Meta(description="Forget the entities that none of this many latest documents mention."),
    ] = None


class DocumentMention(Mention, kw_only=True, omit_defaults=True, gc=False):
    """A mention and its document's id, which is null for a bare name."""

    document: DocumentId


class ConsolidatedEntity(Entity):
    """An entity across documents. `former_ids` are those that earlier replies gave it."""

    mentions: list[DocumentMention]  # type: ignore[assignment]
    new: bool
    introduced_by: DocumentId
    former_ids: tuple[str, ...]


class Consolidation(Struct):
    """The entities of a request, in order of first mention, and the state for the next request."""

    id: DocumentId
    corpus: CorpusInfo
    entities: list[ConsolidatedEntity]
    state: Annotated[State | None, Meta(description="Null only if a state file is used.")]


class DocumentPreview(NamedTuple):
    """A document matched against the registry but not yet added. Both dicts are by entity key."""

    digest: str | None
    document: DocumentRecord
    records: dict[int, EntityRecord]
    entities: dict[int, ConsolidatedEntity]


class Consolidator:
    """Reads a stream of documents and registers their entities.

    The cost of a document is independent of the stream's length. With `keep`, entities that none
    of the latest `keep` documents mention are evicted. `same_story` declares that all documents
    report one story, so a short form needs no further evidence.
    """

    def __init__(
        self,
        detector: Detector,
        state: State | None = None,
        *,
        keep: int | None = None,
        same_story: bool = False,
    ) -> None:
        state = state or State()
        self.detector = detector
        self.keep = None if keep is None else _validate_keep(keep)
        self._same_story = same_story
        self._novelty = state.novelty
        self._document_count = state.documents_read
        self._documents = OrderedDict(sorted(state.readings.items(), key=lambda i: i[1].number))
        self._registry = EntityRegistry(state, ProfileBuilder(detector.corpus.index))
        self._build_id = detector.corpus.manifest.build_id
        self._lock = threading.Lock()
        if state.entities and state.build != self._build_id:
            self._registry.remap_ids(detector.corpus.database.get_current_id)

    @property
    def state(self) -> State:
        """A snapshot to save, or to start another consolidator from. It copies every entry."""
        with self._lock:
            return State(
                build=self._build_id,
                documents_read=self._document_count,
                entities_seen=self._registry.last_key,
                entities=list(self._registry),
                readings=dict(self._documents),
                novelty=self._novelty,
            )

    def add(self, text: str, id: DocumentId = None, **options: Any) -> list[ConsolidatedEntity]:
        """Read one document, with the options of `Detector.detect`, and return its entities."""
        return self.add_detection(self.detector.detect(text, id=id, **options), text)

    def add_names(self, names: Iterable[str], **options: Any) -> list[ConsolidatedEntity]:
        """Read bare names, each as a document with no id, and return their entities."""
        return self._add_detections(self._detect_name(name, options) for name in names)

    def add_detection(self, detection: Detection, text: str) -> list[ConsolidatedEntity]:
        """Read the entities already detected in `text`. The document's id is `detection.id`."""
        return self._add_detections([(detection, text)])

    def preview_detection(self, detection: Detection, text: str) -> DocumentPreview:
        """Match the entities detected in `text`, without changing the state."""
        with self._lock:
            return self._match_document(detection, text)

    def commit_preview(self, preview: DocumentPreview) -> None:
        """Add a document that was previewed since the state last changed."""
        with self._lock:
            self._commit_document(preview, self.keep)

    def read(self, request: ConsolidateRequest) -> list[ConsolidatedEntity]:
        """Read a request's documents and names. If one is refused, the state is unchanged."""
        options = {field: getattr(request, field) for field in DetectOptions.__struct_fields__}
        documents = (
            (self.detector.detect(**asdict(document), **options), document.text)
            for document in request.documents
        )
        names = (self._detect_name(name, options) for name in request.names)
        return self._add_detections(chain(documents, names), request.keep)

    def forget(self, keep: int) -> None:
        """Evict all but the latest `keep` documents and the entities that they mention."""
        with self._lock:
            self._evict_documents(_validate_keep(keep))

    def _evict_documents(self, keep: int) -> None:
        oldest = self._document_count - keep + 1
        self._registry.evict_before(oldest)
        while self._documents and next(iter(self._documents.values())).number < oldest:
            self._documents.popitem(last=False)

    def _detect_name(self, name: str, options: dict[str, Any]) -> tuple[Detection, str]:
        if not name.strip():
            raise InputError("An item of `names` is blank. Remove it.")
        if len(name) > MAX_BARE_NAME_CHARS:
            raise LimitError(
                f"A name has {len(name):,} characters, over the limit of {MAX_BARE_NAME_CHARS:,}. "
                "Send it as a document."
            )
        span = Span(len(name) - len(name.lstrip()), len(name.rstrip()))
        return self.detector.detect(name, spans=[span], **options), name

    def _add_detections(
        self, detections: Iterable[tuple[Detection, str]], keep: int | None = None
    ) -> list[ConsolidatedEntity]:
        keep = self.keep if keep is None else _validate_keep(keep)
        detections = _collect_detections(detections)
        by_key: dict[int, list[ConsolidatedEntity]] = {}
        with self._lock:
            for detection, text in detections:
                preview = self._match_document(detection, text)
                self._commit_document(preview, keep)
                for key, entity in preview.entities.items():
                    by_key.setdefault(key, []).append(entity)
        # An entity that was evicted and registered again within one request has two keys.
        by_id: dict[str, list[ConsolidatedEntity]] = {}
        for group in by_key.values():
            by_id.setdefault(group[-1].id, []).extend(group)
        return [_merge_entities(group) for group in by_id.values()]

    def _match_document(self, detection: Detection, text: str) -> DocumentPreview:
        profiles, digest = self._registry.profiles, _compute_digest(detection.id, text)
        document = self._documents.get(digest)
        document = document or DocumentRecord(self._document_count + 1, {})
        latest_number = max(document.number, self._document_count)
        matcher = DocumentMatcher(self._registry, document.number, latest_number, self._same_story)
        # A retry has unmatched entities only if its options, or the corpus, have changed.
        unmatched = [e for e in detection.entities if document.keys.get(e.id) not in profiles]
        matcher.match_entities(unmatched, text, detection.id)
        retried = {key: profiles[key].record for key in document.keys.values() if key in profiles}
        document = replace(document, keys=document.keys | matcher.keys)
        records = retried | matcher.records
        entities = _build_entities(detection, document, records)
        return DocumentPreview(
            None if detection.id is None else digest, document, records, entities
        )

    def _commit_document(self, preview: DocumentPreview, keep: int | None) -> None:
        self._document_count = max(preview.document.number, self._document_count)
        for key, record in preview.records.items():
            profile = self._registry.profiles.get(key)
            if profile is None or profile.record is not record:
                self._registry.store_record(record)
        if preview.digest is not None:
            self._documents[preview.digest] = preview.document
        if keep:
            self._evict_documents(keep)


def consolidate(detector: Detector, request: ConsolidateRequest) -> Consolidation:
    """Answer a request that carries its own state."""
    consolidator = Consolidator(detector, request.state)
    entities = consolidator.read(request)
    return Consolidation(request.id, detector.info, entities, consolidator.state)


def _validate_keep(keep: int) -> int:
    if keep < 1:
        raise InputError(f"Invalid keep={keep}: expected a document count of 1 or more.")
    return keep


def _collect_detections(detections: Iterable[tuple[Detection, str]]) -> list[tuple[Detection, str]]:
    """Consume `detections`, and stop as soon as their candidates pass the reply's limit."""
    collected, candidate_count = [], 0
    for detection, text in detections:
        mentions = (mention for entity in detection.entities for mention in entity.mentions)
        candidate_count += sum(len(mention.candidates or ()) for mention in mentions)
        if candidate_count > MAX_ALTERNATIVES_IN_REPLY:
            raise LimitError(
                f"The reply would list over {MAX_ALTERNATIVES_IN_REPLY:,} candidates. "
                "Lower `candidates`, or send fewer documents."
            )
        collected.append((detection, text))
    return collected


def _compute_digest(id: DocumentId, text: str) -> str:
    return blake2b(f"{id!r}\n{text}".encode(errors="surrogatepass"), digest_size=12).hexdigest()


def _build_entities(
    detection: Detection, document: DocumentRecord, records: dict[int, EntityRecord]
) -> dict[int, ConsolidatedEntity]:
    """Return the document's entities by key, in order of first mention."""
    groups: dict[int, list[ConsolidatedEntity]] = {}
    for entity in detection.entities:
        record = records[document.keys[entity.id]]
        built = _build_entity(entity, record, detection.id, document.number)
        groups.setdefault(record.key, []).append(built)
    entities = {key: _merge_entities(group) for key, group in groups.items()}
    for merged in entities.values():
        merged.mentions.sort(key=lambda mention: mention.start)
    return entities


def _build_entity(
    entity: Entity, record: EntityRecord, document: DocumentId, number: int
) -> ConsolidatedEntity:
    """Return `entity` under the identity that `record` had at the document numbered `number`."""
    identities = [each for each in record.identities if each.since <= number] or record.identities
    identity = identities[-1]
    is_complete = (entity.title or not identity.title) and (entity.types or not identity.types)
    if identity.id == entity.id and is_complete:
        # An unlinked entity keeps its first spelling.
        name = entity.name if entity.title else identity.name
        identity = replace(make_identity(entity, number), name=name)
    fields = asdict(entity) | asdict(identity)
    del fields["since"]
    fields["mentions"] = [DocumentMention(**asdict(m), document=document) for m in entity.mentions]
    return ConsolidatedEntity(
        **fields,
        new=record.first_seen == number,
        introduced_by=record.introduced_by,
        former_ids=tuple(dict.fromkeys(each.id for each in identities if each.id != identity.id)),
    )


def _merge_entities(entities: list[ConsolidatedEntity]) -> ConsolidatedEntity:
    """Return one entity with the mentions of all `entities`, under the last one's identity."""
    if len(entities) == 1:
        return entities[0]
    instances: Counter[str] = Counter()
    for entity in entities:
        instances.update(entity.instances)
    return replace(
        entities[-1],
        score=max(entity.score for entity in entities),
        salience=max(entity.salience for entity in entities),
        sources=tuple(dict.fromkeys(source for entity in entities for source in entity.sources)),
        instances=dict(instances),
        mentions=[mention for entity in entities for mention in entity.mentions],
        new=any(entity.new for entity in entities),
        introduced_by=entities[0].introduced_by,
    )
