"""The play table that every game shares: hints, undo, pause, replay, hidden hands and resuming after a reload."""

import json

from markupsafe import Markup

from wordlab.core.game import Game, new_game
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, redraw, retire, set_visible
from wordlab.widgets.play.match import Match, Onlooker
from wordlab.widgets.play.scene import PlainScene, Scene, curtain_button, other_movers, whose_move
from wordlab.widgets.play.seating import Seating

_KEEP_AFTER = 0.2  # seconds, so that a run of quick moves is written once
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)  # what a spoilt note of a game may raise


class PlayTable(Pane, Onlooker):
    """The seating form, and then a game's scene under the table's own controls. `big` is for the projector."""

    def __init__(self, desk: Desk, scene: type[Scene] = PlainScene, big: bool = False, teams: bool = False) -> None:
        super().__init__(desk, "wl-grow")
        self.make_scene = scene
        self.big = big
        self.slot = "projector" if big else "game"
        self.seating = Seating(desk, f"{self.slot}-seats", teams or big)
        self.curtain = Page(self)
        self.match: Match | None = None
        self.outdated: Match | None = None  # a kept game that began with another version of the deck
        self._resumed = False
        self._moves_kept: int | None = None
        self.children = (self.page, self.curtain)

    def depends_on(self) -> object:
        return self.desk.deck, catalogue_of(self.desk.deck)

    def drawn_for(self) -> object:
        return self.match

    def draw(self) -> None:
        if not self._resumed:
            self._resumed = True
            self._resume()
        elif self.outdated and not self._edited(self.outdated):
            self.do_carry_on()  # the draft that it began with has been brought back
        self._draw_controls()

    def hidden(self) -> None:
        if self.match:
            self.match.hide_hand()
            self._keep()

    def match_changed(self) -> None:
        match = self.match
        if not match:
            return
        self._draw_controls()
        covered = self._covers(match)
        set_visible(self.scene, not covered)
        self.curtain.show(covered and self._curtain(match))
        if not covered:
            self.scene.draw()
            redraw(self.scene)
        if match.waiting and match.game.moves_made != self._moves_kept:
            self._keep()  # a reload may come at once, and ends the kernel
        self.desk.later(_KEEP_AFTER, self._keep)

    def bot_delay(self) -> float:
        return self.scene.delay()

    # Sitting down

    def do_seat(self, name: str, value: str) -> None:
        self.seating.fields[name] = value

    def do_count(self, value: str) -> None:
        self.seating.count = int(value)
        self._draw_controls()

    def do_start(self, draw_lots: bool = False, variant: str = "", **fields: str) -> None:
        self.seating.fields |= fields
        seats = self.seating.take_seats(draw_lots)
        deck = self.desk.deck.with_rules(**self.make_scene.variants.get(variant, {}))
        game = new_game(deck, [seat.name for seat in seats])
        self._sit(Match(self.desk, game, [seat.level for seat in seats], self.big, self))

    def do_carry_on(self) -> None:
        if self.outdated:
            self._sit_again(self.outdated)

    def do_new(self, sure: bool = False) -> None:
        if self.match and not (self.match.game.over or sure):
            _ = catalogue_of(self.desk.deck)
            choices = {_("Start a new game"): lambda: self.do_new(sure=True), _("Play on"): lambda: None}
            self.desk.notices.ask(_("Leave this game unfinished?"), choices)
            return
        self._leave()
        self.desk.remember(self.slot, None)
        self._draw_controls()

    # During a game

    def do_match(self, action: str, **args: object) -> None:
        if self.match and action in ("undo", "redo", "ask_hint", "pause", "look"):
            getattr(self.match, action)(**args)

    def do_step(self, moves: int) -> None:
        if self.match:
            self.match.look(self.match.shown.moves_made + moves)

    def do_look(self) -> None:
        self.scene.do_look()

    def do_turn_to(self, seat: int) -> None:
        self.scene.do_turn_to(seat)

    def do_log(self) -> None:
        if self.match:
            text = json.dumps(self.match.game.log, ensure_ascii=False)
            self.page.download(f"{file_stem(self.desk.deck.name)}-game.json", text.encode())

    def _resume(self) -> None:
        data = self.desk.recall(self.slot)
        if data is None:
            return
        try:
            match = Match.from_data(self.desk, data, self.big, self)
        except _DAMAGE:
            self.desk.store.set_aside(self.slot, "is damaged, or belongs to another game")
            return
        if not self._edited(match):
            self._sit_again(match)
        elif not match.game.over:
            self.outdated = match

    def _sit_again(self, match: Match) -> None:
        try:
            self._sit(match)
        except _DAMAGE:
            # The moves have replayed, so the damage is in the scene's notes.
            match.notes = {}
            self._sit(match)
            self.desk.say("Part of the kept game was damaged, so its last turn starts again.", "aside")

    def _sit(self, match: Match) -> None:
        self._leave()
        self.scene = self.make_scene(match)
        self.match = match
        self.children = (self.page, self.curtain, self.scene)
        match.update()

    def _leave(self) -> None:
        self.outdated = None
        self._moves_kept = None
        if match := self.match:
            self.match = None
            match.paused = True
            self.curtain.show()
            self.children = (self.page, self.curtain)
            retire(self.scene)

    def _keep(self) -> None:
        if self.match:
            self.desk.remember(self.slot, self.match.to_data())
            self._moves_kept = self.match.game.moves_made

    def _edited(self, match: Match) -> bool:
        """Whether the deck has changed since the game began, other than by the choice of game."""
        variants = [{}, *self.make_scene.variants.values()]
        return all(match.game.deck != self.desk.deck.with_rules(**rules) for rules in variants)

    # Drawing

    def _draw_controls(self) -> None:
        _ = catalogue_of(self.desk.deck)
        if self.match:
            self.page.show(self._bar(self.match, _))
        else:
            self.page.show(self.seating.form(self.make_scene, self._set_aside(_) if self.outdated else None))

    def _covers(self, match: Match) -> bool:
        """Whether the scene must be kept out of sight, lest it show somebody's hand."""
        if self.scene.own_curtain or match.shown.over:
            return False
        return match.open_seat is None and match.has_secrets

    def _set_aside(self, _: Catalogue) -> Markup:
        words = _("An unfinished game has been set aside, because the deck has changed since it began.")
        return h("div.wl-next.wl-row", h("span.wl-grow", words), button(_("Finish that game"), "carry_on"))

    def _curtain(self, match: Match) -> Markup:
        controls = match.waiting and h("div.wl-row", curtain_button(match), other_movers(match))
        return h("div.wl-stack.wl-curtain", whose_move(match.shown), controls)

    def _bar(self, match: Match, _: Catalogue) -> Markup:
        game = match.game
        begun = match.shown.moves_made > 0
        pause = _("Resume") if match.paused else _("Pause")
        play = [
            button(pause, "match", "escape", match.paused, not game.over, action="pause", paused=not match.paused),
            button(_("Hint"), "match", "?", enabled=match.waiting, action="ask_hint"),
            button(_("Take back"), "match", "backspace ctrl+z", enabled=match.can_undo, repeat=True, action="undo"),
            match.can_redo and button(_("Put back"), "match", "ctrl+y ctrl+shift+z", repeat=True, action="redo"),
        ]
        replay = [
            _arrow("|◀", _("To the start"), "home", begun, "match", action="look", moves=0),
            _arrow("◀", _("Back"), "[", begun, "step", moves=-1),
            _arrow("▶", _("Forward"), "]", match.replaying, "step", moves=1),
            _arrow("▶|", _("To the end"), "end", match.replaying, "match", action="look", moves=game.moves_made),
        ]
        log = not self.big and button(_("Save the log"), "log")
        status = h("strong.wl-grow", self._status(match, _), role="status")
        return h("div.wl-row.wl-table-bar", status, play, replay, log, button(_("New game"), "new", "alt+n", game.over))

    def _status(self, match: Match, _: Catalogue) -> str:
        game = match.game
        if match.replaying:
            return _("Replay: move {number} of {total}", number=match.shown.moves_made, total=game.moves_made)
        if game.over:
            return _outcome(game, _)
        number = game.turns + 1
        turn = _("Paused at turn {number}", number=number) if match.paused else _("Turn {number}", number=number)
        return f"{turn} · {_('The deck has changed since this game began')}" if self._edited(match) else turn


def _outcome(game: Game, _: Catalogue) -> str:
    if not game.winners:
        return _("The game ended without a winner")
    names = _.listed(game.names[seat] for seat in game.winners)
    shared = len(game.winners) > 1
    is_stuck = game.ending == "stalemate" and not game.deck.spec.usual_stalemate
    if is_stuck and shared:
        return _("{names} share the win in a stalemate", names=names)
    if is_stuck:
        return _("{name} wins in a stalemate", name=names)
    return _("{names} share the win", names=names) if shared else _("{name} wins", name=names)


def _arrow(sign: str, name: str, key: str, enabled: bool, do: str, **args: object) -> Markup:
    wiring = {"do": do, "args": args, "key": key, "repeat": True, "disabled": not enabled}
    # The selector asks for the plain sign, where a tablet would draw an emoji.
    plain = "".join(f"{character}\ufe0e" for character in sign)
    return h("button.wl-button", plain, aria_label=name, title=f"{name} ({key.title()})", **wiring)
