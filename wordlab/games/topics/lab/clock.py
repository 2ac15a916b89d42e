"""The countdown, its alarm and the box for words. They run in the browser, so a busy kernel loses nothing."""

from importlib.resources import files
from typing import Any

import anywidget
import traitlets


class Clock(anywidget.AnyWidget):
    """Calls `owner.do_word(word, at)`, `do_tick(at)` each second and `do_time_up()`, for the round on show only."""

    _esm = (files(__package__) / "clock.js").read_text("utf-8")
    _css = (files(__package__) / "race.css").read_text("utf-8")
    round = traitlets.Dict().tag(sync=True)

    def __init__(self, owner: Any) -> None:
        super().__init__(_dom_classes=("tr-clock-host",))
        self._owner = owner
        self.on_msg(lambda _, event, buffers: self.receive(event))

    def show(self, id: str, stage: str, seconds: float, at: float, letters: list[str] | None = None) -> None:
        """`stage` is ready, running, paused, over or watched. With `letters`, it takes words and taps."""
        self.round = {"id": id, "stage": stage, "seconds": seconds, "at": at, "letters": letters}

    def receive(self, event: dict[str, Any]) -> None:
        with self._owner.guard():
            if event["id"] == self.round.get("id"):
                getattr(self._owner, f"do_{event['do']}")(**event["args"])
