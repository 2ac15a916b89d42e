"""Colours as #rrggbb, and keeping text readable on any of them."""

from collections.abc import Sequence
from typing import NamedTuple

WHITE = "#ffffff"
BLACK = "#1d2330"
GREY = "#5d6779"
RULED = "#c9ced6"
SEATS = ("#0072b2", "#c25400", "#00805a", "#b04a83", "#9a6700", "#1f7a99", "#7a5195", "#5c6470")
READABLE = 4.5  # the contrast that WCAG asks of small text
_PURE_BLACK = "#000000"
_DARK = 0.3  # the luminance below which a colour takes lighter ornaments


class Palette(NamedTuple):
    """Grounds and ornaments. Text on any of them takes its colour from `legible`."""

    main: str
    highlight: str
    accent: str

    @property
    def ink(self) -> str:
        """The main colour, dark enough for text on any pale ground."""
        return darkened(self.main, 7)

    @property
    def shade(self) -> str:
        """Just off the main colour, for a pattern on it."""
        return _set_off(self.main, 0.09)

    def overlaid(self, chosen: Sequence[str]) -> "Palette":
        """A designer's colours in place of the game's. Those that they leave out follow from the rest."""
        if not chosen:
            return self
        main = chosen[0]
        highlight = chosen[1] if len(chosen) > 1 else _set_off(main, 0.7)
        accent = chosen[2] if len(chosen) > 2 else highlight
        return Palette(main, highlight, accent)


def _set_off(colour: str, share: float) -> str:
    """A dark colour made lighter, or a light one darker."""
    return mixed(colour, WHITE if luminance(colour) < _DARK else _PURE_BLACK, share)


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(colour: str, other: str, share: float) -> str:
    """The colour with this share of another in it."""
    pairs = zip(channels(colour), channels(other))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def luminance(colour: str) -> float:
    """From 0 for black to 1 for white, by WCAG's formula."""
    red, green, blue = (_linear(channel / 255) for channel in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4


def contrast(one: str, other: str) -> float:
    """From 1, for the same colour, to 21, for black on white."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(ground: str, wanted: str = WHITE) -> str:
    """The colour that is wanted if it reads on this ground, and otherwise white or black."""
    readable = (colour for colour in (wanted, WHITE, BLACK) if contrast(colour, ground) >= READABLE)
    return next(readable, _PURE_BLACK)


def darkened(colour: str, least: float = READABLE) -> str:
    """The colour, as much darker as it must be to read on white."""
    while contrast(colour, WHITE) < least:
        colour = mixed(colour, _PURE_BLACK, 0.08)
    return colour
