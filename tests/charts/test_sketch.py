"""A sketch's quick SVG is held to the Figure that matplotlib draws of it."""

import base64
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

import wordlab
from wordlab.charts import charts_of
from wordlab.charts.bars import count_ticks, name_bars, room_for, span_of
from wordlab.charts.base import as_figure, cautioned, image
from wordlab.charts.sketch import Label, Line, Marker, Sketch
from wordlab.charts.style import GHOST, INK, MAIN, PALE, TROUBLE, Heading

HEADLINES = {
    "everyday": "letters",
    "one-letter": "letters",
    "pantig": "leads",
    "world-airports": "letters",
    "letter-tiles": "letters",
}
BLUR = 3  # pixels. A mark may lie a point or so from its twin.
MOST_UNLIKE = 40  # of 255, in any colour of any blurred pixel


def every_mark(key_place="above"):
    heading = Heading.of("A title that is long enough to need a second line of the paper, " * 2, "And a note")
    span = span_of([-2, 9])
    sketch = Sketch(heading, room_for(4), span, bottom=0.25, xlabel="Across", ylabel="Up", yticks=count_ticks(span))
    sketch.key_place = key_place
    sketch.bars([4, -2, np.nan, 6], MAIN, "bars")
    sketch.bars([np.nan, np.nan, 5, np.nan], TROUBLE, floor=1, edge="white", hatched=True)
    sketch.bars([5, 1, 6, 7], edge=GHOST)
    sketch.dashes([3, 3, 7, np.nan], PALE, "dashes")
    sketch.whiskers([2, -1, 4, 5], [6, 2, 6, np.inf])
    sketch.mark([7, 4, np.nan, 1], Marker("D", 9, "white", INK), "dots")
    sketch.lines.append(Line(sketch.xlim, (2, 2), INK, dotted=True))
    sketch.write(Label(1, 5, "Upwards", 12, side="left", upright=False, bold=True), "center")
    name_bars(sketch, "ABCD", 10)
    return cautioned(sketch, "Only a guess. Say more.")


def after_an_edit(starter):
    saved = wordlab.load(starter)
    chart = charts_of(saved.spec)[HEADLINES[starter]]
    edited = saved.with_table(saved.table().iloc[3:])
    return chart.draw(*(chart.data(deck, wordlab.Profile()) for deck in (edited, saved)))


def texts_of(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return sorted(text.text for text in texts)


@pytest.mark.parametrize("starter", HEADLINES)
def test_the_chart_beside_each_grid_is_a_sketch_and_says_the_same_both_ways(starter):
    sketch = after_an_edit(starter)
    assert isinstance(sketch, Sketch)
    assert texts_of(image(sketch)) == texts_of(image(as_figure(sketch)))


def test_the_quick_svg_looks_like_matplotlibs(chromium_path):
    sketches = [every_mark(), every_mark("below"), *map(after_an_edit, HEADLINES)]
    without_a_bar = every_mark()
    del without_a_bar.boxes[0]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path).new_page()

        def pixels(drawn):
            page.set_content(f'<img src="data:image/svg+xml;base64,{base64.b64encode(image(drawn)).decode()}">')
            picture = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGB")
            return np.asarray(picture.filter(ImageFilter.GaussianBlur(BLUR)), int)

        def unlikeness(quick, plain):
            return np.abs(pixels(quick) - pixels(as_figure(plain))).max()

        assert max(unlikeness(sketch, sketch) for sketch in sketches) < MOST_UNLIKE
        assert unlikeness(without_a_bar, every_mark()) > MOST_UNLIKE


def test_a_designers_text_stays_text():
    typed = '<script>"$5 & $10"</script>'
    sketch = Sketch(Heading.of(typed), (0, 1), (0, 1))
    sketch.write(Label(0, 0, "bell\x07", 10))
    assert texts_of(image(sketch)) == [typed, "bell "]


def test_a_scale_holds_zero_and_leaves_out_what_is_unknown():
    assert span_of([2, np.nan], [np.inf, 4]) == (0, pytest.approx(4.2))
    assert span_of([0, 0]) == (0, 1)
