from math import log

import msgspec
import pytest

import wped
from tests.support.commands import SENTENCE
from wped.cli.rendering.detection import render_detection
from wped.detector.records import MAX_EXPLAINED_CHARS
from wped.errors import LimitError

TEXT = f"On  Monday,\r\nPrime Minister Ann Zolt met Mr. Houston. {SENTENCE} Quayle left London."


def list_rejections(detector, text, **options):
    rejected = detector.detect(text, explain=True, **options).rejected
    assert all(text[each.start : each.end] == each.text for each in rejected)
    return {each.text: each.reason for each in rejected}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"strategy": "popularity"},
        {"strategy": "proximity", "types": ["Person"]},
        {"spans": [{"start": len(TEXT) - 7, "end": len(TEXT) - 1}]},
        {"ner_entities": [{"start": len(TEXT) - 7, "end": len(TEXT) - 1, "type": "LOC"}]},
    ],
)
def test_explain_only_adds_fields(detector, options):
    plain = msgspec.to_builtins(detector.detect(TEXT, **options))
    explained = msgspec.to_builtins(detector.detect(TEXT, explain=True, **options))
    del explained["rejected"]
    for entity in explained["entities"]:
        for mention in entity["mentions"]:
            assert mention.pop("explanation").keys() == {"features", "rules"}
    assert explained == plain


def test_features_sum_to_the_log_odds_against_the_rival(detector):
    mention = detector.detect("We saw Mercury.", explain=True, candidates=9).entities[0].mentions[0]
    scores = [each.score for each in mention.candidates]
    rival_score = max(*scores, 1 - mention.score - sum(scores))
    total = sum(mention.explanation.features.values())
    assert total == pytest.approx(log(mention.score / rival_score), abs=0.1)


def test_rule_is_reported_only_for_the_mention_that_it_changed(detector):
    (entity,) = detector.detect("We met Dan Quayle. Then Quayle left.", explain=True).entities
    assert [m.explanation.rules for m in entity.mentions] == [(), ("join_short_forms",)]


def test_rejections_name_their_cause(detector):
    rejections = list_rejections(detector, TEXT, types=["Person"])
    assert rejections.items() >= {"Monday": "calendar_word", "London": "types"}.items()
    assert rejections["President"] == "title"
    assert list_rejections(detector, "We met Ann Zolt.", min_score=1) == {"Ann Zolt": "min_score"}


def test_watch_list_is_explained(sample_corpus, tmp_path):
    (tmp_path / "own.csv").write_text("name,id,blocked,match\nQL,1,,\nZT,2,,always\nLondon,,yes,\n")
    detector = wped.Detector(sample_corpus, entities=tmp_path / "own.csv")
    detection = detector.detect("We saw QL and ZT in London.", explain=True)
    first, second = (entity.mentions[0].explanation for entity in detection.entities)
    assert (list(first.features), first.rules) == (["watch_list"], ("prefer_listed_name",))
    assert (second.features, second.rules) == ({}, ("match_always",))
    assert [(each.text, each.reason) for each in detection.rejected] == [("London", "blocked")]


def test_terminal_view_shows_explanations(detector):
    view = "\n".join(render_detection(TEXT, detector.detect(TEXT, explain=True)))
    for expected in ('features for "London": ', "join_short_forms", 'calendar_word: "Monday"'):
        assert expected in view


def test_long_text_is_refused(detector):
    with pytest.raises(LimitError, match="text to explain"):
        detector.detect("a" * (MAX_EXPLAINED_CHARS + 1), explain=True)
