import json
import os
import signal
import subprocess
import sys
from xml.etree import ElementTree

import msgspec
import pytest

from tests.support.commands import (
    SENTENCE,
    WPED,
    encode_jsonl,
    get_error_line,
    make_request_lines,
    parse_replies,
    run_on_terminal,
    run_wped,
    send_request,
    start_wped,
)

pytestmark = pytest.mark.usefixtures("sample_corpus")

ONE_AND_TWO_WORKERS = pytest.mark.parametrize("workers", [1, 2])


def get_titles(reply):
    return [entity["title"] for entity in reply["entities"]]


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "wped", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"numpy", "msgspec", "sqlalchemy", "flask", "requests", "duckdb"}


def test_a_pipe_gets_the_librarys_json_and_the_notice_stays_out_of_it(detector):
    result = run_wped("detect", SENTENCE)
    assert result.stdout == msgspec.json.encode(detector.detect(SENTENCE)) + b"\n"
    assert b"wped build simplewiki" in result.stderr


def test_a_terminal_gets_a_view_that_marks_unknown_names_and_escapes_control_characters():
    output = run_on_terminal("detect", "Dan Quayle met Marta Ellingsen.\x1b]0;title\x07")
    assert "[Dan Quayle] met [Marta Ellingsen]." in output
    assert "https://en.wikipedia.org/wiki/Dan_Quayle" in output
    (unknown,) = [line for line in output.splitlines() if "no page found in samplewiki" in line]
    assert unknown.startswith("Marta Ellingsen")
    assert "\x1b" not in output and "\x07" not in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_offsets_count_the_files_own_line_ends(tmp_path, encoding):
    text = "A café opened.\r\n\r\nIt is where Dan Quayle had a “crêpe”.\r\n"
    (tmp_path / "story.txt").write_bytes(text.encode(encoding))
    reply = json.loads(run_wped("detect", "--file", tmp_path / "story.txt").stdout)
    assert reply["entities"][0]["mentions"][0]["start"] == text.index("Dan Quayle")


def test_an_ascii_locale_changes_nothing():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = run_wped("detect", "--format", "text", "😀 é Dan Quayle", env=ascii_only).stdout
    assert output.decode().startswith("😀 é [Dan Quayle]")


def test_standard_input_as_xml():
    root = ElementTree.fromstring(run_wped("detect", "--format", "XML", input=b"Dan Quayle").stdout)
    assert root.findtext("entities/entity/title") == "Dan Quayle"


def test_flags_are_defaults_that_a_line_overrides():
    lines = encode_jsonl([{"text": SENTENCE}, {"text": SENTENCE, "strategy": "proximity"}])
    flagged, overridden = parse_replies(
        run_wped("detect", "--jsonl", "--strategy", "popularity", input=lines).stdout
    )
    assert get_titles(flagged)[0] == "George W. Bush"
    assert get_titles(overridden)[0] == "George H. W. Bush"


def test_an_ontology_file_is_configured_and_selected(tmp_path):
    (tmp_path / "own.toml").write_text(
        '[[rule]]\ntype = "Veep"\nfield = "title"\npattern = "Quayle"\n'
        '[[rule]]\ntype = "Ship"\nfield = "title"\npattern = "^HMS "'
    )
    result = run_wped(
        "detect", SENTENCE, "--ontology", "own.toml", "--types", "Veep, Ship", cwd=tmp_path
    )
    assert get_titles(json.loads(result.stdout)) == ["Dan Quayle"]


def test_workers_give_the_same_bytes_and_the_same_status():
    one, two = (
        run_wped("detect", "--jsonl", "--workers", n, input=make_request_lines(700)) for n in (1, 2)
    )
    assert [reply["id"] for reply in parse_replies(one.stdout)] == list(range(700))
    assert two.stdout == one.stdout
    assert two.stderr == one.stderr
    assert "Line 4 failed: Invalid enum value 'guess'" in get_error_line(two)


@ONE_AND_TWO_WORKERS
def test_a_caller_can_wait_for_each_reply_and_then_interrupt(workers):
    with start_wped("detect", "--jsonl", "--workers", workers) as process:
        for name in ["Dan Quayle", "NATO"]:
            assert send_request(process, {"id": name, "text": name})["id"] == name
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().strip().count(b"\n") == 0


@ONE_AND_TWO_WORKERS
def test_a_closed_pipe_ends_the_command_quietly(workers):
    with start_wped("detect", "--jsonl", "--workers", workers) as process:
        send_request(process, {"text": SENTENCE})
        process.stdout.close()
        process.stdin.write(encode_jsonl([{"text": SENTENCE}]))
        process.stdin.flush()
        assert process.wait(60) == 141
        assert process.stderr.read().strip().count(b"\n") == 0


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ('ulimit -f 1; PYTHONUNBUFFERED=1 "$@" > out.json', "File too large"),
        ('"$@" >&-', "Standard output is closed"),
    ],
)
def test_incomplete_output_is_an_error(tmp_path, script, cause):
    command = ["bash", "-c", script, "bash", *WPED, "detect", SENTENCE * 20]
    assert cause in get_error_line(subprocess.run(command, capture_output=True, cwd=tmp_path))


def test_web_page_gives_the_entities_of_its_article(tmp_path):
    page = f"<html><body><nav>NATO</nav><article><p>{'Dan Quayle spoke. ' * 20}</p></article>"
    (tmp_path / "page.html").write_text(page)
    assert get_titles(json.loads(run_wped("detect", "--file", tmp_path / "page.html").stdout)) == [
        "Dan Quayle"
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,text\n1,NATO\n", "--input"),
        (b'{"text": "NATO"}\n{"text": "NATO"}\n', "--jsonl"),
        ("Schröder".encode() + b"\x92s", "offset 9"),
    ],
)
def test_input_that_is_not_one_text_is_refused(data, cause):
    assert cause in get_error_line(run_wped("detect", input=data))


def test_declared_encoding_is_used():
    result = run_wped("detect", "--encoding", "cp850", "--format", "text", input=b"\x94 NATO")
    assert result.stdout.decode().startswith("ö [NATO]")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        result = subprocess.run([*WPED, "detect", SENTENCE], stdout=full, stderr=subprocess.PIPE)
    assert "No space left" in get_error_line(result)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["detcet"], "detcet"),
        (["detect", "--strategy", "guess", "x"], "guess"),
        (["detect", "--file", "missing.txt"], "missing.txt"),
        (["detect", "x", "--jsonl"], "--file"),
        (["detect", "."], "--input"),
        (["detect", "--encoding", "klingon"], "klingon"),
        (["detect", "x", "--corpus", "a", "--corpus=b"], "--corpus is given 2 times"),
        (["build", "a", "--workers", "1", "--workers", "2"], "--workers is given 2 times"),
        (["evaluate", "links", "a", "--beta", "1", "--beta", "2"], "--beta is given 2 times"),
        (["detect", "x", "--corpus", "nowhere"], "nowhere"),
        (["detect", "x", "--min-score", "nan"], "nan"),
        (["detect", "--jsonl", "--workers", "2", "--ontology", "missing.toml"], "missing.toml"),
    ],
)
def test_invalid_argument_is_one_line_that_names_it(arguments, cause):
    result = run_wped(*arguments)
    assert cause in get_error_line(result)
    assert result.stdout == b""


def test_lookup_in_json_and_on_a_terminal(detector):
    expected = detector.lookup("George Bush")
    assert run_wped("lookup", "George", "Bush").stdout == msgspec.json.encode(expected) + b"\n"
    output = run_on_terminal("lookup", "George Bush")
    assert output.index("George W. Bush") < output.index("George H. W. Bush")
