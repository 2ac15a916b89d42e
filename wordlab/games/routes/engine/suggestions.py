"""Better counts, points and airports for a set."""

from collections.abc import Iterable

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.distribution import distribution
from wordlab.words.languages import alphabet


def letters_taken(deck: Deck, codes: Iterable[str], vocabulary: str = "adult") -> dict[str, str]:
    """For each code, the set's letters that it takes as a first drop; the codes that take most come first."""
    speller = speller_of(deck)
    taken = {code: [tag for tag in speller.fits(code, (), vocabulary) if tag != BLANK] for code in codes}
    return {code: " ".join(taken[code]) for code in sorted(taken, key=lambda code: -len(taken[code]))}


def suggest_tags(deck: Deck, total: int = 0) -> list[Row]:
    """Counts and points for as many tags as the set has, or 195. Its blanks and its other columns stay."""
    box, own = box_of(deck), {row["letters"]: row for row in deck.rows("tags")}
    total = (total or len(box.tags) or 195) - box.tags.count(BLANK)
    speller = speller_of(deck, tuple(alphabet(deck.language)))  # so that a Swedish set is offered Å, Ä and Ö
    tags = distribution(speller, [airport.code for airport in box.airports], max(total, 0))
    rows = [own.get(tag, {}) | {"letters": tag, "count": count, "points": points} for tag, count, points in tags]
    return rows + [row for row in deck.rows("tags") if row["letters"] == BLANK]
