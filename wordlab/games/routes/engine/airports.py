"""Putting real airports into a set, and finding better ones in their place."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.games.routes.engine.coverage import letters_taken
from wordlab.games.routes.engine.real_airports import RealAirport, real, searchable
from wordlab.games.routes.engine.tables import box_of

FEW_LETTERS = 2  # an airport that takes no more is worth replacing
MOST_REPLACED = 20  # at a time
NO_RUNWAY = 1  # what a row holds until it is given one
CHOICES = 3  # offered in its place


def with_airports(deck: Deck, codes: Iterable[str]) -> Deck:
    """The set with these real airports too."""
    own = box_of(deck).codes
    new = [real()[code].row for code in codes if code not in own]
    return deck.with_table([*deck.stored("airports"), *new], "airports")


def without_airport(deck: Deck, code: str) -> Deck:
    return deck.with_table([row for row in deck.stored("airports") if row["code"] != code], "airports")


def replaced(deck: Deck, new_for_old: Mapping[str, str]) -> Deck:
    """The set with real airports in the place of some of its own."""
    new_rows = {old: real()[new].row for old, new in new_for_old.items()}
    return deck.with_table([new_rows.get(row["code"], row) for row in deck.stored("airports")], "airports")


def swapped_in(deck: Deck, codes: Iterable[str], vocabulary: str, keep: Collection[str]) -> Deck:
    """Each of these takes the place of the airport that the set needs least, other than those to keep."""
    for code in codes:
        if code not in box_of(deck).codes:
            old = _least_missed(deck, vocabulary, keep)
            deck = replaced(deck, {old: code}) if old else with_airports(deck, [code])
    return deck


def _least_missed(deck: Deck, vocabulary: str, keep: Collection[str]) -> str:
    """The airport whose first drops the others can best make up for."""
    taken = letters_taken(deck, box_of(deck).codes, vocabulary)
    copies = _copies(deck)
    room = Counter(tag for letters in taken.values() for tag in letters)
    others = [code for code in taken if code not in keep]
    return min(others, key=lambda code: sum(copies(tag) / room[tag] ** 2 for tag in taken[code]), default="")


def most_helpful(deck: Deck, count: int, vocabulary: str) -> list[str]:
    """Real airports to add, one by one: each is the one that takes most of the letters which have least room."""
    own = box_of(deck).codes
    new = [airport for airport in real().values() if airport.code not in own]
    large = [airport for airport in new if airport.size == "large"]
    candidates = large if len(large) >= count else new
    offered = letters_taken(deck, [airport.code for airport in candidates], vocabulary)
    copies = _copies(deck)
    room = Counter(tag for letters in letters_taken(deck, own, vocabulary).values() for tag in letters)
    chosen: list[str] = []
    while offered and len(chosen) < count:
        need = {tag: copies(tag) / (1 + room[tag]) for letters in offered.values() for tag in letters}
        best = max(offered, key=lambda code: sum(map(need.__getitem__, offered[code])))
        room.update(offered.pop(best))
        chosen.append(best)
    return chosen


def suggest(deck: Deck, player: Profile, count: int) -> Deck:
    """The set with so many more of the airports that help it most."""
    return with_airports(deck, most_helpful(deck, count, player.vocabulary))


def _copies(deck: Deck) -> Callable[[str], int]:
    """How many of a letter the set has. One with no letters yet is taken to have one of each."""
    counts = Counter(box_of(deck).singles)
    return lambda tag: counts[tag] or 1


def taking(deck: Deck, tag: str, vocabulary: str) -> str:
    """The best real airport that takes a letter which none of the set's does; or nothing."""
    ranked = letters_taken(deck, real(), vocabulary)
    takers = [code for code in ranked if tag in ranked[code]]
    return min(takers, key=lambda code: real()[code].size != "large", default="")


def stand_ins(deck: Deck, vocabulary: str) -> dict[str, list[str]]:
    """For each weak airport, real ones that play better: the best of its city, of its country and of its continent.

    No airport is offered twice. An invented code is offered the best of the world.
    """
    own = letters_taken(deck, box_of(deck).codes, vocabulary)
    weak = sorted((code for code in own if len(own[code]) <= FEW_LETTERS), key=lambda code: len(own[code]))
    free = _strong_airports(deck, vocabulary) if weak else []
    offers = {}
    for code in weak[:MOST_REPLACED]:
        offers[code] = _nearest(real().get(code), free)
        free = [airport for airport in free if airport.code not in offers[code]]
    return offers


def with_stand_in(deck: Deck, code: str, vocabulary: str) -> Deck:
    """The set with the nearest airport that plays well in the place of this one."""
    choices = _nearest(real().get(code), _strong_airports(deck, vocabulary))
    if not choices:
        raise ValueError(
            f"No real airport takes more than {FEW_LETTERS} of this set's letters. Invent a code for {code}."
        )
    return replaced(deck, {code: choices[0]})


def _strong_airports(deck: Deck, vocabulary: str) -> list[RealAirport]:
    """Those that are not in the set: large ones first, and then by the letters that they take."""
    own = set(box_of(deck).codes)
    ranked = letters_taken(deck, (code for code in real() if code not in own), vocabulary)
    strong = [real()[code] for code, letters in ranked.items() if len(letters) > FEW_LETTERS]
    return sorted(strong, key=lambda airport: airport.size != "large")


def _nearest(airport: RealAirport | None, ranked: Sequence[RealAirport]) -> list[str]:
    """The best of the ranked airports near this one; or the best of all, if none is near or it is invented."""
    near: Sequence[RealAirport] = []
    if airport:
        country = [other for other in ranked if other.country == airport.country]
        city = [other for other in country if other.city == airport.city]
        continent = [other for other in ranked if other.continent == airport.continent]
        near = [*city[:1], *country[:1], *continent[:CHOICES]]
    return list(dict.fromkeys(other.code for other in near or ranked))[:CHOICES]


def with_real_names(before: Deck, after: Deck) -> Deck:
    """After an edit, a real code that is new to the set brings its name and runway, but never over the designer's."""
    old_rows = list(before.stored("airports"))
    old_codes = set(box_of(before).codes)
    rows = list(after.stored("airports"))
    for number, row in enumerate(rows):
        if row["code"] in real() and row["code"] not in old_codes:
            old_row = old_rows[number] if number < len(old_rows) else {}
            rows[number] = _filled_in(old_row, row)
    return after.with_table(rows, "airports")


def _filled_in(before: Row, after: Row) -> Row:
    """A row whose code has changed. What came with its old code goes with it, and what the designer typed stays."""
    new = real()[after["code"]]
    old = real().get(before.get("code", ""))
    name = after["name"]
    name_came_with_code = old is not None and name == before["name"] and _describes(name, old)
    if name and not name_came_with_code:
        return after
    runway_came_with_code = old is not None and after["runway"] == old.runway
    if after["runway"] == NO_RUNWAY or runway_came_with_code:
        return after | new.row
    return after | {"name": new.name}


def _describes(name: str, airport: RealAirport) -> bool:
    """Whether a name is only the real one, or part of it: "Frankfurt" for FRA."""
    return set(searchable(name).split()) <= set(searchable(f"{airport.name} {airport.city}").split())
