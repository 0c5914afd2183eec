import json

import pytest

from wped.errors import InputError
from wped.evaluation.gold import read_gold

CONLL_2003 = """-DOCSTART- -X- -X- O

Ilka NNP B-NP I-PER
Moe NNP I-NP I-PER
left VBD B-VP O
Oslo NNP B-NP I-LOC

Bergen NNP B-NP I-LOC
# # O O
Danes NNP B-NP I-MISC
"""
UNIVERSAL_NER = """# newdoc id = a
# text = Ilka Moe left Oslo
1\tIlka\tB-PER\t-\tsomeone
2\tMoe\tI-PER\t-\tsomeone
3\tleft\tO\t-\t-
4\tOslo\tB-LOC\t-\tsomeone

# sent_id = 2
1\tBergen\tB-LOC\t-\tsomeone
2\t#\tO\t-\t-
3\tDanes\tO\t-\t-
"""


def read_labels(tmp_path, content, measure, encoding="utf-8"):
    (path := tmp_path / "gold").write_bytes(content.encode(encoding))
    return [
        [(document.text[start:end], value) for start, end, value in document.labels]
        for document in read_gold(path, measure)
    ]


@pytest.mark.parametrize("content", [CONLL_2003, UNIVERSAL_NER, CONLL_2003.replace("\n", "\r\n")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_columns_of_names_are_read_in_their_usual_layouts(tmp_path, content, encoding):
    assert read_labels(tmp_path, content, "names", encoding) == [
        [("Ilka Moe", "Person"), ("Oslo", "Place"), ("Bergen", "Place")]
    ]


def test_columns_saved_by_a_spreadsheet_are_read(tmp_path):
    content = 'Word\tTag\n""""\tO\n"Oslo"\t"B-LOC"\n"\tO\n""\t""\nMoe\tB-PER\n'
    assert read_labels(tmp_path, content, "names") == [[("Oslo", "Place")], [("Moe", "Person")]]


def test_columns_of_links_take_titles_from_the_last_tags(tmp_path):
    content = "New\tB-7\tB-New_York\nYork\tI-7\tI-New_York\n\nMoe\tB-NIL\tB-NIL\n"
    assert read_labels(tmp_path, content, "links") == [[("New York", "New_York")], [("Moe", None)]]


def make_line(**mention):
    return json.dumps({"id": "a", "text": "Oslo", "mentions": [{"start": 0, "end": 4} | mention]})


def test_json_array_is_read_like_json_lines(tmp_path):
    assert read_labels(tmp_path, f"[{make_line(type='LOC')}]", "names") == [[("Oslo", "Place")]]


@pytest.mark.parametrize(
    ("content", "measure", "message"),
    [
        ("", "names", "labels no mention"),
        (make_line(type="Place"), "links", "document a: .* has no `title`"),
        (make_line(type="Place", end=5), "names", "0-5 is not in the text"),
        (make_line(type="Place", end=3, text="Oslo"), "names", "0-3 is not its `text`"),
        (make_line(title="Oslo") + "\n{", "links", "line 2"),
        ("Oslo B-LOC\nis\n", "names", "line 2 has no tag"),
        ("Oslo,B-LOC\n", "names", "line 1 has no tag"),
        (CONLL_2003, "links", "Try `evaluate names`"),
    ],
)
def test_a_bad_gold_file_is_refused_with_the_cause(tmp_path, content, measure, message):
    with pytest.raises(InputError, match=message):
        read_labels(tmp_path, content, measure)
