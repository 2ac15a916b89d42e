"""Prose in two columns under a game's banner: the rule sheet and the answer key."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.printing.drawing import BLACK, GREY, Drawing, Look, wrap
from wordlab.printing.shapes import box, line

_MARGIN, _GUTTER, _TOP, _BOTTOM = 36, 22, 122, 46
_SIZES = (11.5, 11, 10.5, 10, 9.5, 9)  # the largest that gives the fewest pages is used
_BASIS = re.compile(r"(\((?:assumed|added)\))")


class Theme(NamedTuple):
    dark: str
    bright: str  # reads on `dark`
    accent: str  # reads on white
    style: str


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str
    lead: str = ""  # in bold, before the text


class Figure(NamedTuple):
    drawings: Sequence[Drawing]
    height: float
    gap: float = 6


Block = Heading | Paragraph | Figure


class _Line(NamedTuple):
    height: float
    draw: Callable[[Drawing, float, float], None]  # on a page, at a left edge and a middle


def basis(deck: Deck, rule: str) -> str:
    """What follows a rule's value on the rule sheet: " (assumed)", " (added)" or nothing."""
    given = deck.spec.rule(rule).basis
    return "" if given == "published" else f" ({given})"


def document(
    look: Look, theme: Theme, title: str, blocks: Sequence[Block], paper: tuple[float, float]
) -> list[Drawing]:
    """The pages that the blocks fill."""
    width, height = (paper[0] - 2 * _MARGIN - _GUTTER) / 2, paper[1] - _TOP - _BOTTOM
    first = Drawing(*paper, look)
    sizes = _SIZES if len(blocks) < 100 else (10,)
    settings = (_columns([_lines(first, theme, block, width, size) for block in blocks], height) for size in sizes)
    columns = min(settings, key=lambda columns: (len(columns) + 1) // 2)
    pages = [first, *(Drawing(*paper, look) for _ in columns[2::2])]
    for number, page in enumerate(pages, 1):
        _banner(page, theme, title, f"Page {number} of {len(pages)}" if pages[1:] else "")
    for index, column in enumerate(columns):
        y = float(_TOP)
        for text_line in column:
            text_line.draw(pages[index // 2], _MARGIN + index % 2 * (width + _GUTTER), y + text_line.height / 2)
            y += text_line.height
    return pages


def _columns(blocks: list[list[_Line]], height: float) -> list[list[_Line]]:
    """Blocks stay whole where a column can hold them."""
    columns: list[list[_Line]] = [[]]
    used, waiting = 0.0, list[_Line]()
    for block in blocks:
        waiting += block
        if len(block) == 1:  # a heading or a figure, which belongs with what follows
            continue
        needed = sum(text_line.height for text_line in waiting)
        for index, text_line in enumerate(waiting):
            if used + (needed if index == 0 and needed < height else text_line.height) > height:
                columns, used = [*columns, []], 0
            columns[-1].append(text_line)
            used += text_line.height
        waiting = []
    columns[-1] += waiting
    return columns


def _lines(page: Drawing, theme: Theme, block: Block, width: float, size: float) -> list[_Line]:
    if isinstance(block, Heading):
        return [_Line(size * 2.7, partial(_heading, block.text, theme, width, size))]
    if isinstance(block, Figure):
        natural = sum(block.height * d.width / d.height for d in block.drawings)
        scale = min(1, (width - block.gap * (len(block.drawings) - 1)) / natural)
        return [_Line(block.height * scale + 12, partial(_figure, block._replace(height=block.height * scale)))]
    lines = [_Line(size * 1.28, partial(_spans, spans, theme, size)) for spans in _wrapped(page, block, width / size)]
    return [*lines, _Line(size * 0.45, lambda *_: None)]


def _wrapped(page: Drawing, paragraph: Paragraph, ems: float) -> Iterator[list[tuple[str, str]]]:
    """Each line, as stretches of text with their styles."""
    spans, used = list[tuple[str, str]](), 0.0
    for text, style in ((paragraph.lead, "bold"), (paragraph.text, "plain")):
        face = page.face(style)
        for word in (part for whole in page.drawable(text, style).split() for part in wrap(whole, face, ems)):
            if spans and used + face.width(word) > ems:
                yield spans
                spans, used = [], 0
            before = spans.pop()[0] if spans and spans[-1][1] == style else ""
            spans.append((f"{before}{word} ", style))
            used += face.width(f"{word} ")
    yield spans


def _spans(spans: list[tuple[str, str]], theme: Theme, size: float, page: Drawing, x: float, y: float) -> None:
    for text, style in spans:
        for index, part in enumerate(_BASIS.split(text)):
            x = page.text(part, x, y, size, style, theme.accent if index % 2 else BLACK, align=0)


def _heading(text: str, theme: Theme, width: float, size: float, page: Drawing, x: float, y: float) -> None:
    end = page.text(text, x, y + 1, size * 1.4, theme.style, theme.dark, align=0)
    page.stroke(line((min(end + 8, x + width), y + 2), (x + width, y + 2)), theme.bright, 2)


def _figure(figure: Figure, page: Drawing, x: float, y: float) -> None:
    for drawing in figure.drawings:
        width = figure.height * drawing.width / drawing.height
        page.inset(drawing, x, y - figure.height / 2 - 1, width, radius=3 if figure.gap else 0)
        x += width + figure.gap


def _banner(page: Drawing, theme: Theme, title: str, number: str) -> None:
    width, foot = page.width - 2 * _MARGIN, page.height - 32
    page.panel(box(_MARGIN, _MARGIN, width, 76, 12), theme.dark)
    page.title(_MARGIN + 20, 64, (width - 40, 36), 30, theme.style, page.on(theme.dark), align=0)
    page.label(title, _MARGIN + 20, 93, width - 40, 13, "bold", page.on(theme.dark, theme.bright), align=0)
    page.text(f"Version {page.look.version}", _MARGIN, foot, 8, "plain", GREY, align=0)
    page.text(number, page.width - _MARGIN, foot, 8, "plain", GREY, align=1)
