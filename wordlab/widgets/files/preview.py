"""What was understood of a file or a paste, with the means to correct it. Every way in shows this."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ipywidgets import Box

from wordlab.files.options import EXTRA, ROW_LISTS, Options
from wordlab.files.reading import Import, Reading
from wordlab.files.sheet import Question, Sheet
from wordlab.widgets.files.cells import cells_view
from wordlab.widgets.files.controls import layout_menus, sheet_menu
from wordlab.widgets.files.corrections import Chosen, Corrections
from wordlab.widgets.files.verdict import verdict
from wordlab.widgets.html import button, h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import is_hidden, set_visible
from wordlab.widgets.preview import title_of
from wordlab.widgets.wire import static

Guard = Callable[..., AbstractContextManager[None]]
Found = TypeVar("Found", bound=Import[Any])

# Choosing one of these again makes the choices after it meaningless.
_ORDER = ("encoding", "separator", "sheet", "kind", "table", "topics", "header", "parts", "count", "columns")


class FilesPage(Page):
    _css = static("files.css")


@dataclass(eq=False)
class Upload:
    """A file or a paste, and how the designer wants it read."""

    content: bytes | str
    name: str
    unaided: Chosen = field(default_factory=dict)  # the options before any correction
    corrections: Corrections | None = None  # where they are kept, if it may come in again
    chosen: Chosen = field(default_factory=dict)
    as_before: bool = False  # whether the last upload's corrections were used

    @property
    def options(self) -> Options:
        return Options.of(self.unaided | self.chosen)


class Preview(Box, Generic[Found]):
    """It covers the screen while it is open. A subclass says how a file is understood, and what may be done with it."""

    upload: Upload
    found: Found

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.page = FilesPage(self, cls="wl-grow")
        self.start = 0  # the first of the rows on show
        super().__init__([self.page], _dom_classes=("wl-box", "wl-over", "wl-hidden"))

    def understand(self, upload: Upload) -> Found:
        raise NotImplementedError

    def outcome(self) -> object:
        """What would come of a file that has been read, and the buttons that bring it about."""
        raise NotImplementedError

    def titles(self) -> list[str]:
        """What was read, as in "Cards: 29 rows, 100 copies"."""
        readings = [reading for reading in self.found.readings if reading.rows]
        return [one.size if one.parts else f"{title_of(one.table.name)}: {one.size}" for one in readings]

    def more_controls(self) -> object:
        return None

    def contents(self) -> object:
        """What is shown of a file that has no sheet to correct."""
        return None

    def conclusion(self) -> object:
        return verdict(self.found, self.titles()), not self.found.error and self.outcome()

    @property
    def is_open(self) -> bool:
        return not is_hidden(self)

    @property
    def correctable(self) -> Reading | None:
        """The reading, if there is just one and the file does not say itself what each part is."""
        found = self.found
        return found.readings[0] if len(found.readings) == 1 and not found.whole else None

    def read(self, upload: Upload) -> None:
        """Read a file as it was corrected last time, unless that no longer fits it."""
        self.hide()  # what is on show is about the last file
        self.upload = upload
        self.start = 0
        upload.as_before = self._read_as_before()
        if not upload.as_before:
            upload.chosen = {}
            self.found = self.understand(upload)

    def choose(self, **options: object) -> None:
        """Read the file again, with these options too."""
        first = min((_ORDER.index(name) for name in options if name in _ORDER), default=len(_ORDER))
        void = list(_ORDER[first + 1 :])
        if "sheet" in options or "topics" in options:  # the rows' numbers stand for other rows
            void += ROW_LISTS
        standing = {name: value for name, value in self.upload.chosen.items() if name not in void}
        self.upload.chosen = standing | options
        self.found = self.understand(self.upload)
        self.remember()
        self.draw()

    def remember(self) -> None:
        if self.upload.corrections:
            self.upload.corrections.keep(self.upload.chosen, self._sheet())

    def draw(self) -> None:
        if not self.is_open:
            return
        found = self.found
        top = h("div.wl-row", button("‹ Back", "cancel"), h("h2", found.name), h("span.wl-push"), self._afresh())
        menus = sheet_menu(found), self.more_controls(), layout_menus(self.correctable, self.upload.chosen)
        left = h("section.wl-card.wl-stack", top, h("div.wl-row.wl-corrections", menus), self._cells())
        self.page.show(h("div.wl-reading", left, h("section.wl-card.wl-stack", self.conclusion())))

    def hide(self) -> None:
        set_visible(self, False)
        self.page.show()

    def do_open(self) -> None:
        set_visible(self, True)
        self.draw()

    def do_cancel(self) -> None:
        self.hide()

    def do_show(self, start: int) -> None:
        self.start = start
        self.draw()

    def do_set(self, option: str, value: str | bool) -> None:
        if option == "header":
            self.choose(header=int(value))
        elif value == "" and option != "separator":
            self.choose(**{option: None})
        else:
            self.choose(**{option: value})

    def do_role(self, index: int, value: str) -> None:
        """Give a column a role. The column that had it is kept as an extra one, where there are such."""
        reading = self.found.readings[0]
        spare = EXTRA if EXTRA in reading.possible_roles else ""
        roles = [spare if role == value and not reading.repeats(role) else role for role in reading.roles]
        roles[index] = value
        self.upload.chosen.pop("count", None)
        self.upload.chosen["header"] = reading.header
        self.choose(columns=dict(zip(reading.names, roles)))

    def do_rows(self, numbers: list[int], value: bool = False) -> None:
        """Put rows back, or leave them out."""
        chosen = self.upload.chosen
        joined, left = ("put_back", "leave_out") if value else ("leave_out", "put_back")
        chosen[joined] = sorted({*chosen.get(joined, ()), *numbers})
        chosen[left] = sorted(set(chosen.get(left, ())) - set(numbers))
        if value and self.found.readings[0].header in numbers:
            self.choose(header=0)
        else:
            self.choose()

    def do_answer(self, label: str) -> None:
        assert isinstance(self.found.error, Question)
        self.upload.chosen |= self.found.error.choices[label]
        self.choose()

    def do_affixes(self, name: str, content: bytes = b"") -> None:
        self.choose(affixes=bytes(content))

    def do_forget(self) -> None:
        self.upload.chosen = {}
        self.upload.as_before = False
        self.choose()

    def _cells(self) -> object:
        """Of several sheets, the first that has a fault is shown."""
        found = self.found
        if not found.readings:
            return self.contents()
        shown = next((reading for reading in found.readings if reading.faults), found.readings[0])
        return cells_view(shown, shown is self.correctable, bool(found.error), self.start)

    def _afresh(self) -> object:
        note = self.upload.as_before and h("span.wl-note", "Read as you corrected it last time.")
        return bool(self.upload.chosen) and (note, button("Read it afresh", "forget"))

    def _read_as_before(self) -> bool:
        """Twice over, since the rows cannot be found until the sheet has been."""
        upload = self.upload
        if not (upload.corrections and upload.corrections.kept()):
            return False
        with suppress(ValueError):  # the note may have been damaged
            upload.chosen = upload.corrections.for_any_rows()
            self.found = self.understand(upload)
            if sheet := self._sheet():
                upload.chosen |= upload.corrections.for_rows_of(sheet)
                self.found = self.understand(upload)
            fits = not self.found.error or any(reading.faults for reading in self.found.readings)
            return fits and any(value != [] for value in upload.chosen.values())
        return False

    def _sheet(self) -> Sheet | None:
        """The sheet whose rows can be chosen, with its cells as they came from the file."""
        reading = self.correctable
        if not reading:
            return None
        if reading.sheet.is_turned:
            return reading.sheet
        return next((sheet for sheet in self.found.sheets if sheet.title == reading.sheet.title), None)
