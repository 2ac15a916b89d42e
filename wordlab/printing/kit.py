"""What one printing holds: the pieces, the pages of prose, and whatever could not be drawn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.rules import show_value
from wordlab.printing.document import Block, Figure, Heading, Paragraph, basis, document
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.options import PAPERS, Options, one_of
from wordlab.printing.pieces import Part
from wordlab.printing.plain import art_of
from wordlab.printing.sheets import Sheet, alignment_sheet, sheets_of
from wordlab.words.phrases import counted, shortened

MOST_PIECES = 20_000


def part_names(deck: Deck) -> tuple[str, ...]:
    """What a whole printing of this game is made of."""
    return ("rules", *art_of(deck).part_names)


class Kit:
    def __init__(self, deck: Deck, options: Options) -> None:
        self.deck, self.options, self.art = deck, options, art_of(deck)
        self.look = Look(deck.name, deck.version, options.size, options.save_ink, options.font)
        choices = (*part_names(deck), "answers", "alignment")
        self.wanted = {one_of("a part", name, choices) for name in options.parts} or set(part_names(deck))
        self.wanted |= {"answers"} if options.answer_key else set()
        self.whole = self._box(deck)
        self.parts = [part for part in self.whole if part.name in self.wanted]
        self.removed: list[str] = []
        if self.wanted != {"alignment"} and not any(part.name == self.art.part_names[0] for part in self.whole):
            raise DeckError(f'table "{deck.spec.table().name}": it has no pieces to print yet. Add some rows.')
        if options.since:
            self._keep_changes(options.since)
        if (pieces := sum(part.count for part in self.parts)) > MOST_PIECES:
            raise DeckError(f"{pieces:,} pieces are too many to print. Lower the counts to {MOST_PIECES:,} in all.")
        if not self.parts and not self.removed and not self.wanted & {"rules", "answers", "alignment"}:
            cause = f"Nothing has changed since version {options.since.version}" if options.since else "No such pieces"
            raise ValueError(f"{cause}, so there is nothing to print.")

    @cached_property
    def documents(self) -> dict[str, list[Drawing]]:
        """The pages of prose, by what they are."""
        deck, texts = self.deck, dict[str, list[Block]]()
        if self.options.since and (self.parts or self.removed):
            texts["What changed"] = self._change_list(self.options.since)
        if "rules" in self.wanted:
            texts["Rules"] = self._rule_sheet()
        if "answers" in self.wanted:
            texts["Answer key"] = self.art.answer_key(deck, self.options.vocabulary)
        paper, theme = PAPERS[self.options.paper], self.art.theme
        return {
            name: document(self.look, theme, f"{deck.spec.title} · {name}", blocks, paper)
            for name, blocks in texts.items()
        }

    @cached_property
    def sheets(self) -> list[Sheet]:
        """Every sheet of paper. The answer key comes last, to be kept apart."""
        prose = {name: self._bound(name, pages) for name, pages in self.documents.items()}
        answers = prose.pop("Answer key", [])
        aligning = [alignment_sheet(self.look, self.options)] if "alignment" in self.wanted else []
        pieces = sheets_of(self.parts, self.look, self.options)
        return [*aligning, *(sheet for sheets in prose.values() for sheet in sheets), *pieces, *answers]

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
        return list(found.values())

    @property
    def notes(self) -> list[str]:
        """What the designer should know before printing."""
        since, notes = self.options.since, []
        if since and since.name != self.deck.name and any(part.back for part in self.parts):
            notes.append(f"The earlier deck is called {quoted(since.name)}, so its backs differ from these.")
        if self.options.format == "pdf" and self.options.backs == "none" and any(p.pieces[0].back for p in self.parts):
            notes.append("Two-sided pieces come as strips: fold each on its dotted line and glue it.")
        if self.options.format == "tts":
            unplaced = "The simulator will not find the images until you give their address: a web folder, or file:///…"
            notes.append(f"The files must be at {self.options.url}." if self.options.url else unplaced)
        return notes

    def _place(self, text: str, table: str = "") -> str:
        """Where a text was typed: in this table, if it is there."""
        return self._typed.get((table, text.casefold())) or self._typed.get(("", text.casefold()), "")

    @cached_property
    def _typed(self) -> dict[tuple[str, str], str]:
        deck = self.deck
        places = {("", deck.name.casefold()): "the deck’s name", ("", deck.about.casefold()): "the deck’s description"}
        for table in deck.spec.tables:
            for number, row in enumerate(deck.stored(table.name), 1):
                for column in (column.name for column in table.columns if column.type is str):
                    place = f'table "{table.name}", row {number}, column "{column}"'
                    for name in (table.name, ""):
                        places.setdefault((name, row[column].casefold()), place)
        return places

    def _box(self, deck: Deck) -> list[Part]:
        parts: list[Part] = self.art.parts(deck, self.look, self.options.players)
        return [
            replace(part, pieces=[piece for piece in part.pieces if piece.copies > 0])
            for part in parts
            if part.count and (self.options.format == "pdf" or not part.paper_only)
        ]

    def _keep_changes(self, since: Deck) -> None:
        """Leave out every piece that the earlier deck has too, and note those that it alone has."""
        earlier = [(part.name, piece) for part in self._box(since) if part.name in self.wanted for piece in part.pieces]
        spare, changed = Counter[object](), []
        for name, piece in earlier:
            spare[name, piece.key] += piece.copies
        for part in self.parts:
            pieces = []
            for piece in part.pieces:
                kept = min(piece.copies, spare[part.name, piece.key])
                spare[part.name, piece.key] -= kept
                pieces += [replace(piece, copies=piece.copies - kept)] * (piece.copies > kept)
            changed += [replace(part, pieces=pieces)] * bool(pieces)
        self.parts = changed
        self.removed = [_listed(n, piece.name) for name, piece in earlier if (n := spare.pop((name, piece.key), 0))]
        if self._wording(since) == self._wording(self.deck):
            self.wanted.discard("rules")

    def _wording(self, deck: Deck) -> list[object]:
        return [deck.rules, *(b for b in self.art.rule_sheet(deck, self.look) if not isinstance(b, Figure))]

    def _change_list(self, since: Deck) -> list[Block]:
        added = [_listed(piece.copies, piece.name) for part in self.parts for piece in part.pieces]
        # What is taken out is already printed, so a character of its that cannot be drawn is no fault now.
        removed = [Drawing(0, 0, self.look).drawable(text, "plain") for text in self.removed]
        blocks: list[Block] = [Paragraph(f"These pages turn version {since.version} into version {self.deck.version}.")]
        for heading, items in (("Take out", removed), ("Put in", added)):
            blocks += [Heading(heading), *map(Paragraph, items or ["Nothing."])]
        return blocks

    def _rule_sheet(self) -> list[Block]:
        deck, (fewest, most) = self.deck, self.deck.spec.players
        contents = ", ".join(part.contents for part in self.whole if part.contents)
        settings = (f"{rule.label}: {shortened(show_value(deck.rules[rule.name]), 60)}{basis(deck, rule.name)}"
                    for rule in deck.spec.rules if deck.rules[rule.name] != rule.read(rule.default)
                    and not rule.many)  # fmt: skip
        changed = "; ".join(settings)
        return [
            Heading("In the box"),
            *([Paragraph(shortened(deck.about, 600))] if deck.about else []),
            Paragraph(f"You have {contents}.", f"{f'{fewest} to ' * (fewest < most)}{counted(most, 'player')}."),
            *self.art.rule_sheet(deck, self.look),
            Heading("About these rules"),
            *([Paragraph(f"{changed}.", "This deck’s own settings.")] if changed else []),
            Paragraph("A rule marked (assumed) fills a gap in the published game. One marked (added) is not in it."),
        ]

    def _bound(self, name: str, pages: Sequence[Drawing]) -> list[Sheet]:
        if self.options.backs == "none" or not any(part.back_of(part.pieces[0]) for part in self.parts):
            return [Sheet(name, page) for page in pages]
        return [Sheet(name, front, back) for front, back in zip_longest(pages[::2], pages[1::2])]


def _listed(copies: int, name: str) -> str:
    return f"{copies} × {name}"
