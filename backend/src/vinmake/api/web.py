"""Serves the static web app from an ordinary route, since deer-flow takes no mounts."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

from brain_contracts.base import Line
from brain_contracts.messages import UnavailableError, say

router = APIRouter()

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "web", _PACKAGE.parent.parent.parent / "frontend" / "out"

# A Next.js export starts itself from inline scripts. Nothing may come from, or go to, another host.
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'"
)


@router.api_route("/ui.txt", methods=["GET", "HEAD"], include_in_schema=False)
def get_home_payload() -> FileResponse:
    """Next.js looks beside the base path for its home page's data, and reloads the app if it is not there."""
    return get_page("index.txt")


@router.api_route("/ui", methods=["GET", "HEAD"], include_in_schema=False)
@router.api_route("/ui/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
def get_page(path: Line = "") -> FileResponse:
    root = (_IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT).resolve()
    if not root.is_dir():
        raise UnavailableError(say("api.app_not_built"))
    name = path.strip("/")[:200] or "index"
    for candidate in ((root / name).resolve(), (root / f"{name}.html").resolve()):
        if candidate.is_relative_to(root) and candidate.is_file():
            caching = (
                "public, max-age=31536000, immutable" if name.startswith("_next/static/") else "no-cache"
            )
            return FileResponse(
                candidate, headers={"Cache-Control": caching, "Content-Security-Policy": _POLICY}
            )
    return FileResponse(root / "404.html", status_code=404)
