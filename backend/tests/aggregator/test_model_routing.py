from pathlib import Path

import pytest

from tests.chats import Chat
from tests.factory import running_factory
from tests.model_server import Status
from vinmake.aggregator.model_routing import Routed


@pytest.fixture
def factory(tmp_path, database_url):
    own = Path(__file__).parents[1] / "engine/own_workflows"
    with running_factory(tmp_path, database_url, workflows_folder=own) as running:
        yield running


def test_the_model_is_told_the_registry_and_can_only_point_at_the_persons_words(factory, model):
    def routed(**values):
        return {
            "workflow": "order-samples",
            "values": [{"name": name, "value": values[name]} for name in values],
        }

    model.answer(Routed, routed(pieces="7"), routed(pieces="9", style_ref="seven"))
    chat = Chat(factory.zean)

    assert chat.card(chat.say("sew 7 of NF-2041"))["draft"] == {"style_ref": "NF-2041", "pieces": 7}
    assert chat.card(chat.say("sew seven of NF-2042"))["draft"] == {"style_ref": "NF-2042", "pieces": 3}
    assert "Order samples of a style" in model.requests[0].instructions


def test_its_doubt_becomes_choices_and_a_slash_command_never_reaches_it(factory, model):
    model.answer(Routed, {"options": ["greet", "ask-pipeline"]})
    chat = Chat(factory.mai)

    assert chat.pick(chat.say("morning"), "greet").codes == chat.say("/greet").codes == ["greet.hello"]
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("answer", "notice"),
    [(Status(429), "models.failed"), ({"workflow": "wire-money"}, "chat.model_misrouted")],
)
def test_when_it_fails_the_local_classifier_routes_and_the_reply_says_so(factory, model, answer, notice):
    model.answer(Routed, answer)
    assert Chat(factory.mai).say("draft a bill of materials").codes == [notice, "chat.which_style"]
