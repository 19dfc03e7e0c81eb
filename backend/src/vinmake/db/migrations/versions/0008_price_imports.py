"""Imported price lists."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSON

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "price_imports",
        sa.Column("id", sa.Uuid, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column(
            "supplier_id",
            sa.Uuid,
            sa.ForeignKey("suppliers.id", name="price_imports_supplier_id_fk"),
            nullable=False,
        ),
        sa.Column("file_name", sa.Text, nullable=False),
        sa.Column("imported_by", sa.Text, nullable=False),
        sa.Column("new", sa.Integer, nullable=False),
        sa.Column("changed", sa.Integer, nullable=False),
        sa.Column("unchanged", sa.Integer, nullable=False),
        sa.Column("problems", sa.Integer, nullable=False),
        sa.Column("undone_at", sa.DateTime(timezone=True)),
        sa.Column("undone_by", sa.Text),
        sa.PrimaryKeyConstraint("id", name="price_imports_pk"),
    )
    op.add_column(
        "prices",
        sa.Column("import_id", sa.Uuid, sa.ForeignKey("price_imports.id", name="prices_import_id_fk")),
    )
    op.add_column("prices", sa.Column("withdrawn", sa.Boolean, nullable=False, server_default="false"))
    op.add_column("suppliers", sa.Column("list_choices", JSON))
    op.create_index("price_imports_supplier_id_idx", "price_imports", ["supplier_id"])
    op.create_index("prices_import_id_idx", "prices", ["import_id"])
