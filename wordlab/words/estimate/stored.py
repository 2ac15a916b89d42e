"""The arrays that the scripts in tools/ store for the estimate."""

from collections.abc import Iterable
from importlib.resources import files

import numpy as np


def stored_arrays(name: str, format: int) -> dict[str, np.ndarray]:
    with (files("wordlab.words") / "data" / "estimate" / name).open("rb") as file:
        stored = dict(np.load(file))
    if stored["format"] != format:
        raise ValueError(f"{name} is from another version of wordlab. Reinstall wordlab.")
    return stored


def as_array(texts: Iterable[str]) -> np.ndarray:
    """Texts as bytes, a line each: NumPy would pad its own strings to the longest."""
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def texts_of(array: np.ndarray) -> list[str]:
    return array.tobytes().decode().split("\n")


def in_groups(stored: dict[str, np.ndarray]) -> dict[str, dict[str, np.ndarray]]:
    """The arrays that are named "group.name", by group."""
    groups: dict[str, dict[str, np.ndarray]] = {}
    for key, array in stored.items():
        group, _, name = key.partition(".")
        if name:
            groups.setdefault(group, {})[name] = array
    return groups


def by_rows_in_8_bits(name: str, matrix: np.ndarray) -> dict[str, np.ndarray]:
    """A matrix as the encoder keeps it, with a scale for each row."""
    scale = np.abs(matrix).max(axis=1) / 127
    return {name: np.round(matrix / scale[:, None]).astype(np.int8), f"{name}.scale": scale}
