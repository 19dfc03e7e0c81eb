"""What a reader may see, as SQL."""

from uuid import UUID

from sqlalchemy import ColumnElement, CompoundSelect, Select, exists, or_, select, union_all

from brain_contracts.access import Reader
from brain_contracts.knowledge import Scope
from vinmake.knowledge.tables import ArtifactRow, EdgeRow, MailRow, Thread
from vinmake.runtime.files import FileRow, may_open


def may_read(reader: Reader) -> ColumnElement[bool]:
    return or_(MailRow.audience.in_(reader.audiences), MailRow.recipients.contains([reader.address]))


def may_see_artifact(reader: Reader) -> ColumnElement[bool]:
    return or_(
        exists().where(MailRow.id == ArtifactRow.id, may_read(reader)),
        exists().where(FileRow.sha256 == ArtifactRow.sha256, may_open(reader)),
    )


def readable_mails(reader: Reader) -> Select[UUID]:
    return select(MailRow.id).where(may_read(reader))


def searchable(scope: Scope, reader: Reader) -> CompoundSelect[UUID]:
    """The artifacts in scope: the mails, and the files that came with them."""
    mails = select(mails_in(scope, reader).cte().c.id)
    attached = select(EdgeRow.target_id).where(EdgeRow.relation == "HAS", EdgeRow.source_id.in_(mails))
    in_scope: ColumnElement[bool] = ArtifactRow.id.in_(attached)
    if not (scope.client_id or scope.thread_id or scope.style_id):
        in_scope |= ArtifactRow.stands_alone
    files = select(ArtifactRow.id).join(FileRow, FileRow.sha256 == ArtifactRow.sha256)
    files = files.where(in_scope, may_open(reader))
    if scope.among:
        named = select(ArtifactRow.id).where(ArtifactRow.provenance_id.in_(scope.among))
        mails, files = (
            mails.where(mails.selected_columns.id.in_(named)),
            files.where(ArtifactRow.id.in_(named)),
        )
    return union_all(mails, files)


def mails_in(scope: Scope, reader: Reader) -> Select[UUID]:
    """Spam is left out."""
    mails = readable_mails(reader).join(Thread).where(Thread.state != "muted")
    if scope.client_id:
        mails = mails.where(MailRow.client_id == scope.client_id)
    if scope.thread_id:
        mails = mails.where(MailRow.thread_id == scope.thread_id)
    if scope.style_id:
        about = select(EdgeRow.source_id).filter_by(relation="ABOUT", target_id=scope.style_id)
        # A style is one client's, and a mail may have proved to involve another since it was linked.
        client = select(EdgeRow.target_id).filter_by(relation="FOR", source_id=scope.style_id)
        mails = mails.where(MailRow.id.in_(about), MailRow.client_id.in_(client))
    return mails
