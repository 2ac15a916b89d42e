"""A letter board that suits a deck's topics in their language."""

from collections.abc import Mapping
from itertools import combinations

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.coverage import HARD_SPACE, reach

MOST_SHARING = 4  # letters on a space: more cannot be read at a glance

Shared = list[str]  # spaces of the old board that become one


def suit_board(deck: Deck, profile: Profile) -> Deck:
    """The deck with its hard letters sharing spaces, as X/Y do, so that few or none are hard. No letter is lost."""
    chances = {str(space): float(chance) for space, chance in reach(deck, profile).dropna().items()}
    order = list(chances)
    spaces = [[space] for space in order]
    goal = deck.rules["spaces_to_win"]
    fewest = max(1 if goal == "all" else goal, len(order) / 2)
    while len(spaces) > fewest:
        pair = _hardest_pair(spaces, chances)
        if pair is None:
            break
        spaces = [shared for shared in spaces if shared not in pair]
        spaces.append(sorted(pair[0] + pair[1], key=order.index))
    if len(spaces) == len(order):
        return deck
    spaces.sort(key=lambda shared: order.index(shared[0]))
    return deck.with_table(["/".join(shared) for shared in spaces], "board")


def _hardest_pair(spaces: list[Shared], chances: Mapping[str, float]) -> tuple[Shared, Shared] | None:
    """A hard space, and the hardest other that fits on one space with it."""

    def chance_of(shared: Shared) -> float:
        return sum(chances[space] for space in shared)

    for hard, other in combinations(sorted(spaces, key=chance_of), 2):
        letters = "/".join(hard + other).split("/")
        if chance_of(hard) < HARD_SPACE and len(letters) <= MOST_SHARING:
            return hard, other
    return None
