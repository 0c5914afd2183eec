"""Runs `wped` and injects a fault when it opens, or renames to, a file of a given name.

Usage: fault_injection.py FAULT NAME_PATTERN ARGUMENT...
"""

import os
import signal
import sys
from fnmatch import fnmatch
from multiprocessing import active_children

from wped.builder.staging import stage as staging
from wped.cli import main

SHARD_BYTES = 16_000
FAULTS = {
    "killed": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "ctrl-c": lambda: os.killpg(0, signal.SIGINT),
    "worker-killed": lambda: os.kill(active_children()[0].pid, signal.SIGKILL),
}


def inject_on_match(event, arguments):
    path = {"open": arguments[:1], "os.rename": arguments[1:2]}.get(event)
    if pending_faults and path and fnmatch(str(path[0]), f"*/{pattern}"):
        pending_faults.pop()()


if __name__ == "__main__":
    pending_faults, pattern = [FAULTS[sys.argv.pop(1)]], sys.argv.pop(1)
    staging.SHARD_BYTES = SHARD_BYTES
    # A test run in the background inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.addaudithook(inject_on_match)
    main()
