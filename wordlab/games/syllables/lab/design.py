"""Looking into a deck: its totals, and a syllable's words."""

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile, whom
from wordlab.games.syllables.engine.odds import chances
from wordlab.games.syllables.engine.search import words_made
from wordlab.games.syllables.engine.tables import action_copies_of, card_letters, copies_of
from wordlab.games.syllables.engine.words import joins, words_with
from wordlab.games.syllables.lab.cards import CardPage, spelt_out
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import empty, h, link
from wordlab.widgets.pane import Pane
from wordlab.words.order import in_order
from wordlab.words.phrases import counted, some

MOST_WORDS = 240
NO_CARDS = empty("This deck has no cards yet", "Type syllables on the Edit tab, or draft a deck from your own words.")


def notes(deck: Deck, profile: Profile) -> dict[str, list[object]]:
    """The grid's column beside each card."""
    playable = chances(deck, profile.vocabulary).playable
    percent = {syllable: round(100 * chance) for syllable, chance in playable.items()}
    return {"has a word, %": [percent.get(syllable) for syllable in _row_syllables(deck)]}


def glance(desk: Desk) -> list[Markup]:
    deck = desk.deck
    copies = copies_of(deck)
    if not copies:
        return [h("p", link("Draft from words", "edit", "draft"), " or type your own cards.")]
    actions = action_copies_of(deck).total()
    words = len(words_made(deck, desk.profile.vocabulary))
    totals = (
        f"{counted(len(copies), 'syllable')}, {counted(actions, 'action')}, "
        f"and {counted(words, 'word')} that {whom(desk.profile)} knows."
    )
    lines = [h("p", h("strong", f"{counted(copies.total(), 'card')}: "), totals)]
    syllable = _selected(desk)
    if syllable in copies:
        its_words = words_with(syllable, deck, desk.profile.vocabulary).word
        heading = h("strong", f"“{syllable}” is in {counted(len(its_words), 'word')}: ")
        lines.append(h("p", heading, some(its_words, 6) or "it is dead weight."))
    return lines


class SyllableWords(Pane):
    """Pick a syllable to see its words and its partners."""

    page_class = CardPage

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page.add_class("wl-grow")

    def depends_on(self) -> object:
        return super().depends_on(), self.desk.selected

    def draw(self) -> None:
        playable = chances(self.desk.deck, self.desk.profile.vocabulary).playable
        if not playable:
            self.page.show(NO_CARDS)
            return
        chosen = _selected(self.desk)
        if chosen not in playable:
            chosen = next(iter(playable))
        syllables = in_order(playable, self.desk.deck.language)
        picks = [_pick(syllable, playable[syllable], syllable == chosen) for syllable in syllables]
        note = "Pick a syllable. Its figure is how many fresh hands have a word for it as the lead (±1)."
        left = h("div.wl-card.wl-stack", h("p.wl-note", note), h("div.sy-picks", picks))
        right = h("div.wl-card.wl-stack", self._about(chosen))
        self.page.show(h("div.sy-halves", left, right))

    def do_pick(self, syllable: str) -> None:
        self.desk.select("cards", _row_syllables(self.desk.deck).index(syllable))

    def _about(self, syllable: str) -> list[Markup]:
        deck = self.desk.deck
        vocabulary = self.desk.profile.vocabulary
        words = words_with(syllable, deck, vocabulary)
        title = h("h2", f"“{syllable}” is in {len(words):,} of the words that {whom(self.desk.profile)} knows")
        if words.empty:
            return [title, h("p", "It is dead weight. Cut it, add a syllable that joins it, or allow a word with it.")]
        pairs = joins(deck, vocabulary).sort_values("words", ascending=False, kind="stable")
        note = "Those that hands hold most often come first."
        if len(words) > MOST_WORDS:
            note += f" The first {MOST_WORDS} are shown."
        return [
            title,
            _partners("Comes after", pairs["first"][pairs.second == syllable]),
            _partners("Comes before", pairs.second[pairs["first"] == syllable]),
            h("p.wl-note", note),
            h("div.sy-words", [spelt_out(cards, [cards.index(syllable)]) for cards in words.cards.head(MOST_WORDS)]),
        ]


def _pick(syllable: str, chance: float, chosen: bool) -> Markup:
    return h(
        "button.sy-pick",
        h("b", syllable),
        f"{chance:.0%}",
        do="pick",
        args={"syllable": syllable},
        style=f"--fill: {chance:.0%}",
        aria_pressed=str(chosen).lower(),
    )


def _partners(side: str, syllables: pd.Series) -> Markup:
    return h("p", h("strong", f"{side}: "), ", ".join(syllables) or "nothing")


def _row_syllables(deck: Deck) -> list[str]:
    return [card_letters(row["syllable"], deck.language) for row in deck.stored()]


def _selected(desk: Desk) -> str:
    table, row = desk.selected
    syllables = _row_syllables(desk.deck)
    return syllables[row] if table == "cards" and row < len(syllables) else ""
