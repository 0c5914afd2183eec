"""Run WPED or its tests from a checkout, setting up a virtual environment when needed.

python3 scripts/dev.py wped ARGUMENTS...   run the wped command
python3 scripts/dev.py test                lint, types, import layers and the everyday tests
python3 scripts/dev.py test --all          the same with every extra, and the heavy tests too

Anything else after `test` goes to pytest. Only the standard library is used here.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PINS = ROOT / "constraints.txt"
# Each set of packages holds those before it.
PACKAGE_SETS = [".", ".[test]", ".[test-all]"]
SPACY_MODEL = "en_core_web_sm"


def get_executable(name: str) -> Path:
    return VENV / "bin" / name


def log_message(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_setup_step(description: str, *command: object) -> None:
    """Run a step of the set-up, showing its output only if it fails."""
    log_message(f"{description} ...")
    result = subprocess.run(
        [str(argument) for argument in command],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode:
        sys.exit(f"{result.stdout}\n{description} failed. Fix the error above and run this again.")


def is_environment_usable() -> bool:
    """A virtual environment must not have moved, and its Python must be this release."""
    if not (get_executable("python").exists() and get_executable("pip").exists()):
        return False
    settings = (VENV / "pyvenv.cfg").read_text("utf-8")
    major, minor = sys.version_info[:2]
    return str(VENV) in settings and f"version = {major}.{minor}." in settings


def install_packages(packages: str) -> None:
    if not is_environment_usable():
        run_setup_step(f"Creating {VENV}", sys.executable, "-m", "venv", "--clear", VENV)
    digest = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed.txt"
    sufficient_stamps = [
        f"{digest} {name}" for name in PACKAGE_SETS[PACKAGE_SETS.index(packages) :]
    ]
    if stamp.exists() and stamp.read_text("utf-8") in sufficient_stamps:
        return
    run_setup_step(
        "Installing the pinned packages",
        *(
            get_executable("python"),
            "-m",
            "pip",
            "install",
            "--constraint",
            PINS,
            "--editable",
            packages,
        ),
    )
    stamp.write_text(sufficient_stamps[0], "utf-8")


def install_spacy_model() -> None:
    probe = f"import importlib.util as u; raise SystemExit(not u.find_spec({SPACY_MODEL!r}))"
    if subprocess.call([get_executable("python"), "-c", probe]):
        download = [get_executable("python"), "-m", "spacy", "download", SPACY_MODEL]
        run_setup_step(f"Downloading {SPACY_MODEL}", *download)


def run_wped(arguments: list) -> int:
    install_packages(".")
    command = [str(get_executable("wped")), *arguments]
    os.execv(command[0], command)  # Signals then reach wped itself.


def run_tests(arguments: list) -> int:
    pytest_arguments = [argument for argument in arguments if argument != "--all"]
    if "--all" in arguments:
        install_packages(".[test-all]")
        install_spacy_model()
        pytest_arguments = ["-m", "heavy or not heavy", *pytest_arguments]
    else:
        install_packages(".[test]")
    checks = {
        "lint": ["ruff", "check", "--quiet"],
        "format": ["ruff", "format", "--check", "--quiet"],
        "types": ["mypy"],
        "import layers": ["lint-imports", "--no-logo"],
        "tests": ["pytest", "--quiet", *pytest_arguments],
    }
    failed = []
    for name, (tool, *options) in checks.items():
        log_message(f"== {name}")
        if subprocess.call([get_executable(tool), *options], cwd=ROOT):
            failed.append(name)
    log_message(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def main() -> int:
    if sys.version_info < (3, 15):
        sys.exit(f"WPED needs Python 3.15 or newer, and this is {sys.version.split()[0]}.")
    commands = {"wped": run_wped, "test": run_tests}
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name not in commands:
        log_message(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return commands[name](sys.argv[2:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
