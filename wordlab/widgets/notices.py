"""The banner through which a screen reports, asks and fails."""

import asyncio
import os
import threading
import traceback
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from markupsafe import Markup

from wordlab.widgets.html import h
from wordlab.widgets.page import SCRIPTS, Page
from wordlab.widgets.wire import Message, module, static

FAULT_LOG = "WORDLAB_FAULT_LOG"  # names a file for the tracebacks that the screen never shows
_SECONDS_SHOWN = 6
_MARKS = {"done": "✓", "aside": "i", "error": "!", "question": "?"}


class Notices(Page):
    """At most one message and one question. A message never pushes a question aside.

    Every screen has one, so it also brings the labs' style sheet, and the watch on the connection.
    """

    _css = static("lab.css")
    _esm = module("renderWatched", *SCRIPTS, "connection.js")

    def __init__(self) -> None:
        super().__init__(self, cls="wl-notices")
        self._tone = ""
        self._text = ""
        self._question: Markup | None = None
        self._questions_asked = 0
        self._choices: Sequence[Callable[..., object]] = ()
        self._tasks: dict[Hashable, object] = {}
        # JupyterLab runs widget messages on another thread than cells.
        self._lock = threading.RLock()

    @property
    def asking(self) -> bool:
        return self._question is not None

    @contextmanager
    def guard(self, anew: bool = False) -> Iterator[None]:
        """Show any error as a message, since an error in a callback would otherwise vanish.

        `anew` marks a new try by the user, which takes down the error of the last.
        """
        try:
            with self._lock:
                if anew:
                    self.clear("error")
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

    def later(self, seconds: float, work: Callable[[], object], name: Hashable = None) -> None:
        """Do guarded work soon; a later call with the same name replaces it. With no event loop, do it now."""
        name = name or work
        ticket = object()
        self._tasks[name] = ticket

        def run() -> None:
            with self.guard():
                if self._tasks.get(name) is ticket:
                    del self._tasks[name]
                    work()

        if loop := running_loop():
            loop.call_later(seconds, run)
        else:
            run()

    def start_afresh(self) -> None:
        """Forget every message, question and piece of work to come."""
        self._tasks.clear()
        self.clear()

    def say(self, text: str, tone: str = "done") -> None:
        """Good news fades, an "aside" stays until it is closed, and an "error" until the next try."""
        self._tone = tone
        self._text = text
        self._draw()
        if tone == "done" and running_loop():
            self.later(_SECONDS_SHOWN, lambda: self.clear("done"), "fade")

    def ask(self, question: str, choices: Mapping[str, Callable[[], object]], detail: Markup | None = None) -> None:
        """Enter gives the first choice, and Escape none."""
        buttons = [_choice(index, label) for index, label in enumerate(choices)]
        self._ask(list(choices.values()), h("p", question), detail, h("div.wl-row", buttons))

    def ask_text(
        self, question: str, text: str, label: str, then: Callable[..., object], more: Markup | None = None
    ) -> None:
        """`then` gets the text, and the value of any named control in `more`."""
        entry = h("input.wl-grow", name="text", value=text, autofocus=True, required=True, aria_label=question)
        form = h("form.wl-row", entry, more, h("button.wl-button.wl-primary", label), do="choose", args={"index": 0})
        self._ask([then], h("p", question), form)

    def clear(self, tone: str = "") -> None:
        """Take down what has this tone, or everything."""
        if tone in ("", self._tone):
            self._tone = ""
        if tone in ("", "question"):
            self._question = None
        self._draw()

    def drawn_for(self) -> object:
        return self._questions_asked

    def answers_errors(self, message: Message) -> bool:
        return message.get("do") == "choose" and super().answers_errors(message)

    def do_choose(self, index: int, **answer: str) -> None:
        if self._question:
            self.clear("question")
            self._choices[index](*answer.values())

    def do_close(self, tone: str = "") -> None:
        self.clear(tone)

    def _ask(self, choices: Sequence[Callable[..., object]], *content: object) -> None:
        self._choices = choices
        self._questions_asked += 1
        self._question = _banner("question", content, id=f"wl-question-{self._questions_asked}")
        if self._tone == "done":
            self._tone = ""
        self._draw()

    def _draw(self) -> None:
        message = _banner(self._tone, h("p", self._text)) if self._tone else None
        self.show(self._question, message)


def _choice(index: int, label: str) -> Markup:
    wiring = {"do": "choose", "args": {"index": index}, "type": "button"}
    if index == 0:
        return h("button.wl-button.wl-primary", label, key="enter", autofocus=True, **wiring)
    return h("button.wl-button", label, **wiring)


def _banner(tone: str, content: object, id: str | None = None) -> Markup:
    # Good news leaves Escape alone: it must pause a game at the first press.
    key = None if tone == "done" else "escape"
    close = h("button.wl-close", "×", do="close", args={"tone": tone}, aria_label="Close this message", key=key)
    role = "status" if tone in ("done", "aside") else "alert"
    body = h("div.wl-stack", content)
    return h(f"div.wl-notice.wl-{tone}", h("span.wl-mark", _MARKS[tone]), body, close, role=role, id=id)


def running_loop() -> asyncio.AbstractEventLoop | None:
    """The kernel's event loop. A script or a test has none."""
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
