"""A page as JPEGs that a model will not shrink, so that its small print survives."""

from io import BytesIO
from math import ceil

from PIL import Image

from vinmake.documents.pictures import open_pictures

# Claude Sonnet 4.6 shrinks a picture past this many pixels a side, or this many patches.
LONGEST_SIDE = 1568
PATCH, MOST_PATCHES = 28, 1568

_DRAWN_AT = 3000
_OVERLAP = 84
_MOST_TILES = 6
_PAPER_FROM = 235


def page_tiles(content: bytes, name: str, number: int, *, small_print: bool) -> list[bytes]:
    """Without its margins. For small print, strips from top to bottom that overlap, so that no row is cut."""
    with open_pictures(content, name) as pictures:
        page = pictures.page(number, _DRAWN_AT)
    page = page.crop(page.convert("L").point(lambda shade: 255 * (shade < _PAPER_FROM)).getbbox())
    if not small_print:
        side = PATCH * int(MOST_PATCHES**0.5)
        page.thumbnail((side, side))
        return [_jpeg(page)]
    strip = PATCH * (MOST_PATCHES // ceil(min(page.width, LONGEST_SIDE) / PATCH))
    strip = min(strip, LONGEST_SIDE)
    page.thumbnail((LONGEST_SIDE, _MOST_TILES * (strip - _OVERLAP)))
    tops = range(0, max(page.height - _OVERLAP, 1), strip - _OVERLAP)
    return [_jpeg(page.crop((0, top, page.width, min(top + strip, page.height)))) for top in tops]


def _jpeg(picture: Image.Image) -> bytes:
    saved = BytesIO()
    picture.save(saved, "JPEG", quality=88)
    return saved.getvalue()
