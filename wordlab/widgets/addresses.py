"""Where each screen is on the server that `wordlab` starts."""

from typing import NamedTuple
from urllib.parse import quote, urlencode


class Door(NamedTuple):
    """The way into a game's lab, known without loading the game."""

    title: str
    notebook: str
    starter: str


GAMES = {
    "topics": Door("Topic Race", "topic-race.ipynb", "everyday"),
    "syllables": Door("Syllable Chain", "syllable-chain.ipynb", "pantig"),
    "tiles": Door("Air Routes", "air-routes.ipynb", "world-airports"),
}


def app_address(notebook: str, **query: str) -> str:
    return f"/voila/render/{quote(notebook)}" + (f"?{urlencode(query)}" if query else "")


START_PAGE = app_address("start.ipynb")
