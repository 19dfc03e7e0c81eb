import json
import subprocess
import sys
from decimal import Decimal
from io import BytesIO
from pathlib import Path

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak

from brain_contracts.bom_agent import Material, SettledAnswer
from brain_contracts.messages import say
from tests.bom.packs import AMOUNTS, HEADER, ROWS, amounts, generate, pdf, printed, table, workbook
from vinmake.bom.agent import LocalBomAgent
from vinmake.documents.kinds import describe_file
from vinmake.documents.limits import MAX_PAGES
from vinmake.wording import render

EVALS = Path(__file__).parents[3] / "evals"
PACK = pdf("Style no: AB-1234", "Style name: Harbour jacket", "Season: AW27", table([HEADER, *ROWS]))


def blank_pages(count):
    content = BytesIO()
    canvas = Canvas(content)
    for _ in range(count):
        canvas.showPage()
    canvas.save()
    return content.getvalue()


BAD_FILES = {
    "documents.empty": b"",
    "documents.broken": PACK[:400],
    "documents.encrypted": pdf("Secret", encrypt="password"),
    "documents.too_many_pages": blank_pages(MAX_PAGES + 1),
}


def by_id(response):
    return {line.id: line for line in response.lines}


def summarize(content, name="pack.pdf", refs=()):
    return LocalBomAgent(lambda _: content).summarize(describe_file(name, content), list(refs))


def test_a_summary_names_the_style_and_whole_refs():
    summary = summarize(PACK, "ZZ9_final.pdf", ["ab-1234", "AB-123", "1234", "ZZ9"])
    assert (summary.is_tech_pack, summary.style_ref, summary.category) == (True, "AB-1234", "jacket")
    assert (summary.style_name, summary.season, summary.mentions) == (
        "Harbour jacket",
        "AW27",
        ["ab-1234", "ZZ9"],
    )
    assert not summarize(pdf("Invoice 2291", "500 jackets, style AB-1234")).is_tech_pack


@pytest.mark.parametrize("code", BAD_FILES)
def test_a_bad_file_is_a_problem_and_the_others_are_still_read(code):
    assert summarize(BAD_FILES[code]).problem.code == code
    response = generate(BAD_FILES[code], PACK)
    assert [(problem.code, problem.args["name"]) for problem in response.problems] == [(code, "pack1.pdf")]
    assert response.lines[0].component == "Shell"


def test_a_pdf_that_only_restricts_editing_is_read():
    restricted = StandardEncryption("", ownerPassword="owner", canModify=0, canCopy=0)
    assert amounts(pdf(table([HEADER, *ROWS]), encrypt=restricted)) == AMOUNTS


def test_progress_names_the_page():
    said = []
    generate(pdf("Cover", PageBreak(), table([HEADER, *ROWS])), progress=said.append)
    assert [(message.args["page"], message.args["pages"]) for message in said] == [("2", "2")]


def test_templates_never_double_a_printed_line():
    rows = [
        ["Item", "Qty"],
        ["Vải chính", "1.5 m"],
        ["Zip-lock bag", 1],
        ["Size/care label", 1],
        ["ด้าย", "90 m"],
    ]
    lines = generate(workbook([*rows, ["Swing ticket", 1]]), category="generic").lines
    guessed = [(line.id, line.confidence) for line in lines if line.origin == "template"]
    assert guessed == [("template:main_label", "LOW"), ("template:carton", "LOW")]


def test_settled_answers_return_or_drop_their_lines():
    bag = Material(component="Recycled bag", kind="polybag", consumption=2, unit="pc")
    settled = [
        SettledAnswer(line_id="template:polybag", material=bag, settled_by="Mai"),
        SettledAnswer(line_id="template:hangtag", material=None, settled_by="Mai"),
    ]
    lines = by_id(generate(PACK, settled=settled))
    line = lines["template:polybag"]
    assert (line.component, line.consumption, line.confidence, line.settled_by) == (
        "Recycled bag",
        2,
        "MEDIUM",
        "Mai",
    )
    assert "template:hangtag" not in lines


def test_a_cloth_settled_for_another_style_does_not_replace_the_one_asked_for():
    wool = Material(component="Wool", kind="main_fabric", description="flannel", consumption=2, unit="m")
    settled = [SettledAnswer(line_id="template:main_fabric", material=wool, settled_by="Mai")]
    cloth = generate(description="Shirts in 100% linen", settled=settled).lines[0]
    assert (cloth.composition, cloth.confidence) == ("100% linen", "LOW")


def test_a_revised_pack_keeps_its_ids_and_takes_missing_amounts_from_the_past():
    before = printed(PACK)
    revised = workbook([HEADER, *reversed(ROWS[1:]), [*ROWS[0][:3], "TBC", "m"]])
    after = printed(revised, past_lines=before)
    assert {line.id for line in after} == {line.id for line in before}
    shell = after[-1]
    assert (shell.consumption, shell.consumption_source, shell.confidence) == (
        Decimal("1.65"),
        "past_style",
        "MEDIUM",
    )


def test_with_no_pack_the_mail_gives_the_visible_lines():
    mail = "800 jackets in twill, 98% cotton 2% elastane, 280 gsm, lining 100% polyester taffeta, metal zip."
    response = generate(description=mail)
    lines = by_id(response)
    cloth = lines["template:main_fabric"]
    assert (response.category, cloth.composition, cloth.gsm) == ("jacket", "98% cotton, 2% elastane", 280)
    assert lines["template:lining"].composition == "100% polyester"
    assert [line.kind for line in response.lines].count("zip") == 1
    assert {(line.origin, line.confidence) for line in response.lines} == {("template", "LOW")}


@pytest.mark.parametrize(
    ("mail", "composition", "lined"),
    [
        ("Fully lined blazer in 100% wool flannel", "100% wool", True),
        ("Unlined blazer, 100% linen", "100% linen", False),
        ("Áo vest vải 65% polyester 35% viscose, không lót", "65% polyester, 35% viscose", False),
    ],
)
def test_the_mail_says_whether_there_is_a_lining(mail, composition, lined):
    lines = by_id(generate(description=mail))
    assert (lines["template:main_fabric"].composition, "template:lining" in lines) == (composition, lined)


def test_the_requests_category_outranks_the_packs_and_that_the_mails():
    assert generate(PACK, description="a skirt", category="blazer").template_version == "blazer_v1"
    assert generate(PACK, description="a skirt").category == "jacket"


def test_sewing_minutes_are_printed_or_the_categorys():
    stated = generate(pdf("Jacket. SMV: 42.5", table([HEADER, *ROWS]))).sewing_minutes
    assert (stated.minutes, stated.source, stated.provenance.page) == (Decimal("42.5"), "document", 1)
    assert generate(PACK).sewing_minutes.source == "default"


def test_sewing_minutes_are_a_past_styles_or_grow_with_a_lining():
    assert generate(PACK, past_sewing_minutes=51).sewing_minutes.model_dump(exclude_none=True) == {
        "minutes": 51,
        "source": "past_style",
    }
    unlined = workbook([HEADER, ROWS[0], *ROWS[2:]])
    minutes = [generate(pack, category="skirt").sewing_minutes.minutes for pack in (unlined, PACK)]
    assert minutes == [15, 23]


def test_a_part_that_only_the_notes_speak_of_is_asked_about_with_their_words():
    def asked(note):
        lines = generate(pdf(table([HEADER, *ROWS]), PageBreak(), note), category="dress").lines
        return [line for line in lines if line.kind in ("zip", "hardware")]

    zip_line, hook = asked("Hem is blind stitched. Invisible zip at centre back.")
    assert (zip_line.confidence, zip_line.provenance.page) == ("LOW", 2)
    assert (zip_line.doubt.args["words"], hook.component) == ("Invisible zip at centre back", "Hook and eye")
    assert asked("Pull-on style, no zip. Pack in a zip-lock bag.") == []
    assert asked("Zip code 10115. Zipper replaced by buttons.") == []


def test_a_table_of_a_brands_own_names_is_still_read():
    rows = [[name, "", "Front", 1, "pc"] for name in ("Fidlo", "Tug", "Snugger", "Keeper", "Kicker")]
    assert len(printed(workbook([HEADER, ROWS[0], *rows]))) == 6


def test_of_two_alternative_amounts_the_first_is_a_guess():
    rows = [["Material", "Usage 58 in", "Usage 44 in", "Unit"], ["Shell", 1.4, 1.9, "m"], ["Zip", 1, 1, "pc"]]
    assert [line.confidence for line in printed(workbook(rows))] == ["LOW", "HIGH"]


def test_artwork_is_a_process_or_a_line_and_never_both():
    artwork = [
        ["Chest embroidery", "8,000 stitches", "Chest", "1", "pc"],
        ["Heat transfer", "Logo", "Back", "1", "pc"],
    ]
    response = generate(pdf(table([HEADER, *ROWS, *artwork]), PageBreak(), "Heat transfer at centre back."))
    assert [(process.name, process.provenance.page) for process in response.processes] == [("Embroidery", 1)]
    assert [line.component for line in response.lines if line.origin == "text"][5:] == ["Heat transfer"]


def test_only_the_bodys_cloth_is_the_main_fabric():
    rows = [
        ["Poplin", "Check", "Inner yoke", 0.2, "m"],
        ["Oxford", "Plain", "Body", 1.5, "m"],
        ["Mesh", "", "Body lining", 1, "m"],
    ]
    assert [line.kind for line in printed(workbook([HEADER, *rows]))] == [
        "contrast_fabric",
        "main_fabric",
        "lining",
    ]


def brain_bom(*arguments):
    program = [sys.executable, "-X", "importtime", "-c", "from vinmake.cli import main; main()", "bom"]
    done = subprocess.run([*program, *map(str, arguments)], capture_output=True, text=True)
    imports = [line for line in done.stderr.splitlines() if line.startswith("import time:")]
    return done, "\n".join(imports), [line for line in done.stderr.splitlines() if line not in imports]


def test_the_command_prints_json_and_loads_no_heavy_library(tmp_path):
    (tmp_path / "pack.pdf").write_bytes(PACK)
    done, imports, _ = brain_bom(tmp_path / "pack.pdf", "--json")
    assert json.loads(done.stdout)["lines"][0]["consumption"] == "1.65"
    assert "pydantic" in imports
    assert not [name for name in ("langgraph", "sqlalchemy", "weasyprint") if name in imports]


def test_the_command_names_an_unreadable_file_in_one_line(tmp_path):
    (tmp_path / "cut.pdf").write_bytes(PACK[:400])
    done, _, errors = brain_bom(tmp_path / "cut.pdf")
    assert (done.returncode, done.stdout, len(errors)) == (1, "", 1)
    assert "cut.pdf is damaged" in errors[0]


def test_the_command_outlives_a_parser_that_crashes_in_its_forked_child(tmp_path):
    (tmp_path / "pack.pdf").write_bytes(PACK)
    crash = "import os, pypdfium2; pypdfium2.PdfDocument.__init__ = lambda *_: os.abort()"
    program = [sys.executable, "-c", f"{crash}; from vinmake.cli import main; main()"]
    done = subprocess.run([*program, "bom", tmp_path / "pack.pdf"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"brain: {render(say('pool.crashed', name='pack.pdf'))}\n")
