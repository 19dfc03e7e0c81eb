from typing import Annotated
from urllib.parse import quote
from uuid import UUID

from fastapi import APIRouter, Body, Path, Query, Response
from pydantic import NonNegativeInt

from brain_contracts.base import Contract, Line, Name, Sha256
from brain_contracts.messages import TooLargeError, say
from brain_contracts.provenance import FileRef
from vinmake.api.dependencies import Brain, Db, Me
from vinmake.documents import previews
from vinmake.documents.kinds import describe_file
from vinmake.runtime import uploads
from vinmake.runtime.files import store_file, visible_file

router = APIRouter()

# The address holds the hash, so what it answers never changes.
_KEEP = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}


class NewUpload(Contract):
    name: Line
    size: NonNegativeInt


class UploadView(Contract):
    id: UUID
    piece_bytes: int


class Pages(Contract):
    count: int


class Sketch(Contract):
    page: int


@router.post("/uploads")
def begin_upload(body: NewUpload, db: Db, me: Me) -> UploadView:
    return UploadView(
        id=uploads.begin_upload(db, me, body.name, body.size).id, piece_bytes=uploads.MAX_PIECE_BYTES
    )


@router.put("/uploads/{upload_id}", status_code=204)
def upload_piece(
    upload_id: UUID,
    offset: Annotated[int, Query(ge=0)],
    piece: Annotated[bytes, Body(media_type="application/octet-stream")],
    db: Db,
    me: Me,
) -> None:
    if len(piece) > uploads.MAX_PIECE_BYTES:
        raise TooLargeError(say("api.too_large"))
    uploads.add_piece(db, uploads.unfinished_upload(db, me, upload_id), offset, piece)


@router.post("/uploads/{upload_id}/finish")
def finish_upload(upload_id: UUID, brain: Brain, db: Db, me: Me) -> FileRef:
    upload = uploads.unfinished_upload(db, me, upload_id)
    content = uploads.take_content(db, upload)
    file = describe_file(upload.name, content)
    store_file(db, brain.blobs, file, content, holders=[me.email])
    upload.sha256 = file.sha256
    return file


@router.get("/files/{sha256}")
def download_file(sha256: Sha256, brain: Brain, me: Me, name: Name = "file") -> Response:
    return download(content_of(brain, me, sha256), name)


@router.get("/files/{sha256}/pages")
def count_pages(sha256: Sha256, brain: Brain, me: Me, name: Name = "file") -> Pages:
    return Pages(count=previews.page_count(content_of(brain, me, sha256), name))


@router.get("/files/{sha256}/pages/{page}")
def get_page_image(
    sha256: Sha256, page: Annotated[int, Path(ge=1)], brain: Brain, me: Me, name: Name = "file"
) -> Response:
    return Response(
        previews.page_image(content_of(brain, me, sha256), name, page), media_type="image/png", headers=_KEEP
    )


@router.get("/files/{sha256}/sketch")
def find_sketch(sha256: Sha256, response: Response, brain: Brain, me: Me, name: Name = "file") -> Sketch:
    response.headers.update(_KEEP)
    return Sketch(page=previews.sketch_page(content_of(brain, me, sha256), name))


@router.get("/files/{sha256}/cells")
def get_cells(
    sha256: Sha256, sheet: Line, cells: Line, brain: Brain, me: Me, name: Name = "file"
) -> previews.SheetExcerpt:
    return previews.sheet_excerpt(content_of(brain, me, sha256), name, sheet, cells)


def download(content: bytes, name: str) -> Response:
    """Never shown in the page, where a buyer's HTML or SVG would run as the signed-in person."""
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}",
        "Content-Security-Policy": "sandbox; default-src 'none'",
    }
    return Response(content, media_type="application/octet-stream", headers=headers)


def content_of(brain: Brain, me: Me, sha256: str, name: str = "") -> bytes:
    """In a transaction of its own, since what is done with a file may take long."""
    with brain.database.transaction() as db:
        visible_file(db, me.reader, sha256, name)
    return brain.blobs.get(sha256)
