"""Editing a tile set: its tags and route tiles."""

from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.coverage import supply
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import suggest_tags
from wordlab.games.routes.engine.tables import FACES, box_of, tidy_side
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.pieces import AirPage, face_button, tile
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, h
from wordlab.words.phrases import listed

PATHS = ("NS", "EW", "NE", "SE", "SW", "NW")


def tag_notes(deck: Deck, player: Profile) -> dict[str, list[Any]]:
    tags = supply(deck, player)
    places, shares = tags.places[tags.single].to_dict(), tags.word_share.to_dict()
    letters = [row["letters"] for row in deck.stored("tags")]
    return {
        "airports that take it": [places.get(tag) for tag in letters],
        "in % of words": [round(100 * shares[tag], 1) if tag else None for tag in letters],
    }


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
        more = [f"{len(examples) - 4} more"] if len(examples) > 4 else []
        about = (
            f"{tag} can be dropped at {listed(examples[:4] + more)}." if examples else f"No airport takes {tag} first."
        )
    return [h("p", h("strong", sizes)), h("p", about)]


def suggest(desk: Desk) -> None:
    desk.edit(desk.deck.with_table(suggest_tags(desk.deck)), "suggest counts and points")
    desk.say("Counts now follow use in short words and the room at your airports. Rarer letters pay more.")


class TagsEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "tags", tag_notes)
        note = h("span.wl-note", "From this deck's words and airports. You can undo it.")
        self.children: Any = (
            *self.children,
            AirPage(self, h("div.wl-row", button("Suggest counts and points", "suggest"), note)),
        )

    def do_suggest(self) -> None:
        suggest(self.desk)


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
        note = h("span.wl-note", "Pick the paths of each side.")
        head = h("div.wl-row", title, note, h("span.wl-push"), button("Add a tile", "add"))
        self.drawer.show(h("div.wl-card.wl-stack", head, [self._side(name, row[name]) for name in ("front", "back")]))

    def _side(self, name: str, side: str) -> Markup:
        chosen = side.split()
        switches = [face_button(p, f"{name} {p}", p in chosen, "path", column=name, path=p) for p in PATHS]
        drawn = tile(pieces.route(side), side, "ar-large")
        return h("div.wl-row.ar-drawer", h("strong", name.title()), drawn, h("div.ar-faces", switches))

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
