"""Which seats win most, and what people call them."""

from collections.abc import Sequence

import pandas as pd

from wordlab.words.phrases import listed


def leading_seats(wins: pd.DataFrame) -> list[int]:
    """The seats with the highest share of wins: several, if they tie."""
    return [seat for seat, share in enumerate(wins.value) if share == wins.value.max()]


def seats_that(seats: Sequence[int], one: str, several: str) -> str:
    """Seats with a verb that agrees, to start a sentence: "Seat 2 wins", "The starter and seat 3 win"."""
    names = listed(f"seat {seat + 1}" if seat else "the starter" for seat in seats)
    return f"{names.capitalize()} {one if len(seats) == 1 else several}"
