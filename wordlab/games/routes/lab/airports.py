"""Editing a set's airports: in the grid, from the list of real ones, and in place of those that play badly."""

from collections.abc import Sequence

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.improving import suggest
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.games.routes.engine import airports
from wordlab.games.routes.engine.coverage import has_letters, letters_taken
from wordlab.games.routes.engine.real_airports import Found, find_airports, real
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.pieces import AirPage
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, empty, h, link, select, table
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted, listed

MOST_LISTED = 60
SUGGESTED = 6
SIZES = {"large": "Large airports", "all": "All airports"}


def _notes(deck: Deck, player: Profile) -> dict[str, list[int | None]]:
    """The column beside the grid."""
    codes = [row["code"] for row in deck.stored("airports")]
    taken = letters_taken(deck, filter(None, codes), player.vocabulary)
    return {"letters taken": [len(taken[code]) if code else None for code in codes]}


def _judged_by(deck: Deck) -> Markup | None:
    if has_letters(deck):
        return None
    return h("p.wl-note", "The set has no single letters yet, so airports are judged by the whole alphabet.")


class AirportsEditor(TableEditor):
    """A real code brings its name and runway with it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "airports", _notes)

    def keep(self, deck: Deck, what: str) -> None:
        super().keep(airports.with_real_names(self.desk.deck, deck), what)


class AirportPicker(Pane):
    """Real airports, those that take most letters first, to add to the set or swap in."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.search = ""
        self.size = "large"
        self.listing = AirPage(self, cls="wl-grow wl-scroll wl-card")
        self.children = (self.page, self.listing)
        self._picked: set[str] = set()  # these stay, or a second swap would undo the first

    def draw(self) -> None:
        deck = self.desk.deck
        own = box_of(deck).codes
        found = self._found()
        taken = letters_taken(deck, found.codes, self.desk.profile.vocabulary)
        self.page.show(h("div.wl-stack", self._form(), _summary(found, own), _judged_by(deck)))
        exact_first = sorted(taken, key=lambda code: code != self.search.strip().upper())
        rows = [_listed_airport(code, taken[code], own) for code in exact_first[:MOST_LISTED]]
        if rows:
            self.listing.show(table(["Code", "Airport", "Letters that it takes", ""], rows))
        else:
            self.listing.show(h("p", "No airport matches. Try its city, or invent a code under Airports."))

    def do_search(self, value: str) -> None:
        self.search = value
        self.draw()

    def do_size(self, value: str) -> None:
        self.size = value
        self.draw()

    def do_add(self, codes: list[str]) -> None:
        self._propose(airports.with_airports(self.desk.deck, codes), f"add {listed(codes)}", codes)

    def do_swap(self, codes: list[str]) -> None:
        found = self._found()
        keep = {*self._picked, *codes, *(found.codes if found.is_list else ())}
        after = airports.swapped_in(self.desk.deck, codes, self.desk.profile.vocabulary, keep)
        self._propose(after, f"swap in {listed(codes)}", codes)

    def do_suggest(self) -> None:
        after = suggest(self.desk.deck, SUGGESTED, self.desk.profile)
        codes = box_of(after).codes[-SUGGESTED:]
        self._propose(after, f"add {listed(codes)}", codes)

    def do_remove(self, code: str) -> None:
        deck = self.desk.deck
        self.desk.propose(Proposal(deck, airports.without_airport(deck, code), f"remove {code}"))

    def _propose(self, after: Deck, what: str, codes: list[str]) -> None:
        def point_at_it() -> None:
            self._picked.update(codes)
            in_the_grid = [row["code"] for row in after.stored("airports")]
            self.desk.select("airports", in_the_grid.index(codes[-1]))

        self.desk.propose(Proposal(self.desk.deck, after, what), then=point_at_it)

    def _found(self) -> Found:
        if self.search.strip():
            return find_airports(self.search)
        return Found([code for code, airport in real().items() if self.size in ("all", airport.size)])

    def _form(self) -> Markup:
        example = "A place, or codes: JFK, CDG"
        entry = h(
            "input.wl-grow",
            type="search",
            name="value",
            value=self.search,
            placeholder=example,
            aria_label="Search airports",
        )
        sizes = select(SIZES, self.size, do="size", aria_label="Which airports")
        helpful = button(f"Suggest {SUGGESTED}", "suggest")
        return h("form.wl-row", entry, h("button.wl-button", "Search"), sizes, helpful, do="search")


def _summary(found: Found, own: Sequence[str]) -> list[Markup]:
    note = f"{len(found.codes):,} found, best first. “Swap in” takes out the airport that your set needs least."
    lines = [h("p.wl-note", note)]
    if found.unknown:
        lines.append(h("p", h("strong", f"No airport has the code {listed(found.unknown)}."), " Check the spelling."))
    new = [code for code in found.codes if code not in own]
    if found.is_list and len(new) > 1:
        lines.append(h("div", _actions(new, may_swap=bool(own))))
    return lines


def _actions(codes: list[str], may_swap: bool) -> Markup:
    which = f" all {len(codes)}" if len(codes) > 1 else ""
    swap = may_swap and button(f"Swap in{which}", "swap", codes=codes)
    return h("span.ar-actions", button(f"Add{which}", "add", codes=codes), swap)


def _listed_airport(code: str, letters: list[str], own: Sequence[str]) -> list[object]:
    airport = real()[code]
    remove = h("span.ar-actions", button("Remove", "remove", code=code))
    return [
        h("strong", code),
        [airport.name, h("div.wl-note", airport.place)],
        [h("strong", len(letters)), h("div.wl-note", "\u200a".join(letters) or "none")],
        remove if code in own else _actions([code], may_swap=bool(own)),
    ]


class ReplaceAirports(Pane):
    """The airports that take fewest letters, each with better ones from nearby."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.page = AirPage(self)
        self.children = (self.page,)

    def draw(self) -> None:
        deck = self.desk.deck
        weak = airports.stand_ins(deck, self.desk.profile.vocabulary)
        offers = {code: choices for code, choices in weak.items() if choices}
        if not offers:
            self._show_nothing(list(weak))
            return
        title = h("h2", f"{counted(len(offers), 'airport')} with few letters to take")
        nearest = {old: choices[0] for old, choices in offers.items()}
        every = button("Replace each with its first choice", "replace", primary=True, swaps=nearest)
        note = h(
            "p.wl-note",
            "In Drop Your Bags, players can seldom drop a tag at these. In Lost Luggage they still give out tags, "
            "and are only harder to control. You may keep the famous ones. "
            "The choices come from the same city, country or continent.",
        )
        names = {airport.code: airport.name for airport in box_of(deck).airports}
        rows = [[self._airport(old, names[old]), self._choices(old, choices)] for old, choices in offers.items()]
        head = h("div.wl-row", title, h("span.wl-push"), every)
        self.page.show(h("div.wl-card.wl-stack", head, note, _judged_by(deck), table(["Now", "Replace it with"], rows)))

    def do_replace(self, swaps: dict[str, str]) -> None:
        deck = self.desk.deck
        what = f"replace {listed(swaps)} with {listed(swaps.values())}"
        self.desk.propose(Proposal(deck, airports.replaced(deck, swaps), what))

    def _show_nothing(self, weak: list[str]) -> None:
        few = f"{airports.FEW_LETTERS} letters or fewer"
        if weak:
            cause = f"The set has airports that take {few}, but so do all the others. Add more letters under Tags."
            verdict = empty("No real airport would do better", cause)
        else:
            verdict = empty("No airport needs replacing", f"An airport is listed here if it takes {few}.")
        onward = h("div.wl-row", link("See the findings", "check", "findings"), style="justify-content: center")
        self.page.show(verdict, onward)

    def _airport(self, code: str, place: str) -> Markup:
        letters = letters_taken(self.desk.deck, [code], self.desk.profile.vocabulary)[code]
        heading = h("span", h("strong", code), f" · {counted(len(letters), 'letter')}")
        return h("span.ar-who", heading, h("span.wl-note", place))

    def _choices(self, old: str, codes: list[str]) -> Markup:
        buttons = [button(self._airport(code, real()[code].place), "replace", swaps={old: code}) for code in codes]
        return h("div.ar-choices", buttons)
