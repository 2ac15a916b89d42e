"""What spoils a deck, and what is worth a look."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from wordlab.core.answers.review import ASK, REVIEW, answer_findings, doubts_of
from wordlab.core.answers.sources import topic_key
from wordlab.core.deck import Deck
from wordlab.core.editions.checks import edition_findings
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile, whom
from wordlab.games.lists.engine.coverage import crowded, gaps, known, letter_chances, outlook, shallow_topics
from wordlab.games.lists.engine.dealing import MOST_DEALT, deal, weakest
from wordlab.games.lists.engine.die import face_swaps, hard_letters, with_swaps, without_letters
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.played import evidence_of
from wordlab.games.lists.engine.suggestions import replacements, suggest
from wordlab.games.lists.engine.tables import lists_of, replacing, with_lists, written_lists
from wordlab.words.library import library
from wordlab.words.phrases import counted, listed

MOST_NAMED = 4
NARROW = 0.4  # of the die's letters with no answer
ONE_NOTE = 0.5  # of the die's letters with one answer for all
TOO_EMPTY = 0.5
TOO_SHARED = 0.65
UNEVEN = 0.15  # of a list's lines

SEE_PAIRS = Fix("Topics × letters", tab=("see", "topics"))
SUGGEST = Fix("Suggest topics", tab=("check", "suggest"))


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from answer_findings(deck)
    yield from edition_findings(deck, profile)
    yield from _repeats(deck)
    yield from _list_sizes(deck)
    if deck.rules["shared_points"] >= deck.rules["unique_points"]:
        yield Finding(
            "warning",
            "rules",
            "An answer of your own scores no more than a shared one, so nobody has a reason to be original.",
            "Give it more points.",
            code="no-reward",
            place=Place(rule="unique_points"),
            fixes=[Fix("Score 1 and 0", lambda deck: deck.with_rules(unique_points=1, shared_points=0))],
        )
    doubts = doubts_of(deck)
    if doubts.total and faces_of(deck) and not doubts.mostly:
        yield from _faces(deck, profile)
        yield from _empty_pairs(deck, profile)
        yield from _crowded_pairs(deck, profile, players)
        yield from _whole_game(deck, profile, players)
        yield from _uneven_lists(deck, profile)
        yield from _depth(deck, profile)
        yield from _unchecked(deck)


def _repeats(deck: Deck) -> Iterator[Finding]:
    first: dict[str, int] = {}
    again = []
    for index, row in enumerate(deck.stored()):
        if row["topic"] and first.setdefault(topic_key(row["topic"], deck.language), index) != index:
            again.append(index)
    if again:
        rows = list(deck.stored())
        kept = [row for index, row in enumerate(rows) if index not in again]
        yield Finding(
            "warning",
            "topics",
            f"The deck has {_named([rows[index]['topic'] for index in again])} more than once.",
            "Keep one of each.",
            code="repeated-topic",
            place=Place("topics", tuple(again)),
            fixes=[Fix("Delete the repeats", lambda deck: deck.with_table(kept))],
        )


def _list_sizes(deck: Deck) -> Iterator[Finding]:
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
            place=_place(deck, {topic for number in short for topic in lists[number]}),
            fixes=[_adding(missing)] if can_suggest else [],
        )
    if 0 < len(lists) < deck.rules["rounds"]:
        yield Finding(
            "hint",
            "topics",
            f"A game has {deck.rules['rounds']} rounds and the deck {counted(len(lists), 'list')}, so one comes twice.",
            "Add topics.",
            code="few-lists",
            place=Place("topics"),
            fixes=[SUGGEST],
        )


def _faces(deck: Deck, profile: Profile) -> Iterator[Finding]:
    chances = letter_chances(deck, profile)
    hard = hard_letters(deck, profile)
    swaps = face_swaps(deck, profile)
    for letter in hard:
        fixes = [
            Fix(f"Swap it for {swap.new}", partial(with_swaps, swaps=[swap])) for swap in swaps if swap.old == letter
        ]
        if len(letters_on_die(deck)) > deck.rules["rounds"]:
            fixes.append(Fix("Take it off the die", partial(without_letters, letters=[letter])))
        yield Finding(
            "warning",
            f"die, {letter}",
            f"When {letter} is rolled, {whom(profile)} leaves {1 - chances[letter]:.0%} of the lines empty.",
            "Give the die an easier letter, or the deck topics that reach this one.",
            code="hard-letter",
            place=_faces_place(deck, [letter]),
            fixes=[*fixes, SUGGEST],
        )
    if better := [swap for swap in swaps if swap.old not in hard]:
        best = better[0]
        yield Finding(
            "hint",
            "die",
            f"{best.new} is not on the die, but fills {chances[best.new]:.0%} of the lines "
            f"where {best.old} fills {chances[best.old]:.0%}.",
            f"Swap {listed(f'{swap.old} for {swap.new}' for swap in better)}.",
            code="better-letter",
            place=_faces_place(deck, [swap.old for swap in better]),
            fixes=[Fix("Swap them", partial(with_swaps, swaps=better))],
        )


def _empty_pairs(deck: Deck, profile: Profile) -> Iterator[Finding]:
    empty = gaps(deck, profile)[letters_on_die(deck)]
    counts = empty.sum(axis=1).sort_values(ascending=False, kind="stable")
    if narrow := list(counts.index[counts >= NARROW * len(empty.columns)]):
        yield Finding(
            "warning",
            "topics",
            f"Too narrow for this game: {_named(narrow)}. "
            f"{quoted(narrow[0])} has no answer for {counts.iloc[0]} of the die's {len(empty.columns)} letters.",
            "Use broader topics.",
            code="narrow-topic",
            place=_place(deck, narrow),
            fixes=[_replacing(deck, profile, narrow), SEE_PAIRS],
        )
    if others := [topic for topic in counts.index[counts > 0] if topic not in narrow]:
        letters = listed(empty.columns[empty.loc[others[0]].to_numpy(bool)])
        yield Finding(
            "hint",
            "topics",
            f"Nobody has an answer for {counts[others].sum():,} of the {empty.size:,} pairs of a topic and a letter, "
            f"such as {quoted(others[0])} with {letters}.",
            "A few are part of the game. If you know an answer, add it.",
            code="no-answer",
            place=_place(deck, others),
            fixes=[SEE_PAIRS],
        )


def _crowded_pairs(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    shares = crowded(deck, profile, players)[letters_on_die(deck)].mean(axis=1)
    if topics := list(shares.index[shares >= ONE_NOTE]):
        yield Finding(
            "hint",
            "topics",
            f"With most letters, nearly all of {players} players write the same word as another for {_named(topics)}.",
            "Use topics with more answers to choose among.",
            code="same-word",
            place=_place(deck, topics),
            fixes=[SEE_PAIRS, SUGGEST],
        )


def _whole_game(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    figures = outlook(deck, profile, players)
    if figures and figures.blanks > TOO_EMPTY:
        longer = min(2 * deck.rules["seconds"], deck.spec.rule("seconds").high or 0)
        more_time = Fix(f"Give {longer:g} seconds", lambda deck: deck.with_rules(seconds=longer))
        yield Finding(
            "warning",
            "rules",
            f"{whom(profile).capitalize()} leaves {figures.blanks:.0%} of all lines empty.",
            "Give more time, or use broader topics.",
            code="many-blanks",
            place=Place(rule="seconds"),
            fixes=[more_time, SUGGEST] if longer > deck.rules["seconds"] else [SUGGEST],
        )
    if figures and figures.duplicates > TOO_SHARED and not deck.rules["shared_points"]:
        yield Finding(
            "warning",
            "rules",
            f"Among {players} players, {figures.duplicates:.0%} of the answers are shared and score nothing.",
            "Let a shared answer score something, or play in teams.",
            code="many-duplicates",
            place=Place(rule="shared_points"),
            fixes=[Fix("Score 2 and 1", lambda deck: deck.with_rules(unique_points=2, shared_points=1))],
        )


def _uneven_lists(deck: Deck, profile: Profile) -> Iterator[Finding]:
    worst = weakest(deck, profile)
    if worst is None or worst.shortfall < UNEVEN or len(deck.rows()) > MOST_DEALT:
        return
    dealt = weakest(deal(deck, profile), profile)
    if dealt and dealt.shortfall < 0.75 * worst.shortfall:
        yield Finding(
            "hint",
            f"list {worst.number}",
            f"With {worst.letter} it fills {worst.filled:.0%} of its lines, where the average list fills "
            f"{worst.usual:.0%}.",
            "Deal the lists evenly.",
            code="uneven-lists",
            place=_place(deck, lists_of(deck)[worst.number]),
            fixes=[Fix("Deal evenly", tab=("check", "deal"))],
        )


def _depth(deck: Deck, profile: Profile) -> Iterator[Finding]:
    if shallow := shallow_topics(deck):
        guessed = int((~known(deck, profile).loc[shallow, letters_on_die(deck)]).to_numpy().sum())
        yield Finding(
            "hint",
            "topics",
            f"The lab does not know {counted(guessed, 'pair')} of a topic and a letter, and guesses their chances. "
            f"Its answers do not go letter by letter for {_named(shallow)}.",
            "Ask an assistant for an answer for every letter, or type some.",
            code="shallow-topics",
            place=_place(deck, shallow),
            fixes=[ASK, REVIEW],
        )


def _unchecked(deck: Deck) -> Iterator[Finding]:
    if not evidence_of(deck).lines:
        yield Finding(
            "hint",
            "figures",
            "No human data checks the shares of empty lines and of shared answers. They rest on model-labelled lists.",
            "Play a few rounds with people, and learn from the playtests.",
            code="unchecked-measures",
            fixes=[Fix("Playtests", tab=("play", "playtests"))],
        )


def _adding(count: int) -> Fix:
    return Fix(f"Add {counted(count, 'topic')}", lambda deck: suggest(deck, Profile(deck.player), count))


def _replacing(deck: Deck, profile: Profile, topics: Sequence[str]) -> Fix:
    if not library(deck.language):
        return Fix("Edit them", tab=("edit", "topics"))
    return Fix("Swap for broader ones", lambda deck: replacing(deck, replacements(deck, profile, topics)))


def _named(topics: Sequence[str]) -> str:
    names = [quoted(topic) for topic in topics[:MOST_NAMED]]
    if len(topics) > MOST_NAMED:
        names.append(f"{len(topics) - MOST_NAMED:,} more")
    return listed(names)


def _place(deck: Deck, topics: Collection[str]) -> Place:
    wanted = set(topics)
    return Place("topics", tuple(index for index, row in enumerate(deck.stored()) if row["topic"] in wanted))


def _faces_place(deck: Deck, letters: Collection[str]) -> Place:
    filled = [index for index, row in enumerate(deck.stored("die")) if row["face"]]
    return Place("die", tuple(index for index, face in zip(filled, faces_of(deck)) if face in letters))
