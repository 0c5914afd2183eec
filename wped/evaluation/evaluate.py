"""Scoring the detector, alone and merged with a recogniser, on labelled documents."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from itertools import chain, repeat, zip_longest
from typing import Any, get_args

from msgspec import Struct

from wped.api import Detector
from wped.detector.recognisers import Recogniser, run_recogniser
from wped.detector.recognisers.labels import get_label_types, join_tags, trim_span
from wped.detector.records import PLACE, ROOT_TYPES, CorpusInfo, NerEntity, Span
from wped.errors import InputError
from wped.evaluation.error_analysis import (
    ErrorCase,
    ErrorClassifier,
    Prediction,
    classify_link_error,
    classify_name_error,
    find_errors,
)
from wped.evaluation.gold import GoldDocument, Label, Measure
from wped.evaluation.scores import (
    MatchCounts,
    Scores,
    Significance,
    compare_systems,
    compute_calibration_error,
    compute_scores,
    count_matches,
)
from wped.evaluation.titles import CoverageStatus, TitleResolver
from wped.lang.language import Language, load_language

# A false entity misleads more than a missed one, so F-beta favours precision.
DEFAULT_BETA = 0.5
THRESHOLDS = (0.3, 0.5, 0.7, 0.9)

Predictions = list[list[Prediction]]


class SystemScores(Struct):
    """By mention every occurrence counts; by entity each counts once in a document."""

    mentions: Scores
    entities: Scores


class Evaluation(Struct):
    """`systems` and `significance` compare; the other fields describe the last of `systems`."""

    measure: Measure
    corpus: CorpusInfo
    documents: int
    beta: float
    systems: dict[str, SystemScores]
    significance: dict[str, dict[str, Significance]]
    groups: dict[str, Scores]
    thresholds: dict[str, Scores]
    calibration_error: float | None
    error_counts: dict[str, int]
    errors: list[ErrorCase]


def evaluate(
    detector: Detector,
    documents: Sequence[GoldDocument],
    measure: Measure,
    *,
    recogniser: Recogniser | None = None,
    given: bool = False,
    beta: float = DEFAULT_BETA,
    **options: Any,
) -> Evaluation:
    """Score `detector`. With `given`, it links only the gold spans. `options` go to `detect`."""
    if given and recogniser:
        raise InputError("`given` cannot be combined with a recogniser. Use one of them.")
    scorer = _Scorer(detector, documents, measure, given)
    systems: dict[str, Predictions] = {}
    recognised = [run_recogniser(recogniser, each.text) for each in documents] if recogniser else []
    if recogniser and measure == "names":
        systems[recogniser.name] = [
            _convert_recognised(document.text, names, scorer.language)
            for document, names in zip(documents, recognised, strict=True)
        ]
    final = systems["wped"] = scorer.predict([], options)
    significance = {}
    if recogniser:
        final = scorer.predict(recognised, options)
        significance = {
            name: compare_systems(scorer.count_mentions(baseline), scorer.count_mentions(final))
            for name, baseline in systems.items()
        }
        systems[f"{recogniser.name}+wped"] = final

    def score_mentions(predictions: Predictions, group: str | None = None) -> Scores:
        return compute_scores(scorer.count_mentions(predictions, group), beta)

    errors = scorer.list_errors(final)
    return Evaluation(
        measure=measure,
        corpus=detector.info,
        documents=len(documents),
        beta=beta,
        systems={
            name: SystemScores(
                score_mentions(each), compute_scores(scorer.count_entities(each), beta)
            )
            for name, each in systems.items()
        },
        significance=significance,
        groups={group: score_mentions(final, group) for group in scorer.groups},
        thresholds={
            str(threshold): score_mentions(
                scorer.predict(recognised, options | {"min_score": threshold})
            )
            for threshold in (THRESHOLDS if measure == "links" else ())
        },
        calibration_error=scorer.measure_calibration(final) if measure == "links" else None,
        error_counts=dict(Counter(error.kind for error in errors).most_common()),
        errors=errors,
    )


def _convert_recognised(text: str, names: list[NerEntity], language: Language) -> list[Prediction]:
    """Trim the spans, so that a recogniser is not penalised for another span convention."""
    return [
        Prediction(*trim_span(text, name.start, name.end, language), types[0])
        for name in join_tags(text, names)
        if (types := get_label_types(name.type)) and types[0] in ROOT_TYPES
    ]


class _Scorer:
    """Runs the detector over the documents and compares its predictions with their labels."""

    def __init__(
        self, detector: Detector, documents: Sequence[GoldDocument], measure: Measure, given: bool
    ) -> None:
        self._detector, self._given = detector, given
        self.language = load_language(detector.info.language)
        self._titles = TitleResolver(detector) if measure == "links" else None
        self.groups: tuple[str, ...] = get_args(CoverageStatus) if self._titles else ROOT_TYPES
        self._documents = [
            each._replace(labels=self._resolve_labels(each.labels)) for each in documents
        ]

    def _resolve_labels(self, labels: list[Label]) -> list[Label]:
        if self._titles is None:
            return labels
        titles = {(start, end): t and self._titles.resolve_title(t) for start, end, t in labels}
        return [Label(*span, title) for span, title in titles.items()]

    def predict(self, recognised: list[list[NerEntity]], options: dict[str, Any]) -> Predictions:
        return [
            list(self._predict_document(document, names, options))
            for document, names in zip_longest(self._documents, recognised)
        ]

    def _predict_document(
        self, document: GoldDocument, names: list[NerEntity] | None, options: dict[str, Any]
    ) -> Iterator[Prediction]:
        spans = [Span(start, end) for start, end, value in document.labels if value]
        ignored = {(start, end) for start, end, value in document.labels if not value}
        try:
            detection = self._detector.detect(
                document.text, spans=spans if self._given else None, ner_entities=names, **options
            )
        except InputError as error:
            raise type(error)(f"Document {document.id}: {error}") from error
        for entity in detection.entities:
            root = entity.types[0] if entity.types else None
            value = root if root in ROOT_TYPES else None
            if self._titles:
                value = entity.title and self._titles.resolve_title(entity.title)
            for mention in entity.mentions:
                if value and (mention.start, mention.end) not in ignored:
                    yield Prediction(
                        mention.start, mention.end, value, mention.score, root == PLACE
                    )

    def count_mentions(
        self, predictions: Predictions, group: str | None = None
    ) -> list[MatchCounts]:
        get_group = self._titles.get_coverage if self._titles else str

        def select_spans(labels: Sequence[Label | Prediction]) -> list[Hashable]:
            return [x[:3] for x in labels if x.value and group in (None, get_group(x.value))]

        return [
            count_matches(select_spans(predicted), select_spans(gold.labels))
            for gold, predicted in zip(self._documents, predictions, strict=True)
        ]

    def count_entities(self, predictions: Predictions) -> list[MatchCounts]:
        def collect_entities(text: str, labels: Sequence[Label | Prediction]) -> set[Hashable]:
            # Type labels have no coreference, so each surface form counts as an entity.
            return {
                ("" if self._titles else text[label.start : label.end].casefold(), label.value)
                for label in labels
                if label.value
            }

        return [
            count_matches(collect_entities(text, predicted), collect_entities(text, labels))
            for (_, text, labels), predicted in zip(self._documents, predictions, strict=True)
        ]

    def measure_calibration(self, predictions: Predictions) -> float:
        outcomes = []
        for gold, predicted in zip(self._documents, predictions, strict=True):
            expected = set(gold.labels)
            outcomes += [(each.score, each[:3] in expected) for each in predicted]
        return compute_calibration_error(outcomes)

    def list_errors(self, predictions: Predictions) -> list[ErrorCase]:
        classify_error: ErrorClassifier = classify_name_error
        if self._titles:
            classify_error = partial(
                classify_link_error, self._titles.get_candidates, self.language
            )
        errors = map(find_errors, self._documents, predictions, repeat(classify_error))
        return list(chain.from_iterable(errors))
