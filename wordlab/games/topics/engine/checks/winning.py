"""Rules by which nobody can win. Such a deck still simulates, and its games end unfinished."""

from collections.abc import Iterator
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.words.phrases import counted


def findings(deck: Deck) -> Iterator[Finding]:
    spaces = len(board_of(deck).spaces)
    if rules.spaces_to_win(deck.rules, spaces) > spaces:
        yield Finding(
            "error",
            _rule_named(deck, "spaces_to_win"),
            f"Nobody can win: the board has only {counted(spaces, 'space')}.",
            f'Write "all", or {spaces} or fewer.',
            code="too-many-to-win",
            place=Place(rule="spaces_to_win"),
            fixes=[Fix("Win with all the spaces", partial(Deck.with_rules, spaces_to_win="all"))],
        )
    idle = {"remove"} if rules.free_covers(deck.rules) else {"remove", "free"}
    if idle.issuperset(rules.faces(deck.rules)):
        mode = deck.rules["mode"]
        yield Finding(
            "error",
            _rule_named(deck, mode),
            "Nobody can win: no turn covers a space.",
            "Add a timed turn, such as 30.",
            code="no-covering-turn",
            place=Place(rule=mode),
        )


def _rule_named(deck: Deck, name: str) -> str:
    return f"rule {quoted(deck.spec.rule(name).label)}"
