"""What was understood of a file or a paste, with the means to correct it. Every way in shows this."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from ipywidgets import Box
from markupsafe import Markup

from wordlab.files.decks.importing import Import
from wordlab.files.formats.decoding import CODE_PAGES
from wordlab.files.formats.hunspell import STEMS_ONLY
from wordlab.files.formats.text import SEPARATORS
from wordlab.files.options import EXTRA, Options
from wordlab.files.sheet import Question
from wordlab.files.tables.reading import Reading
from wordlab.files.tables.roles import repeats
from wordlab.files.word_lists.words import PARTS
from wordlab.widgets.files.cells import cells_view, deck_view
from wordlab.widgets.html import button, checkbox, field, h, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import set_visible
from wordlab.widgets.wire import static
from wordlab.words.phrases import counted

Guard = Callable[..., AbstractContextManager[None]]

_FAULTS_SHOWN = 500
# Choosing one of these again makes the choices after it meaningless.
_ORDER = ("encoding", "separator", "sheet", "kind", "table", "topics", "header", "parts", "count", "columns")
_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16"} | {code: page.label for code, page in CODE_PAGES.items()}


class FilesPage(Page):
    _css = static("files.css")


class Preview(Box):
    """It covers the screen while it is open. A subclass says how a file is understood, and what may be done with it."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.page = FilesPage(self, cls="wl-grow")
        super().__init__([self.page], _dom_classes=("wl-box", "wl-over", "wl-hidden"))
        self.content: bytes | str = b""
        self.found = Import("")
        self.chosen: dict[str, Any] = {}  # the options of `load`
        self.start = 0  # the first of the rows on show

    def understand(self, name: str) -> Import:
        raise NotImplementedError

    def outcome(self) -> object:
        """What would come of a file that has been read, and the buttons that bring it about."""
        raise NotImplementedError

    def more_controls(self, reading: Reading) -> object:
        return None

    @property
    def is_open(self) -> bool:
        return "wl-hidden" not in self._dom_classes

    @property
    def options(self) -> Options:
        return Options.of(self.chosen)

    def read(self, content: bytes | str, name: str, chosen: Mapping[str, object]) -> None:
        self.do_cancel()  # what is on show is about the last file
        self.content = content
        self.chosen = dict(chosen)
        self.start = 0
        self.found = self.understand(name)

    def do_open(self) -> None:
        set_visible(self, True)
        self.draw()

    def do_cancel(self) -> None:
        set_visible(self, False)
        self.page.show()

    def draw(self) -> None:
        if not self.is_open:
            return
        found = self.found
        faulty = [reading for reading in found.readings if reading.faults]
        reading = next(iter(faulty + found.readings), None)
        single = len(found.readings) == 1 and not found.whole
        cells = cells_view(reading, single, self.start) if reading else found.deck and deck_view(found.deck)
        top = h("div.wl-row", button("‹ Back", "cancel"), h("h2", found.name))
        left = h("section.wl-card.wl-stack", top, self._controls(reading if single else None), cells)
        self.page.show(h("div.wl-reading", left, h("section.wl-card.wl-stack", self._verdict())))

    def do_show(self, start: int) -> None:
        self.start = start
        self.draw()

    def do_set(self, option: str, value: str | bool) -> None:
        if option == "header":
            self.choose(header=int(value))
        else:
            self.choose(**{option: value if option == "separator" or value != "" else None})

    def do_role(self, index: int, value: str) -> None:
        """Give a column a role. The column that had it is kept as an extra one."""
        reading = self.found.readings[0]
        roles = [EXTRA if role == value and not repeats(reading.table, role) else role for role in reading.roles]
        roles[index] = value
        self.chosen.pop("count", None)
        self.chosen["header"] = reading.header
        self.choose(columns=dict(zip(reading.names, roles)))

    def do_rows(self, numbers: list[int], value: bool = False) -> None:
        """Put rows back, or leave them out."""
        joined, left = ("put_back", "leave_out") if value else ("leave_out", "put_back")
        self.chosen[joined] = sorted({*self.chosen.get(joined, ()), *numbers})
        self.chosen[left] = sorted(set(self.chosen.get(left, ())) - set(numbers))
        if value and self.found.readings[0].header in numbers:
            self.choose(header=0)
        else:
            self.choose()

    def do_answer(self, label: str) -> None:
        assert isinstance(self.found.error, Question)
        self.chosen |= self.found.error.choices[label]
        self.choose()

    def do_affixes(self, name: str, content: bytes = b"") -> None:
        self.choose(affixes=bytes(content))

    def choose(self, **options: object) -> None:
        """Read the file again, with these options too."""
        first = min((_ORDER.index(name) for name in options if name in _ORDER), default=len(_ORDER))
        self.chosen = {name: value for name, value in self.chosen.items() if name not in _ORDER[first + 1 :]} | options
        self.found = self.understand(self.found.name)
        self.draw()

    def _controls(self, reading: Reading | None) -> Markup:
        found = self.found
        controls: list[object] = []
        if len(found.sheets) > 1 and not found.whole:
            titles = {"": "All that fit", **{sheet.title: sheet.title for sheet in found.sheets}}
            controls.append(menu("Sheet", "sheet", titles, reading.sheet.title if reading else ""))
        if reading:
            controls += [self.more_controls(reading), *self._layout_controls(reading)]
        if encoding := self.chosen.get("encoding") or (reading and reading.sheet.encoding):
            controls.append(menu("Saved as", "encoding", {encoding: encoding} | _ENCODINGS, encoding))
        return h("div.wl-row.wl-corrections", controls)

    def _layout_controls(self, reading: Reading) -> list[Markup]:
        if reading.sheet.holds == "words":
            upload = h("input", type="file", accept=".aff", do="affixes")
            stems_only = STEMS_ONLY in reading.notes
            return [field("For every form, add its .aff file", upload)] if stems_only else []
        rows = sorted({reading.header, *(number for number, _ in reading.sheet.lines[:15])} - {0})
        controls = [menu("Header", "header", {0: "none"} | {row: f"row {row}" for row in rows}, reading.header)]
        if (mark := reading.sheet.separator) is not None:
            controls.append(menu("Cells split by", "separator", {mark: mark} | SEPARATORS, mark))
        if reading.target and reading.target.holds == "answers":
            ways = {"down": "down a column", "across": "across a row"}
            controls.append(menu("Topics run", "topics", ways, "across" if reading.across else "down"))
        if reading.parts:
            controls.append(menu("A line is", "parts", PARTS, reading.parts))
        return controls

    def _verdict(self) -> object:
        error = self.found.error
        if isinstance(error, Question):
            answers = [button(label, "answer", label=label) for label in error.choices]
            return h("h2", "One question first"), h("p", error.text), h("div.wl-stack.wl-answers.wl-rest", answers)
        if error:
            return self._refusal(error.faults)
        return self._understood(), self.outcome()

    def _refusal(self, faults: list[str]) -> object:
        readings = self.found.readings
        remedy = "Mend the file and bring it in again" + (", or correct how it is read." if readings else ".")
        rows = sorted({fault.line for fault in readings[0].faults}) if len(readings) == 1 else []
        parts = [
            h("h2", f"{counted(len(faults), 'thing')} to mend"),
            h("p.wl-note", f"Nothing has been changed. {remedy}"),
            h("ul.wl-faults.wl-rest", self._listed(faults)),
        ]
        if rows and not self.found.whole:
            parts.append(h("div.wl-row", button(f"Leave out {counted(len(rows), 'row')}", "rows", numbers=rows)))
        return parts

    def _listed(self, faults: list[str]) -> list[Markup]:
        short = [fault.removeprefix(self.found.name).lstrip(",: ") for fault in faults[:_FAULTS_SHOWN]]
        items = [h("li", fault[:1].upper() + fault[1:]) for fault in short]
        if len(faults) > _FAULTS_SHOWN:
            items.append(h("li", f"… and {len(faults) - _FAULTS_SHOWN:,} more."))
        return items

    def _understood(self) -> list[object]:
        found = self.found
        titles = [_title(reading) for reading in found.readings if reading.rows]
        notes = [note for reading in found.readings for note in reading.notes] + found.notes
        if skipped := sum(len(reading.skipped) for reading in found.readings):
            notes.append(f"{counted(skipped, 'row')} left out, shown in grey.")
        if found.whole and found.deck:
            notes.insert(0, "; ".join(titles))
            titles = [f"A whole {found.deck.spec.title} deck"]
        parts: list[object] = [h("h2", title) for title in titles or ["No rows"]]
        parts += [h("p.wl-note", note) for note in notes]
        if faults := [line for reading in found.readings for line in reading.fault_lines]:
            parts += [h("h3", "Set aside"), h("ul.wl-faults.wl-few", self._listed(faults))]
        if len(found.readings) == 1 and (doubtful := sorted(found.readings[0].doubtful)):
            question = f"{counted(len(doubtful), 'row')} in yellow may be headings or notes."
            parts.append(h("div.wl-row", h("span", question), button("Leave out", "rows", numbers=doubtful)))
        return parts


def menu(label: str, option: str, choices: Mapping[Any, str], now: object) -> Markup:
    return field(label, select(choices, now, do="set", args={"option": option}))


def tick(label: str, option: str, ticked: bool) -> Markup:
    return checkbox(label, ticked, do="set", args={"option": option})


def _title(reading: Reading) -> str:
    return reading.size if reading.parts else f"{reading.table.name.capitalize()}: {reading.size}"
