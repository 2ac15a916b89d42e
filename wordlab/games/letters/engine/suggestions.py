"""Counts and points from a language. Counts follow use in the words that a rack can hold, and points follow rarity."""

from collections import Counter
from collections.abc import Mapping, Sequence

from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.profile import Profile
from wordlab.core.registry import kind_named
from wordlab.core.tables import Row
from wordlab.core.vocabulary import words_of
from wordlab.games.letters.engine.tables import MOST_TILES, Tile, tiles_of
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK
from wordlab.words.distribution import MOST_POINTS as TOP_POINTS
from wordlab.words.distribution import apportion, letter_counts, points_by_rarity
from wordlab.words.languages import alphabet, language_name
from wordlab.words.lexicon import lexicon
from wordlab.words.order import in_order
from wordlab.words.tiles import is_single

Shares = dict[Tile, float]

USUAL_TOTAL = 100
USUAL_BLANKS = 2
RAREST = 1 / 2000  # of all letters; a rarer one is foreign, and is left to the blanks
MOST_LETTERS = 100  # different ones, in a script that has very many
ROOM_FOR_ALL = 1.5  # tiles a letter, for a bag to have one of every letter
# A German dictionary sorts these with A, O and U, but nobody would spell them with two tiles.
OWN_LETTERS = {"de": "äöü"}


def suggest_tiles(language: str = "en", total: int = 100, blanks: int = 2, rack_size: int = 7) -> Deck:
    """A Letter Tiles deck for a language, with so many tiles in all, blanks included.

    A letter that is under 1 in 2,000 of those in its words gets no tile. `check` names any such.

    >>> import wordlab
    >>> tiles = wordlab.suggest_tiles("es", total=100, blanks=2).table().set_index("letters")
    >>> int(tiles["count"].sum()), int(tiles.loc["Ñ", "count"])
    (100, 1)
    """
    code = lexicon(language).language
    deck = kind_named("letters").deck(f"{language_name(code)} tiles", code).with_rules(rack_size=rack_size)
    return with_suggested_tiles(deck, total, blanks)


def with_suggested_tiles(deck: Deck, total: int | None = None, blanks: int | None = None) -> Deck:
    """The deck with new counts and points: by default for as many tiles and blanks as it has.

    Repeated rows merge. The designer's longer tiles and other columns stay, and a letter in no word gets no copies.
    """
    total = whole_number("total", _present_total(deck) if total is None else total, 1, MOST_TILES)
    blanks = whole_number("blanks", _present_blanks(deck, total) if blanks is None else blanks, 0, total - 1)
    shares = letter_shares(deck)
    longer = _longer_tiles(deck, total - blanks)
    counts = _counts(shares, total - blanks - sum(longer.values())) | longer
    points = points_by_rarity(shares)

    own = {row["letters"]: row for row in reversed(deck.rows())}
    rows = []
    for tile in in_order({*own, *counts} - {BLANK}, deck.language):
        row = {"letters": tile, **own.get(tile, {}), "count": counts.get(tile, 0)}
        rows.append(row | {"points": points[tile]} if tile in points else row)
    if blanks or BLANK in own:
        rows.append(own.get(BLANK, {"letters": BLANK, "points": 0}) | {"count": blanks})
    return deck.with_table(rows)


def suggest(deck: Deck, player: Profile, count: int) -> Deck:
    """The deck with so many more tiles, each the letter that it is then shortest of against its words."""
    shares = letter_shares(deck)
    have = letters_held(deck, shares)
    total = have.total() + count
    more = Counter[Tile]()
    for _ in range(count):
        shortest_of = max(shares, key=lambda tile: shares[tile] * total - have[tile] - more[tile])
        more[shortest_of] += 1
    return _with_more(deck, more, points_by_rarity(shares))


def letters_held(deck: Deck, shares: Shares) -> Counter[Tile]:
    """How many of each letter the set has. A longer tile counts for the letters on it."""
    held = Counter[Tile]()
    for tile in tiles_of(deck).bag:
        held.update([tile] if tile in shares else [letter for letter in tile if letter in shares])
    return held


def letters_without_a_tile(deck: Deck) -> list[Tile]:
    """Those of the language's alphabet that are on no tile. One such as NG is there if N and G are."""
    on_tiles = "".join(tiles_of(deck).counts)
    return [letter for letter in _usual_letters(deck.language) if len(letter) == 1 and letter not in on_tiles]


def with_one_of_each(deck: Deck, letters: Sequence[Tile]) -> Deck:
    """The deck with a tile for each of these letters. One that has no row yet is priced by its rarity."""
    points = dict.fromkeys(letters, TOP_POINTS) | points_by_rarity(letter_shares(deck))
    return _with_more(deck, Counter(letters), points)


def letter_shares(deck: Deck) -> Shares:
    """Each letter's share of an adult's words that fit a rack and one more letter. The commonest is first."""
    language = deck.language
    own = [tile for tile in tiles_of(deck).lettered if is_single(tile, language)]
    usual = _usual_letters(language)
    # Where the alphabet is unknown, the words keep every letter that they have.
    words = words_of(deck).using([*usual, *own]) if usual else words_of(deck)
    tile_for = {words.written(tile): tile for tile in (*usual, *own)}
    long_letters = tuple(sorted(letters for letters in tile_for if len(letters) > 1))
    used = letter_counts(words, long_letters, deck.rules["rack_size"] + 1)[0]
    if not used:
        raise ValueError("There are no words to count letters in. Choose a language, or load a word list.")
    shares = Counter[Tile]()
    for letters, count in used.most_common(MOST_LETTERS):
        if count >= RAREST * used.total():
            shares[tile_for.get(letters) or upper(letters, language)] += count
    return {tile: count / shares.total() for tile, count in shares.most_common()}


def _usual_letters(language: str) -> list[Tile]:
    return [upper(letter, language) for letter in (*alphabet(language), *OWN_LETTERS.get(language, ""))]


def _present_total(deck: Deck) -> int:
    """Or the usual one, for a set that is too small or too large to play."""
    total = tiles_of(deck).counts.total()
    return total if deck.rules["rack_size"] <= total <= MOST_TILES else USUAL_TOTAL


def _present_blanks(deck: Deck, total: int) -> int:
    """Up to a quarter of the bag."""
    counts = tiles_of(deck).counts
    return min(counts[BLANK], total // 4) if counts else USUAL_BLANKS


def _longer_tiles(deck: Deck, lettered: int) -> dict[Tile, int]:
    """The set's tiles of several letters, cut down if they would be over half of so many."""
    tiles = tiles_of(deck)
    longer = {tile: tiles.counts[tile] for tile in tiles.lettered if not is_single(tile, deck.language)}
    return apportion(longer, lettered // 2) if sum(longer.values()) > lettered / 2 else longer


def _with_more(deck: Deck, more: Counter[Tile], points: Mapping[Tile, int]) -> Deck:
    """The deck with more tiles, in their own rows where they have them."""
    unplaced = dict(more)
    rows: list[Row] = [row | {"count": row["count"] + unplaced.pop(row["letters"], 0)} for row in deck.stored()]
    rows += [{"letters": tile, "count": copies, "points": points[tile]} for tile, copies in unplaced.items()]
    return deck.with_table(rows)


def _counts(shares: Mapping[Tile, float], total: int) -> dict[Tile, int]:
    """One of every letter, and the rest by use. A bag too small for that goes by use alone."""
    if total < ROOM_FOR_ALL * len(shares):
        return {tile: count for tile, count in apportion(shares, total).items() if count}
    beyond_one = {tile: max(share * total - 1, 0) for tile, share in shares.items()}
    return {tile: 1 + count for tile, count in apportion(beyond_one, total - len(shares)).items()}
