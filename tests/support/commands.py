"""Running the real `wped` command."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

WPED = [sys.executable, "-m", "wped"]
SENTENCE = "George Bush was President from 1988-1992 and his vice president was Dan Quayle."


def run_wped(*arguments, input=b"", env=None, cwd=None):
    command = [*WPED, *map(str, arguments)]
    environment = os.environ | (env or {})
    return subprocess.run(command, input=input, capture_output=True, env=environment, cwd=cwd)


@contextmanager
def start_wped(*arguments):
    """Yield a command with pipes to talk through, in a process group of its own."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*WPED, *map(str, arguments)],
        start_new_session=True,
        # A shell's background job ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def send_request(process, request):
    process.stdin.write(encode_jsonl([request]))
    process.stdin.flush()
    return json.loads(process.stdout.readline())


def run_on_terminal(*arguments):
    """Return what a terminal is sent, without the codes that set colours."""
    controller, terminal = pty.openpty()
    output = b""
    with subprocess.Popen([*WPED, *arguments], stdout=terminal, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):
            while chunk := os.read(controller, 4096):
                output += chunk
    os.close(controller)
    return re.sub(r"\x1b\[[\d;]*m", "", output.decode()).replace("\r\n", "\n")


def encode_jsonl(requests):
    return "".join(json.dumps(request) + "\n" for request in requests).encode()


def parse_replies(output):
    return [json.loads(line) for line in output.splitlines()]


def make_request_lines(documents):
    """Return request lines of varied lengths, the fourth of them bad."""
    requests = [{"id": n, "text": f"😀 {n}. " + f"{SENTENCE} " * (n % 7)} for n in range(documents)]
    requests[3]["strategy"] = "guess"
    return encode_jsonl(requests)


def get_error_line(result):
    """Return the one line of a failure."""
    lines = [line for line in result.stderr.decode().splitlines() if "sample corpus" not in line]
    assert result.returncode != 0
    assert len(lines) == 1, lines
    return lines[0]
