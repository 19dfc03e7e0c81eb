"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from procrastinate.schema import SchemaManager

revision = "0001"
down_revision = None

_APPROVED = ("item_versions", "bom_versions", "cost_versions", "revisions", "quotation_lines")


def upgrade() -> None:
    for extension in ("vector", "pg_trgm", "unaccent"):
        op.execute(f"CREATE EXTENSION IF NOT EXISTS {extension}")
    _create_tables()
    _freeze_approved_versions()
    # Past SQLAlchemy, which would take the script's percent signs for parameters.
    op.get_bind().connection.cursor().execute(SchemaManager.get_schema())


def _freeze_approved_versions() -> None:
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION 'An approved version never changes'; END $$"
    )
    for table in _APPROVED:
        op.execute(
            f"CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON {table} "
            "FOR EACH ROW EXECUTE FUNCTION refuse_change()"
        )


def _record() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
    ]


def _create_tables() -> None:
    op.create_table(
        "clients",
        *_record(),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("aliases", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("domains", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("domestic", sa.Boolean(), nullable=False),
        sa.Column("staged_by", sa.Text(), nullable=False),
        sa.Column("confirmed_by", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="clients_pk"),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("value", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="counters_pk"),
    )
    op.create_table(
        "edges",
        sa.Column("source_id", sa.Uuid(), nullable=False),
        sa.Column("relation", sa.Text(), nullable=False),
        sa.Column("target_id", sa.Uuid(), nullable=False),
        sa.PrimaryKeyConstraint("source_id", "relation", "target_id", name="edges_pk"),
    )
    op.create_table(
        "events",
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=True),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="events_pk"),
    )
    op.create_table(
        "exchange_rates",
        *_record(),
        sa.Column("one", sa.Text(), nullable=False),
        sa.Column("equals", sa.Numeric(), nullable=False),
        sa.Column("of", sa.Text(), nullable=False),
        sa.Column("as_of", sa.Date(), nullable=False),
        sa.Column("set_by", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="exchange_rates_pk"),
    )
    op.create_table(
        "files",
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.Column("holders", sa.ARRAY(sa.Text()), nullable=False),
        sa.PrimaryKeyConstraint("sha256", name="files_pk"),
    )
    op.create_table(
        "invitations",
        *_record(),
        sa.Column("token_digest", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("roles", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="invitations_pk"),
        sa.UniqueConstraint("email", name="invitations_email_key"),
        sa.UniqueConstraint("token_digest", name="invitations_token_digest_key"),
    )
    op.create_table(
        "outbox",
        *_record(),
        sa.Column("carries", sa.Uuid(), nullable=False),
        sa.Column("client_id", sa.Uuid(), nullable=False),
        sa.Column("to", sa.JSON(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("eml", sa.JSON(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.Column("delivery", sa.Text(), nullable=False),
        sa.Column("sent_by", sa.Text(), nullable=True),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id", name="outbox_pk"),
        sa.UniqueConstraint("carries", name="outbox_carries_key"),
    )
    op.create_index("outbox_client_id_idx", "outbox", ["client_id"])
    op.create_table(
        "runs",
        *_record(),
        sa.Column("workflow", sa.Text(), nullable=False),
        sa.Column("graph_version", sa.Integer(), nullable=False),
        sa.Column("parameters", sa.JSON(), nullable=False),
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.Column("rfq_id", sa.Uuid(), nullable=True),
        sa.Column("trace_id", sa.Uuid(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("pins", sa.JSON(), nullable=False),
        sa.Column("lease", sa.Integer(), nullable=False),
        sa.Column("heard", sa.JSON(), nullable=False),
        sa.Column("started_by", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="runs_pk"),
    )
    op.create_index(
        "runs_one_live",
        "runs",
        ["workflow", "subject_id"],
        unique=True,
        postgresql_where=sa.text("status = 'live'"),
    )
    op.create_index("runs_rfq_id_idx", "runs", ["rfq_id"])
    op.create_index("runs_subject_id_idx", "runs", ["subject_id"])
    op.create_index("runs_trace_id_idx", "runs", ["trace_id"])
    op.create_table(
        "settings",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="settings_pk"),
    )
    op.create_table(
        "suppliers",
        *_record(),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("domains", sa.ARRAY(sa.Text()), nullable=False),
        sa.PrimaryKeyConstraint("id", name="suppliers_pk"),
        sa.UniqueConstraint("name", name="suppliers_name_key"),
    )
    op.create_table(
        "threads",
        *_record(),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="threads_pk"),
    )
    op.create_table(
        "users",
        *_record(),
        sa.Column("issuer", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("email", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("roles", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=True),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="users_pk"),
        sa.UniqueConstraint("issuer", "subject", name="users_issuer_subject_key"),
    )
    op.create_table(
        "cards",
        *_record(),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("party", sa.Text(), nullable=False),
        sa.Column("due", sa.Date(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("schema_version", sa.Integer(), nullable=False),
        sa.Column("draft", sa.JSON(), nullable=True),
        sa.Column("blockers", sa.JSON(), nullable=False),
        sa.Column("interrupt_id", sa.Text(), nullable=True),
        sa.Column("progress", sa.JSON(), nullable=True),
        sa.Column("problem", sa.JSON(), nullable=True),
        sa.Column("preview", sa.JSON(), nullable=True),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="cards_run_id_fk"),
        sa.PrimaryKeyConstraint("id", name="cards_pk"),
        sa.UniqueConstraint("run_id", "kind", name="cards_run_id_kind_key"),
    )
    op.create_index("cards_status_updated_at_idx", "cards", ["status", "updated_at"])
    op.create_table(
        "contacts",
        sa.Column("client_id", sa.Uuid(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("confirmed_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["client_id"], ["clients.id"], name="contacts_client_id_fk"),
        sa.PrimaryKeyConstraint("client_id", "address", name="contacts_pk"),
    )
    op.create_index("contacts_address_idx", "contacts", ["address"])
    op.create_table(
        "mails",
        *_record(),
        sa.Column("thread_id", sa.Uuid(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text(), nullable=True),
        sa.Column("mail", sa.JSON(), nullable=False),
        sa.Column("original", sa.JSON(), nullable=True),
        sa.Column("recipients", sa.ARRAY(sa.Text()), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["thread_id"], ["threads.id"], name="mails_thread_id_fk"),
        sa.PrimaryKeyConstraint("id", name="mails_pk"),
        sa.UniqueConstraint("fingerprint", name="mails_fingerprint_key"),
    )
    op.create_index("mails_message_id_idx", "mails", ["message_id"])
    op.create_index("mails_thread_id_idx", "mails", ["thread_id"])
    op.create_table(
        "margin_rules",
        *_record(),
        sa.Column("client_id", sa.Uuid(), nullable=True),
        sa.Column("category", sa.Text(), nullable=True),
        sa.Column("margin", sa.Numeric(), nullable=False),
        sa.Column("commission", sa.Numeric(), nullable=False),
        sa.Column("set_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["client_id"], ["clients.id"], name="margin_rules_client_id_fk"),
        sa.PrimaryKeyConstraint("id", name="margin_rules_pk"),
        sa.UniqueConstraint(
            "client_id",
            "category",
            name="margin_rules_client_id_category_key",
            postgresql_nulls_not_distinct=True,
        ),
    )
    op.create_table(
        "materials",
        *_record(),
        sa.Column("supplier_id", sa.Uuid(), nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=True),
        sa.Column("article", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["supplier_id"], ["suppliers.id"], name="materials_supplier_id_fk"),
        sa.PrimaryKeyConstraint("id", name="materials_pk"),
    )
    op.create_index("materials_kind_idx", "materials", ["kind"])
    op.create_table(
        "rfqs",
        *_record(),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("mail_id", sa.Uuid(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("request", sa.JSON(), nullable=False),
        sa.Column("owner", sa.JSON(), nullable=False),
        sa.Column("client_id", sa.Uuid(), nullable=True),
        sa.Column("quotation_number", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["client_id"], ["clients.id"], name="rfqs_client_id_fk"),
        sa.PrimaryKeyConstraint("id", name="rfqs_pk"),
        sa.UniqueConstraint("mail_id", name="rfqs_mail_id_key"),
        sa.UniqueConstraint("number", name="rfqs_number_key"),
        sa.UniqueConstraint("quotation_number", name="rfqs_quotation_number_key"),
    )
    op.create_index("rfqs_client_id_idx", "rfqs", ["client_id"])
    op.create_table(
        "settled_answers",
        sa.Column("client_id", sa.Uuid(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.Column("answer", sa.JSON(), nullable=False),
        sa.Column("settled_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["client_id"], ["clients.id"], name="settled_answers_client_id_fk"),
        sa.PrimaryKeyConstraint("client_id", "topic", "question", name="settled_answers_pk"),
    )
    op.create_table(
        "sign_ins",
        *_record(),
        sa.Column("token_digest", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="sign_ins_user_id_fk"),
        sa.PrimaryKeyConstraint("id", name="sign_ins_pk"),
        sa.UniqueConstraint("token_digest", name="sign_ins_token_digest_key"),
    )
    op.create_table(
        "steps",
        *_record(),
        sa.Column("run_id", sa.Uuid(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("node", sa.Text(), nullable=False),
        sa.Column("milliseconds", sa.Integer(), nullable=False),
        sa.Column("output", sa.JSON(), nullable=True),
        sa.Column("error", sa.JSON(), nullable=True),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["run_id"], ["runs.id"], name="steps_run_id_fk"),
        sa.PrimaryKeyConstraint("id", name="steps_pk"),
    )
    op.create_index(
        "steps_one_success",
        "steps",
        ["run_id", "turn"],
        unique=True,
        postgresql_where=sa.text("error IS NULL"),
    )
    op.create_index("steps_run_id_idx", "steps", ["run_id"])
    op.create_table(
        "styles",
        *_record(),
        sa.Column("client_id", sa.Uuid(), nullable=False),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.Column("season", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["client_id"], ["clients.id"], name="styles_client_id_fk"),
        sa.PrimaryKeyConstraint("id", name="styles_pk"),
    )
    op.create_index(
        "styles_key",
        "styles",
        ["client_id", "ref", "season"],
        unique=True,
        postgresql_where=sa.text("ref <> ''"),
    )
    op.create_index("styles_ref_idx", "styles", ["ref"])
    op.create_table(
        "uploads",
        *_record(),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="uploads_user_id_fk"),
        sa.PrimaryKeyConstraint("id", name="uploads_pk"),
    )
    op.create_index("uploads_sha256_idx", "uploads", ["sha256"])
    op.create_table(
        "corrections",
        *_record(),
        sa.Column("card_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("user_name", sa.Text(), nullable=False),
        sa.Column("edit", sa.JSON(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.Column("audience", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name="corrections_card_id_fk"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="corrections_user_id_fk"),
        sa.PrimaryKeyConstraint("id", name="corrections_pk"),
    )
    op.create_index("corrections_card_id_idx", "corrections", ["card_id"])
    op.create_table(
        "decisions",
        *_record(),
        sa.Column("card_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("interrupt_id", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("payload", sa.JSON(), nullable=False),
        sa.Column("preview", sa.JSON(), nullable=True),
        sa.Column("user_id", sa.Uuid(), nullable=True),
        sa.Column("user_name", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name="decisions_card_id_fk"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="decisions_user_id_fk"),
        sa.PrimaryKeyConstraint("id", name="decisions_pk"),
        sa.UniqueConstraint("card_id", "version", name="decisions_card_id_version_key"),
        sa.UniqueConstraint("interrupt_id", name="decisions_interrupt_id_key"),
    )
    op.create_table(
        "items",
        *_record(),
        sa.Column("rfq_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("requested", sa.JSON(), nullable=False),
        sa.Column("style_id", sa.Uuid(), nullable=True),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("outcome_reason", sa.Text(), nullable=False),
        sa.Column("outcome_by", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["rfq_id"], ["rfqs.id"], name="items_rfq_id_fk"),
        sa.ForeignKeyConstraint(["style_id"], ["styles.id"], name="items_style_id_fk"),
        sa.PrimaryKeyConstraint("id", name="items_pk"),
        sa.UniqueConstraint("rfq_id", "position", name="items_rfq_id_position_key"),
    )
    op.create_index("items_style_id_idx", "items", ["style_id"])
    op.create_table(
        "prices",
        *_record(),
        sa.Column("material_id", sa.Uuid(), nullable=False),
        sa.Column("offer", sa.JSON(), nullable=False),
        sa.Column("priced_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["material_id"], ["materials.id"], name="prices_material_id_fk"),
        sa.PrimaryKeyConstraint("id", name="prices_pk"),
    )
    op.create_index("prices_material_id_idx", "prices", ["material_id"])
    op.create_table(
        "revisions",
        *_record(),
        sa.Column("rfq_id", sa.Uuid(), nullable=False),
        sa.Column("pins", sa.JSON(), nullable=False),
        sa.Column("rates", sa.JSON(), nullable=False),
        sa.Column("quotation", sa.JSON(), nullable=False),
        sa.Column("pdf", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["rfq_id"], ["rfqs.id"], name="revisions_rfq_id_fk"),
        sa.PrimaryKeyConstraint("id", name="revisions_pk"),
        sa.UniqueConstraint("rfq_id", "number", name="revisions_rfq_id_number_key"),
    )
    op.create_table(
        "upload_pieces",
        sa.Column("upload_id", sa.Uuid(), nullable=False),
        sa.Column("offset", sa.BigInteger(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["upload_id"], ["uploads.id"], name="upload_pieces_upload_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("upload_id", "offset", name="upload_pieces_pk"),
    )
    op.create_table(
        "bom_versions",
        *_record(),
        sa.Column("item_id", sa.Uuid(), nullable=False),
        sa.Column("basis", sa.Text(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["item_id"], ["items.id"], name="bom_versions_item_id_fk"),
        sa.PrimaryKeyConstraint("id", name="bom_versions_pk"),
        sa.UniqueConstraint("item_id", "number", name="bom_versions_item_id_number_key"),
    )
    op.create_table(
        "item_versions",
        *_record(),
        sa.Column("item_id", sa.Uuid(), nullable=False),
        sa.Column("spec", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["item_id"], ["items.id"], name="item_versions_item_id_fk"),
        sa.PrimaryKeyConstraint("id", name="item_versions_pk"),
        sa.UniqueConstraint("item_id", "number", name="item_versions_item_id_number_key"),
    )
    op.create_table(
        "cost_versions",
        *_record(),
        sa.Column("item_id", sa.Uuid(), nullable=False),
        sa.Column("bom_id", sa.Uuid(), nullable=False),
        sa.Column("order_basis", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("approved_by", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["bom_id"], ["bom_versions.id"], name="cost_versions_bom_id_fk"),
        sa.ForeignKeyConstraint(["item_id"], ["items.id"], name="cost_versions_item_id_fk"),
        sa.PrimaryKeyConstraint("id", name="cost_versions_pk"),
        sa.UniqueConstraint("item_id", "number", name="cost_versions_item_id_number_key"),
    )
    op.create_table(
        "quotation_lines",
        *_record(),
        sa.Column("revision_id", sa.Uuid(), nullable=False),
        sa.Column("cost_id", sa.Uuid(), nullable=False),
        sa.Column("tier", sa.JSON(), nullable=False),
        sa.Column("currency", sa.Text(), nullable=False),
        sa.Column("fob_price", sa.Numeric(), nullable=False),
        sa.Column("margin", sa.Numeric(), nullable=False),
        sa.Column("commission", sa.Numeric(), nullable=False),
        sa.ForeignKeyConstraint(["cost_id"], ["cost_versions.id"], name="quotation_lines_cost_id_fk"),
        sa.ForeignKeyConstraint(["revision_id"], ["revisions.id"], name="quotation_lines_revision_id_fk"),
        sa.PrimaryKeyConstraint("id", name="quotation_lines_pk"),
    )
    op.create_index("quotation_lines_revision_id_idx", "quotation_lines", ["revision_id"])
