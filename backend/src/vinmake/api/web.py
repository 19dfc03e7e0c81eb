"""Serves the static web app from an ordinary route, since deer-flow takes no mounts."""

import re
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

from brain_contracts.base import Line
from brain_contracts.messages import UnavailableError, say

router = APIRouter()

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "web", _PACKAGE.parent.parent.parent / "frontend" / "out"

# Nothing may come from, or go to, another host.
_POLICY = (
    "default-src 'self'; script-src 'self' {scripts}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'"
)


def web_folder() -> Path:
    root = (_IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT).resolve()
    if not root.is_dir():
        raise UnavailableError(say("api.app_not_built"))
    return root


@router.api_route("/ui.txt", methods=["GET", "HEAD"], include_in_schema=False)
def get_home_payload() -> FileResponse:
    """Next.js looks beside the base path for its home page's data, and reloads the app if it is not there."""
    return get_page("index.txt")


@router.api_route("/ui", methods=["GET", "HEAD"], include_in_schema=False)
@router.api_route("/ui/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
def get_page(path: Line = "") -> FileResponse:
    root, name = web_folder(), path.strip("/")[:200] or "index"
    for candidate in ((root / name).resolve(), (root / f"{name}.html").resolve()):
        if candidate.is_relative_to(root) and candidate.is_file():
            return _served(candidate, lasting=name.startswith("_next/static/"))
    return _served(root / "404.html", status=404)


def _served(file: Path, status: int = 200, lasting: bool = False) -> FileResponse:
    scripts = _inline_scripts(file, file.stat().st_mtime_ns) if file.suffix == ".html" else ""
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
        "Content-Security-Policy": _POLICY.format(scripts=scripts),
    }
    return FileResponse(file, status, headers)


@lru_cache(maxsize=100)
def _inline_scripts(page: Path, built_at: int) -> str:
    """A Next.js export starts itself from inline scripts. Only those that it was built with may run."""
    inline = re.findall(rb"<script[^>]*>(.*?)</script>", page.read_bytes(), re.DOTALL)
    return " ".join(f"'sha256-{b64encode(sha256(script).digest()).decode()}'" for script in inline if script)
