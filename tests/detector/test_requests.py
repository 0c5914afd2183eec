"""A request's options, and what is refused."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import wped
from tests.support.detection import detect_links, detect_mentions, detect_titles
from wped.detector.records import MAX_TEXT_CHARS
from wped.errors import InputError, LimitError

TEXT = "Mercury sang with Queen in London, said Orla Vantongeren."
every_strategy = pytest.mark.parametrize("strategy", ["popularity", "proximity", "context"])


def test_context_outweighs_the_commoner_sense(detector):
    assert detect_titles(detector, "Mercury sang with Queen.")[0] == "Freddie Mercury"
    assert detect_titles(detector, "Mercury and Venus orbit the Sun.")[0] == "Mercury (planet)"


def test_unknown_name_has_an_id_and_no_page(detector):
    entity = detector.detect(TEXT).entities[-1]
    assert (entity.id, entity.title, entity.url) == ("name:orla vantongeren", None, None)


def test_min_score_drops_exactly_the_mentions_below_it(detector):
    scores = sorted(mention.score for mention, _ in detect_mentions(detector, TEXT))
    kept = sorted(m.score for m, _ in detect_mentions(detector, TEXT, min_score=scores[-2]))
    assert scores[0] < scores[-2]
    assert kept == [score for score in scores if score >= scores[-2]]


def test_types_filter_ignores_case(detector):
    assert detect_titles(detector, TEXT, types=["place"]) == ["London"]


@every_strategy
def test_candidates_are_the_other_senses(detector, strategy):
    mention, entity = detect_mentions(detector, TEXT, strategy=strategy, candidates=5)[0]
    others = {candidate.title for candidate in mention.candidates}
    assert len(others) == 1
    assert others | {entity.title} == {"Freddie Mercury", "Mercury (planet)"}


@every_strategy
def test_spans_are_linked_and_nothing_else_is(detector, strategy):
    found = detect_links(
        detector, "london, not Paris", strategy=strategy, spans=[{"start": 0, "end": 6}]
    )
    assert found == [("london", "London")]


def build_last_span(text, word):
    start = text.rindex(word)
    return [{"start": start, "end": start + len(word)}]


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
@pytest.mark.parametrize("full", ["George H. W. Bush", "George W. Bush"])
@pytest.mark.parametrize("opening", ["", "Cafe\u0301  talk \r\n\r\n"])
def test_a_span_follows_a_full_name_that_was_not_given(detector, strategy, full, opening):
    text = f"{opening}{full} spoke in Paris. Later Bush left."
    found = detect_links(detector, text, strategy=strategy, spans=build_last_span(text, "Bush"))
    assert found == [("Bush", full)]


def test_a_span_is_not_a_page_if_the_text_has_an_unknown_full_name(detector):
    text = "Prosecutor Orla Quayle spoke. Later Quayle left."
    (entity,) = detector.detect(text, spans=build_last_span(text, "Quayle")).entities
    assert (entity.name, entity.title, entity.instances) == ("Orla Quayle", None, {"Quayle": 1})


def test_names_outside_the_spans_choose_the_page(detector):
    text = "George Bush chose Dan Quayle."
    found = detect_links(
        detector, text, strategy="proximity", spans=build_last_span(text, "George Bush")
    )
    assert found == [("George Bush", "George H. W. Bush")]


def test_a_span_is_not_doubted_as_a_name(detector):
    text = "They flew to Turkey and stayed."
    (found,) = detector.detect(text, min_score=0).entities
    (given,) = detector.detect(text, spans=build_last_span(text, "Turkey")).entities
    assert given.title == found.title
    assert given.score > found.score


def test_agency_and_photo_credit_are_not_salient(detector):
    text = "TOKYO (Reuters) - Sony raised its forecast, and Sony shares rose.\nPhoto: CNN"
    salience = {entity.title: entity.salience for entity in detector.detect(text).entities}
    assert salience["Sony"] == 1 > salience["Tokyo"] > salience["Reuters"] == salience["CNN"] == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "best"}, "strategy"),
        ({"colour": 1}, "colour"),
        ({"min_score": 2}, "min_score"),
        ({"spans": [{"start": 0, "end": 999}]}, "outside"),
        ({"spans": [{"start": 0, "end": 4}, {"start": 3, "end": 7}]}, "overlap"),
        ({"spans": [], "ner_entities": []}, "together"),
        ({"ner": "nobody"}, "nobody"),
        ({"ontology": "absent"}, "absent"),
    ],
)
def test_bad_option_is_named(detector, options, cause):
    with pytest.raises(InputError, match=cause):
        detector.detect(TEXT, **options)


def test_bad_text_is_named(detector):
    with pytest.raises(InputError, match="surrogate at offset 2"):
        detector.detect("a \ud800")
    with pytest.raises(LimitError, match="limit"):
        detector.detect("a" * (MAX_TEXT_CHARS + 1))
    with pytest.raises(InputError, match="list of texts"):
        detector.detect_many(TEXT)


def test_reply_with_too_many_candidates_is_refused(detector, monkeypatch):
    monkeypatch.setattr("wped.detector.output.entities.MAX_ALTERNATIVES_IN_REPLY", 10)
    assert detector.detect("To Mercury. " * 10, candidates=1, min_score=0).entities
    with pytest.raises(LimitError, match="Lower `candidates`"):
        detector.detect("To Mercury. " * 11, candidates=1, min_score=0)


def test_reply_depends_on_neither_history_nor_threads(sample_corpus):
    texts = [TEXT, "Mercury orbits the Sun.", "QUEEN IN LONDON", "George Bush and Dan Quayle"]
    alone = [wped.Detector(sample_corpus).detect(text) for text in texts]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(wped.Detector(sample_corpus).detect, texts * 50)) == alone * 50


@pytest.mark.parametrize("types", [["Persn"], ["person", "Cty"]])
def test_unknown_type_is_refused(detector, types):
    with pytest.raises(InputError, match=f"Unknown type '{types[-1]}'.*Person"):
        detector.detect(TEXT, types=types)


def test_types_may_come_from_the_gazetteer_or_a_recogniser(sample_corpus, tmp_path):
    (path := tmp_path / "own.csv").write_text("name,types\nVelmora,Organization/Client\n")
    detector = wped.Detector(sample_corpus, entities=path)
    assert len(detector.detect("Velmora is in London.", types=["client"]).entities) == 1
    labels = [{"start": 7, "end": 14, "type": "Ship", "score": 1}]
    assert (
        len(detector.detect("We saw Quarnby.", types=["ship"], ner_entities=labels).entities) == 1
    )


def test_language_must_be_that_of_the_corpus(detector):
    assert detector.detect(TEXT, language="en-US") == detector.detect(TEXT)
    with pytest.raises(InputError, match="`language` is 'de'"):
        detector.detect(TEXT, language="de")


def test_only_an_implicit_sample_corpus_gives_a_warning(sample_corpus, recwarn):
    wped.Detector(sample_corpus)
    assert not recwarn
    with pytest.warns(UserWarning, match="wped build simplewiki"):
        wped.Detector()
