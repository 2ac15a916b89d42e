"""Run the notebooks and store their outputs, which the tests then compare.

    python tools/run_notebooks.py [NOTEBOOK ...]

Run it after a change that is meant to move a figure, and read the difference before committing it.
"""

import argparse
import base64
import io
import re
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
WIDGET = "application/vnd.jupyter.widget-view+json"
IN_PLACE_OF_A_WIDGET = "[Run this cell to open it.]"  # nbval.cfg has the same words
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
COLOURS = 64


def shipped() -> list[Path]:
    found = sorted((ROOT / "notebooks").rglob("*.ipynb"))
    return [path for path in found if path.parent.name != ".ipynb_checkpoints"]


def rerun(path: Path) -> None:
    """The file is left as it was if a cell or an exercise's answer fails, or a cell warns or shows a local path."""
    notebook = nbformat.read(path, as_version=4)
    own_cells = len(notebook.cells)
    notebook.cells += [new_code_cell(code) for code in folded_answers(notebook)]
    client = NotebookClient(
        notebook, kernel_name="python3", record_timing=False, store_widget_state=False, coalesce_streams=True
    )
    client.execute(cwd=path.parent)
    del notebook.cells[own_cells:]
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            make_small(output)
            require_clean(output, cell.source)
    nbformat.write(notebook, path)


def folded_answers(notebook: NotebookNode) -> list[str]:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return re.findall(r"^```python\n(.*?)^```", prose, re.DOTALL | re.MULTILINE)


def make_small(output: NotebookNode) -> None:
    """A stored widget would show as an error, since its state is not kept."""
    data = output.get("data", {})
    if WIDGET in data:
        output.update(data={"text/plain": IN_PLACE_OF_A_WIDGET}, metadata={})
    elif "image/png" in data:
        picture = Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGB")
        file = io.BytesIO()
        picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE).save(file, "PNG", optimize=True)
        data["image/png"] = base64.b64encode(file.getvalue()).decode()


def require_clean(output: NotebookNode, source: str) -> None:
    text = output.get("text") or output.data.get("text/plain", "")
    if output.get("name") == "stderr":
        raise ValueError(f"This cell warns:\n{source}\n\n{text}")
    for folder in (ROOT, Path.home(), tempfile.gettempdir(), sys.prefix):
        if str(folder) in text:
            raise ValueError(f"This cell shows the path {folder}:\n{source}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all of them")
    failed = False
    for path in parser.parse_args().notebooks or shipped():
        try:
            rerun(path.resolve())
        except (CellExecutionError, ValueError) as error:
            print(f"{path.name} was not stored. {error}", file=sys.stderr)
            failed = True
        else:
            print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
