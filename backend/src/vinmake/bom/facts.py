"""What a material's description says about it: composition, weight, width, code and supplier."""

import re
from decimal import Decimal

from vinmake.bom.terms import one_line, terms, words

CM_PER_INCH = Decimal("2.54")
GSM_PER_OUNCE = Decimal("33.9057")
# No cloth is woven narrower or wider, so a figure outside these is another measure, such as a zip's length.
_WIDTHS_IN_INCHES = (28, 84)
_WIDTHS_IN_CM = (70, 320)
_WEIGHTS = (8, 1200)

_FIGURE = r"(?<![\d.,])(\d{1,4}(?:[.,]\d{1,2})?)"
_SHARE = re.compile(r"(\d{1,3}(?:[.,]\d)?\s*%)")
_CLAUSE_END = re.compile(r"[\d%,;/()]")
_LONGEST_FIBRE = 20
_GSM = re.compile(rf"{_FIGURE}\s*(?:gsm|gms|gr?\s*/\s*(?:m2|m²|sqm|qm|mq)|แกรม)", re.IGNORECASE)
_OUNCES = re.compile(rf"{_FIGURE}\s*oz\b(?!\s*fill)", re.IGNORECASE)
_WIDTH = re.compile(
    rf"{_FIGURE}(?:\s*[\"”]?\s*[/-]\s*\d{{2,3}})?\s*(cm\b|ซม|[\"”″]|''|in\b|inch|นิ้ว)", re.IGNORECASE
)
_METRES = re.compile(r"(?i)([1-3])(?:[.,](\d\d?) ?m?|m(\d\d?))")
_BARE_FIGURE = re.compile(rf"{_FIGURE}(?:\s*[/-]\s*\d{{2,3}})?\s*g?")
_CODE = re.compile(r"(?<![\w/-])[A-Z]{1,5}(?:-[A-Z]{0,4}\d[A-Z\d]*|\d{4,}[A-Z]?)(?:-[A-Z\d]+)*(?![\w/])")
_LABELLED = re.compile(r"([^\W\d_][^:,;\n]{1,24}):[ \t]*([^,;\n]+)")


def composition_in(text: str) -> str | None:
    before, *parts = _SHARE.split(one_line(text, 2000))
    shares, gaps = parts[::2], parts[1::2]
    is_whole = sum(decimal_of(share.strip("% ")) for share in shares) == 100
    following = [_CLAUSE_END.split(gap)[0].strip() for gap in gaps]
    fibres = [_fibre(text) for text in following]
    # Asian mills put the fibre first, as in "Cotton 95% Spandex 5%".
    leading = [_last_fibre(gap) for gap in [before, *gaps][:-1]]
    if is_whole and all(leading) and not all(fibres):
        fibres = leading
    elif is_whole and any(fibres):
        # The rest is a fibre that the vocabulary lacks.
        fibres = [fibre or text.partition(" ")[0] for fibre, text in zip(fibres, following, strict=True)]
    named = (f"{share} {fibre}" for share, fibre in zip(shares, fibres, strict=True) if fibre)
    return one_line(", ".join(named)) or None


def gsm_in(text: str, weight_column: str = "") -> Decimal | None:
    both = f"{weight_column}; {text}"
    if grams := _BARE_FIGURE.fullmatch(weight_column) or _GSM.search(both):
        return within(decimal_of(grams[1]), _WEIGHTS)
    if ounces := _OUNCES.search(both):
        return within(Decimal(round(decimal_of(ounces[1]) * GSM_PER_OUNCE)), _WEIGHTS)
    return None


def width_in(text: str, width_column: str = "") -> Decimal | None:
    """In centimetres. A range such as 58/60" gives its lower end."""
    if metres := _METRES.fullmatch(width_column) or _metres_in(text, width_column):
        return within(100 * Decimal(f"{metres[1]}.{metres[2] or metres[3]}"), _WIDTHS_IN_CM)
    if bare := _BARE_FIGURE.fullmatch(width_column):
        return _centimetres(decimal_of(bare[1]), '"') or _centimetres(decimal_of(bare[1]), "cm")
    widths = (
        _centimetres(decimal_of(size), unit) for size, unit in _WIDTH.findall(f"{width_column}; {text}")
    )
    return next(filter(None, widths), None)


def code_in(text: str) -> str | None:
    code = _CODE.search(text)
    return one_line(code[0]) if code else None


def labelled_in(text: str, role: str) -> str | None:
    """The value after a label inside a cell, as in "Mill: Aruvel"."""
    for label, value in _LABELLED.findall(text):
        if terms("columns", "roles").whole(label) == role:
            return one_line(value)
    return None


def _fibre(text: str) -> str | None:
    """The start of the text, up to the end of the fibre that it names."""
    grades = sum(hit.end - hit.start for hit in terms("materials", "fibre_grades").find(text))
    fibres = terms("materials", "fibres").find(text)
    if not fibres or fibres[0].start > grades:
        return None
    ends = (end for end in range(len(text) + 1) if words(text[:end]) == words(text)[: fibres[0].end])
    return text[: next(ends, len(text))].strip()


def _last_fibre(text: str) -> str | None:
    """The end of the text, where that is a fibre's name."""
    text = text.strip(" :")[-_LONGEST_FIBRE:]
    starts = (
        at for at in range(len(text)) if not re.fullmatch(r"[a-zA-Z]{2}", text[max(at - 1, 0) : at + 1])
    )
    name = next((text[at:] for at in starts if terms("materials", "fibres").whole(text[at:])), "")
    return re.sub(r"^[\W\d]+", "", name) or None


def _metres_in(text: str, width_column: str) -> re.Match[str] | None:
    """Only after a word for the width, as in "khổ 1m5", since other metres are a consumption."""
    for label, figure in [] if width_column else re.findall(r"([^\W\d]+):? (\d[.,m]\d\d? ?m?)\b", text):
        if terms("columns", "roles").whole(label) == "width":
            return _METRES.fullmatch(figure.strip())
    return None


def _centimetres(size: Decimal, unit: str) -> Decimal | None:
    if unit.lower() in ("cm", "ซม"):
        return within(size, _WIDTHS_IN_CM)
    inches = within(size, _WIDTHS_IN_INCHES)
    return inches * CM_PER_INCH if inches else None


def decimal_of(text: str) -> Decimal:
    return Decimal(text.replace(",", "."))


def within(value: Decimal, bounds: tuple[int, int]) -> Decimal | None:
    return value if bounds[0] <= value <= bounds[1] else None
