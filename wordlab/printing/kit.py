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
from wordlab.printing.forms import record_sheet, sell_sheet, simulated_length
from wordlab.printing.options import PAPERS, Options, one_of
from wordlab.printing.pieces import Part
from wordlab.printing.reprint import change_list, reprint
from wordlab.printing.rule_sheet import RuleSheet, unfollowed_rules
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
        self.parts = [part for part in box if part.name in (named if part.unused else self.wanted)]
        self.removed: list[str] = []
        if self.wanted != {"alignment"} and not any(part.name == self.art.part_names[0] for part in self.whole):
            raise DeckError(f'table "{deck.spec.table().name}": it has no pieces to print yet. Add some rows.')
        if options.since:
            self._keep_changes(options.since)
        if (pieces := sum(part.count for part in self.parts)) > MOST_PIECES:
            raise DeckError(f"{pieces:,} pieces are too many to print. Lower the counts to {MOST_PIECES:,} in all.")
        if not self.parts and not self.removed and not self.wanted & {"rules", *EXTRAS}:
            cause = f"Nothing has changed since version {options.since.version}" if options.since else "No such pieces"
            raise ValueError(f"{cause}, so there is nothing to print.")

    @cached_property
    def rule_sheet(self) -> RuleSheet:
        return RuleSheet(self.deck, self.press, self.whole)

    @cached_property
    def documents(self) -> dict[str, list[Drawing]]:
        """The pages that hold no pieces, by what the designer calls them."""
        _ = self.press.catalogue
        paper = PAPERS[self.options.paper]
        pages = {}
        if (since := self.options.since) and (self.parts or self.removed):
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
        for name in (name for name in self.documents if name not in _KEPT_APART):
            sheets += self._bound(name, self.documents[name])
        sheets += sheets_of(self.parts, self.press, self.options)
        for name in (name for name in self.documents if name in _KEPT_APART):
            sheets += self._bound(name, self.documents[name])
        return sheets

    @property
    def two_sided(self) -> bool:
        return any(sheet.back for sheet in self.sheets)

    @cached_property
    def faults(self) -> list[str]:
        """Each text that cannot be drawn, with its place, the cause and the remedy."""
        found: dict[str, str] = {}
        for part in self.parts:
            for piece in part.pieces:
                for face in filter(None, (piece.front, part.back_of(piece))):
                    for text, fault in face.faults.items():
                        found[text] = f"{self._place(text, part.name) or piece.name}: {quoted(text)} {fault}"
        for name, pages in self.documents.items():
            for text, fault in (pair for page in pages for pair in page.faults.items()):
                if not any(known and known in text for known in found):  # prose repeats what is on the pieces
                    found[text] = f"{self._place(text) or name.lower()}: {quoted(text)} {fault}"
        return [*found.values(), *(self.rule_sheet.faults if "rules" in self.wanted else ())]

    @cached_property
    def notes(self) -> list[str]:
        """What the designer should know before printing."""
        return list(self._notes())

    def _notes(self) -> Iterator[str]:
        deck, options = self.deck, self.options
        if options.since and any(part.back for part in self.parts):
            if options.since.name != deck.name:
                yield f"The earlier deck is called {quoted(options.since.name)}, so its backs differ from these."
            elif _on_backs(options.since) != _on_backs(deck):
                yield "The earlier deck has another look, so its pieces differ from these."
        if "rules" in self.wanted and (rules := unfollowed_rules(deck)):
            yield f"Check that your own rules tell of {listed(quoted(rule.label) for rule in rules)}."
        if "sell-sheet" in self.wanted and simulated_length(deck, deck.player) is None:
            yield "The sell sheet gives no length, since this deck’s games cannot be played to the end. See Check."
        elif "sell-sheet" in self.wanted and (caveat := deck.spec.caveat(deck)):
            yield f"The sell sheet’s length may be off. {caveat}"
        if options.format == "pdf" and options.backs == "none" and any(part.pieces[0].back for part in self.parts):
            yield "Two-sided pieces come as strips: fold each on its dotted line and glue it."
        if options.for_shop and self.parts:
            yield shop_note(self.parts)
            if not options.since and (dice := self.art.dice(deck, options.players)):
                yield f"The box also needs {counted(dice, 'ordinary die', 'ordinary dice')}."
        if options.format == "tts":
            unplaced = "The simulator will not find the images until you give their address: a web folder, or file:///…"
            yield f"The files must be at {options.url}." if options.url else unplaced

    def _answer_key(self) -> list[Block]:
        if self.art.answer_key is None:
            raise ValueError(f"{self.deck.spec.title} has no answer key. Print it without one.")
        return [*word_credit(self.deck), *self.art.answer_key(self.deck, self.options.vocabulary)]

    def _place(self, text: str, table: str = "") -> str:
        """Where a text was typed: in this table, if it is there."""
        return self._typed.get((table, text.casefold())) or self._typed.get(("", text.casefold()), "")

    @cached_property
    def _typed(self) -> dict[tuple[str, str], str]:
        deck = self.deck
        lines = {name: getattr(deck.look, name) for name in ("credit", "hook", "contact")}
        lines |= {"description": deck.about, "name": deck.name}
        places = {("", text.casefold()): f"the deck’s {name}" for name, text in lines.items()}
        for table in deck.spec.tables:
            for number, row in enumerate(deck.stored(table.name), 1):
                for column in (column.name for column in table.columns if column.type is str):
                    place = f'table "{table.name}", row {number}, column "{column}"'
                    for name in (table.name, ""):
                        places.setdefault((name, row[column].casefold()), place)
        return places

    def _box(self, deck: Deck, players: int) -> list[Part]:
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
        blocks = RuleSheet(deck, self.press, []).blocks
        return [deck.rules, *(block for block in blocks if not isinstance(block, Figure))]

    def _bound(self, name: str, pages: Sequence[Drawing]) -> list[Sheet]:
        if self.options.backs == "none" or not any(part.back_of(part.pieces[0]) for part in self.parts):
            return [Sheet(name, page) for page in pages]
        return [Sheet(name, front, back) for front, back in zip_longest(pages[::2], pages[1::2])]


def _on_backs(deck: Deck) -> tuple[object, ...]:
    return deck.look.colours, deck.look.logo, deck.look.back, deck.look.size
