"""Gathers a mail's documents, out of zip files and `winmail.dat` too."""

import re
import zipfile
from dataclasses import dataclass, field
from datetime import datetime
from email.message import Message as Part
from email.utils import format_datetime, quote
from io import BytesIO
from pathlib import PurePosixPath

from PIL import Image
from tnefparse import TNEF, properties

from brain_contracts.messages import BrainError, Message, say
from brain_contracts.provenance import FileRef
from vinmake.documents.kinds import describe_file
from vinmake.mail.decoding import clean, decode
from vinmake.mail.headers import RawHeaders
from vinmake.mail.html_text import html_to_text

MOST_FILES = 500
MOST_UNPACKED_MB = 200
DEEPEST_NESTING = 5
TNEF_SIGNATURE = bytes.fromhex("789f3e22")

_ZIP_SIGNATURE = b"PK\x03\x04"
_OTHER_ARCHIVES = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c")
_ENCRYPTED_FLAG = 0x1
_SYSTEM_FILE = re.compile(r"(?:^|/)(?:__MACOSX/|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$)", re.IGNORECASE)
# Word, PowerPoint and OpenDocument files are zip files too, but are documents in themselves.
_OFFICE_MARKERS = {"[Content_Types].xml", "mimetype"}
_LOGO_NAME = re.compile(
    r"signature|banner|icon|facebook|linkedin|instagram|twitter|^outlook-|^logo\W", re.IGNORECASE
)
_LOGO_SIDE_PIXELS = 160


@dataclass
class Attachments:
    files: dict[str, FileRef] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)
    problems: list[Message] = field(default_factory=list)
    outlook_body: str = ""
    """The words inside `winmail.dat`, which are sometimes the mail's only ones."""
    has_rich_text: bool = False
    """`winmail.dat` holds words as compressed RTF, which is not read."""
    _room: int = MOST_UNPACKED_MB * 2**20

    def add(self, name: str, content: bytes, depth: int = 0) -> None:
        file = describe_file(PurePosixPath(name.replace("\\", "/")).name, content)
        is_zip = content.startswith(_ZIP_SIGNATURE) and file.kind == "other"
        if not content:
            self.report(say("mail.attachment_empty", name=file.name))
        elif content.startswith(_OTHER_ARCHIVES):
            self.report(say("mail.archive_unsupported", name=file.name))
            self._keep(file, content)
        elif not is_zip and not content.startswith(TNEF_SIGNATURE):
            self._keep(file, content)
        elif depth >= DEEPEST_NESTING:
            self.report(say("mail.nested_too_deep", name=file.name, limit=DEEPEST_NESTING))
        else:
            self._unpack(file, content, depth + 1)

    def report(self, problem: Message) -> None:
        if len(self.problems) < MOST_FILES and problem not in self.problems:
            self.problems.append(problem)

    def _keep(self, file: FileRef, content: bytes) -> None:
        if len(self.files) >= MOST_FILES:
            self.report(say("mail.too_many_files", limit=MOST_FILES))
            return
        self.files.setdefault(file.sha256, file)
        self.contents[file.sha256] = content

    def _unpack(self, file: FileRef, content: bytes, depth: int) -> None:
        try:
            if content.startswith(_ZIP_SIGNATURE):
                self._unzip(file, content, depth)
            else:
                self._open_winmail(content, depth)
        # Neither library has one error for damaged input: each lets those of its decoders through.
        except Exception:
            self.report(say("mail.attachment_damaged", name=file.name))
            self._keep(file, content)

    def _unzip(self, file: FileRef, content: bytes, depth: int) -> None:
        archive = zipfile.ZipFile(BytesIO(content))
        members = [
            one for one in archive.infolist() if not one.is_dir() and not _SYSTEM_FILE.search(one.filename)
        ]
        size = sum(member.file_size for member in members)
        if _OFFICE_MARKERS.intersection(archive.namelist()):
            self._keep(file, content)
        elif any(member.flag_bits & _ENCRYPTED_FLAG for member in members):
            self.report(say("mail.zip_encrypted", name=file.name))
            self._keep(file, content)
        elif size > self._room or len(members) > MOST_FILES:
            self.report(
                say("mail.zip_too_large", name=file.name, megabytes=MOST_UNPACKED_MB, files=MOST_FILES)
            )
            self._keep(file, content)
        else:
            self._room -= size
            for member in members:
                # Asking for the stated size bounds the memory taken by a member that understates it.
                self.add(clean(member.filename), archive.open(member).read(member.file_size + 1), depth)

    def _open_winmail(self, content: bytes, depth: int) -> None:
        winmail = TNEF(content, do_checksum=False)
        for attachment in winmail.attachments:
            name = _text(attachment.long_filename())
            is_in_text = any(one.name == properties.MAPI_ATTACH_CONTENT_ID for one in attachment.mapi_attrs)
            if not (is_in_text and looks_like_logo(name, attachment.data)):
                self.add(name, attachment.data, depth)
        self.outlook_body = _text(winmail.body or "") or html_to_text(
            _text(winmail.htmlbody or ""), self.report
        )
        self.has_rich_text = winmail.has_body() and not (winmail.body or winmail.htmlbody)


def looks_like_logo(name: str, content: bytes) -> bool:
    """A picture that is too small to show a garment, or is named as a signature's are."""
    try:
        width, height = Image.open(BytesIO(content)).size
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
    return min(width, height) <= _LOGO_SIDE_PIXELS or _LOGO_NAME.search(name) is not None


def mail_around_winmail(content: bytes) -> Part:
    """A `winmail.dat` saved by itself, as a mail with the headers that it records."""
    try:
        winmail = TNEF(content, do_checksum=False)
        # Outlook's custom properties reuse the numbers of the file's own attributes, which come last to win.
        known = {one.name: one.data for one in (*winmail.mapiprops, *winmail.msgprops)}
    # The library lets the errors of its decoders through.
    except Exception:
        raise BrainError(say("mail.attachment_damaged", name="winmail.dat")) from None

    def first(*names: int) -> str:
        return next((_text(known[name]) for name in names if isinstance(known.get(name), str | bytes)), "")

    message = Part(policy=RawHeaders())
    address = first(properties.MAPI_SENDER_SMTP_ADDRESS, properties.MAPI_SENDER_EMAIL_ADDRESS)
    message["From"] = f'"{quote(first(properties.MAPI_SENDER_NAME))}" <{address}>'
    message["Subject"] = first(properties.MAPI_SUBJECT, TNEF.ATTSUBJECT)
    message["Message-ID"] = first(properties.MAPI_SMTP_MESSAGE_ID)
    sent_at = known.get(TNEF.ATTDATESENT) or known.get(properties.MAPI_CLIENT_SUBMIT_TIME)
    if isinstance(sent_at, datetime):
        message["Date"] = format_datetime(sent_at)
    message["Content-Type"] = "application/ms-tnef; name=winmail.dat"
    message.set_payload(content)
    return message


def _text(value: str | bytes) -> str:
    return clean(value) if isinstance(value, str) else decode(value, None)
