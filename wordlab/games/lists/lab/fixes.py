"""The three fixes, each beside a picture of what it would make."""

from markupsafe import Markup

from wordlab.charts.base import Chart
from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.games.lists.charts import DIE, LISTS
from wordlab.games.lists.engine.coverage import letter_chances, outlook
from wordlab.games.lists.engine.dealing import MOST_DEALT, deal, weakest
from wordlab.games.lists.engine.die import face_swaps, with_swaps
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.odds import odds_of
from wordlab.games.lists.engine.rules import USUAL_LIST_SIZE
from wordlab.games.lists.engine.suggestions import replacements, suggest_topics, weakest_topics
from wordlab.games.lists.engine.tables import lists_of, replacing, with_topics
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.figures import ChartAndCard
from wordlab.widgets.html import button, empty, h, link, table
from wordlab.widgets.topic_decks import Suggesting, coming_topic, going_topic
from wordlab.words.phrases import counted

HARDEST = 3  # letters, whose answers are shown beside a suggested topic
MOST_LISTS = 30


class Offer(ChartAndCard):
    """A proposal, with a button that takes it and a chart of the deck that it makes."""

    chart: Chart
    proposal: Proposal

    def drawn_for(self) -> object:
        return self.desk.deck

    def do_accept(self) -> None:
        self.desk.apply(self.proposal)

    def show(self, after: Deck, deed: str, *content: object, choices: object = None) -> None:
        deck = self.desk.deck
        profile = self.desk.profile
        self.proposal = Proposal(deck, after, deed.lower())
        self.view.show_chart(self.chart, after, self.chart.data(after, profile))
        note = h("span.wl-note", "The chart shows the result. Undo takes it back.")
        accept = after != deck and h("div.wl-row", button(deed, "accept", primary=True), note)
        self.page.show(h("div.wl-stack", caveat_note(deck), choices, accept, content))

    def show_no_change(self, *content: object, choices: object = None) -> None:
        self.show(self.desk.deck, "", *content, choices=choices)

    def blanks(self, after: Deck) -> Markup | None:
        now = outlook(self.desk.deck, self.desk.profile, self.desk.players)
        then = outlook(after, self.desk.profile, self.desk.players)
        return now and then and h("p", f"{then.blanks:.1%} of lines would stay empty; now {now.blanks:.1%} do.")


class DieFaces(Offer):
    chart = DIE

    def draw(self) -> None:
        deck = self.desk.deck
        profile = self.desk.profile
        chances = letter_chances(deck, profile)
        swaps = face_swaps(deck, profile)
        edit = h("div", link("Edit the die", "edit", "die"))
        if swaps:
            after = with_swaps(deck, swaps)
            rows = [[old, f"{chances[old]:.0%}", new, f"{chances[new]:.0%}"] for old, new, _ in swaps]
            offer = self.blanks(after), table(["Out", "Lines filled", "In", "Lines filled"], rows), edit
            self.show(after, f"Swap {counted(len(swaps), 'letter')}", offer)
        elif chances[letters_on_die(deck)].dropna().empty:
            self.show_no_change(empty("No advice yet", "The deck needs a die, and topics with answers."), edit)
        else:
            why = "No letter that it lacks would fill clearly more lines than one that it has."
            self.show_no_change(h("h2", "✓ The die suits these topics"), h("p", why), edit)


class SuggestTopics(Suggesting, Offer):
    chart = DIE
    counts = (1, 3, 6, 12, 24, 48)
    usual_count = USUAL_LIST_SIZE
    going = "the weakest"

    def draw(self) -> None:
        deck = self.desk.deck
        profile = self.desk.profile
        hardest = list(letter_chances(deck, profile)[letters_on_die(deck)].sort_values(kind="stable").index)
        if self.swap:
            going = [topic for topic in weakest_topics(deck, profile) if topic not in self.skip][: self.count]
            new_topics = replacements(deck, profile, going, skip=self.skip)
            after = replacing(deck, new_topics)
            rows = [[self._offered(new, hardest), going_topic(old)] for old, new in new_topics.items()]
        else:
            topics = suggest_topics(deck, profile, self.count, skip=self.skip)
            after = with_topics(deck, topics)
            rows = [[self._offered(topic, hardest)] for topic in topics]
        if rows:
            self.show(after, self.deed(len(rows)), self.blanks(after), self.offers(rows), choices=self.choices())
        else:
            nothing = empty("No topic would help", "wordlab's library has none to offer. Type topics of your own.")
            self.show_no_change(nothing, choices=self.choices())

    def _offered(self, topic: str, hardest: list[str]) -> Markup:
        """A topic, with its answers for the deck's hardest letters."""
        odds = odds_of(self.desk.deck, self.desk.profile).of(topic)
        letters = [letter for letter in hardest if odds[letter].words][:HARDEST]
        return coming_topic(topic, {letter: odds[letter].words[0] for letter in letters})


class DealEvenly(Offer):
    chart = LISTS

    def draw(self) -> None:
        deck = self.desk.deck
        profile = self.desk.profile
        size = deck.rules["list_size"]
        if not size < len(deck.rows()) <= MOST_DEALT:
            why = f"Dealing takes from {size + 1} to {MOST_DEALT:,} topics, and this deck has {len(deck.rows()):,}."
            self.show_no_change(empty("Nothing to deal", why))
            return
        dealt = deal(deck, profile)
        if lists_of(dealt) == lists_of(deck):
            verdict = h("h2", "✓ The lists are as even as wordlab can make them")
            self.show_no_change(verdict, h("div", link("Print them", "print")))
            return
        now = weakest(deck, profile)
        then = weakest(dealt, profile)
        effect = None
        if now and then:
            lines = f"{size * then.shortfall:.1f} lines below the average; now it is {size * now.shortfall:.1f}"
            effect = h("p", f"With its worst letter, the least even list would be {lines}.")
        rows = [[number, " · ".join(topics)] for number, topics in list(lists_of(dealt).items())[:MOST_LISTS]]
        self.show(dealt, "Deal these lists", effect, table(["List", "Its topics would be"], rows))
