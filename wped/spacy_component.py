"""WPED as a spaCy component: `nlp.add_pipe("wped")`.

Every `spacy.load` imports this module through its entry point, so WPED itself is imported lazily.
"""

import os
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans
lazy import msgspec

lazy from wped.api import Detector
lazy from wped.client import Client
lazy from wped.detector.recognisers.labels import get_label_types
lazy from wped.detector.records import Entity, NerEntity
lazy from wped.errors import InputError

# WPED's types under the names that spaCy's English pipelines use. The most specific one wins.
LABELS = {
    "Person": "PERSON",
    "Organization": "ORG",
    "Place": "LOC",
    "Country": "GPE",
    "City": "GPE",
    "Building": "FAC",
    "Road": "FAC",
    "Event": "EVENT",
    "Product": "PRODUCT",
    "Work": "WORK_OF_ART",
    "Law": "LAW",
}
UNTYPED_LABEL = "MISC"

# A Doc travels between processes as MessagePack, so it holds each entity as JSON, by id.
_USER_DATA_KEY = "wped"


class WpedComponent:
    """Sets `doc.ents`, with `kb_id_`, from WPED's entities merged with those already there."""

    def __init__(
        self,
        corpus: str | None,
        entities: str | list[str] | None,
        url: str | None,
        options: dict[str, Any],
        labels: dict[str, str],
    ) -> None:
        if url and (corpus or entities):
            raise InputError("A service has its own corpus and entities. Give those or `url`.")
        self.corpus, self.entities, self.url = corpus, entities, url
        self.options = options
        self.labels = LABELS | labels
        self._by_process: dict[int, Detector | Client] = {}
        # Report a bad corpus or option now, not in the middle of a run.
        self.detector.detect("", **options)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_by_process": {}}

    @property
    def detector(self) -> Detector | Client:
        """This process's own: a forked one must not share its parent's connections."""
        if os.getpid() not in self._by_process:
            self._by_process[os.getpid()] = (
                Client(self.url, api_key=os.environ.get("WPED_API_KEY"))
                if self.url
                else Detector(self.corpus, entities=self.entities)
            )
        return self._by_process[os.getpid()]

    def __call__(self, doc: Doc) -> Doc:
        existing = {(span.start, span.end): span for span in doc.ents}
        recognised = [NerEntity(s.start_char, s.end_char, s.label_) for s in existing.values()]
        found = self.detector.detect(doc.text, ner_entities=recognised or None, **self.options)
        spans = []
        for entity in found.entities:
            for mention in entity.mentions:
                span = doc.char_span(mention.start, mention.end, alignment_mode="expand")
                same = existing.get((span.start, span.end))
                label = self._select_label(entity, same.label_ if same else None)
                pattern_id = same.id_ if same else ""
                spans.append(
                    Span(doc, span.start, span.end, label, kb_id=entity.id, span_id=pattern_id)
                )
        # Two mentions can fall in one token. Dates, sums and the like stay as spaCy found them.
        linked = filter_spans(spans)
        covered = {token for span in linked for token in range(span.start, span.end)}
        doc.ents = linked + [
            span for ends, span in existing.items() if covered.isdisjoint(range(*ends))
        ]
        doc.user_data[_USER_DATA_KEY] = {e.id: msgspec.json.encode(e) for e in found.entities}
        return doc

    def _select_label(self, entity: Entity, existing: str | None) -> str:
        """Keep spaCy's label, which may be finer, unless it names another kind of thing."""
        if not entity.types:
            return existing or UNTYPED_LABEL
        if existing and (not entity.title or get_label_types(existing) == entity.types[:1]):
            return existing
        known = (self.labels[name] for name in reversed(entity.types) if name in self.labels)
        return next(known, entity.types[0])


@Language.factory(  # type: ignore[untyped-decorator]
    "wped",
    assigns=["doc.ents", "token.ent_iob", "token.ent_type", "token.ent_kb_id"],
    default_config={"corpus": None, "entities": None, "url": None, "options": {}, "labels": {}},
)
def make_component(
    nlp: Language,
    name: str,
    corpus: str | None,
    entities: str | list[str] | None,
    url: str | None,
    options: dict[str, Any],
    labels: dict[str, str],
) -> WpedComponent:
    """Make the component. `options` are request fields; `labels` maps types to spaCy labels."""
    return WpedComponent(corpus, entities, url, options, labels)


def _load_entity(doc: Doc, entity_id: str) -> Entity | None:
    stored = doc.user_data.get(_USER_DATA_KEY, {}).get(entity_id)
    return msgspec.json.decode(stored, type=Entity) if stored else None


def _get_span_entity(span: Span) -> Entity | None:
    return _load_entity(span.doc, span.kb_id_)


def _get_doc_entities(doc: Doc) -> list[Entity | None]:
    return [_load_entity(doc, id) for id in doc.user_data.get(_USER_DATA_KEY, {})]


# spaCy pickles every getter for its worker processes, which rules out lambdas.
Span.set_extension("wped", getter=_get_span_entity, force=True)
Doc.set_extension("wped", getter=_get_doc_entities, force=True)
