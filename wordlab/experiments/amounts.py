"""A measure's figures, as people read them."""

from math import inf, isfinite, isnan


def amount(value: float, unit: str = "number") -> str:
    """A measure's value, to the precision that matters."""
    if not isfinite(value):
        return "unknown"
    if unit == "share":
        near_an_end = 0 < abs(value) < 0.1 or 0.99 < value < 1
        return f"{value:z.1%}" if near_an_end else f"{value:z.0%}"
    if abs(value) >= 100:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 1 else f"{value:z.2f}"


def span(low: float, high: float, unit: str = "number") -> str:
    """An interval, with enough digits to tell its ends apart."""
    if isnan(low):
        return ""
    if high == inf:
        return "too few games"
    if low >= high or amount(low, unit) != amount(high, unit):
        return f"{amount(low, unit)} to {amount(high, unit)}"
    if unit == "share":
        return f"{low:z.1%} to {high:z.1%}"
    digits = 2 if abs(high) >= 1 else 3
    return f"{low:z,.{digits}f} to {high:z,.{digits}f}"
