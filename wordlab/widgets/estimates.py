"""Estimating new topics in another thread, so that the grid never waits for them."""

import asyncio
import threading
from contextlib import suppress

from wordlab.core.answers.sources import has_own_list
from wordlab.core.deck import Deck
from wordlab.core.memory import give_back
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h
from wordlab.widgets.notices import running_loop
from wordlab.widgets.pane import Pane
from wordlab.words.answers import is_ready, release, warm_up, work_out

AT_A_TIME = 12  # topics
PATIENCE = 0.25  # seconds
RESTS_AFTER = 60  # seconds with nothing done. The estimate takes as much memory as the rest of the lab.


def pending(deck: Deck) -> list[str]:
    """The topics that are still to be estimated. A script has none, because it can wait."""
    # An estimate may finish after the lab has gone on to a game without topics.
    if not running_loop() or deck.spec.board is None:
        return []
    unready = (row["topic"] for row in deck.rows() if not is_ready(row["topic"], deck.language))
    return [topic for topic in dict.fromkeys(unready) if not has_own_list(deck, topic)]


def expect_a_topic(desk: Desk) -> None:
    """The designer has begun to type one. The estimate loads meanwhile, in case the library does not know it."""
    if running_loop() and desk.deck.spec.board:
        threading.Thread(target=_warm_up, args=(desk.deck.language,), daemon=True).start()
        desk.later(RESTS_AFTER, _rest)


def _warm_up(language: str) -> None:
    with suppress(Exception):  # the estimate that needs it will meet the fault, and can show it
        warm_up(language)


def _rest() -> None:
    def work() -> None:
        release()
        give_back()

    threading.Thread(target=work, daemon=True).start()


class Estimates(Pane):
    """Counts the pending topics in `desk.waiting`, and redraws the lab as their answers come."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-background")
        self.busy = False

    def depends_on(self) -> object:
        return self.desk.deck, self.desk.saved, self.desk.waiting, self.busy

    def refresh(self) -> None:
        super().refresh()
        if running_loop():
            self.desk.later(RESTS_AFTER, _rest)

    def close(self) -> None:
        """The desk forgets its timers with its deck, and the next game may have no topics."""
        if loop := running_loop():
            loop.call_later(RESTS_AFTER, _rest)
        super().close()

    def draw(self) -> None:
        topics = self._pending()
        if topics and not self.busy:
            finished = self._estimate(topics[:AT_A_TIME])
            # One estimate takes less time than drawing the lab twice.
            if len(topics) == 1 and finished.wait(PATIENCE):
                topics = self._pending()
        self.desk.waiting = len(topics)
        count = f"{len(topics):,} new topics" if len(topics) > 1 else "a new topic"
        self.page.show(bool(topics) and h("p", f"Estimating the answers to {count}…", role="status"))

    def _pending(self) -> list[str]:
        """The deck's own, and those of its last save, which the charts show too."""
        saved = pending(self.desk.ghost) if self.desk.ghost else []
        return list(dict.fromkeys(pending(self.desk.deck) + saved))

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
            self.draw()  # also behind the projector, where hidden panes are not redrawn
            self.desk.redraw()
