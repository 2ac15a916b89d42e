"""The start page without a kernel: the server holds its widgets, and a small page shows them over a websocket."""

import asyncio
import json
import re
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from tornado.web import authenticated
from tornado.websocket import WebSocketClosedError, WebSocketHandler
from traitlets import Bunch

from wordlab.cli.server import START_PAGE
from wordlab.widgets.addresses import Served
from wordlab.widgets.page import Page
from wordlab.widgets.start import start_widgets

_PAGE = Path(__file__).with_suffix(".html")


class _AsksForStartPage(PathMatches):
    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        """With `game`, the address is that of a lab with no notebook of its own, which Voila opens."""
        return None if "game" in request.query_arguments else super().match(request)


class _StartPage(JupyterHandler):
    @authenticated
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(_PAGE.read_text("utf-8"))


class _StartWidgets(WebSocketHandler, JupyterHandler):  # type: ignore[misc]
    """Sends each widget's state and every change to it, and hands each the messages that are meant for it."""

    widgets: tuple[Page, ...] = ()

    @authenticated
    def get(self, *args: str, **kwargs: str) -> Awaitable[None]:  # type: ignore[override]
        return super().get(*args, **kwargs)

    async def open(self, *args: str, **kwargs: str) -> None:
        # In a thread, since reading a workspace of many decks would hold up the labs that are open.
        self.widgets = await asyncio.to_thread(start_widgets, Path(self.contents_manager.root_dir), Served())
        for number, widget in enumerate(self.widgets):
            widget.observe(partial(self._send_change, number), widget.keys)
            self._send(number, widget.get_state())
        if self.ws_connection is None:  # the page was left meanwhile
            self.on_close()

    def on_message(self, message: str | bytes) -> None:
        letter = json.loads(message)
        self.widgets[letter["widget"]].receive(letter["message"])

    def on_close(self) -> None:
        for widget in self.widgets:
            widget.layout.close()
            widget.close()
        self.widgets = ()

    def _send_change(self, number: int, change: Bunch) -> None:
        self._send(number, change.owner.get_state(change.name))

    def _send(self, number: int, state: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            self.write_message({"widget": number, "state": state})


ROUTES = [
    Rule(_AsksForStartPage(re.escape(START_PAGE)), _StartPage),
    Rule(PathMatches("/wordlab/start"), _StartWidgets),
]
