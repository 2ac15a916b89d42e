"""The Print tab: what to print, how it looks and what its rules say, beside the sheets that these give."""

from contextlib import suppress
from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.files import read_wording
from wordlab.files.store import Store, edition_stem
from wordlab.files.wording import wording_file
from wordlab.printing.art import art_of
from wordlab.printing.export import Printout, printout
from wordlab.printing.kit import EXTRAS, Kit
from wordlab.printing.options import Options, read_options
from wordlab.printing.press import MM
from wordlab.printing.rule_sheet import generated_rules
from wordlab.printing.sheets import Sheet
from wordlab.sharing.page import shared_page
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import empty, h
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.printing.look_form import OTHER_SIZE, look_form, rules_form
from wordlab.widgets.printing.preview import Preview, samples
from wordlab.widgets.printing.print_form import print_form, usual_parts
from wordlab.widgets.printing.typing import Typing
from wordlab.widgets.work import LongWork

_FORMS = {"print": "What to print", "look": "Your look", "rules": "Your rules"}
_REMEMBERED = ("paper", "size", "backs", "offset", "cut_marks", "save_ink", "url")
_PAPER_ONLY = ("backs", "offset")
_SAVES_OFFERED = 20
_ON_THE_SELL_SHEET = ("hook", "ages", "contact")
_SHOWN_ON = {"credit": "rules", "language": "rules", **dict.fromkeys(_ON_THE_SELL_SHEET, "sell-sheet")}


class PrintPane(Pane):
    """`choices` holds the options that differ from printing's own defaults. The look is kept in the deck."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.work = LongWork(desk.notices)
        self.preview = Preview(self, cls="wl-print-preview wl-grow")
        self.page.add_class("wl-print-choices")
        self.children = (self.page, box(self.work, self.preview, cls="wl-grow"), Typing(self.try_rules))
        self.choices: dict[str, Any] = {}
        self.form = "print"
        self.font_name = ""
        self.downloaded = False
        self.shown: int | None = None
        self.sheets: list[Sheet] = []
        self._store: Store | None = None

    @property
    def options(self) -> dict[str, Any]:
        """A choice for paper does not carry over to images."""
        options = {"players": self.desk.players, "vocabulary": self.desk.profile.vocabulary, **self.choices}
        if self.desk.deck.look.size:
            options.pop("size", None)  # a size that was remembered before decks kept their own
        on_paper = options.get("format", "pdf") == "pdf"
        return {name: value for name, value in options.items() if on_paper or name not in _PAPER_ONLY}

    @property
    def _shows_paper(self) -> bool:
        """Whether the preview is of whole sheets, and not of single pieces."""
        return self.form == "print" and self.choices.get("format", "pdf") == "pdf"

    def depends_on(self) -> object:
        deck = self.desk.deck
        return super().depends_on(), deck.details, deck.look, self.desk.store

    def draw(self) -> None:
        if self._store is not self.desk.store:
            self._recall()
        options = read_options(self.desk.deck, **self.options)
        kit = self._show(self.desk.deck)
        tabs = [self._tab(id, label) for id, label in _FORMS.items()]
        self.page.show(h("div.wl-sub-tabs", h("div.wl-tabs", tabs, role="tablist")), self._form(options, kit))

    def do_form(self, id: str) -> None:
        self.form = id if id in _FORMS else self.form
        self.shown = None
        self.draw()

    def do_turn(self, value: int | str) -> None:
        """Show another sheet."""
        self.shown = max(0, min(int(value), len(self.sheets) - 1))
        self.preview.show_sheet(self.sheets, self.shown, numbered=self._shows_paper)

    # What to print

    def do_choose(self, option: str, value: object) -> None:
        if option == "format":
            self.shown = None
            self.choices.pop("bleed", None)
        self._choose(**{option: value})

    def do_part(self, part: str, value: bool) -> None:
        usual = usual_parts(self.desk.deck)
        chosen = self.choices.get("parts") or usual
        ticked = {*chosen, part} if value else set(chosen) - {part}
        parts = [name for name in (*usual, *EXTRAS) if name in ticked]
        self._choose(parts=None if parts == usual else parts)
        if value:
            self._turn_to(part)

    def do_offset(self, axis: int, value: str) -> None:
        offset = list(self.choices.get("offset", (0, 0)))
        offset[axis] = float(value or 0)
        self._choose(offset=offset)

    def do_since(self, value: str) -> None:
        """Print only what has changed since one of the choices of `_earlier`."""
        if value == "chosen":
            return
        store = self.desk.store
        saves = {version.path.name: version for version in store.versions()}
        earlier = None
        players = None
        if value in saves:
            earlier = saves[value].deck()
        elif value == "saved":
            earlier = self.desk.saved
        elif value == "printed" and (printed := store.recall("printed")):
            earlier = Deck.from_data(printed)
            players = store.recall("printed-players")
        self.shown = None
        self._choose(since=earlier, since_players=players)

    def do_font(self, name: str = "", content: bytes | None = None) -> None:
        read_options(self.desk.deck, font=content)
        self.font_name = name
        self._choose(font=content)

    def do_download(self, force: bool = False) -> None:
        deck = self.desk.deck
        store = self.desk.store
        players = self.desk.players
        pieces = set(usual_parts(deck)) - {"rules"}
        # Only a printing of every piece is one that later changes can be measured from.
        whole = self.choices.get("format") != "tts" and pieces <= set(self.choices.get("parts") or pieces)

        def hand_over(made: Printout) -> None:
            self._hand_over(made)
            if whole:
                _remember(store, "printed", deck.to_data())
                _remember(store, "printed-players", players)
                self.downloaded = self.downloaded or store is self.desk.store
                self.draw()

        self.work.start("Drawing", hand_over, printout, deck, force=force, **self.options)

    def do_share(self) -> None:
        deck = self.desk.deck
        name = f"{edition_stem(deck)}.html"

        def hand_over(page: bytes) -> None:
            self.page.download(name, page)
            self.desk.say(f"{name}: {len(page) / 1000:,.0f} kB. Mail it, or put it on a USB stick.")

        self.work.start("Dealing", hand_over, shared_page, deck, self.desk.profile)

    def do_alignment(self) -> None:
        printer: dict[str, Any] = {name: self.choices.get(name) for name in ("paper", "backs", "offset", "font")}
        self._hand_over(printout(self.desk.deck, parts=["alignment"], **printer))

    # The look

    def do_name(self, value: str) -> None:
        self.desk.edit(self.desk.deck.with_details(name=value), "change the name")

    def do_look(self, part: str, value: object = None) -> None:
        self.desk.edit(self.desk.deck.with_look(**{part: value}), f"change the {part.replace('_', ' ')}")
        if part in _SHOWN_ON:
            self._turn_to(_SHOWN_ON[part])

    def do_picture(self, part: str, name: str, content: bytes) -> None:
        self.do_look(part, content)

    def do_colour(self, index: int, value: str) -> None:
        deck = self.desk.deck
        colours = list(art_of(deck).press(deck).palette)
        colours[index] = value
        self.do_look("colours", colours[: max(index + 1, len(deck.look.colours), 2)])

    def do_size(self, value: str) -> None:
        self.do_look("size", self._millimetres() if value == OTHER_SIZE else value)

    def do_side(self, axis: int, value: str) -> None:
        sides = self._millimetres()
        sides[axis] = float(value or 0)
        self.do_look("size", sides)

    def do_rules(self, value: str) -> None:
        untouched = value.split() == generated_rules(self.desk.deck).split()
        self.do_look("rules_text", None if untouched else value)

    def try_rules(self, text: str) -> None:
        """Preview rules that are still being typed. They become an edit when the field is left."""
        if self.form == "rules":
            with self.guard():
                self._show(self.desk.deck.with_look(rules_text=text))

    def do_clear(self, part: str, what: str) -> None:
        deck = self.desk.deck
        self.desk.propose(Proposal(deck, deck.with_look(**{part: None}), what))

    def do_get_wording(self, suffix: str) -> None:
        deck = self.desk.deck
        self.page.download(f"{edition_stem(deck)}-wording{suffix}", wording_file(deck, suffix))

    def do_wording(self, name: str, content: bytes) -> None:
        deck = self.desk.deck
        reworded = deck.with_look(wording=read_wording(content, name))
        self.desk.propose(Proposal(deck, reworded, f"use the wording in {name}"))

    def _millimetres(self) -> list[float]:
        deck = self.desk.deck
        return [round(side / MM, 1) for side in art_of(deck).press(deck, self.options.get("size", "")).card]

    def _show(self, deck: Deck) -> Kit | None:
        """Preview a deck, or say why there is nothing to show."""
        try:
            kit = Kit(deck, read_options(deck, **self._previewed(deck)))
            self.sheets = kit.sheets if self._shows_paper else samples(kit)
        except ValueError as error:
            self.sheets = []
            self.preview.show(empty("Nothing to show", str(error)))
            return None
        pieces = (n for n, sheet in enumerate(self.sheets) if sheet.label not in kit.documents)
        self.do_turn(next(pieces, 0) if self.shown is None else self.shown)
        return kit

    def _previewed(self, deck: Deck) -> dict[str, Any]:
        """While the look or the rules are being changed, the preview holds whatever they show on."""
        if self.form == "print":
            return self.options
        parts = ["rules"] if self.form == "rules" else usual_parts(deck)
        if self.form == "look" and any(getattr(deck.look, name) for name in _ON_THE_SELL_SHEET):
            parts.append("sell-sheet")
        return {name: self.options.get(name) for name in ("players", "paper", "size", "font")} | {"parts": parts}

    def _turn_to(self, part: str) -> None:
        """Show the first sheet of a part, if the preview has one."""
        labels = (sheet.label.lower().replace(" ", "-") for sheet in self.sheets)
        for at, label in enumerate(labels):
            if label.startswith(part):
                self.do_turn(at)
                return

    def _form(self, options: Options, kit: Kit | None) -> Markup:
        deck = self.desk.deck
        if self.form == "look":
            return look_form(deck, options.size)
        if self.form == "rules":
            return rules_form(deck, kit)
        return print_form(deck, options, kit, self._earlier(options.since), self.font_name)

    def _tab(self, id: str, label: str) -> Markup:
        chosen = id == self.form
        state = {"aria_selected": str(chosen).lower(), "tabindex": 0 if chosen else -1}
        return h("button", label, role="tab", do="form", args={"id": id}, **state)

    def _hand_over(self, made: Printout) -> None:
        self.page.download(made.name, made.content)
        self.desk.say(f"{made.name}: {made.summary}")

    def _choose(self, **choices: object) -> None:
        read_options(self.desk.deck, **self.options | choices)  # a bad choice is refused before it is kept
        self.desk.notices.clear("error")
        self.choices |= choices
        lasting = {name: value for name, value in self.choices.items() if name in _REMEMBERED}
        _remember(self.desk.store, "printing", lasting)
        self.draw()

    def _recall(self) -> None:
        """Start again on another deck, with the choices that were last made for it."""
        self._store = self.desk.store
        self.choices = {}
        self.font_name = ""
        self.downloaded = bool(self.desk.store.recall("printed"))
        self.shown = None
        with suppress(ValueError, TypeError):
            remembered = self.desk.store.recall("printing") or {}
            read_options(self.desk.deck, **remembered)
            self.choices = remembered

    def _earlier(self, chosen: Deck | None) -> dict[str, str]:
        """What the designer may already have on paper."""
        store = self.desk.store
        choices = {"": "All of them"}
        if chosen:
            choices["chosen"] = f"Changed since version {chosen.version}"
        if self.downloaded:
            choices["printed"] = "Changed since last download"
        if self.desk.unsaved:
            choices["saved"] = "Changed since last save"
        saves = [version for version in store.versions() if not version.draft][:_SAVES_OFFERED]
        for save in saves:
            choices[save.path.name] = f"Changed since {save.saved.day} {save.saved:%b, %H:%M:%S}"
        return choices


def _remember(store: Store, name: str, data: object) -> None:
    with suppress(OSError):  # a read-only folder is no reason not to print
        store.remember(name, data)
