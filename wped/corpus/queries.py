"""The knowledge API's queries against a corpus's database."""

from wped.corpus.database import Database


def get_link_targets(database: Database, entry_id: int, limit: int) -> list[int]:
    """Return up to `limit` entries that a page links to. Ids are shuffled, so it is a sample."""
    query = "SELECT target_id FROM links WHERE source_id = ? ORDER BY target_id LIMIT ?"
    return [target_id for (target_id,) in database.run_query(query, entry_id, limit)]
