import pytest

import wped
from tests.support import commands
from tests.support.corpora import build
from wped.errors import InputError

PAGES = {
    "Tarn Mills": "'''Tarn Mills''' is a company in [[Eskdale]]. [[Category:Textile companies]]",
    "Eskdale": "'''Eskdale''' is a town, home to [[Tarn Mills]] and the [[Eskdale Bugle]].",
    "Eskdale Bugle": "The '''Eskdale Bugle''' is a newspaper. It covers [[Salt and Vine]].",
    "Salt and Vine": "'''Salt and Vine''' is a company in [[Eskdale]].",
}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return build(tmp_path_factory.mktemp("own") / "corpus", PAGES)


@pytest.fixture
def open_with_gazetteer(corpus, tmp_path):
    def open_detector(text, corpus=corpus):
        (tmp_path / "own.csv").write_text(text, "utf-8")
        return wped.Detector(corpus, entities=tmp_path / "own.csv")

    return open_detector


def detect_names(detector, text, **options):
    entities = detector.detect(text, **options).entities
    return {entity.title or entity.id: [m.text for m in entity.mentions] for entity in entities}


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
def test_a_gazetteer_entity_is_returned_with_its_fields(open_with_gazetteer, strategy):
    detector = open_with_gazetteer(
        "name,aliases,id,types,description,url\n"
        "Quill Labs,QL,crm:7,Organization/Client,A client,https://example.org/7\n"
    )
    (entity,) = detector.detect("We met Quill Labs, and QL paid.", strategy=strategy).entities
    assert (entity.id, entity.name, entity.title) == ("crm:7", "Quill Labs", None)
    assert (entity.types, entity.description) == (("Organization", "Client"), "A client")
    assert (entity.url, entity.sources) == ("https://example.org/7", ("own",))
    assert entity.instances == {"Quill Labs": 1, "QL": 1}


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
def test_an_alias_beats_the_page_of_that_name(open_with_gazetteer, strategy):
    detector = open_with_gazetteer("name,title\nEskdale,tarn_Mills\n")
    text = "Shares in Eskdale fell, the Eskdale Bugle said."
    assert detect_names(detector, text, strategy=strategy) == {
        "Tarn Mills": ["Eskdale"],
        "Eskdale Bugle": ["Eskdale Bugle"],
    }
    assert detector.lookup("Eskdale").candidates[0].title == "Tarn Mills"


def test_match_always_overrides_coreference(open_with_gazetteer):
    detector = open_with_gazetteer("name,id,match\nMills,crm:1,always\n")
    assert detect_names(detector, "We left Tarn Mills, said Mills.")["crm:1"] == ["Mills"]


@pytest.mark.parametrize(
    ("name", "text", "mentions"),
    [
        ("the mill", "The Mill shut, as the mill does.", ["The Mill", "the mill"]),
        ("Will", "Will will go, not William or FreeWill.", ["Will"]),
        ("the Guild", "The Guild met, not the guild.", ["The Guild"]),
        ("Quill Labs", "QUILL LABS SHUTS", ["QUILL LABS"]),
        ("Will", "IT WILL GO, said Will.", ["Will"]),
        ("May", "They met in May.", ["May"]),
        ("42north", "İİ 42north's plan", ["42north"]),
        ("C++ Guild", "Join the C++  Guild today.", ["C++  Guild"]),
        ("O'Dea", "Ask O’Dea.", ["O’Dea"]),
        ("Quill", "Ask Quill Chief Executive Officer Ann Holt.", ["Quill"]),
        ("羽根社", "昨日羽根社が発表した。", ["羽根社"]),
    ],
)
def test_any_spelling_can_be_a_name(open_with_gazetteer, name, text, mentions):
    for mode in ("always", "context")[: 1 if name == "May" else 2]:
        detector = open_with_gazetteer(f"name,id,match\n{name},own,{mode}\n")
        assert detect_names(detector, text)["own"] == mentions


@pytest.mark.parametrize("name", ["Salt and Vine", "SALT AND VINE", "Ann Holt"])
def test_a_blocked_name_is_never_returned_whole_or_in_part(open_with_gazetteer, name):
    detector = open_with_gazetteer("name,blocked\nsalt and vine,yes\nAnn Holt,yes\n")
    text = f"We met {name} in Eskdale."
    recognised = [{"start": 7, "end": 7 + len(name), "type": "ORG"}]
    assert detect_names(detector, text) == {"Eskdale": ["Eskdale"]}
    assert detect_names(detector, text, ner_entities=recognised) == {"Eskdale": ["Eskdale"]}
    assert detector.lookup(name).candidates == []


def test_blocking_a_name_keeps_longer_names(open_with_gazetteer):
    detector = open_with_gazetteer("name,blocked\nEskdale,yes\n")
    assert list(detect_names(detector, "In Eskdale, read the Eskdale Bugle.")) == ["Eskdale Bugle"]


def test_a_surname_follows_a_gazetteer_person(open_with_gazetteer):
    detector = open_with_gazetteer("name,id,types\nAnn Zolt,crm:2,person\n")
    assert detect_names(detector, "We met Ann Zolt. Then Zolt left.") == {
        "crm:2": ["Ann Zolt", "Zolt"]
    }


def test_workers_of_the_command_apply_the_file(corpus, tmp_path):
    (tmp_path / "own.csv").write_text("name,id\nQL,crm:7\n")
    options = ["--corpus", corpus, "--entities", tmp_path / "own.csv", "--workers", 2]
    result = commands.run_wped("detect", "--jsonl", *options, input=b'{"text": "Ask QL."}\n' * 200)
    assert [reply["entities"][0]["id"] for reply in commands.parse_replies(result.stdout)] == [
        "crm:7"
    ] * 200


def test_a_row_can_retype_a_page(open_with_gazetteer):
    detector = open_with_gazetteer("name,title,types\nthe mill,Tarn Mills,Organization/Client\n")
    (entity,) = detector.detect("We left Tarn Mills.").entities
    assert (entity.title, entity.types) == ("Tarn Mills", ("Organization", "Client"))


def test_titles_and_ids_survive_a_rebuild_that_moves_the_page(
    corpus, open_with_gazetteer, tmp_path
):
    old_id = wped.Detector(corpus).lookup("Tarn Mills").candidates[0].id
    moved = {
        "Tarn Group" if title == "Tarn Mills" else title: text for title, text in PAGES.items()
    }
    rebuilt = build(tmp_path / "corpus", moved | {"Tarn Mills": "#REDIRECT [[Tarn Group]]"})
    detector = open_with_gazetteer(f"name,title,id\nTM,Tarn Mills,\nTarnco,,{old_id}\n", rebuilt)
    assert detect_names(detector, "We know TM as Tarnco.") == {"Tarn Group": ["TM", "Tarnco"]}


def test_a_missing_page_is_reported_and_its_names_still_found(open_with_gazetteer, caplog):
    detector = open_with_gazetteer("name,title\nGM,Gone Mills\nGoneco,Gone Mills\n")
    assert "'Gone Mills'" in caplog.text
    assert detect_names(detector, "We know GM as Goneco.") == {"name:gone mills": ["GM", "Goneco"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,title\nTM,Tarn Mills\nTM,Eskdale\n", "'TM' to both"),
        ("name,blocked\nTM,\nTM,yes\n", "both blocks and defines 'TM'"),
    ],
)
def test_contradictory_rows_are_refused(open_with_gazetteer, text, message):
    with pytest.raises(InputError, match=message):
        open_with_gazetteer(text)
