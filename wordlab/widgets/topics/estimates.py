"""Estimating new topics in another process, so that the grid never waits for them."""

from collections.abc import Sequence
from typing import Any

from wordlab.core.deck import Deck
from wordlab.games.topics.answers import own_answers
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h
from wordlab.widgets.notices import running_loop
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork
from wordlab.words.answers import Answers, adopt, is_ready, work_out

AT_A_TIME = 16
OPENING = 2  # seconds that the browser has to itself, to show the lab


def pending(deck: Deck) -> list[str]:
    """The topics that are still to be estimated. A script has none, because it can wait."""
    if not running_loop():
        return []
    unready = (row["topic"] for row in deck.rows() if not is_ready(row["topic"], deck.language))
    return [t for t in dict.fromkeys(unready) if not any(row.source == "designer" for row in own_answers(deck, t))]


class Estimates(Pane):
    """Counts the pending topics in `desk.waiting`, and redraws the lab as their answers come."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-background")
        self.work: LongWork | None = None

    def depends_on(self) -> Any:
        return self.desk.deck, self.desk.saved, self.desk.waiting, self.work and self.work.busy

    def draw(self) -> None:
        desk = self.desk
        topics = list(dict.fromkeys(pending(desk.deck) + (pending(desk.ghost) if desk.ghost else [])))
        desk.waiting = len(topics)
        count = f"{len(topics):,} new topics" if len(topics) > 1 else "a new topic"
        note = h("div.wl-row", h("progress"), f"Estimating the answers to {count}…", role="status")
        self.page.show(bool(topics) and note)
        if topics:
            self._estimate(topics[:AT_A_TIME])
        elif self.work is None and desk.deck.language == "en" and running_loop():
            desk.later(OPENING, self._estimate)  # so that the estimator has loaded before a new topic is typed

    def _estimate(self, topics: Sequence[str] = ()) -> None:
        self.work = self.work or LongWork(self.desk.notices)
        if not self.work.busy:
            self.work.start("Estimating", self._fill_in, work_out, topics)

    def _fill_in(self, found: dict[str, Answers | None]) -> None:
        adopt(found)
        self.draw()  # also behind the projector, where hidden panes are not redrawn
        self.desk.redraw()
