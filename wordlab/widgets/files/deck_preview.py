"""The preview of a file that is to update the open deck, or become a new one."""

from dataclasses import replace

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.kind import Kind, loaded
from wordlab.core.proposals import Proposal
from wordlab.core.registry import kinds
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.decks.importing import DeckImport, understand
from wordlab.files.options import Options
from wordlab.files.playtests.recognising import looks_played
from wordlab.files.shelf import free_path
from wordlab.files.store import Store
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.cells import rows_view
from wordlab.widgets.files.controls import menu, tick
from wordlab.widgets.files.corrections import Chosen, Corrections
from wordlab.widgets.files.differences import change_list, tally
from wordlab.widgets.files.preview import Preview, Upload
from wordlab.widgets.html import button, h, select
from wordlab.widgets.layout import Layout
from wordlab.widgets.preview import title_of
from wordlab.words.languages import language_menu
from wordlab.words.phrases import counted

_PLAYTESTS = "playtests"  # the id of a tab under Play
_QUICK_TO_READ = 300_000  # bytes
_ONLY_THESE_WORDS = (
    "Only these words would count, in place of the language's. To allow a few more, use Edit, Word changes."
)


class DeckPreview(Preview[DeckImport]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.guard)
        self.desk = desk
        self.name = ""  # as typed for a new deck
        self.proposal: Proposal | None = None
        self.may_be_playtests = False

    def bring_in(self, content: bytes | str, name: str, table: str = "") -> None:
        """`table` is where it goes, unless that is to be worked out."""
        self.name = ""
        unaided = {"table": table} if table else self._game_of(content, name)
        self.read(Upload(content, name, unaided, Corrections(self.desk, f"deck {table}", content, name)))
        if self.found.exported == self.desk.deck.version:
            self.upload.unaided["rules"] = True  # any rule that differs was changed in the workbook
        self.may_be_playtests = not table and self._looks_played()
        self.do_open()

    def understand(self, upload: Upload) -> DeckImport:
        ours = self.desk.deck
        options = upload.options
        if options.kind in (None, ours.kind):
            options = replace(options, into=ours)
        return understand(upload.content, upload.name, options)

    def titles(self) -> list[str]:
        sizes = super().titles()
        if self.found.whole and self.found.deck:
            return [f"A whole {self.found.deck.spec.title} deck", *sizes[:1]]
        return sizes

    def more_controls(self) -> Markup | None:
        if not self.correctable:
            return None
        games = sorted(kinds(), key=lambda kind: kind != self.desk.deck.spec)
        tables = {
            f"{kind.name}/{table.name}": f"{kind.title}: {title_of(table.name).lower()}"
            for kind in games
            for table in kind.tables
        }
        if target := self.found.readings[0].target:
            return menu("It holds", "table", tables, f"{target.kind}/{target.table.name}")
        return menu("It holds", "table", {"": "Choose…"} | tables, "")

    def contents(self) -> Markup | None:
        return rows_view(self.found.deck.stored()) if self.found.deck else None

    def conclusion(self) -> object:
        """Whoever corrects how it is read means it for the deck."""
        return self._way_to_playtests() if self.may_be_playtests and not self.upload.chosen else super().conclusion()

    def outcome(self) -> object:
        deck = self.found.deck
        ours = self.desk.deck
        assert deck
        if deck.kind != ours.kind:
            return self._for_another_game(deck)
        self.proposal = Proposal(ours, self.found.updating(ours, self.upload.options), f"update from {self.found.name}")
        related = _keeps_most(self.proposal)
        update = self._update(deck, self.proposal, primary=related)
        if deck.stored() or self.found.whole:
            return update, self._create(deck, primary=not related)
        return update, h("div.wl-row", h("span.wl-note", "Language"), self._language(deck))

    def do_set(self, option: str, value: str | bool) -> None:
        if option == "table":
            kind, _, table = str(value).rpartition("/")
            self.choose(kind=kind or None, table=table or None)
        else:
            super().do_set(option, value)

    def do_role(self, index: int, value: str) -> None:
        if target := self.found.readings[0].target:
            self.upload.chosen |= {"kind": target.kind, "table": target.table.name}
        super().do_role(index, value)

    def do_name(self, value: str) -> None:
        self.name = value

    def do_playtests(self) -> None:
        self.do_cancel()
        pane = self.desk.go("play", _PLAYTESTS)
        pane.adding.preview.bring_in(self.upload.content, self.upload.name)

    def do_not_playtests(self) -> None:
        self.may_be_playtests = False
        self.draw()

    def do_update(self) -> None:
        if self.is_open and self.proposal:
            self.do_cancel()
            self.desk.apply(self.proposal)

    def do_create(self, name: str) -> None:
        if not (self.is_open and self.found.deck):
            return
        desk = self.desk
        deck = self.found.deck.with_details(name=name)
        if deck.kind == desk.deck.kind:
            desk.create(deck)
            self.remember()  # beside the new deck too
            desk.go("edit")
        else:
            path = free_path(desk.folder, deck.name)
            Store(path).save(deck)
            desk.say(f"Saved as {path.name}. Open it in the {deck.spec.title} lab.")
            self.do_cancel()

    def _looks_played(self) -> bool:
        if self.found.whole or not _has_playtests(self.desk.deck.spec):
            return False
        return looks_played(self.upload.content, self.found.sheets)

    def _way_to_playtests(self) -> object:
        onward = button("Open it under Playtests ›", "playtests", primary=True)
        stay = button("No, it is for the deck", "not_playtests")
        return (
            h("h2", "This looks like playtest rounds"),
            h("p", "What people played is kept beside the deck, under Play › Playtests. You will see it there first."),
            h("div.wl-stack.wl-answers.wl-rest", onward, stay),
        )

    def _game_of(self, content: bytes | str, name: str) -> Chosen:
        """Another game, if the file plainly holds something that this one has no table for."""
        readings = understand(content, name, Options()).readings if len(content) < _QUICK_TO_READ else []
        plain = [reading for reading in readings if reading.is_plain and not reading.languages]
        ours = {table.key for table in self.desk.deck.spec.tables}
        if plain and plain[0].target and all(reading.table.key not in ours for reading in plain):
            return {"kind": plain[0].target.kind}
        return {}

    def _for_another_game(self, deck: Deck) -> object:
        """A whole deck may be converted, if both games play with the same pieces."""
        ours = self.desk.deck
        pieces = deck.spec.table().hints.holds
        convertible = bool(pieces) and pieces == ours.spec.table().hints.holds and self.found.whole
        offer = button(f"Use its {pieces} for {ours.spec.title}", "set", primary=True, option="kind", value=ours.kind)
        return (
            h("p.wl-rest", f"This is for {deck.spec.title}, so it cannot update “{ours.name}”."),
            convertible and h("div.wl-row", offer),
            self._create(deck, primary=not convertible),
        )

    def _update(self, deck: Deck, proposal: Proposal, primary: bool) -> list[object]:
        ours = proposal.before
        found = proposal.differences
        parts: list[object] = [
            h("p", h("strong", f"In “{ours.name}”: "), tally(found) or "nothing would change"),
            h("div.wl-rest.wl-stack", change_list(found)),
        ]
        if _gains_word_list(proposal):
            parts.append(h("p", _ONLY_THESE_WORDS))
        if ours.stored() and any(reading.is_loose for reading in self.found.readings):
            parts.append(tick("Keep topics in their places", "keep_cards", self.upload.options.keep_cards))
        if self.found.whole and deck.rules != ours.rules:
            rules = Proposal(ours, ours.with_rules(**deck.rules), "").differences["text"]
            parts.append(tick(f"Take its rules too ({'; '.join(rules)})", "rules", self.upload.options.rules))
        update = button("Update this deck", "update", primary=primary, enabled=not found.empty)
        return [*parts, h("div.wl-row", update, h("span.wl-note", "Playtests stay, and you can undo it."))]

    def _create(self, deck: Deck, primary: bool) -> Markup:
        usual = "My deck" if isinstance(self.upload.content, str) and not self.found.whole else deck.name
        label = "Name of the new deck"
        entry = h("input", name="name", value=self.name or usual, required=True, aria_label=label, do="name")
        submit = h("button.wl-button", "Make a new deck", cls="wl-primary" if primary else "")
        return h("form.wl-row.wl-create", submit, entry, self._language(deck), do="create")

    def _language(self, deck: Deck) -> Markup:
        if deck.links:
            return h("span.wl-note", counted(len(deck.languages), "language"))
        wiring = {"do": "set", "args": {"option": "language"}, "aria_label": "Language", "title": "Language"}
        return select(language_menu(deck.language), deck.language, cls="wl-language", **wiring)


def _has_playtests(game: Kind) -> bool:
    layout = loaded(game.lab) if game.lab else Layout()
    return any(tab.id == _PLAYTESTS for tab in (*layout.play, *layout.after_play))


def _gains_word_list(proposal: Proposal) -> bool:
    if WORD_LIST not in proposal.before.spec.tables:
        return False
    return bool(proposal.after.stored(WORD_LIST.name)) and not proposal.before.stored(WORD_LIST.name)


def _keeps_most(proposal: Proposal) -> bool:
    """Whether an update would keep most of the open deck. If not, a new deck is the likelier wish."""
    key = proposal.before.spec.table().key
    before = {row[key] for row in proposal.before.rows()}
    after = {row[key] for row in proposal.after.rows()}
    return 2 * len(before & after) >= len(before)
