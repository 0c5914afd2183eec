"""The OpenAPI document, derived from the route declarations and their record types."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from wped import __version__
from wped.detector.records import MAX_TEXT_CHARS
from wped.ontology.rules import MAX_DEPTH, MAX_PATTERN_CHARS, MAX_RULES
from wped.service.request_parsing import JSON_LINES, MAX_JSON_CONTAINERS, MAX_JSON_DEPTH
from wped.service.responses import PROBLEM_JSON, XML, Problem
from wped.service.routing import Content, Route
from wped.service.settings import Settings
from wped.service.spotlight.records import SpotlightQuery

type Json = dict[str, Any]

ERROR_DESCRIPTIONS = {
    400: "The body is cut off or unreadable, or a Spotlight parameter is refused.",
    401: "The API key is missing or wrong.",
    403: "The service has no API key and the Host is not a local name.",
    404: "No entity has this id.",
    406: "Accept allows neither JSON nor XML.",
    408: "The upload stalled.",
    413: "The request or its reply is over a limit.",
    415: "The body's type, charset or encoding is not one that the path reads.",
    422: "A field is unknown, missing or wrong.",
    502: "A recogniser failed.",
    503: "The worker is at its limit of bytes in flight. Retry the request.",
}


def build_specification(routes: Sequence[Route], settings: Settings) -> Json:
    record_types = {Problem: None} | {
        record_type: None
        for route in routes
        for alternatives in (*route.bodies.values(), *route.responses.values())
        for record_type in alternatives
    }
    links, schemas = msgspec.json.schema_components(
        record_types, ref_template="#/components/schemas/{name}"
    )
    references = dict(zip(record_types, links, strict=True))
    _describe_fields(schemas)
    # In Spotlight's form, the list is one comma-separated value.
    properties = schemas[SpotlightQuery.__name__]["properties"]
    properties["types"] = {"type": "string", "description": properties["types"]["description"]}
    paths: Json = {}
    for route in routes:
        operation = _build_operation(route, references)
        if settings.api_key and not route.is_public:
            operation["security"] = [{"bearer": []}, {"header": []}]
        paths.setdefault(route.path, {})[route.method.lower()] = operation
    problem = {PROBLEM_JSON: {"schema": references[Problem]}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "WPED", "version": __version__, "description": _describe_api(settings)},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": {
                str(status): {"description": description, "content": problem}
                for status, description in ERROR_DESCRIPTIONS.items()
            },
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "header": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
            },
        },
    }


@cache
def load_field_descriptions() -> dict[str, dict[str, str]]:
    """Return the tables of field_descriptions.toml, by schema name."""
    return msgspec.toml.decode(
        files("wped.service").joinpath("field_descriptions.toml").read_bytes(),
        type=dict[str, dict[str, str]],
    )


def _describe_fields(schemas: Json) -> None:
    """Add a description to each property of `schemas` that its record does not describe."""
    tables = load_field_descriptions()
    for schema_name, schema in schemas.items():
        table = tables.get(schema_name)
        while table:
            for name, field in schema.get("properties", {}).items():
                if name in table:
                    field.setdefault("description", table[name])
            table = tables[table["_inherits"]] if "_inherits" in table else None


def _describe_api(settings: Settings) -> str:
    return (
        "Finds the people, places and organisations in a text and ties each to its Wikipedia page. "
        f"Offsets count code points. A request may have {settings.max_body_mb} MiB, "
        f"{settings.max_batch:,} documents, and {MAX_JSON_CONTAINERS:,} JSON arrays and objects "
        f"nested {MAX_JSON_DEPTH} deep. A text may have {MAX_TEXT_CHARS:,} characters, and a reply "
        f"{settings.max_reply_mb} MiB. An inline ontology may have {MAX_RULES:,} rules, "
        f"{MAX_DEPTH} levels and {MAX_PATTERN_CHARS:,} characters a pattern."
    )


def _build_operation(route: Route, references: dict[Any, Json]) -> Json:
    success = {"description": "Success.", "content": _build_content(route.responses, references)}
    operation: Json = {
        "operationId": route.method.lower() + route.path.replace("/", "_"),
        "summary": route.summary,
        "description": route.description,
        "parameters": _build_parameters(route.query) if route.query else [],
        "responses": {str(route.success_status): success}
        | {str(code): {"$ref": f"#/components/responses/{code}"} for code in ERROR_DESCRIPTIONS},
    }
    if content := _build_content(route.bodies, references):
        if (first_type := next(iter(content))) != JSON_LINES:
            content[first_type]["example"] = route.example
        operation["requestBody"] = {"required": first_type != JSON_LINES, "content": content}
    return operation


def _build_content(content: Content, references: dict[Any, Json]) -> Json:
    result: Json = {}
    for media_type, record_types in content.items():
        schemas = [references[record_type] for record_type in record_types]
        schema = schemas[0] if len(schemas) == 1 else {"anyOf": schemas}
        if media_type == JSON_LINES:
            # OpenAPI 3.1 has no keyword for a stream of records; 3.2 calls it itemSchema.
            result[media_type] = {"schema": {"type": "string"}, "x-itemSchema": schema}
        else:
            result[media_type] = {} if media_type == XML else {"schema": schema}
    return result


def _build_parameters(record_type: type) -> list[Json]:
    """Return the fields of `record_type` as query parameters, which cannot be objects."""
    schemas = msgspec.json.schema(record_type)["$defs"]
    _describe_fields(schemas)
    record = schemas[record_type.__name__]
    parameters = []
    for name, field in record["properties"].items():
        schema = {key: value for key, value in field.items() if value is not None}
        parameter = {"name": name, "in": "query", "description": schema.pop("description", "")}
        # "null" is a valid value for an optional number or boolean, but is text for a string.
        if "anyOf" in schema and schema["anyOf"][0].get("type") not in ("number", "boolean"):
            schema = schema["anyOf"][0]
        parameter |= {"required": name in record.get("required", ()), "schema": schema}
        parameters.append(parameter | {"allowEmptyValue": record_type is SpotlightQuery})
    return parameters
