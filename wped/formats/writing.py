"""Writes that either complete or fail: atomic file replacement, and standard output."""

import errno
import fcntl
import os
import secrets
import select
import shutil
import stat
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_TEMPORARY_PREFIX = ".writing-"
_SUFFIX_LENGTH = 8
_POLL_MILLISECONDS = 5


def write_output(data: bytes, stream: IO[bytes] | None = None) -> None:
    """Write and flush all of `data` to `stream` (standard output), or raise OSError."""
    if stream is None:
        sys.stdout.flush()
        stream = sys.stdout.buffer
    remaining = memoryview(data)
    while remaining:
        # An unbuffered stream reports a short write by its count; the next write raises the cause.
        if not (byte_count := stream.write(remaining)):
            raise OSError(errno.EAGAIN, "The output accepts no more data")
        remaining = remaining[byte_count:]
    stream.flush()


def wait_until_consumed(timeout: float = 2.0) -> None:
    """Raise BrokenPipeError if standard output is a pipe whose reader closes it with data unread.

    After `timeout` seconds, a reader that is still attached is assumed to read the rest.
    """
    try:
        descriptor = sys.stdout.fileno()
    except OSError, ValueError:
        return
    if sys.platform != "linux" or not stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        return
    poller, deadline = select.poll(), time.monotonic() + timeout
    poller.register(descriptor, select.POLLERR)
    while time.monotonic() < deadline:
        is_closed = bool(poller.poll(_POLL_MILLISECONDS))
        if not any(fcntl.ioctl(descriptor, termios.FIONREAD, bytes(4))):
            return
        if is_closed:
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


def write_atomically(path: str | Path, data: bytes, *, mode: int = 0o666) -> None:
    """Replace the file at `path` with `data`, as `replace_atomically` does."""
    with replace_atomically(path, mode=mode) as temporary_path:
        temporary_path.write_bytes(data)


@contextmanager
def replace_atomically(path: str | Path, *, mode: int = 0o666) -> Iterator[Path]:
    """Yield a temporary file that replaces `path` if the block succeeds.

    A reader, or a crash, sees the old content or the new. An existing file keeps its mode and
    owner; a new one gets `mode`, less the umask. Symbolic links are followed, and a device or pipe
    is written directly. Temporary files that killed processes left in the directory are removed.
    """
    previous = Path(path).stat() if Path(path).exists() else None
    if previous and stat.S_ISDIR(previous.st_mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if previous and not stat.S_ISREG(previous.st_mode):
        yield Path(path)
        return
    target = Path(path).resolve()
    _remove_stale_files(target.parent)
    try:
        temporary_path, descriptor = _create_locked_file(target.parent, 0o600 if previous else mode)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    try:
        yield temporary_path
        if previous:
            for user, group in ((-1, previous.st_gid), (previous.st_uid, -1)):
                with suppress(OSError):
                    os.fchown(descriptor, user, group)
            os.fchmod(descriptor, stat.S_IMODE(previous.st_mode))
        os.fsync(descriptor)
        temporary_path.replace(target)
    finally:
        temporary_path.unlink(missing_ok=True)
        os.close(descriptor)


def _create_locked_file(directory: Path, mode: int) -> tuple[Path, int]:
    """The lock marks the file as in use, and ends with the process however that exits."""
    while True:
        path = directory / (_TEMPORARY_PREFIX + secrets.token_hex(_SUFFIX_LENGTH // 2))
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        # Another writer can remove the file as stale before it is locked.
        if path.exists():
            return path, descriptor
        os.close(descriptor)


def _remove_stale_files(directory: Path) -> None:
    for path in directory.glob(_TEMPORARY_PREFIX + "?" * _SUFFIX_LENGTH):
        with suppress(OSError):
            descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                (shutil.rmtree if path.is_dir() else os.unlink)(path)
            finally:
                os.close(descriptor)
