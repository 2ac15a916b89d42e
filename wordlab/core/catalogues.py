"""What players read, in their language.

By gettext's custom a catalogue is called `_`, and only literal text is passed to it, so that it can be extracted:
`_("Draw {number} more", number=2)` and `_.plural("{n} card", "{n} cards", 3)`.
"""

import gettext
import io
from functools import cache
from pathlib import Path

from wordlab.core.deck import Deck

SHARED = Path(__file__).parent / "locales"


class Catalogue:
    """Gives a message in one language, or in English if it has no translation."""

    def __init__(self, language: str, translations: gettext.NullTranslations) -> None:
        self.language = language
        self._translations = translations

    def __call__(self, message: str, /, **fields: object) -> str:
        return self._translations.gettext(message).format(**fields)

    def plural(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """The form that the language uses for `n`, which is also the field `{n}`."""
        return self._translations.ngettext(one, many, n).format(n=n, **fields)


def catalogue_of(deck: Deck) -> Catalogue:
    """The catalogue for this deck's players: its game's messages, then those that all games share."""
    folders = (deck.spec.locales, SHARED) if deck.spec.locales else (SHARED,)
    return _catalogue(deck.language, folders)


@cache
def _catalogue(language: str, folders: tuple[Path, ...]) -> Catalogue:
    translations = gettext.NullTranslations()
    for path in (folder / f"{language}.po" for folder in folders):
        if path.is_file():
            translations.add_fallback(_compiled(path))
    return Catalogue(language, translations)


def _compiled(path: Path) -> gettext.GNUTranslations:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    binary = io.BytesIO()
    write_mo(binary, read_po(io.BytesIO(path.read_bytes())))
    binary.seek(0)
    return gettext.GNUTranslations(binary)
