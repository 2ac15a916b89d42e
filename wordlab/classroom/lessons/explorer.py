"""The part of a lesson in which the class moves sliders."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup
from matplotlib.figure import Figure

from wordlab.classroom.lessons.way_back import way_back
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import field, h
from wordlab.widgets.pane import Pane


class Slider(NamedTuple):
    label: str
    stops: Sequence[int]
    start: int


class Explorer(Pane):
    """A chart under its sliders."""

    def __init__(self, desk: Desk, chart: Callable[..., Figure], sliders: Sequence[Slider]) -> None:
        super().__init__(desk, "wl-grow")
        self.chart = chart
        self.sliders = sliders
        self.values = [slider.start for slider in sliders]
        self.view = FigureView(desk.guard)
        self.children = (self.page, self.view)

    def draw(self) -> None:
        self.page.show(h("div.wl-row", [self._slider(index) for index in range(len(self.sliders))], way_back()))
        self.view.show_figure(self.chart(*self.values), "lesson")

    def do_slide(self, index: int, value: str) -> None:
        self.values[index] = self.sliders[index].stops[int(value)]
        self.draw()

    def _slider(self, index: int) -> list[Markup]:
        slider = self.sliders[index]
        value = self.values[index]
        place = {"max": len(slider.stops) - 1, "value": slider.stops.index(value), "aria_valuetext": value}
        control = h("input", type="range", do="slide", args={"index": index}, **place)
        return [field(slider.label, control), h("strong.wl-reading", f"{value:,}")]
