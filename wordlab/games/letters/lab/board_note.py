"""What the figures leave out, for a designer whose game has a crossword board."""

from wordlab.core.proposals import Proposal
from wordlab.widgets.html import button, h, link, table
from wordlab.widgets.pane import Pane

OPEN_LETTERS = 6  # about what a crossword offers
BOARD_CHANGES = (
    ("Letters on the board", "Words join them, so Q can find its U.", "“Open letters” stands in."),
    ("Crossing words", "A tile can score twice, so short words, S and X gain worth.", "Not simulated."),
    ("Bonus squares", "They multiply dear tiles, which are then worth more than shown here.", "Not simulated."),
    ("Room to play", "A long word may not fit, so whole racks are played less often.", "Not simulated."),
    ("The end", "Single tiles can still be placed, so far fewer games end in passes.", "“Open letters” stands in."),
)


class BoardNote(Pane):
    def draw(self) -> None:
        hooks = self.desk.deck.rules["hooks"]
        intro = (
            "Letter Tiles stands for any game of lettered tiles or cards. It has no board, and all its default rules "
            "are our own. If your game is a crossword, trust the counts and the vowels more than the points."
        )
        if hooks:
            step = [h("span", f"This deck has {hooks} open."), link("Simulate it", "simulate")]
        else:
            step = [button(f"Play with {OPEN_LETTERS} open letters", "open_letters")]
        changes = table(["A board has", "What that changes", "Here"], BOARD_CHANGES)
        title = h("h2", "What a crossword board would change")
        self.page.show(h("div.wl-card.wl-stack.wl-narrow", title, h("p", intro), changes, h("div.wl-row", step)))

    def do_open_letters(self) -> None:
        deck = self.desk.deck
        self.desk.propose(Proposal(deck, deck.with_rules(hooks=OPEN_LETTERS), "play with open letters"))
