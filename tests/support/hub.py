"""A stand-in for the Hugging Face hub on loopback, for the real client to talk to."""

import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}  # By (repository, name).
        self.requests = []
        self.drops = 0  # How many more downloads to break off half-way.
        self.stalls = False
        self.gives_error_codes = True  # A mirror may not.
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_request):
        """A cancelled client hangs up."""

    def close(self):
        self.stalls = False
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_line):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        hub, path = self.server, unquote(urlsplit(self.path).path)
        hub.requests.append((self.command, path, dict(self.headers)))
        if path.startswith("/api/models/"):
            self._list(path.removeprefix("/api/models/").partition("/tree/")[0])
            return
        repository, _, rest = path[1:].partition("/resolve/")
        data = hub.files.get((repository, rest.partition("/")[2]))
        if data is None:
            self._reply(404, b"", {"X-Error-Code": "EntryNotFound"})
            return
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0])
        headers = {"X-Repo-Commit": "a" * 40, "ETag": hashlib.sha256(data).hexdigest()}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
        self._reply(206 if start else 200, data[start:], headers, is_file=True)

    def _list(self, repository):
        entries = [
            {"type": "file", "path": name, "size": len(data), "oid": "0"}
            for (owner, name), data in self.server.files.items()
            if owner == repository
        ]
        if entries:
            self._reply(200, json.dumps(entries).encode(), {})
        else:
            self._reply(404, b"", {"X-Error-Code": "RepoNotFound"})

    def _reply(self, status, body, headers, is_file=False):
        self.send_response(status)
        if not self.server.gives_error_codes:
            headers.pop("X-Error-Code", None)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "HEAD":
            return
        self.wfile.write(body[: len(body) // 2])
        while is_file and self.server.stalls:
            time.sleep(0.02)
        if is_file and self.server.drops:
            self.server.drops -= 1
        else:
            self.wfile.write(body[len(body) // 2 :])
