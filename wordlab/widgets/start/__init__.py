"""The start page: the games, the user's decks, and the way into each lab."""

import os
from pathlib import Path

from ipywidgets import Box

from wordlab.core.workspace import decline_newer, take_newer
from wordlab.files import shelf
from wordlab.files.store import Store
from wordlab.widgets.addresses import Served, served
from wordlab.widgets.notices import Notices
from wordlab.widgets.page import Page
from wordlab.widgets.start.contents import Contents, when
from wordlab.widgets.wire import static


class StartPage(Page):
    """Each action names its file as it was listed, from the workspace."""

    _css = static("start.css")

    def __init__(self, workspace: Path, server: Served, notices: Notices) -> None:
        super().__init__(self, cls="wl-grow wl-scroll")
        self.workspace = workspace
        self.contents = Contents(workspace, server)
        self.notices = notices
        self.guard = notices.guard
        with self.guard():
            self.draw()

    def draw(self) -> None:
        self.show(self.contents.html())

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
        path = shelf.put_back(self.workspace / file)
        self._done(f"“{shelf.name_of(path)}” is back.")

    def do_go_back(self, file: str, save: str) -> None:
        store = Store(self.workspace / file)
        version = next((version for version in store.versions() if version.path.name == save), None)
        if version is None:
            raise ValueError(f"That save of {store.path.name} is no longer there. Reload this page.")
        store.save(version.deck(), overwrite=True)
        self._done(f"{store.path.name} is as it was {when(version.saved)}. The broken file is kept with its saves.")

    def do_take_newer(self, file: str) -> None:
        self._done(f"The new version is beside yours, as {take_newer(self.workspace, file).name}.")

    def do_decline_newer(self, file: str) -> None:
        decline_newer(self.workspace, file)
        self.draw()

    def _done(self, news: str) -> None:
        self.draw()
        self.notices.say(news)


def start_screen(workspace: Path, server: Served) -> Box:
    """The same screen, whether a kernel holds it or wordlab's server does."""
    notices = Notices()
    return Box([notices, StartPage(workspace, server, notices)], _dom_classes=("wl-box", "wl-root"))


def start_page(folder: str | os.PathLike[str] = ".") -> Box:
    """The start page for a workspace.

    >>> import wordlab
    >>> page = wordlab.start_page()  # as a cell's last line, `page` shows it
    """
    workspace = Path(folder).resolve()
    return start_screen(workspace, served(workspace))
