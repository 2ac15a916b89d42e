"""Swapping airports for ones that take more letters, and tags for those that the airports take."""

from collections import Counter
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap, piece
from wordlab.games.routes.engine.coverage import letters_taken
from wordlab.games.routes.engine.real_airports import real
from wordlab.games.routes.engine.suggestions import suggest_tags
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.tiles import is_single


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """The swaps for the tuner to try in a table, in the order in which to make them."""
    if table == "airports":
        yield list(_airports(deck, profile, free, variety))
    if table == "tags":
        yield list(_tags(deck, free, variety))


def _airports(deck: Deck, profile: Profile, free: Free, variety: bool) -> Iterator[Swap]:
    """The airports that take fewest letters go, for large ones that take those with least room.

    For variety, no two codes share their letters.
    """
    rows = {row["code"]: row for row in deck.rows("airports")}
    large = [code for code, airport in real().items() if airport.size == "large" and code not in rows]
    taken = letters_taken(deck, [*rows, *large], profile.vocabulary)
    copies = Counter(box_of(deck).singles)
    held = set(rows)
    for old in sorted(filter(free, rows), key=lambda code: len(taken[code])):
        room = Counter(tag for code in held for tag in taken[code])
        worth = {code: sum(copies[tag] / (1 + room[tag]) for tag in letters) for code, letters in taken.items()}
        alike = [sorted(code) for code in held] if variety else []
        offered = (code for code in large if code not in held and sorted(code) not in alike)
        new = max(offered, key=worth.__getitem__, default=old)
        if len(taken[new]) > len(taken[old]) + 1:
            held.remove(old)
            held.add(new)
            yield Swap("airports", [rows[old]], [dict.fromkeys(rows[old], "") | real()[new].row])


def _tags(deck: Deck, free: Free, variety: bool) -> Iterator[Swap]:
    """Single letters move towards the suggested counts, the furthest first. For variety, none leaves the set."""
    letters = {row["letters"]: row for row in deck.rows() if row["letters"] != BLANK}
    rows = {tag: row for tag, row in letters.items() if is_single(tag, deck.language) and free(tag)}
    wanted = Counter({row["letters"]: row["count"] for row in suggest_tags(deck)})
    scale = sum(row["count"] for row in rows.values()) / max(1, sum(wanted[tag] for tag in rows))
    fewest = 1 if variety else 0
    surplus = {tag: row["count"] - max(wanted[tag] * scale, fewest) for tag, row in rows.items()}
    while surplus and max(surplus.values()) >= 1 and min(surplus.values()) <= -0.5:
        over = [tag for tag in surplus if surplus[tag] >= 1]
        old = max(over, key=lambda tag: surplus[tag] / (wanted[tag] + 1))
        new = min(surplus, key=surplus.__getitem__)
        surplus[old] -= 1
        surplus[new] += 1
        yield Swap("tags", [piece(rows[old])], [piece(rows[new])])
