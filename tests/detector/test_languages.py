"""Detection in other languages, on small model-written wikis and on real dumps."""

import pytest

import wped
from tests.support.detection import build_citing_pages, build_detector, detect_links, detect_titles

CASES = {
    "de": (
        ["Die Kanzlerin [[Angela Merkel]] lebt in [[Berlin]]. Die [[Regierung]] tagt.",
         "Dort hat die Regierung ein Haus, und die Regierung zahlt."],
        "Angela Merkel lobte die Regierung in Berlin. Merkels Haus ist klein.",
        [("Angela Merkel", "Angela Merkel"), ("Berlin", "Berlin"), ("Merkels", "Angela Merkel")],
    ),
    "fr": (
        ["Il visite l'[[Italie]] avec [[Emmanuel Macron]]."],
        "L’Italie a reçu la lettre d'Emmanuel Macron.",
        [("Italie", "Italie"), ("Emmanuel Macron", "Emmanuel Macron")],
    ),
    "ru": (
        ["Он жил в [[Москва|Москве]] и любил [[Париж]]."],
        "Встреча прошла в Москве, а не в Париже.",
        [("Москве", "Москва"), ("Париже", "Париж")],
    ),
    "tr": (
        ["Bu yıl [[İstanbul]] ve [[Isparta]] büyüdü."],
        "İSTANBUL - Heyet dün Isparta'ya gitti.",
        [("İSTANBUL", "İstanbul"), ("Isparta", "Isparta")],
    ),
    "ja": (
        ["[[東京]]と[[東京大学]]と[[トヨタ]]と[[タイ]]の話。"],
        "トヨタは東京大学でタイヤを研究し、東京で発表した。",
        [("トヨタ", "トヨタ"), ("東京大学", "東京大学"), ("東京", "東京")],
    ),
    "zh": (
        ["[[北京]]有[[北京大学]]，也有[[联合国]]的机构。"],
        "联合国代表访问北京大学后离开北京。",
        [("联合国", "联合国"), ("北京大学", "北京大学"), ("北京", "北京")],
    ),
}  # fmt: skip


@pytest.mark.parametrize("language", CASES)
def test_small_wiki_links_its_language(tmp_path, language):
    wikitext, text, expected = CASES[language]
    pages = (
        {title: "…" for _, title in expected}
        | {"タイ": "…"}
        | build_citing_pages(*wikitext, times=4)
    )
    if language in ("ja", "zh"):
        pages = {title.replace("Note ", "記"): page for title, page in pages.items()}
    detector = build_detector(tmp_path, pages | {"Regierung": "Eine Regierung regiert."}, language)
    for strategy in "popularity", "context":
        assert detect_links(detector, text, strategy=strategy) == expected


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("dump", "text", "expected"),
    [
        ("frwiki-rewrapped", "Il quitte l'Allemagne pour Paris.", ["Allemagne", "Paris"]),
        ("ruwiki-rewrapped", "Он уехал из Германии и жил в Москве.", ["Германия", "Москва"]),
        ("ltgwiki-pages-articles", "Jis dzeivoj Rēznē, Latgolā.", ["Rēzne", "Latgola"]),
    ],
)
def test_real_dump_links_its_language(public_data, tmp_path, dump, text, expected):
    wped.build(public_data / "wiki" / "forms" / f"{dump}.xml.bz2", tmp_path / "c", partial=True)
    assert detect_titles(wped.Detector(tmp_path / "c"), text) == expected
