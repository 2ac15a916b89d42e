"""Bringing in words: a deck drafted from them, or a whole word list."""

from typing import Any

from markupsafe import Markup

from wordlab.aids.syllables.draft import Draft, draft_deck
from wordlab.files import decoded
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import button, field, h, select, table
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.syllables import is_approximate
from wordlab.words.wordlist import read_word_list

SIZES = (40, 60, 80, 110, 140, 180, 240)
MOST_SHOWN = 300


class Drafting(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work, self.report = LongWork(desk.notices), Page(self)
        self.drafted: Draft | None = None
        self.children = (self.page, self.work, self.report)

    def depends_on(self) -> str:
        return self.desk.deck.language

    def draw(self) -> None:
        code = self.desk.deck.language
        languages = {c: LANGUAGE_NAMES.get(c, c) for c in (code, "fil", "en")}
        words = h("textarea", name="text", rows=5, aria_label="Your words", placeholder="Paste a word list or a text")
        size = field("Cards", select({n: n for n in SIZES}, 110, name="size"))
        language = field("Language", select(languages, code, name="language"))
        controls = h("div.wl-row", size, language, h("button.wl-button.wl-primary.wl-push", "Draft a deck"))
        self.page.show(
            h("form.wl-card.wl-stack", h("h2", "Draft a deck from these words"), words, controls, do="draft")
        )

    def do_draft(self, text: str, size: str, language: str) -> None:
        like = self.desk.deck if language == self.desk.deck.language else None
        self.work.start(
            "Choosing cards", self._show, draft_deck, text, int(size), language, self.desk.profile.vocabulary, like
        )

    def _show(self, draft: Draft) -> None:
        self.drafted, report, rules = draft, draft.report, draft.deck.rules
        made, missed = report[report.made], report[~report.made]
        facts = [f"{draft.playable:.0%} of fresh hands of {rules['hand_size']} have a word (±1)."]
        facts += ["It is set to bank mode, which has a winner even when hands are hard."] * (rules["mode"] == "bank")
        facts += ["Expect to pass about every other turn."] * (draft.playable < 0.85)
        facts += ["A larger deck makes more of your words."] * bool(missed.why.str.startswith("needs").any())
        facts += ["Divisions are approximate: correct any under Word changes."] * is_approximate(draft.deck.language)
        new = ", ".join(report.word[report.new].head(MOST_SHOWN))
        self.report.show(
            h(
                "div.wl-card.wl-stack",
                h("h2", f"It makes {len(made)} of your {len(report):,} words"),
                h("p", " ".join(facts)),
                h(
                    "div.wl-row",
                    button("Open as a new deck", "keep", primary=True),
                    button("Replace these cards", "use"),
                ),
                _list("It can make", ", ".join(made.word.head(MOST_SHOWN))),
                _list("Not in the word list (check the spelling)", new),
                len(missed) > 0
                and table(["It cannot make", "Why"], missed[["syllables", "why"]].head(MOST_SHOWN).values),
            )
        )

    def do_use(self) -> None:
        if self.drafted:
            now = self.desk.deck
            self.desk.edit(self.drafted.deck.with_details(name=now.name, about=now.about), "draft a deck")
            self.desk.say("The drafted cards are in the grid. Undo brings the old ones back.")

    def do_keep(self) -> None:
        if self.drafted:
            self.desk.create(self.drafted.deck.with_details(name="My words", about=""))


def _list(label: str, words: str) -> Markup | None:
    return h("p", h("strong", f"{label}: "), words) if words else None


class WordListEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wordlist")
        upload = field("Load a list, a word on each line", h("input", type="file", accept=".txt,.csv,.tsv", do="load"))
        self.children: tuple[Any, ...] = (Page(self, upload), self.grid, self.page)

    def do_load(self, name: str, content: bytes) -> None:
        entries = read_word_list(decoded(content))
        rows = [{"word": e.word, "count": e.count, "syllables": "-".join(e.syllables or ())} for e in entries]
        self.desk.edit(self.desk.deck.with_table(rows, "wordlist"), "load a word list")
        self.desk.say(f"Loaded {len(rows):,} words from {name}. Set their language under Rules.")
