"""Candidate generation: the senses of a surface form that a linker ranks, with their priors."""

from wped.corpus.index import Sense, Source
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.thresholds import LINKING

PAGE_NAME = int(Source.TITLE | Source.REDIRECT)
PRIOR_SMOOTHING = 0.3


def generate_candidates(lexicon: Lexicon, form: SurfaceForm) -> list[tuple[Sense, float]]:
    """Return the corpus's best senses, each with its smoothed share of the form's links."""
    entry_count, links = lexicon.index.size, form.link_count
    senses = [
        sense
        for sense in form.senses + form.inferred_senses
        if sense.entry < entry_count and (sense.sources or 100 * sense.links >= links)
    ][: LINKING.max_candidates]
    total = links + PRIOR_SMOOTHING * len(senses)
    return [(sense, (sense.links + PRIOR_SMOOTHING) / total) for sense in senses]


def generate_plausible_candidates(form: SurfaceForm) -> list[int]:
    """Return the entries that have a large prior, or `form` as a title or redirect."""
    min_links = LINKING.min_plausible_prior * form.link_count
    plausible = [s.entry for s in form.senses if s.links >= min_links or s.sources & PAGE_NAME]
    return plausible or [sense.entry for sense in form.senses]
