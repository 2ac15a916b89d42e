"""What one printing holds: the pieces, the pages of prose, and whatever could not be drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.printing.alignment import alignment_sheet
from wordlab.printing.art import art_of
from wordlab.printing.blocks import Block, Figure
from wordlab.printing.credits import word_credit
from wordlab.printing.document import document
from wordlab.printing.drawing import Drawing
from wordlab.printing.faults import drawing_faults
from wordlab.printing.options import PAPERS, Options, one_of
from wordlab.printing.pieces import Part
from wordlab.printing.record_sheet import record_sheet
from wordlab.printing.reprint import change_list, reprint
from wordlab.printing.rule_sheet import RuleSheet, unfollowed_rules
from wordlab.printing.sell_sheet import sell_sheet, simulated_length
from wordlab.printing.sheets import Sheet, sheets_of
from wordlab.printing.shop import shop_note
from wordlab.words.phrases import counted, listed

MOST_PIECES = 20_000
EXTRAS = ("answers", "sell-sheet", "record-sheet", "alignment")  # parts that are printed only when asked for
_KEPT_APART = ("Sell sheet", "Record sheet", "Answer key")  # they come after the pieces


def part_names(deck: Deck) -> tuple[str, ...]:
    """What a whole printing of this game can be made of."""
    return ("rules", *art_of(deck).part_names)


class Kit:
    """`whole` is all that the box holds, and `parts` what is printed of it."""

    def __init__(self, deck: Deck, options: Options) -> None:
        self.deck = deck
        self.options = options
        self.art = art_of(deck)
        self.press = self.art.press(deck, options.size, options.save_ink, options.font)
        named = {one_of("a part", name, (*part_names(deck), *EXTRAS)) for name in options.parts}
        self.wanted = set(named or part_names(deck))
        if options.answer_key:
            self.wanted.add("answers")
        box = self._box(deck, options.players)
        self.whole = [part for part in box if not part.unused]
        # A part that the rules do not use is printed only when it is named.
        self.parts = [part for part in box if part.name in (named if part.unused else self.wanted)]
        self.removed: list[str] = []
        self._require_main_pieces()
        if options.since:
            self._keep_changes(options.since)
        self._require_a_printable_amount()

    @cached_property
    def rule_sheet(self) -> RuleSheet:
        return RuleSheet(self.deck, self.press, self.whole)

    @cached_property
    def documents(self) -> dict[str, list[Drawing]]:
        """The pages that hold no pieces, by what the designer calls them."""
        _ = self.press.catalogue
        paper = PAPERS[self.options.paper]
        pages = {}
        since = self.options.since
        if since and (self.parts or self.removed):
            changes = change_list(self.press, since.version, self.parts, self.removed)
            pages["What changed"] = document(self.press, _("What changed"), changes, paper)
        if "rules" in self.wanted:
            pages["Rules"] = document(self.press, _("Rules"), self.rule_sheet.blocks, paper)
        if "sell-sheet" in self.wanted:
            # A publisher reads of the box for the most players, however few this printing is for.
            retail = [part for part in self._box(self.deck, self.deck.spec.players[1]) if not part.unused]
            pages["Sell sheet"] = [sell_sheet(self.deck, self.press, retail, self.rule_sheet.blocks, paper)]
        if "record-sheet" in self.wanted:
            pages["Record sheet"] = [record_sheet(self.deck, self.press, paper)]
        if "answers" in self.wanted:
            pages["Answer key"] = document(self.press, _("Answer key"), self._answer_key(), paper)
        return pages

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Every sheet of paper."""
        sheets = [alignment_sheet(self.press, self.options)] if "alignment" in self.wanted else []
        for name, pages in self.documents.items():
            if name not in _KEPT_APART:
                sheets += self._bound(name, pages)
        sheets += sheets_of(self.parts, self.press, self.options)
        for name, pages in self.documents.items():
            if name in _KEPT_APART:
                sheets += self._bound(name, pages)
        return sheets

    @property
    def two_sided(self) -> bool:
        return any(sheet.back for sheet in self.sheets)

    @cached_property
    def faults(self) -> list[str]:
        """Each text that cannot be drawn, with its place, the cause and the remedy."""
        faults = drawing_faults(self.deck, self.parts, self.documents)
        return faults + self.rule_sheet.faults if "rules" in self.wanted else faults

    @property
    def notes(self) -> list[str]:
        """What the designer should know before printing."""
        return [*self._notes_on_backs(), *self._notes_on_pages(), *self._notes_on_format()]

    def _require_main_pieces(self) -> None:
        has_main_pieces = any(part.name == self.art.part_names[0] for part in self.whole)
        if not has_main_pieces and self.wanted != {"alignment"}:
            raise DeckError(f'table "{self.deck.spec.table().name}": it has no pieces to print yet. Add some rows.')

    def _require_a_printable_amount(self) -> None:
        pieces = sum(part.count for part in self.parts)
        if pieces > MOST_PIECES:
            raise DeckError(f"{pieces:,} pieces are too many to print. Lower the counts to {MOST_PIECES:,} in all.")
        has_pages = self.removed or self.wanted & {"rules", *EXTRAS}
        if not self.parts and not has_pages:
            since = self.options.since
            cause = f"Nothing has changed since version {since.version}" if since else "No such pieces"
            raise ValueError(f"{cause}, so there is nothing to print.")

    def _notes_on_backs(self) -> Iterator[str]:
        since = self.options.since
        if not since or not any(part.back for part in self.parts):
            return
        if since.name != self.deck.name:
            yield f"The earlier deck is called {quoted(since.name)}, so its backs differ from these."
        elif _on_backs(since) != _on_backs(self.deck):
            yield "The earlier deck has another look, so its pieces differ from these."

    def _notes_on_pages(self) -> Iterator[str]:
        deck = self.deck
        unfollowed = unfollowed_rules(deck) if "rules" in self.wanted else []
        if unfollowed:
            yield f"Check that your own rules tell of {listed(quoted(rule.label) for rule in unfollowed)}."
        if "sell-sheet" not in self.wanted:
            return
        if simulated_length(deck, deck.player) is None:
            yield "The sell sheet gives no length, since this deck’s games cannot be played to the end. See Check."
        elif caveat := deck.spec.caveat(deck):
            yield f"The sell sheet’s length may be off. {caveat}"

    def _notes_on_format(self) -> Iterator[str]:
        options = self.options
        if options.format == "pdf" and options.backs == "none" and any(part.pieces[0].back for part in self.parts):
            yield "Two-sided pieces come as strips: fold each on its dotted line and glue it."
        if options.for_shop and self.parts:
            yield shop_note(self.parts)
            dice = self.art.dice(self.deck, options.players)
            if dice and not options.since:
                yield f"The box also needs {counted(dice, 'ordinary die', 'ordinary dice')}."
        if options.format == "tts":
            unplaced = "The simulator will not find the images until you give their address: a web folder, or file:///…"
            yield f"The files must be at {options.url}." if options.url else unplaced

    def _answer_key(self) -> list[Block]:
        if self.art.answer_key is None:
            raise ValueError(f"{self.deck.spec.title} has no answer key. Print it without one.")
        return [*word_credit(self.deck), *self.art.answer_key(self.deck, self.options.vocabulary)]

    def _box(self, deck: Deck, players: int) -> list[Part]:
        """The parts that have pieces, and make sense in this format."""
        return [
            replace(part, pieces=[piece for piece in part.pieces if piece.copies > 0])
            for part in self.art.box(deck, self.press, players)
            if part.count and (self.options.format == "pdf" or not part.paper_only)
        ]

    def _keep_changes(self, since: Deck) -> None:
        # Pieces for seats that are empty this time are not worth taking out of the box.
        players = min(self.options.since_players or self.options.players, self.options.players)
        earlier = [part for part in self._box(since, players) if part.name in self.wanted and not part.unused]
        self.parts, self.removed = reprint(self.parts, earlier)
        if self._wording(since) == self._wording(self.deck):
            self.wanted.discard("rules")

    def _wording(self, deck: Deck) -> list[object]:
        """All that a deck's rule sheet says, to tell whether it has changed."""
        blocks = RuleSheet(deck, self.press, []).blocks
        return [deck.rules, *(block for block in blocks if not isinstance(block, Figure))]

    def _bound(self, name: str, pages: Sequence[Drawing]) -> list[Sheet]:
        """Pages of prose go on both sides of the paper if any pieces do."""
        if self.options.backs == "none" or not any(part.back_of(part.pieces[0]) for part in self.parts):
            return [Sheet(name, page) for page in pages]
        return [Sheet(name, front, back) for front, back in zip_longest(pages[::2], pages[1::2])]


def _on_backs(deck: Deck) -> tuple[object, ...]:
    return deck.look.colours, deck.look.logo, deck.look.back, deck.look.size
