"""Bytes from the disk, within the limit on a file's size."""

from pathlib import Path

from wordlab.core.disk import check_size
from wordlab.core.errors import DeckError


def read_bytes(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size, path.name)
        return path.read_bytes()
    except OSError as error:
        remedy = "Check that it is there, and close any program that has it open."
        raise DeckError(f"{path.name}: it cannot be read ({error.strerror}). {remedy}") from error
