import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wped
from tests.support.dumps import write_dump
from wped.consolidation import consolidator, matching
from wped.consolidation.consolidator import ConsolidateRequest, Consolidator, Document, consolidate
from wped.detector.state import State
from wped.errors import InputError, LimitError

SENTENCES = [
    "They met Tara Reid.",
    "They met Harold Reid.",
    "They met Reid.",
    "They met Mr. Reid.",
    "They met George W. Bush in Texas.",
    "They met George H. W. Bush.",
    "They met President Bush.",
    "They wrote to NATO and to Brandvold Shipping Inc. today.",
    "They wrote to Brandvold.",
    "They wrote to the Northern Ferry Workers Union.",
    "They wrote to the NFWU.",
]
STREAMS = st.lists(st.lists(st.sampled_from(SENTENCES), max_size=3).map(" ".join), max_size=8)


def round_trip(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


def consolidate_texts(detector, texts, state=None, first_id=0, **fields):
    documents = [Document(id=n, text=text) for n, text in enumerate(texts, first_id)]
    return consolidate(detector, ConsolidateRequest(documents=documents, state=state, **fields))


def consolidate_names(detector, *names):
    """Return the entities of one short document for each name."""
    return consolidate_texts(
        detector, [f"They spoke about {name} today." for name in names]
    ).entities


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("George W. Bush", "President Bush"),
        ("George W. Bush", "Bush"),
        ("Tara Reid", "Reid"),
        ("Tara Reid", "Reid's plans"),
        ("Reid", "Tara Reid"),
        ("Timothy Kenny", "Tim Kenny"),
        ("Timothy Kenny", "Timothy J. Kenny"),
        ("Inés Núñez", "Ines Nunez"),
        ("the Northern Ferry Workers Union", "the NFWU"),
        ("the NFWU", "the Northern Ferry Workers Union"),
        ("Brandvold Shipping Inc.", "Brandvold Shipping"),
        ("Brandvold Shipping Inc.", "Brandvold"),
    ],
)
def test_another_form_of_a_known_name_is_not_new(detector, first, later):
    [entity] = consolidate_names(detector, first, later)
    assert [mention.document for mention in entity.mentions] == [0, 1]
    assert (entity.new, entity.introduced_by) == (True, 0)


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Tara Reid", "Harold Reid"),
        ("George H. W. Bush", "George W. Bush"),
        ("Bill Clinton", "Lorna Clinton"),
        ("Obama", "Michelle Obama"),
        ("Paul Brandvold", "Paula Brandvold"),
        ("Timothy J. Kenny", "Timothy R. Kenny"),
        ("Timothy Kenny", "Timothy Kenny Jr."),
        ("Mr. Timothy Kenny", "the Timothy Kenny Foundation"),
        ("Lorna France", "France"),
        ("The New York Times", "New York City"),
        ("Brandvold Motors", "General Motors"),
        ("Mr. Skarv", "the Skarv Foundation"),
        ("Skarv Corp", "the SC"),
    ],
)
def test_different_entities_with_similar_names_are_not_merged(detector, first, later):
    assert [entity.introduced_by for entity in consolidate_names(detector, first, later)] == [0, 1]


def test_an_alias_too_weak_to_link_merges_with_its_recently_mentioned_page(detector):
    stream = Consolidator(detector)
    text = "They wrote to the GOP."
    unlinked = detector.detect(text, strategy="popularity")
    [entity] = unlinked.entities
    entity.id, entity.name, entity.title = "name:gop", "GOP", None
    [party] = stream.add("They wrote to the Republican Party.", strategy="popularity")
    [later] = stream.add_detection(unlinked, text)
    assert (later.id, later.new) == (party.id, False)


def test_a_name_that_is_linked_intermittently_keeps_its_link_and_its_size(detector):
    stream, text = Consolidator(detector), "They met Tara Reid."
    for number in range(30):
        detection = detector.detect(text, id=number)
        detection.entities[0].title = None if number % 2 else "Tara Reid"
        assert stream.add_detection(detection, text)[0].title == "Tara Reid"
    assert len(stream.state.entities[0].identities) == 1


def test_a_surname_follows_the_latest_full_name(detector):
    tara, harold = consolidate_names(
        detector, "Tara Reid", "Harold Reid", "Reid", "Tara Reid", "Reid"
    )
    assert [mention.document for mention in tara.mentions] == [0, 3, 4]
    assert [mention.document for mention in harold.mentions] == [1, 2]


def test_a_surname_is_claimed_by_only_the_first_full_name(detector):
    tara, harold = consolidate_names(detector, "Reid", "Tara Reid", "Harold Reid")
    assert (tara.id, tara.former_ids, tara.introduced_by) == ("name:tara reid", ("name:reid",), 0)
    assert harold.introduced_by == 2


def test_bare_names_are_consolidated(detector):
    names = ["NATO", " Bill Clinton ", "North Atlantic Alliance", "President Clinton", "Tara Reid"]
    entities = Consolidator(detector).add_names([*names, "Ms. Reid", "tara reid"])
    assert [(entity.name, len(entity.mentions)) for entity in entities] == [
        ("NATO", 2),
        ("Bill Clinton", 2),
        ("Tara Reid", 3),
    ]


@settings(max_examples=40)
@given(STREAMS, st.none() | st.integers(1, 3))
def test_one_document_at_a_time_equals_one_batch(detector, texts, keep):
    batch = consolidate_texts(detector, texts, keep=keep)
    state, mentions = consolidate_texts(detector, []).state, set()
    for number, text in enumerate(texts):
        reply = consolidate_texts(detector, [text], round_trip(state), number, keep=keep)
        state = reply.state
        mentions |= {
            (m.document, m.start, e.introduced_by) for e in reply.entities for m in e.mentions
        }
    assert msgspec.json.encode(state) == msgspec.json.encode(batch.state)
    assert len({entity.id for entity in batch.entities}) == len(batch.entities)
    if keep is None:
        assert mentions == {
            (m.document, m.start, e.introduced_by) for e in batch.entities for m in e.mentions
        }


@settings(max_examples=40)
@given(STREAMS)
def test_a_retried_document_gets_the_same_answer_and_changes_nothing(detector, texts):
    stream = Consolidator(detector)
    answers = [stream.add(text, id=number) for number, text in enumerate(texts)]
    state = stream.state
    resumed = Consolidator(detector, round_trip(state))
    assert [resumed.add(text, id=number) for number, text in enumerate(texts)] == answers
    assert resumed.state == state


@pytest.mark.parametrize(("first", "second"), [("a", "b"), (None, None), (1, "1")])
def test_the_same_text_as_another_document_is_not_new(detector, first, second):
    stream = Consolidator(detector)
    stream.add(SENTENCES[0], id=first)
    [entity] = stream.add(SENTENCES[0], id=second)
    assert (entity.new, entity.introduced_by) == (False, first)


def test_forgetting_bounds_the_state_and_keeps_recently_mentioned_entities(detector):
    stream = Consolidator(detector, keep=2)
    stream.add("They met Tara Reid in France.", id=0)
    for number in range(1, 20):
        stream.add(f"They flew to France on day {number}.", id=number)
    assert (len(stream.state.entities), len(stream.state.readings)) == (1, 2)
    tara, france = stream.add("They met Tara Reid in France.", id=20)
    assert (tara.new, france.new, france.introduced_by) == (True, False, 0)


def test_a_document_is_compared_with_a_bounded_number_of_candidates(detector, monkeypatch):
    stream = Consolidator(detector)
    letters = "bcdfghjklmnpqrstvwz"
    stream.add_names(f"Ta{one}i{other}a Reid" for one in letters for other in letters)
    compared = []
    monkeypatch.setattr(matching, "have_conflict", lambda *pair: compared.append(pair))
    stream.add("They met Harold Reid.")
    assert 0 < len(compared) < len(stream.state.entities) / 10


def test_noveltys_part_of_the_state_is_returned_unchanged(detector):
    slot = {"quotes": [[1, "two"]]}
    assert consolidate_texts(detector, SENTENCES, State(novelty=slot), keep=1).state.novelty == slot


@pytest.mark.parametrize(("name", "error"), [(" ", InputError), ("x" * 1_001, LimitError)])
def test_a_refused_request_does_not_change_the_state(detector, name, error):
    stream = Consolidator(detector)
    with pytest.raises(error, match="name"):
        stream.read(ConsolidateRequest(documents=[Document(text=SENTENCES[0])], names=[name]))
    assert stream.state.entities == []


def test_the_state_survives_a_rebuild(tmp_path):
    def build_detector(name, pages, ids):
        pages = {title: text or f"'''{title}''' is in Norway." for title, text in pages.items()}
        wped.build(
            [write_dump(tmp_path / f"{name}.xml", pages, ids=ids)], tmp_path / name, workers=1
        )
        return wped.Detector(tmp_path / name)

    old = build_detector(
        "old", {"Fjord Lines": "", "Skarv Bay": ""}, {"Fjord Lines": 1, "Skarv Bay": 2}
    )
    new = build_detector(
        "new",
        {
            "Nordic Crossings": "",
            "Skarv Bay": "#REDIRECT [[Tern Sound]]",
            "Tern Sound": "",
            "Ilka Brandvold": "",
        },
        {"Nordic Crossings": 1, "Skarv Bay": 2, "Tern Sound": 3, "Ilka Brandvold": 4},
    )
    before = consolidate_texts(
        old, ["We sent Ilka Brandvold by Fjord Lines to Skarv Bay."], strategy="popularity"
    )
    assert [entity.id for entity in before.entities] == [
        "name:ilka brandvold",
        "enwiki:1",
        "enwiki:2",
    ]
    text = "We sent Ilka Brandvold by Nordic Crossings to Tern Sound."
    after = consolidate_texts(new, [text], round_trip(before.state), 1, strategy="popularity")
    assert [(entity.id, entity.new, entity.former_ids) for entity in after.entities] == [
        ("enwiki:4", False, ("name:ilka brandvold",)),
        ("enwiki:1", False, ()),
        ("enwiki:3", False, ("enwiki:2",)),
    ]


@pytest.mark.parametrize("keep", [0, -1])
def test_forgetting_every_document_is_refused(detector, keep):
    stream = Consolidator(detector)
    stream.add(SENTENCES[0])
    with pytest.raises(InputError, match=f"keep={keep}"):
        stream.forget(keep)
    assert len(stream.state.entities) == 1


def test_the_candidate_limit_covers_the_whole_request(detector, monkeypatch):
    monkeypatch.setattr(consolidator, "MAX_ALTERNATIVES_IN_REPLY", 4)
    assert consolidate_texts(detector, ["They met Bush."], candidates=1).entities
    with pytest.raises(LimitError, match="fewer documents"):
        consolidate_texts(detector, ["They met Bush."] * 5, candidates=1)


@settings(max_examples=20)
@given(STREAMS)
def test_a_preview_equals_the_addition_and_changes_nothing(detector, texts):
    stream = Consolidator(detector)
    for text in texts:
        detection, state = detector.detect(text), stream.state
        preview = list(stream.preview_detection(detection, text).entities.values())
        assert stream.state == state
        assert stream.add_detection(detection, text) == preview
