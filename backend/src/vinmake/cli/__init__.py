"""The `brain` command."""

import gc
import os


def main() -> None:
    # Pydantic would search every installed package for plugins, and the collector walk each new module.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.disable()
    from vinmake.cli.commands import run

    gc.freeze()
    gc.enable()
    run()
