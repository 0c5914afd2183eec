import tomllib
from pathlib import Path

import msgspec
import pytest

from wped.ontology.ontology import Ontology, PageFacts, load_shipped_ontology
from wped.ontology.patterns import Matcher
from wped.ontology.rules import RuleTree

LANGUAGES = ["en", "de", "fr", "ru"]
PAGES = tomllib.loads(Path(__file__).with_name("pages.toml").read_text("utf-8"))["page"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page['title']}={page['types']}")
def test_page_gets_its_types(page):
    facts = PageFacts(**{key: page[key] for key in PageFacts._fields if key in page})
    types = load_shipped_ontology(page.get("language", "en")).classify(facts)
    expected = tuple(filter(None, page["types"].split("/")))
    assert types[: len(expected) or None] == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_examples_and_keeps_to_them(language):
    tree = load_shipped_ontology(language).tree
    matcher = Matcher(tree)
    for number, rule in enumerate(tree.rule):
        assert rule.matches, rule
        examples = rule.matches + rule.rejects
        matched = [text for text in examples if number in dict(matcher.search(rule.field, text))]
        assert matched == list(rule.matches)


@pytest.mark.parametrize("language", LANGUAGES)
def test_languages_share_their_roots(language):
    rules = load_shipped_ontology(language).tree.rule
    roots = {rule.type.split("/")[0] for rule in rules if rule.type}
    assert roots == {"Person", "Place", "Organization", "Event", "Work", "Product"}


def test_shipped_rules_can_be_sent_inline():
    sent = msgspec.json.encode(load_shipped_ontology("en").tree)
    ontology = Ontology(msgspec.json.decode(sent, type=RuleTree))
    assert ontology.classify(PageFacts("X", ["Irish lawyers"])) == ("Person", "Lawyer")


def test_simple_english_has_the_english_rules():
    assert load_shipped_ontology("simple").tree == load_shipped_ontology("en").tree


@pytest.mark.parametrize("language", ["ltg", "", "../shipped/en"])
def test_other_languages_have_none(language):
    assert load_shipped_ontology(language) is None
