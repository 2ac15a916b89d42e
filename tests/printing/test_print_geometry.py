"""Sizes and positions, measured on the rendered pages."""

import re

import numpy as np
import pytest

import wordlab
from wordlab.games.routes.engine.tables import FACES
from wordlab.games.routes.printing.art import route
from wordlab.printing.art import art_of
from wordlab.printing.drawing import Drawing
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options
from wordlab.printing.pdf import pdf
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import MM, SIZES
from wordlab.printing.shapes import box
from wordlab.printing.sheets import MARGIN, pages_of, sheets_of

PRESS = art_of(wordlab.load("world-airports")).press(wordlab.load("world-airports"))


def extent(pixels, colour=None, scale=2):
    """Left, top, right and bottom of a colour, or of all ink, in points."""
    found = (pixels == colour).all(axis=2) if colour else (pixels < 250).any(axis=2)
    ys, xs = np.flatnonzero(found.any(axis=1)), np.flatnonzero(found.any(axis=0))
    return np.array([xs[0], ys[0], xs[-1] + 1, ys[-1] + 1]) / scale


def marked(size, colour, dot_at):
    """A piece in one colour up to its cut, with a green dot near one top corner."""
    piece = Drawing(*size, PRESS)
    piece.fill(piece.outline(), "#{:02x}{:02x}{:02x}".format(*colour))
    piece.fill(box(dot_at, 10, 10, 10), f"#{colour[0]:02x}ff00")
    return piece


def test_card_sizes_are_the_trades():
    assert {name: (w / 72, h / 72) for name, (w, h) in SIZES.items()} == {
        "poker": (2.5, 3.5),
        "bridge": (2.25, 3.5),
        "mini": (1.75, 2.5),
        "square": (2.5, 2.5),
        "large": (5, 7),
    }


@pytest.mark.parametrize("offset", [(0, 0), (2, -1.5)])
@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "size", "bleed", "count"),
    [
        ("a4", "poker", False, 5),
        ("a4", "poker", True, 7),
        ("letter", "mini", True, 6),
        ("letter", "large", False, 2),
    ],
)
def test_each_back_lies_behind_its_own_front_the_same_way_up(topics, read_pdf, paper, size, bleed, count, edge, offset):
    shape = SIZES[size]
    colours = [(10 + 30 * n, 0, 200) for n in range(count)]
    # Turned over, a card's top left corner is its top right.
    pieces = [
        Piece("", c, lambda c=c: marked(shape, c, 10), 1, lambda c=c: marked(shape, c, shape[0] - 20)) for c in colours
    ]
    options = read_options(topics, paper=paper, bleed=bleed, backs=edge, offset=offset, cut_marks=False)
    sheet = read_pdf(pdf(pages_of(sheets_of([Part("cards", pieces)], PRESS, options))))
    assert len(sheet.pages) == 2
    front, through = sheet.pixels(0, 1), np.flip(sheet.pixels(1, 1), axis=1 if edge == "long" else 0)
    right, down = offset[0] * MM * (-1 if edge == "long" else 1), offset[1] * MM * (1 if edge == "long" else -1)
    for colour in colours:
        left, top, *corner = extent(front, colour, 1)
        assert sorted(np.array(corner) - (left, top)) == pytest.approx(sorted(shape), abs=2)
        for part in (colour, (colour[0], 255, 0)):
            assert extent(through, part, 1) == pytest.approx(extent(front, part, 1) + [right, down] * 2, abs=1.6)


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.28, 841.89)), ("Letter", (612, 792))])
def test_every_page_is_the_papers_size(tiles, printed, paper, points):
    for page in printed(tiles, paper=paper, answer_key=True).pages:
        assert page.get_size() == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [*SIZES, (190, 260), (120, 45)])
@pytest.mark.parametrize(("bleed", "backs"), [(False, "long"), (True, "none")])
def test_pieces_stay_on_the_printable_page_and_never_overlap(topics, tiles, paper, size, bleed, backs):
    for deck in (topics, tiles):
        kit = Kit(deck, read_options(deck, paper=paper, size=size, bleed=bleed, backs=backs, players=2))
        placed = 0
        for sheet in sheets_of(kit.parts, kit.press, kit.options):
            boxes = []
            reach = 9 * bleed
            for mark in (mark for mark in sheet.front.marks if getattr(mark, "clip", "")):
                far = (mark.drawing.width + reach, mark.drawing.height + reach)
                corners = np.array(mark.transform.transformPoints([(-reach, -reach), far]))
                low, high = corners.min(axis=0) + 0.02, corners.max(axis=0) - 0.02
                assert (low >= MARGIN).all()
                assert (high + MARGIN <= (sheet.front.width, sheet.front.height)).all()
                assert not any((low < b).all() and (a < high).all() for a, b in boxes)
                boxes.append((low, high))
            placed += len(boxes)
        assert placed == sum(part.count for part in kit.parts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_fit_a_page(topics, printed, paper):
    assert printed(topics, paper=paper, parts="cards").texts[0].count(topics.version) == 9 + 1


def test_bleed_runs_an_eighth_of_an_inch_past_the_cut_and_cut_marks_lie_beyond_it(topics, printed):
    def size(**options):
        ink = extent(printed(topics.with_table(["Fruits"]), parts="cards", **options).pixels(0)[:-60])
        return ink[2:] - ink[:2]

    assert size(cut_marks=False) == pytest.approx((180, 252), abs=1)
    assert size(cut_marks=False, bleed=True) == pytest.approx((198, 270), abs=1)
    assert (size(bleed=True) > (210, 282)).all()


def test_single_sided_sheets_keep_fronts_on_odd_pages(topics, printed):
    pages = printed(topics).texts
    assert not any("actual size" in text for text in pages[1::2])
    assert all(topics.version in text for text in pages[::2])
    assert not any("blank" in text for text in printed(topics, backs="none").texts)


@pytest.mark.parametrize("side", FACES)
def test_a_path_meets_the_middle_of_each_edge_that_it_joins(read_pdf, side):
    pixels = read_pdf(pdf([route(PRESS, side)])).pixels(0)
    for edge, joined in zip((pixels[1], pixels[:, -2], pixels[-2], pixels[:, 1]), FACES[side]):
        dark = np.flatnonzero(edge[:, 0] < 100)
        assert bool(len(dark)) == (joined >= 0)
        assert joined < 0 or (dark[0] + dark[-1] + 1) / 2 == pytest.approx(len(edge) / 2, abs=1)


@pytest.mark.parametrize(("side", "inside", "outside"), [("NE", (65, 35), (35, 65)), ("SW", (35, 65), (65, 35))])
def test_a_curve_joins_its_own_two_edges(read_pdf, side, inside, outside):
    pixels = read_pdf(pdf([route(PRESS, side)])).pixels(0, 100 / 108)
    darkest = [pixels[y - 3 : y + 3, x - 3 : x + 3, 0].min() for x, y in (inside, outside)]
    assert darkest[0] < 100 < darkest[1]


def test_the_alignment_ring_moves_with_the_offset(topics, printed):
    sheet = printed(topics, parts="alignment", offset=(3, -2))
    assert len(sheet.pages) == 2
    assert "long edge" in sheet.texts[0]
    ring = extent(sheet.pixels(1)[742:942, 495:695]) + [495 / 2, 742 / 2] * 2
    assert (ring[:2] + ring[2:]) / 2 == pytest.approx((108 * MM, 146.5 * MM), abs=0.6)


def test_saving_ink_saves_most_of_it(topics, syllables, tiles, printed):
    def ink(deck, **options):
        paper = printed(deck, players=2, **options)
        return sum((255 - paper.pixels(n, 1)).sum() for n in range(len(paper.pages)))

    for deck in (topics, syllables, tiles):
        assert ink(deck, save_ink=True) < ink(deck) * 0.4


def test_every_font_is_embedded(topics, printed):
    content = printed(topics.with_table(["Snow ☃"])).content
    assert b"Helvetica" not in content
    assert len(re.findall(rb"/BaseFont", content)) == len(re.findall(rb"/FontFile2", content)) > 3
