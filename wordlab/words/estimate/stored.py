"""The arrays that the scripts in tools/ store for the estimate."""

from importlib.resources import files

import numpy as np


def stored_arrays(name: str, format: int) -> dict[str, np.ndarray]:
    with (files("wordlab.words") / "data" / "estimate" / name).open("rb") as file:
        stored = dict(np.load(file))
    if stored["format"] != format:
        raise ValueError(f"{name} is from another version of wordlab. Reinstall wordlab.")
    return stored
