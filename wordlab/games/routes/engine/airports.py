"""Putting real airports into a set, and finding better ones in their place."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.routes.engine.real_airports import RealAirport, real_airports
from wordlab.games.routes.engine.suggestions import letters_taken
from wordlab.games.routes.engine.tables import box_of

FEW_LETTERS = 2  # an airport that takes no more is worth replacing


@cache
def real() -> dict[str, RealAirport]:
    return {airport.code: airport for airport in real_airports()}


def row_of(code: str) -> Row:
    return {"code": code, "name": real()[code].name, "runway": real()[code].runway}


def codes_in(text: str) -> list[str]:
    """The codes in a list such as "JFK, CDG"; none if the text is rather a name, such as "San Jose"."""
    words = list(dict.fromkeys(re.findall(r"\w+", text.upper())))
    return words if len(words) > 1 and all(len(word) == 3 for word in words) else []


def least_missed(deck: Deck, vocabulary: str, keep: Collection[str] = ()) -> str | None:
    """The airport whose first drops the others can best make up for."""
    box = box_of(deck)
    takes = {code: text.split() for code, text in letters_taken(deck, _codes(deck), vocabulary).items()}
    tags, room = Counter(box.singles), Counter(tag for letters in takes.values() for tag in letters)
    others = [code for code in takes if code not in keep]
    return min(others, key=lambda code: sum(tags[tag] / room[tag] ** 2 for tag in takes[code]), default=None)


def replaced(deck: Deck, new_for_old: Mapping[str, str]) -> Deck:
    """The set with real airports in the place of some of its own."""
    rows = [row_of(new_for_old[row["code"]]) if row["code"] in new_for_old else row for row in deck.stored("airports")]
    return deck.with_table(rows, "airports")


def stand_ins(deck: Deck, vocabulary: str, most: int = 20) -> dict[str, list[str]]:
    """For each weak airport, real ones that play better: the best of its city, of its country and of its continent.

    No airport is offered twice. An invented code is offered the best of the world.
    """
    own, offers = letters_taken(deck, _codes(deck), vocabulary), dict[str, list[str]]()
    weak = sorted((code for code in own if len(own[code].split()) <= FEW_LETTERS), key=lambda code: len(own[code]))
    ranked = letters_taken(deck, (code for code in real() if code not in own), vocabulary) if weak else {}
    free = [real()[code] for code, letters in ranked.items() if len(letters.split()) > FEW_LETTERS]
    free.sort(key=lambda airport: airport.size != "large")
    for code in weak[:most]:
        offers[code] = _nearest(real().get(code), free)
        free = [airport for airport in free if airport.code not in offers[code]]
    return offers


def _nearest(airport: RealAirport | None, ranked: Sequence[RealAirport]) -> list[str]:
    if not airport:
        return [other.code for other in ranked[:3]]
    country = [other for other in ranked if other.country == airport.country]
    city = [other for other in country if other.city == airport.city]
    continent = [other for other in ranked if other.continent == airport.continent]
    return list(dict.fromkeys(other.code for other in [*city[:1], *country[:1], *continent[:3]]))[:3]


def _codes(deck: Deck) -> list[str]:
    return [airport.code for airport in box_of(deck).airports]
