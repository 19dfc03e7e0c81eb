"""What an earlier Brain stored opens in this one, and its paused runs finish."""

from pathlib import Path

import pytest

from tests.desk import blockers
from tests.factory import STAGES, factory_without_worker, reopened
from vinmake import bootstrap
from vinmake.db import base
from vinmake.upkeep.restore import checked_backup, restore

HOMES = Path(__file__).with_name("saved_homes")
CLOSING = ("discard", "noted", "was_sent", "stand_firm", "leave_open", "file")


def close(factory, summary):
    desk = factory.mai if summary["role"] == "merchandiser" else factory.zean
    card = desk.fresh(summary)
    offered = [action["name"] for action in card["actions"]]
    is_ready = "approve" in offered and not blockers(card) and card["kind"] in ("client", "letter")
    desk.decide(card, "approve" if is_ready else next(name for name in CLOSING if name in offered))
    factory.at_rest()


@pytest.mark.parametrize("schema", ["0012"])
def test_each_paused_run_opens_and_finishes(schema, tmp_path, database_url, monkeypatch):
    with (
        checked_backup(HOMES / f"{schema}.zip") as (archive, manifest),
        factory_without_worker(tmp_path, database_url) as empty,
    ):
        restore(empty.services, archive, manifest, replace=True)
    # Its quotations would have lapsed by now.
    monkeypatch.setattr(base, "now", lambda: manifest.made_at)

    with reopened(tmp_path, database_url) as factory, bootstrap.worker(factory.services):
        zean = factory.zean
        paused = zean.waiting()
        assert len({card["kind"] for card in paused}) >= 16
        assert all(zean.fresh(card)["draft"] for card in paused + zean.get("/cards", show="decided"))
        assert zean.card("cost")["draft"]["lines"][0]["consumption"]["value"] == "1.75"

        while others := [
            card for card in zean.waiting() if card["kind"] not in STAGES or card["tag"] == "followup"
        ]:
            close(factory, others[0])
        for reached in range(6):
            factory.approve(*STAGES[reached:], title=f"NF-200{reached}")
        factory.at_rest()

        assert zean.waiting() == []
        assert sorted(rfq["stage"] for rfq in zean.get("/rfqs")) == ["quoted"] * 2 + ["to_send"] * 6
