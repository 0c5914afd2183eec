"""What a noun phrase refers to, by the detector's entities and the text's own evidence."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wped.detector.records import ORGANIZATION, PERSON, PLACE, Entity
from wped.lang.reporting import Reporting
from wped.novelty.quotes.subjects import (
    NounPhrase,
    find_name_start,
    is_name_token,
    is_person_noun,
    strip_titles,
)
from wped.novelty.words import is_dictionary_word, lemmatise

_COUNTRY = "Country"
_TWO_NAMES = re.compile(r"([A-Z][a-z]{1,20}) (?:[A-Z]\. )?(?=([A-Z][\w-]{1,30}))")
_MID_SENTENCE_WORD = re.compile(r"(?<=[\w,] )[A-Z][\w-]*")
_REGION_SUFFIX = re.compile(", [A-Z]")
_CONTINUATION = re.compile(r" (\w+)(?: [A-Z][\w-]*){1,4}")


class _Mention(NamedTuple):
    start: int
    end: int
    entity: Entity

    @property
    def root_type(self) -> str | None:
        return self.entity.types[0] if self.entity.types else None


class Referents:
    """The people and organisations of one text. `masked` is `text` with its quotes masked."""

    def __init__(self, text: str, masked: str, entities: Sequence[Entity], lang: Reporting) -> None:
        self._original, self._text = text, masked
        self._lang, self._data, self._is_title = lang, lang.quotes, lang.language.is_title
        mentions = (
            _Mention(m.start, m.end, entity) for entity in entities for m in entity.mentions
        )
        self._mentions = sorted(mentions, key=lambda mention: mention.start)
        self._starts = [mention.start for mention in self._mentions]
        self._full_names: dict[tuple[str, str], str] = {}

    def get_text(self, phrase: NounPhrase) -> str:
        return self._text[phrase.start : phrase.end]

    def get_head(self, phrase: NounPhrase) -> str:
        """Return the last word of `phrase`, before any "for the navy" or "Jr."."""
        words = self.get_text(phrase).split()
        if phrase.kind == "description":
            ends = (i for i, word in enumerate(words) if i and word in self._data.affiliation_words)
            return words[next(ends, len(words)) - 1]
        names = (
            w for w in reversed(words) if w.lower().strip(".") not in self._lang.names.ignored_words
        )
        return next(names, words[-1])

    def _get_mention(self, phrase: NounPhrase) -> _Mention | None:
        """Return the mention that contains the last word of `phrase`."""
        offset = max(phrase.start, phrase.end - 2)  # A mention may omit a final full stop.
        index = bisect_right(self._starts, offset) - 1
        return self._mentions[index] if index >= 0 and offset < self._mentions[index].end else None

    def validate(self, phrase: NounPhrase | None, has_verb: bool = False) -> NounPhrase | None:
        """Return the person or organisation that `phrase` denotes, or None.

        `has_verb`: a speech verb is adjacent, so weaker evidence suffices. A document then gives
        its named author. Any other document has the kind `unknown`.
        """
        if phrase is None or phrase.kind in ("pronoun", "unknown"):
            return phrase
        if phrase.kind == "name":
            return self._validate_name(phrase, has_verb)
        head = self.get_head(phrase)
        lemma = lemmatise(head, self._lang)
        if lemma in self._data.document_nouns:
            return (has_verb and self._find_author(phrase)) or phrase._replace(kind="unknown")
        is_listed = is_person_noun(head, self._lang) or lemma in self._data.organization_nouns
        return phrase if is_listed or (has_verb and self._data.agent_suffix.search(lemma)) else None

    def _validate_name(self, phrase: NounPhrase, has_verb: bool) -> NounPhrase | None:
        mention, head = self._get_mention(phrase), self.get_head(phrase)
        root_type = mention.root_type if mention else None
        if mention and root_type != PLACE and self._original[mention.start].isupper():
            phrase = NounPhrase(
                "name", min(phrase.start, mention.start), max(phrase.end, mention.end)
            )
        is_single = " " not in self.get_text(phrase)
        if is_single and self._is_title(head):
            return self.validate(phrase._replace(kind="description"), has_verb)
        if head in self._first_names or self._honorific_votes[head]:
            return phrase
        rest = _CONTINUATION.match(self._text, phrase.end)
        is_continued = is_single and rest and rest[1] in self._data.name_connectors
        is_common_word = is_single and is_dictionary_word(head, self._lang)
        if rest and is_continued and is_common_word and head in self._mid_sentence_words:
            return phrase._replace(end=rest.end())  # "Parents for Schools"
        if head.endswith(self._lang.plural_suffixes) and is_person_noun(head, self._lang):
            return phrase._replace(kind="description")  # "Critics", "Senate Democrats"
        if mention and root_type == PLACE:  # A government or an institution, by metonymy.
            if _REGION_SUFFIX.match(self._text, phrase.end):  # "the Peoria, Ill., chapter"
                return None
            is_agent = has_verb or _COUNTRY in mention.entity.types
            return (
                phrase
                if is_agent or self._text.endswith(f"{self._data.article} ", 0, phrase.start)
                else None
            )
        if mention and root_type in (PERSON, ORGANIZATION) and mention.entity.title:
            return phrase
        if is_common_word:
            if head.lower() in self._lang.language.function_words:
                return None
            if head not in self._mid_sentence_words:  # Capitalised only by position.
                description = self.validate(phrase._replace(kind="description"), has_verb)
                return description or (phrase if has_verb and mention else None)
        is_actor = root_type in (PERSON, ORGANIZATION) or (
            root_type is None and (mention or not is_single)
        )
        return phrase if has_verb or is_actor or self._genders[head] else None

    def _find_author(self, document: NounPhrase) -> NounPhrase | None:
        """Return the name in "Lee's letter" or "the IMF report"."""
        tokens = list(self._data.token.finditer(self._text, document.start, document.end))
        for index, token in reversed([*enumerate(tokens[:-1])]):
            word = self._lang.language.strip_possessive(token[0])
            start = tokens[find_name_start(tokens, index, self._lang)].start()
            phrase = NounPhrase("name", start, token.start() + len(word))
            mention = self._get_mention(phrase)
            # A person is the author of "Lee's letter", but may be the subject of "the Lee report".
            is_author = word != token[0] or (mention and mention.root_type == ORGANIZATION)
            if is_author and is_name_token(word, self._lang):
                return self._validate_name(phrase, has_verb=False)
        return None

    def get_gender(self, word: str) -> int:
        """Return 1 or -1 for a key of `genders` that is male or female."""
        return 1 if self._data.genders[word] == "male" else -1

    def has_gender(self, phrase: NounPhrase) -> bool:
        return self._genders[self.get_head(phrase)] != 0

    def is_antecedent(self, phrase: NounPhrase, gender: int) -> bool:
        """Return True if `phrase` is one person to whom a pronoun of `gender` can refer."""
        lang, head, article = self._lang, self.get_head(phrase), self._data.article
        if phrase.kind == "description":
            lemma = lemmatise(head, lang)
            agrees = lemma not in self._data.genders or self.get_gender(lemma) == gender
            return agrees and lemma == head.lower() and is_person_noun(head, lang)
        if phrase.kind != "name" or head.isupper():
            return False
        mention, words = self._get_mention(phrase), self.get_text(phrase).split()
        given_names = self._first_names.get(head, set())
        own_gender = sum(self._get_name_gender(word) for word in words[:-1])
        # Relatives share a surname, so its votes do not apply to a full name.
        is_shared = len(given_names) > 1 and not given_names.isdisjoint(words)
        if (own_gender or (0 if is_shared else self._genders[head])) * gender < 0:
            return False
        if self._honorific_votes[head] or own_gender or (mention and mention.root_type == PERSON):
            return True
        before = self._text[max(0, phrase.start - 8) : phrase.start].lower()
        if before.endswith(f"{article} ") or words[0] == article.title():
            return False
        if mention and mention.root_type:
            return self._genders[head] != 0
        return len(words) > 1 or bool(given_names) or not is_dictionary_word(head, lang)

    def find_people(self, start: int, end: int, gender: int) -> Iterator[NounPhrase]:
        """Yield the unquoted mentions in `start:end` of people who may have `gender`."""
        for mention in self._mentions[
            bisect_left(self._starts, start) : bisect_left(self._starts, end)
        ]:
            phrase = NounPhrase("name", mention.start, mention.end)
            is_unquoted = self._text[mention.start] == self._original[mention.start]
            is_modifier = self._text.startswith("-", mention.end)  # "a Lee-era rule"
            if (
                is_unquoted
                and not is_modifier
                and mention.root_type == PERSON
                and self.is_antecedent(phrase, gender)
            ):
                yield phrase

    def is_first_mention(self, phrase: NounPhrase) -> bool:
        mention = self._get_mention(phrase)
        return mention is not None and mention.entity.mentions[0].start == mention.start

    def get_title_holder(self, description: NounPhrase) -> NounPhrase | None:
        """Return the only person whom the text names with the title in "the governor"."""
        role = self.get_text(description).lower().removeprefix(f"{self._data.article} ")
        return self._title_holders.get(role)

    @cached_property
    def _title_holders(self) -> dict[str, NounPhrase | None]:
        holders: dict[str, NounPhrase | None] = {}
        for match in self._data.titled_name.finditer(self._text):
            title, surname = match[1].lower(), match[2].rpartition(" ")[2]
            if title in self._data.unique_titles and not self._is_title(surname):
                holder = holders.setdefault(title, NounPhrase("name", *match.span(2)))
                if holder and not self._text.endswith(surname, 0, holder.end):
                    holders[title] = None
        return holders

    @cached_property
    def _mid_sentence_words(self) -> set[str]:
        return set(_MID_SENTENCE_WORD.findall(self._text))

    @cached_property
    def _first_names(self) -> dict[str, set[str]]:
        """The words before each surname. With entities, only in a mention that may be a person."""
        names: dict[str, set[str]] = {}
        for match in _TWO_NAMES.finditer(self._text):
            first, mention = match[1], self._get_mention(NounPhrase("name", *match.span(2)))
            is_person = (
                not mention or mention.root_type in (PERSON, None) or self._get_name_gender(first)
            )
            if is_person and is_name_token(first, self._lang) and not self._is_title(first):
                names.setdefault(match[2], set()).add(first)
        return names

    def _get_name_gender(self, given_name: str) -> int:
        language = self._lang.language
        return (given_name in language.mens_names) - (given_name in language.womens_names)

    @cached_property
    def _honorific_votes(self) -> Counter[str]:
        """Gender votes by surname, positive for "he", from "Mr. Lee" and "her son, Bob Lee"."""
        votes: Counter[str] = Counter()
        for pattern in (self._data.honorific, self._data.relative):
            for word, name in pattern.findall(self._text):
                votes[name] += 2 * self.get_gender(word)
        return votes

    @cached_property
    def _genders(self) -> Counter[str]:
        """`_honorific_votes`, plus votes from given names and from "Lee said that he"."""
        votes = self._honorific_votes.copy()
        for surname, given_names in self._first_names.items():
            votes[surname] += 2 * sum(map(self._get_name_gender, given_names))
        for name, pronoun in self._data.name_then_pronoun.findall(self._text):
            votes[name] += self.get_gender(pronoun)
        return votes

    def format_speaker(self, speaker: NounPhrase) -> tuple[str, str | None]:
        """Return the description or the fullest name of `speaker`, and its entity id."""
        lang, phrase = self._lang, " ".join(self._original[speaker.start : speaker.end].split())
        if speaker.kind != "name":
            first = phrase.partition(" ")[0].lower()
            is_determiner = first in self._data.determiners
            return (first + phrase[len(first) :] if is_determiner else phrase), None
        name = strip_titles(phrase, lang)
        if (mention := self._get_mention(speaker)) is None:
            return name, None
        start, end, entity = mention
        if start > speaker.start and " " in self._original[start:end]:
            name = strip_titles(self._original[start:end], lang)
        key = entity.id, self.get_head(speaker)
        if key not in self._full_names:
            names = (strip_titles(form, lang) for form in entity.instances)
            matching = [each for each in names if each.rpartition(" ")[2] == key[1]]
            self._full_names[key] = max(matching, key=len, default=name)
        return max(name, self._full_names[key], key=lambda each: len(each.split())), entity.id
