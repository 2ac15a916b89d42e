"""What must hold after any action. Each check looks at the screen and the disk, and trusts no pane."""

import os
import re
from collections.abc import Iterator
from html import unescape
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import open_at
from wordlab.core.proposals import Proposal
from wordlab.files.store import Store
from wordlab.widgets.lab import Lab
from wordlab.widgets.notices import FAULT_LOG
from wordlab.widgets.play.match import Match
from wordlab.widgets.preview import preview


class Breach(NamedTuple):
    kind: str  # the same for every breach with one cause
    detail: str


def same_deck(one: Deck, other: Deck) -> bool:
    """Whether they are alike in every edition. Which edition is open is no part of a deck's file, and is no edit."""
    return open_at(one, other.language).same_as(other)


def no_fault_of_its_own() -> Iterator[Breach]:
    log = Path(os.environ[FAULT_LOG])
    if log.exists():
        trace = log.read_text("utf-8")
        log.unlink()
        places = re.findall(r'wordlab[/\\](\S+\.py)", line \d+, in (\S+)', trace)
        yield Breach(f"a fault of its own in {':'.join(places[-1])}", "\n".join(trace.splitlines()[-14:]))


def changed_fairly(
    before: Deck, after: Deck, action: str, html: str, proposed: bool, editing: bool
) -> Iterator[Breach]:
    """A click changes a deck only as the screen said that it would."""
    if proposed:
        yield from _changed_as_previewed(before, after, action, html)
    elif editing:
        yield from _one_row_edited(before, after, action)
    else:
        yield Breach(f"{action} changed the deck with no proposal", Proposal(before, after).summary)


def saved_means_saved(lab: Lab) -> Iterator[Breach]:
    if ">Saved<" in lab.bar.page.html and not same_deck(Store(lab.desk.store.path).open(), lab.deck):
        yield Breach("the bar says Saved of a deck that is not in its file", str(lab.desk.store.path))


def no_hand_unasked(match: Match, asked: int | None, html: str) -> Iterator[Breach]:
    """No piece that only one person can see is on a shared screen, unless that person has asked this turn."""
    if len(match.people) < 2 or match.game.over or (match.big and match.shown.to_move in match.people):
        return
    game = match.shown
    seen = [set(_texts(game.seen_by(seat))) for seat in range(game.players)]
    on_screen = _on_screen(html)
    for seat in match.people:
        secrets = seen[seat].difference(*seen[:seat], *seen[seat + 1 :])
        # One piece may be there by chance, as a letter of some other word.
        if seat != asked and len(secrets) > 2 and secrets <= on_screen:
            yield Breach(f"a hand showed unasked in {game.deck.spec.title}", f"seat {seat}: {sorted(secrets)}")


def _one_row_edited(before: Deck, after: Deck, action: str) -> Iterator[Breach]:
    """With no proposal, a click in an editor may change one row, as typing does."""
    change = Proposal(before, after)
    found = [one for part in change.parts.values() for one in part]
    # A row that is known by what it holds is listed as one removed and one added.
    is_rewritten = sorted(one.change for one in found) == ["added", "removed"] and _rows_that_differ(before, after) == 1
    if len(found) > 1 and not is_rewritten:
        yield Breach(f"{action} changed the deck with no proposal", change.summary)


def _changed_as_previewed(before: Deck, after: Deck, action: str, html: str) -> Iterator[Breach]:
    """The screen named all that differs, as the open edition has it or as the master does."""
    languages = {before.language, before.languages[0]}
    changes = [Proposal(before.edition(language), open_at(after, language)) for language in sorted(languages)]
    unnamed = min((_unnamed(change, html) for change in changes), key=len)
    if unnamed:
        yield Breach(f"{action} changed more than its preview said", "\n".join(unnamed[:5]))


def _on_screen(html: str) -> set[str]:
    """Each text that stands alone in an element."""
    return {unescape(text) for text in re.findall(r">([^<>]+)<", html)}


def _unnamed(change: Proposal, html: str) -> list[str]:
    if str(preview(change)) in html:
        return []
    text = unescape(html).casefold()
    return [one.text for part in change.parts.values() for one in part if one.item.casefold() not in text]


def _rows_that_differ(before: Deck, after: Deck) -> int:
    pairs = (zip_longest(before.stored(table.name), after.stored(table.name)) for table in before.spec.tables)
    return sum(old != new for rows in pairs for old, new in rows)


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list | tuple):
        for part in data:
            yield from _texts(part)
    elif isinstance(data, str) and data:
        yield data
