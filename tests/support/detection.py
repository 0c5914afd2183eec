"""Helpers for detection tests."""

import wped
from tests.support.dumps import write_dump


def detect_mentions(detector, text, **options):
    """Return (mention, entity) pairs in reading order, having checked the offsets."""
    pairs = [(m, e) for e in detector.detect(text, **options).entities for m in e.mentions]
    pairs.sort(key=lambda pair: pair[0].start)
    previous_end = 0
    for mention, _ in pairs:
        assert previous_end <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        previous_end = mention.end
    return pairs


def detect_links(detector, text, **options):
    """Return (words, title) for each linked mention."""
    return [(m.text, e.title) for m, e in detect_mentions(detector, text, **options) if e.title]


def detect_titles(detector, text, **options):
    return [title for _, title in detect_links(detector, text, **options)]


def build_detector(directory, pages, language="en", **options):
    """Build {title: wikitext} with the real builder."""
    dump = write_dump(directory / "pages.xml", pages, language)
    wped.build(dump, directory / "corpus", workers=1, **options)
    return wped.Detector(directory / "corpus")


def build_citing_pages(*wikitexts, times=10):
    """Return pages that each hold all the given wikitext, so that its links are well attested."""
    return {f"Note {number}": " ".join(wikitexts) for number in range(times)}


def detect_own_ids(detector, text, **options):
    """Return (words, own_id) for each mention of a watch list's entity."""
    return [(m.text, e.own_id) for m, e in detect_mentions(detector, text, **options) if e.own_id]
