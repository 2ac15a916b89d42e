"""A piece of HTML drawn by Python, whose clicks, keys, forms and uploads come back as method calls."""

from pathlib import Path
from typing import Any

import anywidget
import traitlets

from wordlab.widgets.html import join

STATIC = Path(__file__).parent / "static"


def static(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


class Page(anywidget.AnyWidget):
    """An element with `do="x"` calls `owner.do_x(**args)` inside `owner.guard()`.

    An input, select or textarea adds `value` when it changes; a form adds its named fields when it is
    submitted; a file input adds `name` and `content`. Redrawing keeps the focus and any half-typed text.
    """

    _esm = static("page.js")
    html = traitlets.Unicode().tag(sync=True)

    def __init__(self, owner: Any = None, *content: Any, cls: str = "") -> None:
        super().__init__(html=str(join(*content)))
        self._owner = owner
        self._dom_classes = ("wl-page", *cls.split())
        self.on_msg(lambda _, event, buffers: self.receive(event, buffers))

    def show(self, *content: Any) -> None:
        self.html = str(join(*content))

    def receive(self, event: dict[str, Any], buffers: Any = ()) -> None:
        with self._owner.guard():
            if "refused" in event:
                raise ValueError(event["refused"])
            upload = {"content": bytes(buffers[0])} if buffers else {}
            getattr(self._owner, f"do_{event['do']}")(**event.get("args", {}), **upload)

    def download(self, name: str, content: bytes) -> None:
        """Hand the browser a file to save."""
        self.send({"download": name}, [content])

    def set_address(self, **query: str | None) -> None:
        """Put these in the app's address, so that a reload comes back to the same place."""
        self.send({"query": query})


class Style(Page):
    """The labs' style sheet. One of these is on every screen."""

    _css = static("lab.css")
