"""Fills a factory with years of work, by copying three real RFQs in SQL."""

from sqlalchemy import text

from tests.factory import STAGES
from tests.mails import ASK, rfq_mail, tech_pack

CLIENTS = 40
WAITING_SHARE = 0.1

_WORDS = (
    "sample approval fabric lining zipper button label carton shipment booking invoice colour shade "
    "fit collar cuff sleeve wash print embroidery test report inspection delay deposit balance forecast "
    "vải mẫu màu giao hàng"
)
_OF_RFQ = "rfq_id = :rfq"
_OF_ITEM = "item_id IN (SELECT id FROM items WHERE rfq_id = :rfq)"
_OF_RUN = "run_id IN (SELECT id FROM runs WHERE trace_id = :mail)"
_CLIENT = f"md5('client' || n % {CLIENTS})::uuid"
_REF = "'NF-' || (100000 + n)"
# All within one year, so that the dashboard's period holds ten times as much too.
_AGE = "make_interval(hours => (n * 7919) % 8760)"


def _anew(column):
    return f"md5({column}::text || n)::uuid"


def _pins():
    """Each id in them is a copy's too."""
    return f"""(SELECT json_object_agg(
        CASE WHEN key = 'client' THEN key ELSE {_anew("key")}::text END,
        CASE WHEN key = 'client' THEN {_CLIENT}::text
            ELSE {_anew("split_part(value, '/', 1)")} || '/' || {_anew("split_part(value, '/', 2)")} END
    ) FROM json_each_text(pins))"""


_OUTCOME = "CASE WHEN :closed AND n % 10 > 0 THEN {} END"
_COPIES = {
    "styles": ("id IN (SELECT style_id FROM items WHERE rfq_id = :rfq)", {"ref": _REF, "client_id": _CLIENT}),
    "rfqs": (
        "id = :rfq",
        {
            "number": "100 + n",
            "title": f"'RFQ ' || {_REF}",
            "client_id": _CLIENT,
            "request": f"replace(request::text, 'northfield', 'buyer' || n % {CLIENTS})::json",
            "quotation_number": "quotation_number || '-' || n",
        },
    ),
    "items": (
        _OF_RFQ,
        {
            "label": f"{_REF} || ' · Shirt'",
            "outcome": _OUTCOME.format("(ARRAY['won', 'lost', 'lost'])[1 + n % 3]"),
            "outcome_at": _OUTCOME.format(f"created_at - {_AGE}"),
        },
    ),
    "item_versions": (_OF_ITEM, {}),
    "bom_versions": (_OF_ITEM, {}),
    "cost_versions": (_OF_ITEM, {}),
    "revisions": (_OF_RFQ, {"pins": _pins()}),
    "quotation_lines": ("revision_id IN (SELECT id FROM revisions WHERE rfq_id = :rfq)", {}),
    "runs": ("trace_id = :mail", {}),
    "cards": (
        _OF_RUN,
        {
            "title": f"{_REF} || ' · Shirt'",
            "party": f"'Buyer ' || n % {CLIENTS}",
            "due": "current_date + n % 30",
            # Postgres keeps a long draft apart from its row, so lists never read it.
            "draft": "CASE WHEN status <> 'decided' THEN draft END",
            "updated_at": f"updated_at - {_AGE}",
        },
    ),
    "decisions": (
        f"card_id IN (SELECT id FROM cards WHERE {_OF_RUN})",
        {"interrupt_id": "interrupt_id || n"},
    ),
    "steps": (_OF_RUN, {}),
    "outbox": (_OF_RUN, {"client_id": _CLIENT, "sent_at": f"sent_at - {_AGE}", "due_at": "NULL"}),
}
_A_WORD = f"(string_to_array('{_WORDS}', ' '))[1 + abs(hashint4(n * 64 + place)) % {len(_WORDS.split())}]"
_SOME_WORDS = f"(SELECT string_agg({_A_WORD}, ' ') FROM generate_series(1, 12) place) || ' ' || {_REF}"
_MAIL_COPIES = {
    "threads": ("id = (SELECT thread_id FROM mails WHERE id = :mail)", {}),
    "mails": (
        "id = :mail",
        {
            "number": "1000 + n",
            "client_id": _CLIENT,
            **{name: f"{name} || n" for name in ("fingerprint", "gist", "message_id")},
            **{name: f"ARRAY[{name}[1] || n]" for name in ("thread_keys", "provenance_ids")},
        },
    ),
    "artifacts": ("id = :mail", {"provenance_id": "provenance_id || n", "state": "'indexed'"}),
    "chunks": (
        "artifact_id = :mail",
        {
            "id": None,
            "words": f"strip(to_tsvector('english', unaccent({_SOME_WORDS})))",
            "letters": "' nf' || (100000 + n) || ' '",
        },
    ),
}
_SHARED = ("user_id", "starter_id", "mailbox_id")


class Bulk:
    """Nine RFQs in ten were quoted and sent. The others wait at their BOM or cost."""

    def __init__(self, factory):
        self._factory, self._rfqs, self._mails = factory, 0, 0
        self._models = [self._model(stages) for stages in (6, 3, 2)]
        factory.index()
        copies = {"id": _CLIENT, "name": "'Buyer ' || n", "domains": "ARRAY['buyer' || n || '.example']"}
        self._copy("clients", "true", copies, range(CLIENTS), {})

    def grow_to(self, rfqs, mails):
        waiting = round((rfqs - self._rfqs) * WAITING_SHARE / 2)
        ends = [rfqs - 2 * waiting, rfqs - waiting, rfqs]
        for model, start, end in zip(self._models, [self._rfqs, *ends], ends, strict=False):
            # Those that were sent have their mails among the many below.
            for table, (where, changes) in (_COPIES | ({} if model["closed"] else _MAIL_COPIES)).items():
                self._copy(table, where, changes, range(start, end), model)
        for table, (where, changes) in _MAIL_COPIES.items():
            self._copy(table, where, changes, range(self._mails, mails), self._models[0])
        self._rfqs, self._mails = rfqs, mails
        with self._factory.services.database.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").execute(text("VACUUM ANALYZE"))

    def _model(self, stages):
        factory = self._factory
        ref = f"NF-200{stages}"
        factory.mai.drop_mail(
            rfq_mail(ASK.replace("NF-2041", ref), subject=ref, files={"pack.pdf": tech_pack(ref)})
        )
        factory.approve(*STAGES[:stages], title=ref)
        factory.zean.idle()
        rfq = factory.rfq()
        for revision in rfq["revisions"]:
            factory.mai.post(f"/revisions/{revision['id']}/sent")
        return {"rfq": rfq["id"], "mail": rfq["mail_id"], "closed": bool(rfq["revisions"])}

    def _copy(self, table, where, changes, numbers, model):
        described = "SELECT column_name, data_type FROM information_schema.columns WHERE table_name = :table"
        values = {
            name: _anew(name) if kind == "uuid" and name not in _SHARED else f'"{name}"'
            for name, kind in self._factory.sql(f"{described} AND table_schema = 'brain'", table=table)
        }
        if "created_at" in values:
            values["created_at"] = f"created_at - {_AGE}"
        values = {name: value for name, value in (values | changes).items() if value}
        names = ", ".join(f'"{name}"' for name in values)
        self._factory.sql(
            f"""INSERT INTO {table} ({names}) SELECT {", ".join(values.values())}
            FROM (SELECT * FROM {table} WHERE {where}) model,
            generate_series({numbers.start}, {numbers.stop - 1}) n""",
            **model,
        )
