"""Write an invented dump with the English Wikipedia's proportions, and its SQL side tables.

    python scripts/make_dump.py 1 DIRECTORY [--bz2]

The first argument is the size of the XML in GB. Most pages are tiny, and links follow Zipf's law.
"""

import bz2
import gzip
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, count, islice
from pathlib import Path

import click
from bench.invented_wiki import HIDDEN_CATEGORIES, Page, Wiki
from loky import cpu_count

from wped.workers import Pool

_PAGES_PER_STREAM = 100
_NAMESPACES = {4: "Wikipedia", 6: "File", 10: "Template", 14: "Category"}
_HEADER = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">\n'
    "<siteinfo><sitename>Wikipedia</sitename><dbname>enwiki</dbname>"
    "<base>https://en.wikipedia.org/wiki/Main_Page</base><case>first-letter</case><namespaces>"
    + "".join(f'<namespace key="{key}">{name}</namespace>' for key, name in _NAMESPACES.items())
    + "</namespaces></siteinfo>\n"
)
_COLUMNS = {
    "page_props": "pp_page pp_propname pp_value pp_sortkey",
    "redirect": "rd_from rd_namespace rd_title rd_interwiki rd_fragment",
    "categorylinks": "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id "
    "cl_target_id",
    "linktarget": "lt_id lt_namespace lt_title",
}
# The tables also cover talk and user pages, which the XML leaves out. These numbers are estimates
# that give 200 million rows of categorylinks and 100 million of linktarget at full size.
_HIDDEN_PER_ARTICLE, _UNSEEN_MEMBERS_PER_PAGE, _OTHER_TARGETS_PER_PAGE = 9, 4, 4
_UNSEEN_IDS = 100_000_000


def format_page_xml(number: int, page: Page) -> str:
    redirect = f'    <redirect title="{page.redirect}" />\n' if page.redirect else ""
    digest = f"{pow(number + 7919, 11, 1 << 124):031x}"
    return f"""  <page>
    <title>{page.title}</title>
    <ns>{page.namespace}</ns>
    <id>{number}</id>
{redirect}    <revision>
      <id>{1_000_000_000 + number * 37}</id>
      <parentid>{900_000_000 + number * 31}</parentid>
      <timestamp>20{10 + number % 17}-0{1 + number % 9}-1{number % 10}T12:00:00Z</timestamp>
      <contributor>
        <username>Editor {number % 9973}</username>
        <id>{number % 9973}</id>
      </contributor>
      <comment>/* History */ Tidied the wording and mended a reference</comment>
      <origin>{1_000_000_000 + number * 37}</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="{len(page.text)}" sha1="{digest}" xml:space="preserve">{page.text}</text>
      <sha1>{digest}</sha1>
    </revision>
  </page>
"""


def add_rows(rows: dict[str, list[str]], number: int, page: Page, category: int | None) -> None:
    """Add a page's rows to each table. `category` is its number, if it is a category's page."""
    name = page.title.rpartition(":")[2].replace(" ", "_")
    member = f"'{page.title.upper()}\\n{page.title}','2025-01-01 00:00:00','','page',1"
    rows["categorylinks"] += [
        f"({_UNSEEN_IDS + number},{member},{n})" for n in range(_UNSEEN_MEMBERS_PER_PAGE)
    ]
    first = _UNSEEN_IDS + number * _OTHER_TARGETS_PER_PAGE
    rows["linktarget"] += [f"({first + n},{n},'{name}')" for n in range(_OTHER_TARGETS_PER_PAGE)]
    if page.redirect:
        rows["redirect"].append(f"({number},0,'{page.redirect.replace(' ', '_')}','','')")
    elif category is not None:
        rows["linktarget"].append(f"({category},14,'{name}')")
        if category < HIDDEN_CATEGORIES:
            rows["page_props"].append(f"({number},'hiddencat','',NULL)")
    elif page.namespace == 0:
        hidden = [(number + n) % HIDDEN_CATEGORIES for n in range(_HIDDEN_PER_ARTICLE)]
        rows["categorylinks"] += [f"({number},{member},{n})" for n in (*page.categories, *hidden)]
        rows["page_props"] += [
            f"({number},'defaultsort','{page.title}',NULL)",
            f"({number},'page_image_free','{name}.jpg',NULL)",
            f"({number},'wikibase-shortdesc','Subject number {number}',NULL)",
            f"({number},'wikibase_item','Q{number}',NULL)",
        ]


def generate_streams(wiki: Wiki, directory: Path) -> Iterator[bytes]:
    """Yield the XML of a hundred pages at a time, and write their rows in the side tables."""
    with ExitStack() as stack:
        files = {}
        for name, columns in _COLUMNS.items():
            path = directory / f"enwiki-{name}.sql.gz"
            files[name] = stack.enter_context(gzip.open(path, "wt", 1, "utf-8"))
            fields = ",\n".join(f"  `{column}` blob" for column in columns.split())
            files[name].write(f"CREATE TABLE `{name}` (\n{fields}\n) ENGINE=InnoDB;\n")
        numbered, categories = enumerate(wiki.pages(), 1), count()
        while pages := list(islice(numbered, _PAGES_PER_STREAM)):
            rows: dict[str, list[str]] = {name: [] for name in files}
            for number, page in pages:
                add_rows(rows, number, page, next(categories) if page.namespace == 14 else None)
            for name, added in rows.items():
                if added:
                    files[name].write(f"INSERT INTO `{name}` VALUES\n" + ",\n".join(added) + ";\n")
            yield b"".join([format_page_xml(number, page).encode() for number, page in pages])


def make_dump(gigabytes: float, directory: Path, compressed: bool) -> None:
    """The directory appears only when it is complete."""
    temporary_directory = directory.with_name(f"{directory.name}.part")
    shutil.rmtree(temporary_directory, ignore_errors=True)
    temporary_directory.mkdir(parents=True)
    body = generate_streams(Wiki(gigabytes), temporary_directory)
    parts: Iterable[bytes] = chain([_HEADER.encode()], body, [b"</mediawiki>\n"])
    name = "enwiki-pages-articles" + ("-multistream.xml.bz2" if compressed else ".xml")
    with (temporary_directory / name).open("wb") as file, Pool(cpu_count()) as pool:
        file.writelines(pool.map(bz2.compress, parts) if compressed else parts)
    temporary_directory.rename(directory)


@click.command(help=__doc__)
@click.argument("gigabytes", type=click.FloatRange(0.002))
@click.argument("directory", type=click.Path(path_type=Path))
@click.option("--bz2", "compressed", is_flag=True, help="Compress the XML as a multistream dump.")
def main(gigabytes: float, directory: Path, compressed: bool) -> None:
    if directory.exists():
        raise click.UsageError(f"{directory} exists. Name a new directory.")
    make_dump(gigabytes, directory, compressed)


if __name__ == "__main__":
    main()
