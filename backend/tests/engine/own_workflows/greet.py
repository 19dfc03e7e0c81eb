from brain_contracts.base import Contract
from brain_contracts.messages import say
from vinmake.engine.registry import register_workflow
from vinmake.engine.workflow import Workflow


@register_workflow
class Greet(Workflow):
    name = "greet"
    description = "Say hello"
    examples = ("hello",)
    parameters = Contract

    def run(self, params, ctx):
        return say("greet.hello", name=ctx.person.name)
