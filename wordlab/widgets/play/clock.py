"""The countdown, its alarm and the box for words. They run in the browser, so a busy kernel loses nothing."""

from collections.abc import Sequence

import traitlets

from wordlab import sharing
from wordlab.core.wording.catalogues import Catalogue
from wordlab.widgets.pane import Pane
from wordlab.widgets.wire import Message, Wired, module, static

ENGLISH = Catalogue("en", {})


class Clock(Wired):
    """Calls `owner.do_word(word, at)`, `do_tick(at)` each second and `do_time_up(at)`, for the round on show only.

    After the alarm, no key reaches the screen until typing has paused.
    """

    _esm = module("renderClock", sharing.STATIC / "alarm.js", "clock.js")
    _css = static("clock.css")
    round = traitlets.Dict().tag(sync=True)
    labels = traitlets.Dict().tag(sync=True)

    def __init__(self, owner: Pane, catalogue: Catalogue = ENGLISH) -> None:
        super().__init__(owner, "clock", labels=_labels(catalogue), _dom_classes=("wl-clock",))

    def show(self, id: str, stage: str, seconds: float, at: float, letters: Sequence[str] | None = None) -> None:
        """`stage` is ready, running, paused, over or watched. A new `id` sets the clock to `at`.

        With `letters`, it takes words, and those letters from single keys.
        """
        self.round = {"id": id, "stage": stage, "seconds": seconds, "at": at, "letters": letters}

    def speak(self, catalogue: Catalogue) -> None:
        self.labels = _labels(catalogue)

    def act(self, message: Message) -> None:
        if message["id"] == self.round.get("id"):
            super().act(message)


def _labels(_: Catalogue) -> dict[str, str]:
    return {
        "word": _("A word"),
        "type": _("Type a word, then Enter"),
        "press": _("Press each first letter"),
        "taps": _("One key covers a letter"),
        "mute": _("Mute the alarm"),
        "stop": _("Stop"),
        # Translators: shown in the clock when the time is up, so keep it short.
        "time": _("Time!"),
    }
