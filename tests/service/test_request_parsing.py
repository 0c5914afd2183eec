import json
from contextlib import nullcontext
from urllib.parse import parse_qsl, urlencode

import pytest
from flask import request
from hypothesis import given
from hypothesis import strategies as st

from wped.errors import LimitError
from wped.service.request_parsing import FORM, MAX_JSON_DEPTH, check_json_limits, read_form


@given(st.lists(st.tuples(st.booleans(), st.text('[]{}"\\a')), min_size=61, max_size=68))
def test_json_depth_is_measured_whatever_the_strings_contain(levels):
    value = None
    for is_array, text in levels:
        value = [text, value] if is_array else {text: value}
    with pytest.raises(LimitError) if len(levels) > MAX_JSON_DEPTH else nullcontext():
        check_json_limits(json.dumps(value).encode(), "The body")


@given(st.lists(st.sampled_from([*"a=&+%é\n", "%26", "%2b", "%C3%A9", "%z"])).map("".join))
def test_a_form_is_parsed_as_by_the_standard_library(client, data):
    data = data.replace("%a", "% a")
    with client.application.test_request_context(data=data.encode(), content_type=FORM):
        assert read_form(request) == parse_qsl(data, keep_blank_values=True)


@pytest.mark.parametrize("shift", range(3))
def test_no_escape_is_split_in_a_long_form(client, shift):
    text = "a" * shift + "Ж" * 30_000
    with client.application.test_request_context(data=urlencode({"text": text}), content_type=FORM):
        assert read_form(request) == [("text", text)]
