"""A cross on the front and a scale on the back: held to the light, they show how far a printer drifts."""

from wordlab.printing.colours import BLACK
from wordlab.printing.drawing import Drawing
from wordlab.printing.options import MOST_DRIFT, PAPERS, Options
from wordlab.printing.press import MM, Press
from wordlab.printing.shapes import circle, line
from wordlab.printing.sheets import Sheet, turned_over

_ARM = 170  # of the cross, in points


def alignment_sheet(press: Press, options: Options) -> Sheet:
    return Sheet("Alignment", _cross(press, options), _scales(press, options))


def _cross(press: Press, options: Options) -> Drawing:
    _ = press.catalogue
    page = Drawing(*PAPERS[options.paper], press)
    x, y = page.width / 2, page.height / 2
    if options.edge == "long":
        how = _("Print this sheet at actual size on both sides, turning on the long edge.")
    else:
        how = _("Print this sheet at actual size on both sides, turning on the short edge.")
    _instructions(page, _("Line up the backs"), how, _("Then turn it over and hold it up to the light."))
    page.stroke(line((x - _ARM, y), (x + _ARM, y)) + line((x, y - _ARM), (x, y + _ARM)), BLACK, 0.7)
    page.stroke(_ruler(x, y + 250), BLACK, 0.6)
    page.text(_("At actual size this ruler is 100 mm long."), x, y + 266, 11, "plain")
    return page


def _ruler(x: float, y: float) -> str:
    """100 millimetres round a centre, with a tick at every 10."""
    ticks = [line((x + n * MM, y), (x + n * MM, y - 8)) for n in range(-50, 51, 10)]
    return "".join(ticks) + line((x - 50 * MM, y), (x + 50 * MM, y))


def _scales(press: Press, options: Options) -> Drawing:
    _ = press.catalogue
    page = Drawing(*PAPERS[options.paper], press)
    x, y = page.width / 2, page.height / 2
    how = _("Where the lines from the other side cross the two scales, read off the millimetres.")
    _instructions(page, _("Read the drift"), how, _("Enter them as the offset: right and down."))
    for n in range(-MOST_DRIFT, MOST_DRIFT + 1):
        length = 8 if n % 5 else 16
        at = n * MM
        page.stroke(line((x + at, y - 90), (x + at, y - 90 - length)), BLACK, 0.4)
        page.stroke(line((x + 90, y + at), (x + 90 + length, y + at)), BLACK, 0.4)
        if n % 5 == 0:
            page.text(str(n), x + at, y - 114, 8)
            page.text(str(n), x + 110, y + at, 8, align=0)
    reach = MOST_DRIFT * MM
    # Translators: directions on the page.
    page.text(_("Right"), x + reach + 10, y - 96, 12, "heavy", align=0)
    page.text(_("Down"), x + 90, y + reach + 16, 12, "heavy", align=0)
    ring_x, ring_y = turned_over(page, options).transformPoint((x, y))
    page.stroke(circle(ring_x, ring_y, MM), BLACK, 0.6)
    page.text(_("When the offset is right, the lines cross inside the ring."), x, y + 200, 11, "plain")
    return page


def _instructions(page: Drawing, title: str, *lines: str) -> None:
    page.text(title, page.width / 2, 90, 26, "heavy")
    for number, text in enumerate(lines):
        page.fit(text, page.width / 2, 126 + 17 * number, (page.width - 60, 16), 12, "plain")
