import os
import sys
from pathlib import Path

from typer.testing import CliRunner

from vinmake.cli.commands import app

BRAIN = Path(sys.executable).with_name("brain")


def environment(home):
    return {name: value for name, value in os.environ.items() if name != "BRAIN_CONFIG"} | {
        "BRAIN_HOME": str(home)
    }


def brain(home, database_url, *arguments, **variables):
    """Runs a command in this process. A refusal is the result's `exception`."""
    variables |= {"BRAIN_HOME": str(home), "BRAIN_DATABASE_URL": database_url, "BRAIN_CONFIG": None}
    return CliRunner().invoke(app, list(map(str, arguments)), env=variables)
