"""The panel beside the board, which says what to do and has a button for each way to do it."""

from markupsafe import Markup

from wordlab.core.kind import Move
from wordlab.games.routes.engine.views import Data
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.pieces import face_button, gauge, keyed, tag, tile
from wordlab.games.routes.lab.table.marks import At, Marks, Pointer, at_of, sides_of
from wordlab.games.routes.lab.table.players import results
from wordlab.widgets.html import h, join
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import curtain_button, seat_mark


class Panel:
    """For one moment of the game."""

    def __init__(self, match: Match, marks: Marks, pointer: Pointer) -> None:
        self.match = match
        self.marks = marks
        self.pointer = pointer
        self.game = marks.game
        self.view = marks.view

    def drawing(self) -> Markup:
        _ = self.marks.catalogue
        view = self.view
        if view["over"]:
            return h("div.wl-card.wl-stack.ar-panel", h("h2", _("The result")), results(self.marks))
        head = h("h2.ar-turn", seat_mark(view["to_move"]), h("span.ar-name", view["names"][view["to_move"]]))
        # New buttons after each move, so that one which was clicked does not keep the focus and answer to Space.
        buttons = h("div.wl-stack", self._hint(), self._step(), id=f"ar-step{self.game.moves_made}")
        gauges = view["phase"] in ("change", "fly") and self._gauges()
        return h("div.wl-card.wl-stack.ar-panel", head, gauges, buttons, aria_live="polite")

    def _step(self) -> Markup:
        """What the person to move can do; or else the curtain, or news of a bot's turn."""
        if self.marks.waiting:
            steps = {"lay": self._laying, "close": self._closing, "score": self._scoring}
            return steps.get(self.view["phase"], self._flying)()
        if self.match.waiting:
            return h("div.wl-row", curtain_button(self.match))
        return h("p.wl-note", self._news())

    def _gauges(self) -> Markup:
        _ = self.marks.catalogue
        changes = self.view["changes_left"]
        spaces = self.view["spaces_left"]
        rules = self.game.rules
        to_turn = gauge(_.plural("{n} tile to turn", "{n} tiles to turn", changes), changes, rules["tile_changes"])
        to_fly = gauge(_.plural("{n} space to fly", "{n} spaces to fly", spaces), spaces, rules["flight"])
        return h("div.ar-gauges", to_turn, to_fly)

    # While others move

    def _news(self) -> str:
        _ = self.marks.catalogue
        if self.match.paused:
            return _("Paused. Press Escape to go on.")
        doing = {
            "lay": _("Laying cards…"),
            "close": _("Rolled {roll}, to close a space…", roll=self.view["rolled"]),
            "score": _("Making words…"),
        }
        if self.view["phase"] in doing:
            return doing[self.view["phase"]]
        stops = [self._landing(self.marks.airports[at]) for at in self.marks.flown[1:] if at in self.marks.airports]
        return _("Flew to {airports}", airports=" → ".join(stops)) if stops else _("Planning a flight…")

    def _landing(self, airport: Data) -> str:
        word = self.marks.word_at(airport)
        return f"{airport['code']} ({word})" if word else airport["code"]

    # Hints

    def _hint(self) -> Markup | None:
        _ = self.marks.catalogue
        move = self.marks.hint
        if not move:
            return None
        return h("div.wl-row.ar-advice", h("span", self._advice(move)), keyed(_("Do it"), "move", ["!"], move=move))

    def _advice(self, move: Move) -> str:
        _ = self.marks.catalogue
        spaces = map(at_of, move.get("path", ()))
        if codes := [self.marks.airports[at]["code"] for at in spaces if at in self.marks.airports]:
            return _("Fly along the green dots: {airports}.", airports=" → ".join(codes))
        advice = {
            "change": _("Turn the marked tile, as shown."),
            "fly": _("Fly along the green dots."),
            "lay": _("Lay the card on the marked space."),
            "close": _("Put the die on the marked space."),
            "lower": _("Lower the marked die."),
            "roll": _("Roll your die, and close a space."),
            "end": _("End your turn."),
            "score": _("Lay out the words that a bot found, and score."),
            "drop": _("Drop {tag}.", tag=move.get("tag")),
            "swap": _("Swap {tag}.", tag=move.get("tag")),
            "control": _("Control this airport with {tags}.", tags=" ".join(move.get("tags", ()))),
        }
        return advice[move["name"]]

    # Flying

    def _flying(self) -> Markup:
        stops = [self._stop(number, at) for number, at in enumerate(self.marks.numbered, 1)]
        sentences = self._word_made(), self._goal(), self._next()
        prompt = self._on_landing() or " ".join(filter(None, sentences))
        in_reach = h("div.ar-stops", stops) if stops else None
        return join(h("p", prompt), in_reach, self._under_cursor(), self._ways_to_end())

    def _ways_to_end(self) -> Markup:
        _ = self.marks.catalogue
        seat = self.game.to_move
        nothing_left = not self.view["changes_left"] and not any(map(self.marks.offers, self.marks.numbered))
        buttons = [keyed(_("End turn"), "move", ["space", "."], primary=nothing_left, move={"name": "end"})]
        if self.game.closures.may_roll(seat):
            buttons.append(keyed(_("Roll to close a space"), "move", ["0"], move={"name": "roll"}))
        if self.game.mode.may_swap(seat):
            buttons.append(keyed(_("Keep my tags") if self.pointer.swapping else _("Swap a tag"), "swapping", ["/"]))
        return h("div.wl-row", buttons)

    def _on_landing(self) -> str:
        """What to do with tags, if that comes before flying on."""
        _ = self.marks.catalogue
        own = self.marks.own
        here = self.marks.here
        if self.pointer.swapping:
            return _("Choose the tag to trade for a spare one. That takes your whole turn.")
        if not here:
            return ""
        if own["control"]:
            word = own["control"]["word"].upper()
            return _("You control {code} with {word}. Your plane is grounded.", code=here["code"], word=word)
        if self.game.mode.may_control(self.game.to_move):
            return _("You may control {code}: make a word from its code and your single letters.", code=here["code"])
        if self.game.dropping and own["tags"] and self.view["landed"]:
            letters = h("b.ar-mix", " ".join([*here["code"], *here["tags"]]))
            return join(_("Drop a tag that makes a word with these, or fly on."), letters)
        return ""

    def _word_made(self) -> str:
        """By the tag that has just been dropped."""
        here = self.marks.here
        if not here or here["at"] not in self.view["served"]:
            return ""
        word = self.marks.word_at(here)
        return f"{word}!" if word else ""

    def _goal(self) -> str:
        _ = self.marks.catalogue
        own = self.marks.own
        if self.game.dropping and not own["tags"]:
            return _("Now fly home to {code}.", code=self.marks.airports[at_of(own["home"])]["code"])
        return _("Airports with no tags can now be controlled.") if self.view["controlling"] else ""

    def _next(self) -> str:
        """What to click."""
        _ = self.marks.catalogue
        if not self.view["changes_left"]:
            return _("Click a lit airport to fly there.") if self.marks.numbered else _("No airport is in reach.")
        if self.marks.numbered:
            return _("Click tiles to turn them, then a lit airport to fly.")
        return _("Click a route tile near your plane to turn it, until an airport lights up.")

    def _stop(self, number: int, at: At) -> Markup:
        """The button that flies to an airport in reach."""
        _ = self.marks.catalogue
        airport = self.marks.airports[at]
        tags = tag("".join(airport["tags"])) if airport["tags"] and self.marks.offers(at) else None
        label = h("kbd", number), h("strong", airport["code"]), tags
        name = f"{airport['code']} {airport['name']}"
        about = _.plural("Fly {n} space to {name}", "Fly {n} spaces to {name}", len(self.marks.flights[at]), name=name)
        return h("button.wl-button", label, do="fly", args={"at": at}, key=str(number), title=about, aria_label=about)

    def _under_cursor(self) -> Markup | None:
        """What can be done with the space that is pointed at."""
        marks = self.marks
        _ = marks.catalogue
        at = self.pointer.cursor or at_of(marks.own)
        actions = []
        if marks.can_lower(at):
            actions.append(keyed(_("Lower this die"), "space", ["enter"], at=at))
        elif marks.can_turn(at):
            actions += self._turners(marks.routes[at], marks.routes[at]["paths"])
        if at in marks.flights and at != at_of(marks.own):
            actions.append(keyed(_("Fly here"), "fly", ["enter"], at=at))
        return h("div.wl-row", actions) if actions else None

    def _turners(self, route: Data, showing: str) -> list[Markup]:
        """A button for each way in which a tile can lie, and keys to rotate and flip it."""
        _ = self.marks.catalogue
        faces = [face_button(side, side, side == showing, "face", side=side) for side in sides_of(route)]
        rotate = keyed(_("Rotate"), "rotate", ["r"], repeat=True)
        return [h("div.ar-faces", faces), rotate, keyed(_("Flip"), "flip", ["f"], repeat=True)]

    # Cards, dice and the end

    def _laying(self) -> Markup:
        _ = self.marks.catalogue
        card, *later = self.view["drawn"]
        shown = [tile(self.pointer.piece(self.view), _("The card to lay"), "ar-large")]
        shown += [tile(pieces.card(other), _("A card to lay next")) for other in later]
        turning = "front" in card and h("div.wl-row", self._turners(card, self.pointer.card_side))
        prompt = h("p", _("Lay this card on a dashed space."))
        return join(prompt, h("div.wl-row", shown, self._put_here(_("Lay it"))), turning)

    def _closing(self) -> Markup:
        _ = self.marks.catalogue
        roll = self.view["rolled"]
        die = tile(self.pointer.piece(self.view), _("A die showing {roll}", roll=roll), "ar-large")
        prompt = h("p", _("You rolled {roll}. Close a free airport, or a dashed route.", roll=roll))
        return join(prompt, h("div.wl-row", die, self._put_here(_("Close it"))))

    def _put_here(self, label: str) -> Markup | None:
        """The button that puts the card or the die where the cursor is, if it may go there."""
        at = self.pointer.cursor
        return keyed(label, "space", ["enter"], primary=True, at=at) if at in self.marks.spaces else None

    def _scoring(self) -> Markup:
        _ = self.marks.catalogue
        prompt = h("p", _("Every plane is grounded. Make your last words: a tag in no word costs you."))
        score = keyed(_("Score my words"), "move", ["alt+enter"], primary=True, move={"name": "score"})
        return join(prompt, h("div.wl-row", score))
