"""The choices for one printing, checked."""

import os
from collections.abc import Collection
from dataclasses import dataclass, fields
from numbers import Real
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted, whole_number
from wordlab.core.look import Size, read_size
from wordlab.core.profile import LEVELS
from wordlab.printing.art import art_of
from wordlab.printing.fonts import own_font
from wordlab.printing.press import BLEED, MM

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
BACKS = ("long", "short", "none")  # the edge that the paper turns on, or fronts only
FORMATS = ("pdf", "png", "tts")
MOST_DRIFT = 10  # millimetres
_CHOICES: dict[str, Collection[str]] = {"format": FORMATS, "paper": PAPERS, "backs": BACKS, "vocabulary": LEVELS}


@dataclass(frozen=True)
class Options:
    """Get them from `read_options`. docs/printing.md says what each one does."""

    format: str = "pdf"
    paper: str = "a4"
    size: Size = "poker"
    backs: str = "long"
    offset: tuple[float, float] = (0, 0)
    bleed: bool = False
    cut_marks: bool = True
    save_ink: bool = False
    players: int = 0
    parts: tuple[str, ...] = ()
    answer_key: bool = False
    vocabulary: str = "adult"
    since: Deck | None = None
    since_players: int | None = None
    font: bytes | None = None
    url: str = ""
    force: bool = False

    @property
    def for_shop(self) -> bool:
        """Whether pieces take a print shop's sizes. Images without bleed keep their own."""
        return self.format == "png" and self.bleed

    @property
    def bleed_width(self) -> float:
        """In points."""
        return BLEED if self.bleed else 0

    @property
    def edge(self) -> str:
        """The edge that a two-sided sheet turns on."""
        return "short" if self.backs == "short" else "long"


def read_options(deck: Deck, **given: Any) -> Options:
    """The options for a deck, or a ValueError that names the valid choices. None stands for a default."""
    known = [field.name for field in fields(Options)]
    for name in given.keys() - known:
        raise ValueError(f"Printing has no option {quoted(name)}. {choose_from(name, known)}")
    options = {name: value for name, value in given.items() if value is not None}
    for name, choices in _CHOICES.items():
        options[name] = one_of(name, options.get(name, getattr(Options, name)), choices)
    options.setdefault("bleed", options["format"] == "png")
    for name in ("bleed", "cut_marks", "save_ink", "answer_key", "force"):
        if not isinstance(options.get(name, False), bool):
            raise ValueError(f"{name} cannot be {quoted(options[name])}. Give True or False.")
    if not isinstance(options.get("url", ""), str):
        example = '"https://example.org/game"'
        raise ValueError(f"url is the address of the folder that will hold the images, as in {example}.")
    if "since_players" in options:
        whole_number("since_players", options["since_players"], *deck.spec.players)
    options |= {
        "size": read_size("size", options.get("size", deck.look.size or art_of(deck).size)),
        "players": whole_number("players", options.get("players", deck.spec.players[1]), *deck.spec.players),
        "offset": _offset(options.get("offset", (0, 0))),
        "parts": _parts(options.get("parts")),
        "since": _since(deck, options.get("since")),
        "font": _font(options.get("font")),
    }
    return Options(**options)


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    """An argument that must be one of these choices, in any case."""
    if not isinstance(value, str) or value.lower() not in choices:
        raise ValueError(f"{name} cannot be {quoted(value)}. {choose_from(value, choices)}")
    return value.lower()


def _offset(offset: object) -> tuple[float, float]:
    match offset:
        case [Real() as right, Real() as down] if all(abs(float(drift)) <= MOST_DRIFT for drift in (right, down)):
            return float(right), float(down)
    wanted = f"millimetres right and down, each from -{MOST_DRIFT} to {MOST_DRIFT}"
    raise ValueError(f"offset cannot be {quoted(offset)}. Give {wanted}, as in (1.5, -1).")


def _parts(parts: object) -> tuple[str, ...]:
    parts = [parts] if isinstance(parts, str) else parts
    if parts is None:
        return ()
    if not isinstance(parts, Collection) or not parts:
        raise ValueError(f'parts cannot be {quoted(parts)}. Name at least one, as in ["rules"].')
    return tuple(parts)


def _since(deck: Deck, since: object) -> Deck | None:
    if since is not None and not (isinstance(since, Deck) and since.kind == deck.kind):
        raise ValueError(f"since cannot be {quoted(since)}. Give an earlier {deck.spec.title} deck, from wordlab.load.")
    return since


def _font(font: object) -> bytes | None:
    if isinstance(font, str | os.PathLike):
        path = Path(font).expanduser()
        try:
            font = path.read_bytes()
        except OSError as error:
            raise ValueError(f"font: {path} cannot be read ({error.strerror}). Give a .ttf file.") from None
    if font is not None and not isinstance(font, bytes):
        raise ValueError(f"font cannot be {quoted(font)}. Give the path of a .ttf file.")
    return None if font is None else own_font(font).content
