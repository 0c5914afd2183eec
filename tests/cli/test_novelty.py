import errno
import json
import os
import pty
import subprocess
import sys

import pytest
from click.testing import CliRunner
from lxml import html

from tests.support.stories import OTHER_STORY, SEED, UPDATE, build_html_page
from tests.support.web_site import respond_with, run_site
from wped.cli import cli


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with run_site() as server:
        yield server


@pytest.fixture
def run(tmp_path, monkeypatch, sample_corpus):
    monkeypatch.chdir(tmp_path)
    for name, text in {"seed.txt": SEED, "update.txt": UPDATE, "sport.txt": OTHER_STORY}.items():
        (tmp_path / name).write_text(text)

    def run(*arguments, lines=None, status=0):
        sent = lines and "".join(json.dumps(line) + "\n" for line in lines)
        arguments = ["novelty", "--corpus", str(sample_corpus), *arguments]
        result = CliRunner().invoke(cli, arguments, input=sent, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result.stdout if status == 0 or lines else result.stderr

    return run


def get_skip_reasons(output):
    return [
        r["skipped"] for line in output.splitlines() for r in json.loads(line).get("reports", [])
    ]


def test_files_and_urls(run, site):
    site.pages["/"] = respond_with(build_html_page(UPDATE))
    assert get_skip_reasons(run("seed.txt", site.url, "update.txt", "sport.txt")) == [
        None,
        "duplicate",
        "off-topic",
    ]
    assert get_skip_reasons(run("seed.txt", site.url, "--public-only")) == ["unreachable"]
    assert get_skip_reasons(run("--no-seed", "seed.txt", "sport.txt")) == [None, None]


def test_the_terminal_view(run):
    question = "How many people were killed?"
    options = ["--format", "text", "--question", question, "--digest", "30"]
    output = " ".join(run("seed.txt", "update.txt", "sport.txt", *options).split())
    for expected in (
        *("Additional names", "New numbers", "Additional quotes", "Supplementary information"),
        *("In short", question, "31 (seed.txt had 12 people)", "[update.txt]"),
        "sport.txt: off-topic.",
    ):
        assert expected in output
    output = run("seed.txt", "update.txt", "--format", "text", "--compare")
    assert "Figures disagree" in output
    assert "only update.txt: Tobias Renwick" in output


@pytest.mark.parametrize("options", [[], ["--compare"]])
def test_a_reports_text_stays_text(run, tmp_path, options):
    markup = "<script>alert(1)</script>\x1b[2J"
    text = UPDATE.replace("cargo", markup)
    report = {"text": text, "source": markup, "title": markup, "url": "javascript:alert(1)"}
    (tmp_path / "a.jsonl").write_text(json.dumps(report))
    output = run("seed.txt", "a.jsonl", "--format", "text", *options)
    assert "\\x1b[2J" in output
    tree = html.fromstring(run("seed.txt", "a.jsonl", "--format", "html", *options))
    assert "<script>alert(1)</script>" in tree.text_content()
    assert not tree.xpath("//script | //link | //*[@src] | //a[starts-with(@href, 'javascript')]")


def test_the_page_highlights_what_is_new_and_links_its_source(run, tmp_path):
    report = {"text": UPDATE, "source": "Herald", "url": "https://herald.example/ferry"}
    (tmp_path / "a.json").write_text(json.dumps(report))
    tree = html.fromstring(run("seed.txt", "a.json", "--format", "html"))
    assert tree.xpath("//mark/text()")[:2] == ["Tobias Renwick", "31"]
    assert set(tree.xpath("//article//cite/a/@href")) == {report["url"]}


def test_a_state_file_carries_over_between_runs(run):
    assert get_skip_reasons(run("seed.txt", "update.txt", "--state", "seen.json")) == [None]
    assert get_skip_reasons(run("seed.txt", "update.txt", "--state", "seen.json")) == ["duplicate"]


def test_lines_share_a_history_only_through_a_state_file(run):
    line = {"id": 1, "reports": [{"text": UPDATE}]}
    assert get_skip_reasons(run("--jsonl", lines=[line, line])) == [None, None]
    bad = {"id": 2, "reports": [{"text": SEED}, {}]}
    output = run("--jsonl", "--state", "seen.json", lines=[line, bad, line], status=1)
    assert get_skip_reasons(output) == [None, "duplicate"]
    assert "no `text`" in json.loads(output.splitlines()[1])["error"]
    output = run("--no-seed", "update.txt", "seed.txt", "--state", "seen.json")
    assert get_skip_reasons(output) == ["duplicate", None]


def test_an_archive_is_searched(run):
    reports = json.loads(run("seed.txt", "--archive", "."))["reports"]
    assert {r["id"]: r["skipped"] for r in reports} == {"seed.txt": "duplicate", "update.txt": None}


def test_usage_errors_are_explained(run):
    assert "Cannot read missing.txt" in run("seed.txt", "missing.txt", status=1)
    assert "Give the seed" in run(status=2)
    assert "no files" in run("--jsonl", "seed.txt", status=2)


def test_only_url_arguments_may_be_private(run, site, tmp_path):
    site.pages |= {
        "/": respond_with(build_html_page(UPDATE)),
        "/internal": respond_with(build_html_page(UPDATE)),
    }
    report = {"url": f"{site.url}/internal"}
    (tmp_path / "a.jsonl").write_text(json.dumps(report))
    assert get_skip_reasons(run("seed.txt", "a.jsonl", site.url)) == ["unreachable", None]
    assert get_skip_reasons(run("--jsonl", lines=[{"reports": [report]}])) == ["unreachable"]
    assert site.requests == ["/"]
    assert get_skip_reasons(run("seed.txt", "a.jsonl", "--allow-private")) == [None]


@pytest.mark.parametrize("options", [[], ["--compare"]])
def test_only_displayed_paragraphs_are_recorded(run, tmp_path, options):
    names = ["Tobias Renwick", "Clara Voss", "Matteo Ferrandi"]
    text = "\n\n".join(f"The Port Averil ferry was last seen by {name}." for name in names)
    (tmp_path / "a.txt").write_text(text)
    arguments = ["seed.txt", "a.txt", "a.txt", "--state", "seen.json", "--format", "text"]
    pages = []
    for top in ("1", "0", "0"):
        sections = run(*arguments, *options, "--top", top).partition("Additional names")[2]
        pages.append([name for name in names if name in sections])
    assert pages == [names[:1], names[1:], []]


@pytest.mark.parametrize("options", [["--format", "json"], ["--format", "text"], ["--jsonl"]])
def test_an_undelivered_reply_is_not_recorded(run, sample_corpus, tmp_path, options):
    files = [] if "--jsonl" in options else ["seed.txt", "update.txt"]
    command = [sys.executable, "-m", "wped", "novelty", "--corpus", sample_corpus, *files, *options]
    read_end, write_end = os.pipe()
    os.close(read_end)
    line = json.dumps({"reports": [{"text": UPDATE}]}).encode()
    process = subprocess.run([*command, "--state", "seen.json"], input=line, stdout=write_end)
    os.close(write_end)
    assert process.returncode != 0
    assert get_skip_reasons(run("seed.txt", "update.txt", "--state", "seen.json")) == [None]


def test_a_reply_is_repeated_after_a_failed_save(run, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    lines = [{"reports": [{"text": UPDATE}]}]
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        run("--jsonl", "--state", "seen.json", lines=lines, status=1)
    assert get_skip_reasons(run("--jsonl", "--state", "seen.json", lines=lines)) == [None]


@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_is_honoured_on_a_terminal(run, sample_corpus, no_color):
    command = [sys.executable, "-m", "wped", "novelty", "--corpus", sample_corpus]
    controller, terminal = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_color}
    subprocess.run([*command, "seed.txt", "seed.txt"], stdout=terminal, env=environment, check=True)
    output = os.read(controller, 4096)
    os.close(terminal)
    os.close(controller)
    assert b"Additional names" in output
    assert (b"\x1b[" in output) == (not no_color)


def test_a_reply_that_is_only_partly_read_is_not_recorded(run, sample_corpus):
    arguments = ["seed.txt", "update.txt", "--state", "seen.json"]
    command = [sys.executable, "-m", "wped", "novelty", "--corpus", sample_corpus, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        os.read(process.stdout.fileno(), 10)
        process.stdout.close()
    assert process.returncode != 0
    assert get_skip_reasons(run(*arguments)) == [None]
