"""Rules for names that cross the end of a capitalised phrase: a comma, a number or a quote.

Each rule edits the end of the spotter's list of spans, where the latest phrase's spans are.
"""

import re
from bisect import bisect_right
from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from wped.detector.cache import BoundedCache
from wped.detector.lexicon.lexicon import NAME, TITLE, Lexicon, SurfaceForm
from wped.detector.lexicon.variants import VariantResolver
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import SPOTTING
from wped.lang.loader import build_alternation
from wped.text.normalization import MAX_NAME_CHARS
from wped.text.tokens import get_previous_word
from wped.text.unicode import CAPITALS

_MAX_NOUN_CHARS, _MAX_NUMBER_CHARS, _MAX_NICKNAME_CHARS = 24, 7, 50
_REGION_TYPES = frozenset(["Country", "Region"])
_FIELD_START = re.compile(r"(?:(?P<label>[^\W\d_]*): ?|[\n\t|]|\A)\s*\Z")
_FIELD_END = re.compile(r"\.? ?[\n\t|;(]|,? \d|\. ")
_NICKNAME = re.compile(
    rf"(?<![\w'-])(?P<first>(?P<given>[{CAPITALS}]\w+)(?: [{CAPITALS}]\.)?) "
    rf"[\"'(](?P<nickname>[{CAPITALS}][^\W{CAPITALS}]+(?: [{CAPITALS}]\w+)?)[\"')] \Z"
)


class PhraseMatch(Struct, frozen=True, gc=False):
    """The latest phrase, at `text[start:end]`. `gap` separates it from the previous phrase."""

    text: str
    gap: str
    start: int
    end: int
    span_count: int
    is_headline: bool
    min_start: int  # earlier text belongs to another name


def _get_types(form: SurfaceForm) -> tuple[str, ...]:
    return form.top_entry.types if form.top_entry else ()


class SpanExtender:
    """`rules_by_gap` has the ordered rules for each text that may precede a phrase."""

    def __init__(self, lexicon: Lexicon, rules: RuleRegistry) -> None:
        self._lexicon, self._words, self._forms = lexicon, lexicon.words, lexicon.forms
        self._variants = VariantResolver(lexicon)
        self._regions = BoundedCache(self._variants.resolve_town_and_region)
        language, cls = lexicon.language, SpanExtender
        ordinal, article = map(build_alternation, (language.ordinal_suffixes, language.articles))
        conjunction = build_alternation(language.conjunctions | language.disjunctions)
        self._number = re.compile(rf"(?<![^\s(\"'])\d+({ordinal})? \Z")
        self._verb = re.compile(
            rf" (?:(?P<speech>{language.speech_pattern})|{language.past_tense_pattern})\b"
        )
        self._list_item = re.compile(rf"(?:,|,? {conjunction}) (?:{article} )?[{CAPITALS}]")
        self.rules_by_gap: dict[str, tuple[SpanRule, ...]] = {
            ", ": rules.select(
                cls.join_partners,
                cls.expand_region,
                cls.join_town_and_region,
                cls.join_inverted_name,
            ),
            "' ": rules.select(cls.join_possessive, cls.join_nickname),
            "": rules.select(cls.join_compass_point),
        }
        for suffix in language.possessive_suffixes:
            self.rules_by_gap[f"{suffix} "] = rules.select(cls.join_possessive)
        self.rules_by_gap['" '] = self.rules_by_gap[") "] = rules.select(cls.join_nickname)

    def join_partners(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Join "Goldman, Sachs & Co." if the corpus has the two names together."""
        if spans[-1].type_hint != ORGANIZATION or len(spans) < 2:
            return
        first, firm = spans[-2:]
        second, _, rest = match.text[firm.start : firm.end].partition(" ")
        if first.end + 2 != firm.start or self._words[rest.partition(" ")[0]].role is NAME:
            return
        if self._forms[partners := f"{first.form.text} {second}"].senses:
            whole = self._forms[match.text[first.start : firm.end]]
            form = self._variants.resolve_company(whole, partners)
            spans[-2:] = [MentionSpan(first.start, firm.end, form, ORGANIZATION)]

    def expand_region(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Resolve "Ala." in "Birmingham, Ala." to the region in the town's page title."""
        text = match.text
        if "." not in text[match.end - 1 : match.end + 1] or len(spans) < 2:
            return
        town, region = spans[-2:]
        written = text[region.start : region.end]
        if len(written) > SPOTTING.max_abbreviation_chars or town.end + 2 != region.start:
            return
        if region.type_hint == ORGANIZATION or ("." not in written and region.form.is_frequent):
            return
        if forms := self._regions[town.form.text, written]:
            end = region.end + (written[-1] != "." and text[region.end] == ".")
            spans[-2] = replace(town, form=forms[0], is_tentative=False)
            spans[-1] = replace(region, form=forms[1], is_tentative=False, end=end)

    def join_town_and_region(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Resolve "London, Ontario" to that page, but not "Paris, New York and Oslo"."""
        if not spans[-1].form.is_frequent or len(spans) < 2:
            return
        (town, region), text = spans[-2:], match.text
        if town.end + 2 != region.start or town.type_hint:
            return
        if region.form.root_type not in (PLACE, None) or self._list_item.match(text, region.end):
            return
        whole = self._forms[f"{town.form.text}, {region.form.text}"]
        if not whole.is_page_name or whole.root_type != PLACE:
            return
        # Without a page, "Munich, Germany" is usually a redirect that the dump lacks.
        is_missing = whole.top_entry is not None and not whole.top_entry.has_page
        if is_missing and town.form.is_page_name and "Country" in _get_types(region.form):
            return
        is_list_item = len(spans) > 2 and text[spans[-3].end : town.start] == ", "
        # A headline's "Ohio, Illinois sue" names two states.
        is_region = not _REGION_TYPES.isdisjoint(_get_types(town.form))
        has_locative = get_previous_word(text, town.start) in self._lexicon.language.locatives
        if not is_list_item and (has_locative or not is_region):
            spans[-2] = replace(town, form=whole, is_tentative=False)

    def join_inverted_name(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Resolve "Quelm, Jo" to Jo Quelm, if she is known or the name fills a field or a line."""
        if len(spans) < 2 or match.span_count > 1 or spans[-1].type_hint:
            return
        (surname, given), text = spans[-2:], match.text
        if surname.end + 2 != given.start or surname.type_hint:
            return
        if len(given.form.words) > 1 and not given.form.words[1].endswith("."):
            return
        form = self._forms[f"{given.form.text} {surname.form.text}"]
        if not form.senses and len(given.form.words) > 1:
            form = self._variants.find_base_form(form)
        if form.is_page_name:
            is_name = form.root_type == PERSON and not self._is_in_sentence(surname, given, text)
        else:
            is_name = self._is_name_field(surname, given, text)
        if is_name:
            spans[-2:] = [MentionSpan(surname.start, given.end, form, PERSON)]

    def _is_in_sentence(self, first: MentionSpan, second: MentionSpan, text: str) -> bool:
        """Return True for the commas of "In London, Jack left" and "James, Henry and Ann"."""
        if first.form.is_given_name and self._list_item.match(text, second.end):
            return True
        is_place = first.form.root_type == PLACE and first.form.is_frequent
        previous = get_previous_word(text, first.start)
        return is_place and previous in self._lexicon.language.locatives

    def _is_name_field(self, surname: MentionSpan, given: MentionSpan, text: str) -> bool:
        """Return True for "Patient: Quelm, Jo", but not for "Address: Quelm, Tavira"."""
        if not _FIELD_END.match(text, given.end) or len(surname.form.words) > 1:
            return False
        field = _FIELD_START.search(text, max(surname.start - _MAX_NOUN_CHARS, 0), surname.start)
        lexicon, given_name = self._lexicon, given.form.words[0]
        if not field or (field["label"] or "").lower() in lexicon.language.address_labels:
            return False
        is_surname = self._words[surname.form.text].is_surname
        if not (is_surname or lexicon.is_rare_word(surname.form.text)):
            return False
        if given.form.root_type == PLACE and given.form.is_frequent:
            return False
        is_rare = bool(field["label"]) and lexicon.is_rare_word(given_name)
        return self._words[given_name].is_given_name or (is_rare and not given.form.root_type)

    def find_calendar_surname(self, text: str, phrase: str, end: int) -> list[MentionSpan]:
        """Return the month that ends `phrase` if it is a subject: "May said", "May resigned"."""
        language, month = self._lexicon.language, phrase.rpartition(" ")[2]
        start, verb = end - len(month), self._verb.match(text, end)
        previous = language.lower(get_previous_word(text, start))
        is_date = previous in language.date_words or previous[:1].isdigit()
        if month not in language.calendar_names or is_date or not verb:
            return []
        type_hint = PERSON if verb["speech"] else None
        return [MentionSpan(start, end, self._forms[month], type_hint, not type_hint)]

    def join_generation(self, span: MentionSpan, text: str, start: int, end: int) -> MentionSpan:
        """Include the "Jr." at `text[start:end]` after a comma, if that person is known."""
        generation = text[start:end]
        is_generation = generation.removesuffix(".") in self._lexicon.language.generations
        if not is_generation or span.end + 2 != start:
            return span
        form = self._variants.find_generation(span.form.text, generation)
        return replace(span, end=end, form=form) if form else span

    def join_compass_point(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Resolve "S.Korea" to South Korea, unless the initial is part of the previous span."""
        index, text, start = len(spans) - match.span_count, match.text, match.start - 2
        span = spans[index]
        if start < match.min_start or span.start != match.start:
            return
        is_initial = text[start + 1] == "." and (not start or text[start - 1] in " \n(\"'")
        if is_initial and not (index and spans[index - 1].end > start):
            short = self._forms[text[start : span.end]]
            if (form := self._variants.expand_compass_point(short)).text != short.text:
                spans[index] = replace(span, start=start, form=form, is_tentative=False)

    def join_number(self, span: MentionSpan, text: str, min_start: int) -> MentionSpan:
        """Include the number of "21st Amendment" and "60 Minutes", but not "2nd Obama term"."""
        form, words = span.form, self._words
        number = self._number.search(
            text, max(min_start, span.start - _MAX_NUMBER_CHARS), span.start
        )
        if number is None:
            return span
        whole = self._forms[number[0] + form.text]
        is_common = all(words[w].head_type or words[w].is_often_lower for w in form.words)
        is_noun = is_common and (len(form.words) == 1 or not form.senses)
        is_name = (whole.is_page_name or is_noun) if number[1] else (whole.is_page_name and is_noun)
        return replace(span, start=number.start(), form=whole) if is_name else span

    def join_nickname(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Join 'Joan "Jo" Quelm' into one person."""
        index, text, start = len(spans) - match.span_count, match.text, match.start
        last = spans[index]
        if match.is_headline or last.start != start or last.type_hint or len(last.form.words) > 1:
            return
        surname = self._words[last.form.words[0]]
        is_noun = (surname.is_common or surname.head_type) and not surname.is_surname
        found = _NICKNAME.search(text, max(start - _MAX_NICKNAME_CHARS, 0), start)
        if not found or is_noun or last.form.text.isupper():
            return
        given = self._words[found["given"]]
        # Parentheses have many other uses: "Quelm (Asia) Finance".
        is_rare = text[start - 2] != ")" and not given.is_common
        if given.role is not NAME or not (given.is_given_name or is_rare):
            return
        parts = slice(bisect_right(spans, found.start(), key=attrgetter("end")), index + 1)
        if any(span.start < found.start() for span in spans[parts]):
            return
        forms = (self._forms[f"{found[part]} {last.form.text}"] for part in ("first", "nickname"))
        form = max(forms, key=attrgetter("link_count"))
        spans[parts] = [MentionSpan(found.start(), last.end, form, PERSON)]

    def join_possessive(self, spans: list[MentionSpan], match: PhraseMatch) -> None:
        """Keep a common noun's possessive inside a name: "Quelm Children's Hospital"."""
        last, text, apostrophe = spans[-1], match.text, match.start - len(match.gap)
        *modifiers, head = last.form.words
        if match.is_headline or match.span_count > 1 or not self._words[head].head_type:
            return
        word = self._words[owner := get_previous_word(text, apostrophe, _MAX_NOUN_CHARS)]
        is_noun = word.role is TITLE or (word.role is NAME and word.is_common)
        is_closing_quote = match.gap == "' " and not self._lexicon.is_plural(owner)
        is_complete = last.type_hint or len(modifiers) > 1 or (modifiers and last.form.senses)
        if not is_noun or is_complete or is_closing_quote:
            return
        start = apostrophe - len(owner)
        if len(spans) > 1 and spans[-2].end > start:
            form, start = spans[-2].form, spans[-2].start
            is_name = form.root_type == PERSON or (form.senses and len(form.words) > 1)
            if is_name or last.end - start > MAX_NAME_CHARS:
                return
            del spans[-2]
        spans[-1] = MentionSpan(start, last.end, self._forms[text[start : last.end]])


SpanRule = Callable[[SpanExtender, list[MentionSpan], PhraseMatch], None]
