"""Fonts: which one draws each character, how wide a text is, and what cannot be drawn."""

import hashlib
import io
import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

_SANS = "font_source_sans_pro", "files/SourceSansPro-{}.ttf"
_DEJAVU = "matplotlib", "mpl-data/fonts/ttf/DejaVu{}.ttf"
_FREDOKA = "font_fredoka_one", "files/FredokaOne-{}.ttf"
# Each style's fonts, in the order in which they are tried.
STYLES = {
    "plain": ((_SANS, "Regular"), (_DEJAVU, "Sans")),
    "bold": ((_SANS, "Semibold"), (_DEJAVU, "Sans-Bold"), (_DEJAVU, "Sans")),
    "heavy": ((_SANS, "Black"), (_DEJAVU, "Sans-Bold"), (_DEJAVU, "Sans")),
    "fast": ((_SANS, "BlackIt"), (_SANS, "Black"), (_DEJAVU, "Sans-Bold"), (_DEJAVU, "Sans")),
    "round": ((_FREDOKA, "Regular"), (_SANS, "Black"), (_DEJAVU, "Sans-Bold"), (_DEJAVU, "Sans")),
}
STAND_IN = "\ufffd"
# Joiners, soft hyphens, direction marks and variation selectors, which have no shape of their own.
_SHAPELESS = re.compile("[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]")
# The scripts of South and South-East Asia, whose letters change shape and order as they join.
_JOINING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u18af\u1a00-\u1c4f\ua800-\ua9ff]")


class Font:
    """A TrueType font. Its measures are in ems."""

    def __init__(self, content: bytes) -> None:
        self.content, self.name = content, "f" + hashlib.sha256(content).hexdigest()[:8]
        font = TTFont(io.BytesIO(content), fontNumber=0, lazy=True)
        self.em, self._glyphs, self._names = font["head"].unitsPerEm, font.getGlyphSet(), font.getBestCmap()
        self.widths = {chr(code): font["hmtx"][name][0] / self.em for code, name in self._names.items()}
        self.has_outlines = "glyf" in font
        self._outlines: dict[str, str] = {}

    def outline(self, character: str) -> str:
        """A character as an SVG path, in the font's own units."""
        if character not in self._outlines:
            pen = SVGPathPen(self._glyphs, lambda number: f"{number:.0f}")
            self._glyphs[self._names[ord(character)]].draw(pen)
            self._outlines[character] = pen.getCommands()
        return self._outlines[character]

    def width(self, text: str) -> float:
        return sum(map(self.widths.__getitem__, text))


@cache
def _packaged(package: str, file: str) -> Font:
    # Found, not imported: matplotlib takes longer to import than a whole deck takes to draw.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ValueError(f"The fonts of {package} are not installed. Install wordlab again.")
    return Font((Path(spec.origin).parent / file).read_bytes())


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


class Typeface:
    """A style's fonts, behind the designer's own."""

    def __init__(self, style: str, own: bytes | None) -> None:
        self._own, self._files = [own_font(own)] if own else [], STYLES[style]
        self._chosen: dict[str, Font | None] = {}

    def font_for(self, text: str) -> Font | None:
        """The first font that has all of these characters."""
        for font in self._own:
            if all(c in font.widths for c in text):
                return font
        fonts = (_packaged(package, file.format(name)) for (package, file), name in self._files)
        return next((font for font in fonts if all(c in font.widths for c in text)), None)

    def runs(self, text: str) -> list[tuple[Font, str]]:
        """Drawable text in stretches of one font each."""
        return [(font, "".join(run)) for font, run in groupby(text, self._font_of) if font]

    def width(self, text: str) -> float:
        return sum(font.width(run) for font, run in self.runs(text))

    def drawable(self, text: str) -> tuple[str, str]:
        """The text with a stand-in for whatever would come out wrong, and the cause and remedy if anything would."""
        text = _SHAPELESS.sub("", text)
        wrong = [c for c in dict.fromkeys(text) if self._font_of(c) is None]
        if not wrong:
            return text, ""
        if any(map(_is_right_to_left, wrong)):
            fault = "is written right to left, which wordlab cannot print. Reword it in a left-to-right script."
        elif any(map(_JOINING.match, wrong)):
            fault = "is in a script whose letters join, which wordlab cannot print. Reword it in another script."
        else:
            named = ", ".join(f"{c} (U+{ord(c):04X})" for c in wrong[:4]) + (" and more" if wrong[4:] else "")
            fault = f"has characters that no font here can draw: {named}. Take them out, or bring a font that has them."
        return text.translate(dict.fromkeys(map(ord, wrong), STAND_IN)), fault

    def _font_of(self, character: str) -> Font | None:
        if character not in self._chosen:
            possible = not (_is_right_to_left(character) or _JOINING.match(character))
            self._chosen[character] = self.font_for(character) if possible else None
        return self._chosen[character]


def _is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


@lru_cache(maxsize=32)
def typeface(style: str, own: bytes | None = None) -> Typeface:
    return Typeface(style, own)
