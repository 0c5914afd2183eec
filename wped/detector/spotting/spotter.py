"""The spotting stage: capitalised phrases, extended by the trie's longest matches."""

import re
from functools import cached_property, partial
from itertools import groupby

from wped.corpus.index import Source
from wped.detector.cache import BoundedCache, cache_method
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import NAME, Lexicon, SurfaceForm
from wped.detector.records import PERSON
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.doubtful_words import WordSelector
from wped.detector.spotting.phrases import PhraseParser
from wped.detector.spotting.scoring import Classifier
from wped.detector.spotting.segments import CapitalizationContext
from wped.detector.spotting.span_rules import PhraseMatch, SpanExtender
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.splitter import PhraseSplitter, Spans
from wped.detector.thresholds import SPOTTING
from wped.lang.language import Language
from wped.text.normalization import MAX_NAME_CHARS
from wped.text.tokens import build_phrase_pattern, find_longest_matches
from wped.text.unicode import CAPITALS, CASELESS_START, is_word_boundary

_DIGITS = frozenset("0123456789")
_NAME_SYMBOLS = frozenset("+#*$!&")
_LOWER_CASE_PREFIX = re.compile(r"(?<![\w-])(?:[^\W_]{1,6}-?|(?<!\.)\.)$")
_BARE_TITLE = int(Source.BARE_TITLE)

_ParseCache = BoundedCache[str, Spans]


def _build_continuation_pattern(language: Language) -> str:
    """Match where a name may continue: not at a sentence end, "agreed" or "in the past"."""
    by_initial = groupby(sorted(language.function_words), lambda word: word[0])
    # Grouping by first letter lets the regex reject most words in one step.
    word = "|".join(f"{first}(?:{'|'.join(w[1:] for w in words)})" for first, words in by_initial)
    function_words = rf" (?>(?:(?:{word or '$'})\b ?){{1,2}})"
    punctuation = r'[.,]\W\W|[.)"] |[>;]|\s[\s<("]'
    past_tense = rf" (?:{language.past_tense_pattern})\b"
    return rf"(?!{punctuation}|(?:, |{function_words})[^{CAPITALS}]|{past_tense})"


class Spotter:
    def __init__(
        self, lexicon: Lexicon, rules: RuleRegistry, classifier: Classifier | None = None
    ) -> None:
        self._lexicon, self._forms = lexicon, lexicon.forms
        self._find_prefixes = lexicon.index.find_prefixes
        self._phrase_pattern = build_phrase_pattern(
            lexicon.language, lexicon.index.manifest.caseless
        )
        continuation = _build_continuation_pattern(lexicon.language)
        # One call gives each phrase, the gap before it, and a character if a name may continue.
        scan = rf"([^{CAPITALS}]*+)(?:({self._phrase_pattern})(?={continuation}(.)|)|\Z)"
        self._scan = re.compile(scan, re.DOTALL).findall
        parser = PhraseParser(lexicon, rules, PhraseSplitter(lexicon, rules))
        parse, self._hashtag_cache = parser.parse_phrase, BoundedCache(parser.parse_hashtag)
        self._parse_caches = [BoundedCache(partial(parse, each)) for each in CapitalizationContext]
        self._parse_cache_after = cache_method(self._select_parse_cache)
        self._is_extension = cache_method(self._check_extension)
        self._extender = SpanExtender(lexicon, rules)
        self._joins_numbers = rules.register("join_number")
        self._extends_matches = rules.register("extend_to_longest_match")
        self._calendar_names = tuple(lexicon.language.calendar_names)
        self.word_selector = WordSelector(lexicon, rules, classifier)

    @cached_property
    def _phrase_regex(self) -> re.Pattern[str]:
        """Few texts need this regex, and it is slow to compile."""
        return re.compile(self._phrase_pattern)

    def find_mentions(self, document: Document) -> list[MentionSpan]:
        """Return sorted, disjoint spans."""
        return self.word_selector.select_words(document, self.find_candidates(document))

    def find_candidates(self, document: Document) -> list[MentionSpan]:
        """Return the spans, with every doubtful word still tentative."""
        spans = self._find_capitalised(document)
        if not self._lexicon.index.manifest.caseless:
            return spans
        # In a script without letter case, any word may start a name.
        matches = find_longest_matches(document.flat_text, self._find_prefixes, CASELESS_START)
        caseless = [MentionSpan(s, s + len(text), self._forms[text]) for s, text in matches]
        merged: list[MentionSpan] = []
        for span in sorted(caseless + spans, key=lambda span: (span.start, -span.end)):
            if not merged or span.start >= merged[-1].end:
                merged.append(span)
        return merged

    def _find_capitalised(self, document: Document) -> list[MentionSpan]:
        text, flat_text, extender = document.text, document.flat_text, self._extender
        find_prefixes, parse_cache_after = self._find_prefixes, self._parse_cache_after
        rules_by_gap, (mid_sentence, first, headline) = extender.rules_by_gap, self._parse_caches
        recased = first if document.is_recased else None
        headlines = [(len(text), len(text)), *reversed(document.headlines)]
        headline_start, headline_end = headlines.pop()
        spans: list[MentionSpan] = []
        consumed = end = 0
        for gap, phrase, continuation in self._scan(text):
            if not phrase:
                break
            start = end + len(gap)
            end = start + len(phrase)
            if start < consumed:
                # A longer name includes this phrase, or its first words.
                if not (rest := self._phrase_regex.search(text, consumed, end)):
                    continue
                start, phrase = rest.start(), rest[0]
            parses = parse_cache_after[text[start - 2 : start] or text[:start]]
            if parses is None:
                if span := self._find_prefixed(flat_text, max(consumed, start - len(gap)), start):
                    spans.append(span)
                    consumed = span.end
                    if not (rest := self._phrase_regex.search(text, consumed, end)):
                        continue
                    start, phrase = rest.start(), rest[0]
                elif text[start - 1] != "-" and not is_word_boundary(text, start):
                    continue
                parses = mid_sentence
            elif parses is recased:
                parses = mid_sentence
            if start >= headline_start:
                while start >= headline_end:
                    headline_start, headline_end = headlines.pop()
                if start >= headline_start and parses is not self._hashtag_cache:
                    parses = headline
            if not (parsed := parses[phrase]):
                if continuation in _NAME_SYMBOLS:
                    if span := self._find_with_symbols(flat_text, start, end):
                        spans.append(span)
                        consumed = span.end
                elif phrase.endswith(self._calendar_names):
                    spans += extender.find_calendar_surname(text, phrase, end)
                elif gap == ", " and spans:
                    spans[-1] = extender.join_generation(spans[-1], text, start, end)
                continue
            for each in parsed:
                offset = start + each.start
                spans.append(
                    MentionSpan(
                        offset, start + each.end, each.form, each.type_hint, each.is_tentative
                    )
                )
            has_number = not _DIGITS.isdisjoint(gap[-4:]) and self._joins_numbers
            if has_number and parses is mid_sentence and not parsed[0].start:
                min_start = max(consumed, start - len(gap))
                spans[-len(parsed)] = extender.join_number(spans[-len(parsed)], text, min_start)
            name_end = end
            if continuation and self._extends_matches:
                # A name may continue past its capitals: "Gulag archipelago", "Standard & Poor's".
                matches = find_prefixes(flat_text[offset : offset + MAX_NAME_CHARS])
                if matches and offset + len(matches[-1]) > end:
                    spans[-1] = self._extend_to_longest_match(flat_text, spans[-1], matches, end)
                    name_end = consumed = max(end, spans[-1].end)
            if len(gap) < 4 and gap in rules_by_gap:
                is_headline = parses is headline
                match = PhraseMatch(text, gap, start, name_end, len(parsed), is_headline, consumed)
                for rule in rules_by_gap[gap]:
                    rule(extender, spans, match)
        return spans

    def _select_parse_cache(self, before: str) -> _ParseCache | None:
        """Choose by the two characters before a phrase. None means that it may be mid-word."""
        mid_sentence, sentence_start, _ = self._parse_caches
        if before[-1:] == " ":
            return mid_sentence if before[0].isalnum() or before[0] == "," else sentence_start
        if before[-1:] == "#":
            return self._hashtag_cache
        is_prefix = before[-1:] == "-" or before[-1:].isalnum() or before.lstrip(" \n(/") == "."
        return None if is_prefix else sentence_start

    def _find_with_symbols(self, flat_text: str, start: int, end: int) -> MentionSpan | None:
        """Return a name whose letters up to `end` are no name without its symbols: "C++"."""
        for text in reversed(self._find_prefixes(flat_text[start : start + MAX_NAME_CHARS])):
            form, name_end = self._forms[text], start + len(text)
            is_name = form.is_page_name or form.link_count > 1
            if name_end > end and is_name and is_word_boundary(flat_text, name_end):
                return MentionSpan(start, name_end, form)
        return None

    def _extend_to_longest_match(
        self, flat_text: str, span: MentionSpan, matches: list[str], phrase_end: int
    ) -> MentionSpan:
        for text in reversed(matches):
            if (end := span.start + len(text)) <= phrase_end:
                break
            if is_word_boundary(flat_text, end) and self._is_extension[text, span.form.text]:
                return MentionSpan(span.start, end, self._forms[text], span.type_hint)
        return span

    def _check_extension(self, texts: tuple[str, str]) -> bool:
        """Return True if the first text is a name, not only an anchor like "French army"."""
        longer, shorter = self._forms[texts[0]], self._forms[texts[1]]
        if longer.top_entry is None:
            return False
        tail, links = longer.text[len(shorter.text) :], longer.link_count
        if tail.islower() and tail[0] == " ":
            return self._is_compound(longer, shorter)
        if not longer.is_page_name:
            return links > shorter.link_count + 1 and tail[0] != ","
        if tail[0] == ",":
            if self._forms[f"{tail[2:]} {shorter.text}"].link_count > links:
                return False  # "Quelm, Jo" is left to `join_inverted_name`
            # "Portland, Maine" is two places, and the second disambiguates the first.
            is_qualifier = any(
                sense.entry == longer.senses[0].entry and sense.sources & _BARE_TITLE
                for sense in shorter.senses
            )
            tail_links = max(self._forms[tail[2:] + end].link_count for end in ("", "."))
            return not is_qualifier and tail_links <= links and "." not in tail[:-1]
        if tail[0] in "'.!" and len(tail) < 3:
            return links >= shorter.link_count and longer.top_entry != shorter.top_entry
        return "(" not in tail and (not tail.islower() or self._is_compound(longer, shorter))

    def _is_compound(self, longer: SurfaceForm, shorter: SurfaceForm) -> bool:
        """Return True if lower-case words after a name make another name: "Hong Kong dollar"."""
        entry, links, words = longer.top_entry, longer.link_count, self._lexicon.words
        if entry is None or entry.is_concept or (shorter.is_common and not entry.types):
            return False
        if words[longer.words[-1].capitalize()].role is not NAME:
            return False
        if entry == shorter.top_entry:
            return entry.name.lower() == longer.text.lower() and links >= shorter.link_count
        is_surname = words[shorter.text].is_surname
        if shorter.top_entry and not shorter.root_type:
            is_surname = shorter.top_entry.name.endswith(f" {shorter.text}")
        if shorter.root_type == PERSON or (is_surname and not shorter.root_type):
            # "The Obama administration" still names Obama, unlike "the Doppler effect".
            return entry.name == longer.text and links > shorter.link_count
        is_competitive = SPOTTING.compound_link_ratio * links >= shorter.link_count
        if longer.is_page_name and (entry.types or is_competitive):
            return True
        return links > 1 and longer.link_probability >= SPOTTING.min_compound_link_probability

    def _find_prefixed(self, flat_text: str, min_start: int, capital: int) -> MentionSpan | None:
        """Return a name that starts just before its first capital: "eBay", "3M", ".NET"."""
        prefix = _LOWER_CASE_PREFIX.search(flat_text, max(min_start, capital - 7), capital)
        if prefix is None:
            return None
        start = prefix.start()
        if prefix[0][-1] == "-" and prefix[0][:-1] in self._lexicon.language.particles:
            # "al-Maliki" is a surname, in the corpus or not.
            phrase = self._phrase_regex.match(flat_text, capital)
            if phrase and " " not in phrase[0]:
                return MentionSpan(start, phrase.end(), self._forms[prefix[0] + phrase[0]])
        for text in reversed(self._find_prefixes(flat_text[start : start + MAX_NAME_CHARS])):
            form, end = self._forms[text], start + len(text)
            is_name = form.is_page_name or form.link_count > 1
            if end > capital and is_word_boundary(flat_text, end) and is_name:
                return MentionSpan(start, end, form)
        return None
