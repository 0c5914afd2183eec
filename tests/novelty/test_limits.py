import pytest

from tests.support.stories import SEED
from wped import TellMeMore
from wped.errors import LimitError
from wped.novelty import limits


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"reports": ["a"] * (limits.MAX_REPORTS + 1)}, "reports"),
        ({"questions": ["Who sank?"] * (limits.MAX_QUESTIONS + 1)}, "questions"),
        ({"reports": ["ferry " * 800_000] * 5}, "characters"),
        ({"reports": ["12,34,56\n" * 60_000]}, "numbers"),
        ({"seed": "12,34,56\n" * 60_000}, "numbers"),
        ({"reports": ["12,34,56\n" * 15_000], "compare": True}, "numbers"),
    ],
    ids=["reports", "questions", "characters", "table", "seed", "compare"],
)
def test_a_request_over_a_limit_is_refused_and_not_recorded(detector, fields, message):
    reader = TellMeMore(detector, SEED)
    state = reader.state
    with pytest.raises(LimitError, match=message):
        reader.tell(**fields)
    assert reader.state == state
