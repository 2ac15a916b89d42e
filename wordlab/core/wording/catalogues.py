"""What players read, in their language.

By gettext's custom a catalogue is called `_`, and only literal text is passed to it, so that it can be extracted:
`_("Draw {number} more", number=2)` and `_.plural("{n} card", "{n} cards", 3)`. A field that is given no value
stays as it is, for a rule sheet or a web page to fill in later.
"""

import gettext
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.look import Phrase
from wordlab.core.wording.fields import filled

SHARED = Path(__file__).parents[1] / "locales"
Translations = Mapping[str, tuple[str, ...]]  # from English, in the singular, to a language's forms


class Plurals(NamedTuple):
    forms: int
    rule: str  # gettext's expression that picks a form


class Catalogue:
    """Gives a message in one language, or in English if it has no translation."""

    def __init__(self, language: str, translations: Translations) -> None:
        self.language = language
        self.translations = translations

    def __call__(self, message: str, /, **fields: object) -> str:
        return filled(self.translations.get(message, (message,))[0], fields)

    def plural(self, one: str, many: str, n: float, /, **fields: object) -> str:
        """The form that the language uses for `n`, which is also the field `{n}`."""
        forms = self.translations.get(one)
        if not forms:
            form = one if n == 1 else many
        elif n == int(n):
            index = plural_rule(self.language)(int(n))
            form = forms[min(index, len(forms) - 1)]
        else:
            form = forms[-1]
        return filled(form, {"n": n, **fields})

    def marked(self, message: str) -> str:
        """A message that was declared elsewhere, inside `to_translate`."""
        return self.translations.get(message, (message,))[0]

    def listed(self, items: Iterable[object], either: bool = False) -> str:
        """A, B and C; or with `either`, A, B or C."""
        _ = self
        texts = [str(item) for item in items]
        if len(texts) < 2:
            return "".join(texts)
        first = ", ".join(texts[:-1])
        if either:
            return _("{first} or {last}", first=first, last=texts[-1])
        return _("{first} and {last}", first=first, last=texts[-1])


def to_translate(message: str) -> str:
    """Marks a literal that is declared before any deck is known, for `Catalogue.marked` to translate later."""
    return message


def catalogue_of(deck: Deck) -> Catalogue:
    """The catalogue for this deck's players: the designer's wording, its game's, then what all games share."""
    language = deck.look.language or deck.language
    wording = deck.look.wording if deck.look.wording_language in ("", language) else ()
    return _catalogue(language, folders_of(deck), wording)


def folders_of(deck: Deck) -> tuple[Path, ...]:
    """Where its catalogues are: what all games share, then its game's."""
    return (SHARED, deck.spec.locales) if deck.spec.locales else (SHARED,)


def languages_of(deck: Deck) -> list[str]:
    """The languages that this game's players can read with no file from the designer."""
    translated = {path.stem for folder in folders_of(deck) for path in folder.glob("*.po")}
    return ["en", *sorted(translated - {"en"})]


@cache
def plural_rule(language: str) -> Callable[[int], int]:
    """Which form a number takes. The rule is Babel's, and never one from a designer's file."""
    return gettext.c2py(plural_forms(language).rule)


def plural_forms(language: str) -> Plurals:
    """A language that Babel does not know has English's."""
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        plural = get_plural(language)
    except (UnknownLocaleError, ValueError):
        plural = get_plural("en")
    return Plurals(plural.num_plurals, plural.plural_expr)


@lru_cache(maxsize=32)
def _catalogue(language: str, folders: tuple[Path, ...], wording: tuple[Phrase, ...]) -> Catalogue:
    translations: dict[str, tuple[str, ...]] = {}
    for folder in folders:
        # Compared and not joined, since the language is whatever a deck file says.
        for path in folder.glob("*.po"):
            if path.stem == language:
                translations |= translations_in(path.read_bytes().splitlines())
    return Catalogue(language, translations | dict(wording))


def translations_in(lines: Iterable[bytes]) -> Translations:
    """The finished messages of a .po file."""
    from babel.messages.pofile import read_po

    translations = {}
    for message in read_po(lines, abort_invalid=True):
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
        if english and forms and all(forms) and not message.fuzzy:
            translations[english] = forms
    return translations
