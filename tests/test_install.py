"""Installs WPED as its users do, in clean environments outside the checkout."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SENTENCE = "Dan Quayle visited NATO."
SERVICE_SCRIPT = f"""
import wped
from wped.service.app import create_app

assert "site-packages" in wped.__file__
client = create_app(wped.Detector()).test_client()
assert client.get("/").status_code == 200
story = {{"reports": [{{"id": "a", "text": {SENTENCE!r}}}]}}
assert "Dan Quayle" in client.post("/v1/novelty", json=story).text
"""


def parse_package_name(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def run_command(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["WPED_HOME"] = str(cwd / "home")
    arguments = list(map(str, command))
    result = subprocess.run(
        arguments, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=900
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result


def get_titles(result):
    return [entity["title"] for entity in json.loads(result.stdout)["entities"]]


def test_every_imported_package_is_declared():
    imported = set()
    for path in ROOT.glob("wped/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    extras = PROJECT["optional-dependencies"]
    optional = [each for name in extras if not name.startswith("test") for each in extras[name]]
    # dask[distributed] brings the second.
    declared = {"wped", "distributed", *map(parse_package_name, PROJECT["dependencies"] + optional)}
    providers = packages_distributions()
    assert [
        module
        for module in sorted(imported - sys.stdlib_module_names)
        if declared.isdisjoint(map(parse_package_name, providers.get(module, [module])))
    ] == []


def test_every_declared_package_is_pinned():
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pinned = {parse_package_name(line) for line in lines if "==" in line}
    groups = [PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()]
    assert {parse_package_name(each) for group in groups for each in group} - pinned == {"wped"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository that holds the checkout's files as they are now."""
    directory = tmp_path_factory.mktemp("repository")
    listed = run_command(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT
    )
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, directory / name)
    run_command("git", "init", cwd=directory)
    run_command("git", "add", ".", cwd=directory)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run_command(
        "git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=directory
    )
    return directory


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of a source archive, so that it shows what either leaves out."""
    directory = tmp_path_factory.mktemp("dist")
    run_command(sys.executable, "-m", "build", "--outdir", directory, repository, cwd=directory)
    return next(directory.glob("*.whl"))


@pytest.mark.heavy
def test_the_wheel_holds_every_file_of_the_package(repository, wheel):
    files = run_command("git", "ls-files", "wped", cwd=repository).stdout.splitlines()
    with zipfile.ZipFile(wheel) as archive:
        shipped = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert sorted(shipped) == sorted(files)


@pytest.mark.heavy
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_works(source, repository, wheel, tmp_path):
    run_command(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    bin_directory = tmp_path / "env" / "bin"
    package = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    pins = ["--constraint", ROOT / "constraints.txt"]
    run_command(bin_directory / "pip", "install", "--no-compile", *pins, package, cwd=tmp_path)
    assert get_titles(run_command(bin_directory / "wped", "detect", SENTENCE, cwd=tmp_path)) == [
        "Dan Quayle",
        "NATO",
    ]
    run_command(bin_directory / "python", "-c", SERVICE_SCRIPT, cwd=tmp_path)
    shutil.rmtree(tmp_path / "env")


@pytest.mark.heavy
def test_a_fresh_clone_sets_itself_up_once(repository, tmp_path):
    run_command("git", "clone", repository, "clone", cwd=tmp_path)
    command = [sys.executable, "clone/scripts/dev.py", "wped", "detect", SENTENCE]
    first, second = run_command(*command, cwd=tmp_path), run_command(*command, cwd=tmp_path)
    assert get_titles(first) == get_titles(second) == ["Dan Quayle", "NATO"]
    assert "Installing" in first.stderr
    assert "Installing" not in second.stderr
    with (tmp_path / "clone" / "constraints.txt").open("a") as pins:
        pins.write("# changed\n")
    assert "Installing" in run_command(*command, cwd=tmp_path).stderr
    settings = tmp_path / "clone" / ".venv" / "pyvenv.cfg"
    settings.write_text(re.sub("version = .*", "version = 3.11.7", settings.read_text()))
    assert "Creating" in run_command(*command, cwd=tmp_path).stderr
    shutil.rmtree(tmp_path / "clone" / ".venv")


def test_an_old_python_is_told_which_one_to_use():
    script = ROOT / "scripts" / "dev.py"
    ast.parse(script.read_bytes(), feature_version=(3, 9))
    old_version_script = "import runpy, sys; sys.version_info = (3, 14)\n"
    old_version_script += "runpy.run_path(sys.argv[1], run_name='__main__')"
    result = subprocess.run(
        [sys.executable, "-c", old_version_script, script], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert f"needs Python {PROJECT['requires-python'].removeprefix('>=')} or newer" in result.stderr
