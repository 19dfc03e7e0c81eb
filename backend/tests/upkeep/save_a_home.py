"""Makes a backup with a run paused at each gate, for `saved_homes/`. Those already there are never remade.

Usage, in `backend`: python -m tests.upkeep.save_a_home tests/upkeep/saved_homes/SCHEMA.zip
"""

import sys
import tempfile
from datetime import timedelta
from pathlib import Path

from tests.factory import STAGES, running_factory
from tests.mails import ASK, everyday_mail, rfq_mail, tech_pack
from tests.markers import SUPPLIER_MAIL
from tests.model_server import model_server
from vinmake.db.base import today
from vinmake.engine.reminders import remind
from vinmake.toolchain.postgres import embedded_postgres
from vinmake.upkeep.backup import back_up


def rfq_past(factory, ref, stages, more=""):
    ask = f"{ASK.replace('NF-2041', ref)} {more}"
    factory.mai.drop_mail(rfq_mail(ask, subject=ref, files={f"{ref}.pdf": tech_pack(ref)}))
    factory.approve(*stages, title=ref)
    factory.at_rest()
    return factory.rfq()


def pause_at_each_gate(factory):
    mai, zean = factory.mai, factory.zean
    for desk, workflow, ref in ((zean, "revise-quote", "NF-1100"), (mai, "record-outcome", "NF-1200")):
        rfq = rfq_past(factory, ref, STAGES)
        mai.post(f"/revisions/{rfq['revisions'][0]['id']}/sent")
        desk.start(workflow, rfq_id=rfq["id"])
    for reached in (5, 4, 3, 2, 1, 0):
        due = f"We need your price by {today() + timedelta(days=1):%d %B %Y}." if reached == 1 else ""
        rfq_past(factory, f"NF-200{reached}", STAGES[:reached], due)
    remind(factory.services)

    cost = zean.card("cost")
    factory.sql("UPDATE prices SET offer = jsonb_set(offer::jsonb, '{valid_until}', '\"2020-01-01\"')::json")
    zean.edit(cost, "set_line", id=cost["draft"]["lines"][0]["id"], consumption="1.75")
    mai.decide(mai.card("bom"), "ask_buyer")
    letter = mai.edit(mai.card("letter"), "set_words", body="Dear Anna,\n\nIs the collar fused?\n\nMai")
    mai.decide(letter)
    mai.decide(mai.card("style"), "ask_buyer")
    mai.start("create-client", words="add client Rook GmbH, www.rook.example")
    zean.drop_mail(SUPPLIER_MAIL)
    arrival = mai.drop_mail(everyday_mail(sender="Jo <jo@oriel.example>"))
    factory.at_rest()
    mai.start("answer-email", mail_id=arrival["mail_id"])
    mai.start("request-prices", rfq_id=cost["rfq_id"])
    factory.at_rest()

    with model_server() as model:
        factory.admin.put("/settings/model", **model.settings())
        model.answer(
            "Inventions", {"cases": [{"text": "order me a pizza", "expect": "refuse", "why": "Odd."}]}
        )
        zean.start("propose-cases")
        factory.at_rest()
    factory.sql("DELETE FROM settings WHERE key = 'model'")


def main(target):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        home.chmod(0o755)
        with embedded_postgres(home) as url, running_factory(home, url) as factory:
            pause_at_each_gate(factory)
            gates = {
                kind for each in factory.services.registry.workflows if each.flow for kind in each.flow.gates
            }
            paused = {card["kind"] for card in factory.zean.waiting() if card["status"] == "open"}
            assert paused == gates, gates - paused
            (home / "secret.key").unlink()
            back_up(factory.services, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
