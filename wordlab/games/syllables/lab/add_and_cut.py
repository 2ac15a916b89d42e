"""The cards that are best to add, and best to cut."""

from collections import Counter
from functools import partial

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck, cached_by_deck
from wordlab.core.improving import suggest
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.experiments.simulate import obstacle, simulate, usual_games
from wordlab.games.syllables.engine.edits import with_card_cut, with_cards_added
from wordlab.games.syllables.engine.improving import effects
from wordlab.games.syllables.engine.odds import DEALS, playability
from wordlab.games.syllables.engine.ranking import rank_changes, words_lost
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.stuck import NAMED, stuck_cards
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import own_words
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


class AddAndCut(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work = LongWork(desk.notices)
        self.timings = Page(self)
        self.children = (self.work, self.timings, self.page)

    def draw(self) -> None:
        deck = self.desk.deck
        vocabulary = self.desk.profile.vocabulary
        self.timings.show()
        if not copies_of(deck):
            self.page.show(NO_CARDS)
            return
        ranked = rank_changes(deck, vocabulary)
        cards = counted(copies_of(deck).total(), "card")
        now = h("strong", f"{cards}, and {playability(deck, vocabulary):.0%} of fresh hands have a word.")
        halves = self._to_add(ranked[ranked.change == "add"]), self._to_cut(ranked[ranked.change == "cut"])
        columns = h("div", halves, style="display: grid; grid-template-columns: 1fr 1fr; gap: 16px")
        self.page.show(h("div.wl-stack", h("p", now, " ", h("span.wl-note", _METHOD)), columns))

    def do_add(self, syllable: str) -> None:
        self._propose(with_cards_added(self.desk.deck, Counter([syllable])), f"add a card “{syllable}”")

    def do_cut(self, syllable: str) -> None:
        self._propose(with_card_cut(self.desk.deck, syllable), f"cut a card “{syllable}”")

    def do_suggest(self) -> None:
        self._propose(suggest(self.desk.deck, SUGGESTED, self.desk.profile), f"add the best {SUGGESTED} cards")

    def do_time(self) -> None:
        desk = self.desk
        show = partial(self._show_timings, self.depends_on())
        self.work.start("Playing without each syllable", show, effects, desk.deck, desk.profile, desk.players, 1)

    def do_close(self) -> None:
        self.timings.show()

    def _propose(self, deck: Deck, what: str) -> None:
        self.desk.propose(Proposal(self.desk.deck, deck, what))

    def _to_add(self, ranked: pd.DataFrame) -> Markup:
        rows = []
        for row in ranked.head(MOST_CHANGES).to_dict("records"):
            add = button("Add one", "add", syllable=row["syllable"])
            rows.append(
                [h("strong", row["syllable"]), row["copies"], _in_100(row["playable"]), _signed(row["words"]), add]
            )
        return _card("Best to add", button(f"Add the best {SUGGESTED}", "suggest"), table(_HEADER, rows))

    def _to_cut(self, ranked: pd.DataFrame) -> Markup:
        """The best by their fresh hands, and with them those that get stuck most in play."""
        stuck = _stuck(self.desk.deck, self.desk.profile, self.desk.players)
        own_lost = self._own_words_lost()
        best = ranked.syllable[~ranked.syllable.isin(stuck)].head(MOST_CHANGES - len(stuck))
        rows = []
        for row in ranked[ranked.syllable.isin([*best, *stuck])].to_dict("records"):
            syllable = row["syllable"]
            name = [h("strong", syllable), h("span.wl-note", " often stuck") if syllable in stuck else None]
            words = _signed(row["words"])
            if own_lost[syllable]:
                words += f" ({own_lost[syllable]} of yours)"
            cut = button("Cut one", "cut", syllable=syllable)
            rows.append([name, row["copies"], _in_100(row["playable"]), words, cut])
        return _card("Best to cut", button("Time every cut", "time"), table(_HEADER, rows))

    def _own_words_lost(self) -> Counter[str]:
        deck = self.desk.deck
        own = own_words(deck)
        made = finder_of(deck, self.desk.profile.vocabulary).chains
        return words_lost({chain: word for chain, word in made.items() if word in own}, copies_of(deck))

    def _show_timings(self, asked_for: object, found: pd.DataFrame) -> None:
        if asked_for != self.depends_on():
            return
        rows = []
        for row in found.sort_values("minutes").to_dict("records"):
            margin = row["high"] - row["minutes"]
            minutes = f"{row['minutes']:+z.1f} ± {margin:.1f}" if pd.notna(margin) else "too few cards left"
            name = h("strong", row["syllable"])
            rows.append([name, row["copies"], minutes, _in_100(row["playable"]), _signed(row["words"])])
        timings = table(["Syllable", "Copies", "Change in minutes (95% range)", "Hands with a word", "Words"], rows)
        scrolling = h("div", timings, style="max-height: 18em; overflow: auto")
        self.timings.show(_card("Without any card of a syllable", button("Close", "close"), scrolling))


@cached_by_deck
def _stuck(deck: Deck, profile: Profile, players: int) -> list[str]:
    """From the same games as Simulate's first run, so that the two name the same cards."""
    if obstacle(deck, players):
        return []
    run = simulate(deck, usual_games(deck), [profile] * players)
    return list(stuck_cards(run.games).index[:NAMED])


def _card(title: str, action: Markup, body: Markup) -> Markup:
    return h("div.wl-card.wl-stack", h("div.wl-row", h("h2.wl-grow", title), action), body)


def _in_100(change: float) -> str:
    return f"{change * 100:+.2f} in 100" if round(change * 100, 2) else "no change"


def _signed(words: int) -> str:
    return f"{words:+,}" if words else "0"
