"""Where each screen is, on whichever Jupyter server runs this kernel: wordlab's own, JupyterHub's or Binder's."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode

from jupyter_core.paths import jupyter_runtime_dir

START_NOTEBOOK = "start.ipynb"
_APPS = "voila/render/"
_JUPYTERLAB = "lab/tree/"


class Served(NamedTuple):
    """How a server reaches a folder."""

    base_url: str = "/"  # ends in a slash, as in "/user/ana/"
    folder: PurePosixPath = PurePosixPath()  # from the server's root

    def app(self, notebook: str, **query: str) -> str:
        """A notebook of the folder, shown as an app."""
        return self._address(_APPS, notebook) + (f"?{urlencode(query)}" if query else "")

    def in_jupyterlab(self, notebook: str = "") -> str:
        """A notebook of the folder, or the folder itself."""
        return self._address(_JUPYTERLAB, notebook)

    def _address(self, viewer: str, notebook: str) -> str:
        path = os.path.normpath(self.folder / notebook).replace(os.sep, "/")
        return self.base_url + viewer + ("" if path == "." else quote(path))


def served(folder: Path = Path()) -> Served:
    """How this kernel's server reaches a folder."""
    current = _from_voila() or next(_from_running_servers(), Served())
    with suppress(ValueError):  # on another drive
        return current._replace(folder=current.folder / Path(os.path.relpath(folder)).as_posix())
    return current


def app_address(notebook: str, **query: str) -> str:
    """A notebook of the current folder, shown as an app."""
    return served().app(notebook, **query)


def start_address() -> str:
    """The start page: in the current folder, or in the one above it, as for a lesson."""
    above = not Path(START_NOTEBOOK).exists() and Path("..", START_NOTEBOOK).exists()
    return app_address(f"../{START_NOTEBOOK}" if above else START_NOTEBOOK)


def _from_voila() -> Served | None:
    """Voila tells an app the address that it was asked for."""
    base_url, apps, notebook = os.environ.get("SCRIPT_NAME", "").partition(_APPS)
    return Served(base_url, PurePosixPath(unquote(notebook)).parent) if apps else None


def _from_running_servers() -> Iterator[Served]:
    """Each server keeps a file about itself. The one that started this kernel comes first, and then the newest."""
    parent = f"jpserver-{os.environ.get('JPY_PARENT_PID')}.json"
    files = Path(jupyter_runtime_dir()).glob("jpserver-*.json")
    for file in sorted(files, key=lambda file: (file.name == parent, _changed(file)), reverse=True):
        with suppress(OSError, ValueError, LookupError):
            server = json.loads(file.read_bytes())
            folder = Path.cwd().resolve().relative_to(Path(server["root_dir"]).resolve())
            yield Served(server["base_url"], PurePosixPath(folder.as_posix()))


def _changed(file: Path) -> float:
    try:
        return file.stat().st_mtime
    except OSError:  # its server has just stopped
        return 0
