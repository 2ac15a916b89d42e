"""The arrays that the scripts in tools/ store for the estimate."""

import mmap
import struct
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo

import numpy as np

FOLDER = Path(__file__).parent.parent / "data" / "estimate"

Arrays = dict[str, np.ndarray]

# What stands before each member of a zip file ends with the lengths of two fields, which come next.
_MEMBER_HEADER = struct.Struct("<26xHH")


def stored_arrays(name: str, format: int) -> Arrays:
    """The arrays of an .npz file. Those in 8 bits are mapped, so they cost no time or memory until they are read."""
    with (FOLDER / name).open("rb") as file, ZipFile(file) as archive:
        contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        stored = {Path(member.filename).stem: _array(archive, member, contents) for member in archive.infolist()}
    if stored["format"] != format:
        raise ValueError(f"{name} is from another version of wordlab. Reinstall wordlab.")
    return stored


def _array(archive: ZipFile, member: ZipInfo, contents: mmap.mmap) -> np.ndarray:
    if member.compress_type != ZIP_STORED:
        with archive.open(member) as file:
            return np.lib.format.read_array(file)
    lengths = _MEMBER_HEADER.unpack_from(contents, member.header_offset)
    contents.seek(member.header_offset + _MEMBER_HEADER.size + sum(lengths))
    np.lib.format.read_magic(contents)
    shape, by_columns, dtype = np.lib.format.read_array_header_1_0(contents)
    array = np.ndarray(shape, dtype, contents, contents.tell(), order="F" if by_columns else "C")
    # A zip file does not align wider numbers, and NumPy is slow on those that are out of line.
    return array if dtype.itemsize == 1 else array.copy()


def as_array(texts: Iterable[str]) -> np.ndarray:
    """Texts as bytes, a line each: NumPy would pad its own strings to the longest."""
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def texts_of(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")


def numbered(texts: Iterable[str]) -> dict[str, int]:
    """Each text's position."""
    return dict(zip(texts, count()))


def in_groups(stored: Arrays) -> dict[str, Arrays]:
    """The arrays that are named "group.name", by group."""
    groups: dict[str, Arrays] = {}
    for key, array in stored.items():
        group, _, name = key.partition(".")
        if name:
            groups.setdefault(group, {})[name] = array
    return groups


def by_rows_in_8_bits(name: str, matrix: np.ndarray) -> Arrays:
    """A matrix as the encoder keeps it, with a scale for each row."""
    scale = np.abs(matrix).max(axis=1) / 127
    return {name: np.round(matrix / scale[:, None]).astype(np.int8), f"{name}.scale": scale}
