"""The preview of a file that is to update the open deck, or become a new one."""

from contextlib import suppress
from dataclasses import replace

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.core.registry import kinds
from wordlab.files.decks.importing import Import, understand
from wordlab.files.options import Options
from wordlab.files.sheet import Sheet
from wordlab.files.store import Store, free_path
from wordlab.files.tables.reading import Reading
from wordlab.widgets.desk import Desk
from wordlab.widgets.files import corrections
from wordlab.widgets.files.differences import change_list, tally
from wordlab.widgets.files.preview import Preview, menu, tick
from wordlab.widgets.html import button, h, select
from wordlab.words.languages import language_menu
from wordlab.words.phrases import counted

_QUICK_TO_READ = 300_000  # bytes


class DeckPreview(Preview):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.guard)
        self.desk = desk
        self.name = ""  # as typed for a new deck
        self.unaided: dict[str, object] = {}  # the options before any correction
        self.as_before = False  # whether the last upload's corrections were used
        self.proposal: Proposal | None = None

    def bring_in(self, content: bytes | str, name: str, table: str = "") -> None:
        self.name = ""
        self.unaided = {"table": table} if table else self._game_of(content, name)
        self.as_before = self._read_as_before(content, name)
        if not self.as_before:
            self.read(content, name, self.unaided)
        if self.found.exported == self.desk.deck.version:
            self.chosen["rules"] = True  # any rule that differs was changed in the workbook
        self.do_open()

    def understand(self, name: str) -> Import:
        ours = self.desk.deck
        options = self.options
        if options.kind in (None, ours.kind):
            options = replace(options, into=ours)
        return understand(self.content, name, options)

    def more_controls(self, reading: Reading) -> Markup:
        games = sorted(kinds(), key=lambda kind: kind != self.desk.deck.spec)
        tables = {f"{kind.name}/{table.name}": f"{kind.title}: {table.name}" for kind in games for table in kind.tables}
        now = f"{reading.target.kind}/{reading.table.name}" if reading.target else ""
        return menu("It holds", "table", tables if now else {"": "Choose…"} | tables, now)

    def outcome(self) -> object:
        deck = self.found.deck
        ours = self.desk.deck
        assert deck
        note = h("span.wl-note", "Read as you corrected it last time.")
        memory = self.as_before and h("div.wl-row", note, button("Read it afresh", "forget"))
        if deck.kind != ours.kind:
            refusal = h("p.wl-rest", f"This is for {deck.spec.title}, so it cannot update “{ours.name}”.")
            pieces = deck.spec.table().hints.holds
            convert = pieces and pieces == ours.spec.table().hints.holds and self.found.whole
            offer = button(
                f"Use its {pieces} for {ours.spec.title}", "set", primary=True, option="kind", value=ours.kind
            )
            return memory, refusal, h("div.wl-row", offer) if convert else None, self._create(deck, primary=not convert)
        self.proposal = Proposal(ours, self.found.updating(ours, self.options), f"update from {self.found.name}")
        related = _keeps_most(self.proposal)
        creating = (
            self._create(deck, primary=not related) if deck.stored() or self.found.whole else self._language(deck)
        )
        return memory, self._update(deck, self.proposal, primary=related), creating

    def do_set(self, option: str, value: str | bool) -> None:
        if option == "table":
            kind, _, table = str(value).rpartition("/")
            self.choose(kind=kind or None, table=table or None)
        else:
            super().do_set(option, value)

    def do_role(self, index: int, value: str) -> None:
        if target := self.found.readings[0].target:
            self.chosen |= {"kind": target.kind, "table": target.table.name}
        super().do_role(index, value)

    def do_name(self, value: str) -> None:
        self.name = value

    def do_forget(self) -> None:
        self.as_before = False
        self.read(self.content, self.found.name, self.unaided)
        self.do_open()

    def do_update(self) -> None:
        if self.is_open and self.proposal:
            self.do_cancel()
            self.desk.apply(self.proposal)
            self._remember()

    def do_create(self, name: str) -> None:
        if not (self.is_open and self.found.deck):
            return
        desk = self.desk
        deck = self.found.deck.with_details(name=name)
        if deck.kind == desk.deck.kind:
            desk.create(deck)
            desk.go("edit")
        else:
            path = free_path(desk.folder, deck.name)
            Store(path).save(deck)
            desk.say(f"Saved as {path.name}. Open it in the {deck.spec.title} lab.")
            self.do_cancel()
        self._remember()

    def _game_of(self, content: bytes | str, name: str) -> dict[str, object]:
        """Another game, if the file plainly holds something that this one has no table for."""
        readings = understand(content, name, Options()).readings if len(content) < _QUICK_TO_READ else []
        targets = [
            reading.target for reading in readings if reading.target and reading.is_plain and not reading.languages
        ]
        ours = {table.key for table in self.desk.deck.spec.tables}
        return {"kind": targets[0].kind} if targets and all(target.table.key not in ours for target in targets) else {}

    def _read_as_before(self, content: bytes | str, name: str) -> bool:
        """Try the corrections of this sheet's last upload. They are dropped if they no longer fit it."""
        if kept := corrections.recalled(self.desk, corrections.sheet_key(name, content)):
            with suppress(ValueError):
                self.read(content, name, corrections.for_any_rows(kept) | self.unaided)
                if sheet := self._sheet():
                    self.read(content, name, self.chosen | corrections.for_rows_of(sheet, kept))
                return not self.found.error or any(reading.faults for reading in self.found.readings)
        return False

    def _remember(self) -> None:
        corrected = {name: value for name, value in self.chosen.items() if self.unaided.get(name) != value}
        corrections.remember(self.desk, corrections.sheet_key(self.found.name, self.content), corrected, self._sheet())

    def _sheet(self) -> Sheet | None:
        """The sheet being read, as it came from the file."""
        titles = [reading.sheet.title for reading in self.found.readings]
        return next((sheet for sheet in self.found.sheets if titles == [sheet.title]), None)

    def _update(self, deck: Deck, proposal: Proposal, primary: bool) -> list[object]:
        ours = proposal.before
        found = proposal.differences
        parts: list[object] = [
            h("p", h("strong", f"In “{ours.name}”: "), tally(found) or "nothing would change"),
            h("div.wl-rest.wl-stack", change_list(found)),
        ]
        if ours.stored() and any(reading.is_loose for reading in self.found.readings):
            parts.append(tick("Keep topics in their places", "keep_cards", self.options.keep_cards))
        if self.found.whole and deck.rules != ours.rules:
            rules = Proposal(ours, ours.with_rules(**deck.rules), "").differences["text"]
            parts.append(tick(f"Take its rules too ({'; '.join(rules)})", "rules", self.options.rules))
        update = button("Update this deck", "update", primary=primary, enabled=not found.empty)
        return [*parts, h("div.wl-row", update, h("span.wl-note", "Playtests stay, and you can undo it."))]

    def _create(self, deck: Deck, primary: bool) -> Markup:
        usual = "My deck" if isinstance(self.content, str) and not self.found.whole else deck.name
        label = "Name of the new deck"
        entry = h("input", name="name", value=self.name or usual, required=True, aria_label=label, do="name")
        submit = h("button.wl-button", "Make a new deck", cls="wl-primary" if primary else "")
        return h("form.wl-row.wl-create", submit, entry, self._language(deck), do="create")

    def _language(self, deck: Deck) -> Markup:
        if deck.links:
            return h("span.wl-note", counted(len(deck.languages), "language"))
        wiring = {"do": "set", "args": {"option": "language"}, "aria_label": "Language", "title": "Language"}
        return select(language_menu(deck.language), deck.language, cls="wl-language", **wiring)


def _keeps_most(proposal: Proposal) -> bool:
    """Whether an update would keep most of the open deck. If not, a new deck is the likelier wish."""
    key = proposal.before.spec.table().key
    before = {row[key] for row in proposal.before.rows()}
    after = {row[key] for row in proposal.after.rows()}
    return 2 * len(before & after) >= len(before)
