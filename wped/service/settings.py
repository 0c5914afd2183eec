"""The service's settings. Flags, `WPED_*` variables and the docs' table all come from here."""

import difflib
import ipaddress
from collections.abc import Callable, Iterable
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from wped.errors import InputError, LimitError


def _describe(description: str, metavar: str | None = None, **bounds: Any) -> Meta:
    return Meta(description=description, title=metavar, **bounds)


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How the service runs. A tuple's flag may be repeated."""

    host: Annotated[str, _describe("The address to listen on.", "ADDRESS")] = "127.0.0.1"
    port: Annotated[int, _describe("The port; 0 takes a free one.", "PORT", ge=0, le=65535)] = 8000
    workers: Annotated[
        int, _describe("Processes. Each keeps one core busy.", "N", ge=1, le=512)
    ] = 1
    threads: Annotated[
        int,
        _describe(
            "Concurrent requests that may wait for a recogniser or a URL.", "N", ge=1, le=512
        ),
    ] = 8
    corpus: Annotated[
        tuple[str, ...],
        _describe("A corpus for each language. Default: the last one built, or the sample.", "DIR"),
    ] = ()
    entities: Annotated[
        tuple[str, ...],
        _describe("A watch list that requests select by NAME; else the default.", "[NAME=]FILE"),
    ] = ()
    encoding: Annotated[
        str | None, _describe("The encoding of the watch lists. Default: detected.", "LABEL")
    ] = None
    model: Annotated[str | None, _describe("A model from `wped train`.", "FILE")] = None
    ontology: Annotated[
        tuple[str, ...],
        _describe(
            "Rules that requests may select by NAME, else by the file's stem.", "[NAME=]FILE"
        ),
    ] = ()
    ner: Annotated[
        tuple[str, ...],
        _describe("A recogniser that requests may select by NAME, else by kind.", "[NAME=]SPEC"),
    ] = ()
    leads: Annotated[
        str | None, _describe("A lexicon from `wped leads`, to rank new paragraphs.", "FILE")
    ] = None
    fetch: Annotated[bool, _describe("Let novelty requests fetch reports from public URLs.")] = (
        False
    )
    archive: Annotated[
        tuple[str, ...],
        _describe("A directory or JSONL file of reports for novelty to search.", "PATH"),
    ] = ()
    rss: Annotated[
        tuple[str, ...], _describe("A feed for novelty to search, with {query} in its URL.", "URL")
    ] = ()
    answer_model: Annotated[
        str | None, _describe("A Hugging Face model that answers novelty questions.", "MODEL")
    ] = None
    api_key: Annotated[
        str | None, _describe("Require this key. Prefer the variable: `ps` shows flags.", "KEY")
    ] = None
    allow_anonymous: Annotated[bool, _describe("Serve other machines without an API key.")] = False
    allow_origin: Annotated[
        tuple[str, ...],
        _describe("A site whose pages may call the service, or * for any.", "ORIGIN"),
    ] = ()
    max_body_mb: Annotated[int, _describe("The largest request body, in MiB.", "N", ge=1)] = 32
    max_reply_mb: Annotated[int, _describe("The largest reply, in MiB.", "N", ge=1)] = 128
    max_in_flight_mb: Annotated[
        int, _describe("MiB of bodies, and of unread replies, that a worker holds.", "N", ge=1)
    ] = 256
    max_batch: Annotated[
        int, _describe("The most documents, names or reports in a request.", "N", ge=1)
    ] = 10_000
    upload_timeout: Annotated[
        float, _describe("The timeout for an idle upload or download.", "SECONDS", gt=0)
    ] = 30
    drain_timeout: Annotated[
        int, _describe("How long requests in flight get after SIGTERM.", "SECONDS", ge=1, le=1800)
    ] = 25
    reload_interval: Annotated[
        float,
        _describe("The polling interval for corpora and files; 0 disables it.", "SECONDS", ge=0),
    ] = 1
    request_log: Annotated[bool, _describe("Log a line for each request.")] = True

    def __post_init__(self) -> None:
        key = self.api_key
        if key is not None and not (key and all("!" <= character <= "~" for character in key)):
            raise InputError("The API key must be printable ASCII with no spaces. Choose another.")
        if self.is_private and not is_loopback(self.host):
            raise InputError(
                f"Listening on {self.host!r} would open the service to other machines. "
                "Set WPED_API_KEY, or pass --allow-anonymous."
            )

    @property
    def is_private(self) -> bool:
        """Whether listening on loopback is the only access control."""
        return self.api_key is None and not self.allow_anonymous

    @property
    def max_body_bytes(self) -> int:
        return self.max_body_mb << 20

    def check_reply_size(self, byte_count: int) -> None:
        if byte_count > self.max_reply_mb << 20:
            raise LimitError(
                f"The reply is over the limit of {self.max_reply_mb} MiB. "
                "Send less text, or lower `candidates`."
            )


class Setting(NamedTuple):
    """One field of `Settings`, as an operator sees it."""

    name: str
    flag: str
    variable: str
    metavar: str | None
    default: Any
    description: str
    type: msgspec.inspect.Type


def list_settings() -> list[Setting]:
    settings = []
    for field in msgspec.structs.fields(Settings):
        meta = field.type.__metadata__[0]
        settings.append(
            Setting(
                name=field.name,
                flag=f"--{field.name.replace('_', '-')}",
                variable=f"WPED_{field.name.upper()}",
                metavar=meta.title,
                default=field.default,
                description=meta.description,
                type=msgspec.inspect.type_info(field.type).type,  # type: ignore[attr-defined]
            )
        )
    return settings


def reject_misspelt_variables(names: Iterable[str]) -> None:
    """Refuse close matches only: other commands, and Kubernetes, set `WPED_*` variables too."""
    known = [setting.variable for setting in list_settings()]
    for name in names:
        if name.upper().startswith("WPED_") and name not in known:
            for match in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.88):
                raise InputError(f"The variable {name} is not a setting. Rename it to {match}.")


def parse_named_values(values: Iterable[str], derive_name: Callable[[str], str]) -> dict[str, str]:
    """Split each `NAME=VALUE`; a bare value is named `derive_name(value)`."""
    named: dict[str, str] = {}
    for argument in values:
        name, equals, value = argument.partition("=")
        if not (equals and name.replace("-", "_").isidentifier()):
            name, value = derive_name(argument), argument
        if named.setdefault(name, value) != value:
            raise InputError(f"Two values are named {name!r}. Write each as NAME=VALUE.")
    return named


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
