"""From text to glyphs: which font draws each word, which way it runs, and how its letters join."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from bidi import algorithm as bidi
from fontTools.unicodedata import script

from wordlab.core.errors import choose_from, quoted
from wordlab.printing.fonts import STYLES, Font, fonts_of

if TYPE_CHECKING:
    import uharfbuzz

CAN_SHAPE = find_spec("uharfbuzz") is not None  # it is not built for Windows on ARM
STAND_IN = "\ufffd"
_JOINERS = "\u200c\u200d"  # they have no shape, but change how their neighbours join
# Soft hyphens, direction marks and variation selectors.
_SHAPELESS = re.compile("[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f]")
_KEEP_APART = "\u034f"  # stops HarfBuzz from composing a letter and its accent again
_ABOVE = 230  # the combining class of accents over a letter
_SIDE_BY_SIDE = {"Latn", "Grek", "Cyrl", "Armn", "Geor", "Hani", "Hira", "Kana", "Zyyy"}  # scripts that need no shaping
_OF_ANY_SCRIPT = {"Zyyy", "Zinh"}
_MOST_NAMED = 4  # characters in a message


class Glyph(NamedTuple):
    """Its place is in ems from the start of its run's baseline, with y growing upwards."""

    id: int
    x: float
    y: float


class Run(NamedTuple):
    """A stretch in one font, script and direction. Unless it is `shaped`, its characters just stand side by side."""

    text: str
    font: Font
    width: float
    shaped: tuple[Glyph, ...] = ()
    right_to_left: bool = False

    def glyphs(self) -> Iterator[Glyph]:
        if self.shaped:
            yield from self.shaped
            return
        x = 0.0
        for character in self.text:
            yield Glyph(self.font.glyphs[character], x, 0)
            x += self.font.widths[character]


class Drawable(NamedTuple):
    """A text with a stand-in for whatever no font has, and the cause and remedy if there is any."""

    text: str
    fault: str = ""


class Typeface:
    """A style's fonts, behind the designer's own."""

    def __init__(self, style: str, own: bytes | None) -> None:
        if style not in STYLES:
            raise ValueError(f"{quoted(style)} is not a style of text. {choose_from(style, STYLES)}")
        self._style = style
        self._own = own
        self._font_for = lru_cache(maxsize=4096)(self._first_font_with)
        self.width = lru_cache(maxsize=4096)(self._width)

    def drawable(self, text: str) -> Drawable:
        text = _SHAPELESS.sub("", text)
        wrong = [character for character in dict.fromkeys(text) if self._font_for(character) is None]
        unshaped = [] if CAN_SHAPE else [character for character in text if _needs_shaping(character)]
        if unshaped:
            wrong += unshaped
            fault = "needs the package uharfbuzz, which this computer lacks. Reword it, or print it on another."
        elif wrong:
            named = _named(wrong)
            fault = f"has characters that no font here can draw: {named}. Take them out, or bring a font that has them."
        else:
            return Drawable(text)
        return Drawable(text.translate(dict.fromkeys(map(ord, wrong), STAND_IN)), fault)

    def runs(self, text: str, right_to_left: bool = False) -> list[Run]:
        """One line of drawable text, from left to right on the page. `right_to_left` is its paragraph's way."""
        if right_to_left or needs_shaping(text):
            return self._shaped_runs(text, right_to_left)
        runs = []
        for font, stretches in groupby(self._stretches(text), key=lambda stretch: stretch[0]):
            joined = "".join(part for _, part in stretches)
            runs.append(Run(joined, font, font.width(joined)))
        return runs

    def _shaped_runs(self, text: str, right_to_left: bool) -> list[Run]:
        fonts = [font for font, part in self._stretches(text) for _ in part]
        kinds = zip(_levels(text, right_to_left), fonts, _scripts(text))
        runs = []
        for (level, font, _script), pairs in groupby(zip(kinds, text), key=lambda pair: pair[0]):
            stretch = "".join(character for _, character in pairs)
            runs.append((level, _shaped(stretch, font, right_to_left=level % 2 == 1)))
        return _in_visual_order(runs)

    def _width(self, text: str) -> float:
        return sum(run.width for run in self.runs(text))

    def _stretches(self, text: str) -> Iterator[tuple[Font, str]]:
        """A word keeps to one font if any has all of it, and an accent to the font of its letter."""
        for word in filter(None, re.split("( )", text)):
            for part in [word] if self._font_for(word) else clusters(word):
                for piece in [part] if self._font_for(part) else part:
                    yield self._font_for(piece) or next(fonts_of(self._style, self._own)), piece

    def _first_font_with(self, text: str) -> Font | None:
        needed = set(text) - set(_JOINERS)
        return next((font for font in fonts_of(self._style, self._own) if needed <= font.widths.keys()), None)


@lru_cache(maxsize=32)
def typeface(style: str, own: bytes | None = None) -> Typeface:
    return Typeface(style, own)


def _named(characters: list[str]) -> str:
    named = ", ".join(f"{character} (U+{ord(character):04X})" for character in characters[:_MOST_NAMED])
    return f"{named} and more" if len(characters) > _MOST_NAMED else named


def needs_shaping(text: str) -> bool:
    return not text.isascii() and any(map(_needs_shaping, text))


def _needs_shaping(character: str) -> bool:
    return script(character) not in _SIDE_BY_SIDE or _attaches(character) or is_right_to_left(character)


def is_right_to_left(text: str) -> bool:
    """Whether a paragraph runs from the right, as its first letter says."""
    ways = (unicodedata.bidirectional(character) for character in text)
    return next((way != "L" for way in ways if way in ("L", "R", "AL")), False)


def clusters(word: str) -> list[str]:
    """Each letter with the marks that belong to it."""
    found: list[str] = []
    for character in word:
        if found and _attaches(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _attaches(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character).startswith("M")


def _scripts(text: str) -> list[str]:
    """Each character's script. Punctuation and accents take that of the letter before."""
    scripts = ["Zyyy"]
    for character in text:
        own = script(character)
        scripts.append(scripts[-1] if own in _OF_ANY_SCRIPT else own)
    return scripts[1:]


def _levels(text: str, right_to_left: bool) -> list[int]:
    """Each character's level by Unicode's bidirectional algorithm: odd ones run from the right."""
    # The algorithm drops joiners, so each goes in as an accent, which also takes the way of the letter before.
    kept = "".join("\u0301" if unicodedata.bidirectional(c) in ("BN", "B", "") else c for c in text)
    storage = bidi.get_empty_storage() | {"base_level": int(right_to_left), "base_dir": "R" if right_to_left else "L"}
    bidi.get_embedding_levels(kept, storage)
    bidi.explicit_embed_and_overrides(storage)
    bidi.resolve_weak_types(storage)
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]


def _shaped(text: str, font: Font, right_to_left: bool) -> Run:
    if not right_to_left and not needs_shaping(text):
        return Run(text, font, font.width(text))
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str("".join(_taken_apart(cluster, font) for cluster in clusters(text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.guess_segment_properties()
    uharfbuzz.shape(_shaper(font), buffer)
    glyphs = []
    x = 0
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions):
        glyphs.append(Glyph(glyph.codepoint, (x + position.x_offset) / font.em, position.y_offset / font.em))
        x += position.x_advance
    return Run(text, font, x / font.em, tuple(glyphs), right_to_left)


@lru_cache(maxsize=16)
def _shaper(font: Font) -> "uharfbuzz.Font":
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(font.content))


def _taken_apart(cluster: str, font: Font) -> str:
    """Fonts know where accents go on plain letters, but often not on one such as ẹ, which has one already."""
    letter, *accents = list(unicodedata.normalize("NFD", cluster))
    stacked = len(cluster) > 1 and letter != cluster[0] and script(letter) in _SIDE_BY_SIDE
    if stacked and {letter, *accents} <= font.widths.keys():
        # A capital's own form of an accent is chosen only if it comes first.
        accents.sort(key=lambda accent: unicodedata.combining(accent) != _ABOVE)
        return _KEEP_APART.join([letter, *accents])
    return cluster


def _in_visual_order(runs: list[tuple[int, Run]]) -> list[Run]:
    """From the deepest level up, each stretch of runs at that level or deeper is turned round."""
    for deepest in range(max((level for level, _ in runs), default=0), 0, -1):
        stretches = [(turned, list(found)) for turned, found in groupby(runs, key=lambda run: run[0] >= deepest)]
        runs = [run for turned, stretch in stretches for run in (stretch[::-1] if turned else stretch)]
    return [run for _, run in runs]


def wrap(text: str, face: Typeface, ems: float, break_words: bool = True) -> list[str]:
    """Lines of at most this width. A longer word is broken, or else left to stick out."""
    lines: list[str] = []
    used = ems
    for word in text.split():
        width = face.width(word)
        if lines and used + face.width(" ") + width <= ems:
            lines[-1] += f" {word}"
            used += face.width(" ") + width
        elif width <= ems or not break_words:
            lines.append(word)
            used = width
        else:
            lines += _broken(word, face, ems)
            used = face.width(lines[-1])
    return lines


def _broken(word: str, face: Typeface, ems: float) -> list[str]:
    parts = [""]
    for cluster in clusters(word):
        if parts[-1] and face.width(parts[-1] + cluster) > ems:
            parts.append("")
        parts[-1] += cluster
    return parts
