"""Boards, dice, cards and words as HTML."""

from collections.abc import Collection, Sequence
from importlib.resources import files
from math import ceil

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.topics.engine.rules import Face
from wordlab.games.topics.engine.view import Spoken, View
from wordlab.widgets.html import classes, h, join
from wordlab.widgets.page import Page

LONG_TOPIC = 30  # letters
TRACK_IN_VIEW = 24
USUAL_ROWS = 2
MOST_ACROSS = 16
FEWEST_TILES = 14  # a board is laid out as if it had about so many

_LETTER_WIDTH = 0.7  # in em
_PIPS = {1: [4], 2: [0, 8], 3: [0, 4, 8], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}  # in a 3 × 3 grid
_SIGNS = {"free": "★", "remove": "✕"}


class StyledPage(Page):
    """A page that brings the style sheet for these pieces."""

    _css = (files(__package__) / "race.css").read_text("utf-8")


def board(
    view: View, seat: int, _: Catalogue, rows: int = USUAL_ROWS, do: str = "", live: Collection[str] = ()
) -> Markup:
    """A seat's letter board. The `live` spaces are buttons for `do`, and a free cover can be made by key too."""
    changed = view.turn.changed if view.turn.target == seat else []

    def tile(space: str) -> Markup:
        covered = space in view.covered[seat]
        state = classes({"tr-covered": covered, "tr-changed": space in changed})
        is_long = len(space) > 2
        label = h("span", space, style=is_long and f"--length: {len(space) * _LETTER_WIDTH:.1f}")
        name = _("{space}, covered", space=space) if covered else _("{space}, open", space=space)
        if space not in live:
            return h("div.tr-tile", label, cls=state, title=name)
        key = space.lower().replace("/", " ") if do == "cover" else None
        return h("button.tr-tile", label, cls=state, title=name, do=do, args={"space": space}, key=key)

    style = f"--across: {_across(len(view.spaces), rows)}; --colour: var(--wl-seat-{seat})"
    return h("div.tr-board", map(tile, view.spaces), style=style)


def dice(roll: int, face: Face, _: Catalogue) -> Markup:
    pips = [h("i", style=f"grid-area: {pip // 3 + 1} / {pip % 3 + 1}") for pip in _PIPS[roll]]
    number = h("span.tr-die.tr-pips", pips, role="img", aria_label=_("Rolled {number}", number=roll))
    return join(number, h("span.tr-die", _face_name(face, _)))


def track(faces: Sequence[Face], pawn: int, _: Catalogue) -> Markup:
    """The whole loop, or on a long one the stretch ahead of the pawn."""
    start = 0 if len(faces) <= TRACK_IN_VIEW else pawn
    cells = []
    for step in range(min(len(faces), TRACK_IN_VIEW)):
        place = (start + step) % len(faces)
        sign = _SIGNS.get(str(faces[place]), faces[place])
        here = place == pawn
        cells.append(h("span", here and "● ", sign, cls=here and "tr-pawn", title=_face_name(faces[place], _)))
    return h("div.tr-track", cells, aria_label=_("The track"))


def card(topic: str, note: object = "", face_down: bool = False) -> Markup:
    title = h("div.tr-topic", topic, cls=len(topic) > LONG_TOPIC and "tr-long")
    return h("div.tr-card", title, bool(note) and h("div.wl-note", note), cls=face_down and "tr-down")


def word(said: Spoken, _: Catalogue) -> Markup:
    return h("span.tr-word", word_label(said, _), cls=f"tr-{said.result}")


def word_label(said: Spoken, _: Catalogue, doubted: bool = False) -> Markup:
    """A word that was said, marked by what it did."""
    refusal = "? " if doubted else "✗ "
    mark = {"counts": "✓ ", "rejected": refusal}.get(said.result)
    # Translators: notes beside a word that does not count.
    aside = {"repeated": _("repeated"), "late": _("late")}.get(said.result)
    return join(mark, said.word or said.space, aside and h("small", f" {aside}"))


def go(label: str, do: str, **args: object) -> Markup:
    """The button for whatever comes next, which Space or Enter presses."""
    key = h("kbd", "Space")
    return h("button.wl-button.wl-primary", label, key, do=do, args=args, key="space enter", type="button")


def _face_name(face: Face, _: Catalogue) -> str:
    if face == "free":
        return _("Free")
    if face == "remove":
        return _("Remove")
    # Translators: s is for seconds.
    return _("{seconds} s", seconds=face)


def _across(spaces: int, rows: int) -> int:
    """How many tiles go in a row. A short board takes fewer rows, or its tiles would be huge."""
    lines = max(rows, spaces // MOST_ACROSS)
    fewest = min(spaces, FEWEST_TILES // rows + 2)
    return max(ceil(spaces / lines), fewest)
