"""Suppliers' addresses, outcomes, planned revisions, reminders and quotations from before Brain."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("suppliers", sa.Column("email", sa.Text()))
    op.add_column("suppliers", sa.Column("language", sa.Text(), server_default="en", nullable=False))
