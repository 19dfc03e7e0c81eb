"""Rules for an item's colours and quantities, which both the style card and the cost card can change."""

from brain_contracts.findings import Findings
from brain_contracts.messages import BrainError, say
from vinmake.cutmake.specs import Colourway, Order


def tidy_order(order: Order) -> Order:
    tiers = sorted(set(order.tiers))
    colourways = [Colourway(name=each.name.strip(), quantity=each.quantity) for each in order.colourways]
    names = [colourway.name.casefold() for colourway in colourways]
    for colourway in colourways:
        if names.count(colourway.name.casefold()) > 1:
            raise BrainError(say("order.colour_twice", colour=colourway.name))
    if len(colourways) == 1 and tiers:
        colourways[0].quantity = tiers[0]
    return Order(tiers=tiers, colourways=colourways)


def check_order(order: Order, found: Findings) -> None:
    quantities = [colourway.quantity for colourway in order.colourways]
    if not order.tiers:
        found.block(say("order.no_quantity"), "order")
    elif None in quantities:
        found.block(say("order.no_colour_split", quantity=order.tiers[0]), "order")
    elif quantities and (total := sum(filter(None, quantities))) != order.tiers[0]:
        found.block(say("order.colours_disagree", colours=total, quantity=order.tiers[0]), "order")
    elif not quantities:
        found.warn(say("order.no_colours"), "order")
