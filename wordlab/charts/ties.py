"""A title that names the lowest or the highest of some figures names all that tie for it."""

from collections.abc import Sequence

import pandas as pd

from wordlab.words.phrases import listed, some

_DECIMALS = 9  # figures that differ only after these are the same sum, added up in another order


def lowest(figures: pd.Series, count: int = 1) -> list[str]:
    """The names of so many figures, lowest first, and of any that tie with the last of those."""
    tied = figures.dropna().round(_DECIMALS).nsmallest(count, keep="all")
    return [str(name) for name in tied.index]


def highest(figures: pd.Series, count: int = 1) -> list[str]:
    return lowest(-figures, count)


def named(names: Sequence[str], most: int = 3) -> str:
    """Q, Z and X/Y; or, where that would be long, Q, Z, J and 5 more."""
    return listed(names) if len(names) <= most + 1 else some(names, most)
