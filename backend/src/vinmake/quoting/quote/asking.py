"""What a model is asked about a quotation."""

from pathlib import Path

from vinmake.llm.door import Ask
from vinmake.llm.prompts import Prompt
from vinmake.quoting.explanations import explain
from vinmake.quoting.quote.draft import QuoteDraft
from vinmake.quoting.quote.facts import price_facts
from vinmake.quoting.quote.prices import recalculate

_EXPLAIN = Prompt.load(Path(__file__).parent / "prompts" / "explain-price.md")


def explain_prices(ask: Ask, draft: QuoteDraft) -> None:
    recalculate(draft)
    for item in draft.items:
        item.explanation = explain(ask, _EXPLAIN, price_facts(draft, item))


def with_explanations(draft: QuoteDraft, explained: QuoteDraft) -> QuoteDraft:
    explanations = {item.id: item.explanation for item in explained.items}
    for item in draft.items:
        item.explanation = explanations.get(item.id)
    return draft
