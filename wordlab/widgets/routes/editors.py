"""Editing a tile set: tags, real airports and route tiles."""

from typing import Any

from markupsafe import Markup

from wordlab.aids.routes.suggestions import letters_taken, suggest_tags
from wordlab.charts.style import listed
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.coverage import supply
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import FACES, box_of, tidy_side
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, h, select
from wordlab.widgets.pane import Pane
from wordlab.widgets.routes import pieces
from wordlab.widgets.routes.pieces import AirPage, tile
from wordlab.words.airports import RealAirport, real_airports

MOST_LISTED = 60
PATHS = ("NS", "EW", "NE", "SE", "SW", "NW")


def tag_notes(deck: Deck, player: Profile) -> dict[str, list[Any]]:
    tags = supply(deck, player)
    places, shares = tags.places[tags.single].to_dict(), tags.word_share.to_dict()
    letters = [row["letters"] for row in deck.stored("tags")]
    return {
        "airports that take it": [places.get(tag) for tag in letters],
        "in % of words": [round(100 * shares[tag], 1) if tag else None for tag in letters],
    }


def airport_notes(deck: Deck, player: Profile) -> dict[str, list[Any]]:
    codes = [row["code"] for row in deck.stored("airports")]
    taken = letters_taken(deck, filter(None, codes), player.vocabulary)
    return {"letters taken": [len(taken[code].split()) if code else None for code in codes]}


def first_words(deck: Deck, code: str, vocabulary: str) -> dict[str, list[str]]:
    """For each letter that an airport takes first, the words that it makes."""
    speller = speller_of(deck)
    return {
        tag: speller.drop_words(code, (), tag, vocabulary) for tag in speller.fits(code, (), vocabulary) if tag != "?"
    }


def glance(desk: Desk) -> list[Markup]:
    deck, box, (table, number) = desk.deck, box_of(desk.deck), desk.selected
    sizes = f"{len(box.tags)} tags ({len(box.singles)} single letters), {len(box.airports)} airports, "
    sizes += f"{len(box.routes)} route tiles"
    rows, vocabulary, about = list(deck.stored(table)), desk.profile.vocabulary, ""
    if table == "airports" and number < len(rows) and (code := rows[number]["code"]):
        words = [found[0].upper() for found in first_words(deck, code, vocabulary).values()]
        about = f"{code} makes {listed(words)}." if words else f"No tag makes a word with {code}."
    elif table == "tags" and number < len(rows) and (tag := rows[number]["letters"]) in speller_of(deck).singles:
        drops = ((a.code, speller_of(deck).drop_words(a.code, (), tag, vocabulary)) for a in box.airports)
        examples = [f"{code} ({words[0].upper()})" for code, words in drops if words]
        more = [f"{len(examples) - 4} more"] * (len(examples) > 4)
        about = (
            f"{tag} can be dropped at {listed(examples[:4] + more)}." if examples else f"No airport takes {tag} first."
        )
    return [h("p", h("strong", sizes)), h("p", about)]


class TagsEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "tags", tag_notes)
        note = h("span.wl-note", "From this deck's words and airports. You can undo it.")
        self.children: Any = (
            *self.children,
            AirPage(self, h("div.wl-row", button("Suggest counts and points", "suggest"), note)),
        )

    def do_suggest(self) -> None:
        self.desk.edit(self.desk.deck.with_table(suggest_tags(self.desk.deck)), "suggest counts and points")
        self.desk.say("Counts now follow use in short words and the room at your airports. Rarer letters pay more.")


class RoutesEditor(TableEditor):
    """The grid, and under it the selected tile's two sides with a switch for each path."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "routes")
        self.drawer = AirPage(self)
        self.children: Any = (*self.children, self.drawer)

    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.selected

    @property
    def _row(self) -> int:
        table, row = self.desk.selected
        return min(row if table == "routes" else 0, len(self._rows()))

    def draw(self) -> None:
        super().draw()
        row = [*self._rows(), {"front": "", "back": ""}][self._row]
        title = h("h3", f"Draw row {self._row + 1}" if self._row < len(self._rows()) else "Draw a new tile")
        head = h(
            "div.wl-row",
            title,
            h("span.wl-note", "Pick the paths of each side."),
            h("span.wl-push"),
            button("Add a tile", "add"),
        )
        self.drawer.show(h("div.wl-card.wl-stack", head, [self._side(name, row[name]) for name in ("front", "back")]))

    def _side(self, name: str, side: str) -> Markup:
        switches = [
            h(
                "button.ar-face",
                tile(pieces.route(path), f"{name} {path}"),
                do="path",
                args={"column": name, "path": path},
                aria_pressed=str(path in side.split()).lower(),
            )
            for path in PATHS
        ]
        return h(
            "div.wl-row.ar-drawer",
            h("strong", name.title()),
            tile(pieces.route(side), side, "ar-large"),
            h("div.ar-faces", switches),
        )

    def do_path(self, column: str, path: str) -> None:
        """Add a path or take it away. One that shares an edge with the others replaces them."""
        paths = [*self._rows(), {}][self._row].get(column, "").split()
        wanted = [other for other in paths if other != path] if path in paths else [*paths, path]
        side = tidy_side(" ".join(wanted))
        self.do_set([(self._row, column, side if side in FACES else path)], "draw a route")

    def do_add(self) -> None:
        row = len(self._rows())
        self.do_set([(row, "front", "NS"), (row, "back", "NE")], "add a route tile")
        self.desk.select("routes", row)


def _airport_row(airport: RealAirport, letters: str, own: list[str]) -> Markup:
    code, place = airport.code, ", ".join(filter(None, [airport.city, airport.country]))
    actions = [button("Add", "add", code=code), bool(own) and button("Swap in", "add", code=code, swap=True)]
    return h(
        "tr",
        h("td", h("strong", code)),
        h("td", airport.name, h("div.wl-note", place)),
        h("td", h("strong", len(letters.split())), h("div.wl-note", letters.replace(" ", "\u200a") or "none")),
        h("td.ar-actions", button("Remove", "remove", code=code) if code in own else actions),
    )


class AirportPicker(Pane):
    """Real airports, those that take most letters first, to add to the set or swap for its weakest."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.search, self.size, self._picked = "", "large", set[str]()
        self.listing = AirPage(self, cls="wl-grow wl-scroll wl-card")
        self.children = (self.page, self.listing)

    def draw(self) -> None:
        deck, vocabulary = self.desk.deck, self.desk.profile.vocabulary
        found = {a.code: a for a in real_airports(self.search) if self.search.strip() or self.size in ("all", a.size)}
        ranked, own = letters_taken(deck, found, vocabulary), [airport.code for airport in box_of(deck).airports]
        codes = sorted(ranked, key=lambda code: code != self.search.strip().upper())[:MOST_LISTED]
        rows = [_airport_row(found[code], ranked[code], own) for code in codes]
        entry = h(
            "input.wl-grow",
            type="search",
            name="value",
            value=self.search,
            placeholder="Code, city or country",
            aria_label="Search airports",
        )
        sizes = select(
            {"large": "Large airports", "all": "All airports"}, self.size, do="size", aria_label="Which airports"
        )
        note = f"{len(found):,} found, best first. “Swap in” replaces the weakest of your {len(own)}."
        self.page.show(
            h(
                "div.wl-stack",
                h("form.wl-row", entry, h("button.wl-button", "Search"), sizes, do="search"),
                h("p.wl-note", note),
            )
        )
        head = h("tr", [h("th", name) for name in ("Code", "Airport", "Letters that it takes", "")])
        self.listing.show(
            h("table.wl-table", h("thead", head), h("tbody", rows))
            if rows
            else h("p", "No airport matches. Try its city, or invent a code under Airports.")
        )

    def do_search(self, value: str) -> None:
        self.search = value
        self.draw()

    def do_size(self, value: str) -> None:
        self.size = value
        self.draw()

    def do_add(self, code: str, swap: bool = False) -> None:
        deck, airport = self.desk.deck, next(a for a in real_airports(code) if a.code == code)
        rows, news = list(deck.stored("airports")), f"{code} is in the set."
        if swap:
            # Those picked here stay, or a second swap would undo the first.
            others = [a.code for a in box_of(deck).airports if a.code not in self._picked] or [rows[0]["code"]]
            weakest = list(letters_taken(deck, others, self.desk.profile.vocabulary))[-1]
            rows.remove(next(row for row in rows if row["code"] == weakest))
            news = f"{code} took the place of {weakest}."
        self._picked |= {code}
        self.desk.edit(
            deck.with_table([*rows, {"code": code, "name": airport.name, "runway": airport.runway}], "airports"),
            f"add {code}",
        )
        self.desk.select("airports", len(rows))
        self.desk.say(news)

    def do_remove(self, code: str) -> None:
        rows = [row for row in self.desk.deck.stored("airports") if row["code"] != code]
        self.desk.edit(self.desk.deck.with_table(rows, "airports"), f"remove {code}")
