"""The credit that a page of words owes to the list that they come from."""

from importlib.resources import files

from wordlab.core.answers.review import topics_of
from wordlab.core.answers.sources import list_in
from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.printing.blocks import Block, Paragraph, Span

_SHARE_ALIKE = "CC BY-SA 4.0"
_SHARE_ALIKE_ADDRESS = "creativecommons.org/licenses/by-sa/4.0"
_ESTIMATES_CREDIT = (
    f"WordNet 3.0, © 2006 Princeton University, with words chosen by Robyn Speer's wordfreq. {_SHARE_ALIKE}."
)


def word_credit(deck: Deck) -> list[Block]:
    """Nothing for a deck whose words are its own, or the topic library's."""
    _ = catalogue_of(deck)
    credit = _credit_of(deck)
    if not credit:
        return []
    text = _("Word list: {credit}", credit=credit)
    if _SHARE_ALIKE in credit:
        text += " " + _("This selection is under the same licence: {address}", address=_SHARE_ALIKE_ADDRESS)
    return [Paragraph((Span(text, "italic"),))]


def _credit_of(deck: Deck) -> str:
    if deck.spec.board:
        lists = (list_in(deck, topic) for topic in topics_of(deck))
        return _ESTIMATES_CREDIT if any(found and found.source == "estimate" for found in lists) else ""
    has_word_list = any(table.name == "wordlist" for table in deck.spec.tables)
    return _credit_in_list(deck.language) if has_word_list and not deck.stored("wordlist") else ""


def _credit_in_list(language: str) -> str:
    """Each shipped list has its credit on its second line."""
    for file in (files("wordlab.words") / "data" / "lexicons").iterdir():
        if file.name == f"{language}.txt":
            with file.open(encoding="utf-8") as lines:
                lines.readline()
                return lines.readline().removeprefix("#").replace("See NOTICES.md.", "").strip()
    return ""
