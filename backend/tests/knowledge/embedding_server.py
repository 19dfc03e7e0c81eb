"""A stand-in for OpenAI's embeddings on loopback. It knows a few words in two languages."""

import base64
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np

KEY = "sk-embeddings-0123456789"
_DIMENSIONS = {"text-embedding-3-large": 3072, "text-embedding-3-small": 1536}
_MEANINGS = [("button", "cúc"), ("carton", "thùng")]


def _vector(model, text):
    vector = np.zeros(_DIMENSIONS[model], np.float32)
    known = (index for index, words in enumerate(_MEANINGS) if any(word in text.lower() for word in words))
    vector[next(known, -1)] = 1
    return base64.b64encode(vector.tobytes()).decode()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.inputs += asked["input"]
        if self.path != "/v1/embeddings" or self.headers["Authorization"] != f"Bearer {KEY}":
            return self._send(401, json.dumps({"error": {"message": "Incorrect API key"}}))
        data = [
            {"object": "embedding", "index": index, "embedding": _vector(asked["model"], text)}
            for index, text in enumerate(asked["input"])
        ]
        usage = {"prompt_tokens": 1000, "total_tokens": 1000}
        answer = {"object": "list", "model": asked["model"], "data": data[::-1], "usage": usage}
        return self._send(200, self.server.garbage or json.dumps(answer))

    def _send(self, status, text):
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if text.startswith("{") else "text/html")
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@contextmanager
def embedding_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.inputs, server.garbage = [], None
        url = f"http://127.0.0.1:{server.server_port}/v1"
        server.settings = {"model": "text-embedding-3-large", "base_url": url, "api_key": KEY}
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield server
        finally:
            server.shutdown()
