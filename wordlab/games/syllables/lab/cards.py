"""Syllable cards on screen."""

from collections.abc import Container, Iterable
from pathlib import Path
from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.tables import ACTIONS, Card, action_name
from wordlab.widgets.html import h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane


class CardPage(Page):
    _css = (Path(__file__).parent / "syllables.css").read_text("utf-8")


def use_card_page(pane: Pane, cls: str = "") -> None:
    """Give a pane a page that can draw cards."""
    pane.page = CardPage(pane, cls=cls)
    pane.children = (pane.page,)


def _width(syllable: str) -> float:
    """In ordinary letters."""
    return len(syllable) + sum(letter in "mw" for letter in syllable) / 2


def own_words(deck: Deck) -> set[str]:
    """The words that the designer or teacher has added, which the table stars and hints favour."""
    return {row["word"] for row in deck.rows("words") if row["use"] == "allow"}


def card(face: Card, language: str, cls: str = "", tag: str = "", **wiring: Any) -> Markup:
    """A card, with a `tag` above it. It is a button if it has a `do`."""
    action = action_name(face.action, language)
    band = action and h("span.sy-action", action, h("small", ACTIONS[face.action].brief))
    key = wiring.get("key") and h("kbd", wiring["key"].upper())
    return h(
        "button.sy-card" if "do" in wiring else "span.sy-card",
        tag and h("span.sy-tag", tag),
        key,
        h("b", face.syllable, style=f"--letters: {max(3, _width(face.syllable))}"),
        band,
        cls=cls,
        title=ACTIONS[face.action].help if action else None,
        aria_label=f"{face.syllable} {action}".strip() if "do" in wiring else None,
        **wiring,
    )


def spelt_out(syllables: Iterable[str], marked: Container[int] = (), cls: str = "") -> Markup:
    """A word as a strip of small cards, with those at the marked places underlined."""
    parts = [h("u" if place in marked else "span", syllable) for place, syllable in enumerate(syllables)]
    return h("span.sy-word", parts, cls=cls)
