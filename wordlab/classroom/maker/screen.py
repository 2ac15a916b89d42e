"""The maker's screen: the form on the left, and what it made on the right."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ipywidgets import Box

from wordlab.classroom.maker.class_game import AGES, ClassGame, Order
from wordlab.classroom.maker.form import Choices, form
from wordlab.classroom.maker.keeping import Keeper
from wordlab.classroom.maker.making import Made, make, recipes, what_it_holds
from wordlab.classroom.maker.paper import PAPERS, print_options
from wordlab.classroom.maker.report import last_game, report, welcome
from wordlab.files.word_lists.words import words_of_text
from wordlab.printing.export import Printout, printout
from wordlab.widgets.addresses import start_address
from wordlab.widgets.files.chooser import ListChooser
from wordlab.widgets.files.corrections import FolderMemory
from wordlab.widgets.html import h
from wordlab.widgets.notices import Notices
from wordlab.widgets.page import Page
from wordlab.widgets.pane import box
from wordlab.widgets.work import LongWork
from wordlab.words.guessing import likeliest_language


class Shown(NamedTuple):
    """The game on screen, and what it was made for. The form may have changed since."""

    game: ClassGame
    order: Order


class Maker(Box):
    def __init__(self, workspace: Path) -> None:
        self.keeper = Keeper(workspace)
        self.notices = Notices()
        self.guard = self.notices.guard
        self.form = Page(self, cls="wl-grow")
        self.result = Page(self)
        self.work = LongWork(self.notices)
        self.chooser = ListChooser(self.guard, FolderMemory(workspace / ".wordlab"), self._take)
        self.choices = self.keeper.recall()
        self.shown: Shown | None = None

        home = h("a.wl-brand", "wordlab", href=start_address())
        bar = Page(self, h("div.wl-bar.wl-plain", home, h("span.wl-note", "/"), h("h1", "Make a game for my class")))
        left = box(self.form, cls="wl-side")
        right = box(self.work, self.result, cls="wl-grow wl-scroll")
        body = box(left, right, cls="wl-split wl-grow wl-padded")
        super().__init__([self.notices, self.chooser, bar, body], _dom_classes=("wl-box", "wl-root"))
        self._show_welcome()
        self._draw_form()

    def do_choose(self, name: str, value: str) -> None:
        """Each field reports as it changes, so that every button acts on the form as it stands."""
        self.choices[name] = value
        self.keeper.remember(self.choices)

    def do_make(self, **choices: str) -> None:
        self.choices |= choices
        self._make(improving=False)

    def do_add(self) -> None:
        if self.shown:
            lines = self.choices["text"].rstrip().splitlines()
            lines += [line for line in self.shown.game.additions if line not in lines]
            self.choices["text"] = "\n".join(lines)
            self._make(improving=True)

    def do_read_as(self, kind: str) -> None:
        self.do_make(kind=kind)

    def do_load(self, name: str, content: bytes = b"", table: str = "words") -> None:
        self.choices["kind"] = table
        self.chooser.offer(content, name, recipes()[table].table, self.choices["language"])

    def do_print(self, way: str = "0") -> None:
        if self.shown:
            options = print_options(self.shown.order, PAPERS[int(way)])
            self.work.start("Laying out the cards", self._printed, printout, self.shown.game.deck, **options)

    def _take(self, text: str) -> None:
        self.do_choose("text", text)
        self._draw_form()

    def _make(self, improving: bool) -> None:
        self.keeper.remember(self.choices)
        self._draw_form()
        choices = dict(self.choices)
        text = choices["text"]
        language = choices["language"] or likeliest_language(words_of_text(text, "en"))
        holds = choices["kind"] or what_it_holds(text, language)
        if not self.chooser.passes(text, recipes()[holds].table, language):
            return
        self.notices.clear()
        self.result.show()
        self.shown = None
        order = Order(text, AGES[choices["age"]], int(choices["teams"]), language, int(choices["minutes"]))
        done = partial(self._made, choices | {"kind": holds}, order, improving)
        self.work.start("Making and testing the game", done, make, holds, order)

    def _made(self, choices: Choices, order: Order, improving: bool, made: Made) -> None:
        about = f"For ages {choices['age']}, to play in {choices['minutes']} minutes."
        name = choices["name"].strip() or made.game.deck.name
        deck = made.game.deck.with_details(name=name, about=about, player=order.player.name)
        file = None
        if made.game.run:
            deck = self.keeper.save(deck, improving)
            file = self.keeper.last_file
        else:
            self.keeper.let_go()
        made = made._replace(game=replace(made.game, deck=deck))
        self.shown = Shown(made.game, order)
        self.keeper.remember(self.choices)
        self.result.show(report(made, order, choices["kind"], file))

    def _printed(self, made: Printout) -> None:
        self.form.download(made.name, made.content)
        self.notices.say(" ".join([made.summary, *made.notes]))

    def _show_welcome(self) -> None:
        last = self.keeper.last_game()
        teams = int(self.choices["teams"])
        self.result.show(last_game(last, self.keeper.last_file, teams) if last else welcome())

    def _draw_form(self) -> None:
        self.form.show(form(self.choices))


def class_maker() -> Box:
    """The screen that makes a game from a teacher's words or topics, and saves it in the current folder.

    >>> import wordlab
    >>> maker = wordlab.class_maker()  # as a cell's last line, `maker` shows it
    """
    return Maker(Path.cwd())
