"""The pages of a PDF or of an image file as pictures, turned and cropped as a viewer shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import Protocol, cast

import pypdfium2
from PIL import Image, ImageOps, UnidentifiedImageError

from brain_contracts.messages import BrainError, TooLargeError, say
from vinmake.documents.kinds import is_image
from vinmake.documents.limits import MAX_MEGAPIXELS, MAX_PAGES
from vinmake.documents.pdf import open_pdf


class Pictures(Protocol):
    def __len__(self) -> int: ...

    def page(self, number: int, long_side: int) -> Image.Image:
        """In RGB. An image or a scan is shrunk to this size, and never enlarged."""


@contextmanager
def open_pictures(content: bytes, name: str) -> Iterator[Pictures]:
    if not is_image(content):
        with open_pdf(content, name) as document:
            yield PdfPictures(document)
        return
    with _opening(name):
        image = Image.open(BytesIO(content))
        pictures = _Frames(image, name)
    with image:
        yield pictures


class PdfPictures:
    def __init__(self, document: pypdfium2.PdfDocument) -> None:
        self._document = document

    def __len__(self) -> int:
        return len(self._document)

    def page(self, number: int, long_side: int) -> Image.Image:
        page = self._document[number - 1]
        long_side = min(long_side, _scanned_at(page) or long_side)
        # PDFium rounds up, which would add a pixel.
        picture: Image.Image = page.render((long_side - 0.01) / max(*page.get_size(), 1)).to_pil()
        page.close()
        return picture.convert("RGB")


def _scanned_at(page: pypdfium2.PdfPage) -> int | None:
    """For a page that is one picture, the long side that draws it pixel for pixel."""
    only, *others = [*islice(page.get_objects(max_depth=1), 2)] or [None]
    if others or not isinstance(only, pypdfium2.PdfImage):
        return None
    left, bottom, right, top = only.get_bounds()
    pixels: int = round(max(only.get_px_size()) * max(page.get_size()) / max(right - left, top - bottom, 1))
    return pixels


class _Frames:
    def __init__(self, image: Image.Image, name: str) -> None:
        self._image, self._name = image, name
        # Other formats' frames are an animation, or a camera's previews.
        self._count: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        if self._count > MAX_PAGES:
            raise TooLargeError(say("documents.too_many_pages", name=name, limit=MAX_PAGES))

    def __len__(self) -> int:
        return self._count

    def page(self, number: int, long_side: int) -> Image.Image:
        with _opening(self._name):
            self._image.seek(number - 1)
            if self._image.width * self._image.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            self._image.draft("RGB", (long_side, long_side))
            picture = ImageOps.exif_transpose(_with_square_pixels(self._image))
            if picture.mode.startswith(("I", "F")):
                picture = _in_eight_bits(picture)
            if picture.has_transparency_data:
                paper = Image.new("RGBA", picture.size, "white")
                picture = Image.alpha_composite(paper, picture.convert("RGBA"))
            picture = picture.convert("RGB")
        picture.thumbnail((long_side, long_side))
        return picture


def _with_square_pixels(image: Image.Image) -> Image.Image:
    """A fax has half as many dots down the page as across it."""
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if image.format != "TIFF" or not 1.5 * down < across < 2.5 * down:
        return image
    return image.convert("L").resize((image.width, round(image.height * across / down)))


def _in_eight_bits(grey: Image.Image) -> Image.Image:
    """Pillow's own conversion turns every shade past 255 white."""
    shades = grey.convert("F")
    scale = 255 / (cast(float, shades.getextrema()[1]) or 1)
    return shades.point(lambda shade: shade * scale).convert("L")


@contextmanager
def _opening(name: str) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise TooLargeError(say("documents.too_many_pixels", name=name, limit=MAX_MEGAPIXELS)) from None
    except UnidentifiedImageError:
        raise BrainError(say("documents.unknown_picture", name=name)) from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise BrainError(say("documents.broken", name=name)) from error
