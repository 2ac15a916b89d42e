"""The buttons beside a tile set's findings."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.findings import Fix
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.games.routes.engine import airports
from wordlab.games.routes.engine.suggestions import with_more_letters, with_suggested_tags
from wordlab.words.distribution import apportion
from wordlab.words.phrases import counted

PLAIN_ROUTE = {"front": "NS", "back": "NE"}

SUGGEST_TAGS = Fix("Suggest counts and points", with_suggested_tags)
PICK_AIRPORTS = Fix("Real airports", tab=("edit", "real-airports"))
REPLACE_AIRPORTS = Fix("Replace airports", tab=("check", "replace"))
LOAD_WORDS = Fix("Load a word list", tab=("edit", "wordlist"))


def set_rule(label: str, **rules: int) -> Fix:
    return Fix(label, lambda deck: deck.with_rules(**rules))


def delete_row(table: str, number: int) -> Fix:
    def change(deck: Deck) -> Deck:
        return deck.with_table([row for other, row in enumerate(deck.stored(table)) if other != number], table)

    return Fix("Delete the row", change)


def scale_down(table: str, total: int) -> Fix:
    """The counts keep their proportions."""

    def change(deck: Deck) -> Deck:
        rows = list(deck.stored(table))
        counts = apportion({str(number): row["count"] for number, row in enumerate(rows)}, total)
        return deck.with_table([row | {"count": count} for row, count in zip(rows, counts.values())], table)

    return Fix(f"Scale the counts down to {total:,} in all", change)


# Tags


def set_count(tag: str, count: int, label: str = "") -> Fix:
    """The tag's first row takes the count, and any others go."""

    def change(deck: Deck) -> Deck:
        rows: list[Row] = []
        for row in deck.stored("tags"):
            if row["letters"] != tag:
                rows.append(row)
            elif all(other["letters"] != tag for other in rows):
                rows.append(row | {"count": count})
        return deck.with_table(rows, "tags")

    return Fix(label or f"Set the count of {tag} to {count}", change)


def add_letters(count: int) -> Fix:
    return Fix(f"Add {counted(count, 'single letter')}", partial(with_more_letters, count=count))


# Airports


def add_airports(count: int, player: Profile) -> Fix:
    return Fix(f"Add {counted(count, 'real airport')}", partial(airports.suggest, player=player, count=count))


def add_airport(code: str, tag: str) -> Fix:
    return Fix(f"Add {code}, which takes {tag}", partial(airports.with_airports, codes=[code]))


def replace_airport(code: str, vocabulary: str) -> Fix:
    return Fix(f"Replace {code} from nearby", partial(airports.with_stand_in, code=code, vocabulary=vocabulary))


# Routes


def redraw_route(number: int) -> Fix:
    def change(deck: Deck) -> Deck:
        rows = list(deck.stored("routes"))
        rows[number] |= PLAIN_ROUTE
        return deck.with_table(rows, "routes")

    return Fix("Make it a line and a curve", change)


def add_routes(count: int) -> Fix:
    """More of the set's commonest tile."""

    def change(deck: Deck) -> Deck:
        rows = list(deck.stored("routes"))
        if not any(row["front"] for row in rows):
            rows.append(PLAIN_ROUTE | {"count": 0})
        commonest = max((row for row in rows if row["front"]), key=lambda row: row["count"])
        commonest["count"] += count
        return deck.with_table(rows, "routes")

    return Fix(f"Add {counted(count, 'route tile')}", change)
