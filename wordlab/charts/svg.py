"""A figure as SVG, as `savefig` writes it, but without measuring the same texts again after every edit."""

import io
from functools import lru_cache
from typing import Literal

import matplotlib
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from wordlab.charts.style import POINTS_AN_INCH

Math = bool | Literal["TeX"]
Extent = tuple[float, float, float]  # a width, a height and a descent


def svg(figure: Figure, dpi: float) -> bytes:
    """Its text stays text, which is quick and sharp at any size. `dpi` is for any pictures in it."""
    file = io.StringIO()
    width, height = figure.get_size_inches()
    screen_dpi = figure.dpi
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "wordlab"}):
        points = width * POINTS_AN_INCH, height * POINTS_AN_INCH
        vectors = _Renderer(*points, file, image_dpi=dpi, metadata={"Date": None})
        figure.dpi = POINTS_AN_INCH
        try:
            figure.draw(MixedModeRenderer(figure, width, height, dpi, vectors))  # type: ignore[arg-type]
        finally:
            figure.dpi = screen_dpi
        vectors.finalize()
    return file.getvalue().encode()


class _Renderer(RendererSVG):
    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Math) -> Extent:
        return _extent(s, prop.copy(), ismath)


@lru_cache(maxsize=4096)  # matplotlib's own cache lasts for one drawing
def _extent(text: str, font: FontProperties, ismath: Math) -> Extent:
    return text_to_path.get_text_width_height_descent(text, font, ismath)
