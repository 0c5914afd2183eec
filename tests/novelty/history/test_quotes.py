import pytest

from tests.support.stories import (
    ENGLISH,
)
from wped.novelty.history.quotes import QuoteIndex, normalise_quote

QUOTE = "We are searching every inlet, and we won’t stop until everyone is accounted for"


@pytest.mark.parametrize(
    ("quote", "is_new"),
    [
        ("searching every inlet", False),
        ("We will not stop until everyone's accounted for.", False),
        ("We're searching every inlet ... until everyone is accounted for", False),
        ("We are searching every single inlet, and we won't stop until everyone is found", False),
        (f"{QUOTE}. The divers go down again at first light tomorrow", True),
        (
            "We are not searching every inlet, and we won’t stop until everyone is accounted for",
            True,
        ),
        ("We are searching for answers", True),
    ],
)
def test_a_quote_is_new_only_if_it_says_more(quote, is_new):
    index = QuoteIndex(ENGLISH)
    index.add_item(normalise_quote(QUOTE, ENGLISH))
    assert (index.find_match(normalise_quote(quote, ENGLISH)) is None) == is_new
