"""`wped evaluate leads`: the measures of importance, compared."""

import click

from wped.cli.leads import language_option
from wped.cli.rendering.scores import format_option, write_scores
from wped.cli.support.options import encoding_option
lazy from wped.evaluation.leads import LeadScores, evaluate_leads
lazy from wped.evaluation.report import format_table
lazy from wped.novelty.leads import load_lexicon, read_news


@click.command()
@click.argument("news")
@click.option("--lexicon", metavar="FILE", help="Test this lexicon, learned from other stories.")
@language_option
@encoding_option
@format_option
def command(
    news: str, lexicon: str | None, language: str, encoding: str | None, output_format: str | None
) -> None:
    """Compare measures of importance by how well they find the leads of NEWS.

    Without --lexicon, one is learned from the first half of the stories and tested on the rest.
    """
    words = load_lexicon(lexicon) if lexicon else None
    write_scores(
        evaluate_leads(read_news(news, encoding), words, language), _format_result, output_format
    )


def _format_result(scores: LeadScores) -> str:
    learned = f", learned from {scores.learned_from:,} others" if scores.learned_from else ""
    heading = f"Stories: {scores.tested_on:,}. Lead words: {scores.lexicon_words:,}{learned}."
    rows = [(m.measure, f"{m.average_index:.3f}", m.lead_in_summary) for m in scores.measures]
    return f"{heading}\n\n" + format_table(
        ("Measure", "Average index", "Lead in 20% summary, %"), rows
    )
