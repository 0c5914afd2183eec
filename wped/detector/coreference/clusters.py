"""The output record of coreference resolution, and its builder."""

from collections.abc import Sequence

from msgspec import Struct

from wped.detector.lexicon.lexicon import SurfaceForm
from wped.detector.spotting.spans import MentionSpan


class MentionCluster(Struct, frozen=True, gc=False):
    """The spans that refer to one entity. `form` is its fullest name, whose spans come first."""

    form: SurfaceForm
    spans: tuple[MentionSpan, ...]
    type_hint: str | None = None
    # Indexed like `classification.model.LABELS`. Empty if the corpus has no classifier.
    type_probabilities: Sequence[float] = ()


class ClusterBuilder(Struct, eq=False, gc=False):
    """A cluster that is being resolved. It never leaves this package."""

    form: SurfaceForm
    spans: list[MentionSpan]
    type_hint: str | None
    is_tentative: bool = False


# The full names that a short form may refer to, and whether it certainly does.
Antecedents = list[tuple[ClusterBuilder, bool]]
