"""Costs that cannot be mistaken for any other figure, and ways to plant and find them."""

import re
from itertools import product
from uuid import uuid4

from tests.mails import pdf_text, rfq_mail
from tests.spreadsheets import unzipped
from vinmake.api.routers import ROUTERS

PRICE, LABOUR, MARGIN, MILL, LISTED = "7.31313", "0.0777177", "0.21717", "Marker Mills", "9.19191"
PRICE_LIST = f"Code,Price\nCP-1204,{LISTED}\n".encode()
RECORDS = {
    f"{noun}_id": f"{noun}s"
    for noun in ("card", "mail", "rfq", "revision", "item", "run", "material", "style", "client")
}
RECORDS["outgoing_id"] = "outbox"
SUPPLIER_MAIL = rfq_mail(
    sender=f"{MILL} <sales@markermills.example>",
    To="zean@factory.example",
    subject=f"Our new price list from {MILL}",
    body=f"Dear Zean,\n\nWe can offer our poplin fabric at USD {LISTED}/m, MOQ 1,000 m per colour. "
    f"Our price list is attached. Lead time is 30 days.\n\nSales, {MILL}",
    files={"price list.csv": PRICE_LIST},
)


def timeless(text):
    """The seconds of 09:41:17.152 are not a cost of 17.152."""
    return re.sub(r"\d\d:\d\d:\d\d\.\d+", "", text)


def found(markers, text):
    searched = timeless(text)
    return [marker for marker in markers if marker in searched]


def plant_markers(factory):
    """Takes an RFQ to its approved reply, with a second cost and quotation left open. Returns the markers."""
    zean = factory.zean
    cost = factory.settled(factory.card_at("cost"))
    offer = {"amount": PRICE, "currency": "USD", "per": "m"}
    cost = zean.edit(cost, "type_price", id=cost["draft"]["lines"][0]["id"], offer=offer, supplier=MILL)
    cost = zean.edit(cost, "set_figures", cost_per_minute=LABOUR)
    zean.post(f"/cards/{cost['id']}/comments", id=str(uuid4()), text=f"{MILL} gave us {PRICE}")
    factory.approve("cost")
    zean.edit(zean.card("quotation"), "set_margin", margin=MARGIN)
    factory.approve("quotation", "reply")
    zean.start("draft-true-cost", item_id=cost["subject_id"])
    zean.start("generate-quotation", rfq_id=cost["rfq_id"])
    zean.edit(zean.card("quotation"), "set_terms", values={"notes": f"Draft at {MARGIN}"})
    zean.card("quotation")
    zean.drop_mail(SUPPLIER_MAIL)
    zean.card("supplier_prices")
    zean.start("revise-quote", rfq_id=cost["rfq_id"])
    zean.card("revision")
    return [PRICE, LABOUR, MARGIN, MILL, LISTED, cost["draft"]["tiers"][0]["unit_cost"][:6]]


def everything_seen_by(factory, desk):
    """Every GET route, with every id and hash in the database that it could take."""
    values = {
        name: [row[0] for row in factory.sql(f"SELECT id FROM {table}")] for name, table in RECORDS.items()
    }
    values |= {"sha256": [row[0] for row in factory.sql("SELECT sha256 FROM files")]}
    values |= {"page": [1], "language": ["en"], "path:path": ["rfq"], "thread_id": ["any"]}
    seen, searches = [], ("/passages", "/search")
    lists = (("waiting", "everyone"), ("decided", "done"))
    for route in (route for router in ROUTERS for route in router.routes if "GET" in route.methods):
        if route.path in ("/events", "/supplier-names"):
            continue
        names = re.findall(r"\{(.*?)\}", route.path)
        for chosen, (show, shelf) in product(product(*(values[name] for name in names)), lists):
            content = desk.http.get(
                re.sub(r"\{.*?\}", "{}", route.path).format(*chosen),
                params={"show": show, "shelf": shelf, "q": "price list" if route.path in searches else ""},
            ).content
            content = unzipped(content) if content.startswith(b"PK") else content
            seen.append(pdf_text(content) if content.startswith(b"%PDF") else content.decode("latin-1"))
    return "\n".join(seen)
