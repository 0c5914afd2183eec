"""An invented wiki, large enough to fit a type classifier, in any language's dump."""

from itertools import product
from random import Random

from tests.support.dumps import write_dump, write_table

_STEMS = ["".join(parts).title() for parts in product("bdgklmnprstvz", "aeiou", "lmnrs", "aeo")]
# By root type: the suffix of its names, an English category, and sentences with a gap for a name.
_KINDS = {
    "Person": ("ssen", "1950 births", ["dopo {} parla oggi", "con {} ride molto"]),
    "Place": ("burgo", "Cities in Peru", ["verso {} piove sempre", "dentro {} nevica spesso"]),
    "Organization": ("tek", "Banks of Peru", ["presso {} vende azioni", "per {} assume operai"]),
}
_NAMES_PER_TYPE = 130
_LINKS_PER_PAGE = 10
TITLES = {
    root_type: [stem + suffix for stem in Random(0).sample(_STEMS, _NAMES_PER_TYPE)]
    for root_type, (suffix, _, _) in _KINDS.items()
}


def write_typed_wiki(directory, language, extra_pages=None):
    """Write the dump and its page_props table, and return their paths.

    Only the English pages have categories. A title has the same Wikidata id in every language.
    """
    random, pages = Random(1), {}
    for root_type, titles in TITLES.items():
        category = f"\n[[Category:{_KINDS[root_type][1]}]]" if language == "en" else ""
        for title in titles:
            sentences = [
                random.choice(_KINDS[kind][2]).format(f"[[{random.choice(TITLES[kind])}]]")
                for kind in random.choices(list(TITLES), k=_LINKS_PER_PAGE)
            ]
            pages[title] = "; ".join(sentences) + "." + category
    rows = [(page_id, "wikibase_item", f"Q{page_id}", None) for page_id in range(1, len(pages) + 1)]
    columns = ["pp_page", "pp_propname", "pp_value", "pp_sortkey"]
    return [
        write_dump(directory / f"{language}.xml", pages | (extra_pages or {}), language),
        write_table(directory / f"{language}wiki-page_props.sql", "page_props", columns, rows),
    ]
