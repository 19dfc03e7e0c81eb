from tests.desk import blockers
from tests.mails import rfq_mail
from tests.reading_aloud import aloud, lines_of


class InWords:
    """One card, seen only through its brief and changed only through its shortcuts."""

    def __init__(self, factory, kind):
        factory.zean.idle()
        self.factory, self.desk = factory, factory.desk_for(kind)
        self.card = self.desk.card(kind)
        self.type = factory.services.registry.flow(self.card["workflow"]).gates[kind].card

    @property
    def draft(self):
        return self.type.draft.model_validate(self.card["draft"])

    def brief(self, language="en"):
        return lines_of(self.type.brief(self.draft, language), language)

    def click(self, *labels):
        for label in labels:
            edit = {aloud(each.label): each.edit for each in self.type.shortcuts(self.draft)}[label]
            self.card = self.desk.edit(self.card, **edit.model_dump(mode="json", exclude_unset=True))
            assert label not in [aloud(each.label) for each in self.type.shortcuts(self.draft)]

    def approve(self):
        assert blockers(self.card) == []
        assert self.brief("vi") != self.brief("th")
        self.factory.wait_for_commit(self.desk.decide(self.card))


def test_each_stage_is_read_and_settled_in_words(factory):
    ask = "Please quote style NF-2041, a men's shirt: 1,000 / 3,000 pcs in White and Navy, FOB Da Nang."
    factory.mai.drop_mail(rfq_mail(f"{ask} Can you do samples?"))
    intake = InWords(factory, "intake")
    assert any(
        line.startswith("NF-2041 |") and "1,000 / 3,000 | White · Navy" in line for line in intake.brief()
    )
    intake.approve()

    style = InWords(factory, "style")
    style.click("Split 1000 evenly among the colours")
    assert "Colours | White 500 · Navy 500 | Given by Mai" in style.brief()
    style.approve()

    bom = InWords(factory, "bom")
    rows = [line for line in bom.brief() if " | " in line][1:]
    assert [row.split(" | ")[0] for row in rows] == [line.component for line in bom.draft.bom.lines]
    assert rows[0].endswith("| 1.5 m | Sure | NF-2041.pdf p. 1")
    bom.click(f"Confirm the guessed lines ({sum('| Guess |' in row for row in rows)})")
    bom.approve()

    cost = InWords(factory, "cost")
    assert "True cost | Missing | Missing" in cost.brief()
    assert "Shell | 1.5 m | 5% (guess) | Missing |  | " in cost.brief()
    cost.click(
        "Confirm the details of Northfield Outfitters Ltd",
        "Accept the typical waste",
        "Accept the estimated sewing minutes",
    )
    assert not {"cost.confirm_client", "cost.waste_guessed", "cost.minutes_guessed"} & set(
        blockers(cost.card)
    )
    cost.card = factory.settled(cost.card)
    small, large = (f"{tier.unit_cost:.4f}" for tier in cost.draft.tiers)
    assert f"True cost | USD {small} | USD {large}" in cost.brief()
    assert "Vải chính | 6,30 USD | 6,30 USD" in cost.brief("vi")
    cost.approve()

    quotation = InWords(factory, "quotation")
    assert f"3,000 | USD {large} | Missing |  |  | " in quotation.brief()
    quotation.card = factory.settled(quotation.card)
    price = quotation.draft.items[0].tiers[1].price
    assert f"3,000 | USD {large} | USD {price.unit_price} | 20% | USD {price.total:,} | " in quotation.brief()
    quotation.approve()

    reply = InWords(factory, "reply")
    reply.click("Confirm anna@northfield.example", "Leave question 1 unanswered")
    envelope = {"To | Anna Berg <anna@northfield.example>", "Subject | Re: RFQ for spring"}
    assert {*envelope, reply.draft.body, f"[{reply.draft.pdf.name}]"} <= set(reply.brief())
    assert blockers(reply.card) == []


def test_a_vague_request_reaches_an_approved_bom_by_clicks_alone(factory):
    factory.add_client("Northfield Outfitters Group")
    factory.mai.drop_mail(rfq_mail("Please quote style NF-77, FOB Da Nang, by 03/04.", files={}))
    intake = InWords(factory, "intake")
    intake.click(*(f"Question {index + 1} is checked" for index in range(len(intake.draft.questions))))
    intake.approve()

    style = InWords(factory, "style")
    assert "Client | Northfield Outfitters Group | A guess from a like name" in style.brief()
    style.click(
        "It is from Northfield Outfitters Group",
        "Go on without a tech pack",
        "Take the category Other garment",
        "Assume 1000 garments",
    )
    assert "Quantities | 1,000 (assumed) | Given by Mai" in style.brief()
    style.approve()

    bom = InWords(factory, "bom")
    bom.click(f"Confirm the guessed lines ({len(bom.draft.bom.lines)})")
    bom.approve()
    assert factory.rfq()["stage"] == "cost"
