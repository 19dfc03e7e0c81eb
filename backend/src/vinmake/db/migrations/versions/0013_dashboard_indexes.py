"""Lets the dashboard find a period's sent mail and failed steps without reading all the others."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_index(
        "outbox_sent", "outbox", ["sent_at", "carries"], postgresql_where=sa.text("delivery = 'sent'")
    )
    op.create_index("steps_failed", "steps", ["created_at"], postgresql_where=sa.text("error IS NOT NULL"))
    op.create_index("revisions_id_rfq_id_number_idx", "revisions", ["id", "rfq_id", "number"])
