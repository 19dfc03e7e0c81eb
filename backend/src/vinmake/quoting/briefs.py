"""What the briefs of the cost and the quotation share."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from brain_contracts.chat import Row
from brain_contracts.messages import Language, say
from vinmake.quoting.exchange import NeededRate, rates_used
from vinmake.quoting.figures import Sourced
from vinmake.wording.formats import format_date
from vinmake.wording.tables import Cell, figure, row


def shown(sourced: Sourced, written: Callable[[Decimal, Language], str], language: Language) -> Cell:
    if sourced.value is None:
        return say("brief.missing")
    value = written(sourced.value, language)
    return say("brief.guess", value=value) if sourced.guess else value


def exchange_rates(rates: list[NeededRate], language: Language) -> Iterator[Row]:
    for rate in rates_used(rates):
        source = say("source.standing", name=rate.set_by, date=format_date(rate.as_of, language))
        yield row(say("field.equals"), f"1 {rate.one} = {figure(rate.equals, language)} {rate.of}", source)
