"""The start page: the games, the user's decks, and the way into each lab."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ipywidgets import Box
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.kind import Kind
from wordlab.core.registry import kinds
from wordlab.core.shipped import starters
from wordlab.core.workspace import decline_newer, newer, take_newer
from wordlab.files import shelf
from wordlab.files.store import Store, Version
from wordlab.widgets.addresses import app_address, notebook_address
from wordlab.widgets.html import button, h
from wordlab.widgets.notices import Notices
from wordlab.widgets.page import Page
from wordlab.widgets.wire import static
from wordlab.words.languages import language_name
from wordlab.words.phrases import shortened

EXTRAS = {
    "my-class.ipynb": ("Make a game for my class", "Paste this week's words or topics, then project or print."),
    "experiments.ipynb": ("Experiments", "Compare two versions, sweep a rule, or let the lab tune a deck."),
}
GUIDES = {
    "design-a-deck.ipynb": "Design a deck in Python",
    "your-own-game.ipynb": "Your own game",
    "how-far-to-trust-it.ipynb": "How far to trust it",
}
DECKS_SHOWN = 4  # for each game; the rest are behind "3 more"
SAVES_OFFERED = 5
_COLOURS = ("#0f6ea8", "#b8501a", "#0b6b57", "#6b3fa0", "#a3294f", "#4a5868")


class Listed(NamedTuple):
    deck: Deck
    path: Path
    changed: datetime


class StartPage(Page):
    _css = static("start.css")

    def __init__(self, workspace: Path, notices: Notices) -> None:
        super().__init__(self, cls="wl-grow wl-scroll")
        self.workspace = workspace
        self.notices = notices
        self.guard = notices.guard
        with self.guard():
            self.draw()

    def draw(self) -> None:
        decks: list[Listed] = []
        broken: list[Markup] = []
        for path in shelf.deck_files(self.workspace):
            try:
                decks.append(Listed(Store(path).open(), path, shelf.last_changed(path)))
            except DeckError as error:
                broken.append(self._broken(path, error))
        games = [self._game(game, number, decks) for number, game in enumerate(kinds())]
        motto = h("p", "Find out what is wrong with a word game before you print it.")
        head = h("header", h("h1.wl-brand", "wordlab"), motto)
        folder = h("a", "Open it in JupyterLab", href=notebook_address())
        foot = h("p.wl-note", "Your decks are files in ", h("code", self.workspace), ". ", folder)
        offers = [self._offer(name) for name in newer(self.workspace)]
        extras = h("div.wl-extras", self._extras())
        parts = h("div.wl-games", games), broken, extras, self._guides(), offers, self._removed()
        self.show(h("main.wl-start", head, parts, foot))

    # Actions. Each names its file as it was listed, from the workspace.

    def do_rename(self, file: str) -> None:
        path = self.workspace / file

        def rename(name: str) -> None:
            self._done(f"Renamed. Its file is {shelf.rename(path, name).name}.")

        self.notices.ask_text("Rename the deck:", shelf.name_of(path), "Rename", rename)

    def do_remove(self, file: str) -> None:
        path = self.workspace / file
        name = shelf.name_of(path)

        def remove() -> None:
            shelf.remove(path)
            self._done(f"“{name}” is now under Removed decks, at the foot of this page.")

        question = f"Remove “{name}”? You can put it back, with its saves and playtests."
        self.notices.ask(question, {"Remove it": remove, "Keep it": lambda: None})

    def do_put_back(self, file: str) -> None:
        self._done(f"“{shelf.name_of(shelf.put_back(self.workspace / file))}” is back.")

    def do_go_back(self, file: str, save: str) -> None:
        store = Store(self.workspace / file)
        version = next(version for version in store.versions() if version.path.name == save)
        store.save(version.deck(), overwrite=True)
        self._done(f"{store.path.name} is as it was {_when(version.saved)}. The broken file is kept with its saves.")

    def do_take_newer(self, file: str) -> None:
        self._done(f"The new version is beside yours, as {take_newer(self.workspace, file).name}.")

    def do_decline_newer(self, file: str) -> None:
        decline_newer(self.workspace, file)
        self.draw()

    def _done(self, news: str) -> None:
        self.draw()
        self.notices.say(news)

    # Drawing

    def _game(self, game: Kind, number: int, decks: Sequence[Listed]) -> Markup:
        own = sorted((one for one in decks if one.deck.kind == game.name), key=partial(_order, game))
        rows = [self._row(game, one) for one in own]
        more = len(rows) > DECKS_SHOWN and h(
            "details", h("summary", f"{len(rows) - DECKS_SHOWN} more"), h("ul", rows[DECKS_SHOWN:])
        )
        label = f"Open the {game.title} lab"
        ways = [h("a.wl-button.wl-primary", "Open the lab", href=self._address(game), aria_label=label)]
        if self._has_notebook(game):
            label = f"{game.title} as a notebook"
            ways.append(h("a.wl-note", "Notebook", href=notebook_address(game.notebook), aria_label=label))
        pieces = [h("span" if piece.isalnum() else "b", piece) for piece in (game.emblem or game.title[0]).split()]
        art = h("div.wl-art", pieces, aria_hidden="true", style=f"background: {_COLOURS[number % len(_COLOURS)]}")
        words = h("h2", game.title), h("p.wl-blurb", game.blurb)
        body = h("div.wl-stack", words, h("div.wl-row", ways), h("div", h("ul", rows[:DECKS_SHOWN]), more))
        return h("section.wl-card.wl-game", art, body)

    def _row(self, game: Kind, listed: Listed) -> Markup:
        deck = listed.deck
        file = self._file(listed.path)
        link = h(
            "a", deck.name, href=self._address(game, deck=file), title=f"{deck.about} ({listed.path.name})".strip()
        )
        whose = "starter" if listed.path.stem in starters() else _when(listed.changed)
        languages = f"{len(deck.languages)} languages" if deck.links else language_name(deck.language)
        facts = f"{languages} · {_pieces(deck):,} {game.table().name} · {whose}"
        project = self._address(game, deck=file, tab="projector")
        projector = h("a.wl-note", "Projector", href=project, aria_label=f"Project {deck.name}")
        rarer = h("div", button("Rename", "rename", file=file), button("Remove", "remove", file=file))
        menu = h("details.wl-menu", h("summary", "⋯", aria_label=f"Rename or remove {deck.name}"), rarer)
        return h("li", link, projector, menu, h("small.wl-note", facts, title=facts), id=f"deck-{file}")

    def _broken(self, path: Path, error: DeckError) -> Markup:
        file = self._file(path)
        saves = [
            button(f"Go back to {_when(version.saved)}", "go_back", file=file, save=version.path.name)
            for version in _sound_saves(path)
        ]
        advice = None if saves else h("span.wl-note", "It has no earlier save. Mend it in a text editor.")
        heading = h("h3", f"{path.name} cannot be opened")
        controls = h("div.wl-row", saves, advice, button("Remove", "remove", file=file))
        return h(
            "section.wl-card.wl-finding.wl-error.wl-stack", heading, h("p", shortened(error.faults[0], 400)), controls
        )

    def _extras(self) -> list[Markup]:
        lessons = {self._file(path): _lesson(path) for path in sorted(self.workspace.glob("lessons/*.ipynb"))}
        return [
            h("a.wl-card", h("strong", title), h("span.wl-note", blurb), href=app_address(notebook))
            for notebook, (title, blurb) in (EXTRAS | lessons).items()
            if (self.workspace / notebook).exists()
        ]

    def _guides(self) -> Markup | None:
        """These open in JupyterLab, since their code is what they are for."""
        guides = [
            h("a", title, href=notebook_address(notebook))
            for notebook, title in GUIDES.items()
            if (self.workspace / notebook).exists()
        ]
        if (self.workspace / "lessons").is_dir():
            guides.append(h("a", "The lessons, with their code", href=notebook_address("lessons")))
        return h("p.wl-guides", h("strong", "Notebooks to work in"), guides) if guides else None

    def _offer(self, file: str) -> Markup:
        words = h("span.wl-grow", f"wordlab has a newer {file}. You have changed or used yours, so it was left alone.")
        choices = (
            button("Put it beside mine", "take_newer", file=file),
            button("No, thanks", "decline_newer", file=file),
        )
        return h("div.wl-next.wl-row", words, choices)

    def _removed(self) -> Markup | None:
        rows = [
            h(
                "p.wl-row",
                button("Put it back", "put_back", file=self._file(path)),
                f"{shelf.name_of(path)} ({path.name})",
            )
            for path in shelf.removed_from(self.workspace)
        ]
        return h("details", h("summary", f"Removed decks ({len(rows)})"), h("div.wl-stack", rows)) if rows else None

    def _file(self, path: Path) -> str:
        return path.relative_to(self.workspace).as_posix()

    def _has_notebook(self, game: Kind) -> bool:
        return bool(game.notebook) and (self.workspace / game.notebook).exists()

    def _address(self, game: Kind, **query: str) -> str:
        if self._has_notebook(game):
            return app_address(game.notebook, **query)
        return app_address("start.ipynb", game=game.name, **query)


def _order(game: Kind, listed: Listed) -> tuple[float, bool, str]:
    """The user's own decks, the latest first, and then the starters, the usual one first."""
    stem = listed.path.stem
    age = 0 if stem in starters() else -listed.changed.timestamp()
    return age, stem not in game.starters[:1], stem


def _pieces(deck: Deck) -> int:
    """What the box holds: a row with a count is that many."""
    has_copies = deck.spec.table().has_copies
    return sum((row["count"] or 0) if has_copies else 1 for row in deck.rows())


def _when(moment: datetime) -> str:
    day = "today" if moment.date() == date.today() else f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"


def _sound_saves(path: Path) -> list[Version]:
    sound: list[Version] = []
    for version in Store(path).versions():
        with suppress(DeckError):
            version.deck()
            sound.append(version)
        if len(sound) == SAVES_OFFERED:
            break
    return sound


def _lesson(path: Path) -> tuple[str, str]:
    try:
        title = str(json.loads(path.read_text("utf-8"))["metadata"]["title"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return path.stem, "This lesson's file is damaged, or has no title."
    return title, "A 20-minute lesson."


def start_page(folder: str | os.PathLike[str] = ".") -> Box:
    """The start page for a workspace.

    >>> import wordlab
    >>> page = wordlab.start_page()  # as a cell's last line, `page` shows it
    """
    notices = Notices()
    return Box([notices, StartPage(Path(folder).resolve(), notices)], _dom_classes=("wl-box", "wl-root"))
