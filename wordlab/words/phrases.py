"""Small pieces of English for messages, charts and print."""

from collections.abc import Iterable

_LONGEST_NAME = 40


def counted(number: float, thing: str, things: str = "") -> str:
    """1 card, 3 cards."""
    figure = f"{number:,.0f}" if number % 1 == 0 else f"{number:,g}"  # "g" would write a million as 1e+06
    several = things or f"{thing}s"
    return f"{figure} {thing if number == 1 else several}"


def roughly(number: float) -> str:
    """A count to two figures: 120 for 121.4."""
    return f"{float(f'{number:.2g}'):,.0f}"


def listed(items: Iterable[object], most: int | None = None) -> str:
    """Q, Z and X/Y; or, with `most` at 1, Q and 2 more."""
    names = [str(item) for item in items]
    if most is not None and len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    *first, last = names or [""]
    return f"{', '.join(first)} and {last}" if first else last


def shortened(text: str, most: int = 24) -> str:
    """The text in at most so many characters, with an ellipsis if it was cut."""
    return text if len(text) <= most else text[: most - 1] + "…"


def some(items: Iterable[str], most: int) -> str:
    """ba, ka and 12 more."""
    items = list(items)
    shown = ", ".join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def name_after(items: Iterable[str]) -> str:
    """A name for a list, from its first items: Bahay, guro, lapis."""
    first = list(items)[:3]
    # It is printed as the game's title, so it ends with a whole item.
    while len(first) > 1 and len(", ".join(first)) > _LONGEST_NAME:
        first.pop()
    name = shortened(", ".join(first), _LONGEST_NAME)
    return name[:1].upper() + name[1:]
