"""How Voila shows a lesson, or any notebook of the user's, as an app."""

from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode

NOTEBOOK_ONLY = "notebook-only"  # the tag of cells that an app leaves out
# Stands in for the MathJax that Voila would fetch from the web. The apps show no formulas.
NO_MATHJAX = "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"


def app_cells(cells: list[NotebookNode]) -> list[NotebookNode]:
    return [cell for cell in cells if NOTEBOOK_ONLY not in cell.metadata.get("tags", ())]


def before_it_starts(handler: JupyterHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    handler.xsrf_token  # noqa: B018  (reading it sets the cookie with which a closing page ends its kernel)
    notebook.cells = app_cells(notebook.cells)
    return notebook
