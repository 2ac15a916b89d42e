"""A designer's picture, checked and small enough to keep inside a deck."""

import base64
import binascii
import io
import os
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.errors import DeckError, quoted

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 5_000_000
MOST_PIXELS = 25_000_000
LONGEST_SIDE = 2200  # 300 dpi on the largest named card
_KEPT_BYTES = 1_000_000  # every save and every draft holds the picture again
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


@dataclass(frozen=True)
class Picture:
    """A PNG or a JPEG. Get one from `read_picture`."""

    content: bytes = field(repr=False)
    width: int
    height: int

    @property
    def address(self) -> str:
        """A data: address, for a web page or a deck file."""
        format = "png" if self.content.startswith(b"\x89PNG") else "jpeg"
        return f"data:image/{format};base64,{base64.b64encode(self.content).decode()}"

    def within(self, side: int) -> "Picture":
        """The picture with no side longer than so many pixels."""
        return self if max(self.width, self.height) <= side else _shrunk(self, side)

    def __str__(self) -> str:
        return f"a picture of {self.width} × {self.height} pixels, {len(self.content) / 1000:,.1f} kB"


def read_picture(name: str, given: object) -> Picture:
    """The picture in a file or in bytes. `name` says which picture it is, in messages."""
    if isinstance(given, Picture):
        return given
    if isinstance(given, bytes):
        return _checked(name, given)
    if not isinstance(given, str | os.PathLike):
        raise DeckError(f"{name}: {quoted(given)} is not a picture. Give the path of a PNG or JPEG file.")
    path = Path(os.path.expanduser(given))
    try:
        with path.open("rb") as file:
            return _checked(f"{name}, {path.name}", file.read(MOST_BYTES + 1))
    except OSError as error:
        raise DeckError(f"{name}: {quoted(path.name)} cannot be read ({error.strerror}). Check its path.") from None


def stored_picture(name: str, address: object) -> Picture:
    """The picture in a deck file. It is never a path, so that opening a deck reads no other file."""
    if not isinstance(address, str) or not address.startswith("data:image/"):
        raise DeckError(f"{name}: {quoted(address)} is not a stored picture. Delete it, and add one in the Print tab.")
    try:
        return _checked(name, base64.b64decode(address.partition(",")[2], validate=True))
    except binascii.Error:
        raise DeckError(f"{name}: the stored picture is damaged. Delete it, and add it in the Print tab.") from None


@lru_cache(maxsize=8)
def _checked(name: str, content: bytes) -> Picture:
    if len(content) > MOST_BYTES:
        raise DeckError(f"{name}: the picture is too large. Save a copy under {MOST_BYTES // 10**6} MB.")
    image = _decoded(name, content)
    small = len(content) <= _KEPT_BYTES and max(image.size) <= LONGEST_SIDE
    # A photo's EXIF may turn it on its side, and may say where it was taken.
    plain = image.format in ("PNG", "JPEG") and image.mode in ("RGB", "RGBA") and not image.getexif()
    return Picture(content, *image.size) if small and plain else _encoded(image, LONGEST_SIDE)


def _decoded(name: str, content: bytes) -> "Image":
    from PIL import Image

    too_large = f"{name}: the picture is too large. Save a copy with under {MOST_PIXELS // 10**6} million pixels."
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_FORMATS)
        if image.width * image.height <= MOST_PIXELS:
            image.load()
            return image
    except Image.DecompressionBombError:
        raise DeckError(too_large) from None
    except Exception:  # Pillow has no one error for a damaged file
        raise DeckError(f"{name}: this is not a picture, or it is damaged. Save it again as PNG or JPEG.") from None
    raise DeckError(too_large)


@lru_cache(maxsize=8)
def _shrunk(picture: Picture, side: int) -> Picture:
    return _encoded(_decoded("picture", picture.content), side)


def _encoded(image: "Image", side: int) -> Picture:
    from PIL import ImageOps

    as_jpeg = image.format in ("JPEG", "MPO")
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I;16"):  # 16-bit grey, which converting would turn white
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.info.clear()
    # Too large a PNG becomes a JPEG, unless it has clear parts. After that, the picture shrinks.
    while True:
        image.thumbnail((side, side))
        file = io.BytesIO()
        image.save(file, "JPEG" if as_jpeg else "PNG", quality=88)
        if file.tell() <= _KEPT_BYTES:
            return Picture(file.getvalue(), *image.size)
        if as_jpeg or image.mode == "RGBA":
            side = max(image.size) * 3 // 4
        as_jpeg = image.mode == "RGB"
