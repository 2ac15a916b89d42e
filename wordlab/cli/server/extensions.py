"""Voila and JupyterLab are each loaded when a page first asks for them, so that the start page waits for neither."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.extension.manager import ExtensionManager
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from tornado.web import authenticated

from wordlab.core.memory import loading


class Deferred(PathMatches):
    """Extensions of the server that are not loaded yet. Until they are, this matches their addresses."""

    def __init__(self, addresses: str, names: Iterable[str]) -> None:
        super().__init__(addresses)
        self.names = sorted(names)

    @property
    def route(self) -> Rule:
        return Rule(self, _LoadAndAskAgain, {"deferred": self})

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return super().match(request) if self.names else None

    async def load(self, extensions: ExtensionManager) -> None:
        """Take the steps that Jupyter takes for each extension as it starts."""
        names = self.names
        self.names = []
        with loading():
            for name in names:
                if extensions.add_extension(name, enabled=True):
                    extensions.link_extension(name)
            for name in names:
                extensions.load_extension(name)
        for name in names:
            await extensions.start_extension(name)


class _LoadAndAskAgain(JupyterHandler):
    def initialize(self, deferred: Deferred) -> None:
        self.deferred = deferred

    @authenticated
    async def get(self) -> None:
        assert self.serverapp and self.request.uri
        await self.deferred.load(self.serverapp.extension_manager)
        self.redirect(self.request.uri, status=HTTPStatus.TEMPORARY_REDIRECT)

    put = post = get  # a page that was open before this server started may begin with either
