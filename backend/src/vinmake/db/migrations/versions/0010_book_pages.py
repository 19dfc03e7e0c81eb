"""Retired materials, and the day on which a margin rule was set."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("materials", sa.Column("retired_by", sa.Text()))
    op.add_column("margin_rules", sa.Column("set_on", sa.Date()))
