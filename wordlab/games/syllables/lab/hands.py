"""One hand and every word in it."""

import secrets
from collections.abc import Container

from markupsafe import Markup

from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.tables import cards_of
from wordlab.games.syllables.engine.words import Deal, deal
from wordlab.games.syllables.lab.cards import card, own_words, spelt_out, use_card_page
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted

MOST_ANSWERS = 40


class DealAHand(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        use_card_page(self, "wl-grow")
        self.seed = secrets.randbits(32)

    def draw(self) -> None:
        if dealt := self._deal("child" if self.desk.profile.vocabulary == "child" else "expert"):
            count = len(dealt.words)
            title = f"{counted(count, 'word')} in this hand" if count else "No word: this hand must pass"
            known = words_of(self.desk.deck).known(self.desk.profile.vocabulary)
            rare = {word for word in dealt.words if word not in known}
            note = bool(rare) and h("span.wl-note", "Dashed words are rare: most players would miss them.")
            head = h("div.wl-row", h("h2", title), note, h("span.wl-push", button("Deal again", "deal", "n", True)))
            self.page.show(
                h(
                    "div.sy-round",
                    self._cards(dealt),
                    h("div.wl-card.wl-stack.sy-answers", head, self._answers(dealt, rare)),
                )
            )

    def do_deal(self) -> None:
        self.seed += 1
        self.draw()

    def _deal(self, vocabulary: str) -> Deal | None:
        if len(cards_of(self.desk.deck)) < 2:
            self.page.show(empty("There are too few cards to deal", "Add some on the Edit tab."))
            return None
        return deal(self.desk.deck, self.seed, vocabulary)

    def _cards(self, dealt: Deal) -> Markup:
        """The lead and the hand. Actions play no part in one hand, so they are left off."""
        faces, language = cards_of(self.desk.deck), self.desk.deck.language
        lead, *hand = (faces[number]._replace(action="") for number in (dealt.lead, *dealt.hand))
        held = h("div.sy-hand", [card(face, language) for face in sorted(hand)], style=f"--cards: {len(hand)}")
        return h("div.sy-felt", h("div.sy-row", card(lead, language, "sy-core", "Lead")), held)

    def _answers(self, dealt: Deal, rare: Container[str] = ()) -> Markup:
        """Each word as its cards, the deck's own words first and starred."""
        faces, own, strips = cards_of(self.desk.deck), own_words(self.desk.deck), []
        for word in sorted(dealt.words, key=lambda word: word not in own)[:MOST_ANSWERS]:
            row, cls = dealt.words[word], "sy-rare" if word in rare else ""
            strip = spelt_out([faces[number].syllable for number in row], [row.index(dealt.lead)], cls)
            strips.append(h("span", strip, " ★" if word in own else ""))
        hidden = len(dealt.words) - len(strips)
        return h("div.sy-words", strips, hidden > 0 and f"and {hidden:,} more")
