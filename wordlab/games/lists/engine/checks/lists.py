"""Lists of the wrong size, too few of them, and lists that are harder than the rest."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.findings import place_of, suggesting
from wordlab.games.lists.engine.dealing import MOST_DEALT, deal, weakest
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.suggestions import suggest
from wordlab.games.lists.engine.tables import lists_of, with_lists, written_lists
from wordlab.words.library import library
from wordlab.words.phrases import counted

UNEVEN = 0.15  # of a list's lines
WORTH_DEALING = 0.75  # of the shortfall: dealing must leave less


def sizes(deck: Deck) -> Iterator[Finding]:
    yield from _counted_afresh(deck)
    yield from _short(deck)
    yield from _too_few(deck)


def _counted_afresh(deck: Deck) -> Iterator[Finding]:
    size = deck.rules["list_size"]
    lists = lists_of(deck)
    written = written_lists(deck)
    if list(lists.values()) != list(written.values()):
        longest = max(map(len, written.values()))
        fixes = [Fix("Number them as they are played", lambda deck: with_lists(deck, lists_of(deck).values()))]
        if longest <= (deck.spec.rule("list_size").high or 0):
            fixes.append(Fix(f"Play lists of {longest}", lambda deck: deck.with_rules(list_size=longest)))
        yield Finding(
            "warning",
            "topics",
            f"The table's longest list has {counted(longest, 'topic')} and the rules say {size}, "
            "so the lists are counted off afresh for play and print.",
            "Make the table and the rule agree.",
            code="list-size",
            place=Place(rule="list_size"),
            fixes=fixes,
        )


def _short(deck: Deck) -> Iterator[Finding]:
    size = deck.rules["list_size"]
    lists = lists_of(deck)
    can_suggest = bool(library(deck.language) and faces_of(deck))
    short = [number for number, topics in lists.items() if len(topics) < size]
    if short:
        missing = sum(size - len(lists[number]) for number in short)
        yield Finding(
            "hint",
            f"list {short[0]}" if len(short) == 1 else f"{len(short):,} lists",
            f"It takes {counted(missing, 'more topic')} for every list to have {size}.",
            "Add topics, or play a short round.",
            code="short-list",
            place=place_of(deck, {topic for number in short for topic in lists[number]}),
            fixes=[_adding(missing)] if can_suggest else [],
        )


def _too_few(deck: Deck) -> Iterator[Finding]:
    lists = lists_of(deck)
    if 0 < len(lists) < deck.rules["rounds"]:
        yield Finding(
            "hint",
            "topics",
            f"A game has {deck.rules['rounds']} rounds and the deck {counted(len(lists), 'list')}, so one comes twice.",
            "Add topics.",
            code="few-lists",
            place=Place("topics"),
            fixes=suggesting(deck),
        )


def uneven(deck: Deck, profile: Profile) -> Iterator[Finding]:
    worst = weakest(deck, profile)
    if worst is None or worst.shortfall < UNEVEN or len(deck.rows()) > MOST_DEALT:
        return
    dealt = weakest(deal(deck, profile), profile)
    if dealt and dealt.shortfall < WORTH_DEALING * worst.shortfall:
        yield Finding(
            "hint",
            f"list {worst.number}",
            f"With {worst.letter} it fills {worst.filled:.0%} of its lines, where the average list fills "
            f"{worst.usual:.0%}.",
            "Deal the lists evenly.",
            code="uneven-lists",
            place=place_of(deck, lists_of(deck)[worst.number]),
            fixes=[Fix("Deal evenly", tab=("check", "deal"))],
        )


def _adding(count: int) -> Fix:
    return Fix(f"Add {counted(count, 'topic')}", lambda deck: suggest(deck, Profile(deck.player), count))
