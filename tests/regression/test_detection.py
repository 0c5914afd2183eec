"""Accuracy floors and cache independence on the sample corpus, with model-written labelled text."""

import re

import pytest

import wped
from tests.support.detection import detect_mentions

# [mention|root type|page title]. The title defaults to the mention, and "-" means no page.
LABEL = re.compile(r"\[([^|\]]+)\|(\w+)(?:\|([^\]]+))?\]")
LABELLED_TEXTS = [
    "[Mercury|Person|Freddie Mercury] sang with [Queen|Organization|Queen (band)].",
    "[Mercury|Place|Mercury (planet)] and [Venus|Place] orbit the [Sun|Place].",
    "[George Bush|Person|George H. W. Bush] chose [Dan Quayle|Person]. "
    "Later [Quayle|Person|Dan Quayle] flew to [Paris|Place].",
    "[TOKYO|Place|Tokyo] ([Reuters|Organization]) - [Sony|Organization] raised its forecast.",
    "The [Fed|Organization|Federal Reserve] said no.",
    "President [Barack Obama|Person] met Chancellor [Angela Merkel|Person] in [Berlin|Place]. "
    "[Merkel|Person|Angela Merkel] praised [NATO|Organization].",
    "Shares of [Velmora Holdings Inc|Organization|-] fell in [New York|Place|New York City] after "
    "Dr. [Orla Vantongeren|Person|-] left for [Microsoft|Organization].",
    "Envoys from [France|Place], [Germany|Place] and [Turkey|Place] addressed the "
    "[United Nations|Organization], and the [U.N.|Organization|United Nations] agreed.",
    "[Google|Organization] Opens New Office In [London|Place]\n\n"
    "The [BBC|Organization] reported the plan on Monday.",
    "Mayor [Ben Tarnwell|Person|-] asked the [Quarnby Water Authority|Organization|-] to pay, "
    "but the [QWA|Organization|-] refused, [Tarnwell|Person|-] said.",
]


def parse_labels(labelled):
    text, labels = LABEL.sub(r"\1", labelled), []
    for match in LABEL.finditer(labelled):
        start = len(LABEL.sub(r"\1", labelled[: match.start()]))
        title = None if match[3] == "-" else match[3] or match[1]
        labels.append((start, start + len(match[1]), {"type": match[2], "title": title}))
    return text, labels


@pytest.mark.parametrize(
    ("strategy", "field", "min_f1"),
    [
        ("context", "title", 95),
        ("context", "type", 95),
        ("popularity", "title", 90),
        ("proximity", "title", 95),
    ],
)
def test_accuracy_floor(detector, strategy, field, min_f1):
    expected, predicted = set(), set()
    for text, labels in map(parse_labels, LABELLED_TEXTS):
        expected |= {(text, start, end, values[field]) for start, end, values in labels}
        for mention, entity in detect_mentions(detector, text, strategy=strategy):
            value = entity.title if field == "title" else next(iter(entity.types), None)
            predicted.add((text, mention.start, mention.end, value))
    f1 = 200 * len(expected & predicted) / (len(expected) + len(predicted))
    assert f1 >= min_f1, expected ^ predicted


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
def test_replies_are_identical_with_a_cache_size_of_one(sample_corpus, monkeypatch, strategy):
    def detect_all():
        detector, replies = wped.Detector(sample_corpus), []
        for text, labels in map(parse_labels, [*LABELLED_TEXTS, " ".join(LABELLED_TEXTS)]):
            for spans in None, [{"start": start, "end": end} for start, end, _ in labels[::2]]:
                replies.append(detector.detect(text, strategy=strategy, spans=spans, candidates=3))
        return replies

    expected = detect_all()
    monkeypatch.setattr("wped.detector.cache.MAX_CACHE_SIZE", 1)
    assert detect_all() == expected
