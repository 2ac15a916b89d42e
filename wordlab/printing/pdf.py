"""Drawings as the pages of a PDF, with real text and embedded fonts."""

import io
from collections.abc import Iterable
from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from wordlab.printing.drawing import Drawing, Pictured, Placed, Shape, Text
from wordlab.printing.fonts import Font
from wordlab.printing.shapes import Point
from wordlab.printing.shaping import clusters, typeface

_ROUND = 1
_INVISIBLE = 3  # a way to render text
_REACH = 200  # how far outside a drawing its marks may lie before they are trimmed


def pdf(pages: Iterable[Drawing], title: str = "", duplex: str = "") -> bytes:
    """`duplex` is the edge that the paper turns on, "long" or "short", for the print dialogue."""
    file = io.BytesIO()
    # Left to itself, ReportLab names Helvetica on every page without embedding it.
    first = _registered(typeface("plain").runs("a")[0].font)
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=first)
    canvas.setTitle(title)
    canvas.setCreator("wordlab")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")
    painter = _Painter(canvas)
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.transform(1, 0, 0, -1, 0, page.height)
        painter.paint(page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _registered(font: Font) -> str:
    if font.name not in pdfmetrics.getRegisteredFontNames():
        try:
            embedded = TTFont(font.name, io.BytesIO(font.content))
        except Exception as error:  # a damaged table can raise anything
            raise ValueError(f"font: it cannot be embedded in a PDF ({error}). Give another .ttf font.") from None
        # ReportLab takes two fonts with one name for the same font.
        embedded.face.name += b"-" + font.name.encode()
        pdfmetrics.registerFont(embedded)
    return font.name


class _Pen(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:
        self.path.moveTo(*point)

    def _lineTo(self, point: Point) -> None:
        self.path.lineTo(*point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.curveTo(*first, *second, *end)

    def _closePath(self) -> None:
        self.path.close()


@lru_cache(maxsize=2048)
def _path(outline: str) -> PDFPathObject:
    pen = _Pen()
    parse_path(outline, pen)
    return pen.path


class _Painter:
    """A piece is stored once, however many copies are printed."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.stored: dict[Drawing, str] = {}

    def paint(self, drawing: Drawing) -> None:
        self.canvas.setLineCap(_ROUND)
        self.canvas.setLineJoin(_ROUND)
        for mark in drawing.marks:
            self.canvas.saveState()
            if isinstance(mark, Text):
                self._text(mark)
            elif isinstance(mark, Placed):
                self._placed(mark)
            elif isinstance(mark, Pictured):
                self._picture(mark)
            elif mark.path:
                self._shape(mark)
            self.canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        canvas = self.canvas
        canvas.transform(*shape.transform)
        if shape.fill:
            canvas.setFillColor(shape.fill)
        if shape.stroke:
            canvas.setStrokeColor(shape.stroke)
            canvas.setLineWidth(shape.width)
            canvas.setDash(list(shape.dash))
        canvas.drawPath(_path(shape.path), int(bool(shape.stroke)), int(bool(shape.fill)), FILL_NON_ZERO)

    def _picture(self, mark: Pictured) -> None:
        self.canvas.transform(1, 0, 0, -1, mark.x, mark.y + mark.height)
        image = ImageReader(io.BytesIO(mark.picture.content))
        self.canvas.drawImage(image, 0, 0, mark.width, mark.height, mask="auto")

    def _text(self, text: Text) -> None:
        self.canvas.setFillColor(text.colour)
        self.canvas.transform(1, 0, 0, -1, text.x, text.baseline)
        if text.run.shaped:
            self._outlines(text)
        self._characters(text)

    def _outlines(self, text: Text) -> None:
        """ReportLab sets characters, and many a shaped glyph is no character."""
        font = text.run.font
        scale = text.size / font.em
        for glyph in text.run.shaped:
            if outline := font.outline(glyph.id):
                self.canvas.saveState()
                self.canvas.transform(scale, 0, 0, scale, glyph.x * text.size, glyph.y * text.size)
                self.canvas.drawPath(_path(outline), 0, 1, FILL_NON_ZERO)
                self.canvas.restoreState()

    def _characters(self, text: Text) -> None:
        """Over shaped glyphs they are invisible, and there to be searched and copied."""
        run = text.run
        characters = "".join(character for character in run.text if character in run.font.widths)
        line = self.canvas.beginText()
        line.setFont(_registered(run.font), text.size)
        if run.shaped:
            line.setTextRenderMode(_INVISIBLE)
            line.setHorizScale(100 * run.width / (run.font.width(characters) or 1))
        # Readers expect text in the order in which it lies on the page.
        line.textOut("".join(clusters(characters)[::-1]) if run.right_to_left else characters)
        if max(run.text, default="") > "\uffff":
            # ReportLab draws such characters, but labels them wrongly for copying and searching.
            self.canvas.addLiteral(f"/Span << /ActualText <feff{run.text.encode('utf-16-be').hex()}> >> BDC")
            self.canvas.drawText(line)
            self.canvas.addLiteral("EMC")
        else:
            self.canvas.drawText(line)

    def _placed(self, placed: Placed) -> None:
        canvas = self.canvas
        drawing = placed.drawing
        canvas.transform(*placed.transform)
        if not placed.clip:
            self.paint(drawing)
            return
        canvas.clipPath(_path(placed.clip), stroke=0)
        if drawing not in self.stored:
            self.stored[drawing] = f"piece{len(self.stored)}"
            canvas.beginForm(self.stored[drawing], -_REACH, -_REACH, drawing.width + _REACH, drawing.height + _REACH)
            self.paint(drawing)
            canvas.endForm()
        canvas.doForm(self.stored[drawing])
