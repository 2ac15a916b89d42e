"""Estimates kept on disk, so that a reopened lab and its simulations need not make them again.

Only time depends on it: whatever cannot be read is made afresh, and whatever cannot be written is not kept.
"""

import hashlib
import json
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

MOST_VERSIONS = 3  # of wordlab or its library, whose estimates are kept side by side
_READ_UP_TO = 500_000  # bytes of a file: a model differs from its first layer on


class Estimate(NamedTuple):
    words: tuple[str, ...]
    shares: tuple[float, ...]
    trust: float
    stand_ins: tuple[str, ...]  # library topics whose lists could be taken in its place, best first


def kept(topic: str) -> Estimate | None:
    """The estimate that this version of wordlab made of a topic before, if any."""
    try:
        words, shares, trust, stand_ins = json.loads(_path(topic).read_text(encoding="utf-8"))
        return Estimate(tuple(words), tuple(shares), float(trust), tuple(stand_ins))
    except (OSError, ValueError, TypeError):
        return None


def keep(topic: str, estimate: Estimate) -> None:
    """Keep an estimate. The first of a new version clears away those of the oldest."""
    path = _path(topic)
    with suppress(OSError):
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
            versions = sorted(folder().iterdir(), key=lambda version: version.stat().st_mtime)
            for old in versions[:-MOST_VERSIONS]:
                shutil.rmtree(old)
        path.write_text(json.dumps(estimate), encoding="utf-8")


def folder() -> Path:
    return user_cache_path("wordlab", appauthor=False) / "estimates"


def _path(topic: str) -> Path:
    return folder() / _version() / _digest(topic.encode(errors="replace"))


@cache
def _version() -> str:
    """Changes with any of the code, lists and models that make an estimate."""
    here = Path(__file__).parent
    paths = (path for pattern in ("**/*.py", "data/topics/en/*", "data/estimate/*") for path in here.glob(pattern))
    parts = []
    for path in sorted(paths):
        with path.open("rb") as file:
            parts.append(f"{path.stat().st_size} {_digest(file.read(_READ_UP_TO))}")
    return _digest(" ".join(parts).encode())


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
