"""Tasks, questions, eval cases, and what each step was given and made."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSON

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name in ("given", "made"):
        op.add_column("steps", sa.Column(name, JSON))
    op.add_column("outbox", sa.Column("audience", sa.Text, nullable=False, server_default="staff"))
    op.add_column("runs", sa.Column("starter_id", sa.Uuid))
    _records(
        "tasks",
        *(sa.Column(name, sa.Uuid, nullable=False) for name in ("mail_id", "key")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("title", "subject", "party", "audience")),
        sa.Column("owner_id", sa.Uuid, sa.ForeignKey("users.id")),
        sa.Column("due", sa.Date),
        sa.Column("due_is_guessed", sa.Boolean, nullable=False),
        sa.Column("done_at", sa.DateTime(timezone=True)),
        sa.Column("done_by", sa.Text),
        sa.UniqueConstraint("mail_id", "key"),
    )
    _records(
        "questions",
        sa.Column("user_id", sa.Uuid, sa.ForeignKey("users.id")),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("answered", JSON, nullable=False),
        sa.Column("bears_costs", sa.Boolean, nullable=False),
        sa.Column("milliseconds", sa.Integer, nullable=False),
    )
    _records(
        "eval_cases",
        sa.Column("source_id", sa.Uuid, nullable=False, unique=True),
        sa.Column("accepted", sa.Boolean, nullable=False),
        sa.Column("decided_by", sa.Text, nullable=False),
        sa.Column("case", JSON, nullable=False),
    )
    for table, column in (("tasks", "done_at"), ("questions", "user_id")):
        op.create_index(f"{table}_{column}_idx", table, [column])


def _records(table: str, *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        *parts,
    )
