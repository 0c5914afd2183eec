"""Looking up a name without context."""

from wped.corpus.database import Database
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.lexicon.matching import MAX_SENSES, CandidateGenerator
from wped.detector.output.entities import build_url
from wped.detector.records import Candidate
lazy from wped.detector.gazetteer.overlay import GazetteerOverlay


def lookup_name(
    lexicon: Lexicon, database: Database, gazetteer: GazetteerOverlay | None, key: str
) -> tuple[float | None, list[Candidate]]:
    """Return the link probability of the normalised name `key`, and its candidates by prior."""
    senses, page_count, linked_count = lexicon.index.get_usage(key, MAX_SENSES)
    form = lexicon.build_form(key, senses)
    # A stored spelling shows all of its own senses. Any other gets those of its closest match.
    matches = CandidateGenerator(lexicon).generate_matches(key)
    senses = form.senses or next((match.senses for match in matches), ())
    entries = {sense.entry: lexicon.entries[sense.entry] for sense in senses}
    if not form.is_in_gazetteer:
        senses = sorted(senses, key=lambda sense: (-sense.links, -entries[sense.entry].inlinks))
    facts, aliases = database.get_page_facts(entries), database.get_aliases(entries)
    link_count = sum(sense.links for sense in senses)
    candidates = [
        Candidate(
            id=(entry := entries[sense.entry]).id,
            title=entry.title or entry.name,
            url=build_url(entry, lexicon.index.manifest.base_url),
            wikidata=entry.wikidata,
            description=entry.description,
            types=entry.types,
            prior=round(sense.links / link_count if link_count else 1 / len(senses), 3),
            inlinks=entry.inlinks,
            aliases=aliases.get(sense.entry, [key]),
            categories=list(facts[sense.entry].categories) if sense.entry in facts else [],
        )
        for sense in senses
    ]
    if gazetteer:
        gazetteer.set_list_fields(candidates, entries)
    return round(linked_count / page_count, 3) if page_count else None, candidates
