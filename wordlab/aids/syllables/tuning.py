"""Swapping cards one for one, so that more hands have a word or so that the deck makes more words."""

from collections import Counter
from collections.abc import Iterator

from wordlab.aids.proposals import Free, Swap, piece
from wordlab.aids.syllables.ranking import most, rank_changes
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.syllables.tables import card_letters, copies_of

STEPS = 8  # the cards are ranked again this many times along a path
SHORT_HAND = 4  # passes come late in a game, when hands are short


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
    for _ in range(STEPS):
        ranked = rank_changes(deck, profile.vocabulary).sort_values(aim, ascending=False, kind="stable")
        cuts = ranked[ranked.change == "cut"]
        adds = ranked[ranked.change == "add"][["syllable", aim]].to_numpy().tolist()
        adds += [] if variety else [[s, -loss] for s, loss in zip(cuts.syllable, cuts[aim]) if copies[s] >= most(cards)]
        adds = [(s, gain) for s, gain in sorted(adds, key=lambda add: -add[1]) if s not in cut and free(s)]
        for new, gain in adds[: min(cards // 14 + 1, 16)]:
            may_go = (s for s, loss in zip(cuts.syllable, cuts[aim]) if spare[s] and s not in added and gain + loss > 0)
            old = next((s for s in may_go if s != new and len(copies - Counter([s]) + Counter([new])) >= fewest), "")
            if old and new not in cut and copies[new] < cap:
                joining = piece(plain[new]) if new in plain else {"syllable": new, "action": ""}
                yield (swap := Swap("cards", [piece(plain[old])], [joining]))
                spare[old] -= 1
                deck, added, cut = swap.apply(deck), added | {new}, cut | {old}
                copies = copies_of(deck)
