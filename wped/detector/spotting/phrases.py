"""Parsing a capitalised phrase, which titles and function words divide into names.

"U.S. Secretary of State Condoleezza Rice" has two names and a title. The result depends only on
the phrase and its `CapitalizationContext`, so the spotter caches it.
"""

import re
from itertools import accumulate, pairwise

from msgspec.structs import replace

from wped.detector.lexicon.lexicon import (
    CALENDAR,
    CONNECTOR,
    FUNCTION,
    LEGAL_FORM,
    NAME,
    PARTICLE,
    TITLE,
    Lexicon,
)
from wped.detector.lexicon.variants import VariantResolver
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.segments import (
    HEADLINE,
    SENTENCE_START,
    CapitalizationContext,
    PhraseSegmenter,
    Segment,
)
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.splitter import PhraseSplitter, Spans
from wped.text.unicode import CAPITALS

_MAX_REGION_WORDS = 3
_HASHTAG_WORD = re.compile(rf"[{CAPITALS}]+(?![^\W\d_{CAPITALS}])|\d+|.[^\W\d_{CAPITALS}]*")


def _shift_spans(spans: Spans, offset: int) -> Spans:
    return tuple(replace(span, start=span.start + offset, end=span.end + offset) for span in spans)


class PhraseParser:
    def __init__(self, lexicon: Lexicon, rules: RuleRegistry, splitter: PhraseSplitter) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        self._words, self._forms = lexicon.words, lexicon.forms
        self._variants = VariantResolver(lexicon)
        self._segment_phrase = PhraseSegmenter(lexicon).segment_phrase
        self._split = splitter.split_segments
        self._recases = rules.register("recase_all_caps")
        self._shares_heads = rules.register("share_head_words")

    def parse_hashtag(self, phrase: str) -> Spans:
        """Return the names in "SouthAfrica" or "VisitOslo2030". Every word has a capital."""
        tag, space, _ = phrase.partition(" ")
        words = _HASHTAG_WORD.findall(tag)
        if len(words) < 2 or self._forms[tag].is_page_name:
            return self.parse_phrase(SENTENCE_START, phrase)
        if space:
            after = self.parse_phrase(SENTENCE_START, phrase[len(tag) + 1 :])
            return self.parse_hashtag(tag) + _shift_spans(after, len(tag) + 1)
        while len(words) > 1 and words[-1].isdigit():
            words.pop()
        spaced = " ".join(words)
        if self._forms[titled := self._lexicon.to_title_case(spaced)].senses:
            spaced = titled
        offsets = [0, *accumulate(character != " " for character in spaced)]
        context = SENTENCE_START if self._forms[spaced].senses else HEADLINE
        spans = self.parse_phrase(context, spaced)
        return tuple(replace(s, start=offsets[s.start], end=offsets[s.end]) for s in spans)

    def parse_phrase(self, context: CapitalizationContext, phrase: str) -> Spans:
        """Return the names in `phrase`, with offsets into it."""
        if " " in phrase and not (phrase.istitle() or phrase.isupper()):
            first, _, rest = phrase.partition(" ")
            if first.isupper() and (
                form := self._variants.find_inverted_person(first.title(), rest)
            ):
                return (MentionSpan(0, len(phrase), form),)  # "MERKEL Angela"
            phrase = self._variants.recase_surnames(phrase)
        if phrase.isupper():
            recased = self._variants.recase_phrase(phrase, context is HEADLINE)
            if recased != phrase and self._recases:
                phrase = recased
                context = SENTENCE_START if self._forms[phrase].senses else HEADLINE
        elif phrase.isalpha():  # the most frequent case
            word = self._words[phrase]
            if word.role is not NAME:
                return ()
            return self._split(phrase, [Segment(0, len(phrase), phrase, NAME, word)], context, None)
        elif not phrase.istitle() and (caps := self._variants.find_uppercase_span(phrase)):
            # A dateline or a heading next to prose: "Jason Lee BEIJING".
            parts = (0, caps[0] - 1), caps, (caps[1] + 1, len(phrase))
            contexts = context, SENTENCE_START, SENTENCE_START
            return tuple(
                span
                for (start, end), part_context in zip(parts, contexts, strict=True)
                if start < end
                for span in _shift_spans(self.parse_phrase(part_context, phrase[start:end]), start)
            )
        spans: Spans = ()
        pending: list[Segment] = []
        type_hint = None
        segments = self._segment_phrase(phrase, context)
        last = len(segments) - 1
        for index, segment in enumerate(segments):
            following = segments[index + 1] if index < last else None
            ends_title = 1 < index < last and self._is_job_title(*segments[index - 2 : index + 1])
            if ends_title or (following and self._is_title_before_name(segments[index:], pending)):
                segment = segments[index] = replace(segment, role=TITLE)
            elif segment.role is CALENDAR and self._is_calendar_name(segments, index, pending):
                segment = segments[index] = replace(segment, role=NAME)
            elif segment.role is CALENDAR and type_hint and self._is_honorific(segments[index - 1]):
                role = NAME if segment.word.is_surname else CALENDAR  # "Mrs May"
                segment = segments[index] = replace(segment, role=role)
            if (
                segment.role is NAME
                or self._continues_name(phrase, context, pending, segment, following)
                or (type_hint and self._starts_surname(segments[index : index + 3]))
            ):
                pending.append(segment)
                continue
            if pending:
                spans += self._split(phrase, pending, context, type_hint, segment.role is TITLE)
            is_title = segment.role is TITLE and segment.text not in self._language.title_modifiers
            pending, type_hint = [], PERSON if is_title else None
        if pending:
            spans += self._split(phrase, pending, context, type_hint)
        if len(spans) > 1 and self._shares_heads:
            spans = self._share_heads(phrase, spans)
        return self._split_town_and_region(phrase, spans) if 0 < len(spans) < 3 else spans

    def _split_town_and_region(self, phrase: str, spans: Spans) -> Spans:
        """Read "Dublin Ohio" as "Dublin, Ohio", unless it is another page's name."""
        forms, start, end = self._forms, spans[0].start, spans[-1].end
        text = phrase[start:end]
        if spans[0].type_hint or " " not in text:
            return spans
        words = text.split(" ")
        for index in range(max(len(words) - _MAX_REGION_WORDS, 1), len(words)):
            town, region_text = " ".join(words[:index]), " ".join(words[index:])
            if not self._lexicon.is_stored_name(qualified := f"{town}, {region_text}"):
                continue
            whole, region, entry = forms[qualified], forms[region_text], forms[text].top_entry
            if entry and entry.name == text:
                return spans
            if not region.is_frequent or region.root_type == PERSON:
                continue
            is_town = whole.is_page_name and whole.root_type in (PLACE, None)
            is_preferred = whole.link_count > forms[text].link_count
            if is_town and (is_preferred or entry in (None, whole.top_entry)):
                middle = start + len(town)
                return MentionSpan(start, middle, whole), MentionSpan(middle + 1, end, region)
        return spans

    def _is_title_before_name(self, segments: list[Segment], pending: list[Segment]) -> bool:
        """Return True for "Senators Quelm", "PC Jo Quelm" and "Ch Insp", but not for "PC Sales"."""
        spelling, following = segments[0].text.removesuffix("."), segments[1]
        if spelling in self._language.plural_titles:
            return following.role is NAME
        if pending or spelling not in (titles := self._language.ambiguous_titles):
            return False
        if following.role is TITLE or following.text.removesuffix(".") in titles:
            return True
        if following.form:
            return following.form.root_type == PERSON
        is_rare = self._lexicon.is_rare_word
        return is_rare(following.text) and (
            following.word.is_given_name or all(is_rare(each.text) for each in segments[2:3])
        )

    def _is_calendar_name(
        self, segments: list[Segment], index: int, pending: list[Segment]
    ) -> bool:
        """Return True for the month of "Ilse R. May", "Ilse March" or "April Quelm"."""
        segment, is_rare = segments[index], self._lexicon.is_rare_word
        if segment.text not in self._language.calendar_names:
            return False
        if pending:
            before = pending[-1]
            is_given = before.word.is_given_name or (len(pending) == 1 and is_rare(before.text))
            return not before.form and (is_given or before.text[1:] == ".")
        # "In April Quelm left" has a date.
        follows_date_word = index > 0 and segments[index - 1].role in (FUNCTION, CONNECTOR)
        surname = segments[index + 1] if index + 1 < len(segments) else None
        if follows_date_word or surname is None or surname.form:
            return False
        is_full_name = index + 2 < len(segments) and segments[index + 2].role is NAME
        return is_rare(surname.text) and not is_full_name

    def _share_heads(self, phrase: str, spans: Spans) -> Spans:
        """Complete the first name of "North and South Korea" or "George and Laura Bush"."""
        completed = list(spans)
        for index, (first, second) in enumerate(pairwise(spans)):
            short, other = first.form, second.form
            is_pair = phrase[first.end + 1 : second.start - 1] in self._language.conjunctions
            if is_pair and (len(short.words), len(other.words)) == (1, 2):
                full = self._forms[f"{short.text} {other.words[1]}"]
                is_same_type = full.root_type == other.root_type in (PERSON, PLACE)
                # "Mexico and Kansas City" does not name Mexico City.
                entry = short.top_entry
                is_place = entry and short.root_type == PLACE and entry.name == short.text
                is_partial = short.is_given_name if full.root_type == PERSON else not is_place
                if full.is_page_name and is_same_type and is_partial:
                    completed[index] = replace(first, form=full, is_tentative=False)
        return tuple(completed)

    def _is_honorific(self, title: Segment) -> bool:
        return title.text.removesuffix(".") in self._language.abbreviations

    def _starts_surname(self, segments: list[Segment]) -> bool:
        """Return True if the words after a title are like "de Blasio" or "van der Sar"."""
        surname = next((each for each in segments if each.role is not PARTICLE), segments[0])
        is_preposition = segments[0].text in self._language.function_words
        return surname.role is NAME and not surname.form and not is_preposition

    def _is_job_title(self, title: Segment, connector: Segment, last: Segment) -> bool:
        """Return True for "Secretary of State"."""
        if title.role is not TITLE or connector.role is not CONNECTOR or last.form:
            return False
        return last.word.is_common or not (self._forms[last.text].senses or last.word.is_given_name)

    def _continues_name(
        self,
        phrase: str,
        context: CapitalizationContext,
        pending: list[Segment],
        segment: Segment,
        following: Segment | None,
    ) -> bool:
        """Return True if `segment`, whose role is not NAME, belongs with the `pending` ones."""
        role, language = segment.role, self._language
        if role is LEGAL_FORM:
            return bool(pending)
        if role is CONNECTOR and following and following.role is LEGAL_FORM:
            return bool(pending) and (segment.text == "&" or segment.text in language.conjunctions)
        if following is None or following.role not in (NAME, PARTICLE):
            # "Theresa May" and "Victoria Justice" end in a surname.
            is_given = bool(pending) and pending[-1].word.is_given_name and not pending[-1].form
            return is_given and role is not CONNECTOR and segment.word.is_surname
        if role is PARTICLE:
            return bool(pending)
        if role is TITLE:
            # "General Partners" is one name, but "Mrs. Church" and "Judge Hill" are people.
            word = following.word
            if not word.head_type or word.is_given_name:
                return False
            is_place_word = phrase[following.start :].partition(" ")[0] in language.place_words
            return not (self._is_honorific(segment) or (is_place_word and word.is_surname))
        if role is CALENDAR:
            return segment.word.is_given_name and following.word.is_surname and not following.form
        if role is FUNCTION:
            return segment.text[1:] == "."
        if not pending:
            return False
        before = pending[-1]
        if segment.text == "&":
            return not (before.form and following.form)
        if segment.text in language.articles or before.form or before.role is LEGAL_FORM:
            return False
        if segment.text in language.conjunctions:
            # Two common nouns share one head in "Harbour Safety and Rescue Board".
            head = self._words[phrase.rpartition(" ")[2]]
            are_common = before.word.is_common and following.word.is_common
            is_complete = before.word.head_type or following.form or following.end == len(phrase)
            is_organization = head.head_type == ORGANIZATION or head.role is LEGAL_FORM
            return are_common and is_organization and not is_complete and context is not HEADLINE
        if before.word.head_type == PLACE and len(pending) == 1 and not following.form:
            # "The Gulf of Quelm" is one name, but "the Island of Cuba" names Cuba.
            return not self._lexicon.is_standalone_name(following.text)
        return before.word.head_type == ORGANIZATION
