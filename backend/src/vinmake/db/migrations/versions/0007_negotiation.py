"""Suppliers' addresses, outcomes, planned revisions, reminders and quotations from before Brain."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("suppliers", sa.Column("email", sa.Text()))
    op.add_column("suppliers", sa.Column("language", sa.Text(), server_default="en", nullable=False))
    op.add_column("items", sa.Column("outcome_at", sa.DateTime(timezone=True)))
    op.add_column("items", sa.Column("outcome_quantity", sa.Integer()))
    op.add_column("items", sa.Column("imported_cost", sa.Numeric()))
    for column, table in (("outcome_revision_id", "revisions"), ("alternative_of", "items")):
        op.add_column("items", sa.Column(column, sa.Uuid()))
        op.create_foreign_key(f"items_{column}_fk", "items", table, [column], ["id"])
    for column in ("boms_set_aside", "costs_set_aside"):
        op.add_column("items", sa.Column(column, sa.Integer(), server_default="0", nullable=False))
    op.add_column("answers", sa.Column("settled", sa.Boolean(), server_default="false", nullable=False))
    op.add_column("quotation_lines", sa.Column("pricing", sa.JSON(none_as_null=True)))
    op.alter_column("revisions", "pdf", nullable=True)
    op.create_table(
        "revision_plans",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("rfq_id", sa.Uuid(), nullable=False),
        sa.Column("content", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["rfq_id"], ["rfqs.id"], name="revision_plans_rfq_id_fk"),
        sa.PrimaryKeyConstraint("id", name="revision_plans_pk"),
        sa.UniqueConstraint("rfq_id", "number", name="revision_plans_rfq_id_number_key"),
    )
    op.execute(
        "CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON revision_plans "
        "FOR EACH ROW EXECUTE FUNCTION refuse_change()"
    )
    op.create_table(
        "reminders",
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("subject_id", "about", name="reminders_pk"),
    )
