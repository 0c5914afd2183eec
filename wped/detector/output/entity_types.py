"""The last classification stage: the only code that decides an entity's types."""

from wped.corpus import files
from wped.corpus.database import Database
from wped.detector.cache import BoundedCache
from wped.detector.classification.classifier import TypeClassifier
from wped.detector.classification.labels import select_types
from wped.detector.classification.model import LABELS
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.linker import Link
from wped.detector.records import ROOT_TYPES
from wped.ontology.ontology import Ontology

type Types = tuple[str, ...]


class EntityTyper:
    """A linked entity's types depend on its entry alone, so they are the same in every text."""

    def __init__(
        self, lexicon: Lexicon, database: Database, classifier: TypeClassifier | None
    ) -> None:
        self._lexicon, self._database, self._classifier = lexicon, database, classifier
        index = lexicon.index
        # Entries from this id up have no stored prediction: a gazetteer's, or all of format 1.
        self._predicted_count = len(index.files.get(files.PREDICTED_TYPES, ()))
        self._late_types: BoundedCache[int, Types] = BoundedCache(lambda _: ())

    def classify_entities(self, links: list[Link], ontology: Ontology | None) -> list[Types]:
        """Return each link's types.

        A custom `ontology` retypes the pages, and filters the types of unlinked names.
        """
        entries, paths, pending = self._lexicon.entries, [], {}
        for link in links:
            if (entry_id := link.entry_id) is None:
                paths.append(self._classify_unlinked(link))
            elif (types := entries[entry_id].types) or entry_id < self._predicted_count:
                paths.append(types)
            else:
                if (late_types := self._late_types.get(entry_id)) is None:
                    pending[len(paths)] = entry_id
                paths.append(late_types or ())
        if pending:
            self._late_types.evict_if_full()
            predicted = self._predict_entry_types(list(pending.values()))
            for (index, entry_id), types in zip(pending.items(), predicted, strict=True):
                paths[index] = self._late_types[entry_id] = types
        return paths if ontology is None else self._apply_ontology(links, paths, ontology)

    def _classify_unlinked(self, link: Link) -> Types:
        """A recogniser's label stands if it is no root type, or if there is no classifier."""
        cluster, ner_types = link.cluster, link.ner_types
        if cluster.type_probabilities and not (ner_types and ner_types[0] not in LABELS):
            return select_types(cluster.type_probabilities)
        if ner_types is not None:
            return ner_types
        return self._infer_types(cluster.form.text, cluster.type_hint)

    def _infer_types(self, name: str, type_hint: str | None = None) -> Types:
        """Without a classifier, return the type that a hint or the words of `name` imply."""
        root_type = type_hint or (self._lexicon.forms[name].root_type if " " in name else None)
        is_allowed = self._lexicon.index.manifest.has_ontology and root_type in ROOT_TYPES
        return (root_type,) if root_type and is_allowed else ()

    def _predict_entry_types(self, entry_ids: list[int]) -> list[Types]:
        entries = [self._lexicon.entries[entry_id] for entry_id in entry_ids]
        if self._classifier is None:
            return [self._infer_types(entry.name) for entry in entries]
        return self._classifier.predict_entry_types(entries)

    def _apply_ontology(
        self, links: list[Link], paths: list[Types], ontology: Ontology
    ) -> list[Types]:
        linked = zip((link.entry_id for link in links), paths, strict=True)
        defaults = {entry_id: types for entry_id, types in linked if entry_id is not None}
        facts = self._database.get_page_facts(defaults)
        by_entry = {key: ontology.classify(each, defaults[key]) for key, each in facts.items()}
        return [
            tuple(name for name in types if ontology.tree.extends or name in ontology.types)
            if link.entry_id is None
            else by_entry.get(link.entry_id, types)
            for link, types in zip(links, paths, strict=True)
        ]
