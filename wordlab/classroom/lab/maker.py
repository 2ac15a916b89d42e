"""Make a game for my class: a list goes in, and a deck comes out ready to project or print."""

from pathlib import Path
from typing import Any

from ipywidgets import Box
from markupsafe import Markup

from wordlab.classroom.maker import AGES, ClassGame, looks_like_topics, topic_game, word_game
from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.lists import TOPIC_LIST
from wordlab.files.store import Store, free_path, new_decks_folder
from wordlab.files.word_lists import words_of_text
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

_LISTS = {"": "Tell from the list", "topics": "Topics, for Topic Race", "words": "Words, for Syllable Chain"}
_EXAMPLE = "Farm animals\nThings in a kitchen\nRocks: granite, chalk, slate, marble\n\nor\n\nbahay, bata, guro, lapis…"


class Maker(Box):
    def __init__(self, workspace: Path) -> None:
        self.workspace, self.notices = workspace, Notices()
        self.guard = self.notices.guard
        self.choices = {"text": "", "name": "My class", "kind": "", "language": "", "age": "8 to 11"}
        self.choices |= {"teams": "4", "minutes": "15"}
        self.game: ClassGame | None = None
        self.store: Store | None = None
        self.form, self.result, self.work = Page(self, cls="wl-grow"), Page(self), LongWork(self.notices)
        title = (
            h("a.wl-brand", "wordlab", href=start_address()),
            h("span.wl-note", "/"),
            h("h1", "Make a game for my class"),
        )
        left, right = box(self.form, cls="wl-side"), box(self.work, self.result, cls="wl-grow wl-scroll")
        self.chooser = ListChooser(self.guard, self._take)
        parts = [
            self.notices,
            self.chooser,
            Page(self, h("div.wl-bar.wl-plain", title)),
            box(left, right, cls="wl-split wl-grow wl-padded"),
        ]
        super().__init__(parts, _dom_classes=("wl-box", "wl-root"))
        self._draw_form()
        self.result.show(
            empty("Paste this week's words or topics", "wordlab makes a game of them that fits your lesson.")
        )

    def do_make(self, **choices: str) -> None:
        self.choices |= choices
        self._draw_form()
        text, teams, minutes = self.choices["text"], int(self.choices["teams"]), int(self.choices["minutes"])
        kind = self.choices["kind"] or ("topics" if looks_like_topics(text) else "words")
        language = self.choices["language"] or likeliest_language(words_of_text(text, "en"))
        if not self.chooser.passes(text, TOPIC_LIST if kind == "topics" else WORD_LIST, language):
            return
        self.notices.clear()
        self.result.show()
        make = topic_game if kind == "topics" else word_game
        self.work.start("Making and testing the game", self._made, make, text, self.player, teams, language, minutes)

    def do_load(self, name: str, content: bytes = b"", table: str = "") -> None:
        self.choices["kind"] = table
        self.chooser.offer(content, name, TOPIC_LIST if table == "topics" else WORD_LIST, self.choices["language"])

    def _take(self, text: str) -> None:
        self.choices["text"] = text
        self._draw_form()

    def do_add(self) -> None:
        if self.game:
            self.do_make(text="\n".join([self.choices["text"].rstrip(), *self.game.additions]))

    def do_print(self, paper: str) -> None:
        options = {"paper": paper, "size": "large", "backs": "none", "answer_key": True}
        options |= {"vocabulary": self.player.vocabulary, "players": int(self.choices["teams"])}
        self.work.start("Laying out the cards", self._printed, printout, self.deck, **options)

    @property
    def player(self) -> Any:
        return AGES[self.choices["age"]]

    def _made(self, game: ClassGame) -> None:
        self.game, about = game, f"For ages {self.choices['age']}, to play in {self.choices['minutes']} minutes."
        self.deck: Deck = game.deck.with_details(name=self.choices["name"], about=about, player=self.player.name)
        ways = self._save_and_offer() if game.run else None
        advice = [h("div.wl-card.wl-finding.wl-warning", text) for text in game.advice]
        more = game.additions and h("p", button("Add these", "add"), " ", ", ".join(game.additions))
        found = [finding(Finding(*row)) for row in game.findings[list(Finding._fields)].head(4).to_numpy()]
        rows = range(0, len(self.deck.stored()), 6)
        cards = [
            picture(svg, "A card")
            for row in rows[:6]
            for svg in pictures(self.deck, self.deck.spec.table().name, row)[:1]
        ]
        facts = [h("p", fact) for fact in game.facts]
        head = h("div.wl-card.wl-stack", self._verdict(game), ways, facts)
        self.result.show(h("div.wl-stack", head, advice, more, h("div.wl-fan", cards), found))

    def _verdict(self, game: ClassGame) -> list[Markup]:
        what = f"{game.deck.spec.title} in {LANGUAGE_NAMES.get(game.deck.language, game.deck.language)}"
        if not game.run:
            return [h("h2", f"This is not enough for {what} yet")]
        minutes, slot = game.run.games.minutes, int(self.choices["minutes"])
        mean, low, high = game.run.summary().loc["minutes"]
        note = f"{(minutes <= slot).mean():.0%} of {len(minutes):,} simulated games ended within {slot} minutes"
        note += f" (the average is {low:.1f} to {high:.1f}, 95% sure). The pace of this age is assumed."
        return [h("h2", f"{what}: about {mean:.0f} minutes"), h("p.wl-note", note)]

    def _save_and_offer(self) -> Markup:
        """Each new try replaces the last one's file, unless the name has changed."""
        if self.store is None or self._saved_as != self.deck.name:
            self.store = Store(free_path(new_decks_folder(self.workspace), self.deck.name))
        self.store.save(self.deck)
        self._saved_as: str = self.deck.name
        deck, notebook = self.store.path.relative_to(self.workspace).as_posix(), self.deck.spec.notebook
        query = {"deck": deck, "players": self.choices["teams"]}
        return h(
            "div.wl-row",
            h("a.wl-button.wl-primary", "Play on the projector", href=app_address(notebook, **query, tab="projector")),
            button("Print cards and key: A4", "print", paper="a4"),
            button("US Letter", "print", paper="letter"),
            h("a.wl-button", "Edit in the lab", href=app_address(notebook, **query)),
            h("span.wl-note", f"Saved as {self.store.path.name}"),
        )

    def _printed(self, made: Printout) -> None:
        self.form.download(made.name, made.content)
        self.notices.say(" ".join([made.summary, *made.notes]))

    def _draw_form(self) -> None:
        def pick(label: str, name: str, choices: Any) -> Markup:
            choices = choices if isinstance(choices, dict) else {str(choice): choice for choice in choices}
            return field(label, select(choices, self.choices[name], name=name))

        wiring: dict[str, Any] = {"name": "text", "placeholder": _EXAMPLE, "required": True, "autofocus": True}
        entry = h("textarea.wl-grow", self.choices["text"], aria_label="This week's words or topics", **wiring)
        lesson = (
            pick("Age", "age", list(AGES)),
            pick("Teams", "teams", range(2, 9)),
            pick("Minutes", "minutes", (10, 15, 20, 30)),
        )
        uploads = [upload(f"Load {kind} from a file", "load", table=kind) for kind in ("words", "topics")]
        rows = [
            h("div.wl-row", uploads),
            h("div.wl-row", lesson),
            pick("These are", "kind", _LISTS),
            pick("Language", "language", {"": "Tell from the list"} | LANGUAGE_NAMES),
            field("Name", h("input", name="name", value=self.choices["name"], maxlength=40)),
        ]
        make = h("button.wl-button.wl-primary", "Make the game")
        heading = h("h3", "This week's words, or a topic on each line")
        self.form.show(h("form.wl-card.wl-stack", heading, entry, rows, make, do="make", style="height: 100%"))


def class_maker() -> Box:
    """The screen that makes a game from a teacher's words or topics, and saves it in the current folder.

    >>> import wordlab
    >>> maker = wordlab.class_maker()  # as a cell's last line, `maker` shows it
    """
    return Maker(Path.cwd())
