"""The two fixes, each beside a picture of what it would change."""

from collections.abc import Mapping

import pandas as pd
from markupsafe import Markup

from wordlab.charts.style import empty as empty_chart
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.games.topics.charts.changes import CARD_CHANGE, REACH_CHANGE
from wordlab.games.topics.engine.coverage import RARE_SPACE, reach, words_for
from wordlab.games.topics.engine.dealing import MOST_DEALT, deal_evenly, dealing_helps, faults_of
from wordlab.games.topics.engine.suggestions import DULL, Suggestion, suggest_topics, with_suggestions
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.lab.length import NEARLY_ALL, quick_run, usual_minutes
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartAndCard
from wordlab.widgets.html import button, checkbox, empty, h, length_form, link, table
from wordlab.widgets.playtests.keeping import fun_of
from wordlab.widgets.topic_decks import Suggesting, coming_topic, going_topic
from wordlab.words.library import library
from wordlab.words.phrases import counted, listed

WORDS_A_SPACE = 2
MOST_CARDS = 60
_FAULTS = ("are lopsided", "hold near-duplicates", "do not have six topics")  # in the order of `Faults`


class SuggestTopics(Suggesting):
    counts = (1, 3, 6, 12, 18, 30, 60)
    usual_count = SIDES
    going = "the least useful"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.party = True
        self.accepted: Deck | None = None

    def depends_on(self) -> object:
        return super().depends_on(), fun_of(self.desk)

    def drawn_for(self) -> object:
        return super().drawn_for(), self.party

    def draw(self) -> None:
        deck = self.desk.deck
        fun = fun_of(self.desk)
        self.found = self._suggestions(fun)
        deed = self.deed(len(self.found))
        self.proposal = Proposal(deck, with_suggestions(deck, self.found), deed.lower())
        choices = self.choices(checkbox("Party topics only", self.party, do="party"))
        if self.found.empty:
            self.view.show_figure(empty_chart("Nothing to suggest", self._why_not()), "suggested topics")
            self.page.show(h("div.wl-stack", choices, empty("No topic would help", self._why_not())))
            return
        self.view.show_chart(REACH_CHANGE, deck, REACH_CHANGE.data(deck, self.desk.profile, self.proposal.after))
        accept = h("div.wl-row", button(deed, "accept", primary=True), h("span.wl-note", "Undo takes it back."))
        rows = [self._row(Suggestion(*found), fun) for found in self.found.itertuples(index=False)]
        offer = choices, h("p", self._effect()), accept, self.offers(rows)
        self.page.show(h("div.wl-stack", caveat_note(deck), self._next_steps(), offer))

    def do_accept(self) -> None:
        self.accepted = self.proposal.after
        self.desk.apply(self.proposal)

    def do_party(self, value: bool) -> None:
        self.party = value
        self.draw()

    def _suggestions(self, fun: Mapping[str, float]) -> pd.DataFrame:
        """Short cards are filled even where no topic helps a space."""
        deck = self.desk.deck
        gaps = sum(max(SIDES - len(card), 0) for card in cards_of(deck).values())
        return suggest_topics(
            deck,
            self.desk.profile,
            self.count,
            swap=self.swap,
            tag="party" if self.party else "",
            skip=self.skip,
            fewest=0 if self.swap else gaps,
            fun=fun,
        )

    def _row(self, suggestion: Suggestion, fun: Mapping[str, float]) -> list[Markup]:
        answers = {}
        for space in suggestion.helps:
            words = list(words_for(self.proposal.after, suggestion.topic, space, self.desk.profile))
            if words:
                answers[space] = ", ".join(words[:WORDS_A_SPACE])
        coming = coming_topic(suggestion.topic, answers)
        if not self.swap:
            return [coming]
        is_dull = suggestion.replaces in fun and fun[suggestion.replaces] <= DULL
        return [coming, going_topic(suggestion.replaces, "Playtesters found it dull." if is_dull else "")]

    def _next_steps(self) -> Markup | None:
        if self.accepted != self.desk.deck:
            return None
        deal = dealing_helps(self.desk.deck, self.desk.profile) and link("Deal cards evenly", "check", "deal")
        done = h("p", h("strong", "✓ They are in the deck. "), "Go on, or take more below.")
        return h("div.wl-stack.wl-next", done, h("div.wl-row", deal, h("span.wl-push"), length_form()), role="status")

    def _effect(self) -> str:
        was_rare = self._too_rare(self.proposal.before)
        rare = self._too_rare(self.proposal.after)
        effects = []
        if was_rare - rare:
            effects.append(f"{listed(sorted(was_rare - rare))} would stop being too rare.")
        if rare:
            effects.append(f"{listed(sorted(rare))} would {'still be' if rare <= was_rare else 'be'} too rare.")
        now = self._minutes(self.proposal.before)
        then = now and self._minutes(self.proposal.after)
        if then:
            effects.append(f"A simulated game would take {then} minutes; now it takes {now}.")
        return " ".join(effects)

    def _too_rare(self, deck: Deck) -> set[str]:
        chances = reach(deck, self.desk.profile)
        return set(chances.index[chances < RARE_SPACE])

    def _minutes(self, deck: Deck) -> str:
        """A game's length, if that can be believed."""
        run = None if doubts_of(deck).mostly else quick_run(deck, self.desk.profile, self.desk.players)
        return usual_minutes(run) if run and (run.games.ending == "won").mean() > NEARLY_ALL else ""

    def _why_not(self) -> str:
        deck = self.desk.deck
        if not library(deck.language):
            return "wordlab has no topic library in this deck's language. Type topics and answers of your own."
        if not deck.rows("board"):
            return "The deck has no letter board. Add its spaces on the Edit tab."
        if self.swap and not doubts_of(deck).sure:
            return "No topic of this deck has sure answers, so none can be called least useful. Review them."
        return "The deck has the library's best already. A hard letter can still share a space, or leave the board."


class DealEvenly(ChartAndCard):
    def drawn_for(self) -> object:
        return self.desk.deck

    def draw(self) -> None:
        deck = self.desk.deck
        profile = self.desk.profile
        if not SIDES < len(deck.rows()) <= MOST_DEALT:
            remedy = f"Dealing takes from {SIDES + 1} to {MOST_DEALT:,} topics, and this deck has {len(deck.rows()):,}."
            self.view.show_figure(empty_chart("Nothing to deal", remedy), "even cards")
            self.page.show(empty("Nothing to deal", remedy))
            return
        dealt = deal_evenly(deck, profile)
        self.proposal = Proposal(deck, dealt, "deal cards evenly")
        self.view.show_chart(CARD_CHANGE, deck, CARD_CHANGE.data(deck, profile, dealt))
        faults = zip(_FAULTS, faults_of(deck, profile), faults_of(dealt, profile))
        counts = table(["Cards that", "Now", "Dealt"], faults)
        if cards_of(deck) == cards_of(dealt):
            verdict = h("h2", "✓ The cards are as even as wordlab can make them")
            onward = h("div.wl-row", link("Print them", "print"), h("span.wl-push"), length_form())
            self.page.show(h("div.wl-stack", caveat_note(deck), verdict, counts, onward))
        else:
            self.page.show(h("div.wl-stack", caveat_note(deck), self._offer(), counts, self._cards()))

    def do_accept(self) -> None:
        self.desk.apply(self.proposal)

    def _offer(self) -> Markup:
        old = cards_of(self.proposal.before)
        new = cards_of(self.proposal.after)
        moved = sum(topic not in old.get(card, ()) for card, topics in new.items() for topic in topics)
        note = h("span.wl-note", f"{counted(moved, 'topic')} would change card. Undo takes it back.")
        return h("div.wl-row", button("Deal these cards", "accept", primary=True), note)

    def _cards(self) -> Markup:
        cards = list(cards_of(self.proposal.after).items())[:MOST_CARDS]
        return table(["Card", "Its topics would be"], [[card, " · ".join(topics)] for card, topics in cards])
