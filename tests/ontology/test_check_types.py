from click.testing import CliRunner

from scripts.check_types import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).output


def test_the_two_halves_share_no_title(sample_corpus):
    odd, even = (set(run("sample", sample_corpus, *flag).splitlines()) for flag in ([], ["--even"]))
    assert odd and even and odd.isdisjoint(even)


def test_scoring_counts_a_wrong_root_against_both_measures(sample_corpus, tmp_path):
    (tmp_path / "labels").write_text("Dan Quayle\tPerson\nNATO\tPerson\nLondon\tOrganization\n")
    report = run("score", sample_corpus, tmp_path / "labels")
    assert "NATO: Organization, not Person" in report
    assert "Organization+Person: recall 1/3, precision 1/2" in report
