"""The buyer's quotation. It is built from `BuyerQuotation` alone, so it can hold no cost."""

from brain_contracts.messages import Message, say
from brain_contracts.quotation import BuyerQuotation, Party, QuotedItem
from vinmake.costing.money import decimals
from vinmake.costing.order_total import order_total
from vinmake.exports.grid import WHOLE, Book, Formula, Input, Page, Value, money_layout
from vinmake.wording import formats
from vinmake.wording.tables import joined


def quotation_workbook(quotation: BuyerQuotation) -> bytes:
    book = Book(quotation.language)
    page = book.page("quotation", 34, 36, 13, 14, 18, 16, 18)
    _heading(page, quotation)
    columns = [say("heading.style"), *map(_word, ("colours", "quantity", "unit_price", "amount"))]
    if quotation.vat_rate is not None:
        rate = formats.format_share(quotation.vat_rate, quotation.language)
        columns += [say("quotation_pdf.vat", rate=rate), _word("amount_with_vat")]
    first = page.headings(*columns) + 1
    for item in quotation.items:
        _item(page, quotation, item)
    _total(page, quotation, first)
    for left in quotation.unquoted:
        page.line(joined([left.style_ref, left.description], page.language), _word(left.reason))
    page.add()
    _terms(page, quotation)
    return book.content()


def _word(name: str) -> Message:
    return say(f"quotation_pdf.{name}")


def _heading(page: Page, quotation: BuyerQuotation) -> None:
    language, later = quotation.language, quotation.revision > 1
    title = _word("indicative_quotation" if quotation.indicative else "title")
    revision = say("quotation_pdf.revision", revision=quotation.revision) if later else None
    page.line(joined([title, quotation.number, revision], language), bold=True)
    if later:
        page.line(_word("replaces"))
    _party(page, say("heading.from"), quotation.seller)
    _party(page, _word("buyer"), quotation.buyer)
    page.line(_word("issued_on"), formats.format_date(quotation.issued_on, language))
    page.line(_word("valid_until"), formats.format_date(quotation.valid_until, language))
    page.add()


def _party(page: Page, label: Message, party: Party) -> None:
    _lines(page, label, "\n".join(filter(None, [party.name, party.address, party.contact])))


def _lines(page: Page, label: Message, text: str) -> None:
    for index, line in enumerate(text.splitlines()):
        page.line(None if index else label, line)


def _item(page: Page, quotation: BuyerQuotation, item: QuotedItem) -> None:
    language, money = quotation.language, money_layout(quotation.currency)
    for index, tier in enumerate(item.tiers):
        row = page.next_row
        colours = [
            f"{name} {formats.format_quantity(count, language)}" for name, count in tier.colours.items()
        ]
        taxed: list[Value] = []
        if quotation.vat_rate is not None:
            vat = f"ROUND(E{row}*{quotation.vat_rate:f},{decimals(quotation.currency)})"
            taxed = [Formula(vat, money, tier.vat), Formula(f"E{row}+F{row}", money, tier.total_with_vat)]
        page.add(
            _word("or") if index else joined([item.style_ref, item.description], language),
            joined(colours, language),
            Input(tier.quantity, WHOLE),
            Input(tier.unit_price, money),
            Formula(f"C{row}*D{row}", money, tier.total),
            *taxed,
        )
    about = {
        "fabric": item.fabric,
        "includes": ", ".join(item.includes),
        "size_ratio": " · ".join(f"{size} {share}" for size, share in item.size_ratio.items()),
        "assumptions": joined(item.assumptions, language, "\n"),
    }
    for name, text in about.items():
        _lines(page, _word(name), text)
    if len(item.tiers) > 1:
        page.line(None, _word("alternatives"))
    page.add()


def _total(page: Page, quotation: BuyerQuotation, first: int) -> None:
    if (total := order_total(quotation)) is None:
        return
    sums = {"E": total.before_vat}
    if quotation.vat_rate is not None:
        sums |= {"F": total.vat, "G": total.with_vat}
    money, last = money_layout(quotation.currency), page.next_row - 1
    cells = (Formula(f"SUM({column}{first}:{column}{last})", money, value) for column, value in sums.items())
    page.add(_word("order_total"), None, None, None, *cells, bold=True)


def _terms(page: Page, quotation: BuyerQuotation) -> None:
    language = quotation.language
    prices = "prices_in" if quotation.vat_rate is None else "prices_before_vat"
    page.line(_word("terms"), bold=True)
    page.line(_word("delivery"), formats.format_delivery(quotation))
    page.line(_word("prices"), say(f"quotation_pdf.{prices}", currency=quotation.currency))
    page.line(_word("payment"), formats.format_payment(quotation, language))
    page.line(_word("lead_time"), formats.format_lead_time(quotation, language))
    _lines(page, _word("notes"), quotation.notes)
