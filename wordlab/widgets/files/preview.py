"""What was understood of a file, with the means to correct it, and what it would change."""

from collections.abc import Callable
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.differences import changes
from wordlab.files.headings import all_kinds
from wordlab.files.importing import Import, understand
from wordlab.files.options import EXTRA, Options
from wordlab.files.reading import Reading
from wordlab.files.roles import spreads
from wordlab.files.sheet import Question, letter
from wordlab.files.store import Store, free_path
from wordlab.files.text import ENCODINGS, SEPARATORS
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.cells import cells_view, deck_view
from wordlab.widgets.files.differences import change_list, tally
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted

_FAULTS_SHOWN = 500
_QUICK_TO_READ = 300_000  # bytes
# Choosing one of these again makes the choices after it meaningless.
_ORDER = ("encoding", "separator", "sheet", "kind", "table", "topics", "header", "count", "columns")


class Preview(Pane):
    def __init__(self, desk: Desk, show: Callable[[bool], None]) -> None:
        super().__init__(desk, "wl-grow")
        self.page.add_class("wl-grow")
        self.show = show
        self.content: bytes | str = b""
        self.found, self.named = Import(""), True
        self.chosen: dict[str, Any] = {}

    def bring_in(self, content: bytes | str, name: str, table: str = "", named: bool = True) -> None:
        self.content, self.found, self.named = content, Import(name), named
        self.chosen = {"table": table} if table else {}
        if not table and len(content) < _QUICK_TO_READ:
            anywhere = understand(content, name, Options())
            kinds = {reading.kind for reading in anywhere.readings if reading.is_plain}
            if len(kinds) == 1 and (kind := kinds.pop()) and not self._shares(anywhere.readings[0]):
                self.chosen = {"kind": kind.name}
        self._read()
        self.show(True)

    def depends_on(self) -> Any:
        return self.desk.deck, self.desk.deck.name, self.chosen.copy(), self.content, self.found.name

    def draw(self) -> None:
        found = self.found
        reading = next((r for r in found.readings if found.error and r.sheet.place in str(found.error)), None)
        reading = reading or next(iter(found.readings), None)
        single = len(found.readings) == 1 and not found.whole
        cells = cells_view(reading, found.error, single) if reading else found.deck and deck_view(found.deck)
        top = h("div.wl-row", button("‹ Back", "cancel"), h("h2", found.name))
        left = h("section.wl-card.wl-stack", top, self._controls(reading if single else None), cells)
        self.page.show(h("div.wl-preview", left, h("section.wl-card.wl-stack", self._verdict())))

    def do_cancel(self) -> None:
        self.content = b""
        self.show(False)

    def do_set(self, option: str, value: Any) -> None:
        if option == "table":
            kind, _, table = value.rpartition("/")
            self._choose({"kind": kind or None, "table": table or None})
        elif option in ("totals", "rules", "keep_cards", "separator"):
            self._choose({option: value})
        else:
            self._choose({option: int(value) if option == "header" else value or None})

    def do_role(self, index: int, value: str) -> None:
        """Give a column a role. The column that had it is kept as an extra one."""
        reading = self.found.readings[0]
        assert reading.table
        shared = value in ("", EXTRA) or (value == reading.table.key and spreads(reading.table))
        roles = [EXTRA if role == value and not shared else role for role in reading.roles]
        roles[index] = value
        self.chosen.pop("count", None)
        self.chosen |= {
            "kind": reading.kind and reading.kind.name,
            "table": reading.table.name,
            "header": reading.header,
        }
        self._choose({"columns": {reading.names[i] or letter(i): role for i, role in enumerate(roles)}})

    def do_answer(self, label: str) -> None:
        assert isinstance(self.found.error, Question)
        self.chosen |= self.found.error.choices[label]
        self._read()

    def do_update(self) -> None:
        before, deck = self.desk.deck, self._updated()
        self.do_cancel()
        self.desk.edit(deck, f"update from {self.found.name}")
        self.desk.say(f"Updated: {tally(changes(before, deck)) or 'nothing differs'}. Undo takes it back.")

    def do_create(self, name: str) -> None:
        if not (self.content and self.found.deck):  # a second click
            return
        deck = self.found.deck.with_details(name=name)
        if deck.kind == self.desk.deck.kind:
            self.desk.create(deck)
            self.desk.go("edit")
        else:
            Store(path := free_path(self.desk.folder, deck.name)).save(deck)
            self.desk.say(f"Saved as {path.name}. Open it in the {deck.spec.title} lab.")
        self.do_cancel()

    def _shares(self, reading: Reading) -> bool:
        """Whether this lab's game has the table too, as word lists are common to several."""
        return reading.table in self.desk.deck.spec.tables

    def _choose(self, options: dict[str, Any]) -> None:
        later = _ORDER[min((_ORDER.index(name) + 1 for name in options if name in _ORDER), default=len(_ORDER)) :]
        self.chosen = {name: value for name, value in self.chosen.items() if name not in later} | options
        self._read()

    def _read(self) -> None:
        ours = self.chosen.get("kind") in (None, self.desk.deck.kind)
        options = Options.of(self.chosen | {"into": self.desk.deck if ours else None})
        self.found = understand(self.content, self.found.name, options)
        self.refresh()

    def _updated(self) -> Deck:
        return self.found.updating(self.desk.deck, Options.of(self.chosen))

    def _controls(self, reading: Reading | None) -> Any:
        def menu(label: str, option: str, choices: dict[Any, str], now: Any) -> Any:
            return field(label, select(choices, now, do="set", args={"option": option}))

        found, controls = self.found, []
        if len(found.sheets) > 1 and not found.whole:
            titles = {"": "All that fit", **{sheet.title: sheet.title for sheet in found.sheets}}
            controls.append(menu("Sheet", "sheet", titles, reading.sheet.title if reading else ""))
        if reading:
            kinds = sorted(all_kinds(), key=lambda kind: kind != self.desk.deck.spec)
            tables = {f"{kind.name}/{t.name}": f"{kind.title}: {t.name}" for kind in kinds for t in kind.tables}
            now = f"{reading.kind.name}/{reading.table.name}" if reading.kind and reading.table else ""
            controls.append(menu("It holds", "table", tables if now else {"": "Choose…"} | tables, now))
            if now == "topics/answers":
                ways = {"down": "down a column", "across": "across a row"}
                controls.append(menu("Topics run", "topics", ways, "across" if reading.across else "down"))
            rows = sorted({reading.header, *(number for number, _ in reading.sheet.lines[:15])} - {0})
            controls.append(menu("Header", "header", {0: "none"} | {n: f"row {n}" for n in rows}, reading.header))
            if (mark := reading.sheet.separator) is not None:
                controls.append(menu("Cells split by", "separator", {mark: mark} | SEPARATORS, mark))
            if "encoding" in self.chosen or any("UTF-8" in note for note in reading.notes):
                controls.append(menu("Saved as", "encoding", ENCODINGS, self.chosen.get("encoding", "cp1252")))
            if "totals" in self.chosen or reading.skipped:
                controls.append(self._tick("Skip totals and remarks", "totals", self.chosen.get("totals", True)))
        return h("div.wl-row.wl-corrections", controls) if controls else None

    def _tick(self, label: str, option: str, ticked: bool) -> Any:
        return h(
            "label.wl-field", h("input", type="checkbox", checked=ticked, do="set", args={"option": option}), label
        )

    def _verdict(self) -> Any:
        found, error = self.found, self.found.error
        if isinstance(error, Question):
            answers = [button(label, "answer", label=label) for label in error.choices]
            return h("h2", "One question first"), h("p", error.text), h("div.wl-stack.wl-answers", answers)
        if error or not found.deck:
            faults = [fault.removeprefix(found.name).lstrip(",: ") for fault in (error.faults if error else [])]
            items = [h("li", fault[:1].upper() + fault[1:]) for fault in faults[:_FAULTS_SHOWN]]
            items += [h("li", f"… and {len(faults) - _FAULTS_SHOWN:,} more.")] * (len(faults) > _FAULTS_SHOWN)
            title = h("h2", f"{counted(len(faults), 'thing')} to mend")
            remedy = "Mend the file and bring it in again" + ", or correct how it is read" * bool(found.readings)
            return title, h("p.wl-note", f"Your deck is untouched. {remedy}."), h("ul.wl-faults.wl-rest", items)
        related = self._is_a_version_of_ours(found.deck)
        return self._understood(found.deck), self._update(found.deck, related), self._create(found.deck, not related)

    def _is_a_version_of_ours(self, deck: Deck) -> bool:
        """Whether an update would keep most of the open deck. If not, a new deck is the likelier wish."""
        ours, key = self.desk.deck, self.desk.deck.spec.table().key
        if deck.kind != ours.kind:
            return False
        before, after = ({row[key] for row in version.rows()} for version in (ours, self._updated()))
        return 2 * len(before & after) >= len(before)

    def _understood(self, deck: Deck) -> Any:
        found = self.found
        read = [f"{r.table.name.capitalize()}: {r.size}" for r in found.readings if r.table and r.rows]
        notes = [note for reading in found.readings for note in reading.notes] + found.notes
        if skipped := sum(len(reading.skipped) for reading in found.readings):
            notes.append(f"{skipped:,} row{' was' if skipped == 1 else 's were'} skipped: see the grey rows.")
        if found.whole:
            read, notes = [f"A whole {deck.spec.title} deck"], ["; ".join(read), *notes]
        return [h("h2", line) for line in read or ["No rows"]], [h("p.wl-note", n) for n in notes]

    def _update(self, deck: Deck, primary: bool) -> Any:
        ours = self.desk.deck
        if deck.kind != ours.kind:
            return h("p.wl-rest", f"This is for {deck.spec.title}, so it cannot update “{ours.name}”.")
        found = changes(ours, self._updated())
        rules = self.found.whole and deck.rules != ours.rules
        loose = ours.stored() and any(reading.is_loose for reading in self.found.readings)
        keep = self.chosen.get("keep_cards", True)
        stays = "Answers and playtests" if self.chosen.get("rules") else "Rules, answers and playtests"
        return (
            h("p", h("strong", f"In “{ours.name}”: "), tally(found) or "nothing would change"),
            h("div.wl-rest.wl-stack", change_list(found)),
            self._tick("Keep topics on their cards", "keep_cards", keep) if loose else None,
            self._tick("Take its rules too", "rules", bool(self.chosen.get("rules"))) if rules else None,
            h("div.wl-row", button("Update this deck", "update", primary=primary, enabled=not found.empty),
              h("span.wl-note", f"{stays} stay." if ours.kind == "topics" else "You can undo it.")),
        )  # fmt: skip

    def _create(self, deck: Deck, primary: bool) -> Any:
        name = deck.name if self.named or self.found.whole else "My deck"
        entry = h("input", name="name", value=name, required=True, aria_label="Name of the new deck")
        code = h("input", value=deck.language, do="set", args={"option": "language"}, size=3)
        return h(
            "form.wl-row.wl-create",
            h("button.wl-button", "Make a new deck", cls="wl-primary" * primary),
            entry,
            field("Language", code),
            do="create",
        )
