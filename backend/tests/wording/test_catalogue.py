import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import vinmake
from brain_contracts.messages import say
from vinmake.wording import PLACEHOLDER, catalogue, render

PACKAGE = Path(vinmake.__file__).parent
ROOT = PACKAGE.parents[2]
SOURCES = [*PACKAGE.rglob("*.py"), *(ROOT / "contracts").rglob("*.py"), *(ROOT / "workflows").glob("*.py")]


def test_every_code_in_the_source_has_a_phrase():
    used = {code for path in SOURCES for code in re.findall(r'\bsay\(\s*"([\w.]+)"', path.read_text())}
    assert len(used) > 100
    assert used - set(catalogue("en")) == set()


@pytest.mark.parametrize("language", ["vi", "th"])
def test_each_language_has_every_phrase_with_the_same_arguments(language):
    def arguments(phrases):
        return {code: set(PLACEHOLDER.findall(phrase)) for code, phrase in phrases.items()}

    assert arguments(catalogue(language)) == arguments(catalogue("en"))


def test_no_code_is_defined_in_two_files():
    codes = Counter(
        code for path in (PACKAGE / "wording/en").glob("*.yaml") for code in yaml.safe_load(path.read_bytes())
    )
    assert [code for code, times in codes.items() if times > 1] == []


def test_an_argument_is_looked_up_where_the_phrase_asks_and_is_otherwise_left_as_typed():
    assert (
        render(say("access.needs_role", role="manager"), "vi")
        == "Chỉ người có vai trò quản lý mới làm được việc này."
    )
    assert render(say("uploads.empty", file="{file|role}.pdf")) == "{file|role}.pdf is empty."
