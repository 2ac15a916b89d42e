"""The teams and their points, under any round that a whole class plays at once."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from wordlab.core.tables import cell_text
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h
from wordlab.widgets.pane import Pane
from wordlab.widgets.table import seat_mark

MOST_TEAMS = 8


class Scoreboard(Pane):
    """A team's number gives it a point, and Backspace takes the last one back. `restart` runs when all are cleared."""

    def __init__(self, desk: Desk, restart: Callable[[], None] = lambda: None) -> None:
        super().__init__(desk, "")
        self.restart = restart
        self.names: list[str] = []
        self.scorers: list[int] = []  # the team that won each point, in order

    def depends_on(self) -> Any:
        return self.desk.store

    def draw(self) -> None:
        kept = self.desk.store.recall("class-scores") or {"names": ["", ""], "scorers": []}
        self.names, self.scorers = kept["names"], kept["scorers"]
        self._show()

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

    def do_teams(self, count: int) -> None:
        self.names = [*self.names, ""][: min(max(count, 1), MOST_TEAMS)]
        self._keep()

    def do_restart(self) -> None:
        self.desk.notices.ask("Clear the scores?", {"Start again": self._clear})

    def _clear(self) -> None:
        self.scorers = []
        self._keep()
        self.restart()

    def _keep(self) -> None:
        self._show()
        self.desk.store.remember("class-scores", {"names": self.names, "scorers": self.scorers})

    def _show(self) -> None:
        count = len(self.names)
        controls = [
            button("Add a team", "teams", "a", enabled=count < MOST_TEAMS, count=count + 1),
            # A team with points stays, so that a slip of the finger loses nothing.
            button("Remove", "teams", "r", enabled=count > 1 and count - 1 not in self.scorers, count=count - 1),
            button(["Start again", h("kbd", "Alt+N")], "restart", "alt+n"),
        ]
        teams = map(self._team, range(count))
        self.page.show(h("div.wl-scoreboard", teams, h("span.wl-row.wl-push", controls), aria_label="Scoreboard"))

    def _team(self, team: int) -> Markup:
        usual, points, args = f"Team {team + 1}", self.scorers.count(team), {"team": team}
        naming = {"value": self.names[team] or usual, "maxlength": 20, "aria_label": f"Name of team {team + 1}"}
        key = "backspace" if self.scorers[-1:] == [team] else None
        wording = {"aria_label": "Take a point back", "title": "Take a point back (Backspace for the last one)"}
        return h(
            "span.wl-team",
            seat_mark(team),
            h("input", do="name", args=args, **naming),
            h("b", points),
            button("+", "score", str(team + 1), team=team),
            h("button.wl-button", "−", do="take_back", args=args, key=key, disabled=not points, **wording),
        )
