"""Surnames after a title: "Mr. Jones" is not a song, and "President Obama" is not Michelle."""

from msgspec.structs import replace

from wped.detector.cache import cache_method
from wped.detector.coreference.clusters import Antecedents, ClusterBuilder
from wped.detector.lexicon.lexicon import TITLE, Lexicon, SurfaceForm
from wped.detector.records import PERSON
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import COREFERENCE
from wped.text.tokens import get_previous_word

_MAX_TITLE_CHARS = 20


def get_title(span: MentionSpan, text: str) -> str:
    return get_previous_word(text, span.start, _MAX_TITLE_CHARS) if span.type_hint else ""


class HonorificResolver:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._titled_forms = cache_method(self._load_titled_form)

    def strip_titles(
        self, spans: list[MentionSpan], clusters: dict[str, ClusterBuilder]
    ) -> list[MentionSpan] | None:
        """Shorten "Mr. Jones", the song, if the text has a Tom Jones. None means no change."""
        titled = [c.form for t, c in clusters.items() if ". " in t and self._is_titled(c.form)]
        if not titled:
            return None
        people = (each.form for each in clusters.values() if each.form.root_type == PERSON)
        surnames = {f.words[-1] for f in people if len(f.words) > 1 and not self._is_titled(f)}
        texts = {f.text for f in titled if f.words[1] in surnames and not f.is_in_gazetteer}

        def strip_title(span: MentionSpan) -> MentionSpan:
            title, surname = span.form.words
            start = span.start if span.given_span else span.start + len(title) + 1
            return replace(span, start=start, form=self._lexicon.forms[surname], type_hint=PERSON)

        return [strip_title(span) if span.form.text in texts else span for span in spans]

    def find_titled_form(self, surname: ClusterBuilder, text: str) -> tuple[str, SurfaceForm]:
        """Return the first title that the corpus has with `surname`, and the pair's senses."""
        for span in surname.spans:
            title = get_title(span, text)
            if title and (form := self._titled_forms[title, surname.form.text]):
                return title, form
        return "", surname.form

    def split_leader(
        self, surname: ClusterBuilder, antecedents: Antecedents, text: str
    ) -> list[ClusterBuilder]:
        """Separate "President Obama" from the full names of other people with that surname.

        Return his cluster, unless the text also has his full name.
        """
        language = self._lexicon.language
        title, form = self.find_titled_form(surname, text)
        if title not in language.leaders_titles or form.link_count < COREFERENCE.min_leader_links:
            return []
        leader_ids = {sense.entry for sense in form.senses}
        people = [
            full
            for full, is_certain in antecedents
            if full.form.root_type in (PERSON, None)
            and (is_certain or full.form.words[-1] == form.text)
        ]
        namesakes = [
            full
            for full in people
            if full.form.senses
            and leader_ids.isdisjoint(sense.entry for sense in full.form.senses)
            and all(get_title(span, text) != title for span in full.spans[:1])
        ]
        if not namesakes or len(people) > len(namesakes) + 1:
            return []
        created = ClusterBuilder(form, [], PERSON)
        leader = next((each for each in people if each not in namesakes), created)
        may_be_wife = len(namesakes) == 1 and namesakes[0].form.words[0] not in language.mens_names
        spans, surname.spans = surname.spans, []
        for span in spans:
            if (span_title := get_title(span, text)) == title:
                leader.spans.append(replace(span, form=leader.form))
            elif may_be_wife and span_title.removesuffix(".") in language.womens_titles:
                namesakes[0].spans.append(span)
            else:
                surname.spans.append(span)
        return [created] if leader is created else []

    def _is_titled(self, form: SurfaceForm) -> bool:
        return len(form.words) == 2 and self._lexicon.words[form.words[0]].role is TITLE

    def _load_titled_form(self, words: tuple[str, str]) -> SurfaceForm | None:
        """Return the surname `words[1]` with the senses that it has after the title `words[0]`."""
        titled, surname = self._lexicon.forms[" ".join(words)], words[1]
        is_person = titled.top_entry and titled.root_type == PERSON
        if is_person and not self._lexicon.forms[surname].is_in_gazetteer:
            return replace(titled, text=surname)
        return None
