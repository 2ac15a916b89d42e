"""Which cells the server runs when a notebook is opened as an app."""

import json
import re
from collections.abc import Mapping

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from wordlab.core.shipped import NOTEBOOKS

NOTEBOOK_ONLY = "notebook-only"  # the tag of cells that the apps leave out
_ADDRESS = ("game", "deck", "tab", "view", "players", "edition")
_OPENS_A_LAB = re.compile(r"^lab = wordlab\.lab\((.*)\)$", re.MULTILINE)


def app_cells(name: str, cells: list[NotebookNode], query: Mapping[str, str]) -> list[NotebookNode]:
    """A lab's app runs nothing of the workspace's copy, since a cell added there would change every deck unseen."""
    arguments = "" if name == "start.ipynb" and "game" in query else _lab_in(name)
    if arguments is None:
        return [cell for cell in cells if NOTEBOOK_ONLY not in cell.metadata.get("tags", ())]
    address = {part: query[part] for part in _ADDRESS if part in query}
    return [new_code_cell(f"from wordlab.widgets.lab import app_lab\n\napp_lab({address!r}, {arguments})")]


def _lab_in(name: str) -> str | None:
    """The arguments with which wordlab's own notebook of this name opens a lab, if it does."""
    for path in NOTEBOOKS.glob("*.ipynb"):
        if path.name == name:
            cells = json.loads(path.read_bytes())["cells"]
            if call := _OPENS_A_LAB.search("\n".join("".join(cell["source"]) for cell in cells)):
                return call[1]
    return None
