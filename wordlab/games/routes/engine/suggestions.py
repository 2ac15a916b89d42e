"""Counts and points for a set's tags. Counts follow use in short words and room at the airports; points, rarity."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.routes.engine.speller import CodeSpeller, alphabet_speller
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK
from wordlab.words.distribution import apportion, letter_counts, points_by_rarity
from wordlab.words.order import in_order
from wordlab.words.tiles import is_single

USUAL_TOTAL = 195
SINGLES = 0.72  # the share of tags that are single letters
PAIRS = 24  # different ones
MOST_LETTERS = 60  # the commonest, for a script that has more


class Usage(NamedTuple):
    """How much an adult's short words use each letter, as a share, and the commonest pairs."""

    letters: dict[str, float]
    pairs: dict[str, int]


def with_suggested_tags(deck: Deck) -> Deck:
    """The set with the suggested counts and points."""
    return deck.with_table(suggest_tags(deck), "tags")


def suggest_tags(deck: Deck, total: int = 0) -> list[Row]:
    """Counts and points for as many tags as the set has, or 195.

    No row is lost. Blanks, other columns and the designer's own longer tags stay, but a tag in no word gets no copies.
    """
    box = box_of(deck)
    speller = alphabet_speller(deck)
    usage = _usage(speller, deck.language)
    own = {row["letters"]: row for row in reversed(deck.rows("tags"))}  # each tag's first row
    kept = _kept_rows(deck, speller, usage)
    total = total or len(box.tags) or USUAL_TOTAL
    room = max(total - sum(row["count"] for row in kept), 0)
    usual_singles = round((total - box.tags.count(BLANK)) * SINGLES)
    singles = min(usual_singles, room) if usage.pairs else room

    unused = {tag: 0 for tag in own if tag != BLANK and is_single(tag, deck.language)}
    letters = unused | apportion(_weights(speller, box.codes, usage.letters), singles)
    pairs = {pair: count for pair, count in apportion(usage.pairs, room - singles).items() if count or pair in own}
    counts = letters | pairs
    points = _points(usage)
    rows = []
    for tag in [*in_order(letters, deck.language), *in_order(pairs, deck.language)]:
        row = {"letters": tag, **own.get(tag, {}), "count": counts[tag]}
        if tag in points:
            row["points"] = points[tag]
        rows.append(row)
    return rows + kept


def _kept_rows(deck: Deck, speller: CodeSpeller, usage: Usage) -> list[Row]:
    """Those of blanks, and of longer tags that are the designer's own idea."""
    kept = []
    for row in deck.rows("tags"):
        tag = row["letters"]
        is_suggested = is_single(tag, deck.language) or tag in usage.pairs
        if tag == BLANK or not is_suggested:
            kept.append(row if speller.share_with(tag, "adult") else row | {"count": 0})
    return kept


def with_more_letters(deck: Deck, count: int) -> Deck:
    """The set with so many more single letters, in the suggested proportions."""
    speller = alphabet_speller(deck)
    usage = _usage(speller, deck.language)
    more = Counter(apportion(_weights(speller, box_of(deck).codes, usage.letters), count))
    rows = [row | {"count": row["count"] + more.pop(row["letters"], 0)} for row in deck.stored("tags")]
    points = _points(usage)
    rows += [{"letters": tag, "count": copies, "points": points[tag]} for tag, copies in more.items() if copies]
    return deck.with_table(rows, "tags")


def _usage(speller: CodeSpeller, language: str) -> Usage:
    letters, pairs = letter_counts(speller.lexicon, tuple(speller.long_letters))
    if not letters:
        raise ValueError("There are no words to count letters in. Choose a language, or load a word list.")
    tag_for = {speller.letters[tag]: tag for tag in speller.singles}

    def on_tags(text: str) -> str:
        return tag_for.get(text) or "".join(tag_for.get(letter) or upper(letter, language) for letter in text)

    shares = {on_tags(letter): count / letters.total() for letter, count in letters.most_common(MOST_LETTERS)}
    commonest = {on_tags(pair): count for pair, count in pairs.most_common(PAIRS)}
    return Usage(shares, {pair: count for pair, count in commonest.items() if not is_single(pair, language)})


def _weights(speller: CodeSpeller, codes: Sequence[str], use: Mapping[str, float]) -> Mapping[str, float]:
    """The geometric mean of each letter's use in words, and its room at the airports."""
    room = dict.fromkeys(use, 0.0)
    for code in codes:
        for vocabulary in ("child", "adult"):
            fitting = [tag for tag in use if speller.drop_words(code, (), tag, vocabulary)]
            for tag in fitting:
                room[tag] += 1 / len(fitting)
    if not any(room.values()):
        return use
    return {tag: (share * room[tag]) ** 0.5 for tag, share in use.items()}


def _points(usage: Usage) -> dict[str, int]:
    """A pair is worth its two letters."""
    points = points_by_rarity(usage.letters)
    return points | {pair: sum(points.get(letter, 1) for letter in pair) for pair in usage.pairs}
