"""The state file, and states of version 1.

The files in `stored_states` were written by commit 2161886, on the sample corpus.
"""

import stat
from pathlib import Path

import pytest

import wped
from wped.detector.state import State, StateFile

STORED = Path(__file__).with_name("stored_states")


def test_a_version_1_state_keeps_its_entities_and_its_retries(detector):
    state = StateFile(STORED / "consolidation-1.json").load()
    assert (state.version, len(state.entities)) == (2, 6)
    stream = wped.Consolidator(detector, state)
    (retried,) = stream.add("They met Kenny.", id="b")
    assert (retried.id, retried.new) == ("name:kenny", True)
    (kenny,) = stream.add("They met Timothy Kenny.")
    assert (kenny.new, kenny.introduced_by, kenny.former_ids) == (False, "b", ("name:kenny",))


def test_a_version_1_state_supplies_evidence_from_its_documents(detector):
    stream = wped.Consolidator(detector, StateFile(STORED / "consolidation-1.json").load())
    reid, *_ = stream.add("They met Reid and Bill Clinton in France and Spain.")
    assert (reid.name, reid.new) == ("Tara Reid", False)


def test_a_version_1_novelty_state_keeps_its_names_numbers_and_quotes(detector):
    reader = wped.TellMeMore(detector, state=StateFile(STORED / "novelty-1.json").load())
    (paragraph,) = reader.read(
        '"We will bring every one of them home," Reid told Tobias Renwick, '
        "after twelve ferries had left Spain."
    ).paragraphs
    assert [name.name for name in paragraph.names] == ["Tobias Renwick"]
    assert paragraph.numbers == paragraph.quotes == []
    assert reader.state.version == 2


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_new_file_is_private_and_an_existing_file_keeps_its_mode(tmp_path, mode):
    file = StateFile(tmp_path / "state.json")
    file.save(State())
    assert stat.S_IMODE(file.path.stat().st_mode) == 0o600
    file.path.chmod(mode)
    file.save(State(documents_read=1))
    assert (stat.S_IMODE(file.path.stat().st_mode), file.load().documents_read) == (mode, 1)


def test_saving_removes_what_a_killed_process_left(tmp_path):
    (tmp_path / ".writing-abcd1234").mkdir()
    StateFile(tmp_path / "state.json").save(State())
    assert list(tmp_path.glob(".writing-*")) == []
