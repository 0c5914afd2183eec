"""Mapping WPED's pages and types to DBpedia's resources and ontology classes."""

import re
from collections.abc import Iterable

from wped.lang.loader import normalize_language_code

# Each shipped type's nearest class in DBpedia's ontology, with the superclasses that its parent
# type lacks. A type with no entry, such as one from a user's ontology, keeps its name.
_CLASSES = {
    "Person": "Schema:Person Person Agent",
    "Actor": "Actor Artist",
    "Businessperson": "BusinessPerson",
    "Character": "FictionalCharacter",
    "Filmmaker": "MovieDirector",
    "Musician": "MusicalArtist Artist",
    "Royal": "Royalty",
    "Scholar": "Scientist",
    "Soldier": "MilitaryPerson",
    "Organization": "Schema:Organization Organisation Agent",
    "Band": "Schema:MusicGroup Band Group",
    "Government": "GovernmentAgency",
    "Military": "MilitaryUnit",
    "NewsMedia": "",
    "School": "Schema:EducationalOrganization EducationalInstitution",
    "SportsTeam": "Schema:SportsTeam SportsTeam",
    "Place": "Schema:Place Place Location",
    "Building": "Building ArchitecturalStructure",
    "City": "Schema:City City Settlement PopulatedPlace",
    "Country": "Schema:Country Country PopulatedPlace",
    "Landform": "NaturalPlace",
    "Region": "Schema:AdministrativeArea AdministrativeRegion Region PopulatedPlace",
    "Road": "Road RouteOfTransportation Infrastructure ArchitecturalStructure",
    "Water": "Schema:BodyOfWater BodyOfWater NaturalPlace",
    "Event": "Schema:Event Event",
    "Conflict": "MilitaryConflict SocietalEvent",
    "Disaster": "",
    "Election": "Election SocietalEvent",
    "Sport": "Schema:SportsEvent SportsEvent SocietalEvent",
    "Work": "Schema:CreativeWork Work",
    "Album": "Schema:MusicAlbum Album MusicalWork",
    "Book": "Schema:Book Book WrittenWork",
    "Film": "Schema:Movie Film",
    "Law": "Law WrittenWork",
    "Song": "Song MusicalWork",
    "Stage": "",
    "Television": "TelevisionShow",
    "Product": "Schema:Product",
    "Software": "Software Work",
    "Vehicle": "MeanOfTransportation",
    "Weapon": "Weapon Device",
}
# DBpedia divides WPED's School in two.
_UNIVERSITY_TITLE = re.compile(r"Universi|College|Institute|Polytechni")
# DBpedia's IRIs keep every other character of a title unescaped.
_IRI_ESCAPES = str.maketrans({" ": "_"} | {c: f"%{ord(c):02X}" for c in '"%?\\^`#<>[]{|}'})


def format_resource_name(title: str) -> str:
    return title.translate(_IRI_ESCAPES)


def get_resource_namespace(language: str) -> str:
    prefix = "" if (code := normalize_language_code(language)) == "en" else f"{code}."
    return f"http://{prefix}dbpedia.org/resource/"


def map_types(title: str, types: Iterable[str]) -> list[str]:
    """Return Spotlight's names for the `types` of the page `title`."""
    names = []
    for type_name in types:
        names += _CLASSES[type_name].split() if type_name in _CLASSES else [type_name]
        if type_name == "School":
            names.append("University" if _UNIVERSITY_TITLE.search(title) else "School")
    return [name if ":" in name else f"DBpedia:{name}" for name in dict.fromkeys(names)]


def get_type_keys(title: str, types: Iterable[str]) -> set[str]:
    """Return the normalised names that select a page: its classes, and WPED's own types."""
    own_types = [name for name in types if name != "School"]
    return set(map(normalize_type_name, [*map_types(title, types), *own_types]))


def normalize_type_name(name: str) -> str:
    """Reduce DBpedia:Place, Schema:Place and the URI of either to the same key."""
    return re.split("[:/]", name)[-1].replace(" ", "").lower()
