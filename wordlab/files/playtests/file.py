"""A deck's playtest file: JSON beside the deck, an entry on each line, which is never written over unread."""

import json
import os
from collections.abc import Callable, Collection
from dataclasses import asdict
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from wordlab.core.disk import check_size, not_saved, read_bytes, write_atomic
from wordlab.core.errors import DeckError
from wordlab.core.formats import check_format
from wordlab.core.playtests.rounds import Playtests
from wordlab.core.profile import Profile
from wordlab.files.formats.text import decoded
from wordlab.files.playtests import entries

PATIENCE = 30  # seconds to wait for another lab to finish writing
_TOP = {"format": entries.WHOLE, "profile": entries.Field((dict, type(None)), "null"), **entries.LISTS}


class PlaytestFile:
    """Each change starts from the file as it is now, under a lock, so that two labs keep each other's rounds."""

    def __init__(self, deck_path: str | os.PathLike[str], edition: str = "") -> None:
        self.path = Path(deck_path).with_suffix(f".playtests-{edition}.json" if edition else ".playtests.json")

    @property
    def stamp(self) -> tuple[object, ...]:
        """Changes whenever the file does."""
        try:
            found = self.path.stat()
        except OSError:
            return (self.path,)
        return self.path, found.st_ino, found.st_mtime_ns, found.st_size

    def read(self) -> Playtests:
        if not self.path.exists():
            return Playtests()
        try:
            return playtests_in(decoded(read_bytes(self.path), self.path.name), self.path.name)
        except DeckError as error:
            raise DeckError(f"{error} wordlab has not changed the file.") from error

    def keep(self, new: Playtests) -> None:
        """Add rounds, ratings and games. One that is there already, by its id, is brought up to date."""
        self._change(lambda old: old.joined(new))

    def replace(self, new: Playtests) -> None:
        """Keep these in place of all that has their ids, so that a rating which was taken back goes."""
        self._change(lambda old: old.without(new.ids).joined(new)._replace(profile=old.profile))

    def drop(self, ids: Collection[str]) -> None:
        if self.path.exists():
            self._change(lambda old: old.without(ids))

    def keep_profile(self, profile: Profile | None) -> None:
        self._change(lambda old: old._replace(profile=profile))

    def set_aside(self) -> Path:
        """Give a damaged file another name, so that a new one can start."""
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def _change(self, changed: Callable[[Playtests], Playtests]) -> None:
        lock = FileLock(self.path.parent / ".wordlab" / f"{self.path.name}.lock")
        try:
            lock.acquire(PATIENCE, poll_interval=0.01)
        except Timeout as error:
            raise DeckError(f"{self.path.name} is held by another lab. Close that one, and try again.") from error
        except OSError as error:
            raise not_saved(self.path.name, error) from error
        try:
            old = self.read()
            new = changed(old)
            if new != old:
                content = _text(new).encode(errors="replace")
                check_size(len(content), self.path.name)
                write_atomic(self.path, content, parents=True)
        finally:
            lock.release()


def playtests_in(text: str, name: str) -> Playtests:
    """What a playtest file of any format holds."""
    try:
        data = json.loads(text)
        check_format(data if isinstance(data, dict) else {}, entries.FORMAT)
        entries.check(data, _TOP, "at the top", "rounds")
        return entries.from_data(data)._replace(profile=_profile(data.get("profile")))
    except json.JSONDecodeError as error:
        cause = f"the file is damaged ({error.msg.lower()}). Mend that line."
        raise DeckError(f"{name}, line {error.lineno}: {cause}") from error
    except RecursionError as error:
        raise DeckError(f"{name}: the file is damaged (brackets within brackets). Restore an earlier copy.") from error
    except ValueError as error:
        raise DeckError(f"{name}, {error}") from error


def _profile(data: entries.Data | None) -> Profile | None:
    try:
        return Profile(**data) if data else None
    except (TypeError, ValueError) as error:
        cause = error if isinstance(error, ValueError) else "it has a setting that no profile has."
        raise DeckError(f'profile: {cause} Or write "profile": null.') from error


def _text(playtests: Playtests) -> str:
    profile = asdict(playtests.profile) if playtests.profile else None
    parts = [f'"format": {entries.FORMAT}', f'"profile": {json.dumps(profile)}']
    for name, rows in entries.to_data(playtests).items():
        lines = ",".join(f"\n  {json.dumps(row, ensure_ascii=False)}" for row in rows)
        parts.append(f'"{name}": [{lines}\n ]')
    return "{" + ",\n ".join(parts) + "}\n"
