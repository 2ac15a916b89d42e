"""Swapping airports for ones that take more letters, and tags for those that the airports take."""

from collections import Counter
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap, piece
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.routes.engine.suggestions import letters_taken, suggest_tags
from wordlab.games.routes.engine.tables import box_of, is_single


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    if table == "airports":
        yield list(_airports(deck, profile, free, variety))
    if table == "tags":
        yield list(_tags(deck, free, variety))


def _airports(deck: Deck, profile: Profile, free: Free, variety: bool) -> Iterator[Swap]:
    """The airports that take fewest letters go, for large ones that take those with least room. For variety, no
    two codes share their letters."""
    rows, box = {row["code"]: row for row in deck.rows("airports")}, box_of(deck)
    large = {a.code: a for a in real_airports() if a.size == "large" and a.code not in rows}
    takes = {
        code: letters.split() for code, letters in letters_taken(deck, [*rows, *large], profile.vocabulary).items()
    }
    tags, held = Counter(box.singles), set(rows)
    for old in sorted(filter(free, rows), key=lambda code: len(takes[code])):
        room, spelt = Counter(tag for code in held for tag in takes[code]), [sorted(code) for code in held]
        worth = {code: sum(tags[tag] / (1 + room[tag]) for tag in letters) for code, letters in takes.items()}
        offered = (code for code in large if code not in held and not (variety and sorted(code) in spelt))
        new = max(offered, key=worth.__getitem__, default=old)
        if len(takes[new]) > len(takes[old]) + 1:
            held ^= {old, new}
            yield Swap("airports", [rows[old]], [dict.fromkeys(rows[old], "") | dict(zip(rows[old], large[new][:3]))])


def _tags(deck: Deck, free: Free, variety: bool) -> Iterator[Swap]:
    """Single letters move towards the suggested counts, the furthest first. For variety, none leaves the set."""
    rows = {tag: row for row in deck.rows() if is_single(tag := row["letters"], deck.language) and free(tag)}
    wanted = Counter({str(row["letters"]): int(str(row["count"])) for row in suggest_tags(deck)})
    counts = {tag: row["count"] for tag, row in rows.items() if tag.isalpha() or tag in wanted}
    scale = sum(counts.values()) / max(1, sum(wanted[tag] for tag in counts))
    surplus = {tag: n - max(wanted[tag] * scale, variety) for tag, n in counts.items()}
    while (over := [tag for tag in surplus if surplus[tag] >= 1]) and min(surplus.values()) <= -0.5:
        old, new = max(over, key=lambda tag: surplus[tag] / (wanted[tag] + 1)), min(surplus, key=surplus.__getitem__)
        surplus[old], surplus[new] = surplus[old] - 1, surplus[new] + 1
        yield Swap("tags", [piece(rows[old])], [piece(rows[new])])
