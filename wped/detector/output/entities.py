"""The last stage: links become the reply's entities, with the original text's offsets."""

from bisect import bisect_right
from collections.abc import Collection
from functools import partial
from math import floor, sqrt
from operator import attrgetter, itemgetter
from urllib.parse import quote

from wped.corpus.index import Entry
from wped.corpus.keys import build_name_id
from wped.detector.cache import BoundedCache, cache_method
from wped.detector.classification.demonyms import is_demonym_of
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.linker import Link
from wped.detector.records import MAX_ALTERNATIVES_IN_REPLY, PLACE, Alternative, Entity, Mention
from wped.errors import LimitError
from wped.text.boilerplate import find_credits
from wped.text.segmentation import Span

# A first mention at this offset gets half the bonus of one at the start of the text.
_LEAD_CHARS = 400
_START = attrgetter("start")


def build_url(entry: Entry, base_url: str | None) -> str | None:
    if entry.url or not (base_url and entry.title):
        return entry.url
    path = entry.title.replace(" ", "_")
    is_safe = path.isascii() and path.isidentifier()
    return base_url + (path if is_safe else quote(path, safe=";@$!*(),/~:"))


class EntityBuilder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._pages = cache_method(self._load_page)
        self._demonyms = BoundedCache(partial(is_demonym_of, lexicon))

    def _load_page(self, entry_id: int) -> tuple[Entry, str | None]:
        entry = self._lexicon.entries[entry_id]
        return entry, build_url(entry, self._lexicon.index.manifest.base_url)

    def build_entities(
        self,
        document: Document,
        links: list[Link],
        types: list[tuple[str, ...]],
        max_candidates: int,
    ) -> list[Entity]:
        """Return the entities in order of first mention. `types[i]` belongs to `links[i]`."""
        original, normalized = document.original, document.normalized
        is_shifted = normalized.is_shifted
        by_id: dict[str, Entity] = {}
        candidates, candidate_count = None, 0
        for link, path in zip(links, types, strict=True):
            score, sources, spans = link.score, link.sources, link.cluster.spans
            if link.entry_id is None:
                name = link.cluster.form.text
                entity = Entity(
                    build_name_id(name), name, None, None, None, None, path, 0,
                    score, 0.0, sources, {}, [],
                )  # fmt: skip
            else:
                entry, url = self._pages[link.entry_id]
                entity = Entity(
                    entry.id, entry.name, entry.title or None, url, entry.wikidata,
                    entry.description, path, entry.inlinks, score, 0.0, sources, {}, [],
                )  # fmt: skip
            if (earlier := by_id.setdefault(entity.id, entity)) is not entity:
                entity = earlier
                entity.score = max(entity.score, score)
                entity.sources = tuple(dict.fromkeys(entity.sources + sources))
            if max_candidates:
                candidates = self._list_alternatives(link, max_candidates)
                candidate_count += len(candidates) * len(spans)
                if candidate_count > MAX_ALTERNATIVES_IN_REPLY:
                    raise LimitError(
                        f"The reply would list over {MAX_ALTERNATIVES_IN_REPLY:,} candidates. "
                        "Lower `candidates`, or send the text in parts."
                    )
            is_place = PLACE in path
            for span in spans:
                start, end = span.start, span.end
                if span.given_span:
                    start, end = span.given_span.start, span.given_span.end
                elif is_shifted:
                    start, end = normalized.get_original_span(start, end)
                is_demonym = is_place and self._demonyms[span.form.text, link.entry_id]
                mention = Mention(original[start:end], start, end, score, candidates, is_demonym)
                entity.mentions.append(mention)
        return self._rank_entities(document, by_id.values())

    def _list_alternatives(self, link: Link, limit: int) -> tuple[Alternative, ...]:
        scored = zip(link.ranking.entry_ids, link.ranking.scores, strict=True)
        scores = dict(sorted(scored, key=itemgetter(1), reverse=True))
        for sense in link.cluster.form.senses:
            scores.setdefault(sense.entry, 0.0)
        pages = [(*self._pages[i], score) for i, score in scores.items() if i != link.entry_id]
        return tuple(
            Alternative(e.id, e.title or e.name, url, e.description, e.types, e.inlinks, score)
            for e, url, score in pages[:limit]
        )

    def _rank_entities(self, document: Document, entities: Collection[Entity]) -> list[Entity]:
        """Set `instances` and `salience`, and sort `entities` and their mentions by offset."""
        normalized, by_start, max_salience = document.normalized, {}, 0.0
        credits = find_credits(document.text, self._lexicon.language)
        if is_shifted := normalized.is_shifted:
            credits = [normalized.get_original_span(*span) for span in credits]
        for entity in entities:
            mentions = counted = entity.mentions
            if len(mentions) > 1:
                mentions.sort(key=_START)
            by_start[start := mentions[0].start] = entity
            if credits and start < credits[-1][1] and mentions[-1].end > credits[0][0]:
                counted = [each for each in mentions if not _is_inside(credits, each.start)]
            if counted:
                start = counted[0].start
                offset = normalized.get_normalized_offset(start) if is_shifted else start
                entity.salience = sqrt(len(counted)) * (1.0 + _LEAD_CHARS / (_LEAD_CHARS + offset))
                if entity.salience > max_salience:
                    max_salience = entity.salience
            instances = entity.instances
            for mention in mentions:
                text = mention.text
                instances[text] = instances[text] + 1 if text in instances else 1
        scale = 1000 / (max_salience or 1)
        for entity in entities:
            # Rounds to three decimals at a third of the cost of `round`.
            entity.salience = floor(entity.salience * scale + 0.5) / 1000
        return list(map(by_start.__getitem__, sorted(by_start)))


def _is_inside(spans: list[Span], offset: int) -> bool:
    index = bisect_right(spans, (offset + 1, 0))
    return index > 0 and offset < spans[index - 1][1]
