import pytest

from brain_contracts.messages import BrainError
from tests.chats import Chat
from tests.model_server import Status
from vinmake.bootstrap import load_registry
from vinmake.engine.skills import SHIPPED, skill_files, write_skills

HAIKU = "---\nname: haiku\ndescription: Write a haiku\n---\nWrite a haiku about the cloth named.\n"


def files_in(folder):
    return {path.parent.name: path.read_text(encoding="utf-8") for path in folder.glob("*/SKILL.md")}


def add_skill(folder, text):
    (folder / "haiku").mkdir()
    (folder / "haiku/SKILL.md").write_bytes(text.encode())


def test_each_workflow_and_alias_has_a_current_skill():
    expected = skill_files(load_registry())
    assert {"generate-quotation", "draft-quote", "explain-term"} <= expected.keys()
    assert files_in(SHIPPED) == expected, "Run make skills"


def test_writing_drops_the_skill_of_a_workflow_that_is_gone_and_keeps_one_written_by_a_person(tmp_path):
    write_skills(load_registry(), tmp_path)
    (tmp_path / "draft-quote").rename(tmp_path / "gone")
    add_skill(tmp_path, HAIKU)

    write_skills(load_registry(), tmp_path)

    assert files_in(tmp_path) == files_in(SHIPPED) | {"haiku": HAIKU}


@pytest.mark.parametrize("saved", [HAIKU, "\ufeff" + HAIKU.replace("\n", "\r\n"), f"\n{HAIKU}"])
def test_a_prompt_needs_only_its_file(tmp_path, saved):
    add_skill(tmp_path, saved)
    assert load_registry(tmp_path)["haiku"].prompt.text == "Write a haiku about the cloth named."


@pytest.mark.parametrize(
    "text",
    [
        "Write a haiku.",
        HAIKU.replace("name: haiku", "name: A Haiku"),
        "---\n[\n---\n",
        HAIKU.rpartition("Write")[0],
    ],
)
def test_a_faulty_one_is_refused_by_name(tmp_path, text):
    add_skill(tmp_path, text)
    with pytest.raises(BrainError) as refused:
        load_registry(tmp_path)
    assert refused.value.message.args["file"].endswith("haiku/SKILL.md")


def test_a_prompt_says_that_it_needs_a_model(factory):
    assert Chat(factory.mai).say("/explain-term bartack").codes == ["skill.needs_model"]


def test_a_prompt_is_run_by_the_model_and_marked_as_its_words(factory, model):
    model.answer("Written", {"answer": "A short, dense row of stitches."}, Status(529))
    chat = Chat(factory.mai)

    reply = chat.say("/explain-term bartack")

    assert reply[0]["message"]["args"] == {"text": "A short, dense row of stitches."}
    assert reply.codes[-1] == "skill.by_model"
    assert model.requests[0].given == {"language": "en", "message": "bartack"}
    assert chat.say("/explain-term pilling").codes == ["models.failed"]
