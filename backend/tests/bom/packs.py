"""Makes small tech packs, and reads them as a workflow would."""

from io import BytesIO

import openpyxl
import pypdfium2
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from brain_contracts.bom_agent import BomGenerationRequest
from vinmake.bom.agent import LocalBomAgent
from vinmake.documents.kinds import describe_file

HEADER = ["Component", "Description", "Placement", "Qty", "UOM"]
ROWS = [
    ["Shell", 'Cotton twill, 100% cotton,\n240 gsm, 58/60"', "Body", "1.65", "m"],
    ["Body\nlining", "Taffeta", "Inside body\nand sleeves", "1.2", "yd"],
    ["Horn button", "24L, four holes", "Front", "6", "pcs"],
    ["Sewing thread", "Tex 27", "All seams", "180", "m"],
    ["Care label", "Printed satin", "Side seam", "1", "pc"],
]
AMOUNTS = [
    ("Shell", "1.65 m"),
    ("Body lining", "1.2 yd"),
    ("Horn button", "6 pc"),
    ("Sewing thread", "180 m"),
    ("Care label", "1 pc"),
]
RULED = [("GRID", (0, 0), (-1, -1), 0.5, colors.black)]


def everywhere(command, *values):
    return (command, (0, 0), (-1, -1), *values)


def table(rows, style=RULED, **options):
    return Table(rows, style=[everywhere("FONTSIZE", 8), everywhere("LEADING", 10), *style], **options)


def pdf(*parts, **options):
    content = BytesIO()
    normal = getSampleStyleSheet()["BodyText"]
    story = [Paragraph(part, normal) if isinstance(part, str) else part for part in parts]
    SimpleDocTemplate(content, pagesize=A4, **options).build(story)
    return content.getvalue()


def workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def picture(content, dpi=200, page=1):
    return pypdfium2.PdfDocument(content)[page - 1].render(dpi / 72).to_pil().convert("RGB")


def saved(image, kind="PNG", **options):
    content = BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


def generate(*contents, progress=lambda message: None, **request):
    files = [describe_file(f"pack{number}.pdf", content) for number, content in enumerate(contents, 1)]
    stored = {file.sha256: content for file, content in zip(files, contents, strict=True)}
    agent = LocalBomAgent(stored.__getitem__)
    return agent.generate(BomGenerationRequest(request_id="test", files=files, **request), progress)


def printed(*contents, **request):
    return [line for line in generate(*contents, **request).lines if line.origin != "template"]


def amounts(*contents, **request):
    return [
        (
            line.component,
            f"{line.consumption:f} {line.unit}" if line.consumption_source == "document" else None,
        )
        for line in printed(*contents, **request)
    ]
