from dataclasses import dataclass
from typing import Any

from vinmake.engine.registry import Registry
from vinmake.engine.workflow import Workflow

REACHED_BY_AN_ITEM = frozenset({"item_id", "rfq_id", "revision_id"})
SEARCHED_FOR = REACHED_BY_AN_ITEM | {"client_id", "style_ref", "mail_id"}
FROM_THE_MESSAGE = frozenset({"words", "files"})


@dataclass(frozen=True)
class Manifest:
    name: str
    aliases: tuple[str, ...]
    description: str
    examples: tuple[str, ...]
    """The manifest's own. A workflow with none is reached by its slash command alone."""
    more_examples: tuple[str, ...]
    """From its file of examples, where it has one."""
    read_only: bool
    required: tuple[str, ...]
    """The parameters that it cannot start without."""
    typed: tuple[str, ...]
    """The parameters that Brain cannot look up, and so takes from what the person types."""
    reads_mail: bool
    takes_files: bool


def manifests_of(registry: Registry) -> list[Manifest]:
    return [_manifest(workflow) for workflow in registry.commands]


def _manifest(workflow: Workflow[Any]) -> Manifest:
    fields = workflow.parameters.model_fields
    return Manifest(
        name=workflow.name,
        aliases=tuple(workflow.aliases),
        description=workflow.description,
        examples=tuple(workflow.examples),
        more_examples=tuple(workflow.more_examples()),
        read_only=workflow.flow is None,
        required=tuple(name for name, field in fields.items() if field.is_required()),
        typed=tuple(name for name in fields if name not in SEARCHED_FOR | FROM_THE_MESSAGE),
        reads_mail="mail_id" in fields and not workflow.finds_its_mail,
        takes_files=workflow.takes_new_styles or "files" in fields,
    )
