"""Time Tell Me More: a seed with 25 reports, `compare`, and a stream's 100th and 10,000th report.

    python scripts/benchmark_novelty.py BASIL.jsonl NEWS.jsonl.gz --corpus CORPUS

BASIL.jsonl has an event a line, with its `reports`. NEWS has a story a line, with its
`text`. No event has 26 reports, so unrelated ones are sent with the first standing for the seed.
None is then off topic and nearly everything is new, which is the most work.
"""

import argparse
import itertools
import random
import re
import statistics
import time
from pathlib import Path

import msgspec

import wped
from wped.formats.jsonl import read_jsonl
from wped.novelty.reader import tell_me_more
from wped.novelty.records import NoveltyRequest, Report

REPORT_COUNT = 26


def read_records(path):
    return list(read_jsonl(path, dict))


def time_stories(detector, texts):
    """Time stories that the process has not seen, after one that warms it up."""
    seconds, words, skipped = [], [], 0
    for first in range(0, len(texts) - REPORT_COUNT + 1, REPORT_COUNT):
        request = NoveltyRequest(
            reports=[Report(text=t) for t in texts[first : first + REPORT_COUNT]]
        )
        start = time.perf_counter()
        reply = tell_me_more(detector, request)
        msgspec.json.encode(reply)
        seconds.append(time.perf_counter() - start)
        words.append(sum(len(r.text.split()) for r in request.reports))
        skipped += sum(report.skipped is not None for report in reply.reports)
    print(
        f"A seed and {REPORT_COUNT - 1} reports, {statistics.median(words[1:]):,.0f} words: "
        f"median {statistics.median(seconds[1:]):.3f} s, slowest {max(seconds[1:]):.3f} s "
        f"of {len(seconds) - 1}; the first {seconds[0]:.3f} s; {skipped} reports skipped in all"
    )


def generate_variants(texts):
    """Yield the texts, then again with other digits and word order, so that none is a copy."""
    yield from texts
    generator = random.Random(0)
    for text in itertools.cycle(texts):
        words = re.sub(r"\d", lambda _: str(generator.randint(1, 9)), text).split(" ")
        for index in range(generator.randrange(8), len(words) - 1, 8):
            if words[index].islower() and words[index].isalpha() and words[index + 1].isalpha():
                words[index], words[index + 1] = words[index + 1], words[index]
        yield " ".join(words)


def time_stream(detector, texts, length, sample_size):
    """Time the same unseen reports after 100 others, and after `length` others.

    The two readers take turns, so that a change in the machine's speed reaches both.
    """
    probes, others = texts[:sample_size], texts[sample_size:]
    streams = [(report_count, wped.TellMeMore(detector), []) for report_count in (100, length)]
    for report_count, reader, _ in streams:
        for text in itertools.islice(generate_variants(others), report_count):
            reader.read(text)
    wped.TellMeMore(detector).tell(probes)  # So that both readers find the caches alike.
    for index, text in enumerate(probes):
        for _, reader, durations in reversed(streams) if index % 2 else streams:
            start = time.perf_counter()
            reader.read(text)
            durations.append(1000 * (time.perf_counter() - start))
    for report_count, reader, durations in streams:
        size = len(msgspec.json.encode(reader.state))
        print(
            f"After {report_count:,} reports: median {statistics.median(durations):.2f} ms, "
            f"mean {statistics.mean(durations):.2f}, slowest {max(durations):.0f}; "
            f"state {size / 1e6:.1f} MB"
        )


def time_outlet_comparison(detector):
    """Time `compare` on one-line reports, each of its own outlet, name and toll."""
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    surnames = ("".join(parts) for parts in itertools.product(syllables, repeat=2))
    for report_count in (100, 500, 1000, 2000):
        texts = [
            f"Ann Quel{surname} said that {index + 20} people died."
            for index, surname in enumerate(itertools.islice(surnames, report_count))
        ]
        start = time.process_time()
        wped.TellMeMore(detector).tell(texts, compare=True)
        print(f"Comparing {report_count:,} reports: {time.process_time() - start:.2f} s of CPU")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("events", type=Path)
    parser.add_argument("news", type=Path)
    parser.add_argument("--corpus")
    parser.add_argument("--length", type=int, default=10_000, help="reports in the stream")
    parser.add_argument("--sample", type=int, default=100, help="reports timed at each point")
    arguments = parser.parse_args()

    detector = wped.Detector(arguments.corpus)
    time_stories(
        detector, [r["text"] for e in read_records(arguments.events) for r in e["reports"]]
    )
    time_outlet_comparison(detector)
    news = [r["text"] for r in read_records(arguments.news)]
    time_stream(detector, news, arguments.length, arguments.sample)


if __name__ == "__main__":
    main()
