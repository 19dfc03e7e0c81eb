"""Reads what a buyer's answer to a quotation wants, for each style. People confirm all of it on a card."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from brain_contracts.garments import Category
from brain_contracts.mail import STATED_TERMS, Mail, MailReading, StyleRequest
from brain_contracts.messages import Message, say
from brain_contracts.quotation import BuyerQuotation, QuotedItem
from vinmake.bom.categories import guess_category
from vinmake.cutmake.records import Item, Rfq
from vinmake.intake.packs import same_ref
from vinmake.intake.reading.reader import read_request
from vinmake.negotiation.amounts import amounts, asked_prices, unplaced_money, without_money
from vinmake.negotiation.passages import Clause, Named, clauses, one_of, says

Verdict = Literal["won", "lost", "dropped"]
_DAYS_IN = {"days": 1, "weeks": 7, "months": 30}
_DOCUMENTS = ("pdf", "xlsx", "xls", "image")


@dataclass(frozen=True)
class Quoted:
    item: QuotedItem
    category: Category | None = None
    said_before: frozenset[tuple[int, Decimal]] = frozenset()
    """Its quantities and prices in earlier revisions."""

    def offered(self, quantity: int | None = None) -> set[Decimal]:
        """The prices that an order of this size may take. A larger tier's price is not among them."""
        tiers = {*self.prices.items(), *self.said_before}
        reach = max(quantity, min(tiers)[0]) if quantity else max(tiers)[0]
        return {price for tier, price in tiers if tier <= reach}

    @property
    def prices(self) -> dict[int, Decimal]:
        return {tier.quantity: tier.unit_price for tier in self.item.tiers}


@dataclass
class Ask:
    verdict: Verdict | None = None
    reason: str = ""
    targets: dict[int, Decimal] = field(default_factory=dict)
    quantities: list[int] = field(default_factory=list)
    """Those that it names, quoted or not."""
    colours: dict[str, int | None] = field(default_factory=dict)
    figures: set[Decimal] = field(default_factory=set)
    replaces: bool = False
    """The quantities stand in place of the quoted ones, and not beside them."""
    respecifies: bool = False
    changes: str = ""
    """The sentences that ask for other materials."""
    beside: bool = False
    haggles: bool = False
    is_new_order: bool = False
    names_prices: bool = False
    """Lower ones, whether or not one of them is clearly the target."""
    text: str = ""


@dataclass(frozen=True)
class Asks:
    styles: list[Ask]
    terms: MailReading
    new_terms: bool
    longer_validity: bool
    more_days: int | None
    has_pack: bool
    other_styles: list[str]
    doubts: list[Message]

    @property
    def has_outcome(self) -> bool:
        return any(ask.verdict for ask in self.styles)

    @property
    def wants_revision(self) -> bool:
        undecided = [ask for ask in self.styles if not ask.verdict]
        if any(ask.targets or ask.is_new_order or ask.respecifies or ask.haggles for ask in undecided):
            return True
        if any(says(ask.text, "validity") for ask in undecided):
            return True
        return not self.has_outcome and (self.new_terms or self.has_pack)


def quoted_items(rfq: Rfq) -> list[Item]:
    return [item for item in rfq.items if item.revisions and not item.declined]


def asks_of(rfq: Rfq, mail: Mail) -> Asks:
    """One for each of `quoted_items`."""
    styles = []
    for item in quoted_items(rfq):
        offers = [revision.quoted(item) for revision in item.revisions]
        before = frozenset((tier.quantity, tier.unit_price) for offer in offers for tier in offer.tiers)
        styles.append(Quoted(offers[-1], item.spec.category, before))
    return read_asks(mail, rfq.revisions[-1].quotation, styles)


def read_asks(mail: Mail, quotation: BuyerQuotation, styles: Sequence[Quoted]) -> Asks:
    refs = [each.item.style_ref for each in styles]
    said = clauses(
        mail.text,
        [Named(each.item.style_ref, each.category, each.item.description) for each in styles],
        quotation.number,
    )
    whole, doubts = _read(mail, mail.text.replace(quotation.number, ""), refs), list[Message]()
    asks = [
        _ask(
            mail, [each for each in said if index in each.styles or not each.styles], style, quotation, doubts
        )
        for index, style in enumerate(styles)
    ]
    if len(styles) > 1:
        _leave_to_their_owners(asks, styles, said)
        _doubt_what_names_no_style(said, asks, doubts)
    placed = {price for style in styles for price in style.offered()}
    for clause in said:
        if not any(_prices_in(clause, style, quotation.currency) for style in styles):
            doubts += [
                say("negotiation.unplaced_sum", words=clause.text)
                for _ in unplaced_money(clause, quotation.currency, placed)[:1]
            ]
    stated = [question for question in whole.questions if question.code in STATED_TERMS]
    place = (whole.named_place or quotation.named_place).casefold()
    other_route = whole.incoterm and (whole.incoterm, place) != (
        quotation.incoterm,
        quotation.named_place.casefold(),
    )
    about_validity = " ".join(each.text for each in said if says(each.sentence, "validity"))
    named = [
        style.style_ref
        for style in whole.styles
        if style.style_ref and style.quantities and not style.style_ref.isdigit()
    ]
    return Asks(
        styles=asks,
        terms=whole,
        new_terms=bool(stated or other_route or whole.currency not in (None, quotation.currency)),
        longer_validity=bool(about_validity),
        more_days=_days_in(about_validity) if says(about_validity, "further") else None,
        has_pack=any(
            file.kind in _DOCUMENTS and says(f"{file.name.replace('_', ' ')} {mail.text}", "pack")
            for file in mail.attachments
        ),
        other_styles=[ref for ref in named if not any(same_ref(ref, each) for each in refs)],
        doubts=[*stated, *{doubt.model_dump_json(): doubt for doubt in doubts}.values()],
    )


def _read(mail: Mail, text: str, refs: list[str | None]) -> MailReading:
    words = Mail(text=text, sent_at=mail.sent_at, sender=mail.sender)
    return read_request(words, own_domain="", known_refs=[*filter(None, refs)], from_client=True, as_rfq=True)


def _ask(
    mail: Mail, said: list[Clause], style: Quoted, quotation: BuyerQuotation, doubts: list[Message]
) -> Ask:
    text = " ".join(dict.fromkeys(each.sentence for each in said))
    counting = [
        each
        for each in said
        if each.styles or says(each.sentence, "counting") or guess_category(each.sentence)
    ]
    own = ", ".join(_without_former(each.text, style) for each in counting)
    own = without_money(own, max(style.prices.values()))
    order = next(iter(_read(mail, own, []).styles), StyleRequest())
    changes = [
        each.sentence for each in said if says(each.text, "changing") and says(each.text, "garment_parts")
    ]
    ask = Ask(
        text=text,
        quantities=list(order.quantities),
        colours=dict(order.colours) if all(order.colours.values()) else {},
        figures={amount.value for each in said for amount in amounts(each.text)},
        beside=says(text, "beside"),
        haggles=any(says(each.text, "haggling") for each in said),
        respecifies=bool(changes),
        changes=" ".join(dict.fromkeys(changes)),
    )
    ask.replaces = says(text, "replacing") and not ask.beside
    ask.is_new_order = bool({*ask.quantities} - style.prices.keys())
    _find_targets(ask, said, style, quotation.currency, doubts)
    _find_verdict(ask, said)
    return ask


def _without_former(text: str, style: Quoted) -> str:
    """In "from 600 to 1,200" only the second is asked for."""

    def unless_quoted(found: re.Match[str]) -> str:
        return "" if int(re.sub(r"\D", "", found[1])) in style.prices else found[0]

    former = rf"(?i){one_of('former')} (\d{{1,3}}(?:[.,]?\d{{3}})*)(?![.,]?\d)(?: ?{one_of('measures')})?"
    return re.sub(former, unless_quoted, text)


def _prices_in(
    clause: Clause, style: Quoted, currency: str, usual: int = 0, named: int | None = None
) -> list[Decimal]:
    prices = style.prices
    nearest = prices[min(prices, key=lambda tier: abs(tier - (named or usual)))]
    return asked_prices(clause, nearest, currency, style.offered(named))


def _find_targets(ask: Ask, said: list[Clause], style: Quoted, currency: str, doubts: list[Message]) -> None:
    known = {*ask.quantities, *style.prices}
    new = [quantity for quantity in ask.quantities if quantity not in style.prices]
    usual = next(iter(new or ask.quantities or style.prices))
    found: dict[int, set[Decimal]] = {}
    for clause in said:
        named = [
            int(each.value) for each in amounts(_without_former(clause.text, style)) if each.value in known
        ]
        quantity = named[0] if len(named) == 1 else None
        found.setdefault(quantity or usual, set()).update(
            _prices_in(clause, style, currency, usual, quantity)
        )
    ask.names_prices = any(found.values())
    for quantity, prices in found.items():
        if len(prices) == 1:
            [ask.targets[quantity]] = prices
        elif prices:
            ask.haggles, label = True, style.item.style_ref or style.item.description
            doubts.append(
                say("negotiation.which_price", style=label, prices=" / ".join(map(str, sorted(prices))))
            )


def _find_verdict(ask: Ask, said: list[Clause]) -> None:
    firm = [
        each
        for each in said
        if not says(each.sentence, "unsure", "not_the_order") and "?" not in each.sentence
    ]
    plain = [each for each in firm if not says(each.text, "denial")]
    signs: dict[Verdict, list[Clause]] = {
        "lost": [each for each in firm if says(each.text, "lost") or _went_to_a_rival(each)],
        # A quantity drops too, and a lining is cancelled.
        "dropped": []
        if ask.is_new_order or ask.targets
        else [each for each in plain if says(each.text, "dropped") and not says(each.text, "garment_parts")],
        # An order at a price that was never quoted is a counter-offer.
        "won": [] if ask.names_prices else [each for each in plain if says(each.text, "won")],
    }
    # What is said of this style stands before what is said of all.
    found = [(verdict, clause) for verdict, each in signs.items() for clause in each]
    for verdict, clause in sorted(found, key=lambda pair: not pair[1].styles)[:1]:
        ask.verdict, ask.reason = verdict, "" if verdict == "won" else clause.sentence.strip()


def _went_to_a_rival(clause: Clause) -> bool:
    return all(says(clause.text, name) for name in ("given", "others", "rivals")) and not says(
        clause.text, "denial"
    )


def _doubt_what_names_no_style(said: list[Clause], asks: list[Ask], doubts: list[Message]) -> None:
    """A price that fits two styles, or a quantity, is not given to both without a word."""
    general = {
        each.value
        for clause in said
        if not clause.styles
        for each in amounts(clause.text)
        if each.unit != "percent"
    }
    shared = [
        {*ask.targets.values(), *(ask.quantities if ask.is_new_order else [])} & general for ask in asks
    ]
    if any(one & other for index, one in enumerate(shared) for other in shared[:index]):
        doubts.append(say("negotiation.which_style"))


def _leave_to_their_owners(asks: list[Ask], styles: Sequence[Quoted], said: list[Clause]) -> None:
    """A quantity that one style was quoted at, and that is said of no style, is not new for the others."""
    quoted = {quantity for style in styles for quantity in style.prices}
    for index, (ask, style) in enumerate(zip(asks, styles, strict=True)):
        own = {each.value for clause in said if index in clause.styles for each in amounts(clause.text)}
        ask.quantities = [
            each for each in ask.quantities if each in style.prices or each in own or each not in quoted
        ]
        ask.is_new_order = bool({*ask.quantities} - style.prices.keys())


def _days_in(text: str) -> int | None:
    for name, days in _DAYS_IN.items():
        if found := re.search(rf"(?i)(\d{{1,3}}) ?(?:more |อีก)?{one_of(name)}(?! ?\d)", text):
            return int(found[1]) * days
    return None
