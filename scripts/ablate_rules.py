"""Disable each detection rule in turn, and print the F1 that it is worth on each gold file.

    python scripts/ablate_rules.py --corpus CORPUS GOLD...

A file is scored on pages if its mentions have titles, and otherwise on root types.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from tabulate import tabulate

from wped import Detector
from wped.detector.pipeline import Pipeline
from wped.detector.records import ROOT_TYPES
from wped.errors import InputError
from wped.evaluation.gold import GoldDocument, read_gold


class GoldSet:
    def __init__(self, path: Path, detector: Detector) -> None:
        self.documents: Sequence[GoldDocument]
        try:
            self.documents, self.has_titles = read_gold(path, "links"), True
        except InputError:
            self.documents, self.has_titles = read_gold(path, "names"), False
        labels = [
            ((index, *label[:2]), label[2])
            for index, document in enumerate(self.documents)
            for label in document.labels
        ]
        titles = {value for _, value in labels if value and self.has_titles}
        pages = detector.corpus.database.resolve_titles(titles)
        self.expected = {(span, pages[v].title if v in pages else v) for span, v in labels if v}
        self.ignored_spans = {span for span, value in labels if self.has_titles and not value}

    def compute_f1(self, detector: Detector) -> float:
        predicted = set()
        for index, document in enumerate(self.documents):
            for entity in detector.detect(document.text).entities:
                root_type = next((name for name in entity.types[:1] if name in ROOT_TYPES), None)
                if value := entity.title if self.has_titles else root_type:
                    spans = {(index, mention.start, mention.end) for mention in entity.mentions}
                    predicted |= {(span, value) for span in spans - self.ignored_spans}
        return 200 * len(predicted & self.expected) / (len(predicted) + len(self.expected) or 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("gold", nargs="+", type=Path)
    parser.add_argument("--corpus")
    parser.add_argument("--rule", action="append", help="Measure only this rule. Repeatable.")
    arguments = parser.parse_args()
    detector = Detector(arguments.corpus)
    rule_names = detector.pipeline.rules.names
    if unknown := set(arguments.rule or ()) - set(rule_names):
        parser.error(f"Unknown rule {min(unknown)!r}. Use one of: {', '.join(rule_names)}.")
    gold_sets = [GoldSet(path, detector) for path in arguments.gold]
    baseline = [gold.compute_f1(detector) for gold in gold_sets]
    rows = [["(F1 with all rules)", *baseline]]
    for name in arguments.rule or rule_names:
        detector.pipeline = Pipeline(detector.corpus, disabled_rules=[name])
        scores = [gold.compute_f1(detector) for gold in gold_sets]
        rows.append([name, *(full - f1 for full, f1 in zip(baseline, scores, strict=True))])
    print(tabulate(rows, ["rule", *(path.stem for path in arguments.gold)], floatfmt=".2f"))


if __name__ == "__main__":
    main()
