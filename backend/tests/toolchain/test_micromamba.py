import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from vinmake.toolchain.errors import ToolchainError
from vinmake.toolchain.micromamba import download_micromamba

PROGRAM = b"#!/bin/sh\necho 2.9.0\n"


@contextmanager
def release(status, body, length):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status if self.path.startswith("/micromamba-") else 404)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_the_downloaded_program_runs(tmp_path):
    with release(200, PROGRAM, len(PROGRAM)) as address:
        download_micromamba(address, tmp_path / "micromamba")
    assert subprocess.check_output([tmp_path / "micromamba"]) == b"2.9.0\n"


@pytest.mark.parametrize(
    "answer",
    [(404, b"", 0), (200, PROGRAM, 5000), (200, b"<p>Sign in</p>", 14)],
    ids=["missing", "cut short", "a proxy's page"],
)
def test_a_failed_download_keeps_nothing_and_says_how_to_install(tmp_path, answer):
    with release(*answer) as address, pytest.raises(ToolchainError, match=r"^[^\n]*install it as[^\n]*$"):
        download_micromamba(address, tmp_path / "micromamba")
    assert list(tmp_path.iterdir()) == []
