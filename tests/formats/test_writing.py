import io
import os
import subprocess
import sys
from contextlib import nullcontext

import pytest

from wped.formats.writing import (
    replace_atomically,
    wait_until_consumed,
    write_atomically,
    write_output,
)

KILLED_WRITER = """
import os, sys
from wped.formats.writing import replace_atomically
with replace_atomically(sys.argv[1]) as path:
    path.write_bytes(b"partial")
    os.kill(os.getpid(), 9)
"""


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_replacement_keeps_mode_and_symbolic_link(tmp_path, mode):
    target, link = tmp_path / "state", tmp_path / "link"
    target.touch()
    target.chmod(mode)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"new", mode)
    assert link.is_symlink()


def test_next_write_removes_the_file_of_a_killed_writer(tmp_path):
    target = tmp_path / "state"
    target.write_bytes(b"old")
    subprocess.run([sys.executable, "-c", KILLED_WRITER, target], check=False)
    assert target.read_bytes() == b"old"
    assert len(list(tmp_path.iterdir())) == 2
    write_atomically(target, b"new")
    assert list(tmp_path.iterdir()) == [target]


def test_concurrent_write_keeps_a_live_temporary_file(tmp_path):
    with replace_atomically(tmp_path / "first") as path:
        path.write_bytes(b"1")
        write_atomically(tmp_path / "second", b"2")
    assert (tmp_path / "first").read_bytes() == b"1"


def test_failed_write_leaves_no_file(tmp_path):
    with pytest.raises(KeyError), replace_atomically(tmp_path / "state"):
        raise KeyError
    assert not list(tmp_path.iterdir())


def test_short_writes_continue_until_the_stream_stalls():
    class SmallStream(io.BytesIO):
        def write(self, data):
            return super().write(data[: min(2, 5 - self.tell())])

    stream = SmallStream()
    write_output(b"12345", stream)
    assert stream.getvalue() == b"12345"
    with pytest.raises(OSError, match="accepts no more"):
        write_output(b"6", stream)


@pytest.mark.parametrize("read_count", [2, 4])
def test_pipe_closed_with_unread_data_is_an_error(monkeypatch, read_count):
    reader, writer = os.pipe()
    with os.fdopen(writer, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        write_output(b"1234")
        os.read(reader, read_count)
        os.close(reader)
        with pytest.raises(BrokenPipeError) if read_count < 4 else nullcontext():
            wait_until_consumed()
