"""Small pieces of English for messages, charts and print."""

from collections.abc import Iterable

_LONGEST_NAME = 40


def counted(number: float, thing: str, things: str = "") -> str:
    """1 card, 3 cards."""
    return f"{number:,g} {thing if number == 1 else things or thing + 's'}"


def roughly(number: float) -> str:
    """A count to two figures: 120 for 121.4."""
    return f"{float(f'{number:.2g}'):,.0f}"


def listed(items: Iterable[object]) -> str:
    """Q, Z and X/Y."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def shortened(text: str, most: int = 24) -> str:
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
