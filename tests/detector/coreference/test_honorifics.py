"""What titles, initials and legal forms say about the names beside them."""

import pytest

import wped
from tests.support.detection import build_citing_pages, build_detector, detect_links

PERSON = "A person. [[Category:1970 births]] [[Category:Living people]]"
COUNTRY = "{{Infobox country}} It is a country. [[Category:Countries in Europe]]"
CITY = "{{Infobox settlement}} It is a city. [[Category:Cities in Velia]]"
COMPANY = "{{Infobox company}} It is a company. [[Category:Companies of Velia]]"


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    pages = build_citing_pages(
        "They met [[Peter Quelm]], [[Anna Quelm]] and [[Peter Quelm|Quelm]] in [[North Velia]].",
        "The [[Finance Minister]] of [[Velia]] is a minister for finance, and finance is hard.",
        "A general court of justice is a court, and the [[Court of Justice]] is one such court.",
        "They shop at [[Anchor General]] for an anchor, an anchor and one more anchor.",
        "The [[United Velia|U.V.]] has a [[Coinage Secretary]] in [[Orsk, F.D.]] and [[New Orsk]].",
        "Its power and light are new in New Orsk, as new power and light were in New Fenn.",
    )
    pages |= dict.fromkeys(["Orsk, F.D.", "New Orsk"], CITY)
    pages |= dict.fromkeys(["Peter Quelm", "Anna Quelm"], PERSON)
    pages |= dict.fromkeys(["Velia", "North Velia", "United Velia"], COUNTRY)
    pages |= {
        "Anchor General": COMPANY,
        "Finance Minister": "An office.",
        "Court of Justice": "It sits.",
    }
    return build_detector(tmp_path_factory.mktemp("offices"), pages, partial=True)


def detect_people(wiki, text):
    entities = wiki.detect(text, types=["Person"]).entities
    return [[mention.text for mention in entity.mentions] for entity in entities]


@pytest.mark.parametrize("before", ["Finance Minister", "Velia Finance Minister", "Brig. Gen."])
@pytest.mark.parametrize("name", ["Orvan Telsky", "Telsky", "al-Telsky", "van der Telsky"])
def test_name_after_a_title_is_a_person(wiki, before, name):
    assert detect_people(wiki, f"They met {before} {name} today.") == [[name]]


@pytest.mark.parametrize("words", ["Major U.V. banks", "the Deputy U.V. Envoy"])
def test_country_after_a_title_is_not_a_person(wiki, words):
    assert detect_links(wiki, f"They met {words} today.") == [("U.V.", "United Velia")]


def test_department_is_not_short_for_its_secretary(wiki):
    entities = wiki.detect("They met the Coinage Secretary, and the Coinage agreed.").entities
    assert [entity.instances for entity in entities] == [{"Coinage Secretary": 1}, {"Coinage": 1}]


def test_particle_without_a_surname_is_not_a_name(wiki):
    assert detect_people(wiki, "They met Mr. de la The other day.") == []


@pytest.mark.parametrize("body", ["Court of Justice", "Anchor General"])
def test_organization_that_ends_in_a_title_is_a_name(wiki, body):
    assert detect_links(wiki, f"They left the {body} today.") == [(body, body)]


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
@pytest.mark.parametrize("couple", ["Peter Quelm and Anna Quelm", "Anna Quelm and Peter Quelm"])
def test_courtesy_title_picks_one_of_a_couple(wiki, couple, strategy):
    found = detect_links(wiki, f"They met {couple}. Mrs. Quelm saw Mr. Quelm.", strategy=strategy)
    assert [title for _, title in found[2:]] == ["Anna Quelm", "Peter Quelm"]


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
@pytest.mark.parametrize("opening", ["They met Peter Quelm.", "It rained."])
def test_mrs_is_never_the_husband(wiki, opening, strategy):
    entities = wiki.detect(f"{opening} Then Mrs. Quelm left.", strategy=strategy).entities
    (wife,) = (entity for entity in entities if "Quelm" in entity.instances)
    assert wife.title in (None, "Anna Quelm")


@pytest.mark.parametrize("full", ["Mrs. John Telsky", "Orvan Telsky"])
def test_courtesy_title_follows_a_name_that_has_it_or_is_unlisted(wiki, full):
    assert len(detect_people(wiki, f"They met {full}. Then Mrs. Telsky left.")) == 1


@pytest.mark.parametrize(("later", "is_new"), [("Mrs. Telsky", True), ("Mr. Telsky", False)])
def test_courtesy_title_holds_across_documents(wiki, later, is_new):
    stream = wped.Consolidator(wiki)
    stream.add("They met John Telsky.")
    assert [entity.new for entity in stream.add(f"They met {later}.")] == [is_new]


@pytest.mark.parametrize("name", ["N. Velia", "N.Velia"])
@pytest.mark.parametrize("text", ["{} agreed.", "They left {} today."])
def test_initial_of_a_compass_point_is_part_of_a_place(wiki, text, name):
    assert detect_links(wiki, text.format(name)) == [(name, "North Velia")]


def test_initial_belongs_to_one_name_only(wiki):
    found = [m.text for e in wiki.detect("They met Telsky N.Velia.").entities for m in e.mentions]
    assert "".join(found).count("N.") == 1


def test_other_initial_is_a_persons(wiki):
    assert detect_people(wiki, "They met E. Telsky today.") == [["E. Telsky"]]


def test_abbreviation_in_a_towns_title_is_not_another_place(wiki):
    (town,) = wiki.detect("They met in Orsk, F.D., today.").entities
    assert town.title == "Orsk, F.D."


def test_company_keeps_its_and(wiki):
    (firm,) = wiki.detect("They left Telsky Power and Light Co today.").entities
    assert firm.instances == {"Telsky Power and Light Co": 1}


def test_common_word_is_not_short_for_a_town(wiki):
    assert detect_links(wiki, "They left New Orsk. New laws apply.") == [("New Orsk", "New Orsk")]
