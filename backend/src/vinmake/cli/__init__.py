"""The `brain` command."""

import atexit
import gc
import os


def main() -> None:
    # Pydantic would search every installed package for plugins, and the collector walk each new module.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.disable()
    from vinmake.cli.commands import run

    # Commands import more objects that last, which the default threshold would search again and again.
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    atexit.register(gc.freeze)
    run()
