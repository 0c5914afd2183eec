"""Score new names, numbers and quotes on ten labelled BASIL events, as Table 2 of the WPED paper.

    python scripts/evaluate_novelty.py BASIL.jsonl --corpus CORPUS [--errors | --topics]

BASIL.jsonl has an event a line: {"id": its triplet's uuid, "reports": [{"id": outlet, "title",
"text"}]}, paragraphs joined by a blank line. novelty_labels.jsonl holds offsets into those texts;
docs/benchmarks.md says how they were chosen. `--topics` scores the topic filter instead, on all
events: with each event's first report as the seed, it sends every event's other reports.
"""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from pathlib import Path

import wped
from wped.novelty.analysis.report import analyse_report
from wped.novelty.filters import StoryTopic, compute_topic, filter_report
from wped.novelty.history.history import History
from wped.novelty.records import Report

LABELS = Path(__file__).with_name("novelty_labels.jsonl")
ROWS = {
    "New names": ("names", 0),
    "New numbers": ("numbers", 0),
    "New quotes": ("quotes", 0),
    "New quotes of five words or more": ("quotes", 5),
}
# The weight of recall that gives the paper's F-beta column from its precision and recall.
BETA = 0.35


def has_overlap(a, b):
    return a[0] < b[1] and b[0] < a[1]


def score_spans(predicted, labels, text, min_words):
    """Yield each span with its outcome. A label is credited once, and a doubtful one never."""

    def is_long_enough(span):
        return len(text[span[0] : span[1]].split()) >= min_words

    expected = [span for span in labels["new"] if is_long_enough(span)]
    ignored = labels["doubtful"] + [span for span in labels["new"] if not is_long_enough(span)]
    for span in filter(is_long_enough, predicted):
        if match := next((label for label in expected if has_overlap(label, span)), None):
            expected.remove(match)
            yield "correct", span
        elif not any(has_overlap(label, span) for label in ignored):
            yield "wrong", span
    for span in expected:
        yield "missed", span


def print_topic_scores(detector, events):
    rarity = History(detector).rarity
    stories = [
        [analyse_report(Report(text=r["text"], title=r["title"]), detector) for r in e["reports"]]
        for e in events
    ]
    is_read = {"Own reports": [], "Other events' reports": []}
    own, other = is_read.values()
    for story in stories:
        topic = StoryTopic(compute_topic(story[0], rarity), rarity)
        for each in stories:
            outcomes = own if each is story else other
            outcomes += [filter_report(report, topic) is None for report in each[1:]]
    for label, outcomes in is_read.items():
        print(f"{label} read: {sum(outcomes)} of {len(outcomes)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("events", type=Path)
    parser.add_argument("--corpus")
    parser.add_argument("--errors", action="store_true", help="list each wrong and missed item")
    parser.add_argument("--topics", action="store_true", help="score the topic filter")
    arguments = parser.parse_args()

    detector = wped.Detector(arguments.corpus)
    events = {e["id"]: e for e in map(json.loads, arguments.events.read_bytes().splitlines())}
    if arguments.topics:
        print_topic_scores(detector, events.values())
        return
    outcome_counts = defaultdict(Counter)
    for event in map(json.loads, LABELS.read_bytes().splitlines()):
        reports = {report["id"]: report for report in events[event["id"]]["reports"]}
        reader = wped.TellMeMore(detector, reports[event["seed"]])
        for labels in event["reports"]:
            text = reports[labels["id"]]["text"]
            if not hashlib.sha256(text.encode()).hexdigest().startswith(labels["sha256"]):
                parser.error(f"{event['id']} {labels['id']} is not the text that was labelled")
            paragraphs = reader.read(reports[labels["id"]]).paragraphs
            for row, (kind, min_words) in ROWS.items():
                predicted = [
                    (item.start, item.end) for p in paragraphs for item in getattr(p, kind)
                ]
                for outcome, (start, end) in score_spans(predicted, labels[kind], text, min_words):
                    outcome_counts[row][outcome] += 1
                    if arguments.errors and outcome != "correct" and not min_words:
                        before, after = text[max(start - 30, 0) : start], text[end : end + 30]
                        print(kind, outcome, repr(f"{before}[{text[start:end]}]{after}"))

    print("| Category | Labelled | Precision | Recall | F1 | Fβ |\n|---|---|---|---|---|---|")
    for row in ROWS:
        correct, wrong, missed = (
            outcome_counts[row][outcome] for outcome in ("correct", "wrong", "missed")
        )
        precision, recall = correct / max(correct + wrong, 1), correct / (correct + missed)
        scores = [
            correct and (1 + beta**2) * precision * recall / (beta**2 * precision + recall)
            for beta in (1, BETA)
        ]
        figures = " | ".join(f"{figure:.2f}" for figure in (precision, recall, *scores))
        print(f"| {row} | {correct + missed} | {figures} |")


if __name__ == "__main__":
    main()
