"""Imported price lists."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSON

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "price_imports",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("supplier_id", sa.Uuid, sa.ForeignKey("suppliers.id"), nullable=False, index=True),
        sa.Column("file_name", sa.Text, nullable=False),
        sa.Column("imported_by", sa.Text, nullable=False),
        sa.Column("new", sa.Integer, nullable=False),
        sa.Column("changed", sa.Integer, nullable=False),
        sa.Column("unchanged", sa.Integer, nullable=False),
        sa.Column("problems", sa.Integer, nullable=False),
        sa.Column("undone_at", sa.DateTime(timezone=True)),
        sa.Column("undone_by", sa.Text),
    )
    op.add_column("prices", sa.Column("import_id", sa.Uuid, sa.ForeignKey("price_imports.id"), index=True))
    op.add_column("prices", sa.Column("withdrawn", sa.Boolean, nullable=False, server_default="false"))
    op.add_column("suppliers", sa.Column("list_choices", JSON))
