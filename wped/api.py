"""The library's detector: it opens a corpus, validates requests and runs the pipeline."""

import os
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from wped.corpus.store import Corpus
from wped.defaults import find_configured_corpus, get_sample_corpus
from wped.detector.gazetteer.arguments import DEFAULT_LIST, WatchLists, parse_watch_lists
from wped.detector.lexicon.lexicon import Word
from wped.detector.lookup import lookup_name
from wped.detector.pipeline import Pipeline
from wped.detector.recognisers import Recogniser, load_recogniser
from wped.detector.records import ROOT_TYPES, CorpusInfo, Detection, DetectRequest, Lookup
from wped.detector.validation import check_request, check_text, check_types, parse_request
from wped.errors import CorpusError, InputError
from wped.knowledge.records import (
    RECONCILIATION_LIMIT,
    SUGGESTION_LIMIT,
    EntityDetails,
    ReconciliationCandidate,
    Suggestions,
)
from wped.ontology.ontology import Ontology, load_ontology, load_shipped_ontology
from wped.ontology.rules import RuleTree
from wped.text.normalization import MAX_NAME_CHARS, normalize_name
lazy from wped.detector.gazetteer.loading import ListFile, load_list, log_warnings, read_list_file
lazy from wped.detector.gazetteer.overlay import GazetteerOverlay
lazy from wped.detector.linking.user_model import UserModel, read_model
lazy from wped.detector.recognisers.labels import get_label_types
lazy from wped.knowledge.audit import OntologyAudit, audit_ontology
lazy from wped.knowledge.base import KnowledgeBase

DEFAULT_ONTOLOGY = "default"
SAMPLE_NOTICE = (
    "Using the bundled sample corpus, which knows a few hundred subjects. "
    "For real text, run: wped build simplewiki"
)

# The detectors that this process opened for unpickled copies, by `_Settings.token`.
_MAX_REOPENED = 4
_reopened: dict[bytes, dict[str, Any]] = {}
_reopen_lock = threading.Lock()


class _Settings(NamedTuple):
    """All that opens an equal detector in another process. `token` identifies the original."""

    token: bytes
    directory: Path
    build: str
    ontologies: dict[str, RuleTree]
    recognisers: dict[str, Recogniser | str]
    list_files: dict[str, tuple[ListFile, ...]]
    entities_encoding: str | None
    model: UserModel | None


class Detector:
    """Finds the entities in texts with one corpus. Safe to share between threads.

    `corpus` defaults to $WPED_CORPUS, else the last one built, else the sample with a warning.
    `build` opens an earlier build of it. Requests select from `ontologies` and `recognisers` by
    name. `entities` is a watch list's file, several as `[NAME=]FILE`, or a mapping from names to
    files. `entities_encoding` declares their encoding. `model` is what `wped train` writes.

    A pickle has the corpus's path and build, not its data. Each process opens it once, on first
    use, and raises any error then: an error in unpickling would hang `multiprocessing.Pool`.
    """

    def __init__(
        self,
        corpus: str | Path | None = None,
        *,
        build: str | None = None,
        ontologies: Mapping[str, Ontology | str | Path] | None = None,
        recognisers: Mapping[str, Recogniser | str] | None = None,
        entities: WatchLists | None = None,
        entities_encoding: str | None = None,
        model: UserModel | str | Path | None = None,
    ) -> None:
        if (path := find_configured_corpus(corpus)) is None:
            warnings.warn(SAMPLE_NOTICE, stacklevel=2)
        self.corpus = Corpus(path or get_sample_corpus(), build)
        self._custom_ontologies = {
            name: each if isinstance(each, Ontology) else load_ontology(each)
            for name, each in (ontologies or {}).items()
        }
        lists = parse_watch_lists(entities)
        files = {each: read_list_file(each) for each in dict.fromkeys(chain(*lists.values()))}
        settings = _Settings(
            os.urandom(16),
            self.corpus.directory,
            self.corpus.build.name,
            {name: each.tree for name, each in self._custom_ontologies.items()},
            dict(recognisers or {}),
            {name: tuple(map(files.__getitem__, paths)) for name, paths in lists.items()},
            entities_encoding,
            read_model(model) if isinstance(model, str | Path) else model,
        )
        self._open_stages(settings, logs_warnings=True)

    def _open_stages(self, settings: _Settings, *, logs_warnings: bool) -> None:
        corpus, manifest = self.corpus, self.corpus.manifest
        self.info = CorpusInfo(manifest.name, manifest.language, manifest.date)
        self.watch_lists: dict[str, Pipeline] = {}
        by_content: dict[tuple[str, ...], Pipeline] = {}
        for name, files in settings.list_files.items():
            if (digests := tuple(file.digest for file in files)) not in by_content:
                compiled = load_list(corpus, files, settings.entities_encoding)
                overlay = GazetteerOverlay(corpus, compiled)
                by_content[digests] = Pipeline(corpus, overlay, model=settings.model)
                if logs_warnings:
                    log_warnings(compiled, files)
            self.watch_lists[name] = by_content[digests]
        self.pipeline = self.watch_lists.get(DEFAULT_LIST) or Pipeline(corpus, model=settings.model)
        self.language = self.pipeline.lexicon.language
        self.recognisers = {
            name: load_recogniser(each) if isinstance(each, str) else each
            for name, each in settings.recognisers.items()
        }
        list_files = {
            name: tuple(file.release_content() for file in files)
            for name, files in settings.list_files.items()
        }
        self._settings = settings._replace(list_files=list_files)

    def __getstate__(self) -> dict[str, Any]:
        return {"_settings": self._settings}

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """Open an unpickled detector, which has only `_settings`."""
            if list(vars(self)) == ["_settings"] and not name.startswith("__"):
                vars(self).update(_reopen_detector(self._settings))
            return object.__getattribute__(self, name)

    @cached_property
    def ontologies(self) -> dict[str, Ontology]:
        """The ontologies that requests can name, including the language's shipped one."""
        shipped = load_shipped_ontology(self.info.language)
        return {**({DEFAULT_ONTOLOGY: shipped} if shipped else {}), **self._custom_ontologies}

    def detect(self, text: str, **options: Any) -> Detection:
        """Return the entities in `text`. `options` are the fields of `DetectRequest`."""
        return self.answer(parse_request(text, options))

    def detect_many(self, texts: Iterable[str], **options: Any) -> Iterator[Detection]:
        """Yield each text's entities, in order."""
        if isinstance(texts, str):
            raise InputError("detect_many takes a list of texts. For one text, call detect.")
        return (self.detect(text, **options) for text in texts)

    def answer(self, request: DetectRequest) -> Detection:
        """Return the reply to a request whose fields already have the right types."""
        check_request(request, self.language.code)
        ontology, recogniser = self._get_custom_ontology(request.ontology), None
        if request.ner is not None:
            recogniser = _get_configured("recogniser", request.ner, self.recognisers)
        pipeline = self._get_pipeline(request.entities)
        if request.types:
            check_types(request.types, self._generate_type_names(request, ontology))
        entities, rejected = pipeline.detect_entities(request, recogniser, ontology)
        return Detection(request.id, self.info, entities, rejected=rejected)

    def lookup(self, name: str, *, entities: str | None = None) -> Lookup:
        """Return the pages that `name` can mean, most likely first. `entities` names a list."""
        check_text(name, "name", 10 * MAX_NAME_CHARS)
        if not (key := normalize_name(name)):
            raise InputError("The name is empty. Give a name to look up.")
        pipeline = self._get_pipeline(entities)
        lexicon, gazetteer = pipeline.lexicon, pipeline.gazetteer
        return Lookup(name, self.info, *lookup_name(lexicon, self.corpus.database, gazetteer, key))

    @cached_property
    def knowledge(self) -> KnowledgeBase:
        return KnowledgeBase(self.corpus, self.pipeline.lexicon, self.info)

    def get_entity(self, id: str) -> EntityDetails:
        """Return the entity that has this id or page URL, or raise NotFoundError."""
        return self.knowledge.get_entity(id)

    def suggest(self, prefix: str, limit: int = SUGGESTION_LIMIT) -> Suggestions:
        """Return the most linked entities that have a name with `prefix`, in any letter case."""
        return self.knowledge.suggest(prefix, limit)

    def reconcile(
        self,
        names: Iterable[str],
        types: str | Iterable[str] = (),
        limit: int = RECONCILIATION_LIMIT,
    ) -> Iterator[list[ReconciliationCandidate]]:
        """Yield each bare name's candidates, best first, among entities that may have `types`."""
        if expected := [types] if isinstance(types, str) else list(types):
            check_types(expected, self._generate_type_names(DetectRequest(text=""), None))
        return self.knowledge.reconcile(names, expected, limit)

    def list_types(self) -> list[str]:
        """Return the names that `types` accepts when a request selects no ontology."""
        return sorted(set(self._generate_type_names(DetectRequest(text=""), None)))

    def audit_ontology(
        self,
        name: str = DEFAULT_ONTOLOGY,
        max_entities: int | None = None,
        report_progress: Callable[[int], object] | None = None,
    ) -> OntologyAudit:
        """Return what a configured ontology catches among all entities, or a random sample."""
        ontology = self._custom_ontologies.get(name) or _get_configured(
            "ontology", name, self.ontologies
        )
        return audit_ontology(self.corpus, self.info, ontology, max_entities, report_progress)

    def describe_word(self, word: str) -> Word:
        """Return the corpus's statistics for one word, in its exact case."""
        return self.pipeline.lexicon.words[word]

    def is_demonym(self, word: str) -> bool:
        """Return True if the corpus links `word` to its language, or to a place of another name."""
        return self.pipeline.lexicon.is_demonym(word)

    def _get_pipeline(self, list_name: str | None) -> Pipeline:
        if list_name is None:
            return self.pipeline
        return _get_configured("watch list", list_name, self.watch_lists)

    def _get_custom_ontology(self, selector: str | RuleTree | None) -> Ontology | None:
        """Return the ontology to apply, or None if the stored types apply."""
        if isinstance(selector, RuleTree):
            return _compile_ontology(msgspec.json.encode(selector))
        name = DEFAULT_ONTOLOGY if selector is None else selector
        if name == DEFAULT_ONTOLOGY or name in self._custom_ontologies:
            return self._custom_ontologies.get(name)
        return _get_configured("ontology", name, self.ontologies)

    def _generate_type_names(
        self, request: DetectRequest, custom: Ontology | None
    ) -> Iterator[str]:
        """Yield every type that a reply can have. The shipped ontology loads slowly, so is last."""
        yield from custom.types if custom else ()
        if gazetteer := self._get_pipeline(request.entities).gazetteer:
            yield from gazetteer.type_names
        if custom is None or custom.tree.extends:
            yield from ROOT_TYPES
            for each in request.ner_entities or ():
                yield from get_label_types(each.type) or ()
            if shipped := self.ontologies.get(DEFAULT_ONTOLOGY):
                yield from shipped.types


def _reopen_detector(settings: _Settings) -> dict[str, Any]:
    """Return the attributes of a detector with `settings`, which all its copies share."""
    with _reopen_lock:
        if settings.token not in _reopened:
            if not (settings.directory / settings.build).is_dir():
                raise CorpusError(
                    f"{settings.directory} has no {settings.build}, which the detector was created "
                    "with. Copy that build to this path on every machine."
                )
            detector = Detector.__new__(Detector)
            detector.corpus = Corpus(settings.directory, settings.build)
            detector._custom_ontologies = {n: Ontology(t) for n, t in settings.ontologies.items()}
            detector._open_stages(settings, logs_warnings=False)
            if len(_reopened) >= _MAX_REOPENED:
                del _reopened[next(iter(_reopened))]
            _reopened[settings.token] = vars(detector)
        return _reopened[settings.token]


@lru_cache(8)
def _compile_ontology(tree: bytes) -> Ontology:
    """Cached, since a client sends the same inline ontology with every text."""
    return Ontology(msgspec.json.decode(tree, type=RuleTree))


def _get_configured[Value](kind: str, name: str, configured: Mapping[str, Value]) -> Value:
    if name not in configured:
        names = ", ".join(sorted(configured)) or "none"
        raise InputError(f"No {kind} is named {name[:100]!r}. The configured ones are: {names}.")
    return configured[name]
