"""The selection stage: each cluster gets its best candidate, or is scored as an unlinked name."""

from msgspec.structs import replace

from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.linker import Link, Linker, Ranking, Section
from wped.detector.linking.metonymy import resolve_team_metonymy
from wped.detector.records import ORGANIZATION, DetectRequest
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.spans import WIKIPEDIA
from wped.detector.spotting.speakers import is_speaker
from wped.detector.thresholds import LINKING
from wped.text.segmentation import is_sentence_start
from wped.text.tokens import get_next_noun, get_previous_word

_MIN_NAME_SCORE = 0.001

# A name rule returns the probability that an unlinked cluster is a name, or None to defer.


def accept_recognised(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    for span in cluster.spans:
        if span.sources is not WIKIPEDIA:
            return LINKING.recognised_name_score
    return None


def accept_type_hint(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    return LINKING.hinted_name_score if cluster.type_hint else None


def reject_uncapitalised(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    initial = cluster.form.text[:1]
    is_noun = lexicon.language.nouns_capitalised and len(cluster.form.words) == 1
    return 0 if is_noun or (initial.lower() == initial and not initial.isdigit()) else None


def accept_phrase(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    form = cluster.form
    is_concept = form.top_entry and form.top_entry.is_concept
    return LINKING.phrase_name_score if len(form.words) > 1 and not is_concept else None


def accept_proper_word(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    """Defer if the capital is only a sentence's: "Brown bears live", but not "Brown said"."""
    form = cluster.form
    if form.is_common or (form.top_entry and form.top_entry.is_concept):
        return None
    word = lexicon.words[form.text]
    is_sentence_case = word.is_often_lower and all(
        is_sentence_start(text, span.start)
        and (not word.is_surname or get_next_noun(text, span.end, lexicon.language))
        for span in cluster.spans
    )
    return None if is_sentence_case else LINKING.word_name_score


def accept_organization_noun(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    """Accept "the Council" and "the Herons"."""
    form, language = cluster.form, lexicon.language
    is_head = lexicon.words[form.text].head_type == ORGANIZATION and not form.is_common
    is_team = lexicon.is_plural(form.text) and (is_head or form.root_type == ORGANIZATION)
    is_name = (is_team or form.text in language.organization_words) and any(
        not span.is_tentative and get_previous_word(text, span.start) in language.articles
        for span in cluster.spans
    )
    return LINKING.word_name_score if is_name and len(form.words) == 1 else None


def accept_speaker(lexicon: Lexicon, cluster: MentionCluster, text: str) -> float | None:
    is_name = is_speaker(lexicon, cluster.form, cluster.spans, text)
    return LINKING.word_name_score if is_name and len(cluster.form.words) == 1 else None


NAME_RULES = (
    accept_recognised,
    accept_type_hint,
    reject_uncapitalised,
    accept_phrase,
    accept_proper_word,
    accept_organization_noun,
    accept_speaker,
)


class LinkSelector:
    def __init__(self, lexicon: Lexicon, rules: RuleRegistry) -> None:
        self._lexicon = lexicon
        self._resolves_metonymy = rules.register("resolve_team_metonymy")
        self._name_rules = rules.select(*NAME_RULES)

    def select_links(
        self,
        document: Document,
        section: Section,
        rankings: list[Ranking],
        linker: Linker,
        request: DetectRequest,
    ) -> list[Link]:
        """Return a link for each cluster of `section`, rejected ones included."""
        text, links = document.text, []
        min_score = 0 if request.spans is not None else request.min_score
        threshold = min(linker.link_threshold, 1 if min_score is None else min_score)
        for cluster, ranking in zip(section.clusters, rankings, strict=True):
            scores = ranking.scores
            if cluster.form.is_in_gazetteer:
                entry_id = cluster.form.senses[0].entry
                links.append(Link(cluster, entry_id, 1.0, ranking, "match_always"))
            elif scores and (best := max(scores)) >= threshold and (best or not cluster.type_hint):
                links.append(Link(cluster, ranking.entry_ids[scores.index(best)], best, ranking))
            else:
                links.append(self._score_unlinked(cluster, ranking, text))
        if linker.resolves_metonymy and self._resolves_metonymy:
            links = resolve_team_metonymy(self._lexicon, text, section, links)
        return links if request.spans is None else self._keep_given_spans(links, text)

    def _score_unlinked(self, cluster: MentionCluster, ranking: Ranking, text: str) -> Link:
        """Like a link's, the score is the probability of being correct: a name, and NIL."""
        for rule in self._name_rules:
            if (score := rule(self._lexicon, cluster, text)) is not None:
                score = score and max(round(score * ranking.nil_score, 3), _MIN_NAME_SCORE)
                return Link(cluster, None, score, ranking, rule.__name__)
        return Link(cluster, None, 0, ranking, "reject_common_word")

    def _keep_given_spans(self, links: list[Link], text: str) -> list[Link]:
        """Remove the spans that served only as context."""
        kept = []
        for link in links:
            if spans := tuple(span for span in link.cluster.spans if span.given_span):
                cluster = replace(link.cluster, spans=spans)
                if link.entry_id is None:
                    kept.append(self._score_unlinked(cluster, link.ranking, text))
                else:
                    kept.append(replace(link, cluster=cluster))
        return kept


def filter_links(links: list[Link], request: DetectRequest) -> list[Link]:
    """Drop the links below `request.min_score`, and rejected ones unless the caller gave them."""
    min_score, is_given = request.min_score or 0.0, request.spans is not None
    return [link for link in links if link.score >= min_score and (link.score or is_given)]
