"""A checked game that fits a lesson's slot, from a teacher's topics or words."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

import pandas as pd

from wordlab.core.answers import answers_in
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.findings import check
from wordlab.core.profile import Profile
from wordlab.core.registry import kind_named
from wordlab.experiments.simulate import Progress, Run, simulate
from wordlab.files.lists import read_topics, read_words
from wordlab.games.syllables.engine.draft import MOST_CARDS
from wordlab.games.syllables.engine.trials import about_the_words, headline, how_it_plays, largest_in_slot, tried_draft
from wordlab.games.topics.engine.coverage import reach
from wordlab.games.topics.engine.dealing import deal_evenly
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.chains import common_words
from wordlab.words.lexicon import LANGUAGES, lexicon
from wordlab.words.phrases import counted

AGES = {"5 to 7": Profile("child", pace=0.45), "8 to 11": Profile("child"), "12 and up": Profile("adult")}
WITHIN_SLOT = 0.9  # the share of games that must end in time
WORTH_A_SPACE = 0.03  # a letter that a turn covers less often than this is left off the board
FEWEST_SPACES, FEWEST_TOPICS = 8, 12
FEWEST_WORDS, LIVELY = 12, 0.55  # in a lively game, at most this share of turns are passes
_CLASS_DIE = [30, 30, 30, 30, 30, "free"]  # no removing: in a short game it only undoes the little that was done


@dataclass(frozen=True)
class ClassGame:
    deck: Deck
    run: Run | None  # None if it cannot be played
    facts: tuple[str, ...]  # what was made of the list
    advice: tuple[str, ...]  # what keeps it from being a good game, and what to add
    additions: tuple[str, ...]  # lines that would help, ready to add to the list
    findings: pd.DataFrame


def looks_like_topics(text: str) -> bool:
    """Topics are short lines, mostly of several words or in the plural; vocabulary is single words or prose."""
    try:
        lines = list(read_topics(text, "en"))
    except DeckError:
        return False
    phrases = sum((" " in line or line.endswith("s")) and len(line.split()) < 9 for line in lines)
    return 2 * phrases > len(lines)


def topic_game(
    text: str, player: Profile, teams: int, language: str, minutes: float, progress: Progress = lambda share: None
) -> ClassGame:
    """Topic Race from a topic a line. After a colon a line may give its own answers."""
    lines = read_topics(text, language)
    if not lines:
        raise ValueError("There are no topics here. Write one on each line, such as Farm animals.")
    own = [{"topic": topic, "word": words} for topic, words in lines.items() if words]
    deck = kind_named("topics").deck("My class", language, topics=list(lines), answers=own).with_rules(die=_CLASS_DIE)
    unknown = [topic for topic in lines if answers_in(deck, topic) is None]
    known, facts, advice, run = len(lines) - len(unknown), [], [], None
    if unknown:
        advice.append(
            f"wordlab knows no answers for {_some(unknown)}, so it cannot time them or print their key. "
            f"Give some after a colon, as in “{unknown[0]}: one, another”."
        )
    if known:
        chances = reach(deck, player)
        spare = chances.index.difference(chances[chances > 0].nlargest(FEWEST_SPACES).index, sort=False)
        dropped = [space for space in spare if chances[space] < WORTH_A_SPACE]
        deck = deal_evenly(deck.with_table([space for space in chances.index if space not in dropped], "board"), player)
        spaces = len(chances) - len(dropped)
        progress(0.5)
        deck, run = _longest_in_slot(lambda n: deck.with_rules(spaces_to_win=n), spaces, [player] * teams, minutes)
        facts.append(f"The first team to cover {deck.rules['spaces_to_win']} of the {spaces} letters wins.")
        facts += [f"Left off the board, as too hard to reach: {', '.join(dropped)}."] * bool(dropped)
    lacking = ceil(max(0, FEWEST_TOPICS - known) / SIDES + len(lines) / SIDES) * SIDES - len(lines)
    additions = tuple(suggest_topics(deck, player, lacking, fewest=lacking).topic) if lacking else ()
    if known < FEWEST_TOPICS:
        advice.append(f"With {counted(known, 'known topic')} the same ones keep coming up. Add {lacking} more.")
    elif lacking:
        advice.append(f"The last card is short. Add {lacking} more to fill it.")
    return _checked(deck, run, player, teams, facts, advice, additions)


def word_game(
    text: str, player: Profile, teams: int, language: str, minutes: float, progress: Progress = lambda share: None
) -> ClassGame:
    """Syllable Chain from a vocabulary list or a text. Banking ends with the pile, so its size sets the length."""
    blank = kind_named("syllables").deck("My class", language).with_rules(mode="bank")
    tried = largest_in_slot(text, blank, player, teams, minutes, WITHIN_SLOT, progress)
    (draft, run), advice = tried, []
    facts = [" ".join([f"Its {headline(draft)}.", *how_it_plays(tried)])]
    facts += [f"{label}: {words}." for label, words in about_the_words(draft).items()]
    if (draft.report.why == "needs more cards").any() and draft.size_for_all <= MOST_CARDS:
        _, longer = tried_draft(text, draft.size_for_all, blank, player, teams)
        if longer:
            slot = ceil(longer.games.minutes.quantile(WITHIN_SLOT))
            facts.append(f"For every word, allow {slot} minutes, or split the list between two games.")
    if draft.report.made.sum() < FEWEST_WORDS:
        advice.append(
            "Most words in this game will not be yours. Add more of your own, best of all with two syllables."
        )
    if run and (passes := run.summary().value["passes"]) > LIVELY:
        advice.append(f"Teams will pass on {passes:.0%} of turns. Add short words made of syllables that are in use.")
    given = {entry.word for entry in read_words(text, language)}
    additions = _words_from_the_same_cards(draft.deck, player, given) if advice else ()
    return _checked(draft.deck, run, player, teams, facts, advice, additions)


def _words_from_the_same_cards(deck: Deck, player: Profile, have: set[str]) -> tuple[str, ...]:
    if deck.language not in LANGUAGES:
        return ()
    cards, common = {row["syllable"] for row in deck.rows()}, common_words(lexicon(deck.language), player.vocabulary)
    return tuple(w for w, chain in common.items() if len(chain) == 2 and cards >= set(chain) and w not in have)[:15]


def _longest_in_slot(
    sized: Callable[[int], Deck], largest: int, seats: list[Profile], minutes: float
) -> tuple[Deck, Run]:
    for size in range(largest, 0, -1):
        if simulate(sized(size), 400, seats).games.minutes.quantile(WITHIN_SLOT) <= minutes:
            break
    return sized(size), simulate(sized(size), 2000, seats, seed=2)


def _checked(
    deck: Deck, run: Run | None, player: Profile, teams: int, facts: list[str], advice: list[str], more: tuple[str, ...]
) -> ClassGame:
    found = check(deck, player, teams)
    return ClassGame(deck, run, tuple(facts), tuple(advice), more, found[found.severity != "hint"])


def _some(items: list[str], most: int = 4) -> str:
    return ", ".join(items[:most]) + f" and {len(items) - most} more" * (len(items) > most)
