import json
import subprocess

from tests.commands import BRAIN, environment


def test_names_are_printed_whole_in_a_locale_that_lacks_their_letters(tmp_path):
    (tmp_path / "list.csv").write_text("Code;Name;USD/m\nA-1;Vải kate;3", encoding="utf-8")
    ascii_only = environment(tmp_path) | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}

    printed = subprocess.run(
        [BRAIN, "prices", "check", tmp_path / "list.csv", "--json"],
        env=ascii_only,
        capture_output=True,
        check=True,
    )

    assert json.loads(printed.stdout)["rows"][0]["name"] == "Vải kate"
