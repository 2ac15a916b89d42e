"""A deck drafted from the designer's words."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.core.vocabulary import WORD_LIST
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS
from wordlab.games.syllables.engine.drafts.draft import MOST_CARDS, with_draft
from wordlab.games.syllables.engine.drafts.telling import about_the_words, headline, how_it_plays
from wordlab.games.syllables.engine.drafts.trials import Tried, tried_draft
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.chooser import ListChooser, upload
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted, some
from wordlab.words.syllables import is_approximate

MOST_SHOWN = 300
_APPROXIMATE = "These divisions are approximate. Correct any in your list, as in but-ter-fly, and draft again."


class Drafting(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work = LongWork(desk.notices)
        self.report = Page(self)
        self.chooser = ListChooser(desk.guard, desk, self._take)
        self.tried: Tried | None = None
        self.typed = {"text": "", "size": "", "language": ""}
        self.children = (self.page, self.work, self.report, self.chooser)

    def depends_on(self) -> object:
        return self.desk.deck.language, self._is_blank

    def draw(self) -> None:
        self._draw_form()
        self._draw_report()

    def do_type(self, name: str, value: str) -> None:
        self.typed[name] = value

    def do_load(self, name: str, content: bytes = b"") -> None:
        self.chooser.offer(content, name, WORD_LIST, self._language)

    def do_draft(self, text: str, size: str, language: str) -> None:
        self.typed = {"text": text, "size": size, "language": language}
        self.tried = None
        self.draw()
        if self.chooser.passes(text, WORD_LIST, language):
            desk = self.desk
            cards = int(float(size)) if size else None
            drafting = partial(tried_draft, text, cards, desk.deck, desk.profile, desk.players, language)
            self.work.start("Choosing cards", self._show, drafting)

    def do_resize(self, size: int) -> None:
        self.do_draft(self.typed["text"], str(size), self.typed["language"])

    def do_use(self) -> None:
        if not self.tried or not self._can_replace(self.tried.draft.deck):
            return
        deck = self.desk.deck
        drafted = self.tried.draft.deck
        replaced = with_draft(deck.with_details(language=drafted.language), drafted)
        self.desk.propose(Proposal(deck, replaced, "replace the cards"), then=lambda: self.desk.go("edit", "cards"))

    def do_keep(self) -> None:
        if self.tried:
            self.desk.create(self.tried.draft.deck.with_details(player=self.desk.profile.name))
            self.desk.go("edit", "cards")

    @property
    def _language(self) -> str:
        return self.typed["language"] or self.desk.deck.language

    @property
    def _is_blank(self) -> bool:
        deck = self.desk.deck
        return not any(deck.rows(table.name) for table in deck.spec.tables)

    def _can_replace(self, drafted: Deck) -> bool:
        """Cards of another language would not go with the deck's words."""
        return drafted.language == self.desk.deck.language or self._is_blank

    def _take(self, text: str) -> None:
        self.typed["text"] = text
        self._draw_form()

    def _show(self, tried: Tried) -> None:
        self.tried = tried
        self._draw_report()

    def _draw_form(self) -> None:
        def kept(name: str) -> dict[str, object]:
            return {"name": name, "do": "type", "args": {"name": name}}

        own_language = self.desk.deck.language
        languages = {own_language: language_name(own_language)} | LANGUAGE_NAMES
        prompt = "Paste a word list or a text, to draft a deck from it"
        words = h("textarea", self.typed["text"], rows=6, aria_label="Your words", placeholder=prompt, **kept("text"))
        limits = {"type": "number", "min": FEWEST_CARDS, "max": MOST_CARDS, "style": "width: 8em"}
        controls = [
            field("Cards", h("input", value=self.typed["size"], placeholder="to suit", **limits, **kept("size"))),
            field("Language", select(languages, self._language, **kept("language"))),
            upload("Load a file", "load"),
            h("button.wl-button.wl-primary.wl-push", "Draft a deck"),
        ]
        self.page.show(h("form.wl-card.wl-stack", words, h("div.wl-row", controls), do="draft"))

    def _draw_report(self) -> None:
        if not self.tried:
            self.report.show()
            return
        draft, run = self.tried
        title = headline(draft)
        if run:
            title += f", for about {counted(round(run.games.minutes.mean()), 'minute')}"
        ways = [button("Open as a new deck", "keep", primary=True)]
        if self._can_replace(draft.deck):
            ways.append(button("Replace these cards", "use"))
        if draft.could_hold_more:
            ways.append(button(f"Try {draft.size_for_all} cards", "resize", size=draft.size_for_all))
        lists = about_the_words(draft) | {"It makes": some(draft.report.syllables[draft.report.made], MOST_SHOWN)}
        parts = [
            h("h2", title),
            h("div.wl-row", ways),
            h("p", " ".join(how_it_plays(self.tried))),
            [h("p", h("strong", f"{label}: "), words) for label, words in lists.items()],
            is_approximate(draft.deck.language) and h("p.wl-note", _APPROXIMATE),
        ]
        self.report.show(h("div.wl-card.wl-stack", parts))
