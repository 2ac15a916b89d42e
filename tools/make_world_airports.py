"""Make decks/world-airports.toml from the list of real airports and the English lexicon.

python tools/make_world_airports.py
"""

from collections import Counter
from pathlib import Path
from string import ascii_uppercase

from wordlab.core.deck import Deck
from wordlab.games.routes import KIND
from wordlab.games.routes.engine.real_airports import RealAirport, real_airports
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import USUAL_TOTAL, suggest_tags

TARGET = Path(__file__).parent.parent / "decks" / "world-airports.toml"
PLACES = {"Europe": 16, "Asia": 15, "North America": 13, "Africa": 10, "South America": 7, "Oceania": 5}
MOST_IN_A_COUNTRY = 7
# A tile shows the airport's city, unless the place that it serves is better known.
BETTER_KNOWN = {
    "ACE": "Lanzarote",
    "BLA": "Barcelona, Venezuela",
    "FUE": "Fuerteventura",
    "HSA": "Turkistan",
    "LPA": "Gran Canaria",
    "MLA": "Malta",
    "ONT": "Ontario, California",
    "RUN": "Réunion",
    "SHO": "Eswatini",
    "SID": "Sal",
}
ROUTES = [
    {"front": "NS", "back": "NE", "count": 20},
    {"front": "NS", "back": "NE SW", "count": 20},
    {"front": "NS EW", "back": "NE", "count": 20},
    {"front": "NS EW", "back": "NE SW", "count": 50},
]
ABOUT = "66 real airports on six continents, chosen for the letters that they take. Airports: OurAirports."


def chosen_airports(deck: Deck) -> list[RealAirport]:
    """Large airports, one at a time: the next is the one whose letters the set so far lacks most."""
    speller = speller_of(deck)
    large = [airport for airport in real_airports() if airport.size == "large"]
    takes = {
        airport: [*speller.fits(airport.code, (), "child"), *speller.fits(airport.code, (), "adult")]
        for airport in large
    }
    chosen: list[RealAirport] = []
    room: Counter[str] = Counter()

    def may_join(airport: RealAirport) -> bool:
        on_its_continent = sum(other.continent == airport.continent for other in chosen)
        in_its_country = sum(other.country == airport.country for other in chosen)
        has_twin = any(sorted(other.code) == sorted(airport.code) or other.city == airport.city for other in chosen)
        has_place = on_its_continent < PLACES.get(airport.continent, 0) and in_its_country < MOST_IN_A_COUNTRY
        return has_place and not has_twin

    def worth(airport: RealAirport) -> float:
        return sum((1 + room[tag]) ** -0.5 for tag in takes[airport])

    while candidates := list(filter(may_join, large)):
        best = max(candidates, key=worth)
        chosen.append(best)
        room.update(takes[best])
    return sorted(chosen)


def main() -> None:
    deck = KIND.deck("World Airports", "en", tags=list(ascii_uppercase), routes=ROUTES).with_details(about=ABOUT)
    airports = [
        airport.row | {"name": BETTER_KNOWN.get(airport.code, airport.city or airport.name)}
        for airport in chosen_airports(deck)
    ]
    deck = deck.with_table(airports, "airports")
    deck.with_table(suggest_tags(deck, USUAL_TOTAL)).save(TARGET)


if __name__ == "__main__":
    main()
