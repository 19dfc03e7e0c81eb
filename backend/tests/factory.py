"""A running Brain for tests, and staff who settle its cards as people would."""

import threading
import time
from contextlib import closing, contextmanager

import httpx
from sqlalchemy import text

from tests.desk import Desk, a_moment, blockers, eventually
from tests.mails import rfq_mail
from tests.snapshots import Storage
from vinmake import bootstrap
from vinmake.cutmake.clients import Client
from vinmake.cutmake.price_book import Article, Offer, keep_price
from vinmake.hosts import standalone
from vinmake.runtime.config import Config

PASSWORD = "a long enough password"
STAGES = ["intake", "style", "bom", "cost", "quotation", "reply"]
COMPANY = {
    "name": "Hai Van Garment",
    "address": "12 Harbour Road\nDa Nang",
    "mail_domain": "factory.example",
    "currency": "USD",
}


class Staff:
    """Mai is the merchandiser and Zean the manager. Lan set Brain up, and has kept only the admin role."""

    pause = staticmethod(a_moment)

    def __init__(self, url):
        self.url = url
        self._take_on_staff()

    def _desk(self, cookies=None):
        desk = Desk(self.url, cookies)
        desk.pause = self.pause
        return desk

    def _take_on_staff(self):
        self.admin = self._desk()
        first = self.admin.post(
            "/auth/set-up", name="Lan", email="lan@factory.example", password=PASSWORD, company=COMPANY
        )
        self.admin.put(f"/users/{first['id']}/access", roles=["admin"], disabled=False)
        self.mai = self.hire("Mai", "merchandiser")
        self.zean = self.hire("Zean", "manager")

    def sign_in(self):
        for desk, name in ((self.admin, "lan"), (self.mai, "mai"), (self.zean, "zean")):
            desk.post("/auth/sign-in", email=f"{name}@factory.example", password=PASSWORD)
            desk.http.headers["X-CSRF-Token"] = desk.http.cookies["csrf_token"]

    def hire(self, name, *roles):
        invitation = self.admin.post(
            "/auth/invitations", email=f"{name.lower()}@factory.example", roles=roles
        )
        desk = self._desk()
        desk.post("/auth/accept", token=invitation["token"], name=name, password=PASSWORD)
        return desk

    def desk_for(self, kind):
        return self.zean if kind in ("cost", "quotation", "revision") else self.mai

    def card_at(self, kind, eml=None):
        """Drops in a one-style mail, and approves each card before this kind."""
        self.mai.drop_mail(eml or rfq_mail())
        self.approve(*STAGES[: STAGES.index(kind)])
        return self.desk_for(kind).card(kind)

    def approve(self, *kinds, title=""):
        for kind in kinds:
            self.zean.idle()
            desk = self.desk_for(kind)
            decided = desk.decide(self.settled(desk.card(kind, title)))
            self.wait_for_commit(decided)
        return decided if kinds else None

    def wait_for_commit(self, card):
        def committed():
            steps = self.zean.get(f"/cards/{card['id']}/history")["steps"]
            return any(step["node"] in ("commit", "confirm") and not step["error"] for step in steps)

        eventually(committed, "the approval to be written", self.pause)

    def settled(self, card):
        desk = self.desk_for(card["kind"])
        settle(desk, card)
        return desk.card(card["kind"], card["title"])

    def rfq(self):
        """The newest one."""
        return self.mai.get(f"/rfqs/{self.mai.get('/rfqs')[0]['id']}")


def settle(desk, card):
    """Answers all that blocks one of the six cards."""
    for index, question in enumerate(card["draft"].get("questions", [])):
        if card["kind"] == "reply":
            card = desk.edit(
                card, "answer", index=index, skip=not question["answer"], answer=question["answer"]
            )
        else:
            card = desk.edit(card, "settle_question", index=index)
    if settler := _SETTLERS.get(card["kind"]):
        settler(desk, card)


def _settle_style(desk, card):
    if "style.no_pack" in blockers(card):
        desk.edit(card, "no_pack")


def _settle_bom(desk, card):
    desk.edit(
        card,
        "confirm",
        ids=[line["id"] for line in card["draft"]["bom"]["lines"] if line["confidence"] == "LOW"],
    )


def _settle_cost(desk, card):
    """Cloth at 4.00 a unit and everything else at 0.01, with labour at 0.10 a produced minute."""
    draft = card["draft"]
    if client := draft["new_client"]:
        card = desk.edit(card, "confirm_client", name=client["name"], domestic=client["domestic"])
    for line in draft["lines"]:
        if not line["buyer_supplied_by"] and (not line["price"] or line["price"]["confidence"] == "LOW"):
            amount = "4" if line["part"] == "main_fabric" else "0.01"
            offer = {"amount": amount, "currency": "USD", "per": line["unit"]}
            card = desk.edit(card, "type_price", id=line["id"], offer=offer)
    for extra in draft["extras"]:
        if extra["amount"]["value"] is None and not extra["dismissed_by"]:
            fields = {name: extra[name] for name in ("id", "name", "currency", "basis")}
            card = desk.edit(
                card, "set_extra", amount="0.5" if extra["basis"] == "piece" else "300", **fields
            )
    if draft["cost_per_minute"]["value"] is None:
        card = desk.edit(card, "set_figures", cost_per_minute="0.05", efficiency="0.5", defect="0.02")
    desk.edit(card, "accept", waste=True, sewing_minutes=True)


def _settle_quotation(desk, card):
    if "quote.no_margin" in blockers(card):
        card = desk.edit(card, "set_margin", margin="0.2")
    terms = card["draft"]["terms"]
    values = {
        "named_place": terms["named_place"] or "Da Nang",
        "lead_time_days": terms["lead_time_days"] or 60,
    }
    desk.edit(card, "set_terms", values=values)


def _settle_reply(desk, card):
    for recipient in card["draft"]["to"] + card["draft"]["cc"]:
        if recipient["doubt"]:
            card = desk.edit(card, "confirm_recipient", address=recipient["address"])


_SETTLERS = {
    "style": _settle_style,
    "bom": _settle_bom,
    "cost": _settle_cost,
    "quotation": _settle_quotation,
    "reply": _settle_reply,
}


class Factory(Staff):
    def __init__(self, url, services):
        super().__init__(url)
        self.services = services

    def sql(self, statement, **values):
        with self.services.database.transaction() as db:
            result = db.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def keep_price(self, article, supplier=None, currency="USD", **offer):
        with self.services.database.transaction() as db:
            return keep_price(db, Article(**article), supplier, Offer(currency=currency, **offer), "Zean")

    def add_client(self, name, *domains, **details):
        with self.services.database.transaction() as db:
            client = Client(name=name, domains=list(domains), staged_by="Mai", confirmed_by="Zean", **details)
            db.add(client)
        return str(client.id)

    def index(self):
        """The tests' worker leaves this undone."""
        indexer = bootstrap.indexer(self.services, with_model=False)
        while indexer.step():
            pass

    def add_document(self, name, content, desk=None, **more):
        desk = desk or self.mai
        file = desk.upload(name, content.encode() if isinstance(content, str) else content)
        desk.post("/documents", file=file, **more)
        self.index()
        return file

    def at_rest(self):
        jobs = "SELECT id FROM procrastinate_jobs WHERE status IN ('todo', 'doing')"
        eventually(lambda: not self.sql(jobs), "the worker")

    def count(self, table):
        return self.sql(f"SELECT count(*) FROM {table}")[0][0]


class QuickFactory(Factory):
    """Hires the staff and takes the usual mail through each stage once in a process, and copies that after.

    Only a Brain that is exactly as it was set up starts from a copy. One with a model, a price, a client or
    anything else that a test has stored does the work itself, as does one whose `copies_stages` is off.
    """

    _staffed = None
    _cookies = ()
    _stages = {}

    def __init__(self, url, services, storage, copies_stages):
        self._storage, self.copies_stages = storage, copies_stages
        super().__init__(url, services)

    def snapshot(self):
        return self._storage.snapshot()

    def pause(self):
        """Asking the API over and over would take the interpreter from the worker that it waits for."""
        for _ in range(25):
            time.sleep(0.02)
            if not self._storage.has_jobs():
                return

    def card_at(self, kind, eml=None):
        if eml or not self.copies_stages or self._storage.snapshot() != self._staffed:
            return super().card_at(kind, eml)
        wanted = STAGES[: STAGES.index(kind) + 1]
        if known := [stage for stage in wanted if stage in self._stages]:
            self._storage.restore(self._stages[known[-1]])
        for index in range(len(known), len(wanted)):
            if index:
                self.approve(wanted[index - 1])
            else:
                self.mai.drop_mail(rfq_mail())
            eventually(lambda: not self._storage.has_jobs(), "the worker")
            self.zean.card(wanted[index])
            self._stages[wanted[index]] = self._storage.snapshot()
        return self.desk_for(kind).card(kind)

    def _take_on_staff(self):
        if self._staffed:
            self._storage.restore(self._staffed)
            self.admin, self.mai, self.zean = map(self._desk, self._cookies)
            return
        super()._take_on_staff()
        desks = (self.admin, self.mai, self.zean)
        QuickFactory._cookies = [httpx.Cookies(desk.http.cookies) for desk in desks]
        QuickFactory._staffed = self._storage.snapshot()


class ReopenedFactory(QuickFactory):
    """Its staff were hired before, and only sign in."""

    def _take_on_staff(self):
        self.admin, self.mai, self.zean = (self._desk() for _ in range(3))
        self.sign_in()


_idle_apps = []
_dialects = []
_compiled_statements = {}


@contextmanager
def _app_for(services):
    """Building the routes takes longer than most tests, and only the host knows which Brain they serve."""
    app = _idle_apps.pop() if _idle_apps else standalone.create_app(None)
    app.state.host.services = services
    yield app
    app.state.host.services = None
    _idle_apps.append(app)


def _share_compiled_sql(engine):
    """SQLAlchemy keeps compiled statements by dialect, and gives each new engine a dialect of its own."""
    if not _dialects:
        _dialects.append(engine.dialect)
    engine.dialect = _dialects[0]
    engine.update_execution_options(compiled_cache=_compiled_statements)


@contextmanager
def serving(app):
    server = standalone.server_for(app)
    with standalone.listen("127.0.0.1", 0) as listener:
        url = standalone.address_of(listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


@contextmanager
def factory_without_worker(home, database_url, copies_stages=False, kind=QuickFactory, **config):
    config = Config(database_url=database_url, **config)
    with (
        bootstrap.open_brain(home, config) as services,
        closing(Storage(services.database.conninfo, home / config.files_folder)) as storage,
        _app_for(services) as app,
        serving(app) as url,
    ):
        _share_compiled_sql(services.database.engine)
        yield kind(url, services, storage, copies_stages)


def reopened(home, database_url):
    return factory_without_worker(home, database_url, kind=ReopenedFactory)


@contextmanager
def running_factory(home, database_url, **options):
    with factory_without_worker(home, database_url, **options) as factory, bootstrap.worker(factory.services):
        yield factory
