"""Estimating new topics in another thread, so that the grid never waits for them."""

import asyncio
import threading
from contextlib import suppress
from typing import Any

from wordlab.core.answers.sources import has_own_list
from wordlab.core.deck import Deck
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h
from wordlab.widgets.notices import running_loop
from wordlab.widgets.pane import Pane
from wordlab.words.answers import is_ready, work_out

AT_A_TIME = 12
PATIENCE = 0.25  # seconds


def pending(deck: Deck) -> list[str]:
    """The topics that are still to be estimated. A script has none, because it can wait."""
    # An estimate may finish after the lab has gone on to a game without topics.
    if not running_loop() or deck.spec.board is None:
        return []
    unready = (row["topic"] for row in deck.rows() if not is_ready(row["topic"], deck.language))
    return [topic for topic in dict.fromkeys(unready) if not has_own_list(deck, topic)]


class Estimates(Pane):
    """Counts the pending topics in `desk.waiting`, and redraws the lab as their answers come."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-background")
        self.busy = False
        self.warm = False

    def depends_on(self) -> Any:
        return self.desk.deck, self.desk.saved, self.desk.waiting, self.busy

    def draw(self) -> None:
        topics = self._pending()
        if topics and not self.busy:
            finished = self._estimate(topics[:AT_A_TIME])
            # One warm estimate takes less time than drawing the lab twice.
            if self.warm and len(topics) == 1 and finished.wait(PATIENCE):
                topics = self._pending()
        self.desk.waiting = len(topics)
        count = f"{len(topics):,} new topics" if len(topics) > 1 else "a new topic"
        self.page.show(bool(topics) and h("p", f"Estimating the answers to {count}…", role="status"))

    def _pending(self) -> list[str]:
        return list(dict.fromkeys(pending(self.desk.deck) + (pending(self.desk.ghost) if self.desk.ghost else [])))

    def _estimate(self, topics: list[str]) -> threading.Event:
        loop = asyncio.get_running_loop()
        finished = threading.Event()

        def work() -> None:
            failure = None
            try:
                work_out(topics)
            except Exception as error:
                failure = error
            finished.set()
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._fill_in, failure)

        self.busy = True
        threading.Thread(target=work, daemon=True).start()
        return finished

    def _fill_in(self, error: Exception | None) -> None:
        with self.guard():
            self.busy = False
            if error:
                raise error  # the next redraw tries again
            self.warm = True
            self.draw()  # also behind the projector, where hidden panes are not redrawn
            self.desk.redraw()
