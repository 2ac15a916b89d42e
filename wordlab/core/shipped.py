"""Where the starter decks and notebooks are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_HOME = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
DECKS = _HOME / "decks"
NOTEBOOKS = _HOME / "notebooks"


def starters() -> dict[str, Path]:
    """Each starter deck's file, by its name."""
    return {path.stem: path for path in sorted(DECKS.glob("*.toml"))}
