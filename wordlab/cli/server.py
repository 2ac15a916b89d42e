"""One Jupyter server, on loopback and behind a token, that serves both the apps and JupyterLab."""

import json
import os
import secrets
import signal
import socket
import sys
import threading
import warnings
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordlab.cli.apps import app_cells
from wordlab.cli.scripts import SCRIPTS
from wordlab.cli.spare import Spare
from wordlab.core.workspace import furnish

HOST = "127.0.0.1"
USUAL_PORT = 8877
CULL_EVERY = 30  # seconds between looks for kernels that nobody uses
START_PAGE = "/voila/render/start.ipynb"
# Stands in for the MathJax that Voila would fetch from the web. The apps show no formulas.
_NO_MATHJAX = "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
_JUPYTER = Path(__file__).parent / "jupyter"


def free_port(wanted: int | None) -> int:
    for port in (USUAL_PORT, 0) if wanted is None else (wanted,):
        with socket.socket() as probe:
            if os.name != "nt":  # as the server does; on Windows it would share a busy port
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((HOST, port))
            except (OSError, OverflowError):
                continue
            return int(probe.getsockname()[1])
    raise ValueError(f"--port: {wanted} is in use, or is not a port. Choose another, or leave it out.")


def serve(workspace: Path, port: int | None, browser: bool, scripts: Sequence[str] = ()) -> None:
    workspace = workspace.expanduser().resolve()
    port = free_port(port)
    token = secrets.token_hex(24)
    furnish(workspace)
    _set_the_scene(scripts)
    spare = Spare()
    spare.prepare()
    server = _server(workspace, port, token, spare)
    address = f"http://{HOST}:{port}{START_PAGE}?token={token}"
    server.io_loop.add_callback(_announce, address, workspace, browser)
    # Jupyter's own handler waits on the terminal from a thread, and a bare KeyboardInterrupt is lost inside a request.
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    server.start()


def _set_the_scene(scripts: Sequence[str]) -> None:
    """The environment that Jupyter and its kernels start in."""
    os.environ[SCRIPTS] = json.dumps([str(Path(script).expanduser().resolve()) for script in scripts])
    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        os.environ[name] = os.pathsep.join(filter(None, [str(_JUPYTER), os.environ.get(name)]))
    os.chdir(_JUPYTER)  # Voila would run any voila.py that lay in the current folder


def _server(workspace: Path, port: int, token: str, spare: Spare) -> Any:
    # jsonschema does without this checker of web addresses, which takes a second or two to build its grammar.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    warnings.showwarning = lambda *_, **__: None  # Jupyter's deprecation notices mean nothing to a designer
    # Arguments outrank the user's own Jupyter settings, so those cannot open the server to the network.
    arguments = [
        f"--ip={HOST}",
        f"--port={port}",
        "--port-retries=0",
        f"--IdentityProvider.token={token}",
        f"--ServerApp.root_dir={workspace}",
        "--ServerApp.base_url=/",
        "--ServerApp.log_level=ERROR",
        "--ServerApp.open_browser=False",
        "--LabApp.open_browser=False",
        f"--LabApp.default_url={START_PAGE}",
    ]
    return LabApp.initialize_server(arguments, config=Config(_settings(spare)))


def _announce(address: str, workspace: Path, browser: bool) -> None:
    """Called once the server listens. The browser gets the address itself: some cannot read a file that redirects."""
    print(f"wordlab is at {address}", flush=True)
    print(f"Your decks are in {workspace}. Keep this window open, and press Ctrl+C to stop.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _settings(spare: Spare) -> dict[str, dict[str, Any]]:
    return {
        "ServerApp": {
            "allow_root": True,
            "tornado_settings": {"mathjax_url": _NO_MATHJAX},
        },
        "LabApp": {
            "log_level": "ERROR",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "LanguageServerManager": {"autodetect": False},
        "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        "MappingKernelManager": {"cull_idle_timeout": 2 * 3600, "cull_interval": CULL_EVERY},
        "AsyncMappingKernelManager": {"kernel_manager_class": "wordlab.cli.app_kernels.AppKernelManager"},
        "AppKernelManager": {"spare": spare},
        "VoilaConfiguration": {"template": "wordlab", "prelaunch_hook": _before_an_app_starts},
    }


def _before_an_app_starts(request: Any, notebook: Any, cwd: str) -> Any:
    request.xsrf_token  # noqa: B018  (reading it sets the cookie with which a closing page ends its kernel)
    query = {name: request.get_query_argument(name) for name in request.request.query_arguments}
    notebook.cells = app_cells(request.path_args[0].lstrip("/"), notebook.cells, query)
    return notebook
