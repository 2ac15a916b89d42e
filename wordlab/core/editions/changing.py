"""Changes to a deck's languages."""

from collections.abc import Collection, Iterable, Sequence

from wordlab.core.deck import Deck
from wordlab.core.editions.links import STALE, stale_in
from wordlab.core.tables import Row
from wordlab.words.alphabets import language_code


def in_language(deck: Deck, language: str) -> Deck:
    """Its edition in that language, or else the deck set to it, with that language's board unless it has its own."""
    moved = deck.with_details(language=language)
    if language_code(language) in deck.languages:
        return moved
    for table in deck.spec.tables:
        if table.default and list(deck.stored(table.name)) == table.default_rows(deck.language):
            moved = moved.with_table(table.default_rows(moved.language), table.name)
    return moved


def with_languages(deck: Deck, languages: Iterable[str]) -> Deck:
    """The deck with an edition in each of these."""
    for language in languages:
        if language != deck.language:
            deck = deck.with_edition(language)
    return deck


def ready_for(deck: Deck, languages: Sequence[str]) -> Deck:
    """The deck with a sheet's languages, open at the first. An empty deck gives up a language that the sheet lacks."""
    if not languages:
        return deck
    if not (deck.stored() or deck.links or deck.language in languages):
        deck = in_language(deck, languages[0])
    return with_languages(deck, languages).edition(languages[0])


def open_at(deck: Deck, language: str) -> Deck:
    """The deck's edition in a language if it has one, or else its master."""
    return deck.edition(language if language in deck.languages else deck.languages[0])


def every_edition(deck: Deck) -> list[Deck]:
    return [deck.edition(language) for language in deck.languages]


def stale_rows(deck: Deck, language: str) -> tuple[int, ...]:
    """The rows whose translation was written before their master topic changed."""
    if not deck.links:
        return ()
    return tuple(index for index, row in enumerate(deck.stored()) if language in stale_in(row))


def untranslated_rows(deck: Deck, language: str) -> tuple[int, ...]:
    """The rows that some other edition has, and this one lacks."""
    links = deck.links
    if not links:
        return ()
    rows = enumerate(deck.stored())
    return tuple(index for index, row in rows if is_linked(deck, row) and not links.text(row, language))


def is_linked(deck: Deck, row: Row) -> bool:
    """Whether a row of the main table has a topic in any edition."""
    links = deck.links
    return links is not None and any(links.text(row, language) for language in deck.languages)


def confirming(deck: Deck, language: str, rows: Collection[int]) -> Deck:
    """The deck with these translations no longer stale."""
    stored = list(deck.stored())
    for index in rows:
        stored[index][STALE] = " ".join(stale_in(stored[index]) - {language})
    return deck.with_table(stored)


def retyping(deck: Deck, language: str, row: int, text: str) -> Deck:
    """The deck with another text for one topic in one edition."""
    assert deck.links
    stored = list(deck.stored())
    stored[row][deck.links.column(language)] = text
    return confirming(deck.with_table(stored), language, [row])
