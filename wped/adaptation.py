"""Training on a user's labelled documents, with a cross-validated measure of the gain."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wped.api import Detector
from wped.detector.document import Document
from wped.detector.linking.linker import Linker, Ranking, Section
from wped.detector.linking.user_model import UserModel
from wped.errors import InputError
from wped.evaluation.evaluate import DEFAULT_BETA
from wped.evaluation.gold import GoldDocument
from wped.evaluation.scores import MatchCounts, Scores, compute_scores, count_matches
from wped.evaluation.titles import TitleResolver
from wped.training.labels import LabelledDocument, fit_user_model

_FOLD_COUNT = 5
# If a smaller share of the detected links is labelled, the labels are taken to be corrections.
_MIN_EXHAUSTIVE_SHARE = 0.5


class TrainingReport(Struct, frozen=True):
    """`before` scores the corpus alone. `after` is cross-validated, or None with one document.

    Unless `is_exhaustive`, only the labelled spans are fitted and scored.
    `missing_titles` are labels that the corpus has no entity for.
    """

    documents: int
    mentions: int
    is_exhaustive: bool
    missing_titles: list[str]
    before: Scores
    after: Scores | None


class _RecordingLinker:
    """Records the input of `linker`, so that training sees the clusters that detection does."""

    def __init__(self, linker: Linker) -> None:
        self._linker = linker
        self.link_threshold = linker.link_threshold
        self.resolves_metonymy = linker.resolves_metonymy
        self.inputs: list[tuple[Document, Section]] = []

    def rank_candidates(
        self, document: Document, section: Section, must_link: bool
    ) -> list[Ranking]:
        self.inputs.append((document, section))
        return self._linker.rank_candidates(document, section, must_link)


def train_model(
    documents: Sequence[GoldDocument], corpus: str | Path | None = None
) -> tuple[UserModel, TrainingReport]:
    """Return a model for `Detector(corpus, model=...)`, fitted to `read_gold(path, "links")`."""
    documents, detector = _merge_duplicates(documents), Detector(corpus)
    titles = [label.value for document in documents for label in document.labels if label.value]
    resolved = detector.corpus.database.resolve_titles(set(titles))
    if not resolved:
        raise InputError(
            f"The corpus {detector.info.name} has none of the {len(set(titles)):,} labelled "
            "titles. Check them with `wped lookup`, or choose another corpus."
        )
    entry_ids = {title: each.entry_id for title, each in resolved.items()}
    labelled, is_exhaustive = _label_documents(detector, documents, entry_ids)
    lexicon = detector.pipeline.lexicon
    directory, build = detector.corpus.directory, detector.corpus.build.name

    before = _count_link_matches(detector, documents, is_exhaustive)
    after, fold_count = [], min(_FOLD_COUNT, len(documents))
    for fold in range(fold_count if fold_count > 1 else 0):
        training = [each for i, each in enumerate(labelled) if each and i % fold_count != fold]
        adapted = Detector(directory, build=build, model=fit_user_model(lexicon, training))
        held_out = documents[fold::fold_count]
        after += _count_link_matches(adapted, held_out, is_exhaustive)
    report = TrainingReport(
        documents=len(documents),
        mentions=len(titles),
        is_exhaustive=is_exhaustive,
        missing_titles=sorted(set(titles) - resolved.keys()),
        before=compute_scores(before, DEFAULT_BETA),
        after=compute_scores(after, DEFAULT_BETA) if after else None,
    )
    return fit_user_model(lexicon, [each for each in labelled if each]), report


def _merge_duplicates(documents: Sequence[GoldDocument]) -> list[GoldDocument]:
    """A text in two folds would inflate the gain. Of two labels of one span, the later counts."""
    merged: dict[str, GoldDocument] = {}
    for document in documents:
        earlier = merged[document.text].labels if document.text in merged else []
        labels = {label[:2]: label for label in (*earlier, *document.labels)}
        merged[document.text] = document._replace(labels=list(labels.values()))
    return list(merged.values())


def _label_documents(
    detector: Detector, documents: Sequence[GoldDocument], entry_ids: dict[str, int]
) -> tuple[list[LabelledDocument | None], bool]:
    """Return each document's clusters and labels, and whether most detected links are labelled."""
    linkers = detector.pipeline.linkers
    linker, link_count, labelled_count = linkers["context"], 0, 0
    labelled: list[LabelledDocument | None] = []
    for gold in documents:
        linkers["context"] = recorder = _RecordingLinker(linker)
        try:
            entities = detector.detect(gold.text).entities
        except InputError as error:
            raise type(error)(f"Document {gold.id}: {error}") from error
        links = {(m.start, m.end) for entity in entities if entity.title for m in entity.mentions}
        link_count += len(links)
        labelled_count += len(links.intersection(label[:2] for label in gold.labels))
        if not recorder.inputs:
            labelled.append(None)
            continue
        document, sections = recorder.inputs[0][0], [section for _, section in recorder.inputs]
        convert_offset = document.normalized.get_normalized_offset
        labels = {
            (convert_offset(start), convert_offset(end)): entry_ids.get(title or "")
            for start, end, title in gold.labels
        }
        labelled.append(LabelledDocument(document, sections, labels, False))
    linkers["context"] = linker
    is_exhaustive = labelled_count >= _MIN_EXHAUSTIVE_SHARE * link_count
    return [each and each._replace(is_exhaustive=is_exhaustive) for each in labelled], is_exhaustive


def _count_link_matches(
    detector: Detector, documents: Sequence[GoldDocument], is_exhaustive: bool
) -> list[MatchCounts]:
    """Score as `evaluate` does. Unless `is_exhaustive`, ignore the spans that have no label."""
    resolve_title, counts = TitleResolver(detector).resolve_title, []
    for _, text, labels in documents:
        titles = {(start, end): title and resolve_title(title) for start, end, title in labels}
        has_page = {span: bool(title) for span, title in titles.items()}
        predicted = [
            ((mention.start, mention.end), entity.title)
            for entity in detector.detect(text).entities
            for mention in entity.mentions
            if entity.title and has_page.get((mention.start, mention.end), is_exhaustive)
        ]
        counts.append(count_matches(predicted, (item for item in titles.items() if item[1])))
    return counts
