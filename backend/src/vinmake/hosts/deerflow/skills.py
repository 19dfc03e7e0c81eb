import shutil
from pathlib import Path

from vinmake.engine.registry import Registry
from vinmake.engine.skills import write_skills


def copy_skills(registry: Registry, folder: Path) -> None:
    """The host answers a slash command by itself unless it has a skill of that name."""
    write_skills(registry, folder)
    # The folder is Brain's alone, so a prompt-only skill that is gone leaves it too.
    for skill in folder.glob("*/SKILL.md"):
        if skill.parent.name not in registry:
            shutil.rmtree(skill.parent)
