"""The tables of a corpus's database. The same schema serves SQLite and `wped export`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

from wped.text.normalization import MAX_NAME_CHARS

MAX_TITLE_CHARS = 255

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False, comment="Differs between builds."),
    Column(
        "entity_id", String(MAX_TITLE_CHARS * 2), nullable=False, comment="The `id` of replies."
    ),
    Column("title", String(MAX_TITLE_CHARS), nullable=False),
    Column("page_id", BigInteger, comment="Null for a link target whose page is missing."),
    Column("wikidata", String(20)),
    Column("description", Text),
    Column("opening", Text, comment="The page's first sentence."),
    Column("types", Text, nullable=False, comment="General to specific, joined by '/'."),
    Column("inlinks", Integer, nullable=False, comment="Distinct pages that link here."),
    Column("outlinks", Integer, nullable=False, comment="Links from this page, repeats counted."),
    Column("capitalised", Float, comment="Share of the title's uses that have a capital."),
    Index("entries_by_title", "title"),
    Index("entries_by_entity_id", "entity_id"),
    Index("entries_by_page_id", "page_id"),
)

aliases = Table(
    "aliases",
    metadata,
    Column("entry_id", Integer, primary_key=True, autoincrement=False),
    Column("name", String(MAX_NAME_CHARS), primary_key=True),
    Column("links", Integer, nullable=False, comment="Pages that link the name to the entry."),
    Column("is_title", Boolean, nullable=False),
    Column("is_redirect", Boolean, nullable=False),
    Column("is_listed", Boolean, nullable=False, comment="On the name's disambiguation page."),
    Column("link_probability", Float, comment="Null if the name was never counted in prose."),
    Index("aliases_by_name", "name"),
    sqlite_with_rowid=False,
)

redirects = Table(
    "redirects",
    metadata,
    Column("title", String(MAX_TITLE_CHARS), primary_key=True),
    Column("page_id", BigInteger),
    Column("wikidata", String(20)),
    Column("entry_id", Integer, nullable=False, comment="The end of the chain."),
    Column("same_entity", Boolean, nullable=False, comment="False for a section, song, member."),
    Index("redirects_by_page_id", "page_id"),
    Index("redirects_by_wikidata", "wikidata"),
    sqlite_with_rowid=False,
)

links = Table(
    "links",
    metadata,
    Column("target_id", Integer, primary_key=True, autoincrement=False),
    Column("source_id", Integer, primary_key=True, autoincrement=False),
    Column("count", Integer, nullable=False),
    Index("links_by_source", "source_id"),
    sqlite_with_rowid=False,
)


def _labels(table: str) -> Table:
    return Table(
        table,
        metadata,
        Column("entry_id", Integer, primary_key=True, autoincrement=False),
        Column("name", String(MAX_TITLE_CHARS), primary_key=True),
        sqlite_with_rowid=False,
    )


categories = _labels("categories")
infoboxes = _labels("infoboxes")
