"""Runs the manual's examples on the sample corpus, and follows its links.

The ```python blocks of a page share a namespace and an empty directory. What one prints must match
the ```text block directly after it, and the comments on its `print` lines. In ```sh and ```console
blocks every `wped` command must have valid options. Those that need only the sample are run, as
are `curl` calls to the service, and a ```console block's output is compared.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import unquote

import click
import pytest

from tests.support.commands import run_on_terminal
from tests.support.server import running_server
from wped.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
ARCHIVE_GUIDE = ROOT / "docs" / "tag-an-archive.md"
RECONCILIATION_GUIDE = ROOT / "docs" / "reconcile-a-column.md"
WATCH_GUIDE = ROOT / "docs" / "watch-a-list-of-companies.md"
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.DOTALL | re.MULTILINE)
SERVICE = re.compile(r"(http://)?(localhost|127\.0\.0\.1):8000")
SAMPLE_COMMANDS = (
    "detect",
    "lookup",
    "entity",
    "suggest",
    "reconcile",
    "ontology",
    "consolidate",
    "novelty",
    "verify",
)
# What an example may need beyond the sample: another corpus, the web, a model, a cluster.
EXTERNAL_DEPENDENCY = re.compile(
    r"://|\$|\s/\w|\bcurl\b|\s--(corpus|ner|scheduler|search|feed|leads|lexicon)\b"
)
STORY = "Dan Quayle met 12 envoys of NATO in London.\n"
SAMPLE_FILES = {
    ".txt": STORY,
    ".html": f"<html><body><article><p>{STORY * 8}</p></article></body></html>",
    ".csv": "name,types\nQuill Labs,Organization\n",
    ".toml": '[[rule]]\ntype = "Human"\npattern = "births$"\n',
}
SAMPLE_REQUESTS = {
    "consolidate": {"documents": [{"id": "a", "text": STORY}]},
    "novelty": {"reports": [{"id": "a", "text": STORY}]},
}


def find_blocks(page, *languages):
    """Yield the code of each block, after blank lines that keep the page's line numbers."""
    text = page.read_text("utf-8")
    for block in BLOCK.finditer(text):
        if block[2] in languages:
            code = re.sub(f"(?m)^{block[1]}", "", block[3])
            yield "\n" * text.count("\n", 0, block.start(3)) + code


def find_shell_examples():
    """Yield each command with its page and the output shown for it."""
    for page in PAGES:
        entries = [
            line
            for code in find_blocks(page, "sh", "bash")
            for line in code.replace("\\\n", " ").splitlines()
        ]
        for code in find_blocks(page, "console"):
            entries += re.split(r"(?m)^\$ ", code.replace("\\\n", " "))[1:]
        for entry in entries:
            command, _, output = entry.partition("\n")
            command = re.sub(r"^python3? scripts/dev\.py (?=wped )|\s+# .*", "", command.strip())
            if command.startswith(("wped ", "curl ")):
                yield page, command, output


def select_examples(predicate):
    return [
        pytest.param(command, output, id=f"{page.name}: {command[:60]}")
        for page, command, output in find_shell_examples()
        if predicate(command)
    ]


def split_arguments(command):
    """Return a command's words, up to the first pipe or redirection."""
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(lexer)
    return words[: next((n for n, word in enumerate(words) if word[:1] in "<>|&;"), None)]


def can_run_on_sample(command):
    program, name, *_ = command.split()
    return program == "wped" and name in SAMPLE_COMMANDS and not EXTERNAL_DEPENDENCY.search(command)


def is_service_call(command):
    rest, calls = SERVICE.subn("", command)
    return command.startswith("curl ") and calls and not re.search(r"://|:\d{4}\b|\$", rest)


def write_named_files(command):
    """Create the files that `command` reads. A guide's ```csv block is its input file."""
    Path("articles.csv").write_text(next(find_blocks(ARCHIVE_GUIDE, "csv")).lstrip(), "utf-8")
    Path("names.csv").write_text(next(find_blocks(RECONCILIATION_GUIDE, "csv")).lstrip(), "utf-8")
    Path("companies.csv").write_text(next(find_blocks(WATCH_GUIDE, "csv")).lstrip(), "utf-8")
    request = next((r for name, r in SAMPLE_REQUESTS.items() if name in command), {"text": STORY})
    contents = SAMPLE_FILES | {".jsonl": json.dumps(request) + "\n"}
    if re.search(r"(--json |-d |--data-binary )@\S+\.json\b", command):
        contents[".json"] = json.dumps(request)
    for path in map(Path, re.findall(r"[\w/-]+\.[a-z]+\b", command)):
        if path.suffix in contents and not path.is_absolute() and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(contents[path.suffix], "utf-8")


def run_shell(command):
    write_named_files(command)
    result = subprocess.run(command, shell=True, input=STORY, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr


def mask_scores(text):
    return " ".join(re.sub(r"\b[01]\.\d+\b", "SCORE", text).split())


def assert_output_matches(printed, expected):
    """In `expected`, "..." matches any text."""
    pattern = ".*".join(re.escape(mask_scores(part)) for part in expected.split("..."))
    assert re.fullmatch(pattern, printed), printed


@pytest.fixture
def working_directory(sample_corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WPED_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    shutil.copytree(sample_corpus, tmp_path / "home" / sample_corpus.name)


@pytest.fixture(scope="module")
def server(sample_corpus):
    with running_server(sample_corpus, "--workers", 1) as server:
        yield server


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(find_blocks(page, "python"))], ids=lambda page: page.name
)
def test_python_examples_print_what_is_shown(page, working_directory, capsys):
    namespace = {"__name__": "__main__"}
    # A block's code is padded to its line number, and one blank line precedes its output.
    outputs = {len(text) - len(text.lstrip("\n")): text for text in find_blocks(page, "text")}
    write_named_files("")
    for code in find_blocks(page, "python"):
        exec(compile(code, str(page), "exec"), namespace)
        printed = mask_scores(capsys.readouterr().out)
        if expected := outputs.get(code.count("\n") + 3):
            assert_output_matches(printed, expected)
        for comment in re.findall(r"(?m)^ *print\(.*\)  # (.+)", code):
            assert mask_scores(comment) in printed


@pytest.mark.parametrize(("command", "output"), select_examples(lambda c: c.startswith("wped ")))
def test_commands_have_the_options_shown(command, output):
    target, arguments = cli, split_arguments(command)[1:]
    while isinstance(target, click.Group) and arguments and not arguments[0].startswith("-"):
        target = target.get_command(click.Context(target), arguments.pop(0))
        assert target is not None
    known = {
        name
        for option in target.get_params(click.Context(target))
        for name in option.opts + option.secondary_opts
    }
    assert {word.partition("=")[0] for word in arguments if word.startswith("--")} <= known


@pytest.mark.parametrize(("command", "output"), select_examples(can_run_on_sample))
def test_commands_run_and_print_what_is_shown(command, output, working_directory):
    if not output.strip() or split_arguments(command) != shlex.split(command):
        run_shell(command)
        return
    write_named_files(command)
    printed = mask_scores(run_on_terminal(*split_arguments(command)[1:]))
    for line in output.splitlines():
        assert line.strip() == "..." or mask_scores(line) in printed


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize(("command", "output"), select_examples(is_service_call))
def test_requests_succeed(command, output, server, working_directory):
    command = SERVICE.sub(f"127.0.0.1:{server.port}", command)
    run_shell(command.replace("curl", "curl --noproxy '*' --fail-with-body -sS", 1))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_toml_examples_parse_and_links_resolve(page):
    for code in find_blocks(page, "toml"):
        tomllib.loads(code)
    prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for link in re.findall(r"\]\((?![a-z]+:)([^)\s]+)", prose):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor and target.suffix == ".md":
            headings = re.findall(r"(?m)^#+ (.+)", BLOCK.sub("", target.read_text("utf-8")))
            anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in anchors, link


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
