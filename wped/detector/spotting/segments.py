"""Dividing a capitalised phrase into segments: the corpus's longest names, and single words."""

from enum import Enum
from string import digits

from msgspec import Struct

from wped.corpus.index import Source
from wped.detector.lexicon.lexicon import (
    CALENDAR,
    CONNECTOR,
    FUNCTION,
    JOINING,
    LEGAL_FORM,
    NAME,
    TITLE,
    Lexicon,
    Role,
    SurfaceForm,
    Word,
)
from wped.detector.lexicon.variants import VariantResolver
from wped.detector.records import PERSON, PLACE
from wped.detector.thresholds import SPOTTING
from wped.text.tokens import get_previous_word
from wped.text.unicode import is_family_name_first

_TITLE = int(Source.TITLE)
_MAX_FOOTNOTE_DIGITS = 2


class CapitalizationContext(Enum):
    MID_SENTENCE = 0  # every capital is significant
    SENTENCE_START = 1  # all but the first
    HEADLINE = 2  # none


MID_SENTENCE, SENTENCE_START, HEADLINE = CapitalizationContext


class Segment(Struct, frozen=True, gc=False):
    """One word, or several that the corpus has as `form`. `word` is the first."""

    start: int
    end: int
    text: str
    role: Role
    word: Word
    form: SurfaceForm | None = None


class PhraseSegmenter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        self._words, self._forms = lexicon.words, lexicon.forms
        self._variants = VariantResolver(lexicon)

    def segment_phrase(self, phrase: str, context: CapitalizationContext) -> list[Segment]:
        segments = []
        start, length = 0, len(phrase)
        while start < length:
            rest = phrase[start:]
            spelling, space, _ = rest.partition(" ")
            word, end = self._words[spelling], start + len(spelling)
            may_start_name = space and not (start and word.role is CONNECTOR)
            if may_start_name and (form := self._find_longest_name(rest, start, context)):
                end = start + len(form.text)
                is_title = self._lexicon.is_job_title(form) and (
                    self._words[phrase[end + 1 :].partition(" ")[0]].role is not LEGAL_FORM
                )
                role = TITLE if is_title else NAME
                segments.append(Segment(start, end, form.text, role, word, form))
                if end < length and phrase[end] == "-" and phrase[end + 1].islower():
                    # The suffix of "New York-based" ends the name.
                    segments.append(Segment(end + 1, end + 1, "", FUNCTION, word))
                    end += len(phrase[end:].partition(" ")[0])
            elif spelling.isalpha():
                segments.append(Segment(start, end, spelling, word.role, word))
            else:
                segments += self._segment_word(phrase, start, end)
            start = end + 1
        return segments

    def _segment_word(self, phrase: str, start: int, end: int) -> list[Segment]:
        """Remove an elided article, a party letter, a footnote number or a suffix like "-based"."""
        spelling, language = phrase[start:end], self._language
        word = self._words[spelling]
        whole = [Segment(start, end, spelling, word.role, word)]
        if self._has_footnote_number(spelling, base := spelling.rstrip(digits)):
            word = self._words[base]
            separator = Segment(end, end, "", FUNCTION, word)
            return [Segment(start, start + len(base), base, word.role, word), separator]
        if word.role is not NAME or not ("-" in spelling or "'" in spelling):
            return whole
        form = self._forms[spelling]
        is_party_tag = self._is_party_tag(form)
        if form.is_page_name and not is_party_tag:
            return whole
        separator = Segment(end, end, "", FUNCTION, word)
        elided, _, rest = spelling.partition("'")
        if rest and elided.lower() in language.elisions:
            return [separator, *self._segment_word(phrase, end - len(rest), end)]
        if "-" not in spelling or (form.link_count > 1 and not is_party_tag):
            return whole
        head, _, tail = spelling.rpartition("-")
        hyphen = start + len(head)
        if not tail[0].isupper():
            is_word = len(tail) > 4 or self._words[tail].use_count > 2
            pair = get_previous_word(phrase, start, start), spelling
            if is_word and not is_family_name_first(pair):
                return [*self._segment_word(phrase, start, hyphen), separator]
            return whole
        if head in language.party_letters:
            if self._forms[tail].root_type == PLACE:
                return [separator, *self._segment_word(phrase, hyphen + 1, end)]
            if "." in tail or len(tail) <= SPOTTING.max_abbreviation_chars:
                return [separator]
        if self._lexicon.is_standalone_name(head) and self._lexicon.is_standalone_name(tail):
            right = self._segment_word(phrase, hyphen + 1, end)
            return [*self._segment_word(phrase, start, hyphen), separator, *right]
        return whole

    def _has_footnote_number(self, spelling: str, base: str) -> bool:
        """Return True for "Kenya4", a superscript that has lost its formatting, but not "Web2"."""
        if not (0 < len(spelling) - len(base) <= _MAX_FOOTNOTE_DIGITS and base.isalpha()):
            return False
        is_word = len(base) > 3 and base[-1].islower() and not self._words[base].is_common
        return is_word and not self._forms[spelling].senses

    def _is_party_tag(self, form: SurfaceForm) -> bool:
        """Return True for "R-TX", which a stray link can make a page name."""
        letter, _, region = form.text.partition("-")
        is_tag = letter in self._language.party_letters and len(region) == 2 and region.isupper()
        return is_tag and not (form.root_type and form.top_entry and form.top_entry.has_page)

    def _find_longest_name(
        self, rest: str, start: int, context: CapitalizationContext
    ) -> SurfaceForm | None:
        """Return the longest reliable multi-word name that `rest` starts with."""
        # Two plain words have only one multi-word prefix, which saves a trie search.
        is_pair = rest.count(" ") == 1 and "-" not in rest
        for text in (rest,) if is_pair else self._lexicon.index.find_prefixes(rest)[::-1]:
            if " " not in text:
                break
            after = rest[len(text) : len(text) + 1]
            if after in " " or (after == "-" and not self._is_inside_title(rest, len(text))):
                form = self._forms[text]
                is_name = form.senses and self._is_single_name(form, start, context)
                if is_name and (is_pair or not self._overlaps_better_name(form, rest)):
                    return form
        return None

    def _overlaps_better_name(self, form: SurfaceForm, rest: str) -> bool:
        """Return True for "North and South" in "North and South Korea"."""
        is_pair = len(form.words) == 3 and form.words[1] in self._language.conjunctions
        if not is_pair or form.text == rest:
            return False
        return self._forms[" ".join(rest.split(" ")[2:4])].link_count > form.link_count

    def _is_inside_title(self, phrase: str, hyphen: int) -> bool:
        """Return True for the hyphen of "President-elect"."""
        word = phrase[phrase.rfind(" ", 0, hyphen) + 1 :].partition(" ")[0]
        return self._words[word].role is TITLE

    def _is_single_name(
        self, form: SurfaceForm, start: int, context: CapitalizationContext
    ) -> bool:
        """Return False if a stored phrase is a title or an article followed by a name."""
        entry, words, links = form.top_entry, form.words, form.link_count
        if entry is None:
            return False
        first, last = self._words[words[0]], self._words[words[-1]]
        if last.role in JOINING or words[-1][1:] == ".":
            return form.is_page_name and links > 1 and last.role is NAME
        if first.role is TITLE:
            rest = self._forms[" ".join(words[1:])]
            is_competitive = rest.link_count < SPOTTING.titled_name_link_ratio * links
            if entry.name == form.text and (is_competitive or (rest.text.isupper() and links > 1)):
                return True
            return form.root_type not in (PERSON, None) and links > 1
        if first.role in (FUNCTION, CONNECTOR, CALENDAR):
            if start == 0 and context is MID_SENTENCE and first.role is FUNCTION:
                return True
            # "In the House" competes with "House".
            has_article = len(words) > 2 and words[1] in self._language.articles
            rest = self._forms[" ".join(words[1 + has_article :])]
            rest = self._variants.strip_acronym_stops(rest)
            if rest.top_entry == entry and not any(s.sources & _TITLE for s in form.senses):
                return False
            return form.is_page_name and links >= max(rest.link_count / 2, rest.page_count / 20)
        if context is HEADLINE and all(self._words[word].is_common for word in words):
            return links > 1 and not entry.is_concept
        if last.role is TITLE or not self._language.conjunctions.isdisjoint(words):
            return form.is_page_name or form.text in entry.name
        return True
