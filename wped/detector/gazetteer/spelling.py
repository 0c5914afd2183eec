"""The spellings of a listed name that a text may use.

A key ignores case, punctuation, spaces and the legal form, so it retrieves every variant.
`is_variant` then rejects the false matches: "In Tel" has the key of "Intel".
"""

import re

from wped.detector.thresholds import COREFERENCE
from wped.lang.language import Language
from wped.lang.loader import build_alternation
from wped.text.unicode import CAPITALS, UNSPACED, strip_accents

SEPARATORS = " .,-"
TOKEN = re.compile(rf"[^\W{UNSPACED}]+|[^\s.,-]")
# Two ways to split words. "Borg Warner" equals "BorgWarner" by the first, and "Wal-Mart" equals
# "Walmart" by the second.
_FINE_BREAK = re.compile(rf"[ .,-]+|(?<=[^\W{CAPITALS}])(?=[{CAPITALS}])| ?(?=&)|(?<=&)")
_INNER_PUNCTUATION = re.compile(r"[.,-]")
_CLAUSE_BREAK = re.compile(r",|\w{4}\. | -|- ")


class NameSpeller:
    """Methods that take `names` accept several, one on each line, which is faster than a loop."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._minor_words = language.function_words | language.connectors | language.particles
        conjunction = build_alternation(language.conjunctions)
        # A pattern that starts with its literal scans several times faster.
        self._conjunctions = [
            re.compile(rf"{word}(?<![^ \n-]{word})(?![^ \n-])")
            for word in map(re.escape, sorted(language.conjunctions))
        ]
        forms = {form.lower() for form in language.legal_forms | language.spelled_legal_forms}
        form = "|".join(r"\.?".join(each) for each in sorted(forms, key=lambda f: (-len(f), f)))
        item = rf"(?i:(?:(?:&|{conjunction}) )?(?:{form}))(?![\w-])\.?"
        suffix = rf"[, ](?:(?<=,) |(?<= )){item}(?:,? {item})*"
        self._legal_suffix = re.compile(suffix)
        self._final_legal_suffix = re.compile(f"{suffix}$", re.MULTILINE)
        self._articles = tuple({f"{article.lower()} " for article in language.articles})

    def strip_legal_forms(self, names: str) -> str:
        return self._final_legal_suffix.sub("", names)

    def strip_article(self, name: str) -> str:
        return name.partition(" ")[2] if name[:6].lower().startswith(self._articles) else name

    def find_legal_form_end(self, text: str, offset: int) -> int:
        """Return the end of the legal form at `offset`, or `offset` if there is none."""
        if not (match := self._legal_suffix.match(text, offset)):
            return offset
        last = match[0].rpartition(" ")[2]
        word = last.removesuffix(".")
        if word.islower() and word not in self._language.legal_forms:
            return offset
        has_own_stop = "." in word or word.capitalize() in self._language.abbreviations
        return match.end() - (last != word and not has_own_stop)

    def fold_spelling(self, names: str) -> str:
        """Return `names` case-folded, with "&" for a conjunction and without optional accents."""
        plain = strip_accents(names) if self._language.drops_accents else names
        folded = plain.replace("İ", "i").casefold()
        for conjunction in self._conjunctions:
            folded = conjunction.sub("&", folded)
        return folded

    def build_keys(self, names: str) -> str:
        """Return the keys of `names`, which have no legal forms."""
        keys = self.fold_spelling(names)
        for separator in SEPARATORS:
            keys = keys.replace(separator, "")
        return keys

    def is_variant(self, name: str, written: str, *, is_company: bool, ignore_case: bool) -> bool:
        """Return True if `written`, which has the key of `name`, is a spelling of it.

        `is_company` is True if either had a legal form: "INTEL CORP" is not an acronym.
        """
        if len(_CLAUSE_BREAK.findall(written)) > len(_CLAUSE_BREAK.findall(name)):
            return False
        for split in (_split_coarsely, _split_finely):
            expected, actual = split(name), split(written)
            if self.fold_spelling(" ".join(expected)) == self.fold_spelling(" ".join(actual)):
                break
        else:
            return False
        if ignore_case or name.islower():
            return True
        is_short = len("".join(expected)) <= COREFERENCE.max_acronym_chars
        if written.islower() or (
            is_short and not is_company and name.isupper() != written.isupper()
        ):
            return False
        return all(
            word.islower() or not other.islower() or other in self._minor_words
            for word, other in zip(expected, actual, strict=True)
        )


def is_recased(name: str, written: str) -> bool:
    """Return True if `written` is `name` in a letter case that `match=always` covers."""
    if name == to_lower_case(written):
        return True
    return written == name[0].upper() + name[1:] or (" " in name and written == name.upper())


def to_lower_case(text: str) -> str:
    # "İ" is the one letter that lower-casing lengthens.
    return text.replace("İ", "i").lower()


def _split_coarsely(name: str) -> list[str]:
    return _INNER_PUNCTUATION.sub("", name).split()


def _split_finely(name: str) -> list[str]:
    return [word for word in _FINE_BREAK.split(name) if word]
