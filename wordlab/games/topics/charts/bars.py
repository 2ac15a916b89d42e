"""What the charts with a bar or a mark for each space have in common."""

import pandas as pd

MOST_LABELS = 60


def saved_column(before: pd.DataFrame | None, column: str, now: pd.DataFrame) -> pd.Series | None:
    """The saved deck's figures for the spaces that the board has now, if it has any."""
    if before is None or before[column].isna().all():
        return None
    return before[column].reindex(now.index)


def percent(share: float) -> str:
    """To two figures: 4.2%, 42%."""
    return f"{share:.1%}" if round(share, 3) < 0.1 else f"{share:.0%}"
