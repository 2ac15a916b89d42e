"""Syllable cards on screen."""

from collections.abc import Container, Iterable
from pathlib import Path

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.syllables.engine.tables import Card
from wordlab.games.syllables.engine.wording import in_brief, printed_name, told
from wordlab.widgets.html import h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane


class CardPage(Page):
    _css = (Path(__file__).parent / "syllables.css").read_text("utf-8")


def use_card_page(pane: Pane, cls: str = "") -> None:
    """Give a pane a page that can draw cards."""
    pane.page = CardPage(pane, cls=cls)
    pane.children = (pane.page,)


def card(
    face: Card, _: Catalogue, cls: str = "", tag: str = "", do: str = "", number: int = 0, key: str = ""
) -> Markup:
    """A card, with a `tag` above it. With `do` it is a button, which sends the card's `number`."""
    action = printed_name(_, face.action) if face.action else ""
    parts = [
        tag and h("span.sy-tag", tag),
        key and h("kbd", key.upper()),
        h("b", face.syllable, style=f"--letters: {max(3, _width(face.syllable))}"),
        action and h("span.sy-action", action, h("small", in_brief(_, face.action))),
    ]
    tip = told(_, face.action).on_card if action else None
    if not do:
        return h("span.sy-card", parts, cls=cls, title=tip)
    name = f"{face.syllable} {action}".strip()
    return h(
        "button.sy-card", parts, cls=cls, title=tip, aria_label=name, do=do, args={"number": number}, key=key or None
    )


def plain(face: Card) -> Card:
    """The card without its action, where that plays no part."""
    return face._replace(action="")


def spelt_out(syllables: Iterable[str], marked: Container[int] = (), cls: str = "") -> Markup:
    """A word as a strip of small cards, with those at the marked places underlined."""
    parts = [h("u" if place in marked else "span", syllable) for place, syllable in enumerate(syllables)]
    return h("span.sy-word", parts, cls=cls)


def _width(syllable: str) -> float:
    """In ordinary letters."""
    return len(syllable) + sum(letter in "mw" for letter in syllable) / 2
