"""Finding a complete dump and its checksums on a server, in either of Wikimedia's layouts."""

import datetime
import hashlib
import logging
import re
import secrets
from dataclasses import replace
from functools import cache
from itertools import takewhile
from urllib.parse import unquote, urljoin, urlsplit

import msgspec
from msgspec import Struct

from wped.builder.download.records import Checksum, Download, RemoteFile, WikiName
from wped.builder.download.transfer import DumpClient, redact_url
from wped.errors import BuildError

logger = logging.getLogger(__name__)

# Any one of these jobs holds all the articles.
_PAGE_JOBS = (
    "articlesmultistreamdump",
    "articlesmultistreamdumprecombine",
    "articlesdump",
    "articlesdumprecombine",
)
_TABLE_JOBS = {
    "pagepropstable": "page_props.sql.gz",
    "redirecttable": "redirect.sql.gz",
    "categorylinkstable": "categorylinks.sql.gz",
    "linktargettable": "linktarget.sql.gz",
}
_SITEINFO = "siteinfo-namespaces.json.gz"
_EXPORT_PATH = "/other/mediawiki_content_current"
# A bzip2 stream ends with this 48-bit marker, a 32-bit CRC and up to 7 bits of padding.
_BZIP2_END_MARKER = 0x177245385090
_BZIP2_TRAILER_BYTES = 11
_PART = re.compile(r"-p(\d+)[pr]\d")
_LISTED_DATE = re.compile(r"""href=["'](?:[^"'>]*/)?(\d{4})-?(\d\d)-?(\d\d)/?["']""", re.IGNORECASE)
_CHECKSUM_LINE = re.compile(r"^([0-9a-fA-F]{32,64}) [ *](?:\./)?(\S+)", re.MULTILINE)
# Not latest/: its checksums may be of another month than its files.
_DATED_FILE = re.compile(r"\w+-\d{8}(?=-)")
_EXPORT_FILE = re.compile(r"\w+-\d{4}-\d\d-\d\d-.+")
_MONTHS_TO_TRY = 12


class _File(Struct):
    size: int | None = None
    sha1: str | None = None
    md5: str | None = None


class _Job(Struct):
    status: str
    files: dict[str, _File] = {}


class _Status(Struct):
    jobs: dict[str, _Job]


def find_file(client: DumpClient, url: str) -> Download:
    """Return one file, with its checksum if it lies in a dump's directory."""
    name = unquote(urlsplit(url).path.rpartition("/")[2])
    safe_name = re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)[-150:].lstrip(".") or "dump"
    file = RemoteFile(url, safe_name)
    file = client.read_metadata(file) or file
    checksum = None
    if dated := _DATED_FILE.match(name):
        checksum = _read_legacy_checksums(client, urljoin(url, dated[0])).get(name)
    elif _EXPORT_FILE.fullmatch(name):
        checksum = _read_checksums(client, urljoin(url, "SHA256SUMS"), "sha256").get(name)
    # Without a checksum, ETag or Last-Modified header, a cached copy cannot be reused.
    validator = checksum.digest if checksum else file.version or secrets.token_hex()
    series, version = (hashlib.sha256(text.encode()).hexdigest()[:12] for text in (url, validator))
    return Download(f"url_{series}", version, [replace(file, checksum=checksum)])


class Catalogue:
    """The dumps of one wiki on one mirror."""

    def __init__(self, client: DumpClient, name: WikiName) -> None:
        self._client, self._name = client, name
        # Mirrors keep the legacy dumps in ROOT or ROOT/dumps, and content exports under ROOT.
        mirror = name.mirror.removesuffix(_EXPORT_PATH)
        root = mirror.removesuffix("/dumps") if urlsplit(mirror).path else mirror
        legacy_roots = dict.fromkeys([mirror, root, f"{root}/dumps"])
        self._legacy_urls = [f"{url}/{name.wiki}/" for url in legacy_roots]
        export_roots = dict.fromkeys([mirror, root])
        self._export_urls = [f"{url}{_EXPORT_PATH}/{name.wiki}/" for url in export_roots]
        self._has_incomplete_dump = False
        self._get_dates = cache(self._read_dates)
        self._get_status = cache(self._read_status)

    def find_dump(self, after: str = "") -> Download | None:
        """Return the named dump or the newest complete one; None if none is dated after `after`.

        Raises BuildError if the mirror has no dump that is complete or as old as `after`.
        """
        name = self._name
        dates = [name.date] if name.date else self._get_dates()
        for date in dates:
            if date <= after and (self._get_status(date)[1] or self._list_export(date)):
                return None
            if date > after and (files := self._find_files(date)):
                return Download(name.wiki, date, files, is_pinned=bool(name.date))
        mirror = redact_url(name.mirror)
        if self._has_incomplete_dump:
            if after:
                return None
            subject = f"The {name.date} dump" if name.date else "Every dump"
            raise BuildError(
                f"{subject} of {name.wiki} at {mirror} is still in progress or has failed: "
                "not complete. Try again later, or name an earlier date."
            )
        if self._client.has_forbidden_response:
            raise BuildError(
                f"{mirror} refuses requests for {name.wiki} (403). Check the name and the mirror. "
                "Wikimedia may want a contact: set WPED_CONTACT to your email address."
            )
        dated = f" dated {name.date}" if name.date else ""
        raise BuildError(
            f"{mirror} has no complete dump of {name.wiki}{dated}. "
            "Check the name (such as simplewiki or dewiki) and the mirror; old dumps are not kept."
        )

    def _read_dates(self) -> list[str]:
        """Return the dates that may have a dump, newest first."""
        dates: set[str] = set()
        for urls in self._legacy_urls, self._export_urls:
            listings = (_LISTED_DATE.findall(self._client.read_text(url) or "") for url in urls)
            dates.update(map("".join, next(filter(None, listings), [])))
        if not dates:
            # Not every mirror lists its directories. Dumps begin on the first of the month.
            today = datetime.datetime.now(datetime.UTC)
            months = (today.year * 12 + today.month - 1 - back for back in range(_MONTHS_TO_TRY))
            dates = {f"{month // 12}{month % 12 + 1:02}01" for month in months}
        return sorted(dates, reverse=True)

    def _read_status(self, date: str) -> tuple[str, dict[str, _Job]]:
        """Return the URL of a legacy dump's directory and its jobs, which are empty if absent."""
        for url in (f"{wiki_url}{date}/" for wiki_url in self._legacy_urls):
            if status := self._client.read_text(f"{url}dumpstatus.json"):
                try:
                    return url, msgspec.json.decode(status, type=_Status).jobs
                except msgspec.DecodeError as error:
                    raise BuildError(
                        f"{redact_url(url)}dumpstatus.json is not a dump's status file ({error}). "
                        "Try again later, or choose another host with --mirror."
                    ) from None
        return "", {}

    def _find_files(self, date: str) -> list[RemoteFile]:
        """Return the pages and side files of a date, or none if either are incomplete."""
        self._has_incomplete_dump |= bool(self._get_status(date)[1])
        side_files = self._find_side_files(date)
        if side_files is None:
            return []
        pages = self._find_legacy_pages(date) or self._find_exported_pages(date)
        if not pages or any(file.is_page_props for file in side_files):
            return pages and pages + side_files
        # Entity ids come from page_props, so an earlier month's tables are better than none.
        for earlier in (other for other in self._get_dates() if other < date):
            files = self._find_side_files(earlier) or []
            if any(file.is_page_props for file in files):
                logger.warning("The %s dump has no SQL tables: using those of %s.", date, earlier)
                return pages + files
        logger.warning("The %s dump has no page_props table, so no Wikidata ids.", date)
        return pages + side_files

    def _find_side_files(self, date: str) -> list[RemoteFile] | None:
        """Return the SQL tables and siteinfo of a date, or None if a table is incomplete."""
        jobs = self._get_status(date)[1]
        if any(jobs[job].status not in ("done", "skipped") for job in _TABLE_JOBS if job in jobs):
            return None
        done = {n: f for job in jobs.values() if job.status == "done" for n, f in job.files.items()}

        def find_files(*suffixes: str) -> list[RemoteFile] | None:
            names = (f"{self._name.wiki}-{date}-{suffix}" for suffix in suffixes)
            return self._find_legacy_files(date, {n: done[n] for n in names if n in done})

        tables = find_files(*_TABLE_JOBS.values())
        return None if tables is None else tables + (find_files(_SITEINFO) or [])

    def _find_legacy_pages(self, date: str) -> list[RemoteFile]:
        for job in filter(None, map(self._get_status(date)[1].get, _PAGE_JOBS)):
            names = _select_page_files(list(job.files)) if job.status == "done" else []
            if files := self._find_legacy_files(date, {name: job.files[name] for name in names}):
                return files
        return []

    def _find_legacy_files(self, date: str, files: dict[str, _File]) -> list[RemoteFile] | None:
        url = self._get_status(date)[0]
        checksums = {}
        if not all(file.sha1 or file.md5 for file in files.values()):
            checksums = _read_legacy_checksums(self._client, f"{url}{self._name.wiki}-{date}")
        for name, file in files.items():
            if digest := file.sha1 or file.md5:
                checksums[name] = Checksum("sha1" if file.sha1 else "md5", digest.lower())
        return self._confirm_files(
            [RemoteFile(url + name, name, f.size, checksums.get(name)) for name, f in files.items()]
        )

    def _list_export(self, date: str) -> list[RemoteFile]:
        for wiki_url in self._export_urls:
            url = f"{wiki_url}{date[:4]}-{date[4:6]}-{date[6:]}/xml/bzip2/"
            if checksums := _read_checksums(self._client, f"{url}SHA256SUMS", "sha256"):
                names = _select_page_files(list(checksums))
                return [RemoteFile(url + name, name, None, checksums[name]) for name in names]
        return []

    def _find_exported_pages(self, date: str) -> list[RemoteFile]:
        """An export is copied in name order: SHA256SUMS first, then each data file."""
        listed = self._list_export(date)
        self._has_incomplete_dump |= bool(listed)
        files = self._confirm_files(listed)
        if not files:
            return []
        last = max(files, key=lambda file: file.name)
        tail = self._client.read_tail(last, _BZIP2_TRAILER_BYTES)
        endings = (int.from_bytes(tail or b"") >> (32 + padding) for padding in range(8))
        is_whole = tail is None or any(bits % (1 << 48) == _BZIP2_END_MARKER for bits in endings)
        return files if is_whole else []

    def _confirm_files(self, listed: list[RemoteFile]) -> list[RemoteFile] | None:
        """Return the files with their metadata, or None if one is not on the mirror yet."""
        files = list(takewhile(bool, map(self._client.read_metadata, listed)))
        return list(filter(None, files)) if len(files) == len(listed) else None


def _select_page_files(names: list[str]) -> list[str]:
    """Return the parts of a dump in page order or, if it has none, the whole file."""
    parts, whole = [], []
    for name in names:
        if ".xml" in name and name.endswith(".bz2"):
            if not re.fullmatch(r"\w[\w.-]*", name):
                raise BuildError(f"The server lists the unsafe name {name!r}. Try another mirror.")
            if part := _PART.search(name):
                parts.append((int(part[1]), name))
            else:
                whole.append(name)
    return [name for _, name in sorted(parts)] or whole


def _read_legacy_checksums(client: DumpClient, prefix: str) -> dict[str, Checksum]:
    sha1 = _read_checksums(client, f"{prefix}-sha1sums.txt", "sha1")
    return sha1 or _read_checksums(client, f"{prefix}-md5sums.txt", "md5")


def _read_checksums(client: DumpClient, url: str, algorithm: str) -> dict[str, Checksum]:
    lines = _CHECKSUM_LINE.findall(client.read_text(url) or "")
    return {name: Checksum(algorithm, digest.lower()) for digest, name in lines}
