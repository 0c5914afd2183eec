from collections import Counter

from wped.novelty.comparison.importance import score_paragraphs


def test_position_frequency_and_lead_value_each_count():
    plain, other = ["table", "garden", "window"], ["ferry", "sink", "harbour"]
    even = Counter(plain + other)
    first, second = score_paragraphs([plain, plain], even)
    assert 1 >= first > second > 0
    frequent = even + Counter(other * 50)
    assert (
        score_paragraphs([plain, other], frequent)[1]
        > score_paragraphs([plain, other], frequent)[0]
    )
    first, second = score_paragraphs([plain, other], even, frozenset(other))
    assert second > first
    assert score_paragraphs([[]], {}) == [0]
