"""A letter board that suits a deck's topics in their language."""

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.coverage import reach

HARD_SPACE = 0.04  # of 30-second turns


def suit_board(deck: Deck, profile: Profile) -> Deck:
    """The deck with its hard letters sharing spaces, as X/Y do, until none is hard to reach. No letter is lost."""
    chances = {str(space): float(chance) for space, chance in reach(deck, profile).dropna().items()}
    order = list(chances)
    spaces = [[space] for space in order]

    def chance_of(shared: list[str]) -> float:
        return sum(chances[space] for space in shared)

    goal = deck.rules["spaces_to_win"]
    fewest = max(goal if isinstance(goal, int) else 1, len(order) / 2)
    while len(spaces) > fewest and min(map(chance_of, spaces)) < HARD_SPACE:
        hardest, next_hardest, *rest = sorted(spaces, key=chance_of)
        spaces = [sorted(hardest + next_hardest, key=order.index), *rest]
    if len(spaces) == len(order):
        return deck
    spaces.sort(key=lambda shared: order.index(shared[0]))
    return deck.with_table(["/".join(shared) for shared in spaces], "board")
