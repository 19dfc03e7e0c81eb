"""People who keep working through a soak, whatever fails around them."""

import threading
import time

import httpx

from tests.desk import Desk
from tests.factory import STAGES, settle
from tests.markers import found, timeless
from tests.post.office import parsed

PRICE, LABOUR, MILL = "7.31313", "0.0777177", "Marker Mills"
MARKERS = (PRICE, LABOUR, MILL)
_SHARE_OF_LOOKING_AROUND = 0.2


class Person(threading.Thread):
    """Takes any card that is theirs, so that two often work on the same one."""

    def __init__(self, desk, role, chance, soak):
        super().__init__(daemon=True)
        self.role, self.leaks, self.server_errors = role, set(), []
        self._chance, self._soak = chance, soak
        self._desk = Desk(soak.url, httpx.Cookies(desk.http.cookies))
        self._desk.http.event_hooks["response"] = [self._watch]

    def run(self):
        while not self._soak.is_over.is_set():
            try:
                self._take_a_card()
            # A colleague was quicker, or Brain is away. A person would look again.
            except (AssertionError, httpx.HTTPError):
                time.sleep(1.5)

    def _watch(self, response):
        if response.status_code == 500:
            self.server_errors.append(response.url.path)
        if self.role == "merchandiser":
            body = timeless(response.read().decode(errors="replace"))
            for marker in found(MARKERS, body):
                place = body.index(marker)
                self.leaks.add(f"{response.url.path}: {body[max(place - 60, 0) : place + 30]}")

    def _take_a_card(self):
        desk, calm = self._desk, self._soak.is_calm.is_set()
        cards = [
            card
            for card in desk.get("/inbox", limit=20)["cards"]
            if card["status"] != "working" and (calm or card["kind"] != "delivery")
        ]
        if self._chance.random() < _SHARE_OF_LOOKING_AROUND:
            self._look_around()
        assert cards
        card = desk.fresh(self._chance.choice(cards))
        if card["problem"] and card["status"] in ("open", "failed"):
            desk.post(f"/cards/{card['id']}/retry")
        elif card["status"] != "open":
            return
        elif card["kind"] == "delivery":
            self._settle_delivery(card)
        elif card["kind"] in STAGES:
            self._approve(card)

    def _look_around(self):
        """The pages on which a failed step or a manager's card could show through."""
        desk, choose = self._desk, self._chance.choice
        desk.get("/dashboard")
        desk.get("/inbox", shelf="everyone")
        if rfqs := desk.get("/pipeline")["rfqs"]:
            desk.get(f"/rfqs/{choose(rfqs)['id']}")
        if runs := desk.get("/runs"):
            desk.get(f"/runs/{choose(runs)['id']}")

    def _approve(self, card):
        desk = self._desk
        if card["kind"] == "cost" and card["draft"]["cost_per_minute"]["value"] != LABOUR:
            offer = {"amount": PRICE, "currency": "USD", "per": card["draft"]["lines"][0]["unit"]}
            card = desk.edit(
                card, "type_price", id=card["draft"]["lines"][0]["id"], offer=offer, supplier=MILL
            )
            card = desk.edit(card, "set_figures", cost_per_minute=LABOUR, efficiency="0.5", defect="0.02")
        if any(each["message"]["code"] != "engine.preview_pending" for each in card["findings"]["blockers"]):
            settle(desk, card)
            card = desk.fresh(card)
        desk.decide(card)

    def _settle_delivery(self, card):
        """As the card advises, they ask the buyer whether it came."""
        subjects = [parsed(raw)["Subject"] for raw in self._soak.smtp.delivered]
        self._desk.decide(card, "was_sent" if card["draft"]["subject"] in subjects else "send_again")
