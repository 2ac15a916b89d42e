"""wordlab's own apps: the labs and the class maker. Voila shows any other notebook.

They run nothing of the workspace's notebooks, since a cell added to one would change every deck unseen.
"""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from jupyter_server.utils import ApiPath
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from tornado.web import authenticated

from wordlab.cli.server.app_kernels import FOR_AN_APP
from wordlab.cli.server.host import HostedPage
from wordlab.core.registry import kinds
from wordlab.core.shipped import NOTEBOOKS
from wordlab.widgets.addresses import START_NOTEBOOK
from wordlab.widgets.deck_sources import first_starter

_ADDRESS = ("game", "deck", "tab", "view", "players", "edition")


class App(NamedTuple):
    title: str
    code: str  # its last line gives the widget


def app_for(notebook: str, query: Mapping[str, str]) -> App | None:
    """The app that stands for a notebook of this name, if wordlab has one."""
    address = {part: query[part] for part in _ADDRESS if part in query}
    if notebook == START_NOTEBOOK and "game" in query:
        return _lab("wordlab", address)
    if notebook == "my-class.ipynb":
        return App("Make a game for my class", "import wordlab\nwordlab.class_maker()")
    if notebook == "experiments.ipynb":
        return _lab("Experiments · wordlab", address, first_starter(), "Experiment")
    for game in kinds():
        if game.notebook == notebook and (NOTEBOOKS / notebook).is_file():
            return _lab(f"{game.title} · wordlab", address, game.starters[0])
    return None


def _lab(title: str, *arguments: object) -> App:
    return App(title, f"from wordlab.widgets.lab import app_lab\napp_lab(*{arguments!r})")


def _app_asked_for(request: HTTPServerRequest) -> App | None:
    query = {name: values[-1].decode(errors="replace") for name, values in request.query_arguments.items()}
    return app_for(request.path.rpartition("/")[2], query)


class _AsksForAnApp(PathMatches):
    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        found = super().match(request)
        return found if found is not None and _app_asked_for(request) else None


class _AppPage(HostedPage):
    @authenticated
    async def get(self) -> None:
        app = _app_asked_for(self.request)
        assert app
        environment = os.environ | {FOR_AN_APP: self.request.full_url(), "SCRIPT_NAME": self.request.path}
        kernel = await self.kernel_manager.start_kernel(kernel_name="python3", path=ApiPath(""), env=environment)
        self.xsrf_token  # noqa: B018  (reading it sets the cookie with which a closing page ends its kernel)
        self.show(app.title, "Opening wordlab…", ["kernel.js", "app.js"], kernel=kernel, code=app.code)


ROUTE = Rule(_AsksForAnApp(r"/voila/render/[^/]+\.ipynb"), _AppPage)
