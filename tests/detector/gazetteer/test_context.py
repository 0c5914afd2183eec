import pytest

from tests.support.detection import detect_own_ids, detect_titles
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.linking.linker import Link, Ranking
from wped.detector.linking.listed_names import finish_listed_link

FORD = "name,aliases,id,types,match\nFord Motor Company,Ford,crm:1,Organization,{}\n"


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
@pytest.mark.parametrize(
    "text",
    [
        "Gerald Ford was president. Ford pardoned Nixon.",
        "We met Mr. Ford today.",
        "We met Tom Zelkin Ford today.",
    ],
)
def test_alias_yields_to_a_person_unless_match_is_always(open_with_list, text, strategy):
    assert detect_own_ids(open_with_list(FORD.format("")), text, strategy=strategy) == []
    always = open_with_list(FORD.format("always"))
    assert ("Ford", "crm:1") in detect_own_ids(always, text, strategy=strategy)


@pytest.mark.parametrize("text", ["Ford said sales fell.", "Shares in Ford fell.", "Ford"])
def test_alias_is_used_without_contrary_evidence(open_with_list, text):
    assert detect_own_ids(open_with_list(FORD.format("")), text) == [("Ford", "crm:1")]


def test_text_without_capitals_matches_names_but_not_common_words(open_with_list):
    detector = open_with_list("name,id\nAcme Robotics Ltd,1\nIT,2\n")
    assert detect_own_ids(detector, "it was sold to acme robotics") == [("acme robotics", "1")]


def test_listed_person_keeps_a_title(open_with_list):
    detector = open_with_list("name,aliases,id,types\nAnn Zolt,Zolt,7,Person\n")
    assert detect_own_ids(detector, "We met Dr. Zolt.") == [("Zolt", "7")]


def test_alias_yields_to_the_topic(open_with_list):
    detector = open_with_list("name,aliases,id\nMercury Freight,Mercury,7\n")
    assert detect_own_ids(detector, "Mercury reported higher profits.") == [("Mercury", "7")]
    text = "Mercury is the planet closest to the Sun. Its orbit is inside those of Venus and Earth."
    assert detect_titles(detector, text)[0] == "Mercury (planet)"


def test_list_that_agrees_with_the_corpus_does_not_lower_the_score(open_with_list, detector):
    listed, text = open_with_list("name,title\nFord,Ford Motor Company\n"), "Ford makes cars."
    assert listed.detect(text).entities[0].score >= detector.detect(text).entities[0].score


def test_listed_name_is_linked_below_the_threshold(detector):
    cluster = MentionCluster(detector.pipeline.lexicon.forms["Mercury"], ())
    ranking = Ranking([5, 6, 7], [0.33, 0.35, 0.32], 0.0, ("yield_to_context",))
    link = finish_listed_link(Link(cluster, None, 0.001, ranking))
    assert (link.entry_id, link.score) == (6, 0.35)


def test_page_has_the_row_under_an_unlisted_name(open_with_list):
    detector = open_with_list("name,title,id,Owner\nthe Alliance,NATO,007,Ann\n")
    (entity,) = detector.detect("We left the North Atlantic Treaty Organization.").entities
    assert (entity.title, entity.own_id, entity.attributes) == ("NATO", "007", {"Owner": "Ann"})
    entity.attributes.clear()
    assert detector.detect("We left NATO.").entities[0].attributes == {"Owner": "Ann"}


@pytest.mark.parametrize("rows", ["Pact,NATO,7\nBloc,,7\n", "Bloc,,7\nPact,NATO,7\n"])
def test_rows_with_one_id_are_one_entity(open_with_list, rows):
    (entity,) = open_with_list(f"name,title,id\n{rows}").detect("We saw Bloc and Pact.").entities
    assert (entity.title, entity.own_id, len(entity.mentions)) == ("NATO", "7", 2)


def test_title_overrides_an_id_of_another_page(open_with_list, detector, caplog):
    london_id = detector.lookup("London").candidates[0].id
    listed = open_with_list(f"name,title,id\nPact,NATO,{london_id}\nBloc,NATO,8\n")
    entities = listed.detect("We saw Pact in London.").entities
    assert [(e.title, e.own_id) for e in entities] == [("NATO", london_id), ("London", None)]
    assert "other than the row's `title`" in caplog.text
    assert "such as '8'" in caplog.text
