"""Small pieces of English for messages, charts and print."""

from collections.abc import Iterable


def counted(number: float, thing: str, things: str = "") -> str:
    """1 card, 3 cards."""
    return f"{number:,g} {thing if number == 1 else things or thing + 's'}"


def listed(items: Iterable[object]) -> str:
    """Q, Z and X/Y."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def shortened(text: str, most: int = 24) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
