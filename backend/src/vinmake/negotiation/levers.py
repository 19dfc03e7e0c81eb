"""What an offer would cost and earn, and the ways to a lower price. Every figure is `costing`'s."""

from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal

from brain_contracts.messages import BrainError, Message, say
from vinmake.costing.cost import TrueCost, true_cost
from vinmake.costing.history import split
from vinmake.costing.price import Price, selling_price
from vinmake.cutmake.specs import Colourway, Order
from vinmake.negotiation.draft import CostBasis, CounterOffer, Forecast, Lever, StyleChange
from vinmake.negotiation.margins import is_same_cost

MOST_TIERS = 12
_ROUND_QUANTITY = 10
_MOST_GROWTH = 5
"""No buyer multiplies an order by more to save a surcharge."""
_MOST_SWAPS = 5


def with_tiers(order: Order, tiers: list[int]) -> Order:
    """The colours keep their proportions."""
    tiers = sorted(set(tiers))
    colours = order.colours_at(tiers[0]) if order.colourways else {}
    return Order(tiers=tiers, colourways=[Colourway(name=name, quantity=n) for name, n in colours.items()])


class Forecaster:
    def __init__(self, style: StyleChange, basis: CostBasis) -> None:
        self.style, self.basis = style, basis

    def forecast(self, offer: CounterOffer) -> Forecast:
        cost, target = self._cost(offer).unit_cost, self.style.target
        priced = self._price(
            offer, cost, unit_price=offer.prices.get(offer.quantity) or self._held(offer, cost)
        )
        at_target = self._price(offer, cost, unit_price=target) if target else None
        return Forecast(
            unit_cost=cost,
            price=priced.unit_price,
            margin=priced.achieved_margin,
            break_even=priced.break_even,
            margin_at_target=at_target.achieved_margin if at_target else None,
            cost_to_cut=at_target.cost_to_cut if at_target else None,
        )

    def levers(self, now: Forecast, floor: Decimal) -> list[Lever]:
        offer, found = self.style.offer, []
        usual = self._price(offer, now.unit_cost).unit_price
        for name, label, moved in (*self._quantities(offer), *self._colours(offer), *self._swaps(offer)):
            try:
                then = self.forecast(moved)
            except BrainError:
                continue
            if (saving := usual - self._price(moved, then.unit_cost).unit_price) > 0:
                found.append(Lever(id=name, label=label, offer=moved, forecast=then, saving=saving))
        found.sort(key=lambda lever: -lever.saving)
        surplus = [lever for lever in found if lever.id.startswith("swap")][_MOST_SWAPS:]
        return [*(lever for lever in found if lever not in surplus), *self._margins(offer, now, floor)]

    def _cost(self, offer: CounterOffer) -> TrueCost:
        sheet = self.basis.sheet
        materials, rates = list(sheet.materials), sheet.rates
        for swap in (each for each in self.basis.swaps if each.id in offer.swaps):
            rates = swap.rates | rates
            for index, line in swap.lines.items():
                materials[index] = line
        moved = {"colours": offer.order.colours_at(offer.quantity), "materials": materials, "rates": rates}
        return true_cost(sheet.model_copy(update=moved))

    def _held(self, offer: CounterOffer, cost: Decimal) -> Decimal | None:
        quoted = self.style.quoted.get(offer.quantity)
        return quoted.price if quoted and is_same_cost(cost, quoted.unit_cost) else None

    def _price(self, offer: CounterOffer, cost: Decimal, **given: Decimal | None) -> Price:
        quoted = self.style.quoted
        pricing = quoted[min(quoted, key=lambda tier: abs(tier - offer.quantity))].pricing
        assert pricing is not None
        pricing = pricing.model_copy(update=given)
        return selling_price(cost, offer.quantity, self.basis.sheet.currency, self.basis.rates, pricing)

    def _quantities(self, offer: CounterOffer) -> Iterator[tuple[str, Message, CounterOffer]]:
        """The least that clears the dearest MOQ, and the least that clears them all."""
        lines = self._cost(offer).lines
        short = sorted(
            (index for index, line in enumerate(lines) if line.moq_surcharge),
            key=lambda index: -lines[index].moq_surcharge,
        )
        if not short or len(offer.order.tiers) >= MOST_TIERS:
            return
        dearest, every = self._clearing(offer, short[:1]), self._clearing(offer, short)
        labels = {
            dearest: say("lever.clears_one", quantity=dearest, material=lines[short[0]].name),
            every: say("lever.clears_all", quantity=every),
        }
        for quantity, label in labels.items():
            if quantity:
                order = with_tiers(offer.order, [*offer.order.tiers, quantity])
                yield (
                    f"quantity:{quantity}",
                    label,
                    offer.model_copy(update={"order": order, "quantity": quantity}),
                )

    def _clearing(self, offer: CounterOffer, indexes: list[int]) -> int | None:
        def clears(quantity: int) -> bool:
            lines = self._cost(offer.model_copy(update={"quantity": quantity})).lines
            return not any(lines[index].moq_surcharge for index in indexes)

        first = (offer.quantity // _ROUND_QUANTITY + 1) * _ROUND_QUANTITY
        larger = range(first, offer.quantity * _MOST_GROWTH + 1, _ROUND_QUANTITY)
        place = bisect_left(larger, True, key=clears)
        return larger[place] if place < len(larger) else None

    def _colours(self, offer: CounterOffer) -> Iterator[tuple[str, Message, CounterOffer]]:
        order = offer.order
        largest_first = sorted(order.colourways, key=lambda each: -(each.quantity or 0))
        for count in sorted({len(largest_first) - 1, 1}, reverse=True) if len(largest_first) > 1 else ():
            kept = {
                each.name: each.quantity or 1 for each in order.colourways if each in largest_first[:count]
            }
            colourways = [Colourway(name=name, quantity=n) for name, n in split(order.tiers[0], kept).items()]
            label = say("lever.colours", colours=", ".join(kept))
            yield (
                f"colours:{count}",
                label,
                offer.model_copy(update={"order": Order(tiers=order.tiers, colourways=colourways)}),
            )

    def _swaps(self, offer: CounterOffer) -> Iterator[tuple[str, Message, CounterOffer]]:
        for swap in (each for each in self.basis.swaps if each.id not in offer.swaps):
            others = [
                each.id
                for each in self.basis.swaps
                if each.id in offer.swaps and each.lines.keys().isdisjoint(swap.lines)
            ]
            yield swap.id, swap.label, offer.model_copy(update={"swaps": [*others, swap.id]})

    def _margins(self, offer: CounterOffer, now: Forecast, floor: Decimal) -> Iterator[Lever]:
        target = self.style.target
        if target is None or now.margin_at_target is None or target >= now.price:
            return
        ways = {"target": (target, say("lever.meet_target"))}
        if now.margin_at_target < floor < now.margin:
            least = self._price(offer, now.unit_cost, margin=floor).unit_price
            ways = {"floor": (least, say("lever.to_the_floor")), **ways}
        for name, (price, label) in ways.items():
            if price < now.price:
                moved = offer.model_copy(update={"prices": offer.prices | {offer.quantity: price}})
                yield Lever(
                    id=name, label=label, offer=moved, forecast=self.forecast(moved), saving=now.price - price
                )
