"""Bringing in words: a deck drafted from them, or a whole word list."""

from wordlab.core.vocabulary import WORD_LIST
from wordlab.games.syllables.engine.draft import MOST_CARDS
from wordlab.games.syllables.engine.trials import Tried, about_the_words, headline, how_it_plays, some, tried_draft
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.chooser import ListChooser, upload
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.languages import language_name
from wordlab.words.syllables import is_approximate

MOST_SHOWN = 300


class Drafting(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work, self.report = LongWork(desk.notices), Page(self)
        self.tried: Tried | None = None
        self.typed = {"text": "", "size": "", "language": ""}
        self.chooser = ListChooser(desk.guard, self._take)
        self.children = (self.page, self.work, self.report, self.chooser)

    def depends_on(self) -> str:
        return self.desk.deck.language

    def draw(self) -> None:
        code, typed = self.desk.deck.language, self.typed
        languages = {code: language_name(code)} | LANGUAGE_NAMES
        prompt = "Paste a word list or a text, to draft a deck from it"
        words = h("textarea", typed["text"], name="text", rows=3, aria_label="Your words", placeholder=prompt)
        limits = {"type": "number", "min": 20, "max": MOST_CARDS, "style": "width: 8em"}
        size = field("Cards", h("input", name="size", value=typed["size"], placeholder="to suit", **limits))
        language = field("Language", select(languages, typed["language"] or code, name="language"))
        submit = h("button.wl-button.wl-primary.wl-push", "Draft a deck")
        controls = h("div.wl-row", size, language, upload("Load a file", "load"), submit)
        self.page.show(h("form.wl-card.wl-stack", words, controls, do="draft"))

    def do_load(self, name: str, content: bytes = b"") -> None:
        self.chooser.offer(content, name, WORD_LIST, self.typed["language"] or self.desk.deck.language)

    def _take(self, text: str) -> None:
        self.typed["text"] = text
        self.draw()

    def do_draft(self, text: str, size: str, language: str) -> None:
        self.typed = {"text": text, "size": size, "language": language}
        if not self.chooser.passes(text, WORD_LIST, language):
            self.draw()
            return
        desk, cards = self.desk, int(size) if size else None
        like = desk.deck if language == desk.deck.language else desk.deck.spec.deck("My words", language)
        self.work.start("Choosing cards", self._show, tried_draft, text, cards, like, desk.profile, desk.players)

    def do_resize(self, size: int) -> None:
        self.do_draft(self.typed["text"], str(size), self.typed["language"])
        self.draw()

    def _show(self, tried: Tried) -> None:
        self.tried, (deck, report, size_for_all) = tried, tried.draft
        title = headline(tried.draft)
        if tried.run:
            title += f", for about {tried.run.games.minutes.mean():.0f} minutes"
        ways = [button("Open as a new deck", "keep", primary=True), button("Replace these cards", "use")]
        if (report.why == "needs more cards").any() and size_for_all <= MOST_CARDS:
            ways.append(button(f"Try {size_for_all} cards", "resize", size=size_for_all))
        made = some(report.syllables[report.made], MOST_SHOWN)
        labelled = about_the_words(tried.draft) | {"It makes": made}
        lists = [h("p", h("strong", f"{label}: "), words) for label, words in labelled.items()]
        caution = "These divisions are approximate. Correct any under Word changes, and draft again."
        self.report.show(
            h(
                "div.wl-card.wl-stack",
                h("h2", title),
                h("div.wl-row", ways),
                h("p", " ".join(how_it_plays(tried))),
                lists,
                is_approximate(deck.language) and h("p.wl-note", caution),
            )
        )

    def do_use(self) -> None:
        if self.tried:
            self.desk.edit(
                self.tried.draft.deck.with_details(name=self.desk.deck.name, about=self.desk.deck.about), "draft a deck"
            )
            self.desk.go("edit", "cards")
            self.desk.say("The drafted cards are in the grid. Undo brings the old ones back.")

    def do_keep(self) -> None:
        if self.tried:
            player = self.desk.profile.name
            self.desk.create(self.tried.draft.deck.with_details(name="My words", about="", player=player))
            self.desk.go("edit", "cards")
