"""Syllable cards on screen."""

from collections.abc import Container, Iterable
from pathlib import Path

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.syllables.engine.tables import Card
from wordlab.games.syllables.engine.wording import in_brief, printed_name, told
from wordlab.widgets.html import h
from wordlab.widgets.page import Page

CARD_BACK = h("span.sy-card.sy-back")
_NARROWEST = 3  # letters; a shorter syllable is set no larger


class CardPage(Page):
    """A page that can draw cards."""

    _css = (Path(__file__).parent / "syllables.css").read_text("utf-8")


def card(face: Card, _: Catalogue, cls: str = "", tag: str = "") -> Markup:
    """A card, with a `tag` above it."""
    label = h("span.sy-tag", tag) if tag else None
    return h("span.sy-card", label, _face(face, _), cls=cls, title=_tip(face, _))


def card_button(face: Card, _: Catalogue, do: str, number: int, cls: str = "", key: str = "") -> Markup:
    """A card that sends its `number` when it is clicked, or when its key is pressed."""
    name = f"{face.syllable} {printed_name(_, face.action)}" if face.action else face.syllable
    label = h("kbd", key.upper()) if key else None
    wiring = {"do": do, "args": {"number": number}, "key": key or None}
    return h("button.sy-card", label, _face(face, _), cls=cls, title=_tip(face, _), aria_label=name, **wiring)


def plain(face: Card) -> Card:
    """The card without its action, where that plays no part."""
    return face._replace(action="")


def spelt_out(syllables: Iterable[str], marked: Container[int] = (), cls: str = "") -> Markup:
    """A word as a strip of small cards, with those at the marked places underlined."""
    parts = [h("u" if place in marked else "span", syllable) for place, syllable in enumerate(syllables)]
    return h("span.sy-word", parts, cls=cls)


def _face(face: Card, _: Catalogue) -> list[Markup]:
    parts = [h("b", face.syllable, style=f"--letters: {max(_NARROWEST, _width(face.syllable))}")]
    if face.action:
        parts.append(h("span.sy-action", printed_name(_, face.action), h("small", in_brief(_, face.action))))
    return parts


def _tip(face: Card, _: Catalogue) -> str | None:
    return told(_, face.action).on_card if face.action else None


def _width(syllable: str) -> float:
    """In ordinary letters."""
    return len(syllable) + sum(letter in "mw" for letter in syllable) / 2
