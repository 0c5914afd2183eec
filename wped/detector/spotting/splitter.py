"""Splitting adjacent segments into the names that they contain."""

from wped.detector.lexicon.lexicon import (
    CONNECTOR,
    LEGAL_FORM,
    NAME,
    TITLE,
    Lexicon,
    SurfaceForm,
    is_code,
)
from wped.detector.lexicon.variants import VariantResolver
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.features import (
    Boundary,
    extract_boundary_features,
    is_adjective,
    is_title_page,
)
from wped.detector.spotting.model import Decision, compute_logit, load_weights
from wped.detector.spotting.segments import HEADLINE, SENTENCE_START, CapitalizationContext, Segment
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import LEXICON

Spans = tuple[MentionSpan, ...]


# The rules cover what the training prose lacks. Each returns True to split, False to keep together,
# or None to defer to the next rule, and finally to the span model.


def split_after_legal_form(lexicon: Lexicon, b: Boundary) -> bool | None:
    """Keep a subsidiary ("Quelm Corp International") whole, unless a full stop intervenes."""
    if b.before.role is not LEGAL_FORM:
        return None
    last = b.right[-1]
    is_subsidiary = last.role is LEGAL_FORM or last.word.head_type == ORGANIZATION
    may_continue = b.head[-1] != "." and b.context is not HEADLINE
    return not (may_continue and is_subsidiary and b.after.word.head_type)


def split_capitalised_nouns(lexicon: Lexicon, b: Boundary) -> bool | None:
    if not lexicon.language.nouns_capitalised:
        return None
    return not b.before.word.is_given_name or bool(b.before.form) or b.after.word.is_common


def split_headline_words(lexicon: Lexicon, b: Boundary) -> bool | None:
    if b.context is not HEADLINE:
        return None
    if b.before.word.is_given_name and b.after.word.is_surname:
        return False
    if b.before.form or _is_common(b.before) or b.after.word.is_common:
        return True
    return _is_whole_name(lexicon, b.before.text) or _is_whole_name(lexicon, b.after.text)


def split_after_sentence_start(lexicon: Lexicon, b: Boundary) -> bool | None:
    """Split "Apparently Quelm". Links label this boundary too seldom for the model to learn it."""
    word = b.before.word
    if not b.is_forced or len(b.left) > 1 or b.before.form or word.is_given_name:
        return None
    is_common = word.lower_case_ratio > LEXICON.very_common_ratio
    return (is_common and not b.right[-1].word.head_type) or None


def split_person_list(lexicon: Lexicon, b: Boundary) -> bool | None:
    """Split a list of people that has lost its separators: "Ann Quelm Ben Tarn"."""
    if b.before.word.is_given_name and not b.before.word.is_surname:
        return None
    next_name = " ".join(b.tail.split(" ", 2)[:2])
    is_pair = " " in b.head and " " in next_name and b.after.word.is_given_name
    are_people = is_pair and lexicon.forms[b.head].root_type == PERSON
    return (are_people and lexicon.forms[next_name].root_type == PERSON) or None


SPLIT_RULES = (
    split_after_legal_form,
    split_capitalised_nouns,
    split_headline_words,
    split_after_sentence_start,
    split_person_list,
)


def _is_common(segment: Segment) -> bool:
    return not segment.form and segment.word.is_common and not segment.word.is_given_name


def _is_tentative(lexicon: Lexicon, segment: Segment) -> bool:
    if segment.word.is_common or segment.word.use_count:
        return segment.word.is_common
    return segment.text[1:].islower() and not lexicon.forms[segment.text].senses


def _is_whole_name(lexicon: Lexicon, text: str) -> bool:
    """Return True if a word in a headline is a whole name, whatever is next to it."""
    form = lexicon.forms[text]
    is_personal = form.is_given_name or lexicon.words[text].is_surname
    is_typed_page = form.is_page_name and bool(form.root_type)
    return lexicon.is_standalone_name(text) or (is_typed_page and not is_personal)


class PhraseSplitter:
    def __init__(self, lexicon: Lexicon, rules: RuleRegistry) -> None:
        self._lexicon, self._language = lexicon, lexicon.language
        self._variants = VariantResolver(lexicon)
        self._rules = rules.select(*SPLIT_RULES)
        self._uses_model = rules.register("split_by_model")
        self._weights = load_weights(lexicon.index)[Decision.BOUNDARY]

    def predict_split(self, boundary: Boundary) -> bool:
        for rule in self._rules:
            if (decision := rule(self._lexicon, boundary)) is not None:
                return decision
        features = extract_boundary_features(self._lexicon, boundary)
        return self._uses_model and compute_logit(self._weights, features) > 0

    def split_segments(
        self,
        phrase: str,
        segments: list[Segment],
        context: CapitalizationContext,
        type_hint: str | None,
        precedes_title: bool = False,
    ) -> Spans:
        """Return the names in adjacent `segments`, with offsets into `phrase`."""
        lexicon, first, last = self._lexicon, segments[0], segments[-1]
        if precedes_title and not last.form and (last.word.is_common or last.role is CONNECTOR):
            # "Foreign" in "French Foreign Minister" belongs to the title.
            rest = segments[:-1]
            return self.split_segments(phrase, rest, context, type_hint, True) if rest else ()
        is_forced = context is HEADLINE or (context is SENTENCE_START and not first.start)
        if len(segments) == 1:
            is_tentative = is_forced and not (first.form or type_hint)
            is_tentative = is_tentative and _is_tentative(lexicon, first)
            return self._build_span(phrase, segments, type_hint, is_tentative)
        if last.text in self._language.post_nominals or (
            phrase[last.start - 2] == "." and self._ends_in_new_sentence(segments)
        ):
            return self.split_segments(phrase, segments[:-1], context, type_hint)
        for index in range(1, len(segments)):
            before, after = segments[index - 1], segments[index]
            if after.role is not NAME or not (before.role is NAME or before.role is LEGAL_FORM):
                continue
            if (
                before.text[1:] in ("", ".")
                or after.text.removesuffix(".") in self._language.generations
            ):
                continue
            left, right = segments[:index], segments[index:]
            head, tail = phrase[first.start : before.end], phrase[after.start : last.end]
            boundary = Boundary(left, right, before, after, head, tail, context, is_forced)
            if self.predict_split(boundary):
                right_hint = PERSON if is_title_page(lexicon, before) else None
                spans = self.split_segments(phrase, left, context, type_hint)
                return spans + self.split_segments(
                    phrase, right, context, right_hint, precedes_title
                )
        return self._build_span(phrase, segments, type_hint, False)

    def _ends_in_new_sentence(self, segments: list[Segment]) -> bool:
        """Return True if the last word starts a sentence: "in the U.S. Officials said"."""
        *others, before, last = segments
        if last.form or last.role is not NAME or not last.word.is_common:
            return False
        if before.text[:-1] in self._language.generations:
            return not last.word.head_type
        is_acronym = not others and before.text.count(".") > 1
        return is_acronym and self._lexicon.is_standalone_name(before.text)

    def _build_span(
        self, phrase: str, segments: list[Segment], type_hint: str | None, is_tentative: bool
    ) -> Spans:
        lexicon, language, last = self._lexicon, self._language, segments[-1]
        start, end = segments[0].start, last.end
        form = lexicon.forms[text := phrase[start:end]]
        if end - start < 4 and self._is_name_fragment(form):
            return ()
        if last.role is TITLE and lexicon.is_job_title(form):
            return ()
        is_noun = language.nouns_capitalised and form.is_common
        if is_noun and not (form.root_type or type_hint):
            return ()
        is_inflected = language.inflection_suffixes
        if last.role is LEGAL_FORM and len(segments) > 1:
            type_hint = ORGANIZATION
            if not form.senses:
                base = [segment for segment in segments if segment.role is NAME][-1]
                form = self._variants.resolve_company(form, phrase[start : base.end])
        elif text[1:3] == ". " and len(form.words) == 2 and not (type_hint or is_inflected):
            form = self._variants.expand_compass_point(form)
        elif not form.senses and ("." in text or is_inflected or last.text in language.generations):
            form = self._variants.find_base_form(form)
        elif text[-1] == ".":
            form = self._variants.strip_acronym_stops(form)
        is_impersonal = type_hint == PERSON and form.root_type in (PLACE, ORGANIZATION)
        if is_impersonal and not self._may_be_surname(form):
            type_hint = None  # "Major U.S. banks"
        return (MentionSpan(start, end, form, type_hint, is_tentative),)

    def _may_be_surname(self, form: SurfaceForm) -> bool:
        if len(form.words) > 1 or is_code(form.text):
            return False
        return self._lexicon.words[form.text].is_surname or not is_adjective(self._lexicon, form)

    def _is_name_fragment(self, form: SurfaceForm) -> bool:
        """Return True for an initial, or a "Jr." that a comma separates from its name."""
        bare = form.text.rstrip(".")
        return len(bare) < 2 or bare in self._language.generations
