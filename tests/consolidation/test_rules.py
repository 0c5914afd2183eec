"""Which entities of different documents are merged, and on what evidence."""

import pytest
from msgspec.structs import replace

import wped
from tests.support.dumps import write_dump

PERSON = "A person. [[Category:1970 births]] [[Category:Living people]]"
COMPANY = "{{Infobox company}} It is a company. [[Category:Companies of Tavira]]"
CITY = "It is a city. [[Category:Cities in Tavira]]"
STORY = "It was said in Pell, in Orsk, in Lanno and in Marsk."


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    note = (
        "They left [[Tavira]] for [[Pell]], [[Orsk]], [[Lanno]], [[Marsk]] and [[Velia]]. "
        "They read the [[Tavira Post]] and saw [[Crane Television|Crane]] at the [[Senate]]. "
        "They met [[Joe Telsky]], [[Joe Telsky|Telsky]] and [[Vicente Crane]]. "
        "They flew with [[Singapore Airlines]] and saw a crane, a stone and one more stone."
    )
    pages = {f"Note {number}": note for number in range(10)}
    pages |= dict.fromkeys(["Joe Telsky", "Vicente Crane"], PERSON)
    pages |= dict.fromkeys(["Tavira", "Pell", "Orsk", "Lanno", "Marsk", "Velia"], CITY)
    companies = ["Tavira Post", "Crane Television", "Senate", "Singapore Airlines"]
    pages |= dict.fromkeys(companies, COMPANY)
    directory = tmp_path_factory.mktemp("rules")
    wped.build(write_dump(directory / "pages.xml", pages), directory / "corpus", workers=1)
    return wped.Detector(directory / "corpus")


def find_entity(entities, mention):
    (entity,) = [e for e in entities if any(mention in m.text for m in e.mentions)]
    return entity


def read_last(detector, texts, mention, **options):
    """Consolidate `texts` and return the last one's entity whose mention contains `mention`."""
    stream = wped.Consolidator(detector, **options)
    return find_entity([stream.add(text) for text in texts][-1], mention)


@pytest.mark.parametrize(
    ("first", "second", "mention"),
    [
        ("The Tavira Post reported the deal.", "TAVIRA — The talks ended on Monday.", "TAVIRA"),
        ("The Senate Intelligence Committee met.", "The Senate voted on Monday.", "Senate"),
        ("Vicente Crane spoke in Velia.", "She told the local Crane affiliate.", "Crane"),
        ("Brent Quelm spoke on television.", "Prices of Brent crude fell.", "Brent"),
        ("Joe Telsky spoke.", "Mrs. Telsky teaches at a college.", "Telsky"),
        ("Donald Quelm spoke.", "His son Donald Jr. did not.", "Donald"),
        ("Quelm Bank Velia raised its rate.", "Quelm Bank Plc cut its rate.", "Quelm"),
        ("Quelm Bank Velia raised its rate.", "They said Quelm Bank cut its rate.", "Quelm"),
        ("They met Mrs. Quelm.", "They met John Quelm.", "Quelm"),
        ("They met Elton John.", "They met John.", "John"),
        ("The Velia Industry Association met.", "They taxed value in assets (VIA).", "VIA"),
        ("They met Ada Telsky.", "They met Telsky.", "Telsky"),
    ],
)
def test_a_similar_name_keeps_its_detected_id_and_is_new(wiki, first, second, mention):
    entity = read_last(wiki, [first, second], mention)
    assert (entity.id, entity.new) == (find_entity(wiki.detect(second).entities, mention).id, True)


@pytest.mark.parametrize(("name", "entity_count"), [("Stone", 2), ("Ms. Stone", 1)])
def test_a_common_word_is_a_surname_only_after_a_title(wiki, name, entity_count):
    assert len(wped.Consolidator(wiki).add_names(["Ada Stone", name])) == entity_count


@pytest.mark.parametrize(
    ("full", "short"), [("Tavira Post", "Tavira"), ("Quelm Secretary", "Quelm")]
)
def test_an_unlinked_place_or_department_is_not_a_longer_name(wiki, full, short):
    stream = wped.Consolidator(wiki)
    stream.add_names([full])
    detection = wiki.detect(short, spans=[{"start": 0, "end": len(short)}])
    detection.entities[0] = replace(detection.entities[0], id="name:x", title=None, types=())
    assert [entity.new for entity in stream.add_detection(detection, short)] == [True]


@pytest.mark.parametrize("full_name", ["Joe Bishop", "Vicente Bishop"])
def test_a_surname_that_is_also_a_title_is_not_an_office(wiki, full_name):
    assert len(wped.Consolidator(wiki).add_names([full_name, "Mr. Bishop"])) == 1


def test_a_long_document_needs_shared_entities_even_if_adjacent(wiki):
    other_story = f"They met Reid today. {STORY} They read the Tavira Post in Velia."
    assert read_last(wiki, ["They met Tara Reid.", other_story], "Reid").new


def test_names_that_one_text_keeps_apart_are_not_merged_through_another(wiki):
    stream = wped.Consolidator(wiki)
    stream.add("They met Quelm today.")
    entities = stream.add("They met John Quelm. They met Mrs. Quelm.")
    assert [entity.id for entity in entities] == ["name:john quelm", "name:quelm"]


def test_an_acronym_follows_the_definition_in_its_own_document(wiki):
    texts = ["The Semiconductor Industry Association met.", "Singapore Airlines, or SIA, did not."]
    entity = read_last(wiki, texts, "SIA")
    assert (entity.title, entity.new) == ("Singapore Airlines", True)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("full", "short"), [("Tara Reid", "Reid"), ("the Northern Ferry Workers Union", "the NFWU")]
)
@pytest.mark.parametrize(("context", "is_new"), [("", True), (STORY, False)])
def test_a_distant_short_form_needs_shared_entities(wiki, full, short, order, context, is_new):
    first, last = (f"They met {name} today. {context}" for name in (full, short)[::order])
    mention = (short, full)[::order][0].split()[-1]
    assert read_last(wiki, [first, *["It rained."] * 5, last], mention).new == is_new


def test_a_declared_story_needs_no_shared_entities(wiki):
    texts = ["They met Tara Reid.", *["It rained."] * 5, "They met Reid."]
    assert not read_last(wiki, texts, "Reid", same_story=True).new


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        ("", "George W. Bush"),
        ("It was in France, Spain, Japan and Canada.", "George H. W. Bush"),
    ],
)
def test_an_uncertain_link_is_overridden_only_within_one_story(detector, context, expected):
    texts = [f"They met {name}. {context}" for name in ("George H. W. Bush", "Bush")]
    assert read_last(detector, texts, "Bush").title == expected
