"""What the start page shows of a workspace."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.kind import Kind
from wordlab.core.registry import kinds
from wordlab.core.shipped import starters
from wordlab.core.workspace import newer
from wordlab.files import shelf
from wordlab.files.store import Store, Version
from wordlab.widgets.addresses import START_NOTEBOOK, Served
from wordlab.widgets.html import button, h
from wordlab.words.languages import language_name
from wordlab.words.phrases import shortened


class Extra(NamedTuple):
    """An app that is no game's lab."""

    title: str
    blurb: str


class Listed(NamedTuple):
    deck: Deck
    path: Path
    changed: datetime
    starter: bool


EXTRAS = {
    "my-class.ipynb": Extra("Make a game for my class", "Paste this week's words or topics, then project or print."),
    "experiments.ipynb": Extra("Experiments", "Compare two versions, sweep a rule, or let the lab tune a deck."),
}
GUIDES = {
    "design-a-deck.ipynb": "Design a deck in Python",
    "your-own-game.ipynb": "Your own game",
    "how-far-to-trust-it.ipynb": "How far to trust it",
}
DECKS_SHOWN = 4  # for each game; the rest are behind "3 more"
SAVES_OFFERED = 5
_LONGEST_FAULT = 400  # characters
_COLOURS = ("#0f6ea8", "#b8501a", "#0b6b57", "#6b3fa0", "#a3294f", "#4a5868")


@dataclass(frozen=True)
class Contents:
    workspace: Path
    server: Served

    def html(self) -> Markup:
        """The whole page, as the workspace is now."""
        decks: list[Listed] = []
        broken: list[Markup] = []
        for path in shelf.deck_files(self.workspace):
            try:
                decks.append(Listed(Store(path).open(), path, shelf.last_changed(path), path.stem in starters()))
            except DeckError as error:
                broken.append(self._broken(path, error))
        motto = h("p", "Find out what is wrong with a word game before you print it.")
        folder = h("a", "Open it in JupyterLab", href=self.server.in_jupyterlab())
        return h(
            "main.wl-start",
            h("header", h("h1.wl-brand", "wordlab"), motto),
            h("div.wl-games", [self._game(game, number, decks) for number, game in enumerate(kinds())]),
            broken,
            h("div.wl-extras", self._extras()),
            self._guides(),
            [_offer(file) for file in newer(self.workspace)],
            self._removed(),
            h("p.wl-note", "Your decks are files in ", h("code", self.workspace), ". ", folder),
        )

    def _game(self, game: Kind, number: int, decks: Sequence[Listed]) -> Markup:
        own = sorted((listed for listed in decks if listed.deck.kind == game.name), key=partial(_order, game))
        rows = [self._row(game, listed) for listed in own]
        hidden = rows[DECKS_SHOWN:]
        more = h("details", h("summary", f"{len(hidden)} more"), h("ul", hidden)) if hidden else None
        body = h(
            "div.wl-stack",
            h("h2", game.title),
            h("p.wl-blurb", game.blurb),
            h("div.wl-row", self._ways_in(game)),
            h("div", h("ul", rows[:DECKS_SHOWN]), more),
        )
        return h("section.wl-card.wl-game", _emblem(game, _COLOURS[number % len(_COLOURS)]), body)

    def _ways_in(self, game: Kind) -> list[Markup]:
        label = f"Open the {game.title} lab"
        ways = [h("a.wl-button.wl-primary", "Open the lab", href=self._lab(game), aria_label=label)]
        if self._has_notebook(game):
            notebook = self.server.in_jupyterlab(game.notebook)
            ways.append(h("a.wl-note", "Notebook", href=notebook, aria_label=f"{game.title} as a notebook"))
        return ways

    def _row(self, game: Kind, listed: Listed) -> Markup:
        deck = listed.deck
        file = self._file(listed.path)
        tip = f"{deck.about} ({listed.path.name})".strip()
        link = h("a", deck.name, href=self._lab(game, deck=file), title=tip)
        projected = self._lab(game, deck=file, tab="projector")
        projector = h("a.wl-note", "Projector", href=projected, aria_label=f"Project {deck.name}")
        rarer = h("div", button("Rename", "rename", file=file), button("Remove", "remove", file=file))
        menu = h("details.wl-menu", h("summary", "⋯", aria_label=f"Rename or remove {deck.name}"), rarer)
        facts = _facts(listed)
        return h("li", link, projector, menu, h("small.wl-note", facts, title=facts), id=f"deck-{file}")

    def _broken(self, path: Path, error: DeckError) -> Markup:
        file = self._file(path)
        saves = [
            button(f"Go back to {when(version.saved)}", "go_back", file=file, save=version.path.name)
            for version in _sound_saves(path)
        ]
        remedy = saves or h("span.wl-note", "It has no earlier save. Mend it in a text editor.")
        return h(
            "section.wl-card.wl-finding.wl-error.wl-stack",
            h("h3", f"{path.name} cannot be opened"),
            h("p", shortened(error.faults[0], _LONGEST_FAULT)),
            h("div.wl-row", remedy, button("Remove", "remove", file=file)),
        )

    def _extras(self) -> list[Markup]:
        lessons = {self._file(path): _lesson(path) for path in sorted(self.workspace.glob("lessons/*.ipynb"))}
        return [
            h("a.wl-card", h("strong", extra.title), h("span.wl-note", extra.blurb), href=self.server.app(notebook))
            for notebook, extra in (EXTRAS | lessons).items()
            if (self.workspace / notebook).exists()
        ]

    def _guides(self) -> Markup | None:
        """These open in JupyterLab, since their code is what they are for."""
        guides = [
            h("a", title, href=self.server.in_jupyterlab(name))
            for name, title in (GUIDES | {"lessons": "The lessons, with their code"}).items()
            if (self.workspace / name).exists()
        ]
        return h("p.wl-guides", h("strong", "Notebooks to work in"), guides) if guides else None

    def _removed(self) -> Markup | None:
        rows = [self._removed_deck(path) for path in shelf.removed_from(self.workspace)]
        return h("details", h("summary", f"Removed decks ({len(rows)})"), h("div.wl-stack", rows)) if rows else None

    def _removed_deck(self, path: Path) -> Markup:
        put_back = button("Put it back", "put_back", file=self._file(path))
        return h("p.wl-row", put_back, f"{shelf.name_of(path)} ({path.name})")

    def _file(self, path: Path) -> str:
        return path.relative_to(self.workspace).as_posix()

    def _has_notebook(self, game: Kind) -> bool:
        return bool(game.notebook) and (self.workspace / game.notebook).exists()

    def _lab(self, game: Kind, **query: str) -> str:
        """The address of a game's lab."""
        if self._has_notebook(game):
            return self.server.app(game.notebook, **query)
        return self.server.app(START_NOTEBOOK, game=game.name, **query)


def when(moment: datetime) -> str:
    day = "today" if moment.date() == date.today() else f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"


def _emblem(game: Kind, colour: str) -> Markup:
    """A few of the game's pieces, and any signs between them."""
    pieces = [h("span" if piece.isalnum() else "b", piece) for piece in (game.emblem or game.title[0]).split()]
    return h("div.wl-art", pieces, aria_hidden="true", style=f"background: {colour}")


def _offer(file: str) -> Markup:
    return h(
        "div.wl-next.wl-row",
        h("span.wl-grow", f"wordlab has a newer {file}. You have changed or used yours, so it was left alone."),
        button("Put it beside mine", "take_newer", file=file),
        button("No, thanks", "decline_newer", file=file),
    )


def _order(game: Kind, listed: Listed) -> tuple[float, bool, str]:
    """The user's own decks, the latest first, and then the starters, the usual one first."""
    age = 0 if listed.starter else -listed.changed.timestamp()
    return age, listed.path.stem not in game.starters[:1], listed.path.stem


def _facts(listed: Listed) -> str:
    deck = listed.deck
    languages = f"{len(deck.languages)} languages" if deck.links else language_name(deck.language)
    whose = "starter" if listed.starter else when(listed.changed)
    return f"{languages} · {_pieces(deck):,} {deck.spec.table().name} · {whose}"


def _pieces(deck: Deck) -> int:
    """What the box holds: a row with a count is that many."""
    if deck.spec.table().has_copies:
        return sum(row["count"] or 0 for row in deck.rows())
    return len(deck.rows())


def _sound_saves(path: Path) -> list[Version]:
    """The latest saves that can be opened."""
    sound: list[Version] = []
    for version in Store(path).versions():
        with suppress(DeckError):
            version.deck()
            sound.append(version)
        if len(sound) == SAVES_OFFERED:
            break
    return sound


def _lesson(path: Path) -> Extra:
    try:
        title = str(json.loads(path.read_text("utf-8"))["metadata"]["title"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Extra(path.stem, "This lesson's file is damaged, or has no title.")
    return Extra(title, "A 20-minute lesson.")
