"""Which cards may be laid as a word: the check of a move, and the list of all that pass it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import part
from wordlab.core.kind import Move
from wordlab.games.syllables.engine.search import card_words, division_of, words_on
from wordlab.games.syllables.engine.tables import card_letters
from wordlab.words.chains import Chain

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain


class Laying(NamedTuple):
    """A valid word, as its cards from left to right."""

    name: str  # of the move: word, replace or steal
    word: str
    cards: list[int]
    chain: Chain


def checked_laying(game: SyllableChain, move: Move, core: list[int]) -> Laying:
    """The move's cards, which must make a word of the core and some of the mover's own."""
    row = part(move, "cards", list)
    _require_within_reach(row, {*game.hands[game.to_move], *core})
    if game.phase == "steal":
        _require_stolen_word(row, core, game.rules["steal_inside"])
    elif not _has_in_order(row, core):
        raise MoveError("A word must use the lead.")
    if len(row) <= max(len(core), 1):
        raise MoveError("That adds nothing. Lay at least one more card from your hand.")
    chain = tuple(game.letters[card] for card in row)
    return Laying(move["name"], _word_made(game, move, chain), row, chain)


def layings_on(game: SyllableChain, name: str, core: list[int]) -> list[Move]:
    """A move of this name for each word that the mover can build on the core, longest first."""
    hand = [card for card in game.hands[game.to_move] if card not in core]
    return [{"name": name, "word": word, "cards": row} for word, row in words_on(core, hand, game.cards, game.deck)]


def _require_within_reach(row: list[int], within_reach: set[int]) -> None:
    for card in row:
        if type(card) is not int or card not in within_reach:
            raise MoveError(f"Card {quoted(card)} is not yours to lay. Use cards from your hand, once each.")
        within_reach.remove(card)


def _require_stolen_word(row: list[int], word: list[int], inside: bool) -> None:
    if inside:
        if not _has_in_order(row, word):
            raise MoveError("A steal keeps the word's cards in their order.")
    elif not _has_together(row, word):
        raise MoveError("A steal keeps the word's cards together and in their order.")


def _has_in_order(row: list[int], core: list[int]) -> bool:
    return [card for card in row if card in core] == core


def _has_together(row: list[int], core: list[int]) -> bool:
    return any(row[start : start + len(core)] == core for start in range(len(row)))


def _word_made(game: SyllableChain, move: Move, chain: Chain) -> str:
    """The word that the cards make: one from the list, or one that the table has accepted."""
    valid = game.fact(partial(game.judge, chain))
    text = "".join(chain)
    said = part(move, "word", str, text)
    if said != valid and not _spells(game, text, said):
        raise MoveError(f"These cards spell {quoted(text)}, not {quoted(said)}. Change the cards or the word.")
    if part(move, "accepted", bool, False) or valid:
        return valid or text
    division = division_of(text, game.deck)
    fault = f"divides as {division}" if division else "is not in the word list"
    raise MoveError(f"{quoted(text)} {fault}. Try other cards, or let the table accept it.")


def _spells(game: SyllableChain, text: str, said: str) -> bool:
    # The word list is asked last, because a replay has none.
    return text in (said, card_letters(said, game.deck.language)) or text == card_words(game.deck).written(said)
