"""Reading files within a limit, and writing them so that a crash loses nothing."""

import errno
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from wordlab.core.errors import DeckError

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_ABANDONED_AFTER = 3600  # seconds
_FULL = "the disk is full. Free some space, or save elsewhere"
_LOCKED = "the file or its folder is read-only, or another program has it open. Close that, or save elsewhere"
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.EACCES: _LOCKED,
    errno.EPERM: _LOCKED,
    errno.EROFS: _LOCKED,
    errno.ENOENT: "its folder does not exist. Make the folder, or save elsewhere",
    errno.EISDIR: "that is a folder. Give a file name",
}


class SaveError(DeckError, OSError):
    """A file could not be written. What was there before is untouched."""


def not_saved(name: str, error: OSError) -> SaveError:
    """A failed write in plain words, under a name that the designer knows."""
    error = error.__cause__ if isinstance(error.__cause__, OSError) else error
    cause = _CAUSES.get(error.errno or 0, f"{error.strerror or error}. Save elsewhere")
    return SaveError(f"{name} was not saved: {cause}. Your edits are still here.")


def check_size(size: int, name: str, when: str = "") -> None:
    """Refuse a file that is too large to read. `when` completes "the file is over 20 MB"."""
    if size > MOST_BYTES:
        remedy = "Keep only the sheets and columns that the deck needs."
        raise DeckError(f"{name}: the file is over {MOST_MEGABYTES} MB{when}. {remedy}")


def check_folder(path: Path) -> None:
    """Refuse a path in a missing folder before the work of making its file."""
    if not os.path.isdir(path.parent):
        raise SaveError(f"{path}: there is no folder {path.parent}. Make it, or choose another.")


def read_bytes(path: Path) -> bytes:
    try:
        check_size(path.stat().st_size, path.name)
        return path.read_bytes()
    except OSError as error:
        remedy = "Check that it is there, and close any program that has it open."
        raise DeckError(f"{path.name}: it cannot be read ({error.strerror}). {remedy}") from error


def write_atomic(path: str | os.PathLike[str], content: bytes, durable: bool = True, parents: bool = False) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new. `durable` outlasts a power cut."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".wordlab-{secrets.token_hex(4)}.part")
    try:
        if parents:
            target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        with open(partial, "xb") as file:
            file.write(content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, partial)
        _replace(partial, target)
    except OSError as error:
        raise not_saved(Path(path).name, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()
    if durable:
        _sweep(target.parent)


def _replace(source: Path, target: Path) -> None:
    # On Windows, virus scanners and sync clients hold a new file for a moment.
    for pause in (0.02, 0.1, 0.3):
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    os.replace(source, target)


def _sweep(folder: Path) -> None:
    """Remove the halves that killed saves left behind."""
    with suppress(OSError):
        for path in folder.glob(".wordlab-*.part"):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink()
