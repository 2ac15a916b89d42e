"""The one banner through which a screen reports, asks and fails."""

import asyncio
import os
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from markupsafe import Markup

from wordlab.widgets.html import button, h
from wordlab.widgets.page import Style

FAULT_LOG = "WORDLAB_FAULT_LOG"  # names a file for the tracebacks that the screen never shows
_SHOWN_FOR = 6


class Notices(Style):
    def __init__(self) -> None:
        super().__init__(self, cls="wl-notices")
        self._choices: list[Callable[..., Any]] = []
        self._tone = ""
        self._waiting: dict[Any, object] = {}
        # JupyterLab runs widget messages on another thread than cells.
        self._lock = threading.RLock()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Show any error as a message, since an error in a callback would otherwise vanish."""
        try:
            with self._lock:
                yield
        except ValueError as error:
            self.say(str(error), "error")
        except OSError as error:
            self.say(f"{error.filename or 'A file'}: {error.strerror or error}. Your edits are still here.", "error")
        except Exception as error:
            if log := os.environ.get(FAULT_LOG):
                with open(log, "a", encoding="utf-8") as file:
                    traceback.print_exc(file=file)
            self.say(f"wordlab hit a fault of its own ({error!r}). Your edits are still here.", "error")

    def later(self, seconds: float, work: Callable[[], Any], name: Any = None) -> None:
        """Do guarded work soon; a later call with the same name replaces it. With no event loop, do it now."""
        name, ticket = name or work, object()
        self._waiting[name] = ticket

        def run() -> None:
            with self.guard():
                if self._waiting.get(name) is ticket:
                    del self._waiting[name]
                    work()

        if loop := running_loop():
            loop.call_later(seconds, run)
        else:
            run()

    def say(self, text: str, tone: str = "done") -> None:
        """Good news fades; an error stays until it is closed or the deck is edited."""
        self._show(tone, h("p", text))
        if tone == "done" and running_loop():
            self.later(_SHOWN_FOR, lambda: self.clear("done"), "fade")

    def ask(self, question: str, choices: Mapping[str, Callable[[], Any]], detail: Markup | None = None) -> None:
        self._choices = list(choices.values())
        buttons = [button(label, "choose", primary=not i, index=i) for i, label in enumerate(choices)]
        self._show("question", h("div.wl-grow", h("p", question), detail), buttons)

    def ask_text(self, question: str, text: str, label: str, then: Callable[[str], Any]) -> None:
        self._choices = [then]
        entry = h("input", name="text", value=text, autofocus=True, required=True, aria_label=question)
        form = h("form.wl-row", entry, h("button.wl-button.wl-primary", label), do="choose", args={"index": 0})
        self._show("question", h("p", question), form)

    def clear(self, tone: str = "") -> None:
        if tone in ("", self._tone):
            self._tone = ""
            self.show()

    def do_choose(self, index: int, **answer: str) -> None:
        if self._tone == "question":
            self.clear()
            self._choices[index](*answer.values())

    def do_close(self) -> None:
        self.clear()

    def _show(self, tone: str, *content: Any) -> None:
        self._tone = tone
        mark = h("span.wl-mark", {"done": "✓", "error": "!", "question": "?"}[tone])
        close = h("button.wl-close", "×", do="close", aria_label="Close this message", key="escape")
        self.show(h(f"div.wl-notice.wl-{tone}", mark, content, close, role="status" if tone == "done" else "alert"))


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
