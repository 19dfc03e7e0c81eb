"""Mailboxes, the outbox's states, letters to buyers, and the knowledge service's index."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from pgvector.sqlalchemy import HALFVEC
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "0006"
down_revision = "0005"

_TEXTS, _TIME = sa.ARRAY(sa.Text()), sa.DateTime(timezone=True)


def upgrade() -> None:
    _mailboxes()
    _outbox()
    _correspondence()
    _mails()
    _index_tables()


def _mailboxes() -> None:
    _table(
        "mailboxes",
        {
            "address": sa.Text(),
            "for_managers": sa.Boolean(),
            "connected_at": _TIME,
            "failures": sa.Integer(),
            "needs_reconnect": sa.Boolean(),
        },
        {
            "account": sa.JSON(),
            "sealed_secret": sa.Text(),
            "cursor": sa.JSON(),
            "listed_at": _TIME,
            "due_at": _TIME,
            "problem": sa.JSON(),
        },
        sa.UniqueConstraint("address", name="mailboxes_address_key"),
    )
    _table(
        "mail_copies",
        {
            "mailbox_id": sa.Uuid(),
            "remote_id": sa.Text(),
            "in_first_sync": sa.Boolean(),
            "state": sa.Text(),
            "attempts": sa.Integer(),
            "is_sent": sa.Boolean(),
        },
        {
            "raw": sa.JSON(),
            "received_at": _TIME,
            "remote_thread_id": sa.Text(),
            "mail_id": sa.Uuid(),
            "problem": sa.JSON(),
        },
        sa.Column("place", sa.BigInteger(), sa.Identity(), nullable=False),
        sa.ForeignKeyConstraint(["mailbox_id"], ["mailboxes.id"], name="mail_copies_mailbox_id_fk"),
        sa.UniqueConstraint("mailbox_id", "remote_id", name="mail_copies_mailbox_id_remote_id_key"),
    )
    _index("mail_copies", "mail_id")
    _index("mail_copies", "mailbox_id", "state")


def _outbox() -> None:
    optional: dict[str, Any] = {
        "answers": sa.Uuid(),
        "run_id": sa.Uuid(),
        "milestone": sa.Text(),
        "mailbox_id": sa.Uuid(),
        "due_at": _TIME,
        "problem": sa.JSON(),
    }
    for name, kind in optional.items():
        op.add_column("outbox", sa.Column(name, kind))
    _add_filled("outbox", "message_ids", _TEXTS, "'{}'")
    _add_filled("outbox", "digest", sa.Text(), "''")
    _add_filled("outbox", "attempt", sa.Integer(), "1")
    _add_filled("outbox", "remote", sa.JSON(), "'{}'")
    op.execute(
        """UPDATE outbox SET milestone = 'QUOTE_SENT', answers = rfqs.mail_id
        FROM revisions JOIN rfqs ON rfqs.id = revisions.rfq_id WHERE revisions.id = carries"""
    )
    op.alter_column("outbox", "client_id", nullable=True)
    op.create_foreign_key("outbox_mailbox_id_fk", "outbox", "mailboxes", ["mailbox_id"], ["id"])
    op.drop_constraint("outbox_carries_key", "outbox")
    standing = sa.text("delivery <> 'cancelled'")
    op.create_index("outbox_one_for_a_record", "outbox", ["carries"], unique=True, postgresql_where=standing)
    for column in ("run_id", "digest", "due_at"):
        _index("outbox", column)
    _index("outbox", "message_ids", postgresql_using="gin")


def _correspondence() -> None:
    _table(
        "buyer_notes",
        {
            "request_id": sa.Uuid(),
            "purpose": sa.Text(),
            "points": sa.JSON(),
            "by": sa.JSON(),
            "answered": sa.Boolean(),
        },
        {"item_id": sa.Uuid(), "outgoing_id": sa.Uuid()},
        sa.ForeignKeyConstraint(["outgoing_id"], ["outbox.id"], name="buyer_notes_outgoing_id_fk"),
    )
    _index("buyer_notes", "request_id")
    ids = ("mail_id", "request_id", "subject_id")
    _table("answers", {**dict.fromkeys(ids, sa.Uuid()), "kind": sa.Text()}, {})
    for column in ids:
        _index("answers", column)


def _mails() -> None:
    place = "(SELECT count(*) FROM mails m WHERE (m.created_at, m.id) <= (mails.created_at, mails.id))"
    _add_filled("mails", "number", sa.BigInteger(), place)
    op.execute("INSERT INTO counters SELECT 'mails', count(*) FROM mails HAVING count(*) > 0")
    _add_filled("mails", "gist", sa.Text(), "fingerprint")
    references = "ARRAY(SELECT json_array_elements_text(mail -> 'references'))"
    _add_filled("mails", "thread_keys", _TEXTS, f"array_remove({references} || message_id, NULL)")
    own_id = "ARRAY['email:sha256-' || coalesce(original ->> 'sha256', fingerprint)]"
    _add_filled("mails", "provenance_ids", _TEXTS, own_id)
    sender = "mail -> 'sender' ->> 'address'"
    parties = f"array_remove(recipients || ARRAY[{sender}, split_part({sender}, '@', 2)], NULL)"
    _add_filled("mails", "parties", _TEXTS, parties)
    op.add_column("mails", sa.Column("client_id", sa.Uuid()))
    for column in ("number", "gist", "client_id"):
        _index("mails", column)
    for column in ("thread_keys", "provenance_ids", "parties"):
        _index("mails", column, postgresql_using="gin")
    op.add_column("edges", sa.Column("origin", sa.Text(), server_default="person", nullable=False))
    op.add_column("edges", sa.Column("label", sa.Text()))
    _index("edges", "target_id")


def _index_tables() -> None:
    _table(
        "artifacts",
        {
            "provenance_id": sa.Text(),
            "title": sa.Text(),
            "stands_alone": sa.Boolean(),
            "wants_model": sa.Boolean(),
            "state": sa.Text(),
            "pages_to_scan": sa.ARRAY(sa.Integer()),
        },
        {"file": sa.JSON(), "sha256": sa.Text(), "problem": sa.JSON()},
        sa.UniqueConstraint("provenance_id", name="artifacts_provenance_id_key"),
    )
    _index("artifacts", "sha256")
    _index("artifacts", "state", "created_at")
    op.execute(
        """INSERT INTO artifacts
        (id, created_at, provenance_id, title, stands_alone, wants_model, state, pages_to_scan)
        SELECT id, created_at, provenance_ids[1], mail ->> 'subject', false, false, 'waiting', '{}'
        FROM mails"""
    )
    op.create_table(
        "chunks",
        sa.Column("id", sa.BigInteger(), sa.Identity(), nullable=False),
        *_columns(
            {"artifact_id": sa.Uuid(), "text": sa.Text(), "words": TSVECTOR(), "letters": sa.Text()},
            {"page": sa.Integer(), "sheet": sa.Text()},
        ),
        sa.ForeignKeyConstraint(
            ["artifact_id"], ["artifacts.id"], name="chunks_artifact_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="chunks_pk"),
    )
    # A compressed row would be unpacked again for each term of a question.
    op.execute("ALTER TABLE chunks SET (toast_tuple_target = 8160)")
    _index("chunks", "artifact_id")
    _index("chunks", "words", postgresql_using="gin")
    _index("chunks", "letters", postgresql_using="gin", postgresql_ops={"letters": "gin_trgm_ops"})
    op.create_table(
        "chunk_vectors",
        *_columns(
            {"chunk_id": sa.BigInteger(), "artifact_id": sa.Uuid(), "model": sa.Text()}, {"vector": HALFVEC()}
        ),
        sa.ForeignKeyConstraint(
            ["chunk_id"], ["chunks.id"], name="chunk_vectors_chunk_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("chunk_id", name="chunk_vectors_pk"),
    )
    _index("chunk_vectors", "artifact_id")
    _index("chunk_vectors", "model")
    op.create_table(
        "nodes",
        *_columns({"id": sa.Uuid(), "kind": sa.Text(), "label": sa.Text(), "keys": _TEXTS}, {}),
        sa.PrimaryKeyConstraint("id", name="nodes_pk"),
    )
    _index("nodes", "kind")
    _index("nodes", "keys", postgresql_using="gin")


def _table(name: str, required: dict[str, Any], optional: dict[str, Any], *more: Any) -> None:
    columns = _columns({"id": sa.Uuid(), "created_at": _TIME, **required}, optional)
    op.create_table(name, *columns, *more, sa.PrimaryKeyConstraint("id", name=f"{name}_pk"))


def _columns(required: dict[str, Any], optional: dict[str, Any]) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=name in optional) for name, kind in (required | optional).items()]


def _add_filled(table: str, column: str, kind: Any, value: str) -> None:
    op.add_column(table, sa.Column(column, kind))
    op.execute(f"UPDATE {table} SET {column} = {value}")
    op.alter_column(table, column, nullable=False)


def _index(table: str, *columns: str, **options: Any) -> None:
    op.create_index(f"{table}_{'_'.join(columns)}_idx", table, columns, **options)
