"""The start page: the games, the user's decks, and the way into each lab."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

from ipywidgets import Box
from markupsafe import Markup

from wordlab.core.kind import Kind
from wordlab.core.registry import kinds
from wordlab.files.shipped import starters
from wordlab.files.store import decks_in
from wordlab.widgets.addresses import app_address
from wordlab.widgets.html import h
from wordlab.widgets.page import Page, Style, static
from wordlab.words.alphabets import LANGUAGE_NAMES

EXTRAS = {
    "my-class.ipynb": ("Make a game for my class", "Paste this week's words or topics, then project or print."),
    "experiments.ipynb": ("Experiments", "Compare two versions, sweep a rule, or let the lab tune a deck."),
}


class StartPage(Page):
    _css = static("start.css")

    def __init__(self, workspace: Path) -> None:
        super().__init__(cls="wl-grow wl-scroll")
        self.workspace = workspace
        decks = {path: _details(path) for path in decks_in(workspace)}
        games = [
            self._game(game, {path: details for path, details in decks.items() if details.get("kind") == game.name})
            for game in kinds()
            if game.notebook
        ]
        head = h(
            "header",
            h("h1.wl-brand", "wordlab"),
            h("p", "Find out what is wrong with a word game before you print it."),
        )
        lessons = {f"lessons/{path.name}": _lesson(path) for path in sorted(workspace.glob("lessons/*.ipynb"))}
        extras = [
            self._extra(name, *words) for name, words in (EXTRAS | lessons).items() if (workspace / name).exists()
        ]
        foot = h(
            "p.wl-note",
            "Your decks are files in ",
            h("code", workspace),
            ". ",
            h("a", "Open it in JupyterLab", href="/lab/tree/"),
        )
        self.show(h("main.wl-start", head, h("div.wl-games", games), h("div.wl-extras", extras), foot))

    def _game(self, game: Kind, decks: dict[Path, dict[str, Any]]) -> Markup:
        notebook = game.notebook
        shipped = starters()
        rows = []
        for path in sorted(decks, key=lambda p: (p.stem in shipped, p.stem not in game.starters[:1], p.stem)):
            deck, name = path.relative_to(self.workspace).as_posix(), str(decks[path].get("name") or path.stem)
            link = h("a", name, href=app_address(notebook, deck=deck), title=decks[path].get("about") or deck)
            project = app_address(notebook, deck=deck, tab="projector")
            language = LANGUAGE_NAMES.get(str(decks[path].get("language")), "starter")
            mark = h("span.wl-badge", language if path.stem in shipped else "yours")
            rows.append(
                h("li", link, mark, h("a.wl-push.wl-note", "Projector", href=project, aria_label=f"Project {name}"))
            )
        ways = [
            h(
                "a.wl-button.wl-primary",
                "Open the lab",
                href=app_address(notebook),
                aria_label=f"Open the {game.title} lab",
            ),
            h("a.wl-button", "As a notebook", href=f"/lab/tree/{notebook}", aria_label=f"{game.title} as a notebook"),
        ]
        art = h(
            "div.wl-art",
            [h("span" if piece.isalpha() else "b", piece) for piece in game.emblem.split()],
            aria_hidden="true",
        )
        body = h("div.wl-stack", h("h2", game.title), h("p", game.blurb), h("div.wl-row", ways), h("ul", rows))
        return h(f"section.wl-card.wl-game.wl-{game.name}-game", art, body)

    def _extra(self, notebook: str, title: str, blurb: str) -> Markup:
        return h("a.wl-card", h("strong", title), h("span.wl-note", blurb), href=app_address(notebook))


def _details(path: Path) -> dict[str, Any]:
    """A deck file's opening lines. Its tables are left unread, so that a fault in them is met in the lab."""
    try:
        return tomllib.loads(path.read_text("utf-8-sig", "replace").partition("\n[")[0])
    except (OSError, ValueError):
        return {}


def _lesson(path: Path) -> tuple[str, str]:
    try:
        title = json.loads(path.read_text("utf-8"))["metadata"]["title"]
    except (OSError, ValueError, LookupError):
        title = path.stem
    return title, "A 20-minute lesson."


def start_page(folder: str | os.PathLike[str] = ".") -> Box:
    """The start page for a workspace."""
    return Box([Style(), StartPage(Path(folder).resolve())], _dom_classes=("wl-box", "wl-root"))
