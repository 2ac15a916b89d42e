"""The form that starts a game: who sits where. It remembers the last table's names."""

from random import SystemRandom
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.profile import LEVELS
from wordlab.core.tables import cell_text
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import classes, field, h, select
from wordlab.widgets.play.scene import Scene, seat_mark

MOST_IN_ONE_COLUMN = 6


class Seat(NamedTuple):
    name: str
    level: str | None  # a bot's, or None for people


class Seating:
    """`fields` holds the form's "name0", "who0" and so on. With `teams`, people take every seat until told not to."""

    def __init__(self, desk: Desk, note: str, teams: bool) -> None:
        self.desk = desk
        self.note = note
        self.teams = teams
        kept = desk.recall(note, {"count": desk.players, "for": desk.players, "fields": {}})
        fewest, most = desk.deck.spec.players
        # The bar's number of players wins if it has been changed since.
        count = int(kept["count"]) if kept["for"] == desk.players else desk.players
        self.count = min(max(count, fewest), most)
        self.fields: dict[str, str] = {name: str(value) for name, value in kept["fields"].items()}

    def take_seats(self, draw_lots: bool) -> list[Seat]:
        self.desk.remember(self.note, {"count": self.count, "for": self.desk.players, "fields": self.fields})
        _ = catalogue_of(self.desk.deck)
        seats = [Seat(self._name(seat, _), self._level(seat) or None) for seat in range(self.count)]
        first = SystemRandom().randrange(self.count) if draw_lots else 0
        return seats[first:] + seats[:first]

    def form(self, scene: type[Scene], above: Markup | None = None) -> Markup:
        """Calls `do_count`, `do_seat` and `do_start`."""
        _ = catalogue_of(self.desk.deck)
        fewest, most = self.desk.deck.spec.players
        counts = select({count: count for count in range(fewest, most + 1)}, self.count, do="count")
        count = field(_("Teams") if self.teams else _("Seats"), counts)
        head = h("div.wl-row", h("h2", _("Who is playing?")), h("span.wl-push", count))
        rows = h("div.wl-seats", [self._row(seat, _) for seat in range(self.count)])
        start = h("button.wl-button.wl-primary", _("Start the game"), h("kbd", "Enter"), key="enter")
        parts = h("div", above), head, self._variants(scene, _), rows, _who_starts(scene, _), start
        look = classes({"wl-crowd": self.count > MOST_IN_ONE_COLUMN})
        return h("form.wl-card.wl-stack.wl-seating", parts, do="start", cls=look)

    def _row(self, seat: int, _: Catalogue) -> Markup:
        name = f"name{seat}"
        who = f"who{seat}"
        typed = {"name": name, "value": self.fields.get(name, ""), "maxlength": 30}
        entry = h("input", placeholder=self._usual_name(seat, _), aria_label=_("Name"), **typed)
        people = _("People") if self.teams else _("A person or team")
        players = {"": people, "child": _("Child bot"), "adult": _("Adult bot"), "expert": _("Expert bot")}
        picker = select(players, self._level(seat), name=who, do="seat", args={"name": who}, aria_label=_("Played by"))
        return h("div.wl-row", seat_mark(seat), entry, picker)

    def _variants(self, scene: type[Scene], _: Catalogue) -> Markup | None:
        if not scene.variants:
            return None
        deck = self.desk.deck
        own = next((name for name, rules in scene.variants.items() if deck.with_rules(**rules) == deck), "")
        return field(_("Play"), select({name: _.marked(name) for name in scene.variants}, own, name="variant"))

    def _level(self, seat: int) -> str:
        """A bot's level, or nothing for people."""
        usual = "" if self.teams or seat == 0 else self.desk.profile.name
        level = self.fields.get(f"who{seat}", usual)
        return level if level in LEVELS else ""

    def _name(self, seat: int, _: Catalogue) -> str:
        if typed := cell_text(self.fields.get(f"name{seat}")):
            return typed
        return _("Bot {number}", number=seat + 1) if self._level(seat) else self._usual_name(seat, _)

    def _usual_name(self, seat: int, _: Catalogue) -> str:
        return _("Team {number}", number=seat + 1) if self.teams else _("Player {number}", number=seat + 1)


def _who_starts(scene: type[Scene], _: Catalogue) -> Markup | None:
    if scene.all_at_once:
        return None
    if scene.youngest_starts:
        return h("p.wl-note", _("The youngest takes the first seat."))
    return h("label.wl-row", h("input", type="checkbox", name="draw_lots"), _("Roll for who starts"))
