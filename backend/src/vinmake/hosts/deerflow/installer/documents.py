"""The host's two configuration files, as data that can be edited and written back with its comments."""

import json
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.representer import RoundTripRepresenter

from brain_contracts.messages import BrainError, say
from vinmake.hosts.deerflow.installer.files import put, text_of


class JsonFile:
    def __init__(self, path: Path) -> None:
        self.path, self._text = path, text_of(path) or ""
        try:
            self.data, self._before = self._parse(), self._parse()
        except (ValueError, YAMLError) as error:
            raise BrainError(say("config.unusable", file=path, cause=error)) from None
        if not isinstance(self.data, dict):
            raise BrainError(say("deerflow.wrong_shape", file=path, key="/"))

    def section(self, *keys: str, kind: type = dict, make: bool = False) -> Any:
        """An absent one is empty, and belongs to the file only with `make`."""
        found = self.data
        for key, wanted in zip(keys, [*[dict] * (len(keys) - 1), kind], strict=True):
            if found.get(key) is None and make:
                found[key] = wanted()
            found = wanted() if found.get(key) is None else found[key]
            if not isinstance(found, wanted):
                raise BrainError(say("deerflow.wrong_shape", file=self.path, key=key))
        return found

    def has_changed(self) -> bool:
        return bool(self.data != self._before)

    def save(self) -> None:
        if self.has_changed():
            put(self.path, self._render().replace("\n", "\r\n" if "\r\n" in self._text else "\n"))

    def _parse(self) -> Any:
        return json.loads(self._text or "{}")

    def _render(self) -> str:
        return json.dumps(self.data, indent=2, ensure_ascii=False) + "\n"


class YamlFile(JsonFile):
    def _parse(self) -> Any:
        return _yaml().load(self._text.replace("\r\n", "\n"))

    def _render(self) -> str:
        output = StringIO()
        _yaml().dump(self.data, output)
        return _with_lost_comments(self._text.splitlines(), output.getvalue().splitlines())


class _Representer(RoundTripRepresenter):
    def represent_none(self, data: Any) -> Any:
        return self.represent_scalar("tag:yaml.org,2002:null", "null")


_Representer.add_representer(type(None), _Representer.represent_none)


def _yaml() -> YAML:
    """Laid out as the host's own example is."""
    yaml = YAML()
    yaml.Representer, yaml.preserve_quotes, yaml.width = _Representer, True, 10**6
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _with_lost_comments(old: list[str], new: list[str]) -> str:
    """ruamel ties a comment to the value above it, and drops the two together."""
    kept, lines = {line.strip() for line in new}, []
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        lines += new[new_start:new_end]
        lines += [line for line in old[start:end] if line.lstrip()[:1] == "#" and line.strip() not in kept]
    return "\n".join([*lines, ""])
