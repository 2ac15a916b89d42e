"""What spoils a set that can be played."""

from collections import Counter
from collections.abc import Iterator

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place, Severity
from wordlab.core.profile import Profile, whom
from wordlab.games.letters.engine import fixes
from wordlab.games.letters.engine.errors import errors
from wordlab.games.letters.engine.racks import survey, vowels, word_share
from wordlab.games.letters.engine.rules import LARGEST_RACK
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.suggestions import letter_shares, letters_held, letters_without_a_tile
from wordlab.games.letters.engine.tables import Tile, rows_of, tiles_of
from wordlab.games.letters.engine.worth import fair_points, is_sticky, is_underpaid, short_look
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK, members
from wordlab.words.phrases import counted, listed

# These limits are our own judgement.
TOO_DEAD = 0.08  # of fresh racks
TOO_FEW_VOWELS = -0.07  # against their share of words
TOO_MANY_VOWELS = 0.12  # a surplus does less harm
COMMON_LETTER = 0.02  # of all letters in words
VERY_STICKY = 2.5  # times as long in the rack as the usual tile
OVERPAID = 2.5  # times the usual tile's worth
NEARLY_ALWAYS = 0.7  # of a tile's words, for a letter that follows it
MOST_OF_A_KIND = 4  # findings


def checks(deck: Deck, player: Profile, players: int) -> Iterator[Finding]:
    yield from _repeats(deck)
    if errors(deck, players):
        return
    if not finder_of(deck, "adult").index.words:
        remedy = "Load a word list, or allow some words."
        yield Finding(
            "warning", "words", "There is no word to make.", remedy, code="no-words", fixes=[fixes.LOAD_WORDS]
        )
        return
    useless = [tile for tile in tiles_of(deck).lettered if not word_share(deck, player.vocabulary, tile)]
    yield from (_useless(deck, tile, player) for tile in useless)
    yield from _dead_racks(deck, player)
    yield from _vowels(deck, player)
    yield from _missing_letters(deck)
    yield from _small_bag(deck, players)
    worth = short_look(deck, player, players).drop(index=[BLANK, *useless], errors="ignore")
    yield from _sticky_tiles(deck, player, players, worth)
    yield from _overpaid_tiles(deck, worth)


def _usual_follower(deck: Deck, tile: Tile, vocabulary: str) -> str:
    """The letter that nearly always comes next in words, as U does after Q; or nothing."""
    index = finder_of(deck, vocabulary).index
    letters = tiles_of(deck).letters[tile]
    next_letters = Counter(
        index.letters[number].partition(letters)[2][:1] for number in members(index.with_run(letters))
    )
    for letter, words in next_letters.most_common(1):
        if words >= NEARLY_ALWAYS * next_letters.total():
            return upper(letter, deck.language)
    return ""


def _repeats(deck: Deck) -> Iterator[Finding]:
    rows = Counter(row["letters"] for row in deck.rows())
    for tile in [tile for tile, times in rows.items() if times > 1][:MOST_OF_A_KIND]:
        prices = {row["points"] for row in deck.rows() if row["letters"] == tile}
        severity: Severity = "warning" if len(prices) > 1 else "hint"
        message = f"{tile} is in {rows[tile]} rows. Every copy has the first row's points."
        yield _about(deck, tile, severity, "repeated-tile", message, "Keep one row.", [fixes.merge_rows(tile)])


def _useless(deck: Deck, tile: Tile, player: Profile) -> Finding:
    message = f"{tile} is in no word that {whom(player)} knows."
    remedy = "Take it out, or check the deck's language."
    return _about(deck, tile, "warning", "useless-tile", message, remedy, [fixes.take_out(tile), fixes.CHOOSE_LANGUAGE])


def _dead_racks(deck: Deck, player: Profile) -> Iterator[Finding]:
    dead = survey(deck, player.vocabulary).dead_share
    if dead.low > TOO_DEAD:
        message = (
            f"{dead.value:.0%} of fresh racks ({dead.low:.0%} to {dead.high:.0%}) "
            f"make no word of three letters or more that {whom(player)} knows."
        )
        ways = [fixes.SUGGEST_TILES]
        larger = deck.rules["rack_size"] + 1
        if larger <= LARGEST_RACK:
            ways.append(fixes.set_rule(f"Make racks of {larger}", rack_size=larger))
        yield _of_the_set("warning", "dead-racks", message, "Follow the language's letters, or hold more tiles.", ways)


def _vowels(deck: Deck, player: Profile) -> Iterator[Finding]:
    shares = vowels(deck, player.vocabulary)
    if shares and not TOO_FEW_VOWELS <= shares.on_tiles - shares.in_words <= TOO_MANY_VOWELS:
        few = shares.on_tiles < shares.in_words
        message = f"{shares.on_tiles:.0%} of the letters are vowels, where words have {shares.in_words:.0%}."
        remedy = "Swap consonants for vowels." if few else "Swap vowels for consonants."
        yield _of_the_set("warning", "few-vowels" if few else "many-vowels", message, remedy, [fixes.SUGGEST_TILES])


def _missing_letters(deck: Deck) -> Iterator[Finding]:
    shares = letter_shares(deck)
    held = letters_held(deck, shares)
    common = [tile for tile, share in shares.items() if share >= COMMON_LETTER and share * held.total() >= 1]
    if missing := [tile for tile in common if len(tile) == 1 and not held[tile]]:
        message = f"Many words need {listed(missing)}, which no tile has."
        yield _of_the_set("warning", "missing-letter", message, "Add what is missing.", [fixes.SUGGEST_TILES])
    if rare := [letter for letter in letters_without_a_tile(deck) if shares.get(letter, 0) < COMMON_LETTER]:
        message = f"There is no tile for {listed(rare)}, which few words need."
        remedy = "Players may expect the whole alphabet. Add the rest, or leave that to the blanks."
        yield _of_the_set("hint", "rare-letter", message, remedy, [fixes.add_letters(rare)])


def _small_bag(deck: Deck, players: int) -> Iterator[Finding]:
    dealt = players * deck.rules["rack_size"]
    left = tiles_of(deck).counts.total() - dealt
    if left < dealt / 2:
        message = (
            f"After {counted(players, 'rack')} the bag has {counted(left, 'tile')}, so the game ends almost at once."
        )
        yield _of_the_set("hint", "small-bag", message, "Add tiles.", [fixes.add_tiles(dealt - left)])


def _sticky_tiles(deck: Deck, player: Profile, players: int, worth: pd.DataFrame) -> Iterator[Finding]:
    """A tile may be hard to play, if its points make up for the wait."""
    sticky = worth[is_sticky(worth) & is_underpaid(worth)]
    for name, row in sticky.nlargest(MOST_OF_A_KIND, "held").iterrows():
        tile = str(name)
        remedy, ways = _unsticking(deck, row, player, players)
        message = (
            f"{tile} is held {row.held:.1f} turns ({row.held_low:.1f} to {row.held_high:.1f}), "
            f"where the usual tile is held {row.usual_held:.1f}. {_really_worth(row)}"
        )
        severity: Severity = "warning" if row.held_low > VERY_STICKY * row.usual_held else "hint"
        yield _about(deck, tile, severity, "sticky-tile", message, remedy, ways)


def _unsticking(deck: Deck, row: pd.Series, player: Profile, players: int) -> tuple[str, list[Fix]]:
    """The remedy for a sticky tile, and its fixes."""
    tile = str(row.name)
    remedy = "Make it worth more, or take it out."
    ways = []
    if follower := _usual_follower(deck, tile, player.vocabulary):
        remedy = f"Make it {tile}{follower}, or worth more."
        ways.append(fixes.join(tile, tile + follower))
    if points := fair_points(row):
        ways.append(fixes.set_points(tile, points))
    elif deck.rules["leftover"]:
        remedy += " It is often left over, so points help only if tiles left stop counting."
        ways.append(fixes.pay_without_penalty(tile, player, players))
    return remedy, [*ways, fixes.take_out(tile)]


def _overpaid_tiles(deck: Deck, worth: pd.DataFrame) -> Iterator[Finding]:
    lucky = worth.worth_low > OVERPAID * worth.usual_worth + 1
    dear = worth.points > worth.usual_worth
    overpaid = worth[lucky & dear]
    for name, row in overpaid.nlargest(MOST_OF_A_KIND, "worth").iterrows():
        tile = str(name)
        message = f"Whoever draws {tile} is lucky. {_really_worth(row)}"
        ways = [fixes.set_points(tile, fair_points(row) or 1)]
        yield _about(deck, tile, "hint", "overpaid-tile", message, "Give it fewer points.", ways)


def _really_worth(row: pd.Series) -> str:
    if row.worth_high < 0:
        effect = f"costs a bot {-row.worth:.0f} ({-row.worth_high:.0f} to {-row.worth_low:.0f})"
    else:
        effect = f"earns a bot {row.worth:z.0f} ({row.worth_low:z.0f} to {row.worth_high:z.0f})"
    printed = counted(row.points, "point")
    return f"It says {printed}, but drawing it {effect}. The usual tile earns {row.usual_worth:.0f}."


def _about(
    deck: Deck, tile: Tile, severity: Severity, code: str, message: str, remedy: str, ways: list[Fix]
) -> Finding:
    place = Place("tiles", rows_of(deck, tile))
    return Finding(severity, f"tile {tile}", message, remedy, code=code, place=place, fixes=ways)


def _of_the_set(severity: Severity, code: str, message: str, remedy: str, ways: list[Fix]) -> Finding:
    return Finding(severity, "tiles", message, remedy, code=code, place=Place("tiles"), fixes=ways)
