"""Team metonymy: in a match report, a town, a state or a country stands for its team."""

import re
from collections import defaultdict
from itertools import takewhile

from msgspec.structs import replace

from wped.detector.coreference.clusters import MentionCluster
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.linker import Link, Section
from wped.detector.records import PERSON, TEAM
from wped.detector.spotting.spans import MentionSpan
from wped.text.datelines import skip_dateline
from wped.text.tokens import get_previous_word

# "104-98", but not a date or a range of years. A literal first character scans fastest.
_GAME_SCORE = re.compile(r"-(?<=\d-)(?<![\d-]{4}-)\d{1,3}(?![\d-])")
_ABBREVIATED_REGION = re.compile(r", [A-Z][a-z]{0,5}\.")
_MAX_TOWN_CHARS = 24


def resolve_team_metonymy(
    lexicon: Lexicon, text: str, section: Section, links: list[Link]
) -> list[Link]:
    """Link "Boston", but not "in Boston", to the only Boston team among `links`."""
    if not _GAME_SCORE.search(text, section.start, section.end):
        return links
    scores_by_home: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for link in links:
        if link.entry_id is not None and TEAM in (team := lexicon.entries[link.entry_id]).types:
            scores = scores_by_home[_find_home(lexicon, team.name)]
            scores[link.entry_id] = max(link.score, scores.get(link.entry_id, 0))
    kept, added = [], []
    for link in links:
        cluster, scores = link.cluster, scores_by_home.get(link.cluster.form.text, {})
        is_fixed = cluster.type_hint == PERSON or cluster.form.is_in_gazetteer
        if len(scores) != 1 or link.entry_id in scores or is_fixed:
            kept.append(link)
            continue
        places = tuple(span for span in cluster.spans if _is_place(lexicon, span, text))
        if places:
            kept.append(replace(link, cluster=replace(cluster, spans=places)))
        if teams := tuple(span for span in cluster.spans if not _is_place(lexicon, span, text)):
            [(entry_id, score)] = scores.items()
            team_cluster = MentionCluster(cluster.form, teams)
            added.append(Link(team_cluster, entry_id, score, rule="resolve_team_metonymy"))
    return kept + added


def _find_home(lexicon: Lexicon, team: str) -> str:
    """Return "Kansas City" for the Kansas City Royals, and "Peru" for its national team."""
    all_words = team.split(" ")
    words = list(takewhile(lambda word: not word.islower(), all_words))
    if not lexicon.language.national_team_words.isdisjoint(all_words[len(words) :][:1]):
        return " ".join(words)
    prefixes = (" ".join(words[:count]) for count in range(len(words) - 1, 0, -1))
    return next((prefix for prefix in prefixes if lexicon.forms[prefix].senses), "")


def _is_place(lexicon: Lexicon, span: MentionSpan, text: str) -> bool:
    before = get_previous_word(text, span.start, _MAX_TOWN_CHARS)
    is_region = before[:1].isupper() and before.endswith(",") and text[span.end] in ",."
    is_all_caps = text[span.start : span.end].isupper() and not span.form.text.isupper()
    is_dateline = skip_dateline(text, span.start, lexicon.language) > span.end
    is_marked = is_dateline or is_region or is_all_caps or _ABBREVIATED_REGION.match(text, span.end)
    return bool(is_marked) or before in lexicon.language.locatives
