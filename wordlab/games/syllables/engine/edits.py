"""Changes to a deck's cards."""

from collections import Counter
from itertools import cycle
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.syllables.engine.odds import chances
from wordlab.games.syllables.engine.tables import card_letters, copies_of
from wordlab.words.order import sort_key


class Mix(NamedTuple):
    """The actions that a deck gets, in turn, and how thickly."""

    actions: str
    one_card_in: int = 7
    of_a_syllable: int = 1  # the most action cards that one syllable gets


USUAL = Mix("draw4 replace draw2 skip flick reverse draw2")
# Hard cards need more drawing, and more ways round a lead that nobody can use.
HELPFUL = Mix("replace draw4 replace draw2 draw4 replace flick draw2 replace reverse", 4, 4)


def with_cards_added(deck: Deck, more: Counter[str]) -> Deck:
    """The deck with more plain cards, in their syllables' own rows where they have them."""
    rows = list(deck.stored())
    unplaced = dict(more)
    for row in rows:
        if not row["action"]:
            row["count"] += unplaced.pop(_letters(row, deck), 0)
    new_rows = [{"syllable": syllable, "count": count} for syllable, count in unplaced.items()]
    return deck.with_table(rows + new_rows)


def with_card_cut(deck: Deck, syllable: str) -> Deck:
    """The deck with one card fewer. An action card is cut only when no plain one is left."""
    rows = list(deck.stored())
    held = [row for row in rows if _letters(row, deck) == syllable and row["count"]]
    if not held:
        return deck
    cut = min(held, key=lambda row: bool(row["action"]))
    cut["count"] -= 1
    return deck.with_table([row for row in rows if row is not cut or row["count"]])


def without_syllable(deck: Deck, syllable: str) -> Deck:
    return deck.with_table([row for row in deck.stored() if _letters(row, deck) != syllable])


def with_actions(deck: Deck, vocabulary: str = "adult", mix: Mix = USUAL) -> Deck:
    """The deck with actions on its best leads, since an action tempts a player to lead with its card."""
    copies = copies_of(deck)
    playable = chances(deck, vocabulary).playable
    best = sorted(filter(playable.get, copies), key=lambda syllable: -playable[syllable])
    leads = [syllable for syllable in best for _ in range(min(mix.of_a_syllable, copies[syllable]))]
    del leads[copies.total() // mix.one_card_in :]

    cards = Counter(zip(leads, cycle(mix.actions.split())))
    for syllable, count in (copies - Counter(leads)).items():
        cards[syllable, ""] = count
    printed = {_letters(row, deck): row["syllable"] for row in deck.rows()}
    rows: list[Row] = [
        {"syllable": printed[syllable], "action": action, "count": count}
        for (syllable, action), count in sorted(cards.items())
    ]
    alphabetical = sort_key(deck.language)
    return deck.with_table(sorted(rows, key=lambda row: alphabetical(row["syllable"])))


def _letters(row: Row, deck: Deck) -> str:
    return card_letters(row["syllable"], deck.language)
