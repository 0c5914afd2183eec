import pytest

import wped
from wped.errors import OntologyError

RULES = """
[[rule]]
type = "Person/President"
pattern = '^Presidents of the United States$'

[[rule]]
type = "Organization/Guild"
pattern = '^Medieval guilds'
"""


@pytest.fixture
def open_with_rules(sample_corpus, tmp_path):
    def open_detector(rules):
        (tmp_path / "own.toml").write_text(rules)
        return wped.Detector(sample_corpus, ontologies={"own": tmp_path / "own.toml"})

    return open_detector


def detect_types(detector, text, **options):
    return {each.name: each.types for each in detector.detect(text, **options).entities}


def test_the_audit_counts_members_and_lists_unmatched_rules(open_with_rules, detector):
    audit = open_with_rules(RULES).audit_ontology("own")
    nodes = {node.type: node for node in audit.nodes}
    assert list(nodes) == ["Organization", "Organization/Guild", "Person", "Person/President"]
    (matched,), (unmatched,) = audit.rules, audit.unmatched_rules
    assert (matched.number, unmatched.number, nodes["Organization/Guild"].count) == (1, 2, 0)
    assert matched.count == nodes["Person"].count == audit.entity_count - audit.untyped_count > 5
    assert len(matched.sample) == 5
    for title in nodes["Person/President"].sample:
        categories = detector.lookup(title).candidates[0].categories
        assert "Presidents of the United States" in categories


def test_the_audit_reads_a_sample_and_counts_inherited_types(open_with_rules):
    audit = open_with_rules(f'extends = "default"\n{RULES}').audit_ontology("own", 100)
    roots = {node.type: node.count for node in audit.nodes if "/" not in node.type}
    assert audit.entity_count == sum(roots.values()) + audit.untyped_count == 100
    assert roots["Place"] > 0


def test_extends_keeps_the_shipped_types(open_with_rules, detector):
    text = "Barack Obama met Mr. Tom Zelkin and Elton John in London."
    expected = detect_types(detector, text) | {"Barack Obama": ("Person", "President")}
    extended = open_with_rules(f'extends = "default"\n{RULES}')
    assert detect_types(extended, text, ontology="own") == expected
    assert list(detect_types(extended, text, ontology="own", types=["City"])) == ["London"]
    assert detect_types(open_with_rules(RULES), text, ontology="own")["London"] == ()


@pytest.mark.parametrize(
    ("rule", "types"),
    [
        ({"type": "Place"}, ("Place", "City")),
        ({"type": "Capital"}, ("Capital",)),
        ({"type": "Place/City", "exclude": True}, ("Place",)),
        ({"type": "Place", "weight": -1}, ()),
        ({"exclude": True}, ()),
    ],
)
def test_own_rules_take_precedence_over_shipped_types(detector, rule, types):
    tree = {"extends": "default", "rule": [{"field": "title", "pattern": "London", **rule}]}
    assert detect_types(detector, "We left London.", ontology=tree) == {"London": types}


@pytest.mark.parametrize("rules", [f'extends = "other"\n{RULES}', f'{RULES}extends = "default"\n'])
def test_a_wrong_or_misplaced_extends_is_explained(open_with_rules, rules):
    with pytest.raises(OntologyError, match="above the first table"):
        open_with_rules(rules)
