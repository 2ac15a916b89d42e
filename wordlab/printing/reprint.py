"""Printing only what has changed since an earlier deck."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordlab.printing.blocks import Block, Heading, paragraph
from wordlab.printing.pieces import Part
from wordlab.printing.press import Press
from wordlab.printing.shaping import typeface

_Spare = Counter[tuple[str, Hashable]]  # printed copies, by their part's name and their key


class Reprint(NamedTuple):
    parts: list[Part]  # to print
    removed: list[str]  # to take out of the box


def reprint(parts: Sequence[Part], earlier: Sequence[Part]) -> Reprint:
    """The pieces that the earlier box lacks, and those that it alone has."""
    spare: _Spare = Counter()
    for part in earlier:
        for piece in part.pieces:
            spare[part.name, piece.key] += piece.copies
    lacking = [_lacking(part, spare) for part in parts]
    removed = []
    for part in earlier:
        for piece in part.pieces:
            if copies := spare.pop((part.name, piece.key), 0):
                removed.append(_listed(copies, piece.name))
    return Reprint([part for part in lacking if part.pieces], removed)


def _lacking(part: Part, spare: _Spare) -> Part:
    """The part, less the copies that are printed already. Those are taken out of `spare`."""
    pieces = []
    for piece in part.pieces:
        kept = min(piece.copies, spare[part.name, piece.key])
        spare[part.name, piece.key] -= kept
        if piece.copies > kept:
            pieces.append(replace(piece, copies=piece.copies - kept))
    is_whole = sum(piece.copies for piece in pieces) == part.count
    return replace(part, pieces=pieces, die=part.die and is_whole)  # some of a die's faces do not make a die


def change_list(press: Press, since: str, parts: Sequence[Part], removed: Sequence[str]) -> list[Block]:
    """The page that says what to take out of the box, and what to put in."""
    _ = press.catalogue
    added = [_listed(piece.copies, piece.name) for part in parts for piece in part.pieces]
    # What is taken out is already printed, so a character of its that cannot be drawn is no fault now.
    taken = [typeface("plain", press.font).drawable(text).text for text in removed]
    opening = _("These pages turn version {old} into version {new}.", old=since, new=press.version)
    blocks: list[Block] = [] if since == press.version else [paragraph(opening)]
    for heading, items in ((_("Take out"), taken), (_("Put in"), added)):
        blocks += [Heading(heading), *map(paragraph, items or [_("Nothing.")])]
    return blocks


def _listed(copies: int, name: str) -> str:
    return f"{copies} × {name}"
