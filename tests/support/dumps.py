"""Writing small dumps for tests."""

import bz2
import gzip
import lzma
import re
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

NAMESPACES = {
    "en": {1: "Talk", 4: "Wikipedia", 6: "File", 10: "Template", 14: "Category"},
    "de": {1: "Diskussion", 4: "Wikipedia", 6: "Datei", 10: "Vorlage", 14: "Kategorie"},
    "fr": {1: "Discussion", 4: "Wikipédia", 6: "Fichier", 10: "Modèle", 14: "Catégorie"},
    "ru": {1: "Обсуждение", 4: "Википедия", 6: "Файл", 10: "Шаблон", 14: "Категория"},
    "tr": {1: "Tartışma", 4: "Vikipedi", 6: "Dosya", 10: "Şablon", 14: "Kategori"},
}
FOOTER = "</mediawiki>\n"
COMPRESSORS = {".bz2": bz2.compress, ".gz": gzip.compress, ".xz": lzma.compress}


def namespaces(language):
    return NAMESPACES.get(language, NAMESPACES["en"])


def header(language="en", case="first-letter"):
    names = "".join(
        f'<namespace key="{key}">{name}</namespace>' for key, name in namespaces(language).items()
    )
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" '
        f'xml:lang="{language}">\n<siteinfo><sitename>Wikipedia</sitename>'
        f"<dbname>{language}wiki</dbname><base>https://{language}.wikipedia.org/wiki/Main</base>"
        f'<case>{case}</case><namespaces><namespace key="0" />{names}</namespaces></siteinfo>\n'
    )


def revision(text, timestamp="2026-01-01T00:00:00Z", number=1):
    return (
        f"<revision><id>{number}</id><timestamp>{timestamp}</timestamp>"
        "<contributor><username>A</username><id>7</id></contributor>"
        f'<text xml:space="preserve">{escape(text)}</text></revision>'
    )


def page(title, text, page_id=1, language="en", timestamp="2026-01-01T00:00:00Z"):
    keys = {name: key for key, name in namespaces(language).items()}
    namespace = keys.get(title.partition(":")[0], 0) if ":" in title else 0
    target = re.match(r"#REDIRECT\s*\[\[([^]#|]+)", text, re.IGNORECASE)
    redirect = f"<redirect title={quoteattr(target[1])} />" if target else ""
    return (
        f"<page><title>{escape(title)}</title><ns>{namespace}</ns><id>{page_id}</id>{redirect}"
        f"{revision(text, timestamp, page_id)}</page>\n"
    )


def dump_xml(pages, language="en", ids=None):
    body = "".join(
        page(title, text, (ids or {}).get(title, number), language)
        for number, (title, text) in enumerate(pages.items(), 1)
    )
    return header(language) + body + FOOTER


def write_bytes(path, data):
    """Write `data`, compressed as the file's suffix says, and return the path."""
    path = Path(path)
    path.write_bytes(COMPRESSORS.get(path.suffix, bytes)(data))
    return path


def write_dump(path, pages, language="en", ids=None):
    """Write {title: wikitext} as a dump. Page ids count from 1, unless in {title: id} `ids`."""
    return write_bytes(path, dump_xml(pages, language, ids).encode())


def sql_value(value):
    if value is None:
        return b"NULL"
    if not isinstance(value, str | bytes):
        return str(value).encode()
    value = value.encode() if isinstance(value, str) else value
    for plain, letter in zip(b"\\'\"\n\r\0\x1a", b"\\'\"nr0Z", strict=True):
        value = value.replace(bytes([plain]), b"\\" + bytes([letter]))
    return b"'" + value + b"'"


def table_sql(table, columns, rows, row_a_line=False):
    gap = b"\n" if row_a_line else b""
    definitions = "".join(f"  `{column}` blob,\n" for column in columns)
    sql = f"CREATE TABLE `{table}` (\n{definitions}  KEY `k` (`{columns[0]}`)\n) ENGINE=InnoDB;\n"
    tuples = (b"," + gap).join(b"(" + b",".join(map(sql_value, row)) + b")" for row in rows)
    insert = f"INSERT INTO `{table}` VALUES".encode() + (gap or b" ") + tuples + b";\n"
    return sql.encode() + (insert if rows else b"") + b"-- Dump completed\n"


def write_table(path, table, columns, rows, row_a_line=False):
    """Write rows as mysqldump does."""
    return write_bytes(path, table_sql(table, columns, rows, row_a_line))
