"""Prose in two columns under the deck's banner: the rule sheet and the answer key."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wordlab.printing.blocks import Block, Figure, Heading, Paragraph, Span
from wordlab.printing.colours import BLACK, GREY, darkened
from wordlab.printing.drawing import Drawing, Room
from wordlab.printing.press import Press
from wordlab.printing.shapes import box, line
from wordlab.printing.shaping import is_right_to_left, wrap

MARGIN = 36
TOP = 122  # where the banner ends
_BOTTOM = 46
_GUTTER = 22
_INDENT = 1.3  # ems for each level of a list
_DEEPEST = 5
_SIZES = (11.5, 11, 10.5, 10, 9.5, 9)  # the largest that gives the fewest pages is used
_MANY_BLOCKS = 100  # too many to set at every size
_SIZE_FOR_MANY = 10
_WORTH_SHARING = 0.4  # of a column's height
_HEIGHT_STEP = 12  # points


class _Line(NamedTuple):
    height: float
    draw: Callable[[Drawing, float, float], None]  # on a page, at a left edge and a middle
    leads: bool = False  # it belongs with what follows


_Column = list[_Line]


def document(press: Press, title: str, blocks: Sequence[Block], paper: Room) -> list[Drawing]:
    """The pages that the blocks fill."""
    _ = press.catalogue
    paper_width, paper_height = paper
    width = (paper_width - 2 * MARGIN - _GUTTER) / 2
    first = Drawing(*paper, press)
    columns = _on_fewest_pages(first, blocks, (width, paper_height - TOP - _BOTTOM))
    pages = [first, *(Drawing(*paper, press) for _page in range(1, _pages_for(columns)))]
    for number, page in enumerate(pages, 1):
        banner(page, title)
        footer(page, _("Page {number} of {pages}", number=number, pages=len(pages)) if len(pages) > 1 else "")
    lefts = [MARGIN, MARGIN + width + _GUTTER]
    if _reads_from_the_right(blocks):
        lefts.reverse()
    for index, column in enumerate(columns):
        y = float(TOP)
        for set_line in column:
            set_line.draw(pages[index // 2], lefts[index % 2], y + set_line.height / 2)
            y += set_line.height
    return pages


def banner(page: Drawing, title: str) -> None:
    """The deck's name and logo, over the page's own title."""
    main = page.palette.main
    width = page.width - 2 * MARGIN
    page.panel(box(MARGIN, MARGIN, width, 76, 12), main)
    if logo := page.press.look.logo:
        room = min(150, 58 * logo.width / logo.height)
        page.logo(page.width - MARGIN - 14 - room / 2, MARGIN + 38, (room, 58), main)
        width -= room + 8
    page.title(MARGIN + 20, 64, (width - 40, 36), 30, page.on(main), align=0)
    page.fit(title, MARGIN + 20, 93, (width - 40, 16), 13, "bold", page.on(main, page.palette.highlight), align=0)


def footer(page: Drawing, number: str = "") -> None:
    """The version, the credit line and any page number."""
    _ = page.press.catalogue
    y = page.height - 32
    page.text(_("Version {version}", version=page.press.version), MARGIN, y, 8, "plain", GREY, align=0)
    page.fit(page.press.look.credit, page.width / 2, y, (page.width - 2 * MARGIN - 150, 20), 8.5, "plain", GREY)
    page.text(number, page.width - MARGIN, y, 8, "plain", GREY, align=1)


def _reads_from_the_right(blocks: Sequence[Block]) -> bool:
    ways = [is_right_to_left(block.text) for block in blocks if not isinstance(block, Figure)]
    return sum(ways) > len(ways) / 2


def _on_fewest_pages(page: Drawing, blocks: Sequence[Block], column: Room) -> list[_Column]:
    """The blocks in the largest type that takes the fewest pages."""
    width, height = column
    sizes = _SIZES if len(blocks) < _MANY_BLOCKS else [_SIZE_FOR_MANY]
    settings = [[_Setter(page, width, size).lines(block) for block in blocks] for size in sizes]
    best = min(settings, key=lambda setting: _pages_for(_columns(setting, height)))
    columns = _columns(best, height)
    return _in_two(best, height) if _pages_for(columns) == 1 else columns


def _in_two(blocks: list[list[_Line]], height: float) -> list[_Column]:
    """One page's blocks, shared between its columns so that it is not lopsided. A few lines stay in one."""
    heights = [sum(set_line.height for set_line in block) for block in blocks]
    if sum(heights) > _WORTH_SHARING * height:
        for shorter in range(int(max(sum(heights) / 2, *heights)) + 1, int(height), _HEIGHT_STEP):
            columns = _columns(blocks, shorter)
            if len(columns) <= 2:
                return columns
    return _columns(blocks, height)


def _pages_for(columns: Sequence[_Column]) -> int:
    return (len(columns) + 1) // 2


def _columns(blocks: list[list[_Line]], height: float) -> list[_Column]:
    """Blocks stay whole where a column can hold them."""
    columns: list[_Column] = [[]]
    used = 0.0
    waiting: list[_Line] = []
    for number, block in enumerate(blocks, 1):
        waiting += block
        if number < len(blocks) and all(set_line.leads for set_line in block):
            continue
        needed = sum(set_line.height for set_line in waiting)
        for index, set_line in enumerate(waiting):
            starts_a_whole = index == 0 and needed < height
            if used + (needed if starts_a_whole else set_line.height) > height:
                columns.append([])
                used = 0
            columns[-1].append(set_line)
            used += set_line.height
        waiting = []
    return columns


class _Setter(NamedTuple):
    """Sets blocks in a column of this width, in type of this size. Faults go to `page`."""

    page: Drawing
    width: float
    size: float

    def lines(self, block: Block) -> list[_Line]:
        if isinstance(block, Heading):
            return self._heading_lines(block)
        if isinstance(block, Figure):
            return [self._figure_line(block)]
        return self._paragraph_lines(block)

    def _figure_line(self, figure: Figure) -> _Line:
        natural = sum(figure.height * d.width / d.height for d in figure.drawings)
        gaps = figure.gap * (len(figure.drawings) - 1)
        fitted = figure._replace(height=figure.height * min(1, (self.width - gaps) / natural))
        return _Line(fitted.height + 12, partial(_figure, fitted), leads=True)

    def _paragraph_lines(self, paragraph: Paragraph) -> list[_Line]:
        indent = min(paragraph.depth, _DEEPEST) * _INDENT * self.size
        lines = []
        for number, spans in enumerate(self._wrapped(paragraph, (self.width - indent) / self.size)):
            marker = "" if number else paragraph.marker
            draw = partial(self._spans, spans, marker, indent, is_right_to_left(paragraph.text))
            lines.append(_Line(self.size * 1.28, draw))
        return [*lines, self._space(0.3 if paragraph.depth else 0.45)]

    def _space(self, ems: float, leads: bool = False) -> _Line:
        return _Line(self.size * ems, lambda page, x, y: None, leads)

    def _heading_lines(self, heading: Heading) -> list[_Line]:
        style = "heavy" if heading.minor else self.page.press.style
        size = self.size * (1.1 if heading.minor else 1.4)
        texts = wrap(self.page.drawable(heading.text, style), self.page.face(style), self.width / size)
        lines = []
        for number, text in enumerate(texts, 1):
            ruled = number == len(texts) and not heading.minor
            lines.append(_Line(size * 1.2, partial(self._heading, text, style, size, ruled), leads=True))
        return [self._space(0.3 if heading.minor else 0.6, leads=True), *lines, self._space(0.35, leads=True)]

    def _heading(self, text: str, style: str, size: float, ruled: bool, page: Drawing, x: float, y: float) -> None:
        taken = page.face(style).width(text) * size
        from_right = is_right_to_left(text)
        page.text(text, x + self.width - taken if from_right else x, y, size, style, page.palette.ink, align=0)
        rest = self.width - taken - 8
        if ruled and rest > 0:
            start = x if from_right else x + taken + 8
            page.stroke(line((start, y + 1), (start + rest, y + 1)), darkened(page.palette.highlight, 1.3), 2)

    def _wrapped(self, paragraph: Paragraph, ems: float) -> Iterator[list[Span]]:
        """Each line's spans."""
        spans: list[Span] = []
        used = 0.0
        for word, spaced in self._words(paragraph, ems):
            width = sum(self.page.face(part.style).width(part.text) for part in word)
            if spans and used + width > ems:
                yield spans
                spans = []
                used = 0
            if spaced:
                word[-1] = Span(f"{word[-1].text} ", word[-1].style)
                width += self.page.face(word[-1].style).width(" ")
            for part in word:
                before = spans.pop().text if spans and spans[-1].style == part.style else ""
                spans.append(Span(before + part.text, part.style))
            used += width
        yield spans

    def _words(self, paragraph: Paragraph, ems: float) -> Iterator[tuple[list[Span], bool]]:
        """Each word, whose style may change within it, and whether a space follows it."""
        word: list[Span] = []
        for text, style in paragraph.spans:
            shown = self.page.drawable(re.sub(r"\s+", " ", text), style)
            for token in re.findall(r"\S+| ", shown):
                if token == " ":
                    if word:
                        yield word, True
                    word = []
                    continue
                *full, rest = wrap(token, self.page.face(style), ems)
                for part in full:
                    if word:
                        yield word, False
                    word = []
                    yield [Span(part, style)], False
                word.append(Span(rest, style))
        if word:
            yield word, False

    def _spans(
        self, spans: list[Span], marker: str, indent: float, from_right: bool, page: Drawing, x: float, y: float
    ) -> None:
        way = -1 if from_right else 1
        start = x + self.width - indent if from_right else x + indent
        align = int(from_right)
        page.text(marker, start - way * self.size * 0.35, y, self.size, "bold", page.palette.ink, 1 - align, from_right)
        for text, style in spans:
            page.text(text, start, y, self.size, style, BLACK, align, from_right)
            start += way * self.size * page.face(style).width(text)


def _figure(figure: Figure, page: Drawing, x: float, y: float) -> None:
    top = y - figure.height / 2 - 1
    for drawing in figure.drawings:
        width = figure.height * drawing.width / drawing.height
        page.inset(drawing, x, top, width, radius=3 if figure.gap else 0, framed=figure.framed)
        x += width + figure.gap
