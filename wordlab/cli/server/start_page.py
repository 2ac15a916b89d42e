"""The start page without a kernel: the server holds its widgets, and shows them over a websocket."""

import asyncio
import json
import re
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ipywidgets import Widget
from jupyter_server.base.handlers import JupyterHandler
from tornado.routing import PathMatches, Rule
from tornado.web import authenticated
from tornado.websocket import WebSocketClosedError
from traitlets import Bunch

from wordlab.cli.server import START_PAGE
from wordlab.cli.server.host import HostedPage
from wordlab.cli.server.sockets import ForgivingSocket
from wordlab.core.registry import kinds
from wordlab.widgets.addresses import Served
from wordlab.widgets.start import start_screen


class _StartPage(HostedPage):
    @authenticated
    def get(self) -> None:
        self.show("wordlab", "wordlab is looking through your decks…", ["start.js"])
        kinds()  # they load while the browser reads the page


class _StartWidgets(ForgivingSocket, JupyterHandler):  # type: ignore[misc]
    """Sends each widget's state and every change to it, and hands each the messages that are meant for it."""

    def initialize(self) -> None:
        self.widgets: dict[str, Widget] = {}

    @authenticated
    def get(self, *args: str, **kwargs: str) -> Awaitable[None]:  # type: ignore[override]
        return super().get(*args, **kwargs)

    async def open(self, *args: str, **kwargs: str) -> None:
        # In a thread, since reading a workspace of many decks would hold up the labs that are open.
        screen = await asyncio.to_thread(start_screen, Path(self.contents_manager.root_dir), Served())
        for widget in (*screen.children, screen):
            self.widgets[widget.model_id] = widget
            widget.observe(self._send_change, widget.keys)
            self._send(id=widget.model_id, state=widget.get_state(), root=widget is screen)
        if self.ws_connection is None:  # the page was left meanwhile
            self.on_close()

    def on_message(self, message: str | bytes) -> None:
        letter = json.loads(message)
        self.widgets[letter["id"]].receive(letter["message"])

    def on_close(self) -> None:
        for widget in self.widgets.values():
            widget.unobserve(self._send_change, widget.keys)
            widget.layout.close()
            widget.close()
        self.widgets = {}

    def _send_change(self, change: Bunch) -> None:
        self._send(id=change.owner.model_id, state=change.owner.get_state(change.name))

    def _send(self, **news: Any) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(news)


ROUTES = [
    Rule(PathMatches(re.escape(START_PAGE)), _StartPage),
    Rule(PathMatches("/wordlab/start"), _StartWidgets),
]
