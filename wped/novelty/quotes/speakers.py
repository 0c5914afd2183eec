"""Quote attribution: ordered rules that find a speaker, and pronoun resolution."""

import re
from collections.abc import Sequence

from wped.detector.records import Entity
from wped.lang.reporting import Reporting
from wped.novelty.quotes.clauses import THRESHOLDS, ClauseParser, mask_quotes
from wped.novelty.quotes.marks import QuotedSpan
from wped.novelty.quotes.referents import Referents
from wped.novelty.quotes.subjects import MASK, NounPhrase, find_leading_phrase, is_name_token
from wped.text.segmentation import find_paragraphs

_NAME = r"[A-Z][\w'’-]{0,30}(?:\.? [A-Z][\w'’-]{0,30}){0,3}"
_SIGNATURE = re.compile(rf"[^\S\n]?(?:[—–―]|--?)\s?({_NAME})(?=\.?\s*(?:[,\n]|\Z))")
_ONLY_QUOTES = re.compile(rf"(?:\W*{MASK}0*)+\W*")

# The paragraphs of one quote.
Spans = Sequence[QuotedSpan]


class SpeakerResolver:
    """Finds speakers in one text by the ordered list `RULES`. `_text` has its quotes masked."""

    def __init__(
        self, text: str, spans: Spans, entities: Sequence[Entity], lang: Reporting
    ) -> None:
        self._lang, self._data = lang, lang.quotes
        self._text = mask_quotes(text, spans, lang)
        self._referents = Referents(text, self._text, entities, lang)
        self._parser = ClauseParser(self._text, self._referents, lang)
        self._paragraph_starts = {start for start, _ in find_paragraphs(text)}
        self._antecedents: dict[NounPhrase, NounPhrase | None] = {}

    def find_speaker(self, spans: Spans) -> tuple[str | None, str | None]:
        """Return the speaker of a quote: a name or description, and its entity id."""
        speaker = next((found for rule in self.RULES if (found := rule(self, spans))), None)
        if speaker and speaker.kind == "pronoun":
            speaker = self._resolve_pronoun(speaker)
        if speaker and speaker.kind == "description":
            speaker = self._referents.get_title_holder(speaker) or speaker
        if speaker is None or speaker.kind == "unknown":
            return None, None
        return self._referents.format_speaker(speaker)

    def _get_window(self, span: QuotedSpan) -> tuple[int, int]:
        """Return the bounds of the sentence of `span`, limited to `window_chars` on each side."""
        start, end = self._parser.sentences[self._parser.get_sentence_index(span.opening)]
        window = THRESHOLDS.window_chars
        return max(start, span.opening - window), min(end, span.closing + window)

    def find_reporting_clause(self, spans: Spans) -> NounPhrase | None:
        """Match the agent of the speech verb that governs the first or last paragraph."""
        return self._find_agent(spans[0]) or (self._find_agent(spans[-1]) if spans[1:] else None)

    def _find_agent(self, span: QuotedSpan) -> NounPhrase | None:
        text, data, parser, (opening, _, _, closing) = self._text, self._data, self._parser, span
        start, end = self._get_window(span)
        verbs = data.speech_verb.finditer(text, start, opening)
        earlier = [verb for verb in verbs if not self._is_in_closed_clause(verb, opening)]
        if later := data.speech_verb.search(text, closing, end):
            is_trailing = "," in text[closing - 1 : closing + 1]
            is_trailing &= not data.clause_start.match(text, closing)
            # "saying" and "according to" after a quote do not displace a verb before it.
            is_trailing &= not later[0].endswith(
                self._lang.gerund_suffixes + data.prepositional_suffixes
            )
            if is_trailing or not earlier:
                clause_start = start if text[start:opening].strip() else closing
                speaker = parser.find_verb_subject(later, clause_start, end)
                if speaker and (not earlier or speaker.start >= closing):
                    return speaker
        agents = (parser.find_verb_subject(verb, start, end) for verb in reversed(earlier[-2:]))
        return next(filter(None, agents), None)

    def _is_in_closed_clause(self, verb: re.Match[str], opening: int) -> bool:
        """Return True for "who charged him," in "Lee attacked Ray, who charged him, as ..."."""
        between = self._text[verb.end() : opening].rstrip(", ")
        return "," in between and self._parser.is_in_relative_clause(verb)

    def find_trailing_name(self, spans: Spans) -> NounPhrase | None:
        """Match a name soon after a quote and its comma, whose verb is unlisted or foreign."""
        (start, end), (opening, _, _, closing) = self._get_window(spans[0]), spans[0]
        if start != opening or "," not in self._text[closing - 1 : closing + 1]:
            return None
        tokens = self._parser.tokenise(closing, end)
        if tokens and tokens[0][0] in self._data.speech_verbs:
            return None
        if subject := self._parser.find_subject(tokens):
            return subject
        for index, token in enumerate(tokens[: THRESHOLDS.max_unlisted_verb_tokens]):
            if token[0] in self._data.prepositions:
                break
            if is_name_token(token[0], self._lang):
                name = find_leading_phrase(tokens[index:], before_verb=True, lang=self._lang)
                return self._referents.validate(name, has_verb=True)
        return None

    def find_signature(self, spans: Spans) -> NounPhrase | None:
        """Match the name that follows a quote after a dash and ends the sentence."""
        match = _SIGNATURE.match(self._text, spans[-1].closing)
        return NounPhrase("name", *match.span(1)) if match else None

    def find_clause_subject(self, spans: Spans) -> NounPhrase | None:
        """Match the subject of the quote's clause: 'Lee dismissed it as "..."'."""
        index = self._parser.get_sentence_index(spans[0].opening)
        subject = self._parser.find_main_subject(self._get_window(spans[0])[0], spans[0].opening)
        topic, is_speaker = self._parser.get_topic(index)
        return subject or (topic if topic and (is_speaker or topic.kind != "description") else None)

    def find_preceding_topic(self, spans: Spans) -> NounPhrase | None:
        """Match the topic of the sentence before a quote that is a whole sentence."""
        sentences = self._parser.sentences
        index = self._parser.get_sentence_index(spans[0].opening)
        if not _ONLY_QUOTES.fullmatch(self._text, *sentences[index]):
            return None
        for earlier in reversed(range(max(0, index - THRESHOLDS.window_sentences), index)):
            start, end = sentences[earlier]
            if not _ONLY_QUOTES.fullmatch(self._text, start, end):
                phrase, is_speaker = self._parser.get_topic(earlier)
                is_introduced = is_speaker or self._text[end - 1] == ":"
                is_adjacent = sentences[earlier + 1][0] not in self._paragraph_starts
                is_named = phrase and phrase.kind != "description"
                return phrase if is_introduced or is_adjacent or is_named else None
        return None

    # The first rule that matches decides. With no match, the speaker is None.
    RULES = (
        find_reporting_clause,
        find_trailing_name,
        find_signature,
        find_clause_subject,
        find_preceding_topic,
    )

    def _resolve_pronoun(self, pronoun: NounPhrase) -> NounPhrase | None:
        if pronoun not in self._antecedents:
            self._antecedents[pronoun] = self._find_antecedent(pronoun)
        return self._antecedents[pronoun]

    def _find_antecedent(self, pronoun: NounPhrase) -> NounPhrase | None:
        """Return the latest topic that `pronoun` can refer to, or None if it is ambiguous.

        `others` are the people named since that topic, who compete with it.
        """
        parser, referents = self._parser, self._referents
        gender = referents.get_gender(referents.get_text(pronoun).lower())
        index = parser.get_sentence_index(pronoun.start)
        others: list[NounPhrase] = []
        for earlier in range(index, max(-1, index - THRESHOLDS.window_sentences), -1):
            start, end = parser.sentences[earlier]
            end = min(end, pronoun.start, start + 2 * THRESHOLDS.window_chars)
            topic = parser.get_topic(earlier).phrase
            if earlier == index:
                if self._is_parenthetical(pronoun, start):
                    continue
                topic = parser.find_subject(parser.tokenise(start, end))
            if topic and topic.kind == "pronoun":
                if referents.get_gender(referents.get_text(topic).lower()) != gender:
                    topic = None
                elif topic in self._antecedents:
                    return self._select_antecedent(self._antecedents[topic], others)
                elif self._is_parenthetical(topic, start):
                    continue
                else:
                    end = topic.start  # The people after a pronoun are not its antecedent.
            if topic and referents.is_antecedent(topic, gender):
                return self._select_antecedent(topic, others)
            people = list(referents.find_people(start, end, gender))
            is_only_person = len(people) == 1 and not others and index - earlier <= 1
            if is_only_person and referents.is_first_mention(people[0]):
                return people[0]  # "The plan angered Bob Ray."
            others += people
        return self._select_antecedent(others[0], others) if others else None

    def _is_parenthetical(self, pronoun: NounPhrase, sentence_start: int) -> bool:
        """Return True for "Ray lied, he said", where "he" is not Ray, unlike "When Ray left,"."""
        first_word = self._text[sentence_start : sentence_start + 20].partition(" ")[0].lower()
        if first_word in self._data.subordinators or not self._text.endswith(
            ", ", 0, pronoun.start
        ):
            return False
        start = max(sentence_start, pronoun.start - THRESHOLDS.window_chars)
        return not self._data.speech_verb.search(self._text, start, pronoun.start)

    def _select_antecedent(
        self, topic: NounPhrase | None, others: list[NounPhrase]
    ) -> NounPhrase | None:
        """Return `topic`, unless the people named since are as likely as `topic`."""
        if topic is None or not others:
            return topic
        holder = self._referents.get_title_holder(topic) or topic
        surnames = set(map(self._referents.get_head, others))
        is_distinct = len(surnames) == 1 or self._referents.has_gender(holder)
        return topic if is_distinct and self._referents.get_head(holder) in surnames else None
