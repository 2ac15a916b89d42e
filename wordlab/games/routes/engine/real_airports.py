"""Real airports with scheduled flights, from the public-domain OurAirports data."""

import csv
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordlab.words.alphabets import without_accents

FORMAT = "# wordlab airports, format 1"


class RealAirport(NamedTuple):
    code: str
    name: str
    runway: int  # the lower number of its longest runway
    city: str
    country: str
    continent: str
    size: str  # "large" or "medium"


def real_airports(search: str = "") -> list[RealAirport]:
    """The airports, by code, in which each word of the search starts a word of the code, name or place."""
    wanted = _searchable(search).split()
    return [airport for airport, text in _listed() if all(f" {word}" in text for word in wanted)]


def _searchable(text: str) -> str:
    return " " + "".join(c if c.isalnum() else " " for c in without_accents(text).casefold())


@cache
def _listed() -> list[tuple[RealAirport, str]]:
    version, _, *lines = (files(__package__) / "airports.csv").read_text(encoding="utf-8").splitlines()
    if version != FORMAT:
        raise ValueError("The list airports.csv is damaged or from another version. Reinstall wordlab.")
    airports = [RealAirport(code, name, int(runway), *rest) for code, name, runway, *rest in csv.reader(lines)]
    return [(a, _searchable(f"{a.code} {a.name} {a.city} {a.country} {a.continent}")) for a in airports]
