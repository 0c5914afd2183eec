"""Short forms, unknown names and other spellings."""

import pytest

from tests.support.detection import (
    build_citing_pages,
    build_detector,
    detect_links,
    detect_mentions,
    detect_titles,
)
from wped.text.normalization import MAX_NAME_CHARS


def group_mentions(detector, text):
    return {e.name: (e.title, e.instances) for e in detector.detect(text).entities}


def test_fragment_of_an_unknown_name_is_never_linked(detector):
    text = "Dr. Orla Houston heads the lab. Houston, 52, would not comment."
    assert group_mentions(detector, text) == {
        "Orla Houston": (None, {"Orla Houston": 1, "Houston": 1})
    }


def test_title_makes_a_single_word_a_person(detector):
    assert detect_titles(detector, "They flew to Berlin.") == ["Berlin"]
    assert detect_titles(detector, "They wrote to Mrs. Berlin.") == []


def test_surname_after_a_preposition_of_place_is_the_place(detector):
    found = detect_links(detector, "Whitney Houston sang in Houston, and Houston was thrilled.")
    assert [title for _, title in found] == ["Whitney Houston", "Houston", "Whitney Houston"]


def test_shared_surname_means_the_one_just_named_or_else_the_first(detector):
    gap = "The talks went on for hours, and little came of them in the end. " * 5
    text = (
        f"Bill Clinton came. {gap}Hillary Clinton came, and Clinton spoke. {gap}Then Clinton left."
    )
    assert detect_titles(detector, text) == [
        "Bill Clinton",
        *["Hillary Clinton"] * 2,
        "Bill Clinton",
    ]


def test_surname_takes_its_particles(detector):
    text = "Ursula von der Leyen spoke. Critics say von der Leyen is wrong."
    assert detect_links(detector, text)[1] == ("von der Leyen", "Ursula von der Leyen")


def test_surname_with_a_joined_particle_follows_its_full_name(detector):
    text = "Zuhair al-Quarnby spoke. Al-Quarnby left, and they followed Quarnby."
    assert [len(entity.mentions) for entity in detector.detect(text).entities] == [3]


def test_party_letter_is_not_part_of_a_name(detector):
    text = "It angered Orla Quist, D-N.Y., Tobias Renwick, R-Calif., and Ivo Tal, I-London."
    assert list(group_mentions(detector, text)) == [
        "Orla Quist",
        "Tobias Renwick",
        "Ivo Tal",
        "London",
    ]


def test_region_that_is_also_a_word_is_not_a_name_after_a_party_letter(county):
    assert list(group_mentions(county, "It angered Ada Rook (D-Large.) today.")) == ["Ada Rook"]


def test_path_of_an_url_without_a_scheme_is_not_a_name(detector):
    text = "See pic.example.com/Qx7Vb and example.info/London, or ask Velmora."
    assert list(group_mentions(detector, text)) == ["Velmora"]


def test_stock_ticker_is_not_a_name(detector):
    text = "Shares of Velmora Inc (NATO.N) and Quarnby Corp <NATO> fell."
    assert list(group_mentions(detector, text)) == ["Velmora", "Quarnby"]


def test_no_name_ends_in_a_connector(detector):
    names = list(group_mentions(detector, "She led the Center of Water Justice."))
    assert names == ["Center"]


def test_acronym_and_short_name_join_an_unknown_organization(detector):
    text = (
        "The Quarnby Water Authority met. Later the QWA voted. Velmora Inc. sued, and Velmora won."
    )
    assert [len(entity.mentions) for entity in detector.detect(text).entities] == [2, 2]


@pytest.mark.parametrize(
    "name",
    ["Quarnby People's Bank", "Sheriff's Department", "Water and Power Board"],
)
def test_organization_keeps_its_inner_possessive_or_conjunction(detector, name):
    assert list(group_mentions(detector, f"She wrote to the {name} twice.")) == [name]


def test_owner_and_what_it_owns_stay_apart(detector):
    assert list(group_mentions(detector, "She wrote to Quarnby's Velmora Bank.")) == [
        "Quarnby",
        "Velmora Bank",
    ]


def test_chain_of_possessives_makes_no_endless_name(detector):
    text = "She wrote to the " + "Company's " * 200
    assert max(map(len, group_mentions(detector, text))) <= MAX_NAME_CHARS


def test_closing_quote_is_not_a_possessive(detector):
    assert list(group_mentions(detector, "She wrote to the 'Quarnby People' Bank.")) == [
        "Quarnby People",
        "Bank",
    ]


def test_head_word_asingle_is_the_organization_named_in_full(detector):
    text = "The Bank of Quarnby met Velmora Water Council. The Bank told the Council to wait."
    assert [len(entity.mentions) for entity in detector.detect(text).entities] == [2, 2]


def test_head_word_is_a_name_only_after_an_article(detector):
    assert list(group_mentions(detector, "She wrote to the Company twice.")) == ["Company"]
    assert not group_mentions(detector, "Company is what she expected.")


def test_job_title_is_not_part_of_the_name_after_it(detector):
    found = detect_mentions(detector, "He met Secretary of State Vantongeren.")
    assert [(m.text, e.types) for m, e in found] == [("Vantongeren", ("Person",))]


@pytest.mark.parametrize("name", ["Mrs. Church", "Sen. Hill", "Dr. Park"])
def test_title_makes_a_surname_of_a_head_word(detector, name):
    found = detect_mentions(detector, f"He wrote to {name} twice.")
    assert [(m.text, e.types) for m, e in found] == [(name.split()[1], ("Person",))]


def test_title_that_is_an_adjective_stays_in_a_organizations_name(detector):
    assert list(group_mentions(detector, "He wrote to General Partners twice.")) == [
        "General Partners"
    ]


def test_titled_surname_is_not_a_page_where_the_text_has_its_full_name(detector):
    text = "George Bean runs the farm. They asked Mr. Bean about it."
    assert group_mentions(detector, text) == {"George Bean": (None, {"George Bean": 1, "Bean": 1})}
    span = {"start": text.index("Mr."), "end": text.index(" about")}
    (entity,) = detector.detect(text, spans=[span]).entities
    assert (entity.name, entity.instances) == ("George Bean", {"Mr. Bean": 1})


def test_surname_finds_its_full_name_across_a_long_text(detector):
    text = "Olaf Scholz met Orla Houston. " + "Nothing happened. " * 3000 + "Then Houston left."
    assert group_mentions(detector, text)["Orla Houston"][1] == {"Orla Houston": 1, "Houston": 1}


@pytest.fixture(scope="module")
def county(tmp_path_factory):
    pages = build_citing_pages(
        "[[Ember, North Tavira|Ember]] lies in [[North Tavira]], far from [[Ember, Quelm|Ember]].",
        "It is not in [[Quelm]]. The [[Quelm Herons]] play for [[Marlow Corporation]].",
        "Most [[North Tavira|Tavirans]] use the [[Quelm dollar]] and are [[North Tavira|Taviran]].",
        "[[Tovald's]] of [[Mürvik]] sells [[Salt quarry|salt quarry]] shares.",
        "Each [[North Tavira|Norther]] knows other [[North Tavira|Northers]].",
    )
    for number in range(10):
        pages[f"Chronicle {number}"] = (
            "[[Ada Rook|Senator Rook]] met [[Ben Rook|Judge Rook]] and [[Ivo Tal Kerémi]] at "
            "[[Marlow]], in a large car, a large hat and a large [[Marlow A30]]. "
            "The [[Quelm|Q.R.]] let the [[Quelm President]] read [[Book of "
            "Ada|Ada]]."
        )
    for person in "Ada Rook", "Ben Rook", "Marlow Quist", "Large Quist":
        pages[person] = "A person. [[Category:1970 births]] [[Category:Living people]]"
    for number in range(40):
        pages[f"Sermon {number}"] = "It quotes [[Book of Ada|Ada]]."
    pages["Census"] = "It counts the [[Norther people|Northers]] of [[Velmo, Old Outer Fen]]."
    pages["North Tavira"] = "{{Infobox country}} It is a country. [[Category:Countries in Asia]]"
    return build_detector(tmp_path_factory.mktemp("county"), pages, partial=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "EMBER, N.T. - Ember voted.",
            ["Ember, North Tavira", "North Tavira", "Ember, North Tavira"],
        ),
        ("She lives in Ember, Que. with him.", ["Ember, Quelm", "Quelm"]),
        ("She lives in Ember, Quelm, with him.", ["Ember, Quelm", "Quelm"]),
        ("Shares of Marlow Corp. fell.", ["Marlow Corporation"]),
        ("Fans in Quelm cheered the Herons.", ["Quelm", "Quelm Herons"]),
        ("They paid with a Quelm dollar.", ["Quelm dollar"]),
        ("They wrote to Senator Rook, and Rook came.", ["Ada Rook"] * 2),
        ("They wrote to Judge Rook, and Rook came.", ["Ben Rook"] * 2),
        ("Ada Rook came. They call her Judge Rook.", ["Ada Rook"] * 2),
        ("They bought a Marlow A30 from Marlow.", ["Marlow A30", "Marlow"]),
        ("Large Quelm banks fell.", ["Quelm"]),
        ("Former Quelm officials met Ada Rook.", ["Quelm", "Ada Rook"]),
        ("They left the Q.R. Large banks followed.", ["Quelm"]),
        ("They met Quelm President-elect Ada Rook.", ["Quelm", "Ada Rook"]),
        ("A Taviran firm hired two Tavirans.", ["North Tavira"]),
    ],
)
def test_news_spellings_reach_the_page(county, text, expected):
    assert detect_titles(county, text) == expected


def test_town_with_its_region_may_be_a_place_but_no_company(county):
    lexicon = county.pipeline.lexicon
    town = lexicon.forms["Velmo, Old Outer Fen"].senses[0].entry
    assert [lexicon.may_have_type(town, kind) for kind in ("Place", "Organization")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("name", ["Ada Velmo Tarn", "Ada Tarn Jr."])
def test_unknown_person_is_whole_and_ends_with_the_sentence(county, name):
    text = f"They met {name.removesuffix('.')}. Large crowds came."
    assert list(group_mentions(county, text)) == [name]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("marlow corporation", ["Marlow Corporation"]),
        ("the Marlow Corporation's", ["Marlow Corporation"]),
        ("Marlow Corporation 's", ["Marlow Corporation"]),
        ("Velmo Tarn 's", []),
        ("Quelm-dollars", ["Quelm dollar"]),
        ("salt quarries", ["Salt quarry"]),
        ("Tovald", ["Tovald's"]),
        ("Tal Keremi", ["Ivo Tal Kerémi"]),
        ("Muervik", ["Mürvik"]),
        ("ember north tavira", ["Ember, North Tavira"]),
        ("Northers", ["Norther people"]),
    ],
)
def test_given_span_may_be_loosely_written(county, words, expected):
    assert detect_titles(county, words, spans=[{"start": 0, "end": len(words)}]) == expected


@pytest.mark.parametrize("strategy", ["popularity", "proximity", "context"])
@pytest.mark.parametrize(
    "text",
    [
        "They met Ada T. Rook, and Rook came.",
        "She lives in Ember, N.T. with him.",
        "Shares of Marlow Corp. fell, and Marlow said why.",
        "They read of NORTH TAVIRA and the Quelm Herons.",
    ],
)
def test_mentions_handed_back_as_spans_keep_their_pages(county, text, strategy):
    found = detect_mentions(county, text, strategy=strategy)
    spans = [{"start": mention.start, "end": mention.end} for mention, _ in found]
    expected = [entity.title for _, entity in found]
    assert len(expected) == 2
    assert detect_titles(county, text, strategy=strategy, spans=spans) == expected


def test_span_may_leave_out_a_full_stop_or_take_in_an_ending(county):
    text = "From Ember, N.T. came Ada T. Rook's car."
    spans = [{"start": 12, "end": 15}, {"start": 22, "end": 35}]
    assert detect_links(county, text, spans=spans) == [
        ("N.T", "North Tavira"),
        ("Ada T. Rook's", "Ada Rook"),
    ]


def test_span_with_many_senses_in_any_case_keeps_its_inferred_sense(tmp_path):
    herons = " ".join(f"[[Bird {letter}|herons]]" for letter in "abcdefghijkl")
    pages = build_citing_pages("The [[Quelm Herons]] play in [[Quelm]].", herons)
    wiki = build_detector(tmp_path, pages, partial=True)
    lexicon = wiki.pipeline.lexicon
    (sense,) = lexicon.lookup_case_insensitive("Herons").inferred_senses
    assert lexicon.entries[sense.entry].title == "Quelm Herons"


@pytest.mark.parametrize("name", ["Moon Hye-in", "Park Sung-young", "Wang Chien-shien"])
def test_hyphenated_given_name_is_whole_and_its_family_name_stands_for_it(detector, name):
    family = name.split()[0]
    (person,) = detector.detect(f"They met {name} in the hall, and {family} smiled.").entities
    assert (person.instances, person.types) == ({name: 1, family: 1}, ("Person",))


def test_modifier_is_not_part_of_a_short_name(detector):
    assert list(group_mentions(detector, "It is a Lin Hao-backed firm.")) == ["Lin Hao"]
