"""The ordered rules that decide whether a document's entity is a registered entity."""

from collections.abc import Callable, Sequence
from enum import IntEnum

from msgspec import Struct

from wped.consolidation.profiles import Profile, ProfileBuilder
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.text.names import (
    have_conflicting_legal_forms,
    is_organization_short_form,
    is_personal_short_form,
)
from wped.text.qualifiers import strip_qualifiers


class Thresholds(Struct, frozen=True):
    """Distances count documents. An overlap is the summed weight of the entities shared."""

    adjacent_distance: int = 2
    max_short_document_entities: int = 6
    max_distance: int = 1_000
    related_overlap: float = 1.5
    adjacent_related_overlap: float = 0.9
    same_story_overlap: float = 3.0
    same_story_share: float = 0.25  # of the weight of the later document's entities
    max_overridden_score: float = 0.75
    common_word_lowercase_share: float = 0.25
    min_alias_prior: float = 0.5
    max_personal_name_words: int = 4


THRESHOLDS = Thresholds()


class Evidence(IntEnum):
    """How closely a document is tied to the earlier documents that mention a candidate."""

    NONE = 0
    RELATED = 1  # some shared entities
    ADJACENT = 2  # a directly following document, too short to share entities
    SAME_STORY = 3  # many shared entities


class Rule(Struct, frozen=True):
    """`matches` takes the document's entity, then the registered one."""

    matches: Callable[[Profile, Profile, ProfileBuilder], bool]
    min_evidence: Evidence
    replaces_identity: bool = False


def have_conflict(first: Profile, second: Profile, builder: ProfileBuilder) -> bool:
    """Return True if the two differ in type, legal form or gender, which no rule overrides."""
    if first.root_type and second.root_type and first.root_type != second.root_type:
        return True
    # An office, such as "Deputy Treasury Secretary", is only ever its exact name.
    if any(_is_office(each, builder) for each in (first, second)):
        return True
    if have_conflicting_legal_forms(first.name, second.name):
        return True
    first_excluded, second_excluded = (
        builder.language.get_excluded_given_names(each.record.honorific or "")
        for each in (first, second)
    )
    if first_excluded and second_excluded:
        return first_excluded != second_excluded
    titled, other = (first, second) if first_excluded else (second, first)
    given_names = {form.words[0].title() for form in other.forms if len(form.words) > 1}
    return len(titled.name.words) == 1 and bool(given_names & (first_excluded or second_excluded))


def has_same_full_name(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """The same multi-word or company name, unless the two are linked to different pages."""
    if entity.page_name and candidate.page_name:
        return entity.record.identities[-1].title == candidate.record.identities[-1].title
    unlinked, other = (candidate, entity) if entity.page_name else (entity, candidate)
    name = unlinked.name
    is_company = name.legal_form and other.root_type == ORGANIZATION and not name.is_acronym
    if " " not in name.key and not is_company:
        return False
    # "National Bank" and "Portland, Maine" have namesakes, so their names alone prove nothing.
    title = other.record.identities[-1].title or ""
    return (
        name.key == (other.page_name or other.name).key
        and strip_qualifiers(title, builder.language) == title
        and not _is_generic_name(name.words, builder)
    )


def has_same_partial_name(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """The same name that identifies nothing by itself, where at most one of the two is linked."""
    unlinked, other = (candidate, entity) if entity.page_name else (entity, candidate)
    return (
        not unlinked.page_name
        and unlinked.name.key == other.name.key
        and not _is_ambiguous_word(unlinked, builder)
    )


def is_short_form(short: Profile, full: Profile, builder: ProfileBuilder) -> bool:
    """`short` is unlinked, and is an acronym, a surname or the leading words of `full`."""
    name = short.name
    if short.page_name or name.key == full.name.key:
        return False
    if name.is_acronym and not name.legal_form:
        is_attested = any(form.key == name.key for form in full.forms)
        return is_attested or (len(name.key) > 2 and name.words[0] in full.acronyms)
    if full.root_type == PLACE or _is_ambiguous_word(short, builder):
        return False
    if _may_be_person(full, builder):
        is_place = short.root_type is None and builder.is_place_name(" ".join(name.words))
        return not is_place and any(
            is_personal_short_form(name, form, builder.language) for form in full.forms
        )
    # The leading words must not name another page, as "Washington" of the Washington Post does.
    # No proper name may be omitted: "Quelm" is not its subsidiary "Quelm Canada".
    full_id = full.record.identities[-1].id
    return (
        short.root_type != PERSON
        and is_organization_short_form(name, full.name)
        and not _is_generic_name(name.words, builder)
        and builder.find_most_linked_id(short.record.identities[-1].name) in (None, full_id)
        and not any(_is_proper_word(word, builder) for word in full.name.words[len(name.words) :])
    )


def is_two_letter_acronym(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """Two initials coincide too often for the evidence that other short forms need."""
    return (
        not entity.page_name
        and entity.name.is_acronym
        and candidate.root_type == ORGANIZATION
        and entity.name.words[0] in candidate.acronyms
    )


def is_full_form(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """The registered entity has only had a short form of this name."""
    return is_short_form(candidate, entity, builder)


def is_mislinked_surname(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """An uncertain link from a partial name to one person, where the story is about another."""
    name, language = entity.name, builder.language
    return (
        entity.page_name is not None
        and entity.root_type == candidate.root_type == PERSON
        and entity.record.score < THRESHOLDS.max_overridden_score
        and language.leaders_titles.isdisjoint(name.titles)
        and is_personal_short_form(name, entity.page_name, language)
        and any(is_personal_short_form(name, form, language) for form in candidate.forms)
    )


def is_page_alias(entity: Profile, candidate: Profile, builder: ProfileBuilder) -> bool:
    """An unlinked name that the corpus mostly links to the candidate's page: "GOP"."""
    if entity.page_name or candidate.root_type not in (PLACE, ORGANIZATION):
        return False
    name, language = entity.record.identities[-1].name, builder.language
    # Editors link "Americans" to the country, but a group of people is not a place.
    is_plural = candidate.root_type == PLACE and language.strip_plural(name) != name
    if is_plural or _is_generic_name(entity.name.words, builder):
        return False
    page_id = builder.find_most_linked_id(name, THRESHOLDS.min_alias_prior)
    return page_id == candidate.record.identities[-1].id


RULES = (
    Rule(has_same_full_name, Evidence.NONE, replaces_identity=True),
    Rule(has_same_partial_name, Evidence.ADJACENT, replaces_identity=True),
    Rule(is_short_form, Evidence.RELATED),
    Rule(is_two_letter_acronym, Evidence.ADJACENT),
    Rule(is_mislinked_surname, Evidence.SAME_STORY),
    Rule(is_full_form, Evidence.RELATED, replaces_identity=True),
    Rule(is_page_alias, Evidence.ADJACENT),
)


def _is_office(entity: Profile, builder: ProfileBuilder) -> bool:
    """Return True for a name that ends in a title, unless it is a person's or a company's.

    An unlinked name's `root_type` may be a prediction, so the name itself must support it.
    """
    name = entity.name
    if len(name.words) < 2 or name.words[-1] not in builder.language.titles:
        return False
    if entity.root_type is None:
        return True
    is_person = entity.root_type == PERSON and (
        entity.record.honorific or builder.is_known_given_name(name.words[0])
    )
    return not (entity.page_name or name.legal_form or is_person)


def _is_common_word(word: str, builder: ProfileBuilder) -> bool:
    return (
        word in builder.language.organization_words
        or word in builder.language.place_words
        or builder.compute_lowercase_share(word) > THRESHOLDS.common_word_lowercase_share
    )


def _is_generic_name(words: Sequence[str], builder: ProfileBuilder) -> bool:
    return all(_is_common_word(word, builder) for word in words)


def _is_proper_word(word: str, builder: ProfileBuilder) -> bool:
    return builder.count_uses(word) > 0 and not _is_common_word(word, builder)


def _is_ambiguous_word(entity: Profile, builder: ProfileBuilder) -> bool:
    """Return True for a lone given name or common word that no title marks as a surname."""
    name, language = entity.name, builder.language
    if len(name.words) > 1 or name.titles or name.is_acronym:
        return False
    word = name.words[0].title()
    is_given_name = word in language.mens_names or word in language.womens_names
    return is_given_name or _is_common_word(word, builder)


def _may_be_person(entity: Profile, builder: ProfileBuilder) -> bool:
    if entity.root_type:
        return entity.root_type == PERSON
    words = entity.name.words
    return (
        len(words) <= THRESHOLDS.max_personal_name_words
        and builder.may_be_given_name(words[0])
        and not any(w.isupper() or _is_common_word(w, builder) for w in words[:-1] if len(w) > 2)
        and words[-1] not in builder.language.organization_words | builder.language.place_words
    )
