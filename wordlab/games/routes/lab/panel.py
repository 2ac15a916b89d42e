"""The panel beside the board, which says what to do and has a button for each way to do it."""

from typing import Any

from markupsafe import Markup

from wordlab.games.routes.engine.tables import CURVED, FACES, SIDES, turned
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.marks import At, Marks, at_of, sides_of
from wordlab.games.routes.lab.pieces import face_button, gauge, keyed, tag, tile
from wordlab.games.routes.lab.players import results
from wordlab.widgets.html import h
from wordlab.widgets.match import Match
from wordlab.widgets.table import seat_mark

_HINTS = {
    "change": "Turn the marked tile, as shown.",
    "fly": "Fly along the green dots.",
    "lay": "Lay the card on the marked space.",
    "close": "Put the die on the marked space.",
    "lower": "Lower the marked die.",
    "roll": "Roll your die, and close a space.",
    "end": "End your turn.",
    "score": "Lay out the words that a bot found, and score.",
    "drop": "Drop {tag}.",
    "swap": "Swap {tag}.",
    "control": "Control this airport with {tag}.",
}
_DOING = {"lay": "Laying cards…", "close": "Rolled {rolled}, to close a space…", "score": "Making words…"}


class Panel:
    def __init__(self, match: Match, marks: Marks) -> None:
        self.match, self.marks, self.game, self.view = match, marks, marks.game, marks.view

    def drawing(self) -> Markup:
        view = self.view
        if view["over"]:
            return h("div.wl-card.wl-stack", h("h2", "The result"), results(view))
        head = h("h2.ar-turn", seat_mark(view["to_move"]), h("span.ar-name", view["names"][view["to_move"]]))
        steps = {"lay": self._laying, "close": self._closing, "score": self._scoring}
        step = steps.get(view["phase"], self._flying)() if self.match.waiting else h("p.wl-note", self._news())
        # New buttons after each move, so that one which was clicked does not keep the focus and answer to Space.
        buttons = h("div.wl-stack", self._hint(), step, id=f"ar-step{self.game.moves_made}")
        gauges = view["phase"] in ("change", "fly") and self._gauges()
        return h("div.wl-card.wl-stack.ar-panel", head, gauges, buttons, aria_live="polite")

    def _gauges(self) -> Markup:
        tiles = gauge(self.view["changes_left"], self.game.rules["tile_changes"], "tile", "to turn")
        spaces = gauge(self.view["spaces_left"], self.game.rules["flight"], "space", "to fly")
        return h("div.ar-gauges", tiles, spaces)

    def _news(self) -> str:
        if self.match.paused:
            return "Paused. Press Escape to go on."
        if self.view["phase"] in _DOING:
            return _DOING[self.view["phase"]].format(rolled=self.view["rolled"])
        landings = [self.marks.airports[at] for at in self.marks.flown[1:] if at in self.marks.airports]
        stops = [f"{a['code']} ({a['word'].upper()})" if a["word"] else a["code"] for a in landings]
        return f"Flew to {' → '.join(stops)}" if stops else "Planning a flight…"

    def _hint(self) -> Markup | None:
        if not (move := self.marks.hint):
            return None
        advice = _HINTS[move["name"]].format(tag=move.get("tag") or " ".join(move.get("tags", ())))
        spaces = map(at_of, move.get("path", ()))
        if codes := [self.marks.airports[at]["code"] for at in spaces if at in self.marks.airports]:
            advice = f"Fly along the green dots: {' → '.join(codes)}."
        return h("div.wl-row.ar-advice", h("span", advice), keyed("Do it", "move", ["!"], move=move))

    def _flying(self) -> list[Any]:
        game, marks = self.game, self.marks
        stops = [self._stop(number, at) for number, at in enumerate(marks.numbered, 1)]
        done = not (self.view["changes_left"] or any(map(marks.offers, marks.numbered)))
        end = keyed("End turn", "move", ["space", "."], done, move={"name": "end"})
        roll = game.may_roll and keyed("Roll to close a space", "move", ["0"], move={"name": "roll"})
        swap = game.may_swap and keyed("Keep my tags" if marks.swapping else "Swap a tag", "swapping", ["/"])
        prompt = h("p", self._on_landing() or [self._goal(), self._next_step()])
        return [
            prompt,
            bool(stops) and h("div.ar-stops", stops),
            self._under_cursor(),
            h("div.wl-row", end, roll, swap),
        ]

    def _on_landing(self) -> Any:
        """What to do with tags, if that comes before flying on."""
        own, here = self.marks.own, self.marks.airports.get(at_of(self.marks.own))
        if self.marks.swapping:
            return "Choose the tag to trade for a spare one. That takes your whole turn."
        if here and own["grounded"]:
            return f"You control {here['code']} with {own['control']['word'].upper()}. Your plane is grounded."
        if here and self.game.may_control:
            return f"You may control {here['code']}: make a word from its code and some of your single letters."
        if here and self.game.dropping and own["hand"] and self.view["landed"]:
            letters = h("b.ar-mix", " ".join([*here["code"], *here["tags"]]))
            return ["Drop a tag that makes a word with these, or fly on.", letters]
        return None

    def _goal(self) -> str:
        own, here = self.marks.own, self.marks.airports.get(at_of(self.marks.own))
        made = f"{here['word'].upper()}! " if here and here["word"] and here["at"] in self.view["served"] else ""
        if self.game.dropping and not own["hand"]:
            return f"{made}Now fly home to {self.marks.airports[at_of(own['home'])]['code']}. "
        return "Airports with no tags can now be controlled. " if self.view["controlling"] else made

    def _next_step(self) -> str:
        if not self.view["changes_left"]:
            return "Click a lit airport to fly there." if self.marks.numbered else "No airport is in reach."
        if self.marks.numbered:
            return "Click tiles to turn them, then a lit airport to fly."
        return "Click a route tile near your plane to turn it, until an airport lights up."

    def _stop(self, number: int, at: At) -> Markup:
        airport = self.marks.airports[at]
        tags = bool(airport["tags"]) and self.marks.offers(at) and tag("".join(airport["tags"]))
        label = h("kbd", number), h("strong", airport["code"]), tags
        about = f"Fly {len(self.marks.flights[at])} spaces to {airport['code']} {airport['name']}"
        return h("button.wl-button", label, do="fly", args={"at": at}, key=str(number), title=about, aria_label=about)

    def _under_cursor(self) -> Markup | None:
        """What can be done with the space that is pointed at."""
        marks, actions = self.marks, []
        at = marks.cursor or at_of(marks.own)
        if marks.can_lower(at):
            actions.append(keyed("Lower this die", "space", ["enter"], at=at))
        elif marks.can_turn(at):
            actions += _turners(marks.routes[at], marks.routes[at]["paths"])
        if at in marks.flights and at != at_of(marks.own):
            actions.append(keyed("Fly here", "fly", ["enter"], at=at))
        return h("div.wl-row", actions) if actions else None

    def _laying(self) -> list[Any]:
        card, *later = self.view["drawn"]
        shown = [tile(self.marks.piece, "The card to lay", "ar-large")]
        shown += [tile(pieces.card(other), "A card to lay next") for other in later]
        turning = "front" in card and h("div.wl-row", _turners(card, self.marks.card_side))
        return [h("p", "Lay this card on a dashed space."), h("div.wl-row", shown, self._here("Lay it")), turning]

    def _closing(self) -> list[Any]:
        die = tile(self.marks.piece, f"A die showing {self.view['rolled']}", "ar-large")
        prompt = h("p", f"You rolled {self.view['rolled']}. Close a free airport, or a dashed route.")
        return [prompt, h("div.wl-row", die, self._here("Close it"))]

    def _here(self, label: str) -> Markup | None:
        at = self.marks.cursor
        return keyed(label, "space", ["enter"], True, at=at) if at in self.marks.spaces else None

    def _scoring(self) -> list[Any]:
        prompt = h("p", "Every plane is grounded. Make your last words: a tag in no word costs you.")
        return [prompt, h("div.wl-row", keyed("Score my words", "move", ["alt+enter"], True, move={"name": "score"}))]


def _turners(route: dict[str, Any], showing: str) -> list[Markup]:
    """A button for each way in which a tile can lie, and keys to rotate and flip it."""
    faces = [face_button(side, side, side == showing, "face", side=side) for side in sides_of(route)]
    rotated = SIDES[turned(FACES[showing])]
    flipped = next(side for side in (route["front"], route["back"]) if (side in CURVED) != (showing in CURVED))
    keys = keyed("Rotate", "face", ["r"], side=rotated), keyed("Flip", "face", ["f"], side=flipped)
    return [h("div.ar-faces", faces), *keys]
