"""`python -m vinmake.toolchain GROUP COMMAND...` runs a command with that group's programs at hand."""

import argparse
import os
import sys
from typing import get_args

from .errors import ToolchainError
from .programs import Group, environment


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m vinmake.toolchain", description=__doc__)
    parser.add_argument("group", choices=get_args(Group))
    parser.add_argument("program")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    try:
        os.execvpe(given.program, [given.program, *given.arguments], environment(given.group))
    except ToolchainError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot run {given.program}: {error.strerror}.")


if __name__ == "__main__":
    main()
