"""Editing a set's airports: in the grid, from the list of real ones, and in place of those that play badly."""

from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.tables import Row, cell_text
from wordlab.games.routes.engine.airports import FEW_LETTERS, codes_in, least_missed, real, replaced, row_of, stand_ins
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.routes.engine.suggestions import letters_taken
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.pieces import AirPage
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, empty, h, link, select, table
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted, listed

MOST_LISTED = 60
SIZES = {"large": "Large airports", "all": "All airports"}


def _notes(deck: Deck, player: Profile) -> dict[str, list[Any]]:
    codes = [row["code"] for row in deck.stored("airports")]
    taken = letters_taken(deck, filter(None, codes), player.vocabulary)
    return {"letters taken": [len(taken[code].split()) if code else None for code in codes]}


def _place(code: str) -> str:
    return ", ".join(filter(None, dict.fromkeys([real()[code].city, real()[code].country])))


class AirportsEditor(TableEditor):
    """A real code brings its name and runway to a row that has no name, or that of another real airport."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "airports", _notes)

    def _store(self, rows: list[Row], what: str) -> None:
        before = self._rows()
        codes = {row["code"] for row in before}
        real_names = {row["name"] for row in before if row["code"] in real()}
        for number, row in enumerate(rows):
            code, name = cell_text(row.get("code")).upper(), row.get("name")
            if code in real() and code not in codes and (not name or name in real_names):
                typed = {"runway": row["runway"]} if isinstance(row.get("runway"), str) and row["runway"] else {}
                rows[number] = row | row_of(code) | typed
        super()._store(rows, what)


class AirportPicker(Pane):
    """Real airports, those that take most letters first, to add to the set or swap in."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.search, self.size, self._picked = "", "large", set[str]()
        self.listing = AirPage(self, cls="wl-grow wl-scroll wl-card")
        self.children = (self.page, self.listing)

    def draw(self) -> None:
        own = [airport.code for airport in box_of(self.desk.deck).airports]
        asked = [code for code in codes_in(self.search) if code in real()]
        ranked = letters_taken(self.desk.deck, asked or self._found(), self.desk.profile.vocabulary)
        codes = sorted(ranked, key=lambda code: code != self.search.strip().upper())[:MOST_LISTED]
        note = f"{len(ranked):,} found, best first. “Swap in” takes out the airport that your set needs least."
        if asked and (unknown := [code for code in codes_in(self.search) if code not in asked]):
            note += f" Not in the list: {listed(unknown)}."
        new = [code for code in asked if code not in own]
        for_all = len(new) > 1 and _actions(new, bool(own), f" all {len(new)}")
        self.page.show(h("div.wl-stack", self._form(), h("p.wl-note", note), for_all and h("div", for_all)))
        rows = [_listed_airport(code, ranked[code], own) for code in codes]
        nothing = h("p", "No airport matches. Try its city, or invent a code under Airports.")
        self.listing.show(table(["Code", "Airport", "Letters that it takes", ""], rows) if rows else nothing)

    def _found(self) -> list[str]:
        return [a.code for a in real_airports(self.search) if self.search.strip() or self.size in ("all", a.size)]

    def _form(self) -> Markup:
        wording = {"placeholder": "A place, or codes: JFK, CDG", "aria_label": "Search airports"}
        entry = h("input.wl-grow", type="search", name="value", value=self.search, **wording)
        sizes = select(SIZES, self.size, do="size", aria_label="Which airports")
        return h("form.wl-row", entry, h("button.wl-button", "Search"), sizes, do="search")

    def do_search(self, value: str) -> None:
        self.search = value
        self.draw()

    def do_size(self, value: str) -> None:
        self.size = value
        self.draw()

    def do_add(self, codes: list[str], swap: bool = False) -> None:
        deck, gone = self.desk.deck, []
        # Those picked or asked for stay, or a second swap would undo the first.
        self._picked |= {*codes, *codes_in(self.search)}
        for code in codes:
            if code in {airport.code for airport in box_of(deck).airports}:
                continue
            if swap and (old := least_missed(deck, self.desk.profile.vocabulary, self._picked)):
                deck = replaced(deck, {old: code})
                gone.append(old)
            else:
                deck = deck.with_table([*deck.stored("airports"), row_of(code)], "airports")
        self.desk.edit(deck, f"add {listed(codes)}")
        self.desk.select("airports", [row["code"] for row in deck.stored("airports")].index(codes[-1]))
        self.desk.say(f"{listed(codes)} took the place of {listed(gone)}." if gone else f"Added {listed(codes)}.")

    def do_remove(self, code: str) -> None:
        rows = [row for row in self.desk.deck.stored("airports") if row["code"] != code]
        self.desk.edit(self.desk.deck.with_table(rows, "airports"), f"remove {code}")


def _actions(codes: list[str], may_swap: bool, which: str = "") -> Markup:
    swap = may_swap and button(f"Swap in{which}", "add", codes=codes, swap=True)
    return h("span.ar-actions", button(f"Add{which}", "add", codes=codes), swap)


def _listed_airport(code: str, letters: str, own: list[str]) -> list[Any]:
    remove = h("span.ar-actions", button("Remove", "remove", code=code))
    return [
        h("strong", code),
        [real()[code].name, h("div.wl-note", _place(code))],
        [h("strong", len(letters.split())), h("div.wl-note", letters.replace(" ", "\u200a") or "none")],
        remove if code in own else _actions([code], bool(own)),
    ]


class ReplaceAirports(Pane):
    """The airports that take fewest letters, each with better ones from nearby."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = AirPage(self)
        self.children = (self.page,)

    def draw(self) -> None:
        deck, vocabulary = self.desk.deck, self.desk.profile.vocabulary
        offers = {code: new for code, new in stand_ins(deck, vocabulary).items() if new}
        if not offers:
            why = f"An airport is listed if it takes {FEW_LETTERS} letters or fewer, and a real one would take more."
            onward = h("div.wl-row", link("See the findings", "check", "findings"), style="justify-content: center")
            self.page.show(empty("No airport needs replacing", why), onward)
            return
        self.taken = letters_taken(deck, [*offers, *(code for new in offers.values() for code in new)], vocabulary)
        names = {airport.code: airport.name for airport in box_of(deck).airports}
        rows = [[self._airport(old, names[old]), self._choices(old, new)] for old, new in offers.items()]
        nearest = {old: new[0] for old, new in offers.items()}
        title = h("h2", f"{counted(len(offers), 'airport')} with few letters to take")
        head = h(
            "div.wl-row",
            title,
            h("span.wl-push"),
            button("Replace each with its first choice", "replace", "", True, swaps=nearest),
        )
        note = "In Drop Your Bags, players can seldom drop a tag at these. In Lost Luggage they still give out tags, "
        note += "and are only harder to control. You may keep the famous ones. "
        note += "The choices come from the same city, country or continent."
        self.page.show(h("div.wl-card.wl-stack", head, h("p.wl-note", note), table(["Now", "Replace it with"], rows)))

    def _airport(self, code: str, place: str) -> Markup:
        letters = counted(len(self.taken[code].split()), "letter")
        return h("span.ar-who", h("span", h("strong", code), f" · {letters}"), h("span.wl-note", place))

    def _choices(self, old: str, new: list[str]) -> Markup:
        return h("div.ar-choices", [button(self._airport(c, _place(c)), "replace", swaps={old: c}) for c in new])

    def do_replace(self, swaps: dict[str, str]) -> None:
        self.desk.edit(replaced(self.desk.deck, swaps), f"replace {listed(swaps)}")
        self.desk.say(f"{listed(swaps.values())} took the place of {listed(swaps)}.")
