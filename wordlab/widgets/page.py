"""A piece of HTML drawn by Python, whose clicks, keys, forms and uploads come back as method calls."""

import re
from typing import Any

import traitlets
from markupsafe import escape

from wordlab.widgets.html import join
from wordlab.widgets.wire import Message, Wired, module

SCRIPTS = ("morph.js", "input.js", "page.js")


class Page(Wired):
    """An element with `do="x"` calls `owner.do_x(**args)` inside `owner.guard()`.

    An input, select or textarea adds `value` when it changes; a form adds its named fields when it is
    submitted; a file input adds `name` and `content`. Redrawing keeps the focus and any half-typed text.

    Every action says which drawing it was aimed at, and one that was meant for a replaced screen is dropped.
    The screen is replaced when `owner.drawn_for()` changes, or when the page goes out of view.
    """

    _esm = module("renderPage", *SCRIPTS)
    html = traitlets.Unicode().tag(sync=True)
    screen = traitlets.Int().tag(sync=True)  # counts the screens that this page has shown
    drawing = traitlets.Int().tag(sync=True)  # counts every change to its HTML

    def __init__(self, owner: Any = None, *content: object, cls: str = "") -> None:
        super().__init__(owner, "page", html=str(join(*content)), _dom_classes=("wl-page", *cls.split()))
        self._drawn_for: object = None
        self._last_action: object = None

    def show(self, *content: object) -> None:
        html = str(join(*content))
        with self.hold_sync():
            self.follow_owner()
            if html != self.html:
                self.html = html
                self.drawing += 1

    def follow_owner(self) -> None:
        """Start a new screen if the state that the controls stand for has changed."""
        state = self._owner.drawn_for() if hasattr(self._owner, "drawn_for") else None
        if state != self._drawn_for:
            self._drawn_for = state
            self.screen += 1

    def answers_errors(self, message: Message) -> bool:
        return not self._is_stale(message)

    def act(self, message: Message) -> None:
        if self._is_stale(message):
            return
        self._last_action = _action(message)
        try:
            super().act(message)
        finally:
            self.follow_owner()

    def download(self, name: str, content: bytes) -> None:
        """Hand the browser a file to save."""
        self.send({"download": name}, [content])

    def _is_stale(self, message: Message) -> bool:
        if "control" not in message:  # a script's call, aimed at no drawing
            return False
        if not self._offers(message["control"]):
            return True
        if message.get("typed"):
            return False
        if message["screen"] != self.screen:
            return True
        was_just_done = _action(message) == self._last_action and message["drawing"] != self.drawing
        return was_just_done and not message.get("repeat")

    def _offers(self, control: str) -> bool:
        """Whether the HTML has this control, enabled. `h` wrote it, so no attribute holds a raw bracket."""
        html = self.html
        for found in re.finditer(re.escape(f' data-send="{escape(control)}"'), html):
            tag = html[html.rfind("<", 0, found.start()) : html.find(">", found.end())]
            if ' disabled=""' not in tag:
                return True
        return False


def _action(message: Message) -> object:
    return message.get("drawing"), message["do"], message.get("args")
