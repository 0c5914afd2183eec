import gzip
import json
import random
import subprocess
import sys

import pytest

from wped.errors import InputError
from wped.evaluation.leads import evaluate_leads
from wped.novelty.leads import learn_lexicon, load_lexicon

FILLER = "table garden window paper river stone apple bridge candle mirror pencil rabbit"


def generate_stories(count, lead_word):
    """Five paragraphs of random words; only the first ends in `lead_word`."""
    generator = random.Random(1)
    for _ in range(count):
        paragraphs = [" ".join(generator.sample(FILLER.split(), 6)) for _ in range(5)]
        paragraphs[0] += f" {lead_word}"
        yield "\n\n".join(paragraphs)


def run_wped(*arguments):
    command = [sys.executable, "-m", "wped", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_lexicon_has_the_lemmas_that_favour_leads_beyond_chance():
    texts = [*generate_stories(40, "exploded"), "Walrus table.\n\nGarden window paper."]
    assert learn_lexicon(texts) == ["explode"]


def test_reprints_do_not_make_a_word_significant():
    texts = [*generate_stories(40, "exploded"), *["Walrus table.\n\nGarden window paper."] * 9]
    assert "walrus" not in learn_lexicon(texts)


def test_stories_without_paragraphs_are_refused():
    with pytest.raises(InputError, match="two paragraphs"):
        learn_lexicon(["One paragraph only."])


def test_evaluation_never_learns_from_the_stories_it_tests():
    def measure_lead_value(texts):
        return {m.measure: m for m in evaluate_leads(texts).measures}["lead value"]

    assert measure_lead_value(generate_stories(200, "exploded")).lead_in_summary == 100
    # Nor does the lead win the ties that an unseen word leaves.
    unseen = measure_lead_value(
        [*generate_stories(100, "exploded"), *generate_stories(100, "collapsed")]
    )
    assert unseen.lead_in_summary < 60 and unseen.average_index > 1


def test_commands_learn_a_lexicon_and_test_it(tmp_path):
    news, lexicon = tmp_path / "news.jsonl.gz", tmp_path / "lexicon.txt"
    lines = (json.dumps({"id": 1, "text": text}) for text in generate_stories(40, "exploded"))
    news.write_bytes(gzip.compress("\n".join(lines).encode()))
    assert run_wped("leads", news, "--out", lexicon).returncode == 0
    assert load_lexicon(lexicon) == {"explode"}
    scores = json.loads(run_wped("evaluate", "leads", news, "--lexicon", lexicon).stdout)
    assert (scores["learned_from"], scores["tested_on"]) == (0, 40)
    assert "| lead value " in run_wped("evaluate", "leads", news, "--format", "text").stdout
    assert "holds the stories" in run_wped("leads", news, "--out", news).stderr


def test_an_edited_lexicon_is_read_and_another_file_refused(tmp_path):
    path = tmp_path / "lexicon.txt"
    path.write_text('# mine\r\nExplode \r\n\r\n"sink",\r\n', "utf-16", newline="")
    assert load_lexicon(path) == {"explode", "sink"}
    path.write_text('{"text": "A story."}')
    with pytest.raises(InputError, match="line 1"):
        load_lexicon(path)


@pytest.mark.parametrize("heading", ["By Ines Marlowe", "Harbour Ferry Lost In Storm"])
def test_a_byline_or_headline_is_not_the_lead(heading):
    texts = [f"{heading}\n\n{text}" for text in generate_stories(40, "exploded")]
    assert learn_lexicon(texts) == ["explode"]
