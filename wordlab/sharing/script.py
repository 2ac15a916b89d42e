"""What a game gives so that the shared file can play all of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.rules import MAX_TURNS


@dataclass(frozen=True)
class Script:
    """A second version of a game's rules, for a browser. A game gives one as `Kind(script=...)`.

    Its .js files define `teamGame`, as static/table.js describes, and find `data(deck)` in `DECK.game`.
    `knows` names the rules that they follow.
    """

    files: Sequence[Path]  # .js and .css, in order
    data: Callable[[Deck], Mapping[str, object]]
    knows: Collection[str]

    def require_known_rules(self, deck: Deck) -> None:
        """Refuse a deck that the script would play by other rules than its own."""
        followed = {*self.knows, *deck.spec.unused_rules(deck), MAX_TURNS.name}
        unknown = [deck.spec.rule(name) for name in deck.changed_rules if name not in followed]
        faults = [
            f"rule {quoted(rule.name)}: the shared file cannot play it. Set it back to {quoted(rule.default)}."
            for rule in unknown
        ]
        if faults:
            raise DeckError(*faults)
