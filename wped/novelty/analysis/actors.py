"""Selection of actor mentions: those that name a specific person, place or organisation."""

import re
from collections.abc import Sequence

from wped.api import Detector
from wped.detector.records import ORGANIZATION, PERSON, PLACE, ROOT_TYPES, Entity, Mention
from wped.lang.reporting import Reporting, load_reporting
from wped.novelty.words import is_dictionary_word
from wped.text.datelines import is_before_dateline_colon, is_headline, is_start_cased
from wped.text.demonyms import has_demonym_suffix
from wped.text.segmentation import is_sentence_start
from wped.text.tokens import get_previous_word

# Other root types can be actors: a ship is one, but a film or a war is not.
_EXCLUDED_TYPES = ("Event", "Work")
_HASHTAG_START = re.compile(r"#\w*\Z")
# The registered label of a host name: "courier" in "https://www.courier.co.uk/news".
_HOST = re.compile(
    r"(?i)(?:https?://)?(?:[\w-]{1,63}\.){0,5}?(?P<label>[\w-]{1,63})"
    r"(?P<suffix>(?:\.(?:co|com|org|net|gov|ac))?\.[a-z]{2,})(?:[:/?#]|$)"
)


def get_root_type(entity: Entity) -> str | None:
    return entity.types[0] if entity.types else None


def _is_heading(line: str) -> bool:
    return is_headline(line.removesuffix(".") if is_start_cased(line) else line)


def _compute_outlet_key(name: str, lang: Reporting) -> str:
    """Return the letters and digits of `name`, in lower case and without a leading article."""
    return "".join(filter(str.isalnum, lang.names.leading_article.sub("", name))).lower()


def _compute_outlet_keys(source: str | None, url: str | None, lang: Reporting) -> set[str]:
    """Return keys for `source`, and for a host in `source` or `url` with and without its TLD."""
    names = [source] if source else []
    for match in filter(None, map(_HOST.match, (source or "", url or ""))):
        label = match["label"].lower()
        names += [label, label.removeprefix(lang.quotes.article), match["label"] + match["suffix"]]
    return {_compute_outlet_key(name, lang) for name in names} - {""}


class ActorFilter:
    """Classifies the mentions of one text by the ordered list `RULES`.

    `source` and `url` are the report's, and identify its own outlet.
    """

    def __init__(
        self,
        text: str,
        entities: Sequence[Entity],
        paragraphs: Sequence[tuple[int, int]],
        detector: Detector,
        source: str | None = None,
        url: str | None = None,
    ) -> None:
        self._text = text
        self._detector = detector
        self._lang = load_reporting(detector.info.language)
        self._patterns = self._lang.actors
        self._outlet_keys = _compute_outlet_keys(source, url, self._lang)
        self._by_end = {m.end: (m, entity) for entity in entities for m in entity.mentions}
        self._person_starts = {
            m.start for m, entity in self._by_end.values() if get_root_type(entity) == PERSON
        }
        self._lead_starts = [start for start, _ in paragraphs[:2]]
        headlines = (span for span in paragraphs[:3] if _is_heading(text[slice(*span)]))
        self._headline_offsets = {offset for span in headlines for offset in range(*span)}

    def find_actor_mentions(self, entity: Entity) -> list[Mention]:
        """Return the first actor mention of each surface form of `entity`."""
        if get_root_type(entity) in _EXCLUDED_TYPES:
            return []
        mentions = entity.mentions
        # Capitals are no evidence in a headline, so an unlinked name must also occur in the body.
        if entity.title is None and self._headline_offsets:
            body_forms = {m.text for m in mentions if m.start not in self._headline_offsets}
            mentions = [m for m in mentions if m.text in body_forms]
        first_mentions: dict[str, Mention] = {}
        for mention in mentions:
            if mention.text not in first_mentions and self._is_actor(mention, entity):
                first_mentions[mention.text] = mention
        return list(first_mentions.values())

    def _is_actor(self, mention: Mention, entity: Entity) -> bool:
        return next((result for rule, result in self.RULES if rule(self, mention, entity)), True)

    def has_lowercase_head(self, mention: Mention, entity: Entity) -> bool:
        root_type, (*modifiers, head) = get_root_type(entity), mention.text.split()
        is_lowercase = head[0].islower() and head.islower() and root_type != PLACE
        return is_lowercase and (bool(modifiers) or root_type not in ROOT_TYPES)

    def is_law_or_event(self, mention: Mention, entity: Entity) -> bool:
        is_person = get_root_type(entity) == PERSON and not mention.text.split()[-1].isupper()
        return not is_person and bool(self._patterns.law_or_event.search(mention.text))

    def is_compound_adjective(self, mention: Mention, entity: Entity) -> bool:
        is_compound = self._patterns.compound_adjective.fullmatch(mention.text)
        return bool(is_compound) and get_root_type(entity) not in ROOT_TYPES

    def is_numbered_street(self, mention: Mention, entity: Entity) -> bool:
        is_organization = get_root_type(entity) == ORGANIZATION
        return mention.text[0].isdigit() and not entity.title and not is_organization

    def is_concept(self, mention: Mention, entity: Entity) -> bool:
        """Match "National Park" when it links to the page "National park"."""
        return " " in mention.text and mention.text != entity.title == mention.text.capitalize()

    def is_common_noun(self, mention: Mention, entity: Entity) -> bool:
        if len(mention.text.split()) > 1:
            return False
        word = self._detector.describe_word(mention.text)
        is_linked_actor = entity.title and get_root_type(entity) in ROOT_TYPES
        return bool(word.is_common or word.head_type) and not is_linked_actor

    def is_definite_common_noun(self, mention: Mention, entity: Entity) -> bool:
        """Match "the Council". Without the article it is a fragment of a longer name."""
        return (
            not entity.title
            and self.is_common_noun(mention, entity)
            and self._detector.describe_word(mention.text).head_type != PLACE
            and get_previous_word(self._text, mention.start) in self._detector.language.articles
        )

    def is_job_title(self, mention: Mention, entity: Entity) -> bool:
        """Match "Prime Minister", "Secretary of State", or "Special Counsel" before a person."""
        *others, last = (self._detector.describe_word(word) for word in mention.text.split())
        is_title, words = last.is_title, mention.text.split()
        if words[1:2] == [self._lang.quotes.title_connector[0]] and others[0].is_title:
            return True
        if is_title and all(word.is_common or word.is_title for word in others):
            return True
        precedes_person = mention.end + 1 in self._person_starts
        return precedes_person and (is_title or (last.is_common and not last.head_type))

    def is_in_hashtag(self, mention: Mention, entity: Entity) -> bool:
        return bool(_HASHTAG_START.search(self._text, max(0, mention.start - 40), mention.start))

    def is_capitalised_word(self, mention: Mention, entity: Entity) -> bool:
        """Match the "Don" of "Don't", or a dictionary word that only starts a sentence."""
        if entity.title or (entity.types and len(entity.mentions) > 1):
            return False
        if self._patterns.contraction.match(self._text, mention.end):
            return True
        is_initial = is_sentence_start(self._text, mention.start) and mention.text.istitle()
        return is_initial and is_dictionary_word(mention.text, self._lang)

    def is_emphasis(self, mention: Mention, entity: Entity) -> bool:
        """Match unlinked dictionary words in capitals, in a text that is not: "WITCH HUNT"."""
        words = mention.text.split()
        if entity.title or len(words) < 2 or not mention.text.isupper():
            return False
        is_cased = not self._text[max(0, mention.start - 40) : mention.end + 40].isupper()
        return is_cased and all(is_dictionary_word(word, self._lang) for word in words)

    def is_own_outlet(self, mention: Mention, entity: Entity) -> bool:
        """Match "Averil Courier" in a report from that outlet or from averilcourier.com."""
        if not self._outlet_keys:
            return False
        names = mention.text, entity.name, entity.title or ""
        is_linked_place = get_root_type(entity) == PLACE and entity.title  # "boston.com"
        keys = (_compute_outlet_key(name, self._lang) for name in names if name)
        return not is_linked_place and not self._outlet_keys.isdisjoint(keys)

    def is_cited_outlet(self, entity: Entity) -> bool:
        """Return True if `entity` is a news outlet to which the report credits information."""
        text, patterns = self._text, self._patterns
        return get_root_type(entity) != PERSON and any(
            patterns.before_outlet.search(text, max(0, mention.start - 30), mention.start)
            or patterns.after_outlet.match(text, mention.end)
            for mention in entity.mentions
        )

    def is_demonym(self, mention: Mention, entity: Entity) -> bool:
        return mention.demonym

    def is_group_adjective(self, mention: Mention, entity: Entity) -> bool:
        """Match a group that is not marked as a demonym: "Catholics", "Senate Democrats"."""
        words, root_type, patterns = mention.text.split(), get_root_type(entity), self._patterns
        word, is_single = words[-1], len(words) == 1
        if len(words) > 2 or root_type == PERSON or self._detector.language.nouns_capitalised:
            return False
        if (
            is_single
            and root_type not in ROOT_TYPES
            and self._detector.is_demonym(word.removesuffix("s"))
        ):
            return True
        if entity.title and word not in entity.title.replace(",", "").split():
            return has_demonym_suffix(word, self._lang.language)
        if not entity.title and patterns.party_members_suffix.search(word):
            return True
        if root_type == PLACE or self._detector.describe_word(word).is_surname:
            return False
        is_party = root_type == ORGANIZATION and entity.title != word
        has_suffix = has_demonym_suffix(word, self._lang.language, strict=True)
        return is_single and (not root_type or is_party) and has_suffix

    def is_enclosing_region(self, mention: Mention, entity: Entity) -> bool:
        """Match the region that qualifies the preceding place: "in Peoria, Ill."."""
        text, start, patterns = self._text, mention.start, self._patterns
        if patterns.abbreviated_state.match(text, max(start - 2, 0)):
            return True
        if text[start - 2 : start] != ", " or start - 2 not in self._by_end:
            return False
        inner, inner_entity = self._by_end[start - 2]
        if get_root_type(inner_entity) not in (PLACE, None) or "Country" in inner_entity.types:
            return False
        is_region = get_root_type(entity) in (PLACE, None) and "City" not in entity.types
        preposition = patterns.place_preposition.search(text, max(inner.start - 10, 0), inner.start)
        is_list = patterns.list_continuation.match(text, mention.end)
        return bool(is_region and preposition and not is_list)

    def is_location_reference(self, mention: Mention, entity: Entity) -> bool:
        """Match a landmark that only locates another place: "40 miles north of Oslo"."""
        if (root_type := get_root_type(entity)) not in (PLACE, None):
            return False
        window = self._text, max(mention.start - 50, 0), mention.start
        if self._patterns.distance_from.search(*window):
            return True
        link = self._patterns.adjacent_to.search(*window)
        previous = link and self._by_end.get(link.start())
        return bool(previous and {get_root_type(previous[1]), root_type} - {None} == {PLACE})

    def is_dateline_place(self, mention: Mention, entity: Entity) -> bool:
        """Match "Mumbai: A ship sank", which only the entity's type identifies as a dateline."""
        span = self._text, mention.start, mention.end
        is_dateline = (is_before_dateline_colon(*span, start) for start in self._lead_starts)
        has_place_word = mention.text.rpartition(" ")[2] in self._lang.language.place_words
        return (get_root_type(entity) == PLACE or has_place_word) and any(is_dateline)

    # (rule, is_actor): the first rule that matches decides. With no match, it is an actor.
    RULES = (
        (is_own_outlet, False),
        (has_lowercase_head, False),
        (is_law_or_event, False),
        (is_compound_adjective, False),
        (is_numbered_street, False),
        (is_concept, False),
        (is_definite_common_noun, True),
        (is_common_noun, False),
        (is_job_title, False),
        (is_in_hashtag, False),
        (is_capitalised_word, False),
        (is_emphasis, False),
        (is_demonym, False),
        (is_group_adjective, False),
        (is_enclosing_region, False),
        (is_location_reference, False),
        (is_dateline_place, False),
    )
