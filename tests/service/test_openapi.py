import re
import subprocess
from html import escape, unescape
from pathlib import Path

import pytest

from tests.support.server import WPED, running_server
from wped.service.openapi import load_field_descriptions


def test_the_document_lists_every_route(client):
    routes = {
        (rule.rule, method.lower())
        for rule in client.application.url_map.iter_rules()
        if not rule.endpoint.startswith("web.")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    paths = client.get("/openapi.json").json["paths"]
    assert {(path, method) for path, methods in paths.items() for method in methods} == routes
    manual = "".join(
        Path(__file__).parents[2].joinpath("docs", name).read_text("utf-8")
        for name in ("http-api.md", "spotlight.md")
    )
    assert [path for path in paths if f"{path}`" not in manual] == []


def test_every_field_and_parameter_has_a_description(client):
    document = client.get("/openapi.json").json
    fields = {
        f"{schema_name}.{name}": field
        for schema_name, schema in document["components"]["schemas"].items()
        for name, field in schema.get("properties", {}).items()
    } | {
        f"{path}?{parameter['name']}": parameter
        for path, operations in document["paths"].items()
        for operation in operations.values()
        for parameter in operation["parameters"]
    }
    undescribed = [name for name, field in fields.items() if not field.get("description")]
    assert undescribed == [], "Add these to wped/service/field_descriptions.toml."
    assert escape(fields["Entity.salience"]["description"]) in client.get("/docs").text


def test_every_description_belongs_to_a_field(client):
    schemas = client.get("/openapi.json").json["components"]["schemas"]
    unused = [
        f"{schema_name}.{name}"
        for schema_name, table in load_field_descriptions().items()
        for name in table.keys() - {"_inherits"}
        if name not in schemas.get(schema_name, {}).get("properties", {})
    ]
    assert unused == []


def test_the_docs_page_needs_nothing_else_and_its_links_resolve(client):
    page = client.get("/docs").text
    assert not re.search(r'<script|src=|href="(https?:)?//', page)
    targets = set(re.findall(r'href="#([^"]+)"', page))
    assert "DetectRequest" in targets
    assert targets <= set(re.findall(r'id="([^"]+)"', page))


@pytest.mark.heavy
def test_the_docs_pages_curl_commands_work(client, two_workers):
    page = client.get("/docs", base_url=two_workers.url).text
    commands = [unescape(each) for each in re.findall(r"<pre>(curl .*?)</pre>", page)]
    assert len(commands) > 10
    for command in commands:
        reply = subprocess.run(f"{command} --fail", shell=True, capture_output=True, check=True)
        assert b'"error"' not in reply.stdout[:40]


@pytest.mark.heavy
def test_schemathesis_finds_no_server_error_and_no_schema_violation(sample_corpus, tmp_path):
    with running_server(sample_corpus, env={"WPED_API_KEY": "k"}) as server:
        command = [Path(WPED).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
        # A schema cannot say which ontologies exist, or that spans must lie within the text.
        command += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
        command += ["--header", "Authorization: Bearer k"]
        command += ["--seed", "1", "--max-examples", "40", "--suppress-health-check", "all"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-8000:]
        assert server.read_log().count("route=/v1/entities status=200") > 10
