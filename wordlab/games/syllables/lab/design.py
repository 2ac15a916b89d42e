"""Looking into a deck: its totals, a syllable's words, and what to add and cut."""

from typing import Any

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.draft import with_copy
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.ranking import rank_changes, words_lost
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import card_letters, copies_of
from wordlab.games.syllables.engine.trials import some
from wordlab.games.syllables.engine.words import deck_words, joins
from wordlab.games.syllables.lab.cards import own_words, spelt_out, use_card_page
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h, link, table
from wordlab.widgets.pane import Pane
from wordlab.words.order import sort_key
from wordlab.words.phrases import counted

MOST_WORDS, MOST_CHANGES = 240, 10
NO_CARDS = empty("This deck has no cards yet", "Type syllables on the Edit tab, or draft a deck from your own words.")


def _who(desk: Desk) -> str:
    return "a child" if desk.profile.vocabulary == "child" else f"an {desk.profile.vocabulary}"


def _row_syllables(deck: Deck) -> list[str]:
    return [card_letters(row["syllable"], deck.language) for row in deck.stored()]


def _selected(desk: Desk) -> str:
    (table_name, row), syllables = desk.selected, _row_syllables(desk.deck)
    return syllables[row] if table_name == "cards" and row < len(syllables) else ""


def _words_with(syllable: str, desk: Desk) -> pd.DataFrame:
    """A row for each word, laid as its true syllables if the deck has them."""
    words = deck_words(desk.deck, desk.profile.vocabulary)
    its, lexicon = words.loc[[syllable in cards for cards in words.cards]], words_of(desk.deck)
    false_split = [lexicon.syllables(word) != cards for word, cards in zip(its.word, its.cards)]
    true_first = its.assign(false_split=false_split).sort_values("false_split", kind="stable")
    return true_first.drop_duplicates("word").sort_index()


def notes(deck: Deck, profile: Profile) -> dict[str, list[Any]]:
    playable = chances(deck, profile.vocabulary)[0]
    return {"has a word, %": [round(100 * playable[s]) if s in playable else None for s in _row_syllables(deck)]}


def glance(desk: Desk) -> list[Any]:
    deck, syllable = desk.deck, _selected(desk)
    copies, actions = copies_of(deck), sum(row["count"] for row in deck.rows() if row["action"])
    words = len(set(finder_of(deck, desk.profile.vocabulary).chains.values()))
    if not copies:
        return [h("p", link("Draft from words", "edit", "draft"), " or type your own cards.")]
    totals = f"{counted(len(copies), 'syllable')}, {counted(actions, 'action')}"
    totals += f", and {counted(words, 'word')} that {_who(desk)} knows."
    lines = [h("p", h("strong", f"{counted(copies.total(), 'card')}: "), totals)]
    if syllable in copies:
        its = _words_with(syllable, desk).word
        lines.append(
            h(
                "p",
                h("strong", f"“{syllable}” is in {counted(len(its), 'word')}: "),
                some(its, 6) or "it is dead weight.",
            )
        )
    return lines


class SyllableWords(Pane):
    """Pick a syllable to see its words and its partners."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        use_card_page(self, "wl-grow")

    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.selected

    def draw(self) -> None:
        playable = chances(self.desk.deck, self.desk.profile.vocabulary)[0]
        if not playable:
            self.page.show(NO_CARDS)
            return
        chosen = _selected(self.desk) if _selected(self.desk) in playable else next(iter(playable))
        picks = [
            h("button.sy-pick", h("b", s), f"{chance:.0%}", do="pick", args={"syllable": s},
              style=f"--fill: {chance:.0%}", aria_pressed=str(s == chosen).lower())
            for s, chance in sorted(playable.items(), key=lambda item: sort_key(self.desk.deck.language)(item[0]))
        ]  # fmt: skip
        note = h(
            "p.wl-note", "Pick a syllable. Its figure is how many fresh hands have a word for it as the lead (±1)."
        )
        left = h("div.wl-card.wl-stack", note, h("div.sy-picks", picks))
        self.page.show(h("div.sy-halves", left, h("div.wl-card.wl-stack", self._about(chosen))))

    def _about(self, syllable: str) -> list[Markup]:
        words, pairs = _words_with(syllable, self.desk), joins(self.desk.deck, self.desk.profile.vocabulary)
        title = h("h2", f"“{syllable}” is in {len(words):,} of the words that {_who(self.desk)} knows")
        if words.empty:
            return [title, h("p", "It is dead weight. Cut it, add a syllable that joins it, or allow a word with it.")]
        pairs = pairs.sort_values("words", ascending=False, kind="stable")
        sides = {"Comes after": pairs["first"][pairs.second == syllable]}
        sides["Comes before"] = pairs.second[pairs["first"] == syllable]
        partners = [h("p", h("strong", f"{side}: "), ", ".join(its) or "nothing") for side, its in sides.items()]
        strips = [spelt_out(cards, [cards.index(syllable)]) for cards in words.cards.head(MOST_WORDS)]
        more = f" The first {MOST_WORDS} are shown." if len(words) > MOST_WORDS else ""
        return [
            title,
            *partners,
            h("p.wl-note", f"Those that hands hold most often come first.{more}"),
            h("div.sy-words", strips),
        ]

    def do_pick(self, syllable: str) -> None:
        self.desk.select("cards", _row_syllables(self.desk.deck).index(syllable))


class AddAndCut(Pane):
    def draw(self) -> None:
        deck, vocabulary = self.desk.deck, self.desk.profile.vocabulary
        if not copies_of(deck):
            self.page.show(NO_CARDS)
            return
        ranked = rank_changes(deck, vocabulary)
        now = f"{copies_of(deck).total():,} cards, and {playability(deck, vocabulary):.0%} of fresh hands have a word."
        method = "From 10,000 deals: the share is good to ±1, and a change to about ±0.05. The order counts words too."
        halves = [self._ranking(change, ranked[ranked.change == change]) for change in ("add", "cut")]
        columns = h("div", halves, style="display: grid; grid-template-columns: 1fr 1fr; gap: 16px")
        self.page.show(h("div.wl-stack", h("p", h("strong", now), " ", h("span.wl-note", method)), columns))

    def _ranking(self, change: str, ranked: pd.DataFrame) -> Markup:
        deck, rows = self.desk.deck, []
        own, made = own_words(deck), finder_of(deck, self.desk.profile.vocabulary).chains
        own_lost = words_lost({chain: word for chain, word in made.items() if word in own}, copies_of(deck))
        for _, syllable, copies, playable, gained, _ in ranked.head(MOST_CHANGES).to_numpy():
            words = f"{gained:+d}" if gained else "0"
            if change == "cut" and own_lost[syllable]:
                words += f" ({own_lost[syllable]} of yours)"
            make = button(f"{change.title()} one", "change", syllable=syllable, copies=1 if change == "add" else -1)
            rows.append([h("strong", syllable), copies, f"{playable * 100:+.2f} in 100", words, make])
        header = ["Syllable", "Copies now", "Hands with a word", "Words", ""]
        return h("div.wl-card.wl-stack", h("h2", f"Best to {change}"), table(header, rows))

    def do_change(self, syllable: str, copies: int) -> None:
        self.desk.edit(with_copy(self.desk.deck, syllable, copies), f"{'add' if copies > 0 else 'cut'} {syllable}")
