"""One sheet of a printing at a time, front and back."""

from collections.abc import Sequence

from markupsafe import Markup

from wordlab.printing.drawing import Drawing
from wordlab.printing.images import part_images
from wordlab.printing.kit import Kit
from wordlab.printing.options import Options
from wordlab.printing.pieces import Part
from wordlab.printing.sheets import Sheet
from wordlab.printing.svg import svg
from wordlab.widgets.html import button, h, picture, select
from wordlab.widgets.page import Page
from wordlab.widgets.wire import static


class Preview(Page):
    """Its controls call its owner's `do_turn`."""

    _css = static("printing.css")

    def show_sheet(self, sheets: Sequence[Sheet], at: int, numbered: bool) -> None:
        sheet = sheets[at]
        labels = {n: f"Sheet {n + 1}: {one.label}" if numbered else one.label for n, one in enumerate(sheets)}
        back = button("‹ Previous", "turn", key="[", enabled=at > 0, value=at - 1)
        onward = button("Next ›", "turn", key="]", enabled=at < len(sheets) - 1, value=at + 1)
        bar = h("div.wl-row", back, select(labels, at, do="turn", aria_label="What to preview"), onward)
        sides = [_side(sheet.front, "Front", sheet.label), sheet.back and _side(sheet.back, "Back", sheet.label)]
        self.show(bar, h("div.wl-print-pages", sides))


def samples(kit: Kit) -> list[Sheet]:
    """With no paper to show: the first piece of each part, and each page of text."""
    sheets = [_sample(part, kit.options) for part in kit.parts]
    for name, pages in kit.documents.items():
        for number, page in enumerate(pages, 1):
            sheets.append(Sheet(f"{name}, page {number}" if len(pages) > 1 else name, page))
    return sheets


def _sample(part: Part, options: Options) -> Sheet:
    first = part.pieces[0]
    label = (first.name if part.paper_only else part.name).capitalize()
    back = part.back_of(first)
    if not options.for_shop:
        return Sheet(label, first.front, back)
    # A piece's own back follows its front, and a back that all share comes last.
    images = list(part_images(part, options).values())
    return Sheet(label, images[0], back and images[1 if first.back else -1])


def _side(drawing: Drawing, name: str, label: str) -> Markup:
    return h("figure", picture(svg(drawing), f"{label}: {name.lower()}"), h("figcaption.wl-note", name))
