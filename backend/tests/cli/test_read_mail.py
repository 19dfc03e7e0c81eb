import json
import subprocess
import sys
from pathlib import Path

EVALS = Path(__file__).parents[3] / "evals"
MAIL = str(EVALS / "mail/m15.eml")


def brain(*arguments):
    command = [sys.executable, "-X", "importtime", "-c", "from vinmake.cli import main; main()", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_bad_file_fails_alone_and_nothing_heavy_is_loaded(tmp_path):
    (tmp_path / "blank.eml").touch()
    run = brain("read-mail", str(tmp_path / "blank.eml"), MAIL, "--json")
    assert run.returncode == 1
    assert "blank.eml: The file is empty." in run.stderr
    assert json.loads(run.stdout)["styles"][0]["quantities"] == [2400]
    assert not any(library in run.stderr for library in ("langgraph", "sqlalchemy", "weasyprint"))


def test_a_person_gets_a_table_and_questions_in_words():
    shown = brain("read-mail", MAIL).stdout
    assert "2,400" in shown
    assert 'The quotation is due "03/04"' in shown
