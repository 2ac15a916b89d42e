"""The user's folder: it gets the notebooks and starter decks, and later their new versions."""

import hashlib
import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wordlab.core.disk import write_atomic
from wordlab.core.shipped import NOTEBOOKS, starters

RECORD = Path(".wordlab", "shipped.json")
RECORD_FORMAT = 1

# What the first release copied in. It kept no record of its own.
_FIRST_RECORD = Path(__file__).with_name("first-release.json")


class Given(NamedTuple):
    """What a workspace has had of one shipped file, as fingerprints."""

    copied: str  # the version that was put under its name
    answered: str = ""  # the latest version that was offered beside it, and taken or declined


def furnish(workspace: Path) -> None:
    """Copy in what is missing, and renew what the user never changed or played with."""
    if workspace.exists() and not workspace.is_dir():
        raise ValueError(f"{workspace} is a file, not a folder. Give the folder that holds your decks.")
    before = _record(workspace)
    record = dict(before)
    for name, source in _shipped().items():
        target = workspace / name
        newest = fingerprint(source)
        if _unwanted(target).exists() and not os.path.lexists(target):
            continue
        if not os.path.lexists(target) or _is_replaceable(target, record.get(name), newest):
            write_atomic(target, source.read_bytes(), durable=False, parents=True)
        if fingerprint(target) == newest:
            record[name] = Given(newest)
    if record != before or not (workspace / RECORD).exists():
        with suppress(OSError):  # a read-only workspace can still be looked at
            _keep(workspace, record)


def mark_as_unwanted(deck: Path) -> None:
    """Keep `furnish` from copying back a starter that the user has renamed or removed."""
    if deck.stem in starters():
        write_atomic(_unwanted(deck), b"", durable=False, parents=True)


def newer(workspace: Path) -> list[str]:
    """The files whose new version was held back, and has not yet been taken or declined."""
    if not (workspace / RECORD).exists():
        return []
    record = _record(workspace)
    return [
        name
        for name, source in _shipped().items()
        if (workspace / name).exists() and fingerprint(source) not in record.get(name, ())
    ]


def take_newer(workspace: Path, name: str) -> Path:
    """Put the new version beside the user's own, and give its path."""
    own = workspace / name
    stems = (f"{own.stem}-new" if number == 1 else f"{own.stem}-new-{number}" for number in count(1))
    beside = next(own.with_stem(stem) for stem in stems if not os.path.lexists(own.with_stem(stem)))
    write_atomic(beside, _shipped()[name].read_bytes())
    decline_newer(workspace, name)
    return beside


def decline_newer(workspace: Path, name: str) -> None:
    """Stop offering this version. A later one is offered again."""
    record = _record(workspace)
    record[name] = record.get(name, Given(""))._replace(answered=fingerprint(_shipped()[name]))
    _keep(workspace, record)


def fingerprint(path: Path) -> str:
    """The same for two copies unless a person edited one. Running and saving a notebook is no edit."""
    try:
        content = path.read_bytes().replace(b"\r\n", b"\n")
    except OSError:
        return "unreadable"
    if path.suffix == ".ipynb":
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            sources = ("".join(cell["source"]) for cell in json.loads(content)["cells"])
            content = json.dumps([source for source in sources if source.strip()]).encode()
    return hashlib.sha256(content).hexdigest()[:16]


def _unwanted(path: Path) -> Path:
    """The empty file that marks a starter as renamed or removed."""
    return path.parent / ".wordlab" / f"{path.name}.unwanted"


def _shipped() -> dict[str, Path]:
    """Each shipped file, by its path in a workspace."""
    notebooks = (path for path in sorted(NOTEBOOKS.rglob("*.ipynb")) if path.parent.name != ".ipynb_checkpoints")
    files = {path.relative_to(NOTEBOOKS).as_posix(): path for path in notebooks}
    return files | {f"decks/{path.name}": path for path in starters().values()}


def _is_replaceable(target: Path, given: Given | None, newest: str) -> bool:
    """Whether a file is an older version that nobody has changed or played with."""
    if target.is_symlink() or not target.is_file() or not os.access(target, os.W_OK):
        return False
    if target.stat().st_size == 0:  # what a full disk leaves
        return True
    outdated = given is not None and given.copied != newest and fingerprint(target) == given.copied
    return outdated and not _is_in_use(target)


def _is_in_use(deck: Path) -> bool:
    """Whether a deck has playtests, a draft or a saved game, all of which were made for the cards that it has now."""
    notes = deck.parent / ".wordlab" / deck.name
    if any(deck.parent.glob(f"{deck.stem}.playtests*.json")) or any(notes.glob("drafts/*")):
        return True
    return any(b'"log"' in note.read_bytes() for note in notes.glob("*.json"))


def _record(workspace: Path) -> dict[str, Given]:
    """What the workspace has been given. One with no sound record is taken for one of the first release."""
    try:
        return _read_record(workspace / RECORD)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return _read_record(_FIRST_RECORD)


def _read_record(path: Path) -> dict[str, Given]:
    stored = json.loads(path.read_bytes())
    if stored["format"] != RECORD_FORMAT:
        raise ValueError(f"{path} is of another format.")
    return {name: Given(**given) for name, given in stored["files"].items()}


def _keep(workspace: Path, record: dict[str, Given]) -> None:
    files = {name: given._asdict() for name, given in record.items()}
    content = json.dumps({"format": RECORD_FORMAT, "files": files}, indent=1)
    write_atomic(workspace / RECORD, content.encode(), durable=False, parents=True)
