import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from wped.cli import serve
from wped.errors import InputError
from wped.service.app import create_app
from wped.service.settings import (
    Settings,
    list_settings,
    parse_named_values,
    reject_misspelt_variables,
)

LOOKUP = "/v1/lookup?name=NATO"


@pytest.fixture(scope="module")
def keyed_client(detector):
    settings = Settings(api_key="s3cret", allow_origin=("https://news.example",))
    return create_app(detector, settings).test_client()


@pytest.fixture
def parse_settings(monkeypatch):
    """Parse a command line and return its settings, without listening."""

    def parse(*flags, **env):
        given = []
        monkeypatch.setattr("wped.cli.serve.serve", given.append)
        CliRunner().invoke(serve.command, flags, env=env, catch_exceptions=False)
        return given[0]

    return parse


def test_only_pages_and_the_health_check_answer_without_the_key(keyed_client):
    rules = [rule for rule in keyed_client.application.url_map.iter_rules() if not rule.arguments]
    refused = {
        rule.rule
        for rule in rules
        if keyed_client.open(rule.rule, method=min(rule.methods - {"OPTIONS"})).status_code == 401
    }
    public = {rule.rule for rule in rules} - refused
    pages = {"/", "/tell-me-more", "/docs", "/openapi.json"}
    # A reconciliation client's links to Wikipedia carry no key.
    assert public == {*pages, "/healthz", "/reconcile/view"}


@pytest.mark.parametrize(
    ("headers", "auth", "status"),
    [
        ({"Authorization": "Bearer s3cret"}, None, 200),
        ({"X-API-Key": "s3cret"}, None, 200),
        ({}, ("anyone", "s3cret"), 200),
        ({}, ("s3cret", ""), 401),
        ({"Authorization": "Bearer s3cre"}, None, 401),
        ({"Authorization": "Basic é"}, None, 401),
        ({"X-API-Key": "é"}, None, 401),
    ],
)
def test_ways_to_give_the_key(keyed_client, headers, auth, status):
    response = keyed_client.get(LOOKUP, headers=headers, auth=auth)
    assert response.status_code == status
    assert ("WWW-Authenticate" in response.headers) == (status == 401)


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:80", 200), ("127.0.0.1", 200), ("[::1]:80", 200), ("rebound.example:80", 403)],
)
def test_without_a_key_only_local_names_are_answered(client, keyed_client, host, status):
    headers = {"Host": host, "X-API-Key": "s3cret"}
    assert client.get(LOOKUP, headers=headers).status_code == status
    assert keyed_client.get(LOOKUP, headers=headers).status_code == 200


def test_only_allowed_sites_may_read_replies(client, keyed_client):
    def get_allowed_origin(client, origin):
        return client.options(
            "/v1/entities", headers={"Origin": origin}
        ).access_control_allow_origin

    assert get_allowed_origin(keyed_client, "https://news.example") == "https://news.example"
    assert get_allowed_origin(keyed_client, "https://other.example") is None
    assert get_allowed_origin(client, "https://news.example") is None


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "wped.example"])
def test_leaving_loopback_takes_a_key_or_a_flag(host):
    with pytest.raises(InputError, match="--allow-anonymous"):
        Settings(host=host)
    with pytest.raises(InputError, match="API key"):
        Settings(host=host, api_key="")
    assert Settings(host=host, api_key="k").host == Settings(host=host, allow_anonymous=True).host


def test_the_command_has_the_declared_defaults(parse_settings):
    assert parse_settings() == Settings()
    assert Settings().host == "127.0.0.1"


def test_a_flag_overrides_its_variable(parse_settings):
    settings = parse_settings(
        *("--port", "9"),
        WPED_PORT="8",
        WPED_FETCH="true",
        WPED_REQUEST_LOG="0",
        WPED_ONTOLOGY="my rules.toml,b=c.toml",
    )
    assert settings == Settings(
        port=9, fetch=True, request_log=False, ontology=("my rules.toml", "b=c.toml")
    )


def test_a_misspelt_variable_is_refused():
    reject_misspelt_variables(["WPED_HOME", "WPED_CALAIS_KEY", "WPED_SERVICE_HOST", "WPED_PORT"])
    for name in ("WPED_APIKEY", "wped_api_key"):
        with pytest.raises(InputError, match="WPED_API_KEY"):
            reject_misspelt_variables([name])


def test_an_equals_sign_in_a_url_is_not_a_name():
    specs = ["small=spacy:sm", "huggingface:http://localhost/?a=b"]
    assert parse_named_values(specs, lambda spec: spec.partition(":")[0]) == {
        "small": "spacy:sm",
        "huggingface": "huggingface:http://localhost/?a=b",
    }
    with pytest.raises(InputError, match="NAME=VALUE"):
        parse_named_values(["spacy:sm", "spacy:lg"], lambda spec: "spacy")


def test_the_docs_table_shows_every_setting_as_declared():
    def format_row(setting):
        flag = f"{setting.flag} {setting.metavar or ''}".strip()
        default = {True: "on", False: "off"}[setting.default] if not setting.metavar else None
        default = default or setting.default or ""
        return f"| `{flag}` | `{setting.variable}` | {default} | {setting.description} |"

    page = Path(__file__).parents[2].joinpath("docs", "deployment.md").read_text("utf-8")
    assert re.findall(r"^\| `--.*", page, re.MULTILINE) == list(map(format_row, list_settings()))
