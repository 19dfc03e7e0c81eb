import importlib
import importlib.util
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from brain_contracts.messages import BrainError, Language, NotFoundError, say
from vinmake.engine.flow import Flow, Gate
from vinmake.engine.tables import Card
from vinmake.engine.workflow import Workflow
from vinmake.wording import catalogue

WorkflowClass = TypeVar("WorkflowClass", bound=type[Workflow[Any]])

NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_REGISTERED = "__brain_workflows__"


def register_workflow(workflow: WorkflowClass) -> WorkflowClass:
    missing = [key for key in ("name", "description", "examples", "parameters") if not hasattr(workflow, key)]
    if missing:
        raise TypeError(f"{workflow.__name__} lacks {', '.join(missing)}")
    if not all(NAME.fullmatch(name) for name in (workflow.name, *workflow.aliases)):
        raise TypeError(f"{workflow.__name__}: a name is lower-case letters and digits, with single hyphens")
    if (workflow.flow is None) == (workflow.run is Workflow.run):
        raise TypeError(f"{workflow.__name__} needs either `flow` or `run`, and not both")
    # Kept on the module and not in a global, so that a registry holds only the files that it was given.
    vars(sys.modules[workflow.__module__]).setdefault(_REGISTERED, []).append(workflow)
    return workflow


class Registry:
    def __init__(self, modules: Iterable[ModuleType], prompts: Iterable[Workflow[Any]] = ()) -> None:
        self.workflows: list[Workflow[Any]] = [
            workflow() for module in modules for workflow in getattr(module, _REGISTERED, [])
        ]
        self.workflows += prompts
        self._by_name: dict[str, Workflow[Any]] = {}
        for workflow in self.workflows:
            for name in (workflow.name, *workflow.aliases):
                if self._by_name.setdefault(name, workflow) is not workflow:
                    raise BrainError(say("engine.name_taken", name=name))

    @property
    def commands(self) -> list[Workflow[Any]]:
        return [workflow for workflow in self.workflows if workflow.is_command]

    def __getitem__(self, name: str) -> Workflow[Any]:
        if name not in self._by_name:
            raise NotFoundError(say("engine.no_such_workflow", name=name))
        return self._by_name[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def flow(self, name: str) -> Flow:
        flow = self[name].flow
        if flow is None:
            raise NotFoundError(say("engine.no_such_workflow", name=name))
        return flow

    def gate(self, card: Card) -> Gate:
        return self.flow(card.run.workflow).gates[card.kind]

    def phrases(self, language: Language) -> dict[str, str]:
        """The catalogue, with each workflow's own wording. English stands in where it brings no other."""
        phrases: dict[str, str] = {}
        for workflow in self.workflows:
            phrases[f"workflow.{workflow.name}"] = workflow.description
            phrases |= {**workflow.wording.get("en", {}), **workflow.wording.get(language, {})}
        return phrases | dict(catalogue(language))


def package_modules(package: ModuleType) -> Iterator[ModuleType]:
    for module in pkgutil.iter_modules(package.__path__):
        yield importlib.import_module(f"{package.__name__}.{module.name}")


def folder_modules(folder: Path) -> Iterator[ModuleType]:
    """The factory's own workflows."""
    if not folder.is_dir():
        raise BrainError(say("engine.no_workflow_folder", folder=folder))
    for path in sorted(folder.glob("*.py")):
        spec = importlib.util.spec_from_file_location(f"factory_workflow_{path.stem}", path)
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except Exception as error:
            raise BrainError(say("engine.broken_workflow", file=path, cause=repr(error))) from error
        yield module
