"""Keeping a logo with a clear background visible on any ground."""

import io
from functools import lru_cache

from wordlab.core.pictures import Picture
from wordlab.printing.colours import BLACK, WHITE, contrast

_LOST = 1.5  # an edge with less contrast than this is lost on its ground
_MOST_LOST = 0.15  # of the outline
_LOOKED_AT = (256, 256)  # pixels


@lru_cache(maxsize=16)
def plate_for(logo: Picture, ground: str) -> str:
    """The colour to put behind a logo that would be lost on this ground. Empty if it needs none.

    The outline decides, since a mean colour would miss dark lettering beside a bright emblem.
    """
    outline = _outline_of(logo)

    def lost_on(colour: str) -> int:
        return sum(count for tone, count in outline.items() if contrast(tone, colour) < _LOST)

    if lost_on(ground) <= _MOST_LOST * sum(outline.values()):
        return ""
    plate = min(WHITE, BLACK, key=lost_on)
    return plate if lost_on(plate) < lost_on(ground) / 2 else ""


@lru_cache(maxsize=4)
def middle_tone(picture: Picture) -> str:
    """The mean colour of the middle of a picture, where a logo would lie."""
    from PIL import Image

    image = Image.open(io.BytesIO(picture.content)).convert("RGB")
    return "#" + image.resize((3, 3), Image.Resampling.BOX).crop((1, 1, 2, 2)).tobytes().hex()


def _outline_of(logo: Picture) -> dict[str, int]:
    """How many pixels of each colour border on a clear one. A logo that brings its own ground has none."""
    import numpy as np
    from PIL import Image, ImageFilter

    image = Image.open(io.BytesIO(logo.content)).convert("RGBA")
    image.thumbnail(_LOOKED_AT)
    alpha = image.getchannel("A")
    is_solid = np.asarray(alpha) > 127
    borders_clear = np.asarray(alpha.filter(ImageFilter.MinFilter(3))) <= 127
    tones, counts = np.unique(np.asarray(image)[is_solid & borders_clear, :3], axis=0, return_counts=True)
    return {"#" + tone.tobytes().hex(): int(count) for tone, count in zip(tones, counts)}
