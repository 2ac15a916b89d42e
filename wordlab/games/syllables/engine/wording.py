"""What players read about each action, on its card and on the rule sheet."""

from typing import NamedTuple

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.syllables.engine.tables import ACTIONS, action_name


class Told(NamedTuple):
    name: str
    on_card: str
    in_rules: str


def told(_: Catalogue, action: str) -> Told:
    """An action's name, its line on the card and its paragraph in the rules."""
    return {
        # Translators: the names of action cards are in capitals, and about as short as these.
        "reverse": Told(_("REVERSE"), _("Play turns the other way."), _("Play changes direction.")),
        "skip": Told(
            _("SKIP"), _("The next player misses a turn."), _("The next player loses their turn, and its draw.")
        ),
        "draw2": Told(
            _("+2"),
            _("You or the next player draw two."),
            _("Choose who draws two cards: you or the next player, who still takes a normal turn."),
        ),
        "draw4": Told(
            _("+4"),
            _("You or the next player draw four."),
            _("Choose who draws four cards: you or the next player, who still takes a normal turn."),
        ),
        "flick": Told(_("FLICK"), _("A player of your choice draws one."), _("Pick any player to draw a card.")),
        "replace": Told(
            _("REPLACE"),
            _("Build a word on this card, not on the lead."),
            _(
                "This one works from your hand. After drawing, make your word from it and at least one more of your "
                "cards, ignoring the lead. The word can be stolen. The old lead stays, and you place no new one."
            ),
        ),
    }[action]


def in_brief(_: Catalogue, action: str) -> str:
    """A reminder that fits under the action's name on the screen."""
    return {
        # Translators: these stand on a small card, so keep them as short.
        "reverse": _("reverse"),
        "skip": _("skip"),
        "draw2": _("draw two"),
        "draw4": _("draw four"),
        "flick": _("draw one"),
        "replace": _("your own lead"),
    }[action]


def printed_name(catalogue: Catalogue, action: str) -> str:
    """The catalogue's name for an action, or else the game's own in that language, such as TOKI."""
    name = told(catalogue, action).name
    return action_name(action, catalogue.language) if name == ACTIONS[action].english else name
