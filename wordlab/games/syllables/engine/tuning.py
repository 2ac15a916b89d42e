"""Swapping cards one for one, so that more hands have a word or so that the deck makes more words."""

from collections import Counter
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap, piece
from wordlab.games.syllables.engine.ranking import most, rank_changes
from wordlab.games.syllables.engine.tables import card_letters, copies_of

STEPS = 8  # the cards are ranked again this many times along a path
SHORT_HAND = 4  # passes come late in a game, when hands are short
Ranked = list[tuple[str, float]]  # syllables, and what a card of each would gain


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    if table == "cards":
        deck = deck.with_rules(hand_size=min(deck.rules["hand_size"], SHORT_HAND))
        yield from (list(_swaps(deck, profile, free, variety, aim)) for aim in ("score", "words"))


def _swaps(deck: Deck, profile: Profile, free: Free, variety: bool, aim: str) -> Iterator[Swap]:
    """The worst plain cards for the best. For variety, half the cards stay different and none grows too common."""
    copies, added, cut = copies_of(deck), set[str](), set[str]()
    cards = copies.total()
    fewest, cap = (min(len(copies), (cards + 1) // 2), most(cards)) if variety else (2, cards)
    plain = {card_letters(row["syllable"], deck.language): row for row in deck.rows() if not row["action"]}
    spare = Counter({syllable: row["count"] for syllable, row in plain.items() if free(row["syllable"])})

    def may_go(old: str, new: str) -> bool:
        different = len(copies - Counter([old]) + Counter([new]))
        return spare[old] > 0 and old not in added and old != new and different >= fewest

    for _ in range(STEPS):
        adds, cuts = _worth(deck, profile, variety, aim)
        adds = [(new, gain) for new, gain in adds if new not in cut and free(new)]
        for new, gain in adds[: min(cards // 14 + 1, 16)]:
            old = next((old for old, loss in cuts if gain + loss > 0 and may_go(old, new)), None)
            if old and new not in cut and copies[new] < cap:
                joining = piece(plain[new]) if new in plain else {"syllable": new, "action": ""}
                yield (swap := Swap("cards", [piece(plain[old])], [joining]))
                spare[old] -= 1
                added.add(new)
                cut.add(old)
                deck = swap.apply(deck)
                copies = copies_of(deck)


def _worth(deck: Deck, profile: Profile, variety: bool, aim: str) -> tuple[Ranked, Ranked]:
    """The syllables to add and to cut, best first."""
    ranked = rank_changes(deck, profile.vocabulary).sort_values(aim, ascending=False, kind="stable")
    adds, cuts = (list(zip(its.syllable, its[aim])) for its in (ranked[ranked.change == c] for c in ("add", "cut")))
    if not variety:  # the ranking adds no more of a syllable that is already common
        copies = copies_of(deck)
        adds += [(syllable, -loss) for syllable, loss in cuts if copies[syllable] >= most(copies.total())]
    return sorted(adds, key=lambda add: -add[1]), cuts
