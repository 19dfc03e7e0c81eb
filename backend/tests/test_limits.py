"""Input that is past a limit is refused in words, by a process that has little memory and processor time."""

import json
import resource
import subprocess
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pypdfium2
import pytest
from openpyxl import Workbook
from PIL import Image

from tests.commands import BRAIN
from tests.desk import refusal
from tests.mails import rfq_mail

MEGABYTE = 2**20


def saved(save):
    save(content := BytesIO())
    return content.getvalue()


def many_pages():
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(1001):
        pdf.new_page(100, 100)
    return saved(pdf.save)


def swollen_workbook():
    content = BytesIO(saved(Workbook().save))
    with (
        ZipFile(content, "a", ZIP_DEFLATED, compresslevel=1) as workbook,
        workbook.open("xl/more.xml", "w") as part,
    ):
        for _ in range(1001):
            part.write(bytes(MEGABYTE))
    return content.getvalue()


def nested_mail():
    opening = "".join(
        f"Content-Type: multipart/mixed; boundary={depth}x\n\n--{depth}x\n" for depth in range(5000)
    )
    return f"From: a@buyer.example\nSubject: RFQ\n{opening}".encode()


def doubling_aliases():
    levels = [f"a{level}: &a{level} [*a{level - 1}, *a{level - 1}]" for level in range(1, 60)]
    return "\n".join(["a0: &a0 [1]", *levels, "materials: *a59"]).encode()


FILES = {
    "pages.pdf": ("bom", many_pages, "1000 pages"),
    "pixels.png": (
        "bom",
        lambda: saved(lambda file: Image.new("1", (12_000, 12_000)).save(file, "PNG")),
        "120",
    ),
    "swollen.xlsx": ("prices check", swollen_workbook, "1000 MB"),
    "cells.csv": ("prices check", lambda: b"a,b,c,d,e\n" * 500_000, "2000000"),
    "nested.eml": ("read-mail", nested_mail, "too many parts"),
    "aliases.yaml": ("cost", doubling_aliases, ""),
    "nested.json": ("cost", lambda: b"[" * 100_000, ""),
}


def confined():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    resource.setrlimit(resource.RLIMIT_DATA, (2048 * MEGABYTE, 2048 * MEGABYTE))


@pytest.mark.parametrize("name", FILES)
def test_a_file(tmp_path, name):
    command, make, limit = FILES[name]
    (tmp_path / name).write_bytes(make())

    done = subprocess.run(
        [BRAIN, *command.split(), name], cwd=tmp_path, preexec_fn=confined, capture_output=True, text=True
    )

    [line] = done.stderr.splitlines()
    assert (done.returncode, name in line, limit in line.replace(",", "")) == (1, True, True), line


def test_a_request(factory):
    mai, card = factory.mai, factory.card_at("intake")

    def edit(body):
        return mai.http.post(
            f"/cards/{card['id']}/edits", content=body, headers={"Content-Type": "application/json"}
        )

    assert refusal(edit(json.dumps({"version": 1, "edit": {"op": "x" * MEGABYTE}}))) == (413, "api.too_large")
    for depth in (500, 100_000):
        nested = json.dumps({"version": card["version"], "edit": {"op": "set_terms", "terms": "deep"}})
        nested = nested.replace('"deep"', "[" * depth + "]" * depth)
        assert refusal(edit(nested)) == (422, "api.invalid")
    too_large = mai.http.post("/uploads", json={"name": "a.pdf", "size": 100 * MEGABYTE + 1})
    assert refusal(too_large) == (413, "uploads.too_large")
    file = mai.upload("rfq.eml", rfq_mail())
    assert refusal(mai.http.post("/requests", json={"files": [file] * 51})) == (422, "api.invalid")
    assert mai.fresh(card) == card
