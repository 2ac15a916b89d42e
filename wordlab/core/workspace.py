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

# The fingerprints of what the first release copied in. It kept no record of its own.
_FIRST_RELEASE = {
    "air-routes.ipynb": "76770ce1c7153a14",
    "experiments.ipynb": "bec5cc37ea24025a",
    "lessons/1-last-letter.ipynb": "43110a81d7b4bbf7",
    "lessons/2-few-syllables.ipynb": "2adf5571e5538b29",
    "lessons/3-going-first.ipynb": "46c14da43a0c95a9",
    "my-class.ipynb": "16affa47275f0cc9",
    "start.ipynb": "e07a4bcac4b4cb30",
    "syllable-chain.ipynb": "0eee2d84123f6665",
    "topic-race.ipynb": "d31605b37c49695c",
    "decks/english-syllables.toml": "50f595d43214283c",
    "decks/everyday.toml": "ee3de69e4504909d",
    "decks/kids.toml": "be1b46abe32426fc",
    "decks/paksa.toml": "bb2b487340af7a77",
    "decks/pantig.toml": "933208c52f48c0db",
    "decks/svenska.toml": "eb765874aefc373c",
    "decks/world-airports.toml": "6932f12319362308",
}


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
    return path.parent / ".wordlab" / f"{path.name}.unwanted"


def _shipped() -> dict[str, Path]:
    """Each shipped file, by its path in a workspace."""
    notebooks = (path for path in sorted(NOTEBOOKS.rglob("*.ipynb")) if path.parent.name != ".ipynb_checkpoints")
    files = {path.relative_to(NOTEBOOKS).as_posix(): path for path in notebooks}
    return files | {f"decks/{path.name}": path for path in starters().values()}


def _is_replaceable(target: Path, given: Given | None, newest: str) -> bool:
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
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        stored = json.loads((workspace / RECORD).read_bytes())
        if stored["format"] == RECORD_FORMAT:
            return {name: Given(**given) for name, given in stored["files"].items()}
    return {name: Given(copied) for name, copied in _FIRST_RELEASE.items()}


def _keep(workspace: Path, record: dict[str, Given]) -> None:
    files = {name: given._asdict() for name, given in record.items()}
    content = json.dumps({"format": RECORD_FORMAT, "files": files}, indent=1)
    write_atomic(workspace / RECORD, content.encode(), durable=False, parents=True)
