"""A client of `wped serve`, with the methods and result types of `wped.Detector`."""

from collections.abc import Iterable, Iterator, Mapping
from http import HTTPStatus
from itertools import batched
from typing import Any, Self
from urllib.parse import urlencode, urlsplit

import msgspec
import requests

from wped import errors
from wped.consolidation.consolidator import Consolidation, Document
from wped.detector.batch import LineError
from wped.detector.records import CorpusInfo, Detection, DetectRequest, Lookup
from wped.detector.validation import check_types
from wped.errors import InputError, LimitError, WpedError
from wped.formats.retries import create_retry_session
from wped.knowledge.records import (
    RECONCILIATION_LIMIT,
    SUGGESTION_LIMIT,
    EntityDetails,
    EntityType,
    ReconciliationCandidate,
    ReconciliationResult,
    Suggestions,
    check_limit,
)
from wped.novelty.records import Novelty, Report

# Far below the service's body limit, and cheap to retry.
BATCH_BYTES = 1_000_000
_FORM = "application/x-www-form-urlencoded"
_TRANSIENT_STATUSES = (408, 429, 502, 503, 504)


class ServiceError(WpedError):
    """The service cannot be reached, refuses the API key, or fails for a reason of its own."""


class _Problem(msgspec.Struct):
    detail: str
    code: str | None = None


class _Health(msgspec.Struct):
    corpus: CorpusInfo
    builds: dict[str, str] = {}


class Client:
    """Calls a WPED service. A refused request raises what the library would.

    The service holds no state, so any request is safe to repeat. A failed connection or a busy
    server is tried `retries` more times, with exponential backoff. `timeout` is in seconds.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        api_key: str | None = None,
        timeout: float = 120,
        retries: int = 4,
        batch_size: int = 100,
    ) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise InputError("The service's URL must look like http://127.0.0.1:8000.")
        self.url = url.rstrip("/")
        self.timeout = timeout
        self.batch_size = batch_size
        # For messages: a URL can contain a proxy's password.
        self._host = parts.netloc.rpartition("@")[2]
        self.session = create_retry_session(retries, statuses=_TRANSIENT_STATUSES)
        if key := (api_key or "").strip():
            if not (key.isascii() and key.isprintable()):
                raise InputError("The API key must be one line of ASCII. Check how it was copied.")
            self.session.headers["X-API-Key"] = key

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.session.close()

    @property
    def info(self) -> CorpusInfo:
        """The service's default corpus."""
        return self._decode(self._request("/healthz"), _Health).corpus

    @property
    def languages(self) -> list[str]:
        """The codes that a request's `language` may have, the default first."""
        return list(self._decode(self._request("/healthz"), _Health).builds)

    def answer(self, request: DetectRequest) -> Detection:
        return self._post("/v1/entities", request, Detection)

    def detect(self, text: str, **fields: Any) -> Detection:
        """Return a text's entities. `fields` are those of a request, such as `strategy`."""
        return self._post("/v1/entities", {"text": text, **fields}, Detection)

    def detect_many(self, texts: Iterable[str], **options: Any) -> Iterator[Detection]:
        """Yield each text's entities in order, sending up to `batch_size` texts at a time.

        A text that is refused raises its error after the results that precede it.
        """
        if isinstance(texts, str):
            raise InputError("detect_many takes a list of texts. For one text, call detect.")
        batch: list[bytes] = []
        size = 0
        for text in texts:
            try:
                line = _encode({"text": text, **options})
            except InputError:
                yield from self._detect_batch(batch)
                raise
            if len(batch) >= self.batch_size or size + len(line) > BATCH_BYTES:
                yield from self._detect_batch(batch)
                batch, size = [], 0
            batch.append(line)
            size += len(line)
        yield from self._detect_batch(batch)

    def lookup(self, name: str, language: str | None = None) -> Lookup:
        """Return the pages that a name can mean, most likely first."""
        return self._get("/v1/lookup", Lookup, name=name, language=language)

    def get_entity(self, id: str, language: str | None = None) -> EntityDetails:
        """Return the entity that has this id or page URL, or raise NotFoundError."""
        return self._get("/v1/entity", EntityDetails, id=id, language=language)

    def suggest(
        self, prefix: str, limit: int = SUGGESTION_LIMIT, language: str | None = None
    ) -> Suggestions:
        """Return the most linked entities that have a name with `prefix`, in any letter case."""
        query = {"prefix": prefix, "limit": str(limit), "language": language}
        return self._get("/v1/suggest", Suggestions, **query)

    def reconcile(
        self,
        names: Iterable[str],
        types: str | Iterable[str] = (),
        limit: int = RECONCILIATION_LIMIT,
        language: str | None = None,
    ) -> Iterator[list[ReconciliationCandidate]]:
        """Yield each bare name's candidates, sending up to `batch_size` names at a time."""
        if isinstance(names, str):
            raise InputError("`names` is one string, not a list of names. Put it in a list.")
        check_limit(limit)
        if expected := [types] if isinstance(types, str) else list(types):
            check_types(expected, self.list_types(language))
        options = {"type": expected, "limit": limit}
        return (
            candidates
            for batch in batched(names, self.batch_size, strict=False)
            for candidates in self._reconcile_batch(batch, options, language)
        )

    def list_types(self, language: str | None = None) -> list[str]:
        """Return the names that `types` accepts when a request selects no ontology."""
        reply = self._get("/reconcile/suggest/type", dict[str, list[EntityType]], language=language)
        return [each.id for each in reply["result"]]

    def consolidate(
        self, documents: Iterable[str | Document | Mapping[str, Any]] = (), **fields: Any
    ) -> Consolidation:
        """Merge documents' entities. Pass a reply's `state` to the next call to continue."""
        request = {"documents": _to_records(documents), **fields}
        return self._post("/v1/consolidate", request, Consolidation)

    def novelty(
        self,
        seed: str | Report | Mapping[str, Any] | None = None,
        reports: Iterable[str | Report | Mapping[str, Any]] = (),
        **fields: Any,
    ) -> Novelty:
        """Return what the reports add. `fields` are `questions`, `compare`, `state` and so on."""
        request = {"seed": _to_record(seed), "reports": _to_records(reports), **fields}
        return self._post("/v1/novelty", request, Novelty)

    def _detect_batch(self, lines: list[bytes]) -> Iterator[Detection]:
        if not lines:
            return
        try:
            content = self._request("/v1/entities/batch", b"\n".join(lines), "application/x-ndjson")
        except LimitError:
            # This service, or a proxy, has a lower limit than the default.
            if (half := len(lines) // 2) == 0:
                raise
            yield from self._detect_batch(lines[:half])
            yield from self._detect_batch(lines[half:])
            return
        replies = content.splitlines()
        if len(replies) != len(lines):
            raise ServiceError(
                f"{self._host} answered {len(replies)} of {len(lines)} texts. Try again."
            )
        for reply in replies:
            try:
                yield msgspec.json.decode(reply, type=Detection)
            except msgspec.DecodeError:
                failure = self._decode(reply, LineError)
                raise _get_error_class(failure.code)(failure.error) from None

    def _reconcile_batch(
        self, names: tuple[str, ...], options: dict[str, Any], language: str | None
    ) -> list[list[ReconciliationCandidate]]:
        queries = {f"q{index}": {"query": name, **options} for index, name in enumerate(names)}
        body = urlencode({"queries": _encode(queries)}).encode()
        try:
            content = self._request("/reconcile", body, _FORM, {"language": language})
        except LimitError:
            if (half := len(names) // 2) == 0:
                raise
            halves = names[:half], names[half:]
            return [c for each in halves for c in self._reconcile_batch(each, options, language)]
        results = self._decode(content, dict[str, ReconciliationResult])
        return [results[key].result for key in queries]

    def _get[Reply](self, path: str, reply_type: type[Reply], **parameters: str | None) -> Reply:
        query = {k: v and v.encode(errors="surrogatepass") for k, v in parameters.items()}
        return self._decode(self._request(path, query=query), reply_type)

    def _post[Reply](self, path: str, request: object, reply_type: type[Reply]) -> Reply:
        return self._decode(self._request(path, _encode(request)), reply_type)

    def _request(
        self,
        path: str,
        body: bytes | None = None,
        content_type: str = "application/json",
        query: Mapping[str, bytes | str | None] | None = None,
    ) -> bytes:
        try:
            response = self.session.request(
                "GET" if body is None else "POST",
                self.url + path,
                params=query,
                data=body,
                headers={"Content-Type": content_type},
                timeout=self.timeout,
                # A redirect would carry the key and the text to another URL.
                allow_redirects=False,
            )
        except requests.RequestException as error:
            raise ServiceError(
                f"No complete response from {self._host} ({type(error).__name__}). "
                "Check the URL, and that `wped serve` is running there."
            ) from error
        if response.status_code != HTTPStatus.OK:
            raise self._create_error(response)
        return response.content

    def _create_error(self, response: requests.Response) -> WpedError:
        status = response.status_code
        try:
            problem = msgspec.json.decode(response.content, type=_Problem)
        except msgspec.DecodeError, UnicodeError:
            problem = _Problem(f"{self._host} answered {status}. Check the service's URL.")
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return LimitError(problem.detail)
        if status == HTTPStatus.BAD_REQUEST:
            return InputError(problem.detail)
        return _get_error_class(problem.code)(problem.detail)

    def _decode[Reply](self, content: bytes, reply_type: type[Reply]) -> Reply:
        try:
            return msgspec.json.decode(content, type=reply_type)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise ServiceError(
                f"{self._host} did not answer as WPED does: {error}. Check the service's URL."
            ) from error


def _encode(request: object) -> bytes:
    try:
        return msgspec.json.encode(request)
    except UnicodeError as error:
        raise InputError("The request contains a lone surrogate. Decode its text again.") from error
    except TypeError as error:
        raise InputError(f"The request cannot be sent as JSON: {error}.") from error


def _to_record(document: object) -> object:
    return {"text": document} if isinstance(document, str) else document


def _to_records(documents: Iterable[object]) -> list[object]:
    if isinstance(documents, str):
        raise InputError("A list of texts is needed, not one string. Put it in a list.")
    return [_to_record(document) for document in documents]


def _get_error_class(code: str | None) -> type[WpedError]:
    error_class = vars(errors).get(code or "")
    return (
        error_class
        if isinstance(error_class, type) and issubclass(error_class, WpedError)
        else ServiceError
    )
