"""A stand-in for Supabase Storage on loopback. Like the real one, it wraps most refusals in a 400."""

import json
import re
import threading
from contextlib import contextmanager
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sb_secret_stand-in"
LARGEST_FILE = 2_000_000
_ALLOWED_KEY = re.compile(r"[\w/!.*'()&$=@;:+,? -]+", re.ASCII)


def _refusal(status, error, message):
    return 400, {"statusCode": str(status), "error": error, "message": message}


_DUPLICATE = _refusal(409, "Duplicate", "The resource already exists")


class StorageServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.is_public, self.objects = {}, {}
        self.page = None
        """A status and a body to give instead, as a proxy would."""

    def answer(self, method, path, headers, body):
        if self.page:
            return self.page
        if headers["Authorization"] != f"Bearer {KEY}":
            return _refusal(403, "Unauthorized", "Invalid Compact JWS")
        match method, path.removeprefix("/storage/v1/").split("/", 2):
            case "GET", ["bucket"]:
                return 200, list(map(self._bucket, self.is_public))
            case "POST", ["bucket"]:
                bucket = json.loads(body)
                self.is_public[bucket["id"]] = bucket.get("public", False)
                return 200, {"name": bucket["id"]}
            case _, [_, bucket, *_] if bucket not in self.is_public:
                return _refusal(404, "Bucket not found", "Bucket not found")
            case "GET", ["bucket", bucket]:
                return 200, self._bucket(bucket)
            case "GET", ["object", _, key] if key in self.objects:
                return 200, self.objects[key]
            case "POST", ["object", _, key]:
                return self._upload(key, headers, body)
        return _refusal(404, "not_found", "Object not found")

    def _bucket(self, name):
        dates = dict.fromkeys(("created_at", "updated_at"), "2026-01-01T00:00:00Z")
        limits = {"file_size_limit": None, "allowed_mime_types": None}
        return {"id": name, "name": name, "owner": "", "public": self.is_public[name], **dates, **limits}

    def _upload(self, key, headers, body):
        form = message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
        [content] = [part.get_payload(decode=True) for part in form.get_payload() if part.get_filename()]
        if not _ALLOWED_KEY.fullmatch(key):
            return _refusal(400, "InvalidKey", "Invalid key")
        if len(content) > LARGEST_FILE:
            return _refusal(413, "Payload too large", "The object exceeded the maximum allowed size")
        if key in self.objects and headers["x-upsert"] != "true":
            return _DUPLICATE
        self.objects[key] = content
        return 200, {"Key": key}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        status, answer = self.server.answer(self.command, self.path, self.headers, body)
        content = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def storage_server():
    with StorageServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield server
        finally:
            server.shutdown()
