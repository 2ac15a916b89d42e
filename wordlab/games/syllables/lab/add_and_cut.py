"""The cards that are best to add, and best to cut."""

from collections import Counter
from functools import partial

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.games.syllables.engine.advice import Advice, advice_on
from wordlab.games.syllables.engine.edits import with_card_cut, with_cards_added
from wordlab.games.syllables.engine.improving import effects, suggest
from wordlab.games.syllables.engine.odds import DEALS
from wordlab.games.syllables.engine.tables import action_copies_of, copies_of
from wordlab.games.syllables.lab.design import NO_CARDS
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h, table
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork
from wordlab.words.phrases import counted

MOST_CHANGES = 10
SUGGESTED = 6
_METHOD = f"From {DEALS:,} deals: the share is good to ±1, and a change to about ±0.05. The order counts words too."
_HEADER = ["Syllable", "Copies now", "Hands with a word", "Words", ""]
_TIMINGS_HEADER = ["Syllable", "Copies", "Change in minutes (95% range)", "Hands with a word", "Words"]


class AddAndCut(Pane):
    """The cards are ranked in another process. Until that is done the last ranking stays, and its buttons work."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.ranking = LongWork(desk.notices)
        self.work = LongWork(desk.notices)
        self.timings = Page(self)
        self.advice: Advice | None = None
        self._advice_is_old = False
        self._suggesting_for: Deck | None = None
        # The ranking's progress comes last, so that no button moves when it comes and goes.
        self.children = (self.work, self.timings, self.page, self.ranking)

    def depends_on(self) -> object:
        return self.desk.deck, self.desk.profile, self.desk.players

    def drawn_for(self) -> object:
        """A button names its syllable and only asks a question, so it is good for the deck as it then stands."""
        return None

    def draw(self) -> None:
        self.timings.show()
        self._advice_is_old = True
        self._draw_advice()
        self.do_rank()

    def do_rank(self) -> None:
        """It starts by itself, so its button is for one that was cancelled."""
        desk = self.desk
        if copies_of(desk.deck):
            take = partial(self._take_advice, self.depends_on())
            self.ranking.start("Ranking the cards", take, advice_on, desk.deck, desk.profile, desk.players)

    def do_add(self, syllable: str) -> None:
        deck = with_cards_added(self.desk.deck, Counter([syllable]))
        self._propose(deck, f"add a card “{syllable}”, to make {copies_of(deck)[syllable]} in all")

    def do_cut(self, syllable: str) -> None:
        deck = with_card_cut(self.desk.deck, syllable)
        self._propose(deck, f"cut a card “{syllable}”, to leave {copies_of(deck)[syllable] or 'none'}")

    def do_suggest(self) -> None:
        deck = self.desk.deck
        self._suggesting_for = deck
        self.work.start("Choosing cards", self._take_suggestion, suggest, deck, self.desk.profile, SUGGESTED)

    def do_time(self) -> None:
        desk = self.desk
        show = partial(self._show_timings, self.depends_on())
        self.work.start("Playing without each syllable", show, effects, desk.deck, desk.profile, desk.players, seed=1)

    def do_close(self) -> None:
        self.timings.show()

    def _propose(self, deck: Deck, what: str) -> None:
        """The latest click wins: a suggestion that is still on its way must not push this question aside."""
        self._suggesting_for = None
        self.desk.propose(Proposal(self.desk.deck, deck, what))

    def _take_advice(self, asked_for: object, advice: Advice) -> None:
        if asked_for == self.depends_on():
            self.advice = advice
            self._advice_is_old = False
            self._draw_advice()

    def _take_suggestion(self, suggested: Deck) -> None:
        if self._suggesting_for is self.desk.deck:
            self._propose(suggested, f"add the best {SUGGESTED} cards")

    def _show_timings(self, asked_for: object, found: pd.DataFrame) -> None:
        if asked_for == self.depends_on():
            self.timings.show(_timings(found))

    def _draw_advice(self) -> None:
        deck = self.desk.deck
        if not copies_of(deck):
            self.page.show(NO_CARDS)
        elif self.advice is None:
            self.page.show(self._heading())
        else:
            halves = _to_add(self.advice, deck), _to_cut(self.advice, deck)
            columns = h("div", halves, style="display: grid; grid-template-columns: 1fr 1fr; gap: 16px")
            self.page.show(h("div.wl-stack", self._heading(), columns))

    def _heading(self) -> Markup:
        """It is always as tall, so that the buttons below stay where they are."""
        cards = counted(copies_of(self.desk.deck).total(), "card")
        if self.advice and not self._advice_is_old:
            now = f"{cards}, and {self.advice.playable:.0%} of fresh hands have a word."
            parts = [h("strong", now), h("span.wl-note", _METHOD)]
        else:
            note = "These figures are from before your last change." if self.advice else "They are not ranked yet."
            parts = [h("strong", f"{cards}."), h("span.wl-note", note), button("Rank the cards", "rank")]
        return h("div.wl-row", parts, style="min-height: 2.6em")


def _to_add(advice: Advice, deck: Deck) -> Markup:
    rows = []
    for row in advice.adds.head(MOST_CHANGES).to_dict("records"):
        syllable = row["syllable"]
        figures = _copies(deck, syllable), _in_100(row["playable"]), _signed(row["words"])
        rows.append([h("strong", syllable), *figures, button("Add one", "add", syllable=syllable)])
    return _card("Best to add", button(f"Add the best {SUGGESTED}", "suggest"), table(_HEADER, rows))


def _to_cut(advice: Advice, deck: Deck) -> Markup:
    """The best by their fresh hands, and with them those that get stuck most in play."""
    cuts = advice.cuts
    best = cuts.syllable[~cuts.syllable.isin(advice.stuck)].head(MOST_CHANGES - len(advice.stuck))
    copies = copies_of(deck)
    rows = []
    for row in cuts[cuts.syllable.isin([*best, *advice.stuck])].to_dict("records"):
        syllable = row["syllable"]
        name = [h("strong", syllable), h("span.wl-note", " often stuck") if syllable in advice.stuck else None]
        words = _signed(row["words"])
        if own := advice.own_words_lost[syllable]:
            words += f" ({own} of yours)"
        cut = button("Cut one", "cut", enabled=syllable in copies, syllable=syllable)
        rows.append([name, _copies(deck, syllable), _in_100(row["playable"]), words, cut])
    return _card("Best to cut", button("Time every cut", "time"), table(_HEADER, rows))


def _timings(found: pd.DataFrame) -> Markup:
    rows = []
    for row in found.sort_values("minutes").to_dict("records"):
        margin = row["high"] - row["minutes"]
        minutes = f"{row['minutes']:+z.1f} ± {margin:.1f}" if pd.notna(margin) else "too few cards left"
        name = h("strong", row["syllable"])
        rows.append([name, row["copies"], minutes, _in_100(row["playable"]), _signed(row["words"])])
    scrolling = h("div", table(_TIMINGS_HEADER, rows), style="max-height: 18em; overflow: auto")
    return _card("Without any card of a syllable", button("Close", "close"), scrolling)


def _card(title: str, action: Markup, body: Markup) -> Markup:
    return h("div.wl-card.wl-stack", h("div.wl-row", h("h2.wl-grow", title), action), body)


def _copies(deck: Deck, syllable: str) -> str:
    """Action cards are told apart, because they have rows of their own in the grid and in a preview."""
    with_action = action_copies_of(deck)[syllable]
    plain = copies_of(deck)[syllable] - with_action
    return f"{plain} + {counted(with_action, 'action')}" if with_action else str(plain)


def _in_100(change: float) -> str:
    return f"{change * 100:+.2f} in 100" if round(change * 100, 2) else "no change"


def _signed(words: int) -> str:
    return f"{words:+,}" if words else "0"
