"""One Jupyter server, on loopback and behind a token, that serves the start page, the apps and JupyterLab."""

import json
import os
import secrets
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wordlab.cli.scripts import SCRIPTS
from wordlab.core.memory import loading
from wordlab.core.workspace import furnish

HOST = "127.0.0.1"
USUAL_PORT = 8877
ANY_PORT = 0
FEW_CORES = 2  # with no more, the spare kernel would slow the loading of the server, and so starts after it
LAST_SECONDS = 3  # that the process may take to end, once the server has stopped
START_PAGE = "/voila/render/start.ipynb"
_JUPYTER_FILES = Path(__file__).parent / "jupyter"


def serve(workspace: Path, port: int | None, browser: bool, scripts: Sequence[str] = ()) -> None:
    """Run until Ctrl+C. The port opens first, so that the browser starts while Jupyter loads."""
    workspace = workspace.expanduser().resolve()
    with listen(port) as listener:
        furnish(workspace)
        _set_the_scene(scripts)
        token = secrets.token_hex(24)
        _announce(f"http://{HOST}:{listener.getsockname()[1]}{START_PAGE}?token={token}", workspace, browser)
        _run_jupyter(listener, workspace, token)


def listen(port: int | None) -> socket.socket:
    """A socket on this port. With none, it is on the usual port or else on any."""
    for choice in (USUAL_PORT, ANY_PORT) if port is None else (port,):
        with suppress(OSError, OverflowError):
            return socket.create_server((HOST, choice))
    raise ValueError(f"--port: {port} is in use, or is not a port. Choose another, or leave it out.")


def _set_the_scene(scripts: Sequence[str]) -> None:
    """The environment that Jupyter and its kernels start in."""
    os.environ[SCRIPTS] = json.dumps([str(Path(script).expanduser().resolve()) for script in scripts])
    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        os.environ[name] = os.pathsep.join(filter(None, [str(_JUPYTER_FILES), os.environ.get(name)]))


def _announce(address: str, workspace: Path, browser: bool) -> None:
    """The browser gets the address itself, since some cannot read a file that redirects."""
    print(f"wordlab is at {address}", flush=True)
    print(f"Your decks are in {workspace}. Keep this window open, and press Ctrl+C to stop.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def _run_jupyter(listener: socket.socket, workspace: Path, token: str) -> None:
    os.chdir(_JUPYTER_FILES)  # Voila would run any voila.py that lay in the current folder
    # jsonschema does without this checker of web addresses, which takes two seconds to build its grammar.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    with loading():
        from wordlab.cli.server.spare import Spare

        spare = Spare()
        if (os.cpu_count() or 1) > FEW_CORES:
            spare.prepare()

        from wordlab.cli.server.jupyter_app import Server

        server = Server.ready(listener, workspace, token, spare)
    spare.prepare()
    server.start()
    threading.Thread(target=_end_if_held_up, daemon=True).start()


def _end_if_held_up() -> None:
    """A page that was still loading leaves a thread of Jupyter's waiting for ever, and Python would wait for it."""
    threading.main_thread().join()
    time.sleep(LAST_SECONDS)
    os._exit(0)
