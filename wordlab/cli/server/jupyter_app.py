"""Jupyter's server, as wordlab sets it up."""

import signal
import socket
import warnings
from pathlib import Path
from typing import Any

from jupyter_server.extension.manager import ExtensionManager
from jupyter_server.serverapp import ServerApp
from tornado.httpserver import HTTPServer
from traitlets.config import Config

from wordlab.cli.server import START_PAGE, apps, notebook_apps, sockets, start_page
from wordlab.cli.server.extensions import Deferred
from wordlab.cli.server.spare import Spare

CULL_EVERY = 30  # seconds between looks for kernels that nobody uses
NOTEBOOK_IDLE = 2 * 3600  # seconds for which a notebook with no page keeps its kernel
_VOILA = "voila.server_extension"


class Server(ServerApp):
    """JupyterLab and Voila are its extensions."""

    @classmethod
    def ready(cls, listener: socket.socket, workspace: Path, token: str, spare: Spare) -> "Server":
        """A server that will answer on this socket once it is started."""
        warnings.showwarning = lambda *_, **__: None  # Jupyter's deprecation notices mean nothing to a designer
        server = cls.instance(config=Config(_settings(spare)))
        server.initialize(_arguments(listener, workspace, token), new_httpserver=False)
        listener.setblocking(False)
        http = HTTPServer(server.web_app, max_body_size=server.max_body_size, max_buffer_size=server.max_buffer_size)
        http.add_socket(listener)
        # Jupyter's own handler waits on the terminal from a thread, and a KeyboardInterrupt is lost inside a request.
        signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
        return server

    def init_server_extensions(self) -> None:
        """None is enabled yet."""
        self.extension_manager = ExtensionManager(log=self.log, serverapp=self)
        self.extension_manager.from_jpserver_extensions(dict.fromkeys(self.jpserver_extensions, False))

    def load_server_extensions(self) -> None:
        """wordlab's own pages go first, since Voila would claim them. Any other extension is for JupyterLab."""
        others = [name for name, enabled in self.jpserver_extensions.items() if enabled and name != _VOILA]
        voila = Deferred("/voila/.*", [_VOILA])
        jupyterlab = Deferred("/(?:lab|doc|static/lab|lsp|api/terminals)(?:/.*)?", others)
        own = [apps.ROUTE, *start_page.ROUTES, sockets.ROUTE]
        self.web_app.add_handlers(".*$", [*own, voila.route, jupyterlab.route])


def _arguments(listener: socket.socket, workspace: Path, token: str) -> list[str]:
    """What must outrank the user's own Jupyter settings."""
    host, port = listener.getsockname()
    return [
        f"--ip={host}",
        f"--port={port}",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={workspace}",
        f"--ServerApp.default_url={START_PAGE}",
        "--ServerApp.base_url=/",
        "--ServerApp.log_level=ERROR",
        "--ServerApp.open_browser=False",
    ]


def _settings(spare: Spare) -> dict[str, dict[str, Any]]:
    return {
        "ServerApp": {
            "allow_root": True,
            "jpserver_extensions": {"jupyterlab": True},
            "static_immutable_cache": ["/voila/labextensions/"],  # their names hold digests
            "tornado_settings": {"mathjax_url": notebook_apps.NO_MATHJAX},
        },
        "LabApp": {
            "log_level": "ERROR",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "LanguageServerManager": {"autodetect": False},
        "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        "MappingKernelManager": {"cull_idle_timeout": NOTEBOOK_IDLE, "cull_interval": CULL_EVERY},
        "AsyncMappingKernelManager": {"kernel_manager_class": "wordlab.cli.server.app_kernels.AppKernelManager"},
        "AppKernelManager": {"spare": spare},
        "VoilaConfiguration": {"template": "wordlab", "prelaunch_hook": notebook_apps.before_it_starts},
    }
