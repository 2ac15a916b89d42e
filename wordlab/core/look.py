"""How a deck looks and reads to its players. None of it changes play."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from wordlab.core.errors import DeckError, choose_from, collecting, quoted
from wordlab.core.pictures import Picture, read_picture, stored_picture
from wordlab.core.wording.fields import field_fault
from wordlab.words.alphabets import clean, language_code

Size = str | tuple[float, float]  # a name, or a width and a height in millimetres

SIZE_NAMES = ("poker", "bridge", "mini", "square", "large")
SHORTEST_SIDE = 25
LARGEST_CARD = (190, 260)  # what A4 and Letter both hold, with bleed
MOST_SLENDER = 3
MOST_COLOURS = 3
LONGEST_LINE = 300
LONGEST_RULES = 30_000
LONGEST_PHRASE = 3_000
MOST_PHRASES = 2_000
PICTURES = ("logo", "back")
_ABSURD = 1e9  # millimetres; a whole number far above this is too large for a float


class Phrase(NamedTuple):
    """A message in the designer's own words: one form, or one for each of the language's plurals."""

    english: str
    forms: tuple[str, ...]


@dataclass(frozen=True)
class Look:
    """Whatever is empty is left to the game. Change one with `Deck.with_look`."""

    logo: Picture | None = None
    back: Picture | None = None
    colours: tuple[str, ...] = ()  # main, highlight and accent, as #rrggbb
    size: Size = ""
    credit: str = ""
    hook: str = ""
    ages: str = ""
    contact: str = ""
    language: str = ""  # that players read, if it is not the deck's
    rules_text: str = ""  # Markdown
    wording: tuple[Phrase, ...] = ()
    wording_language: str = ""  # the wording is used only while players read this one

    @property
    def brief(self) -> Look:
        """What a game in play needs of it, which is small enough to go in every log."""
        return Look(colours=self.colours, language=self.language)

    def changed(self, given: Mapping[str, object], readers: Mapping[str, Reader] | None = None) -> Look:
        """The look with these parts read and replaced, or a DeckError with every fault. None clears a part."""
        readers = readers or _READERS
        parts: dict[str, Any] = {}
        faults = []
        for name, value in given.items():
            if name not in readers:
                faults.append(f"{quoted(name)} is not a part of the look. {choose_from(name, readers)}")
            elif _is_nothing(value):
                parts[name] = getattr(Look, name)
            else:
                with collecting(faults):
                    parts[name] = readers[name](name, value)
        if faults:
            raise DeckError(*faults)
        return replace(self, **parts)

    def to_data(self) -> dict[str, Any]:
        """The parts that are set, as plain data."""
        data = {part.name: getattr(self, part.name) for part in fields(self)}
        data |= {name: data[name].address for name in PICTURES if data[name]}
        data["wording"] = {english: list(forms) if len(forms) > 1 else forms[0] for english, forms in self.wording}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in data.items() if value}

    @staticmethod
    def from_data(data: Mapping[str, object]) -> Look:
        return Look().changed(data, _READERS | dict.fromkeys(PICTURES, stored_picture))


def _is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str | list | tuple | dict) and not value)


def read_size(name: str, size: object) -> Size:
    """A card's size: one of SIZE_NAMES, (70, 120) or "70 x 120"."""
    if isinstance(size, str) and size.lower() in SIZE_NAMES:
        return size.lower()
    sides = _sides(size)
    if sides is None:
        raise DeckError(f"{name} cannot be {quoted(size)}. {choose_from(size, SIZE_NAMES)} Or give mm, as in 70 x 120.")
    short, long = sorted(sides)
    widest, tallest = LARGEST_CARD
    if not (SHORTEST_SIDE <= short <= widest and long <= min(tallest, MOST_SLENDER * short)):
        limits = f"from {SHORTEST_SIDE} × {SHORTEST_SIDE} to {widest} × {tallest} mm"
        remedy = f"Give a card {limits}, with one side at most {MOST_SLENDER} times the other."
        raise DeckError(f"{name} cannot be {sides[0]:g} × {sides[1]:g} mm. {remedy}")
    return sides


def _sides(size: object) -> tuple[float, float] | None:
    if isinstance(size, str):
        typed = re.fullmatch(r"(\d+(?:\.\d+)?) *[x×*] *(\d+(?:\.\d+)?)(?: *mm)?", size.lower().replace(",", "."))
        return (float(typed[1]), float(typed[2])) if typed else None
    match size:
        case [int() | float() as width, int() | float() as height] if abs(width) < _ABSURD and abs(height) < _ABSURD:
            return float(width), float(height)
    return None


def _colours(name: str, given: object) -> tuple[str, ...]:
    from PIL import ImageColor

    colours = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(colours, Sequence) or len(colours) > MOST_COLOURS:
        raise DeckError(f"{name} cannot be {quoted(given)}. Give up to three: main, highlight and accent.")
    read = []
    for colour in colours:
        text = str(colour).strip().lower()
        if text not in ImageColor.colormap and not re.fullmatch("#([0-9a-f]{3}){1,2}", text):
            raise DeckError(f'{name}: {quoted(colour)} is not a colour. Write it as "#7b2cbf" or "purple".')
        read.append("#" + bytes(ImageColor.getrgb(text)).hex())
    return tuple(read)


def _line(name: str, text: object) -> str:
    if not isinstance(text, str | int) or isinstance(text, bool):
        raise DeckError(f"{name}: {quoted(text)} is not text. Write it in quotes.")
    line = clean(str(text))
    if len(line) > LONGEST_LINE:
        raise DeckError(f"{name}: it has {len(line):,} characters. Shorten it to {LONGEST_LINE}.")
    return line


def _language(name: str, text: object) -> str:
    code = language_code(_line(name, text))
    if not re.fullmatch("[a-z]{2,3}", code):
        raise DeckError(f'{name}: {quoted(text)} is not the code of a language. Write one such as "en" or "sv".')
    return code


def _markdown(name: str, text: object) -> str:
    if not isinstance(text, str):
        raise DeckError(f"{name}: {quoted(text)} is not text. Write the rules in quotes.")
    lines = []
    for line in text.expandtabs(4).splitlines():
        indent = len(line) - len(line.lstrip(" "))
        lines.append((" " * indent + clean(line)).rstrip())
    markdown = "\n".join(lines).strip("\n")
    if len(markdown) > LONGEST_RULES:
        raise DeckError(f"{name}: it has {len(markdown):,} characters. Shorten it to {LONGEST_RULES:,}.")
    return markdown


def read_phrase(english: str, forms: Sequence[str]) -> Phrase:
    """A translation, or a DeckError that says what is wrong with it."""
    phrase = Phrase(clean(english), tuple(map(clean, forms)))
    for form in phrase.forms:
        if not 0 < len(form) <= LONGEST_PHRASE:
            raise DeckError(f"a translation is empty or too long. Give it 1 to {LONGEST_PHRASE:,} characters.")
        if fault := field_fault(phrase.english, form, plural=len(forms) > 1):
            raise DeckError(fault)
    return phrase


def _wording(name: str, given: object) -> tuple[Phrase, ...]:
    if not isinstance(given, Mapping):
        remedy = 'Read a file first, as in wordlab.load_wording("it.csv").'
        raise DeckError(f"{name}: {quoted(given)} will not do. {remedy}")
    if len(given) > MOST_PHRASES:
        raise DeckError(f"{name}: it has {len(given):,} texts. Keep to {MOST_PHRASES:,}.")
    phrases = []
    faults = []
    for english, translation in given.items():
        forms = translation if isinstance(translation, list | tuple) else [translation]
        try:
            if not forms or not all(isinstance(text, str) for text in (english, *forms)):
                raise DeckError("this is not text. Write it in quotes.")
            phrases.append(read_phrase(english, forms))
        except DeckError as error:
            faults.append(f"{name}, {quoted(english)}: {error}")
    if faults:
        raise DeckError(*faults)
    return tuple(sorted({phrase.english: phrase for phrase in phrases}.values()))


Reader = Callable[[str, object], object]  # from a part's name and what was given, to what is stored

_READERS: dict[str, Reader] = {
    "logo": read_picture,
    "back": read_picture,
    "colours": _colours,
    "size": read_size,
    "credit": _line,
    "hook": _line,
    "ages": _line,
    "contact": _line,
    "language": _language,
    "rules_text": _markdown,
    "wording": _wording,
    "wording_language": _language,
}
