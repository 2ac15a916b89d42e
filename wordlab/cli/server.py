"""One Jupyter server, on loopback and behind a token, that serves both the apps and JupyterLab."""

import os
import secrets
import shutil
import socket
import warnings
from pathlib import Path
from typing import Any

from wordlab.files.shipped import DECKS, NOTEBOOKS

HOST, USUAL_PORT = "127.0.0.1", 8877
START_PAGE = "/voila/render/start.ipynb"
NOTEBOOK_ONLY = "notebook-only"  # the tag of cells that the apps leave out
# Stands in for the MathJax that Voila would fetch from the web. The apps show no formulas.
_NO_MATHJAX = "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
_JUPYTER = Path(__file__).parent / "jupyter"


def furnish(workspace: Path) -> None:
    """Copy in the notebooks and starter decks that are missing, never overwriting."""
    if workspace.exists() and not workspace.is_dir():
        raise ValueError(f"{workspace} is a file, not a folder. Give the folder that holds your decks.")
    notebooks = [path for path in NOTEBOOKS.rglob("*.ipynb") if path.parent.name != ".ipynb_checkpoints"]
    copies = {path: workspace / path.relative_to(NOTEBOOKS) for path in notebooks}
    copies |= {path: workspace / "decks" / path.name for path in DECKS.glob("*.toml")}
    for source, target in copies.items():
        if not os.path.lexists(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)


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


def serve(workspace: Path, port: int | None, browser: bool) -> None:
    workspace, port, token = workspace.expanduser().resolve(), free_port(port), secrets.token_hex(24)
    furnish(workspace)
    print(f"wordlab is at http://{HOST}:{port}{START_PAGE}?token={token}", flush=True)
    print(f"Your decks are in {workspace}. Keep this window open, and press Ctrl+C to stop.", flush=True)

    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        os.environ[name] = os.pathsep.join(filter(None, [str(_JUPYTER), os.environ.get(name)]))
    os.chdir(_JUPYTER)  # Voila would run any voila.py that lay in the current folder

    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    warnings.showwarning = lambda *_, **__: None  # Jupyter's deprecation notices mean nothing to a designer
    # Arguments outrank the user's own Jupyter settings, so those cannot open the server to the network.
    arguments = [f"--ip={HOST}", f"--port={port}", "--port-retries=0", f"--ServerApp.root_dir={workspace}"]
    arguments += [f"--ServerApp.open_browser={browser}", f"--LabApp.open_browser={browser}"]
    arguments += [f"--LabApp.default_url={START_PAGE}", "--ServerApp.base_url=/", "--ServerApp.log_level=ERROR"]
    LabApp.initialize_server([*arguments, f"--IdentityProvider.token={token}"], config=Config(_settings())).start()


def _settings() -> dict[str, dict[str, Any]]:
    return {
        "ServerApp": {
            "allow_root": True,
            "answer_yes": True,
            # The message size leaves room for a 20 MB upload.
            "tornado_settings": {"websocket_max_message_size": 64 << 20, "mathjax_url": _NO_MATHJAX},
        },
        "LabApp": {
            "log_level": "ERROR",
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
        "LanguageServerManager": {"autodetect": False},
        "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        "MappingKernelManager": {"cull_idle_timeout": 2 * 3600},
        "VoilaConfiguration": {"template": "wordlab", "prelaunch_hook": _before_an_app_starts},
    }


def _before_an_app_starts(request: Any, notebook: Any, cwd: str) -> Any:
    request.xsrf_token  # noqa: B018  (reading it sets the cookie with which a closing page ends its kernel)
    notebook.cells = [cell for cell in notebook.cells if NOTEBOOK_ONLY not in cell.metadata.get("tags", ())]
    return notebook
