"""Make a game for my class: a list goes in, and a deck comes out ready to project or print."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from math import floor
from pathlib import Path

from ipywidgets import Box
from markupsafe import Markup

from wordlab.classroom.class_game import AGES, ClassGame, Order, share_in_slot
from wordlab.classroom.maker import PAPERS, Made, Paper, make, print_options, recipes, what_it_holds
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.registry import kind_named
from wordlab.files import shelf
from wordlab.files.notes import Misfit, Note, Stamp
from wordlab.files.store import Store, free_path, new_decks_folder
from wordlab.files.word_lists.words import words_of_text
from wordlab.printing.export import Printout, printout
from wordlab.printing.pictures import pictures
from wordlab.widgets.addresses import app_address, start_address
from wordlab.widgets.files.chooser import ListChooser, upload
from wordlab.widgets.findings import finding
from wordlab.widgets.html import button, empty, field, h, picture, select
from wordlab.widgets.notices import Notices
from wordlab.widgets.page import Page
from wordlab.widgets.pane import box
from wordlab.widgets.work import LongWork
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.guessing import likeliest_language
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted

MOST_FINDINGS = 4
_EXAMPLE = "Farm animals\nThings in a kitchen\nRocks: granite, chalk, slate, marble\n\nor\n\nbahay, bata, guro, lapis…"
_EMPTY_FORM = {"text": "", "name": "", "kind": "", "language": "", "age": "8 to 11", "teams": "4", "minutes": "15"}
_TELL = {"": "Tell from the list"}
_SIZES = {"poker": "Playing cards", "large": "Large cards"}
_PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


class Maker(Box):
    """The form, and the last game's file, are kept in the workspace, so that they are there after Back."""

    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self.notices = Notices()
        self.guard = self.notices.guard
        self.form = Page(self, cls="wl-grow")
        self.result = Page(self)
        self.work = LongWork(self.notices)
        self.chooser = ListChooser(self.guard, self._take)
        self.choices = dict(_EMPTY_FORM)
        self.made: Made | None = None
        self.store: Store | None = None  # the last game's file
        self._note = Note(workspace / ".wordlab" / "class-maker.json")

        home = h("a.wl-brand", "wordlab", href=start_address())
        bar = Page(self, h("div.wl-bar.wl-plain", home, h("span.wl-note", "/"), h("h1", "Make a game for my class")))
        left = box(self.form, cls="wl-side")
        right = box(self.work, self.result, cls="wl-grow wl-scroll")
        body = box(left, right, cls="wl-split wl-grow wl-padded")
        super().__init__([self.notices, self.chooser, bar, body], _dom_classes=("wl-box", "wl-root"))
        self._show_welcome(self._recall())
        self._draw_form()

    def do_choose(self, name: str, value: str) -> None:
        """Each field reports as it changes, so that every button acts on the form as it stands."""
        self.choices[name] = value
        self._remember()

    def do_make(self, **choices: str) -> None:
        self.choices |= choices
        self._make(improving=False)

    def do_add(self) -> None:
        if self.made:
            lines = self.choices["text"].rstrip().splitlines()
            lines += [line for line in self.made.game.additions if line not in lines]
            self.choices["text"] = "\n".join(lines)
            self._make(improving=True)

    def do_read_as(self, kind: str) -> None:
        self.do_make(kind=kind)

    def do_load(self, name: str, content: bytes = b"", table: str = "words") -> None:
        self.choices["kind"] = table
        self.chooser.offer(content, name, recipes()[table].table, self.choices["language"])

    def do_print(self, way: str = "0") -> None:
        if self.made:
            options = print_options(self.order, PAPERS[int(way)])
            self.work.start("Laying out the cards", self._printed, printout, self.deck, **options)

    # Making

    def _take(self, text: str) -> None:
        self.do_choose("text", text)
        self._draw_form()

    def _make(self, improving: bool) -> None:
        self._remember()
        self._draw_form()
        choices = dict(self.choices)
        text = choices["text"]
        language = choices["language"] or likeliest_language(words_of_text(text, "en"))
        holds = choices["kind"] or what_it_holds(text, language)
        if not self.chooser.passes(text, recipes()[holds].table, language):
            return
        self.notices.clear()
        self.result.show()
        self.made = None
        order = Order(text, AGES[choices["age"]], int(choices["teams"]), language, int(choices["minutes"]))
        done = partial(self._made, choices | {"kind": holds}, order, improving)
        self.work.start("Making and testing the game", done, make, holds, order)

    def _made(self, choices: Mapping[str, str], order: Order, improving: bool, made: Made) -> None:
        about = f"For ages {choices['age']}, to play in {choices['minutes']} minutes."
        name = choices["name"].strip() or made.game.deck.name
        self.deck = made.game.deck.with_details(name=name, about=about, player=order.player.name)
        self.order = order
        ways = []
        if made.game.run:
            store = self._save(improving)
            ways = [self._links(store, self.deck, order.teams), _print_form(made.sheets)]
        else:
            self.store = None
        self.made = made
        self._remember()
        self._show_game(made, choices["kind"], ways)

    def _save(self, improving: bool) -> Store:
        """Every game gets a file of its own. Only adding to a game that nobody has edited since replaces its file."""
        last = self._last_deck()
        if self.store and last and last.kind == self.deck.kind:
            renamed = self.deck.with_details(name=last.name)
            same_name = last.name.removeprefix(self.deck.name).strip(" 0123456789") == ""
            if same_name and (improving or renamed.same_as(last)):
                self.deck = renamed
                self.store.save(self.deck)
                return self.store
        self.deck = self.deck.with_details(name=shelf.free_name(self.workspace, self.deck.name))
        self.store = Store(free_path(new_decks_folder(self.workspace), self.deck.name))
        self.store.save(self.deck)
        return self.store

    def _last_deck(self) -> Deck | None:
        """The last game, if its file is as the maker left it."""
        with suppress(DeckError):
            if self.store and not self.store.moved_on and not self.store.draft():
                return self.store.open()
        return None

    def _printed(self, made: Printout) -> None:
        self.form.download(made.name, made.content)
        self.notices.say(" ".join([made.summary, *made.notes]))

    # What is kept

    def _remember(self) -> None:
        file = self.store.path.name if self.store else self._last_file
        self._note.write({"choices": self.choices, "file": file}, Stamp())

    def _recall(self) -> Store | None:
        """Fill in the form as it was left, and give the last game's file."""
        self._last_file = ""
        try:
            kept = self._note.read({"choices": _EMPTY_FORM, "file": ""}, Stamp())
        except Misfit:
            self._note.set_aside()
            return None
        menus = _menus()
        for name in _EMPTY_FORM:
            if name not in menus or kept["choices"][name] in menus[name]:
                self.choices[name] = kept["choices"][name]
        self._last_file = Path(kept["file"]).name
        return Store(new_decks_folder(self.workspace) / self._last_file) if self._last_file else None

    # Drawing

    def _show_welcome(self, last: Store | None) -> None:
        self.result.show(empty("Paste this week's words or topics", "wordlab makes a game that fits your lesson."))
        with suppress(DeckError):  # it may have been renamed or removed since
            if last:
                deck = last.open()
                links = self._links(last, deck, int(self.choices["teams"]), to_print=True)
                self.result.show(h("div.wl-card.wl-stack", h("h2", f"Your last game: {deck.name}"), links))

    def _show_game(self, made: Made, holds: str, ways: list[Markup]) -> None:
        game = made.game
        facts = [h("p", fact) for fact in game.facts]
        parts = [h("div.wl-card.wl-stack", _verdict(game, self.order.minutes), ways, facts, _other_reading(holds))]
        parts += [h("div.wl-card.wl-finding.wl-warning", advice) for advice in game.advice]
        if game.additions:
            parts.append(h("p", button("Add these", "add"), " ", ", ".join(game.additions)))
        parts.append(h("div.wl-fan", _sample_cards(self.deck)))
        parts += [finding(found) for found in made.findings[:MOST_FINDINGS]]
        self.result.show(h("div.wl-stack", parts))

    def _links(self, store: Store, deck: Deck, teams: int, to_print: bool = False) -> Markup:
        file = store.path.relative_to(self.workspace).as_posix()
        address = partial(app_address, deck.spec.notebook, deck=file, players=str(teams))
        return h(
            "div.wl-row",
            h("a.wl-button.wl-primary", "Play on the projector", href=address(tab="projector")),
            to_print and h("a.wl-button", "Print", href=address(tab="print")),
            h("a.wl-button", "Edit in the lab", href=address()),
            h("span.wl-note", f"Saved as {store.path.name}"),
        )

    def _draw_form(self) -> None:
        menus = _menus()

        def wired(name: str) -> dict[str, object]:
            return {"name": name, "do": "choose", "args": {"name": name}}

        def menu(label: str, name: str) -> Markup:
            return field(label, select(menus[name], self.choices[name], **wired(name)))

        entry = h(
            "textarea.wl-grow",
            self.choices["text"],
            aria_label="This week's words or topics",
            placeholder=_EXAMPLE,
            required=True,
            autofocus=True,
            **wired("text"),
        )
        name = h("input", value=self.choices["name"], placeholder="From the list", maxlength=40, **wired("name"))
        parts = [
            h("h3", "This week's words, or a topic on each line"),
            entry,
            h("div.wl-row", [upload(f"Load {holds} from a file", "load", table=holds) for holds in recipes()]),
            h("div.wl-row", menu("Age", "age"), menu("Teams", "teams"), menu("Minutes", "minutes")),
            menu("These are", "kind"),
            menu("Language", "language"),
            field("Name", name),
            h("button.wl-button.wl-primary", "Make the game"),
        ]
        self.form.show(h("form.wl-card.wl-stack", parts, do="make", style="height: 100%"))


def class_maker() -> Box:
    """The screen that makes a game from a teacher's words or topics, and saves it in the current folder.

    >>> import wordlab
    >>> maker = wordlab.class_maker()  # as a cell's last line, `maker` shows it
    """
    return Maker(Path.cwd())


def _menus() -> dict[str, dict[str, str]]:
    kinds = {holds: f"{holds.title()}, for {kind_named(recipe.kind).title}" for holds, recipe in recipes().items()}
    return {
        "age": {age: age for age in AGES},
        "teams": {str(teams): str(teams) for teams in range(2, 9)},
        "minutes": {str(minutes): str(minutes) for minutes in (10, 15, 20, 30)},
        "kind": _TELL | kinds,
        "language": _TELL | LANGUAGE_NAMES,
    }


def _verdict(game: ClassGame, slot: float) -> list[Markup]:
    what = f"{game.deck.spec.title} in {language_name(game.deck.language)}"
    if not game.run:
        return [h("h2", f"This is not enough for {what} yet")]
    mean, low, high = game.run.summary().loc["minutes"].to_numpy(float)
    percent = floor(round(100 * share_in_slot(game.run, slot), 6))  # down, so that 89.6% is not shown as 9 in 10
    note = (
        f"{percent}% of {len(game.run.games):,} simulated games ended within {slot} minutes "
        f"(the average is {low:.1f} to {high:.1f}, 95% sure). The pace of this age is assumed."
    )
    return [h("h2", f"{what}: about {counted(round(mean), 'minute')}"), h("p.wl-note", note, " ", game.run.caveat)]


def _print_form(sheets: Mapping[Paper, int]) -> Markup:
    ways = {
        PAPERS.index(way): f"{_SIZES[way.size]}: {counted(count, 'sheet')} of {_PAPER_NAMES[way.paper]}"
        for way, count in sheets.items()
    }
    menu = select(ways, 0, name="way", aria_label="Cards and paper")
    return h("form.wl-row", h("button.wl-button", "Print cards and key"), menu, do="print")


def _other_reading(holds: str) -> list[Markup]:
    """Plurals could be topics or spelling words, and only the teacher knows."""
    return [
        h("p.wl-note", f"The list was read as {holds}. ", button(f"They are {other}", "read_as", kind=other))
        for other in recipes()
        if other != holds
    ]


def _sample_cards(deck: Deck) -> list[Markup]:
    """Every sixth row's card, since a topic card holds six."""
    rows = range(0, len(deck.stored()), 6)[:6]
    return [picture(front, "A card") for row in rows for front in pictures(deck, deck.spec.table().name, row)[:1]]
