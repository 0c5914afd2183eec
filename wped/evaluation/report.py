"""An evaluation as aligned Markdown tables, to read in a terminal or paste into a page."""

from collections.abc import Iterator, Sequence

from tabulate import tabulate

from wped.evaluation.evaluate import Evaluation
from wped.evaluation.scores import Scores

Row = Sequence[object]


def format_table(header: Row, rows: Sequence[Row]) -> str:
    return tabulate(rows, list(map(str, header)), "github", missingval="-", disable_numparse=True)


def format_evaluation(evaluation: Evaluation) -> str:
    return "\n\n".join(_generate_sections(evaluation))


def _generate_sections(evaluation: Evaluation) -> Iterator[str]:
    def format_scores(heading: str, rows: dict[str, Scores]) -> str:
        return format_table(
            (
                heading,
                "Precision",
                "Recall",
                "F1",
                f"F{evaluation.beta:g}",
                "Predicted",
                "Expected",
            ),
            [
                (name, s.precision, s.recall, s.f1, s.f_beta, s.found, s.wanted)
                for name, s in rows.items()
            ],
        )

    systems = evaluation.systems
    *_, last = systems
    yield f"Documents: {evaluation.documents:,}. Corpus: {evaluation.corpus.name}."
    yield format_scores("By mention", {name: system.mentions for name, system in systems.items()})
    yield format_scores("By entity", {name: system.entities for name, system in systems.items()})
    if evaluation.significance:
        yield format_table(
            (f"{last} against", "Measure", "Documents better", "Worse", "Wilcoxon p"),
            [
                (baseline, measure, test.better, test.worse, test.p)
                for baseline, tests in evaluation.significance.items()
                for measure, test in tests.items()
            ],
        )
    yield format_scores("Type" if evaluation.measure == "names" else "Entity", evaluation.groups)
    if evaluation.thresholds:
        yield format_scores("min_score", evaluation.thresholds)
        yield f"Calibration error: {evaluation.calibration_error}"
    yield format_table((f"Errors of {last}", "Count"), list(evaluation.error_counts.items()))
    for kind in evaluation.error_counts:
        lines = [
            f"- {error.document} {error.start}-{error.end} {error.text!r}: "
            f"expected {error.wanted}, predicted {error.found}"
            + (f" for {error.found_text!r}" if kind == "wrong span" else "")
            + f" in: {error.context}"
            for error in evaluation.errors
            if error.kind == kind
        ]
        if lines:
            yield "\n".join([f"{kind.capitalize()}:", *lines])
