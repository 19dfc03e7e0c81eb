"""What is this style, and what have we done with it?"""

from brain_contracts.chat import Content, Text
from brain_contracts.messages import say
from vinmake.briefings.pipeline_answer import where_it_stands
from vinmake.cutmake import summary
from vinmake.cutmake.rfqs import get_item
from vinmake.engine.registry import register_workflow
from vinmake.engine.subjects import ItemParameters
from vinmake.engine.workflow import Asking, Workflow


@register_workflow
class SummarizeStyle(Workflow[ItemParameters]):
    name = "summarize-style"
    description = "Summarise a style: its client, order, materials, stage and prices"
    examples = (
        "sum up this style for me",
        "what should I know about the linen dress before the call?",
        "describe the jacket and its order in a few lines",
        "remind me what this article is",
        "give me the key facts of the style",
    )
    parameters = ItemParameters

    def run(self, params: ItemParameters, ctx: Asking) -> list[Content]:
        item, language = get_item(ctx.db, params.item_id), ctx.person.language
        heading = say("chat.subject", what=item.spec.label, party=item.rfq.party, rfq=item.rfq.number)
        return [
            Text(message=heading, rfq_id=item.rfq_id),
            where_it_stands(ctx.db, item, language),
            summary.order_facts(item, language),
            *summary.main_materials(item, language),
            *summary.quoted_prices(item, language),
            *(summary.true_cost(item, language) if ctx.person.sees_costs else ()),
            *summary.other_rfqs(ctx.db, item, language),
        ]
