"""Plain data that the lab keeps beside a deck. Each note knows which deck it was kept for."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from wordlab.core.disk import write_atomic

FORMAT = 1


class Stamp(NamedTuple):
    """A deck's kind and version. An empty part matches anything."""

    kind: str = ""
    version: str = ""


class Misfit(Exception):
    """Why a note cannot be used, as the end of a sentence about it."""


class Note:
    """One JSON file. Where there is none, reading gives what is `fresh`."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def write(self, data: object, stamp: Stamp) -> None:
        if data is None:
            with suppress(OSError):
                self.path.unlink()
            return
        note = {"format": FORMAT, **stamp._asdict(), "data": data}
        write_atomic(self.path, json.dumps(note).encode(), durable=False, parents=True)

    def read(self, fresh: Any, wanted: Stamp) -> Any:
        """The data, with any key that it lacks taken from `fresh`. A note with no stamp belongs to any deck."""
        try:
            note = json.loads(self.path.read_bytes())
            found = Stamp(note.get("kind", ""), note.get("version", ""))
            known_format = note["format"] == FORMAT
            data = note["data"]
        except OSError:
            return fresh
        except (ValueError, LookupError, AttributeError, RecursionError):
            raise Misfit("is damaged") from None
        if not known_format:
            raise Misfit("comes from a later wordlab")
        if wanted.kind and found.kind not in ("", wanted.kind):
            raise Misfit("belongs to another game")
        if wanted.version and found.version not in ("", wanted.version):
            raise Misfit("belongs to an earlier version of this deck")
        return _shaped(data, fresh)

    def set_aside(self) -> None:
        with suppress(OSError):
            self.path.replace(self.path.with_suffix(f".{time.time_ns()}.unread"))


def _shaped(data: Any, model: Any) -> Any:
    """The data, if its types are those of the model. None stands for any type."""
    if model is None:
        return data
    if isinstance(model, dict) and isinstance(data, dict):
        return data | {key: _shaped(data.get(key, part), part) for key, part in model.items()}
    if isinstance(model, list) and isinstance(data, list):
        return [_shaped(item, model[0]) for item in data] if model else data
    if type(data) is type(model) or (isinstance(data, int | float) and isinstance(model, int | float)):
        return data
    raise Misfit("is damaged")
