"""Extracting the article from a web page, without its menus, adverts and comments."""

from msgspec import Struct
lazy from trafilatura import bare_extraction
lazy from trafilatura.settings import Document

from wped.errors import InputError, LimitError
from wped.formats.decoding import decode_text

MAX_PAGE_SIZE = 10_000_000


class Article(Struct, frozen=True):
    """A text, with a blank line between a page's paragraphs, and the page's metadata."""

    text: str
    title: str | None = None
    source: str | None = None
    url: str | None = None
    published: str | None = None


def extract_article(
    page: str | bytes, name: str = "The page", encoding: str | None = None
) -> Article:
    """Return the article in `page`, or raise InputError if there is none.

    Bytes are decoded by `encoding`, else by the page's `meta` element, else by detection.
    """
    if len(page) > MAX_PAGE_SIZE:
        raise LimitError(f"{name} is over {MAX_PAGE_SIZE:,} characters. Send its article as text.")
    document = bare_extraction(
        page if isinstance(page, str) else decode_text(page, name, encoding, is_html=True),
        with_metadata=True,
        include_comments=False,
        include_tables=False,
        # The extensive search takes any date in the text for the publication date.
        date_extraction_params={"extensive_search": False, "original_date": True},
    )
    if not isinstance(document, Document) or not (text := (document.text or "").strip()):
        raise InputError(f"{name} holds no article text. Send the article as plain text.")
    paragraphs = [line.strip() for line in text.split("\n") if line.strip()]
    if len(paragraphs) > 1 and paragraphs[0] == document.title:
        del paragraphs[0]
    return Article(
        "\n\n".join(paragraphs), document.title, document.sitename, document.url, document.date
    )
