"""Conversations, and corrections that belong to no card."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "chat_turns",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("said", sa.JSON(), nullable=False),
        sa.Column("reply", sa.JSON(), nullable=False),
        sa.Column("memory", sa.JSON(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="chat_turns_user_id_fk"),
        sa.PrimaryKeyConstraint("id", name="chat_turns_pk"),
        sa.UniqueConstraint("user_id", "thread_id", "key", name="chat_turns_user_id_thread_id_key_key"),
    )
    op.create_index("chat_turns_created_at_idx", "chat_turns", ["created_at"])
    op.alter_column("corrections", "card_id", nullable=True)
    op.alter_column("corrections", "version", nullable=True)
