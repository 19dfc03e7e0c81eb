"""Buyers' mails and tech packs, small enough to cost by hand."""

from email.message import EmailMessage
from email.utils import format_datetime, localtime, make_msgid
from functools import cache
from io import BytesIO

import pypdfium2
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

BUYER = "Anna Berg <anna@northfield.example>"
ASK = "Please quote style NF-2041, a men's shirt: 1,000 pcs in White, FOB Da Nang."
SHIRT = (
    ("Shell", "CP-1204", "100% cotton poplin 120 gsm, 145 cm", "1.5", "m"),
    ("Button", "BT-1800", "Polyester 4-hole 18L", "10", "pc"),
    ("Main label", "LB-0007", "Woven damask", "1", "pc"),
)


@cache
def tech_pack(ref="NF-2041", name="Men's shirt", rows=SHIRT, note=""):
    styles, pdf = getSampleStyleSheet(), BytesIO()
    table = Table(
        [("Material", "Code", "Description", "Consumption", "Unit"), *rows],
        style=[("GRID", (0, 0), (-1, -1), 0.5, colors.black)],
    )
    lines = [f"Style no: {ref}", f"Style name: {name}", "Bill of materials"]
    story = [
        *(Paragraph(line, styles["Heading2"]) for line in lines),
        table,
        Paragraph(note, styles["Normal"]),
    ]
    SimpleDocTemplate(pdf, pagesize=landscape(A4), invariant=True).build(story)
    return pdf.getvalue()


def rfq_mail(ask=ASK, *, files=None, sender=BUYER, subject="RFQ for spring", body=None, **headers):
    """`files` maps names to bytes, and is the shirt's pack unless it is given."""
    mail = EmailMessage()
    usual = {"From": sender, "To": "mai@factory.example", "Subject": subject}
    usual |= {"Date": format_datetime(localtime()), "Message-ID": make_msgid(domain="buyer.example")}
    for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        mail[name] = value
    mail.set_content(body or f"Dear Mai,\n\n{ask}\n\nBest regards,\nAnna Berg\nNorthfield Outfitters Ltd\n")
    for name, content in ({"NF-2041.pdf": tech_pack()} if files is None else files).items():
        mail.add_attachment(content, maintype="application", subtype="octet-stream", filename=name)
    return mail.as_bytes()


QUESTIONS = "Do you hold a GOTS certificate? Please send the lab dips by 15 March 2031."


def everyday_mail(words=QUESTIONS, subject="Certificate and lab dips", **more):
    return rfq_mail(words, files={}, subject=subject, **more)


def three_style_mail():
    refs = {"NF-3001": "Men's shirt", "NF-3002": "Camp shirt", "NF-3003": "Work shirt"}
    ask = "\n".join(["Please quote FOB Da Nang:", *(f"Style {ref}: 600 pcs, Navy" for ref in refs)])
    return rfq_mail(
        ask, files={f"pack {index}.pdf": tech_pack(*style) for index, style in enumerate(refs.items())}
    )


def pdf_text(content):
    return "\n".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(content))
