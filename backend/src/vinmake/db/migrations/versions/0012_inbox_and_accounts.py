"""Assignments, snoozes, comments and notices; password resets; and what the pipeline lists RFQs by."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("cards", sa.Column("tag", sa.Text))
    op.add_column("users", sa.Column("notice_url", sa.Text))
    op.create_table(
        "assignments",
        sa.Column("trace_id", sa.Uuid, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        _key("user"),
    )
    op.create_table(
        "snoozes",
        _key("card", primary_key=True),
        _key("user", primary_key=True),
        sa.Column("interrupt_id", sa.Text, nullable=False),
        sa.Column("until", _MOMENT, nullable=False),
    )
    op.create_table(
        "notices",
        _key("card", primary_key=True),
        _key("user", primary_key=True),
        sa.Column("mail_id", sa.Uuid, nullable=False),
    )
    _records(
        "comments",
        _key("card"),
        sa.Column("trace_id", sa.Uuid, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("user_name", "text", "audience")),
    )
    _records(
        "password_resets",
        sa.Column("token_digest", sa.Text, nullable=False, unique=True),
        _key("user", unique=True),
        sa.Column("expires_at", _MOMENT, nullable=False),
    )
    _records("sign_in_attempts", sa.Column("account", sa.Text, nullable=False))
    for table, column in (("notices", "mail_id"), ("comments", "trace_id"), ("sign_in_attempts", "account")):
        op.create_index(f"{table}_{column}_idx", table, [column])
    _list_rfqs()


def _list_rfqs() -> None:
    op.add_column("rfqs", sa.Column("quote_by", sa.Date))
    op.add_column("rfqs", sa.Column("requester", sa.Text, nullable=False, server_default=""))
    op.add_column("items", sa.Column("label", sa.Text, nullable=False, server_default=""))
    db = op.get_bind()
    # In Python, since Postgres cannot look into JSON that holds a NUL.
    for rfq_id, request in db.execute(sa.text("SELECT id, request FROM rfqs")).all():
        sender = request["sender"] or {}
        name = request["company"] or sender.get("name") or sender.get("address") or ""
        db.execute(
            sa.text("UPDATE rfqs SET quote_by = :day, requester = :name WHERE id = :id"),
            {"id": rfq_id, "day": request["terms"]["quote_by"], "name": name.replace("\0", "")},
        )
    newest = "SELECT spec FROM item_versions WHERE item_id = items.id ORDER BY number DESC LIMIT 1"
    for item_id, requested, spec in db.execute(sa.text(f"SELECT id, requested, ({newest}) FROM items")).all():
        style = spec or requested["style"]
        label = " · ".join(filter(None, [style["style_ref"], style["description"]])).replace("\0", "")
        db.execute(sa.text("UPDATE items SET label = :label WHERE id = :id"), {"id": item_id, "label": label})


def _key(noun: str, primary_key: bool = False, unique: bool = False) -> sa.schema.SchemaItem:
    refers = sa.ForeignKey(f"{noun}s.id")
    return sa.Column(f"{noun}_id", sa.Uuid, refers, nullable=False, primary_key=primary_key, unique=unique)


def _records(table: str, *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("created_at", _MOMENT, nullable=False),
        *parts,
    )
