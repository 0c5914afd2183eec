"""The coreference stage: short forms join their full name, anywhere in the text."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from operator import attrgetter

from msgspec.structs import replace

from wped.corpus.index import WordCounts
from wped.detector.cache import BoundedCache
from wped.detector.coreference.clusters import Antecedents, ClusterBuilder, MentionCluster
from wped.detector.coreference.gender import GenderConstraint
from wped.detector.coreference.honorifics import HonorificResolver
from wped.detector.coreference.short_forms import generate_short_forms
from wped.detector.coreference.variants import join_variants
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm, is_code
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.speakers import is_speaker
from wped.detector.thresholds import COREFERENCE
from wped.text.tokens import get_previous_word


class CoreferenceResolver:
    def __init__(self, lexicon: Lexicon, rules: RuleRegistry) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        self._possessives = tuple(lexicon.language.possessive_suffixes)
        self._short_forms = [
            BoundedCache(partial(generate_short_forms, lexicon, is_titled))
            for is_titled in (False, True)
        ]
        self._honorifics = HonorificResolver(lexicon)
        self._gender = GenderConstraint(lexicon, self._honorifics)
        self._strips_titles = rules.register("strip_titles")
        self._joins_short_forms = rules.register("join_short_forms")
        self._splits_namesakes = rules.register("split_namesakes")
        self._keeps_subsidiary_places = rules.register("keep_subsidiary_places")
        self._drops_tentative = rules.register("drop_tentative_words")
        self._restricts_senses = rules.register("restrict_senses_by_title")
        self._joins_variants = rules.register("join_variants")
        self._includes_particles = rules.register("include_particles")

    def resolve_coreference(
        self, document: Document, spans: list[MentionSpan]
    ) -> list[MentionCluster]:
        """Return the clusters, longest name first. Unsupported tentative spans are dropped."""
        text, language, by_text = document.text, self._language, _group_by_text(spans)
        if self._strips_titles and (stripped := self._honorifics.strip_titles(spans, by_text)):
            by_text = _group_by_text(stripped)
        antecedents_by_text: dict[str, Antecedents] = {}
        clusters: list[ClusterBuilder] = []
        # Longest first, so that every antecedent precedes its short forms.
        for spelling in sorted(by_text, key=len, reverse=True):
            cluster = by_text[spelling]
            form = cluster.form
            if spelling in antecedents_by_text and not form.is_in_gazetteer:
                antecedents = antecedents_by_text[spelling]
                if cluster.type_hint == PERSON and len(form.words) == 1 and self._splits_namesakes:
                    clusters += self._split_namesakes(cluster, antecedents, text)
                self._join_antecedents(cluster, antecedents, text)
                if not cluster.spans:
                    continue
            is_unsupported = cluster.is_tentative and self._drops_tentative
            if is_unsupported and not is_speaker(self._lexicon, form, cluster.spans, text):
                continue
            if cluster.type_hint == PERSON and len(form.words) == 1 and self._restricts_senses:
                clusters += self._gender.restrict_senses(cluster, text)
            clusters.append(cluster)
            if (len(form.words) > 1 or language.inflection_suffixes) and self._joins_short_forms:
                for short, is_certain in self._short_forms[cluster.type_hint == PERSON][form]:
                    if short in by_text:
                        antecedents_by_text.setdefault(short, []).append((cluster, is_certain))
        if self._joins_variants:
            join_variants(clusters, by_text, language)
        if self._includes_particles and spans and not spans[0].given_span:
            for cluster in clusters:
                if len(words := cluster.form.words) > 2 and words[-2] in language.particles:
                    self._include_particles(cluster, spans, text)
        return [MentionCluster(c.form, tuple(c.spans), c.type_hint) for c in clusters if c.spans]

    def _include_particles(
        self, cluster: ClusterBuilder, spans: list[MentionSpan], text: str
    ) -> None:
        """Extend "Leyen" to "von der Leyen". `spans` are all the document's, sorted."""
        particles = takewhile(self._language.particles.__contains__, cluster.form.words[-2:0:-1])
        prefix = f" {' '.join(reversed(list(particles)))} "
        for index, span in enumerate(cluster.spans):
            previous = bisect_left(spans, span.start, key=attrgetter("start")) - 1
            if text.endswith(prefix, spans[previous].end if previous >= 0 else 0, span.start):
                cluster.spans[index] = replace(span, start=span.start - len(prefix) + 1)

    def _split_namesakes(
        self, surname: ClusterBuilder, antecedents: Antecedents, text: str
    ) -> list[ClusterBuilder]:
        """Move the spans that a title distinguishes. Return the clusters with no full name."""
        created = self._honorifics.split_leader(surname, antecedents, text)
        antecedents += [(leader, True) for leader in created]
        for titled, allowed in self._gender.split_by_gender(surname, antecedents, text):
            self._join_antecedents(titled, allowed, text)
            if titled.spans:
                created += [titled, *self._gender.restrict_senses(titled, text)]
        return created

    def _join_antecedents(self, short: ClusterBuilder, antecedents: Antecedents, text: str) -> None:
        """Move the spans of `short` to the antecedents that it is compatible with."""
        form, certain, possible = short.form, [], []
        for full, is_certain in antecedents:
            if short.type_hint == PERSON and not self._may_be_person(full.form, is_certain):
                continue
            if form.root_type == PLACE and not short.type_hint and self._is_subsidiary(full, form):
                continue
            if is_certain:
                certain.append(full)
            elif not _is_independent(form, full.form) or _has_shared_sense(form, full.form):
                possible.append(full)
        if len(possible) > 1:
            possible = [each for each in possible if _has_shared_sense(form, each.form)] or possible
        if not (compatible := certain or possible):
            return
        may_be_place = form.root_type == PLACE or (form.is_frequent and not form.is_given_name)
        is_common_word = short.is_tentative and form.is_common and not certain
        selected = compatible * len(short.spans) if len(compatible) == 1 else None
        place_spans = []
        for span, full in zip(
            short.spans, selected or list(_select_antecedents(short, compatible)), strict=True
        ):
            is_person = full.form.root_type == PERSON or full.type_hint == PERSON
            if may_be_place and is_person and self._follows_locative(span, text):
                place_spans.append(span)
            elif not is_common_word:
                full.spans.append(span)
                full.type_hint = full.type_hint or span.type_hint
        short.spans, short.type_hint = place_spans, PLACE

    def _is_subsidiary(self, cluster: ClusterBuilder, place: SurfaceForm) -> bool:
        """Return True if an unknown name ends in a place that is rarely a surname."""
        full, lexicon = cluster.form, self._lexicon
        if full.senses or cluster.type_hint == PERSON or full.words[-1] != place.text:
            return False
        if not (place.is_frequent and self._keeps_subsidiary_places):
            return False
        if labels := [span.ner_types[0] for span in cluster.spans if span.ner_types]:
            return PERSON not in labels
        first = lexicon.words[full.words[0]]
        # A word that the corpus lacks may be a rare given name.
        is_known = first.use_count or first.is_common or lexicon.forms[full.words[0]].senses
        if len(full.words) == 2 and (first.is_given_name or not is_known):
            return False
        surname_count = WordCounts(*lexicon.index.get_word_counts(place.text)).surname
        return place.link_count > COREFERENCE.place_links_per_surname * surname_count

    def _may_be_person(self, form: SurfaceForm, is_certain: bool) -> bool:
        if is_certain:
            return form.root_type not in (PLACE, ORGANIZATION)
        if form.root_type is not None:
            return form.root_type == PERSON
        # A short syllable, like the last of "Kim Jong Un", is a word in some language.
        words = [self._lexicon.words[spelling] for spelling in form.words if len(spelling) > 2]
        return not is_code(form.words[-1]) and not any(w.is_common or w.head_type for w in words)

    def _follows_locative(self, span: MentionSpan, text: str) -> bool:
        is_possessive = text.startswith(self._possessives, span.end)
        return get_previous_word(text, span.start) in self._language.locatives and not is_possessive


def _is_independent(short: SurfaceForm, full: SurfaceForm) -> bool:
    """Return True if `short` is frequent enough that it may not be short for `full`."""
    if short.is_given_name:
        return full.root_type != PERSON and short.is_frequent and short.is_page_name
    is_unknown = not full.senses and full.root_type != PERSON
    return short.is_frequent or (is_unknown and short.is_page_name and short.link_count > 1)


def _has_shared_sense(short: SurfaceForm, full: SurfaceForm) -> bool:
    """Return True if over a quarter of the links of `short` go to a main sense of `full`."""
    # One stray link from "U.S. Army" to the country does not make "U.S." mean the army.
    main_ids = {sense.entry for sense in full.senses[:2] if 10 * sense.links >= full.link_count}
    return 4 * sum(s.links for s in short.senses if s.entry in main_ids) > short.link_count


def _group_by_text(spans: list[MentionSpan]) -> dict[str, ClusterBuilder]:
    by_text: dict[str, ClusterBuilder] = {}
    for span in spans:
        form = span.form
        if (cluster := by_text.get(form.text)) is None:
            by_text[form.text] = ClusterBuilder(form, [span], span.type_hint, span.is_tentative)
        else:
            cluster.spans.append(span)
            cluster.type_hint = cluster.type_hint or span.type_hint
            cluster.is_tentative = cluster.is_tentative and span.is_tentative
    return by_text


def _select_antecedents(
    short: ClusterBuilder, clusters: list[ClusterBuilder]
) -> Iterator[ClusterBuilder]:
    """Yield for each span the only full name just before it, else the first on its topic."""
    occurrences = sorted(
        (span.start, index)
        for index, cluster in enumerate(clusters)
        for span in cluster.spans
        if span.form.text == cluster.form.text
    ) or [(0, 0)]
    for span in short.spans:
        first, near, end = (
            bisect_left(occurrences, (span.start - distance, 0))
            for distance in (COREFERENCE.topic_chars, COREFERENCE.near_chars, 0)
        )
        if len(indexes := {index for _, index in occurrences[near:end]}) == 1:
            yield clusters[indexes.pop()]
        else:
            yield clusters[occurrences[min(first, max(end - 1, 0))][1]]
