import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.errors import InputError, LimitError, OntologyError
from wped.ontology.ontology import Ontology, PageFacts, load_ontology, load_shipped_ontology
from wped.ontology.rules import MAX_DEPTH, MAX_PATTERN_CHARS, MAX_RULES, Phrase, Rule, RuleTree

LAWYER = Rule("lawyers$", "Person/Lawyer")
CITY = Rule("^Cities", "Place/City")
TOML = "# Café rules\n[[rule]]\ntype = 'Person/Lawyer'\npattern = 'lawyers$'\n"


def classify(rules, *categories, phrases=(), title="X", **facts):
    return Ontology(RuleTree(tuple(rules), phrases)).classify(PageFacts(title, categories, **facts))


def test_a_match_gives_the_node_and_its_ancestors():
    path = tuple(f"Level{depth}" for depth in range(MAX_DEPTH))
    assert classify([Rule("lawyers$", "/".join(path))], "Irish lawyers") == path
    assert classify([LAWYER], "Irish lawyers' clubs") == ()


def test_the_best_supported_root_wins():
    categories = "Cities in Peru", "Irish lawyers", "Welsh lawyers"
    assert classify([LAWYER, CITY], *categories) == ("Person", "Lawyer")
    assert classify([LAWYER, Rule("^Cities", "Place", weight=3)], *categories) == ("Place",)


def test_subtypes_pool_their_evidence_for_the_root():
    rules = [LAWYER, Rule("poets$", "Person/Poet"), Rule("^Cities", "Place", weight=1.5)]
    assert classify(rules, "Cities", "Irish lawyers", "Irish poets")[0] == "Person"


def test_one_text_counts_once_however_many_rules_match_it():
    rules = [LAWYER, Rule("Irish", "Person"), Rule("^Cities", "Place", weight=1.5)]
    assert classify(rules, "Cities", "Irish lawyers", "Irish lawyers") == ("Place",)


def test_a_tie_does_not_depend_on_the_order_of_categories():
    assert classify([LAWYER, CITY], "Cities", "lawyers") == ("Person", "Lawyer")
    assert classify([CITY, LAWYER], "lawyers", "Cities") == ("Person", "Lawyer")


@pytest.mark.parametrize(
    ("against", "types"),
    [
        (Rule("^Fictional", "Person/Lawyer", exclude=True), ("Person",)),
        (Rule("^Fictional", "Person", exclude=True), ("Place", "City")),
        (Rule("^Fictional", exclude=True), ()),
        (Rule("^Fictional", weight=-1), ("Person", "Lawyer")),
        (Rule("^Fictional", weight=-2), ()),
    ],
)
def test_evidence_against(against, types):
    assert classify([LAWYER, CITY, against], "Fictional lawyers", "lawyers", "Cities") == types


def test_unless_spares_only_the_text_that_it_matches():
    rules = [Rule(("lawyers$", "judges$"), "Person", unless="^Films")]
    assert classify(rules, "Films about lawyers") == ()
    assert classify(rules, "Films about lawyers", "Irish judges") == ("Person",)


@pytest.mark.parametrize(
    ("field", "facts"),
    [
        ("title", {"title": "river"}),
        ("infobox", {"infoboxes": ["Infobox river"]}),
        ("opening", {"opening": "It is a river."}),
        ("description", {"description": "A river"}),
    ],
)
def test_a_rule_sees_only_its_field(field, facts):
    rules = [Rule("river", "River", field)]
    assert classify(rules, **facts) == ("River",)
    assert classify(rules, "river") == ()


def test_a_phrase_is_cut_out_uncapitalised_and_weighted():
    phrases = (Phrase("kind", "opening", r"is an? (\pL+)", only="e$", weight=3),)
    rules = [LAWYER, Rule("^(île|city)$", "Place", "kind")]
    assert classify(rules, "lawyers", phrases=phrases, opening="It is an Île.") == ("Place",)
    assert classify(rules, phrases=phrases, opening="It is a city.") == ()


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (Rule("(lawyers", "Person/Judge"), r"Rule 2 \('Person/Judge'\) has a bad pattern"),
        (Rule("(?<!x)y", "Person/Judge"), "lookaround"),
        (Rule("x", "Person/Judge", unless="["), "Person/Judge"),
        (Rule("\blawyers", "Person"), "backspace"),
        (Rule("x", "Person", "categories"), "unknown field 'categories'"),
        (Rule("x"), "no type"),
        (Rule("", "Person"), "empty pattern"),
        (Rule(("x", ""), "Person"), "empty pattern"),
        (Rule("x", "Person//Judge"), "empty"),
        (Rule("x", "Person", matches=("y",)), "should match its example 'y'"),
        (Rule("x", "Person", rejects=("x",)), "should reject its example 'x'"),
    ],
)
def test_a_bad_rule_is_named(rule, message, capfd):
    with pytest.raises(OntologyError, match=message):
        Ontology(RuleTree((LAWYER, rule)))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "phrase",
    [
        Phrase("kind", "opening", "no group"),
        Phrase("kind", "text", "(x)"),
        Phrase("title", "opening", "(x)"),
        Phrase("kind", "opening", "(x)", only="["),
    ],
)
def test_a_bad_phrase_is_named(phrase):
    with pytest.raises(OntologyError, match="Phrase 1"):
        Ontology(RuleTree((LAWYER,), (phrase,)))


@pytest.mark.parametrize(
    "rules",
    [
        [LAWYER] * (MAX_RULES + 1),
        [Rule("x", "/".join("a" * (MAX_DEPTH + 1)))],
        [Rule("x" * (MAX_PATTERN_CHARS + 1), "Person")],
        [Rule(("[a-z]{1000}",) * 1000, "Person")],
        [Rule("x", "Person", matches=("x",) * 100_000)],
    ],
)
def test_an_oversized_tree_is_refused(rules):
    with pytest.raises(LimitError):
        Ontology(RuleTree(tuple(rules)))


def test_a_pattern_that_would_backtrack_for_ever_finishes():
    assert classify([Rule("^(a+)+$", "A")], "a" * 200 + "!") == ()


@given(st.lists(st.text(st.characters()), min_size=5, max_size=5))
def test_any_text_gives_a_path_of_the_tree(texts):
    ontology = load_shipped_ontology("en")
    title, category, infobox, opening, description = texts
    facts = PageFacts(title, [category], [infobox], f"It is a {opening} city.", description)
    path = "/".join(ontology.classify(facts))
    assert any((rule.type or "").startswith(path) for rule in ontology.tree.rule)


def test_threads_agree():
    kinds = {"Rivers": "Place", "Lawyers": "Person", "Banks": "Organization"}
    pages = [PageFacts("X", [f"{kind} of {n}"]) for n in range(300) for kind in kinds]
    with ThreadPoolExecutor(4) as pool:
        roots = [types[0] for types in pool.map(load_shipped_ontology("en").classify, pages)]
    assert roots == list(kinds.values()) * 300


@pytest.mark.parametrize(
    "data",
    [
        TOML.encode(),
        TOML.replace("\n", "\r\n").encode("utf-8-sig"),
        TOML.replace("\n", "\r").encode("utf-16"),
        json.dumps({"rule": [{"type": "Person/Lawyer", "pattern": "lawyers$"}]}).encode(),
    ],
)
def test_files_load_however_they_were_saved(tmp_path, data):
    (tmp_path / "rules").write_bytes(data)
    assert load_ontology(tmp_path / "rules").tree == RuleTree((LAWYER,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rules"),
        ("[[rule]\n", "line 1"),
        (TOML + "wieght = 2", "wieght"),
        (TOML + "weight = nan", "weight"),
        (TOML.replace("lawyers$", "("), "Person/Lawyer"),
    ],
)
def test_a_bad_file_is_named(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=f"mine.toml.*{message}"):
        load_ontology(tmp_path / "mine.toml")
