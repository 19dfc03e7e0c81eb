"""`SKILL.md` files: one is generated for each workflow's slash command, and any other is a prompt to run."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar
from uuid import uuid4

import yaml
from pydantic import BaseModel, Field

import vinmake
from brain_contracts.base import Contract, Line, Name, Prose
from brain_contracts.chat import Content, Text, verbatim
from brain_contracts.messages import BrainError, UnavailableError, say
from vinmake.engine.registry import NAME, Registry
from vinmake.engine.workflow import Asking, Workflow
from vinmake.llm.prompts import Prompt

GENERATED = "<!-- Generated from the workflow's manifest: change that, and not this file. -->"

_PACKAGE = Path(vinmake.__file__).parent
SHIPPED = _PACKAGE / "skills" if (_PACKAGE / "skills").is_dir() else _PACKAGE.parents[2] / "skills"


class _FrontMatter(BaseModel):
    name: Annotated[str, Field(pattern=f"^{NAME.pattern}$")]
    description: Name
    examples: list[Line] = []
    version: int = 1
    judge: bool = False


class _Words(Contract):
    words: Annotated[Prose, Field(min_length=1)]


class Written(Contract):
    answer: Prose


class PromptSkill(Workflow[_Words]):
    """The model gets the prompt and the person's words, and none of the factory's records."""

    parameters = _Words
    source: ClassVar[str]
    prompt: ClassVar[Prompt]
    judge: ClassVar[bool]
    """It runs on the second model."""

    def run(self, params: _Words, ctx: Asking) -> Sequence[Content]:
        given = {"language": ctx.person.language, "message": params.words}
        asked = ctx.models.ask(
            self.prompt, Written, given, trace_id=uuid4(), audience="costs", as_judge=self.judge
        )
        if asked.value is None:
            raise UnavailableError(asked.problem or say("skill.needs_model", name=self.name))
        return [
            Text(message=verbatim(asked.value.answer)),
            Text(message=say("skill.by_model", model=asked.model)),
        ]

    def more_examples(self) -> list[str]:
        return []


def prompt_skills(folder: Path) -> Iterator[PromptSkill]:
    for path in sorted(folder.glob("*/SKILL.md")):
        source = path.read_text(encoding="utf-8-sig", errors="replace")
        if GENERATED not in source:
            yield _prompt_skill(path, source)


def skill_files(registry: Registry) -> dict[str, str]:
    """The text of `NAME/SKILL.md` for every slash command."""
    return {
        name: workflow.source if isinstance(workflow, PromptSkill) else _generate(workflow, name)
        for workflow in registry.commands
        for name in (workflow.name, *workflow.aliases)
    }


def write_skills(registry: Registry, folder: Path) -> None:
    """Also removes what was generated for a workflow that is gone."""
    files = skill_files(registry)
    for path in folder.glob("*/SKILL.md"):
        if path.parent.name not in files and GENERATED in path.read_text(encoding="utf-8"):
            shutil.rmtree(path.parent)
    for name, text in files.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "SKILL.md").write_text(text, encoding="utf-8")


def _prompt_skill(path: Path, source: str) -> PromptSkill:
    try:
        _, head, body = re.split(r"^---\s*$", source, maxsplit=2, flags=re.MULTILINE)
        front = _FrontMatter.model_validate(yaml.safe_load(head))
    except (ValueError, yaml.YAMLError):
        raise BrainError(say("skill.unusable", file=path)) from None
    if not body.strip():
        raise BrainError(say("skill.unusable", file=path))
    prompt = Prompt(name=front.name, version=front.version, text=body.strip())
    skill: PromptSkill = type(
        front.name, (PromptSkill,), {**dict(front), "source": source, "prompt": prompt}
    )()
    return skill


def _generate(workflow: Workflow[Any], name: str) -> str:
    head = yaml.safe_dump({"name": name, "description": workflow.description}, sort_keys=False, width=1000)
    if name != workflow.name:
        outcome = f"Another name for `/{workflow.name}`."
    elif workflow.flow:
        outcome = f"It drafts a card, which a {workflow.permission} approves. Anyone may start it."
    else:
        outcome = "It answers at once, with only what the person may see."
    examples = "".join(f"- {example}\n" for example in workflow.examples)
    return (
        f"---\n{head}---\n{GENERATED}\n\n"
        f"Brain answers `/{name}` itself. {outcome}\n"
        "An agent that is given this text should do nothing but say that Brain is not running.\n\n"
        f"In plain words:\n\n{examples}"
    )
