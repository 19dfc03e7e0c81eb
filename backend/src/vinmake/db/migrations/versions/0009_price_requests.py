"""Requests for prices."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSON

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "price_requests",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("outgoing_id", sa.Uuid, sa.ForeignKey("outbox.id"), nullable=False),
        sa.Column("supplier", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("wording", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("article", JSON, nullable=False),
        sa.Column("material_id", sa.Uuid),
        sa.Column("answered", sa.Boolean, nullable=False),
    )
    for column in ("outgoing_id", "key"):
        op.create_index(f"price_requests_{column}_idx", "price_requests", [column])
