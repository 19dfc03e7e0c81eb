"""`brain deerflow install` and `remove`. Their steps are so ordered that the host can start after any."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from brain_contracts.messages import BrainError, say
from vinmake.bootstrap import load_registry
from vinmake.hosts.deerflow.installer import package
from vinmake.hosts.deerflow.installer.checkout import Checkout
from vinmake.hosts.deerflow.installer.entries import HostSettings
from vinmake.hosts.deerflow.installer.files import put, restored_on_failure
from vinmake.hosts.deerflow.installer.receipt import Receipt
from vinmake.hosts.deerflow.installer.staging import staged
from vinmake.hosts.deerflow.options import Options
from vinmake.hosts.deerflow.skills import copy_skills
from vinmake.runtime.config import load_config
from vinmake.toolchain.folders import home_folder
from vinmake.toolchain.locks import locked


def install(folder: Path, chosen: Mapping[str, str]) -> tuple[Options, list[str]]:
    """Returns the options in force, and the host's features that this switched off."""
    with _opened(folder) as host:
        receipt = Receipt.load(host)
        options = HostSettings(host).options(chosen)
        home = (options.home or home_folder()).expanduser()
        own_workflows = load_config(home).workflows_folder
        registry = load_registry(home / own_workflows if own_workflows else None)
        options.home = home
        with (
            staged() as source,
            package.restored_on_failure(host),
            restored_on_failure(host.config, host.extensions_config, host.receipt, host.skills[0]),
        ):
            receipt.keep_originals(host.dependency_files)
            package.add(host, source)
            copy_skills(registry, host.skills[0])
            # Read only now, since someone may have edited them while uv ran.
            receipt.keep_originals([host.config, host.extensions_config])
            settings = HostSettings(host)
            switched_off = settings.add_brain(options, receipt.switches)
            receipt.save(host)
            settings.save()
            receipt.note_results()
            receipt.save(host)
    return options, switched_off


def remove(folder: Path) -> bool:
    """False where there was nothing to remove. Brain's home is never touched."""
    with _opened(folder) as host:
        receipt, settings = Receipt.load(host), HostSettings(host)
        originals = receipt.originals()
        settings.remove_brain(receipt.switches)
        if not (settings.has_changed() or host.source.exists() or host.receipt.exists()):
            return False
        # First, since the host fails every run once the middleware that it names is gone.
        settings.save()
        for path in originals.keys() & {host.config, host.extensions_config}:
            put(path, originals[path])
        for skills in filter(Path.exists, host.skills):
            shutil.rmtree(skills)
        with package.restored_on_failure(host):
            package.drop(host, originals)
        host.receipt.unlink(missing_ok=True)
    return True


@contextmanager
def _opened(folder: Path) -> Iterator[Checkout]:
    try:
        host = Checkout.at(folder)
        host.lock.parent.mkdir(exist_ok=True)
        with locked(host.lock):
            yield host
    except OSError as error:
        raise BrainError(say("deerflow.cannot_write", folder=folder, cause=error)) from None
