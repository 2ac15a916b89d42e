"""One page for a table to fill in at a playtest."""

from collections.abc import Sequence

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.printing.art import Blank, art_of
from wordlab.printing.colours import GREY, RULED, WHITE, mixed
from wordlab.printing.document import MARGIN, TOP, banner, footer
from wordlab.printing.drawing import Drawing, Room
from wordlab.printing.press import Press
from wordlab.printing.shapes import box, line

_HEADER_HEIGHT = 28
_ROW_HEIGHT = 32  # at the least


def record_sheet(deck: Deck, press: Press, paper: Room) -> Drawing:
    _ = press.catalogue
    page = Drawing(*paper, press)
    record = art_of(deck).record or _turn_by_turn
    banner(page, _("Playtest record"))
    _blanks(page, [_("Date"), _("Players"), _("Their ages")], TOP + 24)
    _blanks(page, [_("Started at"), _("Ended at"), _("Minutes in all")], TOP + 54)
    _grid(page, record(deck), TOP + 72, page.height - 130)
    _blanks(page, [_("The best moment")], page.height - 98)
    _blanks(page, [_("What dragged, or was unclear")], page.height - 66)
    footer(page)
    return page


def _turn_by_turn(deck: Deck) -> list[Blank]:
    _ = catalogue_of(deck)
    return [
        Blank(_("Turn"), 1),
        Blank(_("Seat"), 1),
        Blank(_("What was played"), 6),
        Blank(_("Disputed words"), 3),
        Blank(_("Fun, 1 to 5"), 1.3),
    ]


def _blanks(page: Drawing, labels: list[str], y: float) -> None:
    """A row of labels, each before a line to write on."""
    pitch = (page.width - 2 * MARGIN + 14) / len(labels)
    for index, label in enumerate(labels):
        left = MARGIN + index * pitch
        right = left + pitch - 14
        end = page.text(label, left, y - 4, 11, "bold", page.palette.ink, align=0)
        page.stroke(line((min(end + 6, right), y + 1), (right, y + 1)), GREY, 0.5)


def _grid(page: Drawing, columns: Sequence[Blank], top: float, bottom: float) -> None:
    width = page.width - 2 * MARGIN
    first = top + _HEADER_HEIGHT
    rows = int((bottom - first) // _ROW_HEIGHT)
    page.decorate(box(MARGIN, top, width, _HEADER_HEIGHT), mixed(page.palette.main, WHITE, 0.9))
    for row in range(rows):
        y = first + (bottom - first) * row / rows
        page.stroke(line((MARGIN, y), (MARGIN + width, y)), RULED, 0.6)
    x = float(MARGIN)
    for heading, share in columns:
        wide = width * share / sum(column.share for column in columns)
        page.fit(heading, x + wide / 2, top + _HEADER_HEIGHT / 2, (wide - 8, 25), 10, "bold", page.palette.ink)
        page.stroke(line((x, top), (x, bottom)), RULED, 0.6)
        x += wide
    page.stroke(box(MARGIN, top, width, bottom - top), GREY, 0.8)
