"""A loopback server that mocks a Wikimedia dump mirror, in both of its layouts."""

import bz2
import gzip
import hashlib
import json
import re
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.support.dumps import dump_xml, table_sql

PAGES = {
    "Ada Quill": "'''Ada Quill''' is a lawyer in [[Port Ember]]. [[Category:1970 births]]",
    "Port Ember": "'''Port Ember''' is a city. [[Ada Quill]] lives there.",
}
TABLES = {
    "pagepropstable": (
        "page_props",
        ["pp_page", "pp_propname", "pp_value"],
        [(1, "wikibase_item", "Q101")],
    ),
    "redirecttable": ("redirect", ["rd_from", "rd_namespace", "rd_title"], []),
    "categorylinkstable": ("categorylinks", ["cl_from", "cl_target_id"], [(2, 9)]),
    "linktargettable": (
        "linktarget",
        ["lt_id", "lt_namespace", "lt_title"],
        [(9, 14, "Cities_in_Norway")],
    ),
}


def compress_dump(pages, ids=None):
    return bz2.compress(dump_xml(pages, ids=ids).encode())


class Mirror:
    """Each request for a path takes the next of its `faults`, if there is one.

    A fault is `(status, headers)`, "cut" (half the body), or bytes to send instead of the file.
    """

    def __init__(self):
        self.url = None
        self.files = {}
        self.faults = defaultdict(list)
        self.requests = []
        self.lists_directories = self.supports_ranges = True
        self.legacy_root = ""
        self.on_transfer = lambda: None

    def add_legacy(self, date, parts=None, *, unfinished=(), hashes=True, siteinfo=None):
        """Publish the tables and {suffix: content} `parts`. Return the paths, pages first."""
        if parts is None:
            parts = {"pages-articles-multistream.xml.bz2": compress_dump(PAGES)}
        jobs = {"articlesmultistreamdump": parts} if parts else {}
        for job, table in TABLES.items():
            jobs[job] = {f"{table[0]}.sql.gz": gzip.compress(table_sql(*table), mtime=0)}
        if siteinfo is not None:
            jobs["namespaces"] = {"siteinfo-namespaces.json.gz": siteinfo}
        jobs["metahistorybz2dump"] = {"pages-meta-history.xml.bz2": b"unused"}
        status, paths, sums = {}, [], ""
        for job, files in jobs.items():
            status[job] = {"status": "in-progress" if job in unfinished else "done", "files": {}}
            for suffix, data in files.items():
                name, sha1 = f"enwiki-{date}-{suffix}", hashlib.sha1(data).hexdigest()
                paths.append(f"{self.legacy_root}/enwiki/{date}/{name}")
                self.files[paths[-1]] = data
                metadata = {"size": len(data), "url": paths[-1], "sha1": sha1}
                status[job]["files"][name] = metadata if hashes else {}
                sums += f"{sha1}  {name}\n"
        document = json.dumps({"version": "0.8", "jobs": status})
        self.files[f"{self.legacy_root}/enwiki/{date}/dumpstatus.json"] = document.encode()
        self.files[f"{self.legacy_root}/enwiki/{date}/enwiki-{date}-sha1sums.txt"] = sums.encode()
        return paths[:-1]

    def add_export(self, date, parts):
        """Publish a content export of {page range: content}, and return its paths."""
        directory = f"/other/mediawiki_content_current/enwiki/{date}/xml/bzip2/"
        files = {f"enwiki-{date}-{pages}.xml.bz2": data for pages, data in parts.items()}
        self.files |= {directory + name: data for name, data in files.items()}
        lines = (f"{hashlib.sha256(data).hexdigest()}  {n}\n" for n, data in files.items())
        self.files[f"{directory}SHA256SUMS"] = "".join(lines).encode()
        return [directory + name for name in files]

    def find_gets(self, path):
        return [each for each in self.requests if (each.method, each.path) == ("GET", path)]

    def get_content(self, path):
        if path.endswith("/") and self.lists_directories:
            names = {
                re.match("[^/]*/?", p[len(path) :])[0] for p in self.files if p.startswith(path)
            }
            return "".join(f'<a href="{name}">{name}</a>\n' for name in names).encode() or None
        return self.files.get(path)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        mirror, path = self.server.mirror, self.path.partition("?")[0]
        mirror.requests.append(
            SimpleNamespace(method=self.command, path=path, headers=self.headers)
        )
        faults = mirror.faults[path] if self.command == "GET" else []
        fault = faults.pop(0) if faults else None
        data = fault if isinstance(fault, bytes) else mirror.get_content(path)
        if isinstance(fault, tuple):
            return self.send_reply(*fault)
        if data is None:
            return self.send_reply(404, {})
        tag = f'"{hashlib.sha1(data).hexdigest()}"'
        status, headers = 200, {"ETag": tag}
        requested = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        if requested and mirror.supports_ranges and self.headers.get("If-Range", tag) == tag:
            start = int(requested[1])
            if start >= len(data):
                return self.send_reply(416, {})
            headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
            status, data = 206, data[start:]
        if self.command == "GET" and path.endswith((".bz2", ".gz")):
            mirror.on_transfer()
        return self.send_reply(status, headers, data, cut=fault == "cut")

    def do_HEAD(self):
        self.do_GET()

    def send_reply(self, status, headers, body=b"", cut=False):
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body[: len(body) // 2] if cut else body)
        self.close_connection |= cut

    def log_message(self, *arguments):
        pass


@contextmanager
def serve_mirror():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.mirror = Mirror()
        server.mirror.url = f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.005,))
        thread.start()
        try:
            yield server.mirror
        finally:
            server.shutdown()
            thread.join()
