"""Separating namesakes by a gendered title: "Mrs. Clinton" is not Bill Clinton."""

from collections.abc import Iterator

from msgspec.structs import replace

from wped.corpus.index import Sense
from wped.detector.coreference.clusters import Antecedents, ClusterBuilder
from wped.detector.coreference.honorifics import HonorificResolver, get_title
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.records import PERSON
from wped.detector.spotting.spans import MentionSpan
from wped.lang.loader import Words


class GenderConstraint:
    """A title only excludes people, and only those whose given name the language lists."""

    def __init__(self, lexicon: Lexicon, honorifics: HonorificResolver) -> None:
        self._entries, self._language = lexicon.entries, lexicon.language
        self._honorifics = honorifics

    def split_by_gender(
        self, surname: ClusterBuilder, antecedents: Antecedents, text: str
    ) -> Iterator[tuple[ClusterBuilder, Antecedents]]:
        """Remove the spans whose title excludes an antecedent. Yield them with the others."""
        for excluded in self._list_exclusions(surname, text):
            # The text may itself give the title to the full name: "Mrs. John Quelm".
            allowed = [
                (full, is_certain)
                for full, is_certain in antecedents
                if full.form.words[0] not in excluded
                or any(self._get_excluded(span, text) == excluded for span in full.spans[:1])
            ]
            if len(allowed) < len(antecedents):
                yield self._extract_spans(surname, excluded, text), allowed

    def restrict_senses(self, surname: ClusterBuilder, text: str) -> list[ClusterBuilder]:
        """Keep the senses that the titles of a surname with no antecedent allow.

        Return the other people who share it: "Mrs. Obama" next to "President Obama".
        """
        untitled, others = surname.form, []
        _, surname.form = self._honorifics.find_titled_form(surname, text)
        for excluded in self._list_exclusions(surname, text):
            entry = surname.form.top_entry
            if not any(
                span.type_hint and self._get_excluded(span, text) != excluded
                for span in surname.spans
            ):
                surname.form = self._exclude_senses(surname.form, excluded)
            elif entry and _get_given_name(entry.name) in excluded:
                other = self._extract_spans(surname, excluded, text)
                other.form = untitled
                others += [other, *self.restrict_senses(other, text)]
        return others

    def _get_excluded(self, span: MentionSpan, text: str) -> Words:
        return self._language.get_excluded_given_names(get_title(span, text))

    def _list_exclusions(self, surname: ClusterBuilder, text: str) -> list[Words]:
        return [*filter(None, dict.fromkeys(self._get_excluded(s, text) for s in surname.spans))]

    def _extract_spans(self, surname: ClusterBuilder, excluded: Words, text: str) -> ClusterBuilder:
        extracted = ClusterBuilder(surname.form, [], PERSON)
        spans, surname.spans = surname.spans, []
        for span in spans:
            target = extracted if self._get_excluded(span, text) == excluded else surname
            target.spans.append(span)
        return extracted

    def _exclude_senses(self, form: SurfaceForm, excluded: Words) -> SurfaceForm:
        """`link_count` is unchanged, so the remaining senses gain no probability."""

        def filter_senses(senses: tuple[Sense, ...]) -> tuple[Sense, ...]:
            entries = self._entries
            return tuple(
                s for s in senses if _get_given_name(entries[s.entry].name) not in excluded
            )

        senses, inferred = filter_senses(form.senses), filter_senses(form.inferred_senses)
        if form.is_in_gazetteer or (senses, inferred) == (form.senses, form.inferred_senses):
            return form
        return replace(form, senses=senses, inferred_senses=inferred)


def _get_given_name(page_name: str) -> str:
    first, _, rest = page_name.partition(" ")
    return first if rest else ""
