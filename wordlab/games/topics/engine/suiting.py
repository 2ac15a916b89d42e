"""A letter board that suits a deck's topics in their language."""

from itertools import combinations

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.coverage import reach

HARD_SPACE = 0.04  # of 30-second turns
MOST_SHARING = 4  # letters on a space: more cannot be read at a glance


def suit_board(deck: Deck, profile: Profile) -> Deck:
    """The deck with its hard letters sharing spaces, as X/Y do, so that few or none are hard. No letter is lost."""
    chances = {str(space): float(chance) for space, chance in reach(deck, profile).dropna().items()}
    order = list(chances)
    spaces = [[space] for space in order]

    def chance_of(shared: list[str]) -> float:
        return sum(chances[space] for space in shared)

    goal = deck.rules["spaces_to_win"]
    fewest = max(goal if isinstance(goal, int) else 1, len(order) / 2)
    while len(spaces) > fewest:
        pairs = combinations(sorted(spaces, key=chance_of), 2)
        joinable = (pair for pair in pairs if chance_of(pair[0]) < HARD_SPACE and _fit_together(*pair))
        if not (pair := next(joinable, None)):
            break
        spaces = [shared for shared in spaces if shared not in pair]
        spaces.append(sorted(pair[0] + pair[1], key=order.index))
    if len(spaces) == len(order):
        return deck
    spaces.sort(key=lambda shared: order.index(shared[0]))
    return deck.with_table(["/".join(shared) for shared in spaces], "board")


def _fit_together(one: list[str], other: list[str]) -> bool:
    return len("/".join(one + other).split("/")) <= MOST_SHARING
