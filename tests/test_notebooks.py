"""What holds for every notebook as it is stored. nbval runs them."""

import re

import nbformat
import pytest

import wordlab
from wordlab.cli.server.notebook_apps import app_cells
from wordlab.core.shipped import NOTEBOOKS

PATHS = [path for path in sorted(NOTEBOOKS.rglob("*.ipynb")) if path.parent.name != ".ipynb_checkpoints"]
LESSONS = [path for path in PATHS if path.parent.name == "lessons"]
REMEDY = "Store its outputs with tools/run_notebooks.py."


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


def code_of(cells):
    return [cell for cell in cells if cell.cell_type == "code"]


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_a_notebook_is_stored_run_small_and_with_no_widget(path):
    counts = [cell.execution_count for cell in code_of(cells_of(path))]
    assert counts == list(range(1, len(counts) + 1)), REMEDY
    assert "application/vnd.jupyter.widget" not in path.read_text("utf-8"), REMEDY
    assert path.stat().st_size < 150_000


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_a_notebook_uses_public_names_and_has_every_output_compared(path):
    source = "\n".join(cell.source for cell in cells_of(path))
    assert not re.search(r"(from|import) wordlab\.|wordlab\._", source)
    assert "nbval" not in path.read_text("utf-8").lower()


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.name)
def test_links_between_notebooks_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)]+\.ipynb)\)", "\n".join(cell.source for cell in cells_of(path)))
    assert [target for target in targets if not (path.parent / target).exists()] == []


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.name)
def test_a_lesson_shows_its_simulation_in_the_notebook_and_not_on_the_projector(path):
    cells = cells_of(path)
    projected = app_cells(cells)
    assert any("random.seed" in cell.source for cell in code_of(cells))
    assert not any("random" in cell.source for cell in code_of(projected))
    assert any("wordlab.lesson" in cell.source for cell in projected)


def test_opening_a_lessons_class_round_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wordlab.lesson("few-syllables", "play")
    assert list(tmp_path.iterdir()) == []
