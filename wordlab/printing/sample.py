"""A few pieces side by side, as one small picture."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from wordlab.printing.drawing import Drawing
from wordlab.printing.images import pngs
from wordlab.printing.pieces import Part
from wordlab.words.phrases import shortened

WIDTH = 800  # on screen
LONGEST_SIDE = 170
GAP = 8
SHARPNESS = 1.5  # pixels of the picture to one on screen
COLOURS = 96


class Sample(NamedTuple):
    png: bytes
    description: str
    width: int


def sample_of(part: Part) -> Sample | None:
    """As many pieces as fit in a row, from all through the part, and their back."""
    if not part.pieces:
        return None
    first = part.pieces[0].front
    scale = min(LONGEST_SIDE / max(first.width, first.height), 1.2)
    backs = [part.back] if part.back else []
    room = int(WIDTH // (first.width * scale + GAP)) - len(backs)
    pieces = part.pieces[:: max(1, len(part.pieces) // room)][:room]
    row = _side_by_side([*(piece.front for piece in pieces), *backs], scale)
    description = ", ".join(shortened(piece.name, 40) for piece in pieces)
    return Sample(_small_png(row), description, round(row.width))


def _side_by_side(faces: Sequence[Drawing], scale: float) -> Drawing:
    width = sum(face.width * scale + GAP for face in faces)
    height = max(face.height for face in faces) * scale + GAP
    row = Drawing(width, height, faces[0].press)
    left = GAP / 2
    for face in faces:
        row.inset(face, left, GAP / 2, face.width * scale, radius=6)
        left += face.width * scale + GAP
    return row


def _small_png(drawing: Drawing) -> bytes:
    """A notebook stores its pictures, and few colours take a third of the room."""
    [png] = pngs([drawing.scaled(drawing.width * SHARPNESS)], lambda share: None)
    file = io.BytesIO()
    Image.open(io.BytesIO(png)).quantize(COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
