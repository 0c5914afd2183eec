"""`wped consolidate`: one set of entities across documents."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec.structs import replace

from wped.cli.rendering.terminal import format_one_line
from wped.cli.support.lines import answer_lines, write_json, write_replies, write_text
from wped.cli.support.options import (
    DetectorSettings,
    decode_argument,
    encoding_option,
    jsonl_option,
    request_options,
)
from wped.consolidation.consolidator import (
    ConsolidateRequest,
    Consolidation,
    Consolidator,
    Document,
    consolidate,
)
from wped.detector.batch import JsonLinesProcessor, Replies
from wped.detector.state import StateFile
from wped.errors import InputError
from wped.formats.decoding import decode_text
from wped.formats.inputs import get_input_name, read_document
from wped.formats.jsonl import merge_defaults, read_lines
from wped.formats.writing import wait_until_consumed
lazy from wped.api import Detector

# Short, since a caller may send many lines before it reads a reply.
_LINE_READ_TIMEOUT_SECONDS = 0.1
_COLLECTION_REMEDY = (
    "Give one file for each document, or send requests to standard input, with --jsonl for many."
)
_REQUEST = '{"documents": [{"id": "a", "text": "..."}], "names": ["..."]}'


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--name",
    "names",
    multiple=True,
    type=decode_argument,
    metavar="NAME",
    help="A bare name to add.",
)
@jsonl_option
@encoding_option
@click.option(
    "--state",
    "state_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Remember entities in this file, so that `new` means new since earlier runs.",
)
@click.option(
    "--keep",
    type=click.IntRange(1, 2**53),
    metavar="N",
    help="Forget the entities that none of the latest N documents mention.",
)
@request_options
def command(
    files: tuple[str, ...],
    names: tuple[str, ...],
    jsonl: bool,
    encoding: str | None,
    state_path: Path | None,
    keep: int | None,
    settings: DetectorSettings,
    options: dict[str, Any],
) -> None:
    """Merge the entities of several documents, and say which are new.

    Each FILE is a text or a web page. With no FILE or --name, standard input holds a JSON
    request with `documents`, `names` and `state`.
    """
    if jsonl and (files or names):
        raise click.UsageError("--jsonl reads standard input, so it takes no FILE or --name.")
    defaults = options | ({"keep": keep} if keep else {})
    request = None if jsonl else _read_request(files, names, defaults, encoding)
    detector = settings.open()
    if state_path is None:
        if request is None:
            answer = partial(consolidate, detector)
            answer_lines(ConsolidateRequest, answer, defaults, encoding=encoding)
        else:
            _write_reply(consolidate(detector, request))
        return
    with StateFile(state_path) as file:
        session = _FileSession(detector, file)
        if request is None:
            write_replies(session.answer_lines(defaults, encoding))
        else:
            with session.pending_save:
                _write_reply(session.answer_request(request))
                wait_until_consumed()


class _FileSession:
    """Answers requests from a state file, which is replaced only after each reply is written."""

    def __init__(self, detector: Detector, file: StateFile) -> None:
        self._detector, self._file = detector, file
        self._consolidator = Consolidator(detector, file.load())
        self.pending_save = ExitStack()

    def answer_request(self, request: ConsolidateRequest) -> Consolidation:
        if request.state is not None:
            raise InputError("The request has a `state` and --state is set. Give only one.")
        entities = self._consolidator.read(request)
        state = self._consolidator.state
        try:
            self.pending_save.enter_context(self._file.stage(state))
        except InputError:
            self._consolidator = Consolidator(self._detector, self._file.load())
            raise
        return Consolidation(request.id, self._detector.info, entities, state)

    def answer_lines(self, defaults: dict[str, Any], encoding: str | None) -> Iterator[Replies]:
        # The state would be most of each line, and it is in the file.
        process = JsonLinesProcessor(
            ConsolidateRequest, lambda r: replace(self.answer_request(r), state=None), defaults
        )
        for line in read_lines(sys.stdin.buffer, encoding):
            with self.pending_save:
                yield process([line])
                wait_until_consumed(_LINE_READ_TIMEOUT_SECONDS)


def _read_request(
    files: tuple[str, ...], names: tuple[str, ...], defaults: dict[str, Any], encoding: str | None
) -> ConsolidateRequest:
    if files or names:
        texts = [read_document(file, encoding, remedy=_COLLECTION_REMEDY).text for file in files]
        documents = [
            Document(id=get_input_name(file), text=text)
            for file, text in zip(files, texts, strict=True)
        ]
        return ConsolidateRequest(documents=documents, names=list(names), **defaults)
    if sys.stdin.isatty():
        raise click.UsageError("Give text files, --name, or a JSON request on standard input.")
    content = decode_text(sys.stdin.buffer.read(), "Standard input", encoding).encode()
    try:
        return msgspec.json.decode(merge_defaults(content, defaults), type=ConsolidateRequest)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(
            f"Standard input is not a request: {error}. Send {_REQUEST}, or use --jsonl for many."
        ) from error


def _write_reply(reply: Consolidation) -> None:
    if not sys.stdout.isatty():
        write_json(reply)
        return
    for entity in reply.entities:
        status = click.style("new  ", bold=True) if entity.new else "known"
        types = f" ({' > '.join(entity.types)})" if entity.types else ""
        instances = ", ".join(f"{name} ×{count}" for name, count in entity.instances.items())
        source = "" if entity.introduced_by is None else f"; first in {entity.introduced_by}"
        summary = format_one_line(f"{entity.title or entity.name}{types}: {instances}{source}")
        write_text(f"{status} {summary}")
    if not reply.entities:
        write_text("No entities.")
