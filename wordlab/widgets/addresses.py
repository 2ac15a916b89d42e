"""Where each screen is, on whichever Jupyter server runs this kernel: wordlab's own, JupyterHub's or Binder's."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from jupyter_core.paths import jupyter_runtime_dir

_APPS = "voila/render/"


class Served(NamedTuple):
    """How a server reaches the kernel's folder."""

    base_url: str = "/"  # ends in a slash, as in "/user/ana/"
    folder: PurePosixPath = PurePosixPath()  # from the server's root


def app_address(notebook: str, **query: str) -> str:
    """A notebook of the current folder, shown as an app."""
    return _address(_APPS, notebook) + (f"?{urlencode(query)}" if query else "")


def notebook_address(notebook: str = "") -> str:
    """A notebook of the current folder in JupyterLab, or the folder itself."""
    return _address("lab/tree/", notebook)


def start_address() -> str:
    """The start page: in the current folder, or in the one above it, as for a lesson."""
    above = not Path("start.ipynb").exists() and Path("..", "start.ipynb").exists()
    return app_address("../start.ipynb" if above else "start.ipynb")


def _address(viewer: str, notebook: str) -> str:
    served = _from_voila() or next(_from_running_servers(), Served())
    path = os.path.normpath(served.folder / notebook).replace(os.sep, "/")
    return served.base_url + viewer + ("" if path == "." else quote(path))


def _from_voila() -> Served | None:
    """Voila tells an app the address that it was asked for."""
    base_url, apps, notebook = os.environ.get("SCRIPT_NAME", "").partition(_APPS)
    return Served(base_url, PurePosixPath(unquote(notebook)).parent) if apps else None


def _from_running_servers() -> Iterator[Served]:
    """Each server keeps a file about itself. The one that started this kernel comes first, and then the newest."""
    parent = f"jpserver-{os.environ.get('JPY_PARENT_PID')}.json"
    files = Path(jupyter_runtime_dir()).glob("jpserver-*.json")
    for file in sorted(files, key=lambda file: (file.name == parent, file.stat().st_mtime), reverse=True):
        with suppress(OSError, ValueError, LookupError):
            server = json.loads(file.read_bytes())
            folder = Path.cwd().resolve().relative_to(Path(server["root_dir"]).resolve())
            yield Served(server["base_url"], PurePosixPath(folder.as_posix()))
