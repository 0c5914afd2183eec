"""The redirects and disambiguation pages that a partial build reads off the links."""

import pytest

from tests.support.detection import build_citing_pages, build_detector

PAGES = {
    **build_citing_pages(
        "[[Quelm Water Board|QWB]], [[Ember–Quelm War]], [[Congress of Quelm|Quelm Congress]],",
        "[[Iron lark|iron lark]], [[Vane (ship)|Vane]], [[Vane (poet)|Vane]], [[Rook River|Rook]]",
    ),
    "Lazy": "[[QWB]] [[Ember-Quelm War]] [[Quelm Congress]] [[Vane]] [[Rook]] [[Ember]]",
    **{f"Band {number}": "[[Iron Lark]] played in [[Ember]]." for number in range(8)},
    "Rook": "A real page.",
}


@pytest.fixture(scope="module")
def partial(tmp_path_factory):
    return build_detector(tmp_path_factory.mktemp("partial"), PAGES, partial=True)


def lookup_titles(detector, name):
    return {c.title: c.inlinks for c in detector.lookup(name).candidates}


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("QWB", "Quelm Water Board"),
        ("Ember-Quelm War", "Ember–Quelm War"),
        ("Quelm Congress", "Congress of Quelm"),
    ],
)
def test_evident_redirect_joins_its_target_with_its_links(partial, name, title):
    assert lookup_titles(partial, name) == {title: 11}


def test_evident_disambiguation_page_is_not_an_entity(partial):
    assert lookup_titles(partial, "Vane").keys() == {"Vane (ship)", "Vane (poet)"}


def test_real_page_and_well_used_capitals_stay_apart(partial):
    assert "Rook" in lookup_titles(partial, "Rook")
    assert lookup_titles(partial, "Iron Lark") == {"Iron Lark": 8}


def test_guesses_are_not_counted_as_the_dumps_redirects(partial):
    assert partial.corpus.manifest.counts.redirects == 0
