import hashlib
import zipfile
from io import BytesIO

import filetype

from brain_contracts.messages import Message, say
from brain_contracts.provenance import FileKind, FileRef

# The PDF standard lets a writer put up to a kilobyte of anything before the header.
_PDF_HEADER_WITHIN = 1024
_OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")


def describe_file(name: str, content: bytes) -> FileRef:
    printable = "".join(character for character in name if character.isprintable())
    return FileRef(
        sha256=hashlib.sha256(content).hexdigest(),
        name=printable[-250:],
        kind=_kind(name.lower(), content),
        size=len(content),
    )


def is_image(content: bytes) -> bool:
    return bool(filetype.is_image(content))


def is_locked_workbook(content: bytes) -> bool:
    """Excel wraps a workbook that needs a password in the older container, under this stream name."""
    return content.startswith(_OLE_SIGNATURE) and "EncryptedPackage".encode("utf-16-le") in content


def why_unreadable(name: str, content: bytes) -> Message:
    """For a file that is no PDF, workbook or image, whatever its name says."""
    if is_locked_workbook(content):
        return say("documents.encrypted", name=name)
    if name.lower().endswith((".pdf", ".xlsx", ".xlsm", ".xls", ".png", ".jpg", ".jpeg", ".tif", ".tiff")):
        return say("documents.broken", name=name)
    return say("documents.unsupported", name=name)


def _kind(name: str, content: bytes) -> FileKind:
    if content.startswith(b"PK"):
        return "xlsx" if _holds_workbook(content) else "other"
    if content.startswith(_OLE_SIGNATURE):
        return "xls" if "Workbook".encode("utf-16-le") in content else "other"
    if is_image(content):
        return "image"
    if name.endswith(".eml"):
        return "eml"
    return "pdf" if b"%PDF-" in content[:_PDF_HEADER_WITHIN] else "other"


def _holds_workbook(content: bytes) -> bool:
    try:
        return "xl/workbook.xml" in zipfile.ZipFile(BytesIO(content)).namelist()
    except zipfile.BadZipFile:
        return False
