"""Small decks, and a reader that sees a PDF as a printer would."""

from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

import wordlab
from wordlab.printing.art import Art
from wordlab.printing.export import printout


class Paper:
    def __init__(self, content):
        self.content = content
        self.pages = list(pypdfium2.PdfDocument(content))
        self.texts = [" ".join(page.get_textpage().get_text_range().split()) for page in self.pages]
        self.text = " ".join(self.texts)

    def pixels(self, page, scale=2):
        return np.asarray(self.pages[page].render(scale=scale).to_pil().convert("RGB")).astype(int)

    def share_of(self, colour, page=0):
        """How much of a page has exactly this colour."""
        return (self.pixels(page, 1) == colour).all(axis=2).mean()


@pytest.fixture
def as_game():
    """Gives a deck as one of a game that differs in some of what its Kind declares."""
    return lambda deck, **changes: wordlab.Deck.from_data(deck.to_data(), replace(deck.spec, **changes))


@pytest.fixture
def printed():
    return lambda deck, **options: Paper(printout(deck, **options).content)


@pytest.fixture
def read_pdf():
    return Paper


@pytest.fixture(scope="session")
def press(topics):
    return Art().press(topics)


@pytest.fixture(scope="session")
def topics():
    return wordlab.load("everyday").with_details(name="Quiz").with_table([f"Topic {n:03}" for n in range(66)])


@pytest.fixture(scope="session")
def syllables():
    cards = [{"syllable": "zug", "count": 7}, {"syllable": "qox", "count": 3, "action": "skip"}]
    return (
        wordlab.load("pantig")
        .with_details(name="Salita", about="")
        .with_look(language="en", hook=None)
        .with_table([*cards, {"syllable": "jiv", "count": 0}])
    )


@pytest.fixture(scope="session")
def tiles():
    deck = wordlab.load("world-airports").with_details(name="Hops", about="")
    deck = deck.with_table([{"letters": "QX", "count": 5, "points": 9}, {"letters": "T", "count": 2}])
    deck = deck.with_table([{"code": "FRA", "name": "Frankfurt", "runway": 7}, {"code": "NAN"}], "airports")
    return deck.with_table([{"front": "NS", "back": "NE", "count": 3}, {"front": "NS EW", "back": "NW SE"}], "routes")
