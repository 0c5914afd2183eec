"""The tables of `Reporting` for names, quotes and questions. The data files document the fields."""

from wped.lang.fields import DataTable, Pattern, WordMap, WordSet


class ActorData(DataTable, frozen=True):
    law_or_event: Pattern
    compound_adjective: Pattern
    party_members_suffix: Pattern
    abbreviated_state: Pattern
    list_continuation: Pattern
    place_preposition: Pattern
    distance_from: Pattern
    adjacent_to: Pattern
    contraction: Pattern
    before_outlet: Pattern
    after_outlet: Pattern


class NameData(DataTable, frozen=True):
    title_eponym: Pattern
    ignored_words: WordSet
    generic_words: WordSet
    kinship_possessive: Pattern
    lowercase_head: Pattern
    leading_article: Pattern
    variable_suffix: Pattern
    abbreviations: WordMap
    given_names: WordMap


class QuoteData(DataTable, frozen=True):
    contracted_negation: Pattern
    transcription_variant: Pattern
    negations: tuple[str, ...]
    contracted_stems: WordMap
    auxiliaries: WordSet
    prepositions: WordSet
    clause_openers: WordSet
    subordinators: WordSet
    complementisers: WordSet
    determiners: WordSet
    person_nouns: WordSet
    organization_nouns: WordSet
    document_nouns: WordSet
    agent_suffix: Pattern
    unique_titles: WordSet
    speech_verbs: WordSet
    speech_verb: Pattern
    token: Pattern
    honorific: Pattern
    relative: Pattern
    name_then_pronoun: Pattern
    clause_start: Pattern
    titled_name: Pattern
    genders: WordMap
    indefinite_determiners: WordSet
    article: str
    prepositional_suffixes: tuple[str, ...]
    relative_pronouns: WordSet
    affiliation_words: WordSet
    subject_pronouns: WordSet
    passive_auxiliaries: WordSet
    agent_preposition: str
    author_prepositions: WordSet
    name_connectors: WordSet
    coordinators: WordSet
    adverb: Pattern
    party_tag: Pattern
    compound_title_heads: WordSet
    name_prefixes: WordSet
    stop_word_names: WordSet
    title_connector: tuple[str, ...]
    elision: Pattern
    contracted_subject: Pattern
    title_case_exceptions: WordSet
    introductions: tuple[str, ...]


class QuestionRule(DataTable, frozen=True):
    answer_type: str
    pattern: Pattern
    examples: tuple[str, ...]
    dimensions: tuple[str, ...] = ()


class QuestionData(DataTable, frozen=True):
    type_words: WordSet
    place_prepositions: WordSet
    date: Pattern
    time: Pattern
    synonyms: WordMap
    stem_suffix: Pattern
    counted_phrase: Pattern
    auxiliary: Pattern
    date_part: Pattern
    role_question: Pattern
    after_place: Pattern
    coordinator: str
    people_word: str
    age_words: WordSet
    age_unit: str
    modifier_end: Pattern
    age_prefix: Pattern
    age_suffix: Pattern
    rules: tuple[QuestionRule, ...]
