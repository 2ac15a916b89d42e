"""A game's picture of a match, and the plain one that serves any game."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from wordlab.core.game import Game
from wordlab.core.kind import Move
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.widgets.html import button, h, select
from wordlab.widgets.pane import Pane
from wordlab.widgets.play.match import BOT_SECONDS, Match

MOST_BUTTONS = 40  # more moves than this go in a menu
SEAT_COLOURS = 8


def seat_mark(seat: int) -> Markup:
    """A seat's colour, with its number for those who cannot tell the colours apart."""
    return h("span.wl-seat", seat + 1, style=f"background: var(--wl-seat-{seat % SEAT_COLOURS})")


def whose_move(game: Game) -> Markup:
    _ = catalogue_of(game.deck)
    return h("h2", seat_mark(game.to_move), " ", _("{name} to move", name=game.names[game.to_move]))


def curtain_button(match: Match) -> Markup:
    """Calls `do_look`."""
    _ = catalogue_of(match.game.deck)
    return button(_("I am {name}: show my hand", name=match.game.names[match.game.to_move]), "look", "space", True)


def other_movers(match: Match) -> list[Markup]:
    """In a simultaneous turn, a button for each other person who has yet to move. They call `do_turn_to`."""
    _ = catalogue_of(match.game.deck)
    game = match.game
    seats = [seat for seat in game.movers() if seat != game.to_move and seat in match.people] if match.waiting else []
    return [button(_("{name} goes now", name=game.names[seat]), "turn_to", seat=seat) for seat in seats]


class Scene(Pane):
    """A game's picture of a match. Write `draw`; a control with `do="move"` makes a move.

    While people share a screen and see different things, the table covers the scene until the mover asks for it.

    >>> import wordlab
    >>> class Buttons(wordlab.Scene):
    ...     def draw(self):
    ...         buttons = [wordlab.h("button", m["name"], do="move", args={"move": m}) for m in self.moves]
    ...         self.page.show(wordlab.h("p", self.seen["last"]), buttons)
    """

    all_at_once = False  # whether everybody plays at the same time, so that nobody starts
    youngest_starts = False  # otherwise the table draws for who takes the first seat
    own_curtain = False  # whether it keeps secrets itself, by showing only those of `match.open_seat`
    variants: Mapping[str, Mapping[str, Any]] = {}  # the rules of each named game, to choose when sitting down

    def __init__(self, match: Match) -> None:
        super().__init__(match.desk, "wl-grow")
        self.match = match

    @property
    def seen(self) -> dict[str, Any]:
        """What may be on screen: the open seat's view, or else only what every seat sees alike."""
        game = self.match.shown
        if self.match.open_seat is not None:
            return game.seen_by(self.match.open_seat)
        first, *others = (game.seen_by(seat) for seat in range(game.players))
        return {name: value for name, value in first.items() if all(view.get(name) == value for view in others)}

    @property
    def moves(self) -> list[Move]:
        """The moves that the person at the screen may make now."""
        return self.match.game.moves() if self.match.waiting and not self._must_ask else []

    @property
    def _must_ask(self) -> bool:
        return self.match.curtained and self.match.has_secrets

    def depends_on(self) -> object:
        return None  # the table draws it whenever the match changes

    def drawn_for(self) -> object:
        return self.match.turn

    def delay(self) -> float:
        """Seconds for people to take in what is shown before a bot's next move."""
        return BOT_SECONDS

    def do_move(self, move: Move) -> None:
        self.match.play(move)

    def do_look(self) -> None:
        self.match.show_hand()

    def do_turn_to(self, seat: int) -> None:
        self.match.turn_to(seat)


class PlainScene(Scene):
    """Lists are laid out as cards, and moves as buttons."""

    own_curtain = True

    def draw(self) -> None:
        match = self.match
        _ = catalogue_of(match.game.deck)
        moves = self.moves
        facts = [self._fact(name, value, moves, _) for name, value in self.seen.items()]
        choices = curtain_button(match) if self._must_ask else self._choices(moves, _)
        controls = h("div.wl-row", choices, other_movers(match))
        heading = None if match.shown.over else whose_move(match.shown)
        self.page.show(h("div.wl-card.wl-stack.wl-plain-table", heading, h("div.wl-facts", facts), controls))

    def do_pick(self, index: str) -> None:
        self.match.play(self.moves[int(index)])

    def _fact(self, name: str, value: object, moves: list[Move], _: Catalogue) -> Markup:
        return h("div", h("h3", _title(name)), self._value(value, moves, _))

    def _value(self, value: object, moves: list[Move], _: Catalogue) -> Markup:
        if isinstance(value, dict):
            return h("div.wl-facts", [self._fact(str(name), part, moves, _) for name, part in value.items()])
        if isinstance(value, list | tuple) and value:
            return h("div.wl-row", [self._item(item, moves, _) for item in value])
        if isinstance(value, bool):
            return h("span.wl-figure", _("Yes") if value else _("No"))
        if isinstance(value, int | float):
            return h("span.wl-figure", f"{value:g}")
        return self._card(value, []) if value else h("span.wl-figure", "–")

    def _item(self, item: object, moves: list[Move], _: Catalogue) -> Markup:
        if isinstance(item, dict | list | tuple):
            return h("div.wl-card", self._value(item, moves, _))
        return self._card(item, moves) if isinstance(item, str) else self._value(item, moves, _)

    def _card(self, face: object, moves: list[Move]) -> Markup:
        """A card can be clicked if exactly one move names it alone."""
        own = [move for move in moves if _details(move) == [face]]
        if len(own) == 1:
            return h("span.wl-plain-card", face, do="move", args={"move": own[0]})
        return h("span.wl-plain-card", face)

    def _choices(self, moves: list[Move], _: Catalogue) -> list[Markup]:
        hint = self.match.hint
        if len(moves) <= MOST_BUTTONS:
            return [button(_label(move), "move", primary=move == hint, move=move) for move in moves]
        labels = dict(enumerate(map(_label, moves)))
        picker = select(labels, moves.index(hint) if hint in moves else 0, name="index", aria_label=_("Move"))
        return [h("form.wl-row", picker, h("button.wl-button.wl-primary", _("Make this move")), do="pick")]


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _details(move: Move) -> list[object]:
    return [value for name, value in move.items() if name != "name"]


def _label(move: Move) -> str:
    return " ".join([_title(move["name"]), *map(_in_words, _details(move))])


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    return " ".join(map(_in_words, value)) if isinstance(value, list) else str(value)
