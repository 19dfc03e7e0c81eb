import json
import subprocess
import sys

import pytest
import yaml

from tests.costing.sheets import SHEETS, refusal
from vinmake.cli.cost import cost

EXPECTED = json.loads((SHEETS / "expected.json").read_text())
BLAZER = (SHEETS / "blazer.yaml").read_text()
ALIAS_BOMB = "a0: &a0 {x: 1}\n" + "".join(
    f"a{level + 1}: &a{level + 1} {{<<: [*a{level}, *a{level}, *a{level}]}}\n" for level in range(40)
)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="sheet.yaml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def answer(capsys):
    def run(path):
        cost(path, as_json=True)
        return json.loads(capsys.readouterr().out)

    return run


def blazer_with(old, new):
    assert old in BLAZER
    return BLAZER.replace(old, new, 1)


def brain(*arguments):
    command = [sys.executable, "-X", "importtime", "-c", "from vinmake.cli import main; main()"]
    return subprocess.run([*command, "cost", *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_sheet_gives_its_expected_figures(name, answer):
    found = answer(SHEETS / name)
    assert {key: found[key] for key in EXPECTED[name]} == EXPECTED[name]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# A lined", "\ufeff# A lined"),
        ("waste: 0.03", "waste: 3%"),
        ("margin: 0.15", "Margin: '15 %'"),
        ("currency: CNY, per: m", "currency: cny, per: M"),
        ("VND: 25400", "vnd: 2.54e4"),
        ("moq: 500", "moq: 0500"),
        ("consumption: 1.20,", "consumption: 1.200,"),
        ("per_colour: true", "per_colour: Yes"),
        ("{name: Fusing,", "{<<: {waste: 0.5}, name: Fusing,"),
    ],
)
def test_another_spelling_gives_the_same_answer(old, new, saved, answer):
    found = answer(saved(blazer_with(old, new)))
    assert (found["unit_cost"], found["total"]) == ("21.4899", "15726.00")


def test_json_gives_the_same_answer_with_every_digit_kept(saved, answer):
    text = json.dumps(yaml.safe_load(BLAZER), indent="\t").replace("1.1,", "1.10000000000000000001,")
    found = answer(saved(text.encode("utf-8-sig"), "sheet.json"))
    assert found["total"] == "15726.00"
    assert found["cost"]["lines"][1]["purchases"][0]["price"] == "1.10000000000000000001"


def test_colours_keep_the_names_that_were_typed(saved, answer):
    found = answer(saved(blazer_with("{Black: 400, Ivory: 200}", "{No: 400, 001: 200}")))
    assert [lot["colour"] for lot in found["cost"]["lines"][0]["purchases"]] == ["No", "001"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("waste: 0.03", "wast: 0.03", "materials > Shell > wast is not a field"),
        ("labour:", "labor:", "labor is not a field"),
        ("waste: 0.03", "waste: 3", "Shell > waste is 3, but it is a share"),
        ("defect: 0.02", "defect: 1", "defect is 1, but it is a share"),
        ("margin: 0.15", "margin: 1.2", "margin is 1.2, but it is a share that must stay below 100%"),
        ("margin: 0.15", "margin: 0.97", "100% of the price"),
        ("margin: 0.15", "margin: 0.15\nmargin: 0.2", "margin is given twice"),
        ("margin: 0.15", "margin: 0.15\nterms: {insurance: 0.3}", "must stay below 10%"),
        ("Ivory", "black", "black is given twice"),
        ("moq: 1000", "moq: 1,000", "moq is 1,000, and the comma"),
        ("moq: 1000", "moq: '1,000'", "Lining > moq is 1,000, which is not a plain number"),
        ("moq: 1000", "moq: 1.000", "Lining > moq is 1.000, and the dot"),
        ("Black: 400", "Black: 2.000", "colours > Black is 2.000, and the dot"),
        ("price: 95000", "price: 95.000", "Pocketing > price is 95.000, and the dot"),
        ("VND: 25400", "VND: 25.400", "rates > VND is 25.400, and the dot"),
        ("amount: 260", "amount: 1.260", "Inbound freight > amount is 1.260, and the dot"),
        ("Black: 400", "Black: 0", "colours > Black is 0. Give a whole number"),
        ("Black: 400", "Black: 12.5", "colours > Black is 12.5. Give a whole number"),
        ("price: 1.10", "price: NaN", "Lining > price is NaN"),
        ("price: 1.10", "price: 1e400", "Lining > price is 1e400"),
        ("price: 1.10", "price: -1.10", "negative"),
        ("price: 1.10", "price: [1]", "Lining > price has the wrong form"),
        ("price: 1.10", "price: !!float 1.10", "YAML tag"),
        ("price: 1.10, ", "", "Lining has no price"),
        ("pack: 5000", "pack: 1e-999999", "Thread > pack"),
        ("CNY: 7.20", "CNY: 0", "rates > CNY is 0"),
        ("currency: CNY", "currency: ¥", "not a three-letter currency code"),
        ("per: yd", "per: bolt", "Lining > per is bolt. Use one of"),
        ("name: Lining, ", "", "materials > #2 > name is missing"),
        ("defect: 0.02", "defect:", "defect is missing or empty"),
    ],
)
def test_a_slip_is_refused_with_its_file_place_and_cause(old, new, words, saved):
    message = refusal(cost, saved(blazer_with(old, new)))
    assert "sheet.yaml: " in message
    assert words in message


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        pytest.param("", "sheet.yaml", "empty", id="empty"),
        pytest.param("a: b\n c: [", "sheet.yaml", "Line 2", id="broken yaml"),
        pytest.param('{"margin": 1,\n', "sheet.json", "not valid", id="broken json"),
        pytest.param('{"margin": 1, "margin": 2}', "sheet.json", "twice", id="repeated json key"),
        pytest.param(b"PK\x03\x04\xff", "sheet.xlsx", "not UTF-8", id="binary"),
        pytest.param(ALIAS_BOMB, "sheet.yaml", "aliases", id="alias bomb"),
        pytest.param("a: &a [*a]", "sheet.yaml", "aliases", id="endless alias"),
        pytest.param("[" * 100_000, "sheet.json", "nested too deeply", id="deep"),
        pytest.param("#" * 600_000, "sheet.yaml", "512 KB", id="large"),
    ],
)
def test_a_file_that_is_no_sheet_is_refused(content, name, words, saved):
    assert words in refusal(cost, saved(content, name))


def test_the_tables_show_names_as_typed(saved, capsys):
    cost(saved(blazer_with("name: Shell", "name: '[/b] :star:'")))
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("[/b] :star:", "21.4899", "715.27", "15,726.00"))


def test_bad_input_gives_one_line_and_status_1(tmp_path):
    result = brain(str(tmp_path / "absent.yaml"), "--json")
    (line,) = [line for line in result.stderr.splitlines() if not line.startswith("import time:")]
    assert (result.returncode, result.stdout) == (1, "")
    assert "absent.yaml: The file cannot be opened" in line


def test_the_command_loads_no_heavy_library():
    result = brain(str(SHEETS / "blazer.yaml"), "--json")
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in result.stderr.splitlines()}
    assert json.loads(result.stdout)["unit_price"] == "26.21"
    assert "pydantic" in loaded
    assert not loaded & {"langgraph", "sqlalchemy", "weasyprint", "pydantic_ai"}
