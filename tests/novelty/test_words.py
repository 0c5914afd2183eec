from tests.support.stories import (
    ENGLISH,
)
from wped.lang.reporting import load_reporting
from wped.novelty.words import find_content_words


def test_content_words_are_lemmas_without_stop_words_or_digits():
    words = find_content_words("The 118 Sailors weren't rescued; tolls rose.", ENGLISH)
    assert words == ["sailor", "rescue", "toll", "rise"]


def test_other_languages_use_their_own_dictionary_or_none():
    assert find_content_words("Schiffe", load_reporting("de")) == ["schiff"]
    assert find_content_words("Kuģi", load_reporting("ltg")) == ["kuģi"]


def test_stop_words_follow_the_language():
    assert find_content_words("der Hafen und die Fähre", load_reporting("de")) == ["hafen", "fähre"]
    assert find_content_words("корабль и его порт", load_reporting("ru")) == ["корабль", "порт"]
    assert find_content_words("the ferries", load_reporting("simple")) == ["ferry"]
