"""One hand and every word in it."""

import secrets
from collections.abc import Container

from markupsafe import Markup

from wordlab.core.vocabulary import words_of
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.syllables.engine.dealing import FEWEST_TO_DEAL, Deal, deal
from wordlab.games.syllables.engine.tables import cards_of
from wordlab.games.syllables.engine.words import own_words
from wordlab.games.syllables.lab.cards import CardPage, card, plain, spelt_out
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted


class DealAHand(Pane):
    page_class = CardPage

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page.add_class("wl-grow")
        self.seed = secrets.randbits(32)

    def draw(self) -> None:
        if len(cards_of(self.desk.deck)) < FEWEST_TO_DEAL:
            self.page.show(empty("There are too few cards to deal", "Add some on the Edit tab."))
            return
        vocabulary = self.desk.profile.vocabulary
        dealt = deal(self.desk.deck, self.seed, "child" if vocabulary == "child" else "expert")
        rare = dealt.words.keys() - words_of(self.desk.deck).known(vocabulary)
        title = f"{counted(len(dealt.words), 'word')} in this hand" if dealt.words else "No word: this hand must pass"
        note = h("span.wl-note", "Dashed words are rare: most players would miss them.") if rare else None
        again = h("span.wl-push", button("Deal again", "deal", "n", primary=True, repeat=True))
        head = h("div.wl-row", h("h2", title), note, again)
        answers = h("div.wl-card.wl-stack.sy-answers", head, self._answers(dealt, rare))
        self.page.show(h("div.sy-round", self._cards(dealt), answers))

    def do_deal(self) -> None:
        self.seed += 1
        self.draw()

    def _cards(self, dealt: Deal) -> Markup:
        """The lead and the hand. Actions play no part in one hand, so they are left off."""
        _ = catalogue_of(self.desk.deck)
        faces = cards_of(self.desk.deck)
        lead = card(plain(faces[dealt.lead]), _, "sy-core", tag=_("Lead"))
        hand = [card(face, _) for face in sorted(plain(faces[number]) for number in dealt.hand)]
        return h("div.sy-felt", h("div.sy-row", lead), h("div.sy-hand", hand, style=f"--cards: {len(hand)}"))

    def _answers(self, dealt: Deal, rare: Container[str]) -> Markup:
        """Each word as its cards, the deck's own words first and starred."""
        faces = cards_of(self.desk.deck)
        own = own_words(self.desk.deck)
        strips = []
        for word in dealt.answers(own):
            row = dealt.words[word]
            syllables = [faces[number].syllable for number in row]
            strip = spelt_out(syllables, [row.index(dealt.lead)], "sy-rare" if word in rare else "")
            strips.append(h("span", strip, " ★" if word in own else ""))
        hidden = len(dealt.words) - len(strips)
        return h("div.sy-words", strips, hidden > 0 and f"and {hidden:,} more")
