"""The teams and their points, under any round that a whole class plays at once."""

from collections.abc import Callable

from markupsafe import Markup

from wordlab.core.tables import cell_text
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h
from wordlab.widgets.pane import Pane
from wordlab.widgets.play.scene import seat_mark

NOTE = "class-scores"
MOST_TEAMS = 8


class Scoreboard(Pane):
    """A team's number gives it a point, and Backspace takes the last one back. `restart` runs when all are cleared."""

    def __init__(self, desk: Desk, restart: Callable[[], None] = lambda: None) -> None:
        super().__init__(desk, "")
        self.restart = restart
        kept = desk.recall(NOTE, {"names": ["", ""], "scorers": []})
        self.names: list[str] = kept["names"][:MOST_TEAMS] or [""]
        teams = range(len(self.names))
        self.scorers: list[int] = [team for team in kept["scorers"] if team in teams]  # who won each point, in order

    def depends_on(self) -> object:
        return catalogue_of(self.desk.deck)

    def draw(self) -> None:
        _ = catalogue_of(self.desk.deck)
        count = len(self.names)
        controls = [
            button(_("Add a team"), "add", "a", enabled=count < MOST_TEAMS, repeat=True),
            # A team with points stays, so that a slip of the finger loses nothing.
            button(_("Remove"), "remove", "r", enabled=count > 1 and count - 1 not in self.scorers),
            button([_("Start again"), h("kbd", "Alt+N")], "restart", "alt+n"),
        ]
        teams = [self._team(team, _) for team in range(count)]
        self.page.show(h("div.wl-scoreboard", teams, h("span.wl-row.wl-push", controls), aria_label=_("Scoreboard")))

    def do_score(self, team: int) -> None:
        self.scorers.append(team)
        self._keep()

    def do_take_back(self, team: int) -> None:
        if places := [place for place, scorer in enumerate(self.scorers) if scorer == team]:
            del self.scorers[places[-1]]
        self._keep()

    def do_name(self, team: int, value: str) -> None:
        self.names[team] = cell_text(value)
        self._keep()

    def do_add(self) -> None:
        self.names = [*self.names, ""][:MOST_TEAMS]
        self._keep()

    def do_remove(self) -> None:
        self.names = self.names[:-1] or self.names
        self._keep()

    def do_restart(self) -> None:
        _ = catalogue_of(self.desk.deck)
        self.desk.notices.ask(_("Clear the scores?"), {_("Start again"): self._clear})

    def _clear(self) -> None:
        self.scorers = []
        self._keep()
        self.restart()

    def _keep(self) -> None:
        self.draw()
        self.desk.remember(NOTE, {"names": self.names, "scorers": self.scorers})

    def _team(self, team: int, _: Catalogue) -> Markup:
        name = self.names[team] or _("Team {number}", number=team + 1)
        points = self.scorers.count(team)
        wiring = {"args": {"team": team}}
        label = _("Name of team {number}", number=team + 1)
        entry = h("input", do="name", value=name, maxlength=20, aria_label=label, **wiring)
        key = "backspace" if self.scorers[-1:] == [team] else None
        tips = {"aria_label": _("Take a point back"), "title": _("Take a point back (Backspace for the last one)")}
        minus = h("button.wl-button", "−", do="take_back", key=key, repeat=True, disabled=not points, **wiring, **tips)
        plus = button("+", "score", str(team + 1), repeat=True, team=team)
        return h("span.wl-team", seat_mark(team), entry, h("b", points), plus, minus, style=f"--letters: {len(name)}")
