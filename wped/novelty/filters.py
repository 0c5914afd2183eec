"""The `filter_report` stage: rules that skip spam, compendia and off-topic reports.

The thresholds favour keeping a report, because the user cannot see a skipped one.
"""

import math
import re
from collections import Counter
from itertools import chain, islice
from typing import NamedTuple

from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.rarity import WordRarity
from wped.novelty.records import Skip
from wped.novelty.words import find_content_words, hash_word
from wped.text.boilerplate import count_datelines

Topic = dict[str, float]
"""The weights of a report's main words, keyed by `hash_word`."""

_QUOTATION = re.compile(r"[\"“][^\"“”\n]{1,600}[\"”]")
_LINK = re.compile(r"https?://|\bwww\.")


class StoryTopic(NamedTuple):
    """The seed's topic, which is empty without a seed, and the rarity that weighted it."""

    weights: Topic
    rarity: WordRarity


class FilterThresholds(NamedTuple):
    # Keyword stuffing: few distinct words, and hardly any stop words. Lengths are in content words.
    stuffing_min_length: int = 30
    stuffing_max_variety: float = 0.3
    stuffing_min_density: float = 0.85
    max_words_per_sales_hint: int = 150
    max_words_per_sales_phrase: int = 25
    min_sales_phrases: int = 3
    compendium_min_stories: int = 3
    compendium_min_paragraph_length: int = 4
    compendium_max_paragraphs: int = 24
    topic_size: int = 100
    # Weight multipliers for a word of a name, and for one of the title or the first `lead_length`.
    topic_name_weight: float = 1.25
    topic_lead_weight: float = 2.0
    lead_length: int = 25
    # The minimum cosine is interpolated by length, as long texts share more words by chance.
    min_cosine_short: float = 0.04
    min_cosine_long: float = 0.21
    no_shared_name_margin: float = 0.02
    # A shorter report with no name is never off topic.
    off_topic_min_length: int = 12


THRESHOLDS = FilterThresholds()


def filter_report(report: AnalysedReport, topic: StoryTopic) -> Skip | None:
    """Return the result of the first rule that skips `report`."""
    return next((skip for rule in RULES if (skip := rule(report, topic))), None)


def compute_word_weights(
    report: AnalysedReport, rarity: WordRarity | None = None
) -> dict[str, float]:
    """Return the weights of the main content words of `report`, in descending order.

    A weight is the word's sublinear count times its `rarity`, raised for a name and for the lead.
    """
    title_words = find_content_words(report.report.title or "", report.lang)
    body_words = chain.from_iterable(report.paragraph_words)
    lead_words = {*title_words, *islice(body_words, THRESHOLDS.lead_length)}
    weights = {}
    for word, count in (report.word_counts + Counter(title_words)).items():
        if word not in report.lang.filters.news_words:
            weight = (1 + math.log(count)) * (rarity.get_weight(word) if rarity else 1)
            weight *= THRESHOLDS.topic_name_weight if word in report.name_words else 1
            weight *= THRESHOLDS.topic_lead_weight if word in lead_words else 1
            weights[word] = round(weight, 2)
    return dict(sorted(weights.items(), key=lambda item: -item[1])[: THRESHOLDS.topic_size])


def compute_topic(report: AnalysedReport, rarity: WordRarity) -> Topic:
    return {hash_word(w): weight for w, weight in compute_word_weights(report, rarity).items()}


def check_keyword_stuffing(report: AnalysedReport, topic: StoryTopic) -> Skip | None:
    length, min_length = report.word_counts.total(), THRESHOLDS.stuffing_min_length
    # The type-token ratio falls with length, so it is measured on a fixed-size prefix.
    prefix = [*chain.from_iterable(report.paragraph_words[:50])][: 3 * min_length]
    if length < min_length or len(set(prefix)) >= THRESHOLDS.stuffing_max_variety * len(prefix):
        return None
    if length <= THRESHOLDS.stuffing_min_density * len(report.body.split()):
        return None
    word = report.word_counts.most_common(1)[0][0]
    return Skip("spam", f"It repeats a few keywords, such as “{word}”, over and over.")


def check_advertisement(report: AnalysedReport, topic: StoryTopic) -> Skip | None:
    length, data = report.word_counts.total(), report.lang.filters
    text = report.text.lower().replace("’", "'")
    # Counting substrings is fast, and spares most reports the slow pattern.
    hint_count = sum(map(text.count, data.sales_hints))
    if hint_count * THRESHOLDS.max_words_per_sales_hint < max(length, 1):
        return None
    # Quotations are excluded, because a report about a fraud quotes its sales phrases.
    phrases = data.sales_phrase.findall(_QUOTATION.sub("", text))
    distinct, link_count = list(dict.fromkeys(phrases)), len(_LINK.findall(text))
    is_dense = (len(phrases) + link_count) * THRESHOLDS.max_words_per_sales_phrase >= length
    if is_dense and len(distinct) + bool(link_count) >= THRESHOLDS.min_sales_phrases:
        return Skip("spam", f"It reads as an advertisement: “{'”, “'.join(distinct[:3])}”.")
    return None


def check_compendium(report: AnalysedReport, topic: StoryTopic) -> Skip | None:
    data, min_stories = report.lang.filters, THRESHOLDS.compendium_min_stories
    paragraphs = [
        word_set
        for words in report.paragraph_words[: THRESHOLDS.compendium_max_paragraphs]
        if len(word_set := set(words) - data.news_words)
        >= THRESHOLDS.compendium_min_paragraph_length
    ]
    sizes = [len(cluster) for cluster in _cluster_paragraphs(paragraphs, report.name_words)]
    if len(sizes) < min_stories or max(sizes) > len(paragraphs) / 2:
        return None
    heading = f"{report.report.title or ''}\n{report.text[:80]}".replace("’", "'")
    is_marked = (
        data.roundup_heading.search(heading)
        or count_datelines(report.text, report.lang.language) >= min_stories
    )
    # A single story also drifts, so an unmarked report needs more and smaller clusters.
    if is_marked or (len(sizes) > min_stories and max(sizes) <= len(paragraphs) / 4):
        return Skip("compendium", f"It gathers about {len(sizes)} unrelated stories.")
    return None


def _cluster_paragraphs(paragraphs: list[set[str]], names: frozenset[str]) -> list[list[set[str]]]:
    """Cluster word sets by single linkage on a shared name or on enough shared words."""

    def are_linked(first: set[str], second: set[str]) -> bool:
        shared = first & second
        return not names.isdisjoint(shared) or len(shared) >= 1 + min(len(first), len(second)) / 12

    clusters: list[list[set[str]]] = []
    for words in paragraphs:
        linked = [c for c in clusters if any(are_linked(words, other) for other in c)]
        # A paragraph with no name continues the previous cluster.
        if not linked and names.isdisjoint(words):
            linked = clusters[-1:]
        clusters = [c for c in clusters if not any(c is other for other in linked)]
        clusters.append([words, *chain.from_iterable(linked)])
    return clusters


def compute_similarity(first: Topic, second: Topic) -> float:
    """Return the cosine similarity of two topics."""
    product = sum(weight * second.get(word, 0) for word, weight in first.items())
    return product and product / (math.hypot(*second.values()) * math.hypot(*first.values()))


def check_topic(report: AnalysedReport, topic: StoryTopic) -> Skip | None:
    is_short = report.word_counts.total() < THRESHOLDS.off_topic_min_length
    if not topic.weights or (is_short and not report.name_words):
        return None
    own_topic = compute_topic(report, topic.rarity)
    length = min(len(topic.weights), len(own_topic)) / THRESHOLDS.topic_size
    low, high = THRESHOLDS.min_cosine_short, THRESHOLDS.min_cosine_long
    min_cosine = low + length * (high - low)
    if report.name_words and topic.weights.keys().isdisjoint(map(hash_word, report.name_words)):
        min_cosine += THRESHOLDS.no_shared_name_margin
    if compute_similarity(topic.weights, own_topic) >= min_cosine:
        return None
    return Skip("off-topic", "It shares too few names and words with the seed.")


RULES = (check_keyword_stuffing, check_advertisement, check_compendium, check_topic)
