from tests.support.stories import SEED, UPDATE
from wped import TellMeMore
from wped.cli.rendering.novelty import render_novelty
from wped.novelty.rendering.page import render_html


def test_an_export_with_the_comparison_keeps_the_four_sections(detector):
    html = render_html(TellMeMore(detector, SEED).tell([UPDATE], compare=True))
    titles = "Additional names", "New numbers", "Additional quotes", "Supplementary information"
    assert [title for title in (*titles, "Numbers by outlet") if f"<h2>{title}" not in html] == []
    assert "Local bakeries" in html


def test_a_disagreement_shows_the_earlier_sentence(detector):
    reply = TellMeMore(detector).tell([SEED, UPDATE])
    assert "<blockquote>A ferry capsized off Port Averil" in render_html(reply)
    assert "Against report 1: A ferry capsized" in "\n".join(render_novelty(reply, top=0))


def test_many_outlets_are_listed_by_name_instead_of_in_columns(detector):
    reports = [f"The flood killed {count} people." for count in range(20, 30)]
    html = render_html(TellMeMore(detector).tell(reports, compare=True))
    assert 'scope="col"' not in html
    assert "<td>10</td>" in html
