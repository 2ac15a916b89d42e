"""A deck's playtest file: JSON beside the deck, a round on each line, which is never written over unread."""

import json
import os
from collections.abc import Collection, Iterable
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from wordlab.core.deck import check_format
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.profile import Profile
from wordlab.core.rounds import Round, Said
from wordlab.files.disk import check_size, read_bytes, write_atomic
from wordlab.files.text import decoded

FORMAT = 1
LONGEST_ROUND = 6000  # seconds: the longest turn, with the largest handicap
_NUMBER = (int, float)
_NOTHING = type(None)
_FILE = {"format": (int,), "profile": (dict, _NOTHING), "rounds": (list,)}
_ROUND = {"id": (str,), "topic": (str,), "seconds": _NUMBER, "typed": (bool,), "said": (list,), "board": (str,),
          "needed": (str,)}  # fmt: skip
_SAID = {"word": (str,), "at": (*_NUMBER, _NOTHING), "accepted": (bool,)}


class Playtests(NamedTuple):
    rounds: tuple[Round, ...] = ()
    profile: Profile | None = None  # the fitted group, while the lab designs for it


class PlaytestFile:
    """Each change starts from the file as it is now, so that two open labs keep each other's rounds."""

    def __init__(self, deck_path: str | os.PathLike[str]) -> None:
        self.path = Path(deck_path).with_suffix(".playtests.json")

    @property
    def stamp(self) -> tuple[Any, ...]:
        """Changes whenever the file does."""
        try:
            found = self.path.stat()
        except OSError:
            return (self.path,)
        return self.path, found.st_ino, found.st_mtime_ns, found.st_size

    def read(self) -> Playtests:
        if not self.path.exists():
            return Playtests()
        text = decoded(read_bytes(self.path), self.path.name)
        try:
            return _playtests(json.loads(text))
        except json.JSONDecodeError as error:
            cause = f", line {error.lineno}: the file is damaged ({error.msg.lower()}). Mend that line."
        except RecursionError:
            cause = ": the file is damaged (brackets within brackets). Restore an earlier copy."
        except ValueError as error:
            cause = f", {error}"
        raise DeckError(f"{self.path.name}{cause} wordlab has not changed the file.")

    def keep(self, rounds: Iterable[Round]) -> None:
        """Add rounds. One that is there already, by its id, is brought up to date."""
        old = self.read()
        merged = {played.id: played for played in (*old.rounds, *rounds)}
        self._write(old, old._replace(rounds=tuple(merged.values())))

    def drop(self, ids: Collection[str]) -> None:
        old = self.read()
        self._write(old, old._replace(rounds=tuple(played for played in old.rounds if played.id not in ids)))

    def keep_profile(self, profile: Profile | None) -> None:
        old = self.read()
        self._write(old, old._replace(profile=profile))

    def set_aside(self) -> Path:
        """Give a damaged file another name, so that a new one can start."""
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def _write(self, old: Playtests, new: Playtests) -> None:
        if new != old:
            rounds = ",\n".join(f"  {json.dumps(_as_data(played), ensure_ascii=False)}" for played in new.rounds)
            profile = json.dumps(new.profile and asdict(new.profile))
            content = f'{{"format": {FORMAT},\n "profile": {profile},\n "rounds": [\n{rounds}\n ]}}\n'.encode()
            check_size(len(content), self.path.name)
            write_atomic(self.path, content, parents=True)


def _as_data(played: Round) -> dict[str, Any]:
    data = played._asdict() | {"said": [said._asdict() for said in played.said]}
    data |= {"board": " ".join(played.board), "needed": " ".join(played.needed)}
    return {name: data[name] for name in _ROUND}


def _playtests(data: Any) -> Playtests:
    check_format(data if isinstance(data, dict) else {}, FORMAT)
    _check(data, _FILE, "at the top", "rounds")
    rounds: dict[str, Round] = {}
    for number, entry in enumerate(data["rounds"], 1):
        played = _round(entry, f"round {number}")
        # A line that was typed or copied in an editor has no id of its own.
        ids = (played.id + f"+{n}" * bool(n or not played.id) for n in count())
        played = played._replace(id=next(name for name in ids if name not in rounds))
        rounds[played.id] = played
    try:
        return Playtests(tuple(rounds.values()), Profile(**data["profile"]) if data.get("profile") else None)
    except (TypeError, ValueError) as error:
        cause = error if isinstance(error, ValueError) else "it has a setting that no profile has."
        raise DeckError(f'profile: {cause} Or write "profile": null.') from error


def _round(data: Any, place: str) -> Round:
    _check(data, _ROUND, place, "topic", "seconds", "said", "board")
    for number, said in enumerate(data["said"], 1):
        _check(said, _SAID, f"{place}, word {number}", "word")
    board, needed = data["board"].split(), data.get("needed", data["board"]).split()
    if not 0 < data["seconds"] <= LONGEST_ROUND:
        raise DeckError(f"{place}: a round cannot last {data['seconds']} seconds. Write 1 to {LONGEST_ROUND}.")
    if strays := [space for space in needed if space not in board]:
        raise DeckError(
            f"{place}: {quoted(strays[0])} is needed, but not on the board. {choose_from(strays[0], board)}"
        )
    words = tuple(Said(**said) for said in data["said"])
    return Round(**data | {"board": tuple(board), "needed": tuple(needed), "said": words})


def _check(data: Any, types: dict[str, Any], place: str, *required: str) -> None:
    """Refuse what could not be written back as it was."""
    if not isinstance(data, dict) or any(name not in data for name in required):
        raise DeckError(f"{place}: it needs {', '.join(map(quoted, required))}, between curly brackets. Add them.")
    for name, value in data.items():
        if name not in types:
            raise DeckError(f"{place}: {quoted(name)} is not known here. {choose_from(name, types)}")
        if type(value) not in types[name]:
            kind = {str: "text in quotes", bool: "true or false", list: "a list", dict: "null"}.get(types[name][0])
            raise DeckError(f"{place}: {quoted(name)} cannot be {quoted(value)}. Write {kind or 'a number'}.")
