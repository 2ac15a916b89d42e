"""What every piece of one printing shares."""

from dataclasses import dataclass

from wordlab.core.look import Look, Size
from wordlab.core.wording.catalogues import Catalogue
from wordlab.printing.colours import Palette

MM = 72 / 25.4
BLEED = 9  # the eighth of an inch that print shops ask for
# Width and height in points.
SIZES = {"poker": (180, 252), "bridge": (162, 252), "mini": (126, 180), "square": (180, 180), "large": (360, 504)}


@dataclass(frozen=True)
class Press:
    """Get one from `Art.press`."""

    name: str
    version: str
    palette: Palette
    style: str  # of titles
    catalogue: Catalogue
    look: Look
    size: Size = "poker"
    save_ink: bool = False
    font: bytes | None = None

    @property
    def card(self) -> tuple[float, float]:
        """A card's width and height, in points."""
        if isinstance(self.size, str):
            return SIZES[self.size]
        return self.size[0] * MM, self.size[1] * MM
