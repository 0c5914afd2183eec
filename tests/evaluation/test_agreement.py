import json

import pytest
from click.testing import CliRunner

from wped.cli import cli
from wped.errors import InputError
from wped.evaluation.agreement import measure_agreement
from wped.evaluation.judgments import Judgment, read_judgments, read_run

JUDGED = {("7", "doc-a"): Judgment(2), ("7", "1055"): Judgment(0)}


def make_judgments(*grades, novel=None):
    novelty_flags = novel or [None] * len(grades)
    return {
        ("t", str(n)): Judgment(*row)
        for n, row in enumerate(zip(grades, novelty_flags, strict=True))
    }


def write_file(tmp_path, text, encoding="utf-8", name="judge.csv"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


def run_agreement(*arguments):
    return CliRunner().invoke(cli, ["evaluate", "agreement", *map(str, arguments)])


def test_the_papers_table_gives_its_percentages():
    """Table 1 of Al-Maskari, Sanderson and Clough: TREC's assessors against users."""
    rows = [(1, 1)] * 1428 + [(0, 1)] * 834 + [(1, 0)] * 308 + [(0, 0)] * 1825
    trec, users = (make_judgments(*column) for column in zip(*rows, strict=True))
    (pair,) = measure_agreement({"trec": trec, "users": users}).overall.pairs
    assert (pair.both, pair.judge_only, pair.first_only, pair.neither) == (1428, 834, 308, 1825)
    assert (round(100 * pair.overlap), round(100 * pair.missed)) == (63, 14)


def test_kappas_of_trec_judges(public_data):
    names = ("nist", "judge-1", "judge-2", "judge-3")
    reply = run_agreement(*(public_data / "judges" / f"{name}.qrels" for name in names))
    pairs = json.loads(reply.stdout)["overall"]["pairs"]
    assert [pair["kappa"] for pair in pairs] == [0.513, 0.406, 0.145]


def test_kappa_at_its_bounds_and_where_undefined():
    def compute_kappa(a, b, **options):
        return measure_agreement({"a": a, "b": b}, **options).overall.pairs[0].kappa

    assert compute_kappa(make_judgments(1, 0), make_judgments(2, -1)) == 1
    assert compute_kappa(make_judgments(1, 0), make_judgments(0, 1)) == -1
    assert compute_kappa(make_judgments(1, 2), make_judgments(2, 1)) is None
    assert compute_kappa(make_judgments(1, 2), make_judgments(2, 1), min_grade=2) == -1


def test_unjudged_item_is_not_a_disagreement():
    result = measure_agreement(
        {"a": make_judgments(1, 0, 1), "b": make_judgments(1, 0), "c": make_judgments(1, 0, 0)}
    )
    assert [(pair.items, pair.agreement) for pair in result.overall.pairs] == [(2, 1), (3, 0.667)]
    assert (result.overall.panel.items, result.overall.panel.all_agree) == (2, 1)


def test_novelty_is_compared_only_where_all_found_relevance():
    a = make_judgments(1, 1, 1, 1, 1, novel=[True, False, True, True, True])
    b = make_judgments(1, 1, 1, 1, 0, novel=[True, False, False, True, False])
    panel = measure_agreement({"a": a, "b": b}).overall.panel
    assert (panel.relevant_to_all, panel.all_chose) == (4, 0.8)
    assert (panel.novelty_agreement, panel.all_novel) == (0.75, 0.5)
    unmarked = measure_agreement({"a": a, "b": make_judgments(1, 1, 1, 1, 0)}).overall.panel
    assert unmarked.novelty_agreement is None


def test_topics_and_rank_cutoffs(tmp_path):
    a = write_file(tmp_path, "1 0 x 1\n1 0 y 0\n2 0 x 1\n", name="a.qrels")
    b = write_file(tmp_path, "topic,item,grade\n1,x,1\n1,y,1\n2,x,1\n")
    run = write_file(tmp_path, "1 Q0 y 0 0.2 r\n1 Q0 x 1 0.9 r\n2 Q0 x 0 0.5 r\n", name="run")
    assert read_run(run) == {("1", "x"): 1, ("1", "y"): 2, ("2", "x"): 1}
    reply = json.loads(run_agreement(a, b, "--run", run, "--cutoff", 1, "--cutoff", 2).stdout)
    for group, expected in ("topics", {"1": 0.5, "2": 1}), ("ranks", {"1": 1, "2": 0.667}):
        assert {key: f["pairs"][0]["overlap"] for key, f in reply[group].items()} == expected
    text = run_agreement(a, b, "--run", run, "--topics", "--format", "text").stdout
    assert "66.7%" in text and "| Topic " in text and "| To rank " in text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "7 0 doc-a 2\n7 Q0 1055 0\n",
        "7\t0\tdoc-a\t2\r\n\r\n7  0  1055  0",
        "7,doc-a,2\r7,1055,0\r",
        "topic,item,grade\n7,doc-a,2\n7,1055,0\n7,unjudged,\n",
        'Second round;;\n;;\n"Query ID";Doc ID;Relevance (0-3)\n7;doc-a ;2,0\n7;1055;no\n;;\n',
        'sep=,\n,note,label,docno,qid\n,"a, b\nc",2,doc-a,7\n,,FALSE,1055,7\n',
        "qid\tdocid\trel\n7\tdoc-a\t2\nqid\tdocid\trel\n7\t1055\t0\n7\t1055\t0\n",
    ],
)
def test_file_variants_give_the_same_judgments(tmp_path, text, encoding):
    assert read_judgments(write_file(tmp_path, text, encoding)) == JUDGED


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "neither a TREC file"),
        ("topic,item,grade\n", "no judgments"),
        ("7 0 a 1\n7 0 b\n", "line 2 has 3 columns"),
        ("7 0 a 1\n7 0 a 2\n", "line 2: a has a different grade"),
        ("topic,item,grade\n7,a,maybe\n", "line 2: the grade is 'maybe'"),
        ("topic,item,grade\n7,a,nan\n", "line 2: the grade"),
        ("topic,item,grade\n7,a,1\n,b,1\n", "line 3: the topic is empty"),
        ("topic,item,grade\n7,1.05584E+11,1\n", "spreadsheet has rounded"),
        ('topic,item,grade\n7,"a,1\n7,b,1\n', "quotation marks"),
        ("topic,item,grade,label\n7,a,1,0\n", "two columns could be the grade"),
        ("topic,grade,novel\n7,2,yes\n", "Name the columns"),
        ("7,doc-a,2,1\n", "Name the columns"),
    ],
)
def test_invalid_file_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_judgments(write_file(tmp_path, text))


@pytest.mark.parametrize("ids", [("aB3", "Ab3"), ("1.234", "1234"), ("007", "7")])
def test_similar_ids_in_one_file_are_distinct(tmp_path, ids):
    judgments = read_judgments(write_file(tmp_path, "1 0 {} 1\n1 0 {} 0\n".format(*ids)))
    assert judgments == {("1", ids[0]): Judgment(1), ("1", ids[1]): Judgment(0)}
    second = {("1", ids[1]): Judgment(0)}
    (pair,) = measure_agreement({"a": judgments, "b": second}).overall.pairs
    assert (pair.items, pair.neither) == (1, 1)


def test_integer_ids_match_across_files_and_ambiguous_ids_are_refused():
    (pair,) = measure_agreement({"a": JUDGED, "b": {("007", "1055.0"): Judgment(0)}}).overall.pairs
    assert pair.neither == 1
    for item in ("DOC-A", "1,055"):
        with pytest.raises(InputError, match=f"b has '7 {item}' where"):
            measure_agreement({"a": JUDGED, "b": {("7", item): Judgment(0)}})


def test_judges_with_nothing_in_common_are_refused():
    with pytest.raises(InputError, match="no item in common"):
        measure_agreement({"a": make_judgments(1), "b": JUDGED})
