"""The tunable thresholds of the hand-written rules: one record for each stage."""

from msgspec import Struct


class LexiconThresholds(Struct, frozen=True):
    max_senses: int = 12  # bounds the cost of a mention
    # A frequent name has one in `corpus_links_per_frequent_link` of the corpus's links.
    corpus_links_per_frequent_link: int = 220_000
    min_frequent_links: int = 8
    very_frequent_factor: int = 4
    # Shares of a word's uses that are in lower case.
    often_lower_ratio: float = 0.25
    common_ratio: float = 0.5
    very_common_ratio: float = 0.9
    min_common_given_name_count: int = 3  # one rapper does not make "Large" a given name
    organizations_per_surname: int = 20  # one mistyped page does not make "Group" a surname
    head_word_margin: int = 3  # uses in places or organisations beyond those as a surname


class SpottingThresholds(Struct, frozen=True):
    max_abbreviation_chars: int = 5
    # Log-odds of the span model.
    min_form_logit: float = -4.0  # below it, the spelling alone rejects a span
    max_doubtful_logit: float = 1.0  # nearer to 0 than this, the classifier is consulted
    # An unknown word that its article uses only once has no label, and is less often a name.
    min_unknown_word_logit: float = 1.5
    min_lower_case_logit: float = -0.4  # a probability of 0.4, like the linker's threshold
    min_vocabulary: int = 50_000
    titled_name_link_ratio: int = 10  # "Queen Anne" needs a tenth of the links of "Anne"
    compound_link_ratio: int = 20
    min_compound_link_probability: float = 0.2


class MergeThresholds(Struct, frozen=True):
    trusted_score: float = 0.6  # a label with this score is not checked
    confident_score: float = 0.9  # a span with this score overrides the spotter's
    surname_ratio: float = 1 / 8  # of a word's uses


class CoreferenceThresholds(Struct, frozen=True):
    near_chars: int = 250  # about two sentences
    topic_chars: int = 12_000  # within this, an ambiguous short form means the first full name
    place_links_per_surname: int = 30  # with more links per holder, a place is not a surname
    min_leader_links: int = 5  # with fewer, "President King" may lead any club
    max_acronym_chars: int = 5  # up to this length, case matters: "AMI" is not "Ami"


class LinkingThresholds(Struct, frozen=True):
    section_chars: int = 12_000  # bounds the context, and so the cost per word
    max_candidates: int = 6
    link_score: float = 0.4  # a name whose best candidate scores less is unlinked
    uncertain_link_score: float = 0.5  # below it, a single word's implied type is applied
    typed_nil_discount: float = 0.5  # multiplies the NIL probability if the type is known
    max_demonym_language_prior: float = 0.85  # above it, a name is only a language: "Yiddish"
    min_plausible_prior: float = 0.1
    min_link_probability: float = 0.1
    firm_link_score: float = 0.75  # a confident label overrides a link that scores less
    # The share of unlinked spans that are exactly a name in labelled English text.
    hinted_name_score: float = 0.9
    recognised_name_score: float = 0.8
    phrase_name_score: float = 0.7
    word_name_score: float = 0.65


LEXICON, SPOTTING, MERGE = LexiconThresholds(), SpottingThresholds(), MergeThresholds()
COREFERENCE, LINKING = CoreferenceThresholds(), LinkingThresholds()
