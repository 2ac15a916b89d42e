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
from wordlab.games.lists.engine.suggestions import replacements, suggest_topics, weakest_topics
from wordlab.games.lists.engine.tables import lists_of, replacing, with_topics
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartAndCard
from wordlab.widgets.html import button, empty, h, link, select, table
from wordlab.words.phrases import counted

COUNTS = (1, 3, 6, 12, 24, 48)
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
        deck, profile = self.desk.deck, self.desk.profile
        self.proposal = Proposal(deck, after, deed.lower())
        self.view.show_chart(self.chart, after, self.chart.data(after, profile))
        note = h("span.wl-note", "The chart shows the result. Undo takes it back.")
        accept = after != deck and h("div.wl-row", button(deed, "accept", primary=True), note)
        self.page.show(h("div.wl-stack", caveat_note(deck), choices, accept, content))

    def blanks(self, after: Deck) -> Markup | None:
        now, then = (outlook(deck, self.desk.profile, self.desk.players) for deck in (self.desk.deck, after))
        return now and then and h("p", f"{then.blanks:.1%} of lines would stay empty; now {now.blanks:.1%} do.")


class DieFaces(Offer):
    chart = DIE

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        chances = letter_chances(deck, profile)
        swaps = face_swaps(deck, profile)
        edit = h("div", link("Edit the die", "edit", "die"))
        if swaps:
            after = with_swaps(deck, swaps)
            rows = [[old, f"{chances[old]:.0%}", new, f"{chances[new]:.0%}"] for old, new, _ in swaps]
            offer = self.blanks(after), table(["Out", "Lines filled", "In", "Lines filled"], rows), edit
            self.show(after, f"Swap {counted(len(swaps), 'letter')}", offer)
        elif chances[letters_on_die(deck)].dropna().empty:
            self.show(deck, "", empty("No advice yet", "The deck needs a die, and topics with answers."), edit)
        else:
            why = "No letter that it lacks would fill clearly more lines than one that it has."
            self.show(deck, "", h("h2", "✓ The die suits these topics"), h("p", why), edit)


class SuggestTopics(Offer):
    chart = DIE

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.swap = False
        self.count = 12
        self.skip: set[str] = set()

    def drawn_for(self) -> object:
        return self.desk.deck, self.swap, self.count, frozenset(self.skip)

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        hardest = list(letter_chances(deck, profile)[letters_on_die(deck)].sort_values(kind="stable").index)
        if self.swap:
            going = [topic for topic in weakest_topics(deck, profile) if topic not in self.skip][: self.count]
            new_topics = replacements(deck, profile, going, skip=self.skip)
            after = replacing(deck, new_topics)
            rows = [[self._offered(new, hardest), _skippable(old, "Keep", old)] for old, new in new_topics.items()]
        else:
            topics = suggest_topics(deck, profile, self.count, skip=self.skip)
            after = with_topics(deck, topics)
            rows = [[self._offered(topic, hardest)] for topic in topics]
        if not rows:
            nothing = empty("No topic would help", "wordlab's library has none to offer. Type topics of your own.")
            self.show(deck, "", nothing, choices=self._choices())
            return
        deed = f"{'Swap in' if self.swap else 'Add'} {counted(len(rows), 'topic')}"
        header = ["Topic, best first", "In place of"] if self.swap else ["Topic, best first"]
        self.show(after, deed, self.blanks(after), table(header, rows), choices=self._choices())

    def do_mode(self, value: str) -> None:
        self.swap = value == "swap"
        self.draw()

    def do_count(self, value: str) -> None:
        self.count = int(value)
        self.draw()

    def do_skip(self, topic: str) -> None:
        self.skip.add(topic)
        self.draw()

    def do_unskip(self) -> None:
        self.skip.clear()
        self.draw()

    def _choices(self) -> Markup:
        modes = {"add": "Add", "swap": "Swap out the weakest for"}
        mode = select(modes, "swap" if self.swap else "add", do="mode", aria_label="Add or swap")
        count = select({n: counted(n, "topic") for n in COUNTS}, self.count, do="count", aria_label="How many")
        return h("div.wl-row", mode, count, bool(self.skip) and button(f"Reconsider {len(self.skip)}", "unskip"))

    def _offered(self, topic: str, hardest: list[str]) -> Markup:
        """A topic, with its answers for the deck's hardest letters."""
        deck, profile = self.desk.deck, self.desk.profile
        odds = odds_of(deck, profile).of(topic)
        letters = [letter for letter in hardest if odds[letter].words][:HARDEST]
        reasons = [[h("b", letter), f" {odds[letter].words[0]}\u2002"] for letter in letters]
        return _skippable([h("strong", topic), h("p.wl-note", reasons)], "Skip", topic)


def _skippable(text: object, label: str, topic: str) -> Markup:
    skip = h("button.wl-button", label, do="skip", args={"topic": topic}, aria_label=f"{label} {topic}")
    return h("div.wl-row", h("div", text, style="flex: 1"), skip)


class DealEvenly(Offer):
    chart = LISTS

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        size = deck.rules["list_size"]
        if not size < len(deck.rows()) <= MOST_DEALT:
            why = f"Dealing takes from {size + 1} to {MOST_DEALT:,} topics, and this deck has {len(deck.rows()):,}."
            self.show(deck, "", empty("Nothing to deal", why))
            return
        dealt = deal(deck, profile)
        if lists_of(dealt) == lists_of(deck):
            self.show(
                deck,
                "",
                h("h2", "✓ The lists are as even as wordlab can make them"),
                h("div", link("Print them", "print")),
            )
            return
        now, then = weakest(deck, profile), weakest(dealt, profile)
        effect = None
        if now and then:
            lines = f"{size * then.shortfall:.1f} lines below the average; now it is {size * now.shortfall:.1f}"
            effect = h("p", f"With its worst letter, the least even list would be {lines}.")
        rows = [[number, " · ".join(topics)] for number, topics in list(lists_of(dealt).items())[:MOST_LISTS]]
        self.show(dealt, "Deal these lists", effect, table(["List", "Its topics would be"], rows))
