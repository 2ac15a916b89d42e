"""The credit that a page of words owes to the list that they come from."""

from importlib.resources import files

from wordlab.core.catalogues import catalogue_of
from wordlab.core.deck import Deck
from wordlab.printing.blocks import Block, Paragraph, Span

_SHARE_ALIKE = "CC BY-SA 4.0"
_SHARE_ALIKE_ADDRESS = "creativecommons.org/licenses/by-sa/4.0"


def word_credit(deck: Deck) -> list[Block]:
    """Nothing for a game that uses no word list, or a deck that brings its own."""
    _ = catalogue_of(deck)
    if "wordlist" not in (table.name for table in deck.spec.tables) or deck.stored("wordlist"):
        return []
    credit = _credit_in_list(deck.language)
    if not credit:
        return []
    text = _("Word list: {credit}", credit=credit)
    if _SHARE_ALIKE in credit:
        text += " " + _("This selection is under the same licence: {address}", address=_SHARE_ALIKE_ADDRESS)
    return [Paragraph((Span(text, "italic"),))]


def _credit_in_list(language: str) -> str:
    """Each shipped list has its credit on its second line."""
    for file in (files("wordlab.words") / "data" / "lexicons").iterdir():
        if file.name == f"{language}.txt":
            with file.open(encoding="utf-8") as lines:
                lines.readline()
                return lines.readline().removeprefix("#").replace("See NOTICES.md.", "").strip()
    return ""
