"""Brain's entries in the host's configuration."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from brain_contracts.messages import BrainError, say
from vinmake.hosts.deerflow.installer.checkout import DISTRIBUTION, Checkout
from vinmake.hosts.deerflow.installer.documents import JsonFile, YamlFile
from vinmake.hosts.deerflow.options import Options

ENTRY_POINT = "vinmake.hosts.deerflow:install"
MIDDLEWARE = "vinmake.hosts.deerflow.middleware:BrainMiddleware"

# Each sends Brain's replies, costs included, to the host's model, and no middleware can stop it.
_MODEL_FEATURES = ("suggestions", "memory", "summarization")


class HostSettings:
    def __init__(self, host: Checkout) -> None:
        self._yaml, self._json = YamlFile(host.config), JsonFile(host.extensions_config)

    def options(self, chosen: Mapping[str, str]) -> Options:
        """Those of an earlier installation hold unless they are chosen anew."""
        try:
            return Options.model_validate({**((self._record() or {}).get("config") or {}), **chosen})
        except (TypeError, ValidationError):
            raise BrainError(say("deerflow.wrong_shape", file=self._yaml.path, key="plugins")) from None

    def add_brain(self, options: Options, switches: dict[str, Any]) -> list[str]:
        """Returns the features that it switched off. One that was switched on again since is left on."""
        record = {"name": "brain", "package": DISTRIBUTION, "use": ENTRY_POINT, "enabled": True}
        config = options.model_dump(mode="json")
        if (existing := self._record()) is None:
            plugins = self._yaml.section("plugins", kind=list, make=True)
            plugins.append({**record, "required": False, "config": config})
        else:
            existing.update(record, config=existing.get("config") or {})
            existing["config"].update(config)
        # A list in config.yaml hides the one in the JSON file.
        if "middlewares" in self._yaml.section("extensions"):
            middlewares = self._yaml.section("extensions", "middlewares", kind=list, make=True)
        else:
            middlewares = self._json.section("middlewares", kind=list, make=True)
        if MIDDLEWARE not in middlewares:
            middlewares.append(MIDDLEWARE)
        new = [feature for feature in _MODEL_FEATURES if feature not in switches]
        for feature in new:
            section = self._yaml.section(feature, make=True)
            switches[feature], section["enabled"] = section.get("enabled"), False
        return [feature for feature in new if switches[feature] is not False]

    def remove_brain(self, switches: Mapping[str, Any]) -> None:
        if record := self._record():
            self._yaml.data["plugins"].remove(record)
            self._drop_if_empty("plugins")
        for middlewares in (
            self._yaml.section("extensions", "middlewares", kind=list),
            self._json.section("middlewares", kind=list),
        ):
            while MIDDLEWARE in middlewares:
                middlewares.remove(MIDDLEWARE)
        for feature, before in switches.items():
            section = self._yaml.section(feature)
            if section.get("enabled") is False and before is not None:
                section["enabled"] = before
            elif section.get("enabled") is False:
                del section["enabled"]
                self._drop_if_empty(feature)

    def has_changed(self) -> bool:
        return self._yaml.has_changed() or self._json.has_changed()

    def save(self) -> None:
        self._yaml.save()
        self._json.save()

    def _record(self) -> Any:
        plugins = self._yaml.section("plugins", kind=list)
        return next(
            (each for each in plugins if isinstance(each, dict) and each.get("use") == ENTRY_POINT), None
        )

    def _drop_if_empty(self, key: str) -> None:
        if not self._yaml.data[key]:
            del self._yaml.data[key]
