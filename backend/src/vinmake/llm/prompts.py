from dataclasses import dataclass
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Prompt:
    name: str
    version: int
    text: str

    @classmethod
    def load(cls, path: Path) -> "Prompt":
        """From a Markdown file with `version:` in its front matter."""
        _, front_matter, text = path.read_text(encoding="utf-8").split("---\n", 2)
        return cls(path.stem, int(yaml.safe_load(front_matter)["version"]), text.strip())
