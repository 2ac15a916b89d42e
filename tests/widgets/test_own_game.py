"""The game that your-own-game.ipynb builds gets all that a built-in one has."""

import json
from dataclasses import replace

import pytest

import wordlab
from wordlab.core import registry
from wordlab.core.shipped import NOTEBOOKS
from wordlab.core.workspace import furnish
from wordlab.widgets.pane import parts_of


@pytest.fixture(scope="module")
def one_step():
    """The notebook's deck, made without the cells that only simulate or show."""
    cells = json.loads((NOTEBOOKS / "your-own-game.ipynb").read_bytes())["cells"]
    lines = [line for cell in cells if cell["cell_type"] == "code" for line in [*cell["source"], "\n"]]
    showing = ("wordlab.simulate", "wordlab.compare", "wordlab.chart", "lab")
    names = {"__name__": "__main__"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(registry, "_REGISTERED", dict(registry._REGISTERED))
        exec("".join(line for line in lines if not line.startswith(showing)), names)
        yield names["deck"]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def html_of(widget):
    return "".join(getattr(part, "html", "") for part in parts_of(widget))


def test_its_chart_stands_beside_the_grid(one_step):
    assert "4 of 38 cards have no neighbour" in html_of(wordlab.lab(one_step))


def test_its_fix_is_a_button_that_asks_first(one_step):
    lab = wordlab.lab(one_step)
    lab.go("check", "findings").do_fix(number=0, choice=1)
    assert "Removed “emu”" in html_of(lab.desk.notices)
    assert lab.deck == one_step


def test_declaring_it_again_changes_the_findings_of_an_equal_deck(one_step):
    assert "never be played" in html_of(wordlab.lab(one_step, tab="Check"))
    unchecked = replace(one_step.spec, checks=None).deck(cards=one_step.table())
    assert "never be played" not in html_of(wordlab.lab(unchecked, tab="Check"))


def test_it_is_projected_printed_and_shared(one_step, tmp_path):
    assert "Whole class" in html_of(wordlab.lab(one_step, tab="projector"))
    assert wordlab.print_deck(one_step, "steps.pdf").content.startswith(b"%PDF")
    wordlab.share(one_step, "steps.html")
    assert "Change one letter" in (tmp_path / "steps.html").read_text("utf-8")


def test_the_start_page_has_it_and_leads_to_the_notebooks(one_step, tmp_path):
    furnish(tmp_path)
    html = html_of(wordlab.start_page())
    assert "Open the One Step lab" in html
    for name in ("design-a-deck.ipynb", "your-own-game.ipynb", "how-far-to-trust-it.ipynb", "lessons"):
        assert f'lab/tree/{name}"' in html
