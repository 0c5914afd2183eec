"""How far judges agree with the first of them on what is relevant, and on what is novel."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct
from natsort import natsorted

from wped.errors import InputError
from wped.evaluation.judgments import Item, Judgment, align_ids

CUTOFFS = (1, 5, 10, 20, 50, 100)

Judgments = Mapping[Item, Judgment]


class PairAgreement(Struct):
    """One judge against the first, over the items that both judged. Undefined ratios are null.

    `both`, `first_only`, `judge_only` and `neither` count who found an item relevant. `overlap` is
    the share of the judge's relevant items that the first found relevant, and `missed` the same
    share of the judge's other items. `jaccard` is `both` over the items relevant to either.
    """

    judge: str
    items: int
    both: int
    first_only: int
    judge_only: int
    neither: int
    agreement: float | None
    overlap: float | None
    missed: float | None
    jaccard: float | None
    kappa: float | None


class PanelAgreement(Struct):
    """All the judges together, over the items that all judged. Undefined ratios are null.

    `all_chose` is the share of the first judge's relevant items that all found relevant. Of those
    `relevant_to_all`, `novelty_agreement` is the share with one novelty label and `all_novel`
    the share that all found novel; both are null unless every judge marked novelty.
    """

    items: int
    all_agree: float | None
    all_chose: float | None
    relevant_to_all: int
    novelty_agreement: float | None
    all_novel: float | None


class AgreementMetrics(Struct):
    """Agreement over one set of items."""

    pairs: list[PairAgreement]
    panel: PanelAgreement


class Agreement(Struct):
    """`judged` counts each judge's items. `ranks` is keyed by cut-off, and empty without a run."""

    first: str
    min_grade: float
    judged: dict[str, int]
    overall: AgreementMetrics
    topics: dict[str, AgreementMetrics]
    ranks: dict[int, AgreementMetrics]


def measure_agreement(
    judges: Mapping[str, Judgments],
    min_grade: float = 1,
    run: Mapping[Item, int] | None = None,
    cutoffs: Sequence[int] = CUTOFFS,
) -> Agreement:
    """Compare the judges, by name, with the first. `run` gives each retrieved item's rank."""
    if len(judges) < 2:
        raise InputError("Agreement needs two judges or more. Give each judge's own file.")
    first_name, first = next(iter(judges.items()))
    judges = {name: align_ids(judgments, first, name) for name, judgments in judges.items()}
    run = run and align_ids(run, first, "The run")
    _, *others = judges.items()
    for name, judgments in others:
        if first.keys().isdisjoint(judgments):
            raise InputError(
                f"{name} and {first_name} have no item in common. "
                "Check that both use the same topic and item ids."
            )
    items = [item for item in first if any(item in judgments for _, judgments in others)]
    if run is not None and run.keys().isdisjoint(items):
        raise InputError(
            "The run has no item that two judges judged. Check its topic and item ids."
        )
    topics = defaultdict(list)
    for item in items:
        topics[item[0]].append(item)

    def compute_metrics(subset: Sequence[Item]) -> AgreementMetrics:
        pairs = [
            _compare_pair(name, first, judgments, subset, min_grade) for name, judgments in others
        ]
        return AgreementMetrics(pairs, _compare_panel(list(judges.values()), subset, min_grade))

    ranked = [(run[item], item) for item in items if item in run] if run else []
    return Agreement(
        first=first_name,
        min_grade=min_grade,
        judged={name: len(judgments) for name, judgments in judges.items()},
        overall=compute_metrics(items),
        topics={topic: compute_metrics(topics[topic]) for topic in natsorted(topics)},
        ranks={
            cutoff: compute_metrics([item for rank, item in ranked if rank <= cutoff])
            for cutoff in sorted(cutoffs)
            if ranked
        },
    )


def _compute_ratio(numerator: float, denominator: float) -> float | None:
    return round(numerator / denominator, 3) if denominator else None


def _compare_pair(
    name: str, first: Judgments, judge: Judgments, items: Sequence[Item], min_grade: float
) -> PairAgreement:
    table = Counter(
        (first[item].grade >= min_grade, judge[item].grade >= min_grade)
        for item in items
        if item in judge
    )
    both, first_only = table[True, True], table[True, False]
    judge_only, neither = table[False, True], table[False, False]
    total = table.total()
    # Cohen's kappa, with observed and chance agreement both multiplied by the total squared.
    chance_agreement = (both + first_only) * (both + judge_only)
    chance_agreement += (neither + first_only) * (neither + judge_only)
    return PairAgreement(
        judge=name,
        items=total,
        both=both,
        first_only=first_only,
        judge_only=judge_only,
        neither=neither,
        agreement=_compute_ratio(both + neither, total),
        overlap=_compute_ratio(both, both + judge_only),
        missed=_compute_ratio(first_only, first_only + neither),
        jaccard=_compute_ratio(both, total - neither),
        kappa=_compute_ratio(
            (both + neither) * total - chance_agreement, total**2 - chance_agreement
        ),
    )


def _compare_panel(
    judges: Sequence[Judgments], items: Sequence[Item], min_grade: float
) -> PanelAgreement:
    rows = [[judge[item] for judge in judges] for item in items if all(item in j for j in judges)]
    relevance_rows = [[judgment.grade >= min_grade for judgment in row] for row in rows]
    novelty = [
        {j.novel for j in row}
        for row, relevance in zip(rows, relevance_rows, strict=True)
        if all(relevance)
    ]
    novelty_count = 0 if any(None in flags for flags in novelty) else len(novelty)
    return PanelAgreement(
        items=len(rows),
        all_agree=_compute_ratio(
            sum(len(set(relevance)) == 1 for relevance in relevance_rows), len(rows)
        ),
        all_chose=_compute_ratio(len(novelty), sum(relevance[0] for relevance in relevance_rows)),
        relevant_to_all=len(novelty),
        novelty_agreement=_compute_ratio(sum(len(flags) == 1 for flags in novelty), novelty_count),
        all_novel=_compute_ratio(novelty.count({True}), novelty_count),
    )
