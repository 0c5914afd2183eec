from tests.support.stories import (
    ENGLISH,
)
from wped.novelty.records import Paragraph, ReportResult
from wped.novelty.rendering.digest import build_digest


def build_results(*texts):
    return [
        ReportResult(
            n, *[None] * 7, [Paragraph(10, 10 + len(text), text, 1 - n / 10, True, [], [], [])]
        )
        for n, text in enumerate(texts)
    ]


def test_the_digest_leaves_out_repeats_but_not_a_changed_figure():
    paragraphs = build_results(
        "The ferry sank in a storm near the harbour.",
        "Divers reached the wreck at dawn.",
        "At dawn the wreck was reached by navy divers.",
        "The death toll stands at 17.",
    )
    read = "A storm sank the ferry near the harbour. The death toll stands at 12."
    assert [s.report for s in build_digest(paragraphs, 100, read, ENGLISH)] == [1, 3]


def test_the_digest_keeps_whole_sentences_within_its_words():
    text = "Divers reached the wreck at dawn. Police arrested the captain and two of his officers."
    paragraphs = build_results(text, "Insurers face huge claims.")
    digest = build_digest(paragraphs, 10, "", ENGLISH)
    assert [p.text for p in digest] == [text[:33], "Insurers face huge claims."]
    assert text[digest[0].start - 10 : digest[0].end - 10] == digest[0].text
