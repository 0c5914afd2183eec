import pytest

from tests.support.stories import (
    build_entity,
    find_new_names,
)
from wped.novelty.analysis.actors import ActorFilter


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("She met Tobias Renwick under the Harbour Safety Act.", ["Tobias Renwick"]),
        ("It angered Tobias Renwick, D-Calif., who left.", ["Tobias Renwick"]),
        ("He grew up in Kestrel Bay, Ore., and stayed.", ["Kestrel Bay"]),
        (
            "It calls at Kestrel Bay, Port Averil and Quillon Island.",
            ["Kestrel Bay", "Port Averil", "Quillon Island"],
        ),
        ("It angered Tobias Renwick (Calif.), who left.", ["Tobias Renwick"]),
        ("It sank off Kestrel Bay, 40 miles north of Port Averil.", ["Kestrel Bay"]),
        ("It sank in Kestrel Bay between Port Averil and Quillon Island.", ["Kestrel Bay"]),
        ("Kestrel Bay: A ferry sank with Tobias Renwick on it.", ["Tobias Renwick"]),
        ("It angered Averil Democrats and Tobias Renwick.", ["Tobias Renwick"]),
        ("It was Renwick's son, Tobias Renwick.", ["Tobias Renwick"]),
        ("It sank. Yeah - and Tobias Renwick left.", ["Tobias Renwick"]),
        ("It told the Council and Tobias Renwick.", ["Council", "Tobias Renwick"]),
        ("The tag #SaveQuillon angered Tobias Renwick.", ["Tobias Renwick"]),
        ("The tag #MorningTobias angered Clara Renwick.", ["Clara Renwick"]),
        ("It was called a TOTAL SHAM by Tobias Renwick.", ["Tobias Renwick"]),
        ("The Secretary of State met Tobias Renwick.", ["Tobias Renwick"]),
        ("A French crew met Tobias Renwick.", ["Tobias Renwick"]),
        ("The Quillon Trade Agreement angered Tobias Renwick.", ["Tobias Renwick"]),
        ("It angered Averil Editor-in-Chief Tobias Renwick.", ["Averil", "Tobias Renwick"]),
        ("A car hit Tobias Renwick on 97th Avenue.", ["Tobias Renwick"]),
        ("Quillon Ferry Owner Speaks\n\nThe owner is Tobias Renwick.", ["Tobias Renwick"]),
        ("THEY SAID IT WAS TOBIAS RENWICK.", ["TOBIAS RENWICK"]),
        ("경찰은 어제 Tobias Renwick 씨를 만났다.", ["Tobias Renwick"]),
        ("Quillon Ferry Owner Speaks.\n\nThe owner is Tobias Renwick.", ["Tobias Renwick"]),
        *(
            ({"text": "He told the Averil Courier of Kestrel Bay.", **outlet}, ["Kestrel Bay"])
            for outlet in (
                {"source": "Averil Courier"},
                {"source": "The AVERIL Courier"},
                {"source": "www.averilcourier.example"},
                {"url": "https://news.theaverilcourier.co.example/ferry"},
            )
        ),
    ],
)
def test_only_actors_are_listed(detector, text, names):
    assert find_new_names(detector, text) == names


@pytest.mark.parametrize(
    ("title", "is_actor"), [("Marine Reserve", True), ("Marine reserve", False)]
)
def test_a_page_about_a_concept_is_no_actor(detector, title, is_actor):
    entity = build_entity("Marine Reserve", title, "Place")
    actors = ActorFilter("Marine Reserve", [entity], [(0, 14)], detector)
    assert bool(actors.find_actor_mentions(entity)) == is_actor


@pytest.mark.parametrize(
    ("name", "is_actor"),
    [("anti-Quillism", False), ("Taviran-language", False), ("al-Quarnby", True)],
)
def test_a_compound_with_a_lowercase_part_is_no_actor(detector, name, is_actor):
    entity = build_entity(name, "Some page", "Other")
    actors = ActorFilter(name, [entity], [(0, len(name))], detector)
    assert bool(actors.find_actor_mentions(entity)) == is_actor
