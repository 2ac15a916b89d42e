"""Font files: the packaged ones for each style, and a designer's own."""

import hashlib
import io
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont


class _File(NamedTuple):
    package: str
    path: str


def _sans(weight: str) -> _File:
    return _File("font_source_sans_pro", f"files/SourceSansPro-{weight}.ttf")


_FREDOKA = _File("font_fredoka_one", "files/FredokaOne-Regular.ttf")
_DEJAVU = _File("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf")
_DEJAVU_BOLD = _File("matplotlib", "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf")
# Each style's fonts, in the order in which they are tried.
STYLES = {
    "plain": (_sans("Regular"), _DEJAVU),
    "italic": (_sans("It"), _sans("Regular"), _DEJAVU),
    "bold": (_sans("Semibold"), _DEJAVU_BOLD, _DEJAVU),
    "heavy": (_sans("Black"), _DEJAVU_BOLD, _DEJAVU),
    "fast": (_sans("BlackIt"), _sans("Black"), _DEJAVU_BOLD, _DEJAVU),
    "round": (_FREDOKA, _sans("Black"), _DEJAVU_BOLD, _DEJAVU),
}


class Font:
    """A TrueType font. Widths are in ems, and outlines in the font's own units."""

    def __init__(self, content: bytes) -> None:
        font = TTFont(io.BytesIO(content), fontNumber=0, lazy=True)
        names = font.getBestCmap()
        self.content = content
        self.name = "f" + hashlib.sha256(content).hexdigest()[:8]
        self.em = font["head"].unitsPerEm
        self.has_outlines = "glyf" in font
        self.glyphs = {chr(code): font.getGlyphID(name) for code, name in names.items()}
        self.widths = {chr(code): font["hmtx"][name][0] / self.em for code, name in names.items()}
        self._names = font.getGlyphOrder()
        self._shapes = font.getGlyphSet()
        self._outlines: dict[int, str] = {}

    def outline(self, glyph: int) -> str:
        """A glyph as an SVG path, with y growing upwards."""
        if glyph not in self._outlines:
            pen = SVGPathPen(self._shapes, lambda number: f"{number:.0f}")
            self._shapes[self._names[glyph]].draw(pen)
            self._outlines[glyph] = pen.getCommands()
        return self._outlines[glyph]

    def width(self, text: str) -> float:
        """Of characters set side by side, with no shaping."""
        return sum(self.widths.get(character, 0) for character in text)


def fonts_of(style: str, own: bytes | None) -> Iterator[Font]:
    """The designer's font and then the style's, each loaded only when those before it fall short."""
    if own:
        yield own_font(own)
    yield from map(_packaged, STYLES[style])


@cache
def _packaged(file: _File) -> Font:
    # Found, not imported: matplotlib takes longer to import than a whole deck takes to draw.
    spec = find_spec(file.package)
    if spec is None or spec.origin is None:
        raise ValueError(f"The fonts of {file.package} are not installed. Install wordlab again.")
    return Font((Path(spec.origin).parent / file.path).read_bytes())


@lru_cache(maxsize=4)
def own_font(content: bytes) -> Font:
    """A designer's font, or a ValueError."""
    try:
        font = Font(content)
    except Exception:  # fontTools has no one error for a damaged file
        raise ValueError("font: this is not a font file that can be read. Give a TrueType font (.ttf).") from None
    if not font.has_outlines or content.startswith(b"wOF"):
        raise ValueError("font: a web font or one with PostScript outlines cannot be embedded. Give its .ttf version.")
    return font
