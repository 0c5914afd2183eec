import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.commands import encode_jsonl
from wped.cli import cli
from wped.detector.state import StateFile

MONDAY = {"id": "r1", "documents": [{"id": "monday", "text": "They met Tara Reid in France."}]}
TUESDAY = {"id": "r2", "documents": [{"id": "tuesday", "text": "They saw Reid in Spain."}]}


@pytest.fixture
def run(sample_corpus):
    def run(*arguments, requests=()):
        flags = ["consolidate", "--corpus", sample_corpus, *arguments]
        return CliRunner().invoke(cli, list(map(str, flags)), input=encode_jsonl(requests))

    return run


def get_new_flags(reply):
    return {entity["name"]: entity["new"] for entity in json.loads(reply)["entities"]}


def test_a_reply_holds_the_state_for_the_next_request(run):
    state = json.loads(run(requests=[MONDAY]).stdout)["state"]
    reply = run(requests=[TUESDAY | {"state": state}]).stdout
    assert get_new_flags(reply) == {"Tara Reid": False, "Spain": True}


def test_lines_without_a_state_are_independent(run):
    replies = run("--jsonl", requests=[MONDAY, TUESDAY]).stdout.splitlines()
    assert get_new_flags(replies[1]) == {"Reid": True, "Spain": True}


def test_a_state_file_carries_over_lines_and_runs_despite_a_bad_line(run, tmp_path):
    single_run, two_runs = tmp_path / "single_run.json", tmp_path / "two_runs.json"
    result = run("--jsonl", "--state", single_run, requests=[MONDAY, {"names": [""]}, TUESDAY])
    _, failed, last = result.stdout.splitlines()
    assert (result.exit_code, "blank" in failed) == (1, True)
    assert get_new_flags(last) == {"Tara Reid": False, "Spain": True}
    run("--state", two_runs, requests=[MONDAY])
    assert get_new_flags(run("--state", two_runs, requests=[TUESDAY]).stdout) == get_new_flags(last)
    assert two_runs.read_bytes() == single_run.read_bytes()


def test_files_and_names_are_read_in_order(run, tmp_path):
    (path := tmp_path / "monday.txt").write_text("They met Tara Reid.", "utf-16")
    [entity] = json.loads(run(path, "--name", "Ms. Reid").stdout)["entities"]
    assert [mention["document"] for mention in entity["mentions"]] == [str(path), None]


@pytest.mark.parametrize("content", ['{"version": 99}', '{"entities": [', '{"text": "x"}', "[]"])
def test_a_file_that_is_no_state_is_refused_and_unchanged(run, tmp_path, content):
    (path := tmp_path / "state.json").write_text(content)
    result = run("--state", path, requests=[MONDAY])
    assert (result.exit_code, path.read_text()) == (1, content)
    assert "is not a state" in result.stderr


def test_a_state_file_in_use_is_refused(run, tmp_path):
    with StateFile(tmp_path / "state.json") as file:
        assert "Another process" in run("--state", file.path, requests=[MONDAY]).stderr


def test_input_that_is_no_request_says_what_to_send(run):
    assert "use --jsonl" in run(requests=[MONDAY, TUESDAY]).stderr
    assert "unknown field `text`" in run(requests=[{"text": "Oslo"}]).stderr


ANONYMOUS = {"documents": [{"text": "They met Tara Reid."}]}


def test_a_document_whose_save_failed_is_still_new(run, tmp_path, monkeypatch):
    failures = [OSError(errno.ENOSPC, "No space left on device")]
    write_bytes = Path.write_bytes

    def write_or_fail(path, data):
        if failures:
            raise failures.pop()
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_or_fail)
    result = run("--jsonl", "--state", tmp_path / "state.json", requests=[ANONYMOUS] * 3)
    failed, retried, repeated = result.stdout.splitlines()
    assert "No space left" in failed
    assert (get_new_flags(retried), get_new_flags(repeated)) == (
        {"Tara Reid": True},
        {"Tara Reid": False},
    )


@pytest.mark.parametrize("flags", [[], ["--jsonl"]])
def test_a_document_whose_reply_was_lost_is_still_new(run, sample_corpus, tmp_path, flags):
    arguments = [*flags, "--state", tmp_path / "state.json"]
    read_end, write_end = os.pipe()
    os.close(read_end)
    with os.fdopen(write_end, "wb") as closed_pipe:
        process = subprocess.run(
            [sys.executable, "-m", "wped", "consolidate", "--corpus", sample_corpus, *arguments],
            input=json.dumps(ANONYMOUS).encode(),
            stdout=closed_pipe,
            check=False,
        )
    assert process.returncode != 0
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".lock"] == []
    assert get_new_flags(run(*arguments, requests=[ANONYMOUS]).stdout) == {"Tara Reid": True}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("requests.jsonl", encode_jsonl([MONDAY, TUESDAY]).decode()),
        ("export.csv", "id,text\n1,Oslo\n"),
    ],
)
def test_a_collection_given_as_one_document_is_refused(run, tmp_path, name, content):
    (path := tmp_path / name).write_text(content)
    result = run(path)
    assert (result.exit_code, result.stdout, "--jsonl" in result.stderr) == (1, "", True)


def test_a_web_page_is_read_as_its_article(run, tmp_path):
    paragraph = "<p>They met Tara Reid, and the talks went on until late in the evening.</p>"
    (path := tmp_path / "page.html").write_text(
        f"<html><head><script>var Tracker = 'Acme Metrics';</script></head>"
        f"<body><article>{paragraph * 5}</article></body></html>"
    )
    assert get_new_flags(run(path).stdout) == {"Tara Reid": True}


def test_a_reply_that_the_reader_truncates_is_not_recorded(sample_corpus, tmp_path):
    path = tmp_path / "state.json"
    command = ["consolidate", "--corpus", sample_corpus, "--state", path, "--name", "Tara Reid"]
    with subprocess.Popen(
        [sys.executable, "-m", "wped", *command], stdout=subprocess.PIPE
    ) as process:
        os.read(process.stdout.fileno(), 10)
        process.stdout.close()
    assert (process.returncode != 0, path.exists()) == (True, False)
