"""The stages of detection, in order. docs/architecture.md gives their inputs and outputs."""

from collections.abc import Iterable
from functools import partial

from wped.corpus.store import Corpus
from wped.detector.classification.classifier import TypeClassifier
from wped.detector.classification.model import load_model
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.coreference.resolver import CoreferenceResolver
from wped.detector.document import Document, prepare_document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.baselines import PopularityLinker, ProximityLinker
from wped.detector.linking.context import ContextLinker
from wped.detector.linking.linker import Link, Linker, Section, split_sections
from wped.detector.linking.selection import LinkSelector, filter_links
from wped.detector.output.entities import EntityBuilder
from wped.detector.output.entity_types import EntityTyper
from wped.detector.recognisers import Recogniser, run_recogniser
from wped.detector.records import DetectRequest, Entity, NerEntity, Rejection, Strategy
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.given_spans import GivenSpanResolver
from wped.detector.spotting.letter_case import CaseRestorer
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.spotter import Spotter
from wped.ontology.ontology import Ontology
lazy from wped.detector.explanation import Explainer, Trace
lazy from wped.detector.gazetteer.overlay import GazetteerLexicon, GazetteerOverlay
lazy from wped.detector.gazetteer.spans import merge_gazetteer_spans
lazy from wped.detector.linking.labelled_spans import LabelledNameSpotter
lazy from wped.detector.linking.listed_names import ListedNameRanker, finish_listed_link
lazy from wped.detector.linking.user_model import UserModel
lazy from wped.detector.linking.votes import apply_votes
lazy from wped.detector.recognisers.merge import merge_recognised_spans

# A recogniser's spans for a text, and its name.
type Recognised = tuple[list[NerEntity], str]


class Pipeline:
    """Holds each stage's caches. No stage changes its input, so threads can share it."""

    def __init__(
        self,
        corpus: Corpus,
        gazetteer: GazetteerOverlay | None = None,
        disabled_rules: Iterable[str] = (),
        model: UserModel | None = None,
    ) -> None:
        self.corpus, self.gazetteer = corpus, gazetteer
        self.lexicon = lexicon = Lexicon(gazetteer or corpus.index)
        self.rules = rules = RuleRegistry(disabled_rules)
        type_model = load_model(corpus.index)
        self.classifier = TypeClassifier(type_model, corpus.index) if type_model else None
        # A watch list has no effect on spotting, so it cannot split or extend other names.
        self._corpus_lexicon = Lexicon(corpus.index) if gazetteer else lexicon
        self.case_restorer = CaseRestorer(self._corpus_lexicon, self.classifier)
        self.listed_lexicon = gazetteer and GazetteerLexicon(gazetteer)
        lexicon = self.listed_lexicon or lexicon
        self.spotter, self.resolver = self._create_mention_stages(rules)
        self._mention_rules = list(rules.names)
        self.given_spans = GivenSpanResolver(lexicon)
        self._labelled_names = model and LabelledNameSpotter(
            self._corpus_lexicon, model.missed_names
        )
        context_linker = ContextLinker(lexicon, rules)
        if model:
            context_linker.apply_user_model(model, corpus)
        self.linkers: dict[Strategy, Linker] = {
            "context": context_linker,
            "popularity": PopularityLinker(lexicon),
            "proximity": ProximityLinker(lexicon),
        }
        self.listed_ranker = gazetteer and ListedNameRanker(lexicon, self.linkers["context"])
        self.selector = LinkSelector(lexicon, rules)
        self.typer = EntityTyper(lexicon, corpus.database, self.classifier)
        self.builder = EntityBuilder(lexicon)

    def _create_mention_stages(self, rules: RuleRegistry) -> tuple[Spotter, CoreferenceResolver]:
        spotter = Spotter(self._corpus_lexicon, rules, self.classifier)
        return spotter, CoreferenceResolver(self.listed_lexicon or self.lexicon, rules)

    def detect_entities(
        self, request: DetectRequest, recogniser: Recogniser | None, ontology: Ontology | None
    ) -> tuple[list[Entity], list[Rejection] | None]:
        """Return the entities, and with `request.explain` the names that were left out."""
        recognised = None if request.ner_entities is None else (request.ner_entities, "ner")
        if recogniser:
            recognised = run_recogniser(recogniser, request.text), recogniser.name
        document = prepare_document(request.text, self.lexicon.classify_hyphen)
        document = self.case_restorer.restore_case(document, request.ignore_case)
        spans = self.spotter.find_mentions(document)
        spans = self.merge_mentions(document, spans, request, recognised)
        clusters = self.resolver.resolve_coreference(document, spans)
        if self.classifier:
            clusters = self.classifier.classify_clusters(
                document.text, clusters, has_recogniser=recognised is not None
            )
        sections = split_sections(document, clusters)
        links = self.link_sections(document, sections, request)
        if recognised:
            links = apply_votes(self.lexicon, links)
        entities = self.build_entities(document, filter_links(links, request), request, ontology)
        if not request.explain:
            return entities, None
        linker = self.linkers[request.strategy]
        trace = Trace(request, document, spans, clusters, linker, sections, links)
        return entities, self._explain_entities(entities, trace, recognised)

    def merge_mentions(
        self,
        document: Document,
        spans: list[MentionSpan],
        request: DetectRequest,
        recognised: Recognised | None,
    ) -> list[MentionSpan]:
        """Apply a trained model's spans, then a recogniser's, the gazetteer's and the caller's."""
        if self._labelled_names:
            spans = self._labelled_names.merge_spans(document, spans)
        if recognised:
            spans = merge_recognised_spans(self.lexicon, document, spans, *recognised)
        if self.listed_lexicon:
            spans = merge_gazetteer_spans(self.listed_lexicon, document, spans)
        if request.spans is not None:
            spans = self.given_spans.merge_spans(document, spans, request.spans)
        return spans

    def link_sections(
        self, document: Document, sections: list[Section], request: DetectRequest
    ) -> list[Link]:
        """Rank each cluster's candidates, and select its page or NIL."""
        linker, links = self.linkers[request.strategy], []
        for section in sections:
            rankings = linker.rank_candidates(document, section, request.spans is not None)
            if self.listed_ranker:
                rankings = self.listed_ranker.rerank_candidates(section, rankings, linker)
            links += self.selector.select_links(document, section, rankings, linker, request)
        return list(map(finish_listed_link, links)) if self.gazetteer else links

    def build_entities(
        self,
        document: Document,
        links: list[Link],
        request: DetectRequest,
        ontology: Ontology | None,
    ) -> list[Entity]:
        """Return the entities of the requested types, with offsets into the original text."""
        types = self.typer.classify_entities(links, ontology)
        entities = self.builder.build_entities(document, links, types, request.candidates)
        if request.types:
            selected = set(map(str.casefold, request.types))
            entities = [e for e in entities if not selected.isdisjoint(map(str.casefold, e.types))]
        if self.gazetteer:
            self.gazetteer.set_list_fields(entities, [link.entry_id for link in links])
        return entities

    def _explain_entities(
        self, entities: list[Entity], trace: Trace, recognised: Recognised | None
    ) -> list[Rejection]:
        """Set each mention's explanation, and return the names that were left out."""
        explainer = Explainer(
            self.listed_lexicon or self.lexicon,
            trace,
            self._mention_rules,
            partial(self._find_clusters_without, trace.document, trace.request, recognised),
        )
        explainer.explain_mentions(entities)
        return explainer.list_rejections(entities)

    def _find_clusters_without(
        self, document: Document, request: DetectRequest, recognised: Recognised | None, rule: str
    ) -> list[MentionCluster]:
        """Run the stages up to coreference with `rule` disabled."""
        spotter, resolver = self._create_mention_stages(RuleRegistry([*self.rules.disabled, rule]))
        spans = self.merge_mentions(document, spotter.find_mentions(document), request, recognised)
        return resolver.resolve_coreference(document, spans)
