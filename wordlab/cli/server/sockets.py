"""Websockets whose page may be left at any moment. Jupyter's own would print a traceback for that."""

from asyncio import Future
from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.routing import PathMatches, Rule
from tornado.web import Finish
from tornado.websocket import WebSocketHandler


class ForgivingSocket(WebSocketHandler):
    def write_message(self, message: bytes | str | dict[str, Any], binary: bool = False) -> "Future[None]":
        """Nobody waits for the outcome, and asyncio reports a failure that nobody has asked about."""
        sending = super().write_message(message, binary)
        sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        return sending


class KernelSocket(ForgivingSocket, KernelWebsocketHandler):
    async def pre_get(self) -> None:
        await super().pre_get()
        if self.connection is None:  # the page was left while its kernel was starting
            raise Finish


ROUTE = Rule(PathMatches(r"/api/kernels/(?P<kernel_id>[\w-]+)/channels"), KernelSocket)
