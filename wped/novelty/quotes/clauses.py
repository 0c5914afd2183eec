"""The subjects of sentences and of speech verbs, in a text whose quotes are masked."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from wped.lang.reporting import Reporting
from wped.novelty.quotes.marks import QuotedSpan
from wped.novelty.quotes.referents import Referents
from wped.novelty.quotes.subjects import (
    MASK,
    NounPhrase,
    Tokens,
    find_leading_phrase,
    find_name_start,
    is_name_token,
)
from wped.novelty.words import lemmatise
from wped.text.datelines import skip_dateline
from wped.text.segmentation import find_sentences

_CLAUSE_END = re.compile(r"(?<=[a-z]{3})\.|[\n\"“]")
_NICKNAME = re.compile(r"(?<=\w )[\"“‘'][A-Z][a-z]+(?: [A-Z][a-z]+)?[\"”’'](?= [A-Z][a-z])")
_SPACE_VARIANT = re.compile("[\t\u00a0\u2009\u202f]")
_ABBREVIATION = re.compile(r"\b([A-Z][a-z]{1,3})\.(?= [A-Z])")
_CHUNK_BREAKS = ",(—–―:;.-"


class AttributionThresholds(NamedTuple):
    # The longest distance from a quote to its speech verb, and from the verb to its subject.
    window_chars: int = 300
    # How far back a pronoun, or a quote with no speech verb, is resolved.
    window_sentences: int = 12
    max_description_words: int = 6
    # How far after a quote a name is taken as its speaker, when the verb is not listed.
    max_unlisted_verb_tokens: int = 5


THRESHOLDS = AttributionThresholds()


class Topic(NamedTuple):
    """A sentence's speaker if `is_speaker`, else its subject."""

    phrase: NounPhrase | None
    is_speaker: bool


def mask_quotes(text: str, spans: Sequence[QuotedSpan], lang: Reporting) -> str:
    """Mask quotations and party tags, preserving offsets and sentence boundaries."""
    parts, position = [], 0
    for opening, start, end, closing in spans:
        last = text[start:end].rstrip("'’\"”) ")[-1:]
        tail = "." if last in (".", "。") else "," if last == "," else "0"
        if last in ("?", "!", "…"):
            clause = _CLAUSE_END.split(text[closing : closing + 60], maxsplit=1)[0]
            continues = lang.quotes.speech_verb.search(clause) or clause.lstrip()[:1].islower()
            tail = "," if continues else "."
        length = closing - opening
        mask = (MASK.ljust(length - 1, "0") + tail)[:length]
        previous_words = text[max(0, opening - 30) : opening].split()
        if _NICKNAME.match(text, opening) and previous_words[-1].istitle():
            mask = "X".ljust(length, "x")  # One more word of the name.
        parts += [text[position:opening], mask]
        position = closing
    masked = _SPACE_VARIANT.sub(" ", "".join(parts) + text[position:])
    return lang.quotes.party_tag.sub(lambda tag: " " * len(tag[0]), masked)


class ClauseParser:
    """Parses the sentences of `masked` on demand. Every subject is validated by `referents`."""

    def __init__(self, masked: str, referents: Referents, lang: Reporting) -> None:
        self._text, self._referents, self._lang, self._data = masked, referents, lang, lang.quotes
        # The splitter sometimes ends a sentence at a title's full stop, so that is hidden from it.
        titles = lang.language.abbreviations
        unstopped = _ABBREVIATION.sub(lambda m: m[1] + ("x" if m[1] in titles else "."), masked)
        self.sentences = find_sentences(unstopped, lang.language)
        self._starts = [start for start, _ in self.sentences]
        self._topics: dict[int, Topic] = {}

    def get_sentence_index(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset) - 1)

    def tokenise(self, start: int, end: int) -> Tokens:
        """Return the tokens in `start:end`, without a word that either boundary splits."""
        tokens = list(self._data.token.finditer(self._text, start, end))
        if start and self._text[start - 1 : start + 1].isalpha():
            del tokens[:1]
        if 0 < end < len(self._text) and self._text[end - 1 : end + 1].isalpha():
            del tokens[-1:]
        return tokens

    def get_topic(self, index: int) -> Topic:
        """Return the topic of the sentence at `index`. A relative clause's speaker is not one."""
        if index not in self._topics:
            (start, end), window, phrase = self.sentences[index], THRESHOLDS.window_chars, None
            verb = self._data.speech_verb.search(self._text, start, min(end, start + 2 * window))
            if verb and not self.is_in_relative_clause(verb):
                phrase = self.find_verb_subject(verb, start, min(end, verb.end() + window))
            subject = phrase or self.find_subject(self.tokenise(start, min(end, start + window)))
            self._topics[index] = Topic(subject, phrase is not None)
        return self._topics[index]

    def is_in_relative_clause(self, verb: re.Match[str]) -> bool:
        words = (
            token[0] for token in reversed(self.tokenise(max(0, verb.start() - 40), verb.start()))
        )
        return (
            next((w for w in words if not self._is_verb_modifier(w)), "")
            in self._data.relative_pronouns
        )

    def _is_verb_modifier(self, word: str) -> bool:
        return word in self._data.auxiliaries or bool(self._data.adverb.match(word))

    def find_subject(
        self, tokens: Tokens, *, before_verb: bool = True, has_verb: bool = False
    ) -> NounPhrase | None:
        """Return a clause's subject, preferring a name in apposition: "a lawyer, Ann Lee, said".

        `before_verb` is False for an inverted clause. `has_verb`: the verb is one of speech.
        """
        chunks = self._split_chunks(tokens)
        for index, chunk in enumerate(chunks):
            if (phrase := find_leading_phrase(chunk, before_verb, self._lang)) is None:
                continue
            rest = [token for token in chunk if token.start() >= phrase.end]
            has_own_verb = any(self._is_finite_verb(token[0]) for token in rest)
            is_last = not any(chunks[index + 1 :])
            subject = self._referents.validate(phrase, has_verb and (is_last or not before_verb))
            is_named = subject and subject.kind != "description" and subject.start == phrase.start
            if subject and subject.kind == "unknown" and has_verb:
                subject = self._find_document_author(rest) or subject
                is_named = subject.kind == "name"
            has_determiner = chunk[0][0].lower() in self._data.determiners
            may_have_apposition = (has_determiner or not is_named) and not has_own_verb
            if (
                may_have_apposition
                and not is_last
                and (name := self._find_apposition(chunks[index + 1]))
            ):
                return name
            if subject or has_own_verb or not before_verb:
                return subject
            # The chunk has no verb, so it may be an adverbial: "Sunday night, Lee left".
        return None

    def _split_chunks(self, tokens: Tokens) -> list[Tokens]:
        """Split `tokens` at punctuation and quotes, after any dateline."""
        start = skip_dateline(self._text, tokens[0].start(), self._lang.language) if tokens else 0
        chunks: list[Tokens] = [[]]
        for token in tokens:
            if token[0] in _CHUNK_BREAKS or token[0][0] == MASK:
                chunks.append([])
            elif token.start() >= start:
                chunks[-1].append(token)
        return chunks

    def _is_finite_verb(self, word: str) -> bool:
        lang = self._lang
        is_adverb = word in self._data.clause_openers
        if is_adverb or not word.islower() or word.endswith(lang.gerund_suffixes):
            return False
        is_inflected = lemmatise(word, lang) != word and word not in lang.stop_words
        is_verb = word in self._data.passive_auxiliaries or word in self._data.speech_verbs
        return is_verb or (is_inflected and not word.endswith(lang.plural_suffixes))

    def _find_apposition(self, chunk: Tokens) -> NounPhrase | None:
        """Return the name that is all of `chunk`, except for an affiliation."""
        name = find_leading_phrase(chunk, before_verb=False, lang=self._lang)
        if name is None or name.kind != "name":
            return None
        rest = [token[0] for token in chunk if token.start() >= name.end]
        is_whole = not rest or rest[0] in self._data.affiliation_words
        return self._referents.validate(name) if is_whole else None

    def _find_document_author(self, rest: Tokens) -> NounPhrase | None:
        """Return the author in the tokens after a document noun: "from the navy"."""
        if rest and rest[0][0] in self._data.author_prepositions:
            return self._referents.validate(find_leading_phrase(rest[1:], True, self._lang))
        return None

    def find_main_subject(self, start: int, end: int) -> NounPhrase | None:
        """Return the subject of the last coordinated clause in `start:end` that has one."""
        for conjunction in reversed([*self._data.clause_start.finditer(self._text, start, end)]):
            tokens = self.tokenise(conjunction.end(), end)
            if not conjunction[0].startswith(",") or not tokens:
                continue
            first = tokens[0][0]
            is_noun_phrase = first in self._data.determiners or first in self._data.subject_pronouns
            has_verb = any(self._is_finite_verb(token[0]) for token in tokens[1:])
            is_clause = has_verb and (is_noun_phrase or is_name_token(first, self._lang))
            if is_clause and (subject := self.find_subject(tokens)):
                return subject
        return self.find_subject(self.tokenise(start, end))

    def find_verb_subject(self, verb: re.Match[str], start: int, end: int) -> NounPhrase | None:
        """Return the agent of the speech verb `verb`, whose clause lies within `start:end`."""
        lang, data, tokens = self._lang, self._data, self.tokenise(start, verb.start())
        is_gerund, is_passive = verb[0].endswith(lang.gerund_suffixes), False
        while tokens and self._is_verb_modifier(tokens[-1][0]):
            is_passive |= tokens.pop()[0] in data.passive_auxiliaries and not is_gerund
        if is_passive:
            return self._find_passive_agent(verb, end)
        word = tokens[-1][0] if tokens else ","
        ends_clause = word == "," and (len(tokens) < 2 or tokens[-2][0][0] == MASK)
        is_inverted = word[0] == MASK or ends_clause
        if verb[0].endswith(data.prepositional_suffixes) or (is_inverted and not is_gerund):
            return self._find_inverted_subject(verb, end)
        if word.lower() in data.subject_pronouns:
            return NounPhrase("pronoun", *tokens[-1].span())
        if word in data.determiners:
            return None
        if word in data.relative_pronouns and len(tokens) > 2:
            del tokens[-2 if tokens[-2][0] == "," else -1 :]
            word = tokens[-1][0]
        if is_gerund or word in data.coordinators:
            return self.find_main_subject(start, verb.start())
        if name := self._find_adjacent_name(tokens):
            return name
        # The clause starts after a quote or, unless an apposition ends here, after a comma.
        breaks = MASK if word in ",)" else MASK + ","
        index = max((i for i, token in enumerate(tokens) if token[0][0] in breaks), default=-1)
        if word in ",)":
            clause_start = tokens[index + 1].start()
            inverted = self._find_inverted_subject(verb, end)
            named = inverted if inverted and inverted.kind == "name" else None
            subject = self.find_main_subject(clause_start, verb.end())
            return subject if subject and subject.kind != "unknown" else named or subject
        clause = tokens[index + 1 :]
        speaker = self._find_adjacent_description(clause) or self.find_subject(
            clause, has_verb=True
        )
        if speaker and speaker.kind == "description":
            return self._extend_description(speaker, tokens)
        if speaker or (clause and find_leading_phrase(clause, True, lang)):
            return speaker
        return self.find_subject(tokens)

    def _find_inverted_subject(self, verb: re.Match[str], end: int) -> NounPhrase | None:
        return self.find_subject(self.tokenise(verb.end(), end), before_verb=False, has_verb=True)

    def _find_passive_agent(self, verb: re.Match[str], end: int) -> NounPhrase:
        """Return Lee for "was told by Lee". The verb's subject is the listener or the topic."""
        tokens, agent = self.tokenise(verb.end(), end), None
        if tokens and tokens[0][0] == self._data.agent_preposition:
            agent = self.find_subject(tokens[1:], before_verb=False, has_verb=True)
        return agent or NounPhrase("unknown", *verb.span())

    def _find_adjacent_name(self, tokens: Tokens) -> NounPhrase | None:
        """Return the name that ends `tokens`, unless it is the object of a preposition."""
        if not is_name_token(tokens[-1][0], self._lang):
            return None
        first = find_name_start(tokens, len(tokens) - 1, self._lang)
        preceding = [t[0] for t in tokens[max(0, first - 2) : first] if t[0] != self._data.article]
        if not self._data.prepositions.isdisjoint(preceding[-1:]):
            return None
        name = NounPhrase("name", tokens[first].start(), tokens[-1].end())
        return self._referents.validate(name, has_verb=True)

    def _find_adjacent_description(self, clause: Tokens) -> NounPhrase | None:
        """Return the subject of an embedded clause: "Lee left after Ray's lawyer said"."""
        for index in range(len(clause) - 2, 0, -1):
            word, tail = clause[index][0], clause[index + 1 :]
            if word in self._data.subordinators or word in self._data.complementisers:
                phrase = find_leading_phrase(tail, True, self._lang)
                is_whole = phrase and phrase.end == tail[-1].end()
                return self._referents.validate(phrase, has_verb=True) if is_whole else None
        return None

    def _extend_description(self, speaker: NounPhrase, tokens: Tokens) -> NounPhrase:
        """Extend "a spokesman" to "a spokesman for the navy" if that is the whole subject."""
        whole = [token for token in tokens if token.start() >= speaker.start]
        next_word = next((token[0] for token in whole if token.start() >= speaker.end), None)
        is_short = len(whole) <= THRESHOLDS.max_description_words
        if is_short and next_word in self._data.affiliation_words:
            return speaker._replace(end=whole[-1].end())
        return speaker
