"""A figure as a file."""

import io

import matplotlib

from wordlab.charts.base import DPI, image
from wordlab.charts.marks import heat_map, name_bars
from wordlab.charts.style import figure, paper_of


def small_chart():
    axes = figure("A title", "A note", right=0.9)
    cells = heat_map(axes, [[0, 1], [2, float("nan")]], 0, 2)
    name_bars(axes, ["A", "B"], 10)
    paper = paper_of(axes)
    paper.colorbar(cells, cax=paper.add_axes((0.92, 0.2, 0.02, 0.5)))
    return paper


def test_the_quick_svg_is_the_one_that_matplotlib_writes_even_from_remembered_sizes():
    file = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "wordlab"}):
        small_chart().savefig(file, format="svg", dpi=DPI, metadata={"Date": None})
    assert image(small_chart()) == file.getvalue()
    assert image(small_chart()) == file.getvalue()


def test_a_figure_keeps_its_size_on_screen_after_it_is_written():
    chart = small_chart()
    dpi = chart.dpi
    image(chart)
    assert chart.dpi == dpi
