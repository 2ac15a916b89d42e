"""Editing a tile set: its tags and route tiles."""

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.core.tables import Row
from wordlab.games.routes.engine.coverage import airports_taking, first_words, supply
from wordlab.games.routes.engine.fixes import PLAIN_ROUTE
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import with_suggested_tags
from wordlab.games.routes.engine.tables import FACES, box_of, tidy_side
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.pieces import AirPage, face_button, tile
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, h
from wordlab.words.phrases import counted, listed
from wordlab.words.tiles import is_single

PATHS = ("NS", "EW", "NE", "SE", "SW", "NW")
MOST_EXAMPLES = 4


def _tag_notes(deck: Deck, player: Profile) -> dict[str, list[float | None]]:
    """The columns beside the grid."""
    tags = supply(deck, player)
    places = tags.places[tags.single].to_dict()
    shares = tags.word_share.to_dict()
    letters = [row["letters"] for row in deck.stored("tags")]
    return {
        "airports that take it": [places.get(tag) for tag in letters],
        "in % of words": [round(100 * shares[tag], 1) if tag else None for tag in letters],
    }


def glance(desk: Desk) -> list[Markup]:
    """The size of the set, and the words of the selected airport or letter."""
    deck = desk.deck
    box = box_of(deck)
    tags = f"{counted(len(box.tags), 'tag')} ({counted(len(box.singles), 'single letter')})"
    sizes = f"{tags}, {counted(len(box.airports), 'airport')}, {counted(len(box.routes), 'route tile')}"
    table, number = desk.selected
    rows = list(deck.stored(table))
    row = rows[number] if number < len(rows) else {}
    about = ""
    if table == "airports" and row.get("code"):
        about = _about_airport(deck, row["code"], desk.profile.vocabulary)
    if table == "tags" and row.get("letters") and is_single(row["letters"], deck.language):
        about = _about_letter(deck, row["letters"], desk.profile.vocabulary)
    return [h("p", h("strong", sizes)), h("p", about)]


def _about_airport(deck: Deck, code: str, vocabulary: str) -> str:
    words = [found[0].upper() for found in first_words(deck, code, vocabulary).values()]
    return f"{code} makes {listed(words)}." if words else f"No tag makes a word with {code}."


def _about_letter(deck: Deck, tag: str, vocabulary: str) -> str:
    codes = airports_taking(deck, tag, vocabulary)
    if not codes:
        return f"No airport takes the letter {tag} first."
    speller = speller_of(deck)
    words = {code: speller.drop_words(code, (), tag, vocabulary)[0] for code in codes[:MOST_EXAMPLES]}
    examples = [f"{code} ({word.upper()})" for code, word in words.items()]
    if len(codes) > MOST_EXAMPLES:
        examples.append(f"{len(codes) - MOST_EXAMPLES} more")
    return f"The letter {tag} can be dropped at {listed(examples)}."


class TagsEditor(TableEditor):
    """The grid, and the button that suggests counts and points."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "tags", _tag_notes)
        note = h("span.wl-note", "From this deck's words and airports. You see the changes first.")
        suggest = h("div.wl-row", button("Suggest counts and points", "suggest"), note)
        self.children = (*self.children, AirPage(self, suggest))

    def do_suggest(self) -> None:
        deck = self.desk.deck
        self.desk.propose(Proposal(deck, with_suggested_tags(deck), "use the suggested counts and points"))


class RoutesEditor(TableEditor):
    """The grid, and under it the selected tile's two sides with a switch for each path."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "routes")
        self.drawer = AirPage(self)
        self.children = (*self.children, self.drawer)

    def depends_on(self) -> object:
        return super().depends_on(), self.desk.selected

    def draw(self) -> None:
        super().draw()
        title = h("h3", f"Draw row {self._number + 1}" if self._tile else "Draw a new tile")
        note = h("span.wl-note", "Pick the paths of each side.")
        head = h("div.wl-row", title, note, h("span.wl-push"), button("Add a tile", "add"))
        self.drawer.show(h("div.wl-card.wl-stack", head, self._side("front"), self._side("back")))

    def do_path(self, column: str, path: str) -> None:
        """Add a path or take it away. One that shares an edge with the others replaces them."""
        paths = set(self._tile.get(column, "").split()) ^ {path}
        side = tidy_side(" ".join(paths))
        self.do_set([(self._number, column, side if side in FACES else path)], "draw a route")

    def do_add(self) -> None:
        number = len(self._tiles)
        self.do_set([(number, column, side) for column, side in PLAIN_ROUTE.items()], "add a route tile")
        self.show_row(number)

    @property
    def _tiles(self) -> list[Row]:
        return list(self.desk.deck.stored("routes"))

    @property
    def _number(self) -> int:
        """Of the selected row. One past the last is the row for a new tile."""
        table, row = self.desk.selected
        return min(row if table == "routes" else 0, len(self._tiles))

    @property
    def _tile(self) -> Row:
        """The selected row, or nothing for a new one."""
        return [*self._tiles, {}][self._number]

    def _side(self, column: str) -> Markup:
        side = self._tile.get(column, "")
        switches = [
            face_button(path, f"{column} {path}", path in side.split(), "path", column=column, path=path)
            for path in PATHS
        ]
        drawn = tile(pieces.route(side), side, "ar-large")
        return h("div.wl-row.ar-drawer", h("strong", column.title()), drawn, h("div.ar-faces", switches))
