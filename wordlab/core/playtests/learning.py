"""What a deck's answers can learn from real rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from wordlab.core.answers.own_lists import remembering
from wordlab.core.answers.recall import board_of, fluency
from wordlab.core.answers.sources import answers_in, list_weight, listed, struck_words, topic_key
from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted
from wordlab.core.playtests.fitting import fit_group, hunts, unlearnt
from wordlab.core.playtests.round_tables import rounds_in
from wordlab.core.playtests.rounds import Round, boards_of
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.tables import Row
from wordlab.words.shares import MOST_SHARE
from wordlab.words.speaker import DELAY

STANDARD_SECONDS = 30  # a share is the chance that an adult says a word in this time
_REFINEMENTS = 5


def learn(deck: Deck, rounds: pd.DataFrame | Sequence[Round], player: Player | None = None) -> Deck:
    """The deck with what was said in these rounds blended into its topics' answers. Learning again replaces it.

    `rounds` is what `playtests` gives. The players' pace is fitted to the rounds; `player` says whose words they
    know, and by default is whom the deck is for.

    >>> import wordlab
    >>> deck = wordlab.load("everyday").with_table(["Fruits"])
    >>> rounds = wordlab.playtests("Fruits: apple, snakefruit\\nFruits: fig, snakefruit")
    >>> "snakefruit" in set(wordlab.answers("Fruits", deck=wordlab.learn(deck, rounds)).word)
    True
    """
    board_of(require_deck(deck))  # refuses a deck that is not of topics
    if isinstance(rounds, pd.DataFrame):
        rounds = rounds_in(rounds, deck)
    if not isinstance(rounds, Sequence) or not all(isinstance(played, Round) for played in rounds):
        raise ValueError(f'{quoted(rounds)} is not a table of rounds. Read one with wordlab.playtests("form.csv").')
    level = profile_of(player or deck.player)
    fit = fit_group(deck, rounds, level)
    return blended(deck, rounds, fit.profile if fit else level)


def blended(deck: Deck, rounds: Sequence[Round], group: Profile) -> Deck:
    """The deck with what a group of known pace and hunting said blended into its answers."""
    plain = unlearnt(deck)
    free_recall = _by_topic(deck, filter(_shows_shares, rounds))
    relearnt = {topic_key(topic, deck.language) for topic in free_recall}

    def is_replaced(row: Row) -> bool:
        return bool(row["rounds"]) and topic_key(row["topic"], deck.language) in relearnt

    rows = [row for row in deck.stored("answers") if not is_replaced(row)]
    for topic, its_rounds in free_recall.items():
        rows += _evidence(plain, topic, its_rounds, group)
    learnt = deck.with_table(rows, "answers")

    # An answer to a given letter shows that a word is good, but not how often it comes to mind.
    for topic, its_rounds in _by_topic(deck, (played for played in rounds if played.cued)).items():
        struck = struck_words(deck, topic)
        words = [word.lower() for played in its_rounds for word in played.words() if word not in played.board]
        learnt = remembering(learnt, topic, [word for word in words if word.casefold() not in struck])
    return deck.spec.learn(learnt, rounds) if deck.spec.learn else learnt


def _shows_shares(played: Round) -> bool:
    """A round with tapped letters does not say which words came."""
    tapped = set(played.words()) & set(played.board)
    return played.seconds > DELAY and not played.cued and not tapped


def _by_topic(deck: Deck, rounds: Iterable[Round]) -> dict[str, list[Round]]:
    """The rounds of each of the deck's topics that has words to teach, however the rounds word the topic."""
    by_key = defaultdict(list)
    for played in rounds:
        by_key[topic_key(played.topic, deck.language)].append(played)
    topics = {topic_key(row["topic"], deck.language): row["topic"] for row in deck.rows()}
    return {topic: by_key[key] for key, topic in topics.items() if any(played.said for played in by_key[key])}


def _evidence(deck: Deck, topic: str, rounds: list[Round], group: Profile) -> list[Row]:
    """Rows for the answers table, with rounds of any length and pace counted as an adult's 30 seconds."""
    found = answers_in(deck, topic)
    shares = dict(zip(found.words, found.shares)) if found else {}
    weight = list_weight(found)

    lengths = np.array([_length(played, group) for played in rounds])
    boosts = np.array([hunt.boost(group.hunting) if hunt else 1 for hunt in hunts(deck, rounds, group)])
    total = max(round(float(lengths.sum()), 2), 0.01)

    # Rounds in which nothing stood still count against the list, so they need a row.
    counts = _counts(deck, topic, rounds) or dict.fromkeys(list(shares)[:1], 0)
    board = boards_of(rounds, deck)[0]
    rows = []
    for word, count in counts.items():
        space = board.space_of(word)
        hunted = [space is not None and board.spaces[space] in played.needed for played in rounds]
        openings = lengths * boosts / np.where(hunted, 1, group.hunting)
        said = _in_standard_rounds(count, openings, total, shares.get(word, 0), weight)
        rows.append({"topic": topic, "word": word, "source": "playtest", "said": said, "rounds": total})
    return rows


def _in_standard_rounds(count: int, openings: np.ndarray, total: float, listed_share: float, weight: float) -> float:
    """In how many of `total` standard rounds a word would be said, if `count` of rounds with these openings had it.

    A word is said once at most, so what a longer round is worth depends on its share, which depends on the answer.
    """
    said = float(count)
    for _ in range(_REFINEMENTS):
        share = np.clip((weight * listed_share + said) / (weight + total), 1e-6, MOST_SHARE)
        expected = (1 - (1 - share) ** openings).sum()
        said = round(float(count * total * share / expected), 2)
    return said


def _length(played: Round, group: Profile) -> float:
    """How many of an adult's spoken 30-second rounds this one is worth."""
    pace = max(fluency(group), 0.01) * played.speed
    return pace * (played.seconds - DELAY) / (STANDARD_SECONDS - DELAY)


def _counts(deck: Deck, topic: str, rounds: list[Round]) -> dict[str, int]:
    """In how many rounds each answer was said. A plural or a slip counts for the listed word that it means."""
    typed = {word for played in rounds for word in played.words()}
    meant = {word: listed(deck, topic, word) or word.lower() for word in typed}
    counts: Counter[str] = Counter()
    for played in rounds:
        counts.update(dict.fromkeys((meant[word] for word in played.words()), 1))
    return counts
