"""Playtests as plain JSON data, as the playtest file and a sent result both hold them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple

from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.playtests.rounds import (
    DULLEST,
    LONGEST_GAME,
    LONGEST_ROUND,
    MOST_FUN,
    Entry,
    Playtests,
    Rating,
    Round,
    Said,
    TimedGame,
)

FORMAT = 2
MOST_PLAYERS = 100

Data = dict[str, Any]  # parsed JSON: `check` is what establishes its types


class Field(NamedTuple):
    """What a name may hold in JSON, and how to ask for that."""

    types: tuple[type, ...]
    remedy: str


TEXT = Field((str,), "text in quotes")
NUMBER = Field((int, float), "a number")
WHOLE = Field((int,), "a whole number")
TRUTH = Field((bool,), "true or false")
LIST = Field((list,), "a list")
MOMENT = Field((int, float, type(None)), "a number")

LISTS = {"rounds": LIST, "ratings": LIST, "games": LIST}
_SAID = {"word": TEXT, "at": MOMENT, "accepted": TRUTH, "disputed": TRUTH}
_RATING = {"id": TEXT, "topic": TEXT, "fun": NUMBER}
_GAME = {"id": TEXT, "minutes": NUMBER, "players": WHOLE, "version": TEXT}
_ROUND = {
    "id": TEXT,
    "topic": TEXT,
    "seconds": NUMBER,
    "typed": TRUTH,
    "said": LIST,
    "board": TEXT,
    "needed": TEXT,
    "version": TEXT,
    "cued": TRUTH,
}


def to_data(playtests: Playtests) -> dict[str, list[Data]]:
    return {
        "rounds": [_round_data(played) for played in playtests.rounds],
        "ratings": [{name: getattr(rating, name) for name in _RATING} for rating in playtests.ratings],
        "games": [{name: getattr(game, name) for name in _GAME} for game in playtests.games],
    }


def from_data(data: Data) -> Playtests:
    """The entries of checked data. A `board` or `version` at its top holds for each that has none of its own."""
    board = {"board": data["board"]} if "board" in data else {}
    version = {"version": data["version"]} if "version" in data else {}
    rounds = [_round(entry, place) for entry, place in _numbered(data, "round", board | version)]
    ratings = [_rating(entry, place) for entry, place in _numbered(data, "rating", {})]
    games = [_game(entry, place) for entry, place in _numbered(data, "game", version)]
    return Playtests(_named(rounds, ""), None, _named(ratings, "rating"), _named(games, "game"))


def check(data: object, fields: Mapping[str, Field], place: str, *required: str) -> None:
    """Refuse what could not be written back as it was."""
    if not isinstance(data, dict) or not data.keys() >= set(required):
        raise DeckError(f"{place}: it needs {', '.join(map(quoted, required))}, between curly brackets. Add them.")
    for name, value in data.items():
        if name not in fields:
            raise DeckError(f"{place}: {quoted(name)} is not known here. {choose_from(name, fields)}")
        if type(value) not in fields[name].types:
            raise DeckError(f"{place}: {quoted(name)} cannot be {quoted(value)}. Write {fields[name].remedy}.")


def _round_data(played: Round) -> Data:
    data: Data = {
        "id": played.id,
        "topic": played.topic,
        "seconds": played.seconds,
        "typed": played.typed,
        "said": [_said_data(said) for said in played.said],
        "board": " ".join(played.board),
        "needed": " ".join(played.needed),
    }
    if played.version:
        data["version"] = played.version
    if played.cued:
        data["cued"] = True
    return data


def _said_data(said: Said) -> Data:
    data = {"word": said.word, "at": said.at, "accepted": said.accepted}
    return data | {"disputed": True} if said.disputed else data


def _numbered(data: Data, thing: str, shared: Data) -> Iterator[tuple[Data, str]]:
    """Each entry, with what all of them share, and how a message names it."""
    for number, entry in enumerate(data.get(f"{thing}s", ()), 1):
        yield shared | entry if isinstance(entry, dict) else entry, f"{thing} {number}"


def _round(data: Data, place: str) -> Round:
    check(data, _ROUND, place, "topic", "seconds", "said", "board")
    if not 0 < data["seconds"] <= LONGEST_ROUND:
        raise DeckError(f"{place}: a round cannot last {data['seconds']} seconds. Write 1 to {LONGEST_ROUND}.")
    board = tuple(data["board"].split())
    needed = tuple(data["needed"].split()) if "needed" in data else board
    if stray := min(set(needed) - set(board), default=""):
        raise DeckError(f"{place}: {quoted(stray)} is needed, but not on the board. {choose_from(stray, board)}")
    said = tuple(_said(word, f"{place}, word {number}") for number, word in enumerate(data["said"], 1))
    fields: Data = data | {"board": board, "needed": needed, "said": said}
    return Round(**fields)


def _said(data: Data, place: str) -> Said:
    check(data, _SAID, place, "word")
    return Said(**data)


def _rating(data: Data, place: str) -> Rating:
    check(data, _RATING, place, "topic", "fun")
    if not DULLEST <= data["fun"] <= MOST_FUN:
        raise DeckError(f"{place}: fun cannot be {data['fun']}. Write {DULLEST} to {MOST_FUN}.")
    return Rating(**data)


def _game(data: Data, place: str) -> TimedGame:
    check(data, _GAME, place, "minutes", "players")
    if not 0 < data["minutes"] <= LONGEST_GAME:
        raise DeckError(f"{place}: a game cannot last {data['minutes']} minutes. Write 1 to {LONGEST_GAME:,}.")
    if not 1 <= data["players"] <= MOST_PLAYERS:
        raise DeckError(f"{place}: a game cannot have {data['players']} players. Write 1 to {MOST_PLAYERS}.")
    return TimedGame(**data)


def _named(entries: Iterable[Entry], stem: str) -> tuple[Entry, ...]:
    """The entries, each with an id of its own: a line that was typed or copied in an editor has none."""
    by_id: dict[str, Entry] = {}
    numbers = count(1)
    for entry in entries:
        name = entry.id
        while not name or name in by_id:
            name = f"{entry.id or stem}+{next(numbers)}"
        by_id[name] = entry if name == entry.id else entry._replace(id=name)
    return tuple(by_id.values())
