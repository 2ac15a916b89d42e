"""Swapping cards one for one, so that more hands have a word or so that the deck makes more words."""

from collections import Counter
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap, piece
from wordlab.games.syllables.engine.ranking import rank_changes, too_common
from wordlab.games.syllables.engine.tables import card_letters, copies_of

STEPS = 8  # the cards are ranked again this many times along a path
CARDS_A_SWAP = 14  # a step makes a swap for each so many cards of the deck
MOST_SWAPS = 16  # in a step
SHORT_HAND = 4  # passes come late in a game, when hands are short
Gains = dict[str, float]  # what a card more, or a card fewer, of each syllable would gain; best first


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """One series of swaps for hands with a word, and one for the number of words."""
    if table != "cards":
        return
    late_game = deck.with_rules(hand_size=min(deck.rules["hand_size"], SHORT_HAND))
    for aim in ("score", "words"):
        yield list(_swaps(late_game, profile, free, variety, aim))


def _swaps(deck: Deck, profile: Profile, free: Free, variety: bool, aim: str) -> Iterator[Swap]:
    """The worst plain cards for the best. For variety, half the cards stay different and none grows too common."""
    copies = copies_of(deck)
    cards = copies.total()
    fewest_syllables = min(len(copies), (cards + 1) // 2) if variety else 2
    most_copies = too_common(cards) if variety else cards
    swaps_a_step = min(cards // CARDS_A_SWAP + 1, MOST_SWAPS)
    plain = {card_letters(row["syllable"], deck.language): row for row in deck.rows() if not row["action"]}
    spare = Counter({syllable: row["count"] for syllable, row in plain.items() if free(row["syllable"])})
    added: set[str] = set()
    cut: set[str] = set()

    def may_go(old: str, new: str) -> bool:
        syllables_left = len(copies - Counter([old]) + Counter([new]))
        return spare[old] > 0 and old not in added and old != new and syllables_left >= fewest_syllables

    for _ in range(STEPS):
        adds, cuts = _adds_and_cuts(deck, profile, variety, aim)
        welcome = [new for new in adds if new not in cut and free(new)]
        for new in welcome[:swaps_a_step]:
            old = next((old for old in cuts if adds[new] + cuts[old] > 0 and may_go(old, new)), None)
            if not old or new in cut or copies[new] >= most_copies:
                continue
            joining = piece(plain[new]) if new in plain else {"syllable": new, "action": ""}
            swap = Swap("cards", [piece(plain[old])], [joining])
            yield swap
            spare[old] -= 1
            added.add(new)
            cut.add(old)
            deck = swap.apply(deck)
            copies = copies_of(deck)


def _adds_and_cuts(deck: Deck, profile: Profile, variety: bool, aim: str) -> tuple[Gains, Gains]:
    ranked = rank_changes(deck, profile.vocabulary).sort_values(aim, ascending=False, kind="stable")

    def gains(change: str) -> Gains:
        rows = ranked[ranked.change == change]
        return dict(zip(rows.syllable, rows[aim]))

    adds = gains("add")
    cuts = gains("cut")
    if not variety:  # the ranking adds no more of a syllable that is already common
        copies = copies_of(deck)
        common = too_common(copies.total())
        adds |= {syllable: -gain for syllable, gain in cuts.items() if copies[syllable] >= common}
    return dict(sorted(adds.items(), key=lambda add: -add[1])), cuts
