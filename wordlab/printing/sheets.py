"""Pieces laid out on paper, with cut marks, and with each back behind its front."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fontTools.misc.transform import Transform

from wordlab.printing.colours import BLACK, GREY
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.options import PAPERS, Options
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import MM, Press
from wordlab.printing.shapes import Point, box, line, polygon

MARGIN = 18  # what a home printer cannot reach
_APART = 28  # between two parts on one page: room for the cut marks of both
_SPILL = 6  # how far backs run past the outer cuts, so that a little drift shows no white edge
_ROOM_FOR_CAPTION = 35
_CUT = "#98a2b3"  # shows on dark pieces and on light ones
_SLACK = 0.01  # points, so that rounding loses no row that just fits


class _Faces(NamedTuple):
    front: Drawing
    back: Drawing | None = None


class Sheet(NamedTuple):
    """One sheet of paper."""

    label: str
    front: Drawing
    back: Drawing | None = None


class _Grid(NamedTuple):
    """Rows of one part's pieces. `width` and `height` are a piece's as it lies, bleed included."""

    name: str
    faces: Sequence[_Faces]
    columns: int
    width: float
    height: float
    sideways: bool

    @property
    def depth(self) -> float:
        return math.ceil(len(self.faces) / self.columns) * self.height


def sheets_of(parts: Iterable[Part], press: Press, options: Options) -> list[Sheet]:
    """Each part starts in what the last one left of its page."""
    pages: list[list[_Grid]] = []
    height = PAPERS[options.paper][1] - 2 * MARGIN + _SLACK
    for part in parts:
        grid = _grid(part, options)
        start = 0
        while start < len(grid.faces):
            rows = int((height - _depth(pages[-1]) - _APART) // grid.height) if pages else 0
            if rows < 1:
                pages.append([])
                rows = int(height // grid.height)
            pages[-1].append(grid._replace(faces=grid.faces[start : start + rows * grid.columns]))
            start += rows * grid.columns
    return [_sheet(grids, press, options) for grids in pages]


def _depth(grids: Sequence[_Grid]) -> float:
    return sum(grid.depth + _APART for grid in grids) - _APART


def _grid(part: Part, options: Options) -> _Grid:
    """Every copy of a part's pieces, upright unless more fit on a page sideways."""
    faces: list[_Faces] = []
    for piece in part.pieces:
        faces += [_faces(part, piece, options)] * piece.copies
    across, down = (side - 2 * MARGIN + _SLACK for side in PAPERS[options.paper])
    first = faces[0].front
    width, height = first.width + 2 * options.bleed_width, first.height + 2 * options.bleed_width
    upright = min(len(faces), (across // width) * (down // height))
    sideways = min(len(faces), (across // height) * (down // width)) > upright
    if sideways:
        width, height = height, width
    return _Grid(part.name, faces, min(len(faces), int(across // width)), width, height, sideways)


def _faces(part: Part, piece: Piece, options: Options) -> _Faces:
    if options.backs != "none":
        return _Faces(piece.front, part.back_of(piece))
    return _Faces(_folded(piece.front, piece.back) if piece.back else piece.front)


def _folded(front: Drawing, back: Drawing) -> Drawing:
    """Both sides of a piece in one strip, to be folded and glued."""
    width, height = front.width, front.height
    strip = Drawing(2 * width, height, front.press)
    strip.place(front, Transform(), box(-OVER, -OVER, width + OVER, height + 2 * OVER))
    strip.place(back, Transform().translate(width, 0), box(0, -OVER, width + OVER, height + 2 * OVER))
    strip.stroke(line((width, 0), (width, height)), GREY, 0.6, (2, 3))
    return strip


def _sheet(grids: Sequence[_Grid], press: Press, options: Options) -> Sheet:
    _ = press.catalogue
    paper = PAPERS[options.paper]
    front, back = Drawing(*paper, press), Drawing(*paper, press)
    first = (paper[1] - _depth(grids)) / 2
    top = first
    for grid in grids:
        _lay(grid, front, back, top, options)
        top += grid.depth + _APART
    label = ", ".join(dict.fromkeys(grid.name for grid in grids)).capitalize()
    side = min(paper[0] - grid.columns * grid.width for grid in grids) / 2
    _caption(front, _("Version {version} · print at actual size", version=press.version), first, side)
    return Sheet(label, front, back if back.marks else None)


def _lay(grid: _Grid, front: Drawing, back: Drawing, top: float, options: Options) -> None:
    """Put a grid's pieces on the front of a sheet, and their backs behind them."""
    left = (front.width - grid.columns * grid.width) / 2
    bleed = options.bleed_width
    width, height = grid.width - 2 * bleed, grid.height - 2 * bleed
    corners = []
    for index, (face, reverse) in enumerate(grid.faces):
        row, column = divmod(index, grid.columns)
        x, y = left + column * grid.width + bleed, top + row * grid.height + bleed
        corners.append((x, y))
        lying = Transform(0, 1, -1, 0, x + width, y) if grid.sideways else Transform(1, 0, 0, 1, x, y)
        front.place(face, lying, face.outline(bleed))
        if reverse:
            # Seen from behind, both the sheet and the piece are mirrored.
            mirror = Transform(-1, 0, 0, 1, face.width, 0)
            reach = _reach(grid, index, (x, y), bleed)
            clip = polygon(lying.transform(mirror).inverse().transformPoints(reach))
            back.place(reverse, turned_over(back, options).transform(lying).transform(mirror), clip)
    if options.cut_marks:
        _cut_marks(front, corners, width, height, bleed)


def _reach(grid: _Grid, index: int, corner: Point, bleed: float) -> list[Point]:
    """The corners of what a back covers: its bleed, or else a spill on each side that has no neighbour."""

    def beyond(outermost: bool) -> float:
        return bleed or (_SPILL if outermost else 0)

    row, column = divmod(index, grid.columns)
    left = corner[0] - beyond(column == 0)
    top = corner[1] - beyond(row == 0)
    right = corner[0] + grid.width - 2 * bleed + beyond(column == grid.columns - 1 or index == len(grid.faces) - 1)
    bottom = corner[1] + grid.height - 2 * bleed + beyond(index + grid.columns >= len(grid.faces))
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def turned_over(page: Drawing, options: Options) -> Transform:
    """From a point on the front of a sheet to the point behind it."""
    right, down = (MM * drift for drift in options.offset)
    if options.edge == "short":
        return Transform(1, 0, 0, -1, right, page.height + down)
    return Transform(-1, 0, 0, 1, page.width + right, down)


def _cut_marks(page: Drawing, corners: list[Point], width: float, height: float, bleed: float) -> None:
    """Ticks round the block, and a cross at each corner for when the ticks have been cut away."""
    offsets = [(across, down) for across in (0, width) for down in (0, height)]
    points = sorted({(round(x + across, 2), round(y + down, 2)) for x, y in corners for across, down in offsets})
    xs = sorted({x for x, _ in points})
    ys = sorted({y for _, y in points})
    near, far = bleed + 2, bleed + 11
    ticks = []
    for x in xs:
        ticks += [line((x, ys[0] - near), (x, ys[0] - far)), line((x, ys[-1] + near), (x, ys[-1] + far))]
    for y in ys:
        ticks += [line((xs[0] - near, y), (xs[0] - far, y)), line((xs[-1] + near, y), (xs[-1] + far, y))]
    page.stroke("".join(ticks), BLACK, 0.4)
    if page.press.save_ink or not bleed:
        page.stroke("".join(box(x, y, width, height) for x, y in corners), _CUT, 0.25)
    page.stroke("".join(line((x - 3, y), (x + 3, y)) + line((x, y - 3), (x, y + 3)) for x, y in points), _CUT, 0.5)


def _caption(page: Drawing, text: str, below: float, beside: float) -> None:
    """Along the foot of the page, or up its side, if either has room."""
    caption = Drawing(0, 0, page.press)
    caption.text(text, 0, 0, 7, "plain", GREY)
    if below >= _ROOM_FOR_CAPTION:
        page.place(caption, Transform().translate(page.width / 2, page.height - 19))
    elif beside >= _ROOM_FOR_CAPTION:
        page.place(caption, Transform(0, -1, 1, 0, 19, page.height / 2))


def pages_of(sheets: Sequence[Sheet]) -> list[Drawing]:
    """If any sheet has a back, all get one, so that the whole file can be printed on both sides."""
    if not any(sheet.back for sheet in sheets):
        return [sheet.front for sheet in sheets]
    first = sheets[0].front
    blank = Drawing(first.width, first.height, first.press)
    _ = blank.press.catalogue
    blank.text(_("This side is blank, so that backs stay behind their fronts."), blank.width / 2, 40, 7, "plain", GREY)
    pages = [page for sheet in sheets for page in (sheet.front, sheet.back or blank)]
    return pages if sheets[-1].back else pages[:-1]
