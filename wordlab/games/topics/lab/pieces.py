"""Boards, dice, cards and words as HTML."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import Any

from markupsafe import Markup

from wordlab.games.topics.engine.rules import Face
from wordlab.widgets.html import classes, h

_PIPS = {1: "5", 2: "19", 3: "159", 4: "1379", 5: "13579", 6: "134679"}
_TRACK_IN_VIEW = 24


def board(
    view: dict[str, Any], seat: int, rows: int = 2, do: str = "", live: Collection[str] = (), keys: bool = True
) -> Markup:
    """A seat's letter board. The `live` spaces are buttons for `do`."""
    spaces, turn = view["spaces"], view["turn"]
    changed = turn["changed"] if turn and turn["target"] == seat else []

    def tile(space: str) -> Markup:
        covered = space in view["covered"][seat]
        state = classes({"tr-covered": covered, "tr-changed": space in changed})
        key = space.lower().replace("/", " ") if keys else None
        wiring = {"do": do, "args": {"space": space}, "key": key} if space in live else {}
        label = h("span", space, style=f"--length: {len(space) * 0.7:.1f}" if len(space) > 2 else None)
        name = f"{space}, {'covered' if covered else 'open'}"
        return h("button.tr-tile" if wiring else "div.tr-tile", label, cls=state, title=name, **wiring)

    lines = max(rows, len(spaces) // 16)
    fewest = min(len(spaces), 14 // rows + 2)  # across, or a short board would get huge tiles
    across = max(ceil(len(spaces) / lines), fewest)
    return h("div.tr-board", map(tile, spaces), style=f"--across: {across}; --colour: var(--wl-seat-{seat})")


def dice(roll: int, face: Face) -> list[Markup]:
    pips = [h("i", style=f"grid-area: {(int(p) + 2) // 3} / {(int(p) - 1) % 3 + 1}") for p in _PIPS[roll]]
    special = face.title() if isinstance(face, str) else f"{face} s"
    return [h("span.tr-die.tr-pips", pips, role="img", aria_label=f"Rolled {roll}"), h("span.tr-die", special)]


def track(faces: Sequence[Face], pawn: int) -> Markup:
    """The whole loop, or on a long one the stretch ahead of the pawn."""
    start = 0 if len(faces) <= _TRACK_IN_VIEW else pawn
    places = [(start + step) % len(faces) for step in range(min(len(faces), _TRACK_IN_VIEW))]
    signs = [{"free": "★", "remove": "✕"}.get(str(faces[place]), faces[place]) for place in places]
    cells = [
        h("span.tr-pawn", "● ", sign, title=faces[place]) if place == pawn else h("span", sign, title=faces[place])
        for place, sign in zip(places, signs)
    ]
    return h("div.tr-track", cells, aria_label="The track")


def card(topic: str, note: Any = "", face_down: bool = False) -> Markup:
    title = h("div.tr-topic", topic, cls=len(topic) > 30 and "tr-long")
    return h("div.tr-card", title, bool(note) and h("div.wl-note", note), cls=face_down and "tr-down")


def word(said: dict[str, Any], *more: Any, doubted: bool = False, **wiring: Any) -> Markup:
    """A word that was said, marked by what it did."""
    aside = said["result"] in ("repeated", "late") and h("small", f" {said['result']}")
    label = (
        {"counts": "✓ ", "rejected": "? " if doubted else "✗ "}.get(said["result"]),
        said["word"] or said["space"],
        aside,
        more,
    )
    return h("button.tr-word" if wiring else "span.tr-word", label, cls=f"tr-{said['result']}", **wiring)


def go(label: str, do: str, **args: Any) -> Markup:
    """The button for whatever comes next, which Space or Enter presses."""
    return h(
        "button.wl-button.wl-primary", label, h("kbd", "Space"), do=do, args=args, key="space enter", type="button"
    )
