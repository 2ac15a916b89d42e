"""What a player will write for each topic and letter: the lists, corrected by playtests. Bots and figures share it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from wordlab.core.answers.sources import own_words, topic_key
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.letters import board_of
from wordlab.games.lists.engine.pairs import Pair, Sources, chance_for, effort, pairs_from, rate_for, sources_of
from wordlab.games.lists.engine.played import Asked, Correction, Written, answer_shares, evidence_of
from wordlab.games.lists.engine.scoring import spelling_of
from wordlab.words.board import Board

LIST_LINES = 6  # for one pair, a list counts as this many players' lines
GUESS_LINES = 1  # and a guess as this many
LINES_TO_KNOW = 3  # of people's, after which a pair's chance is no longer a guess
_LEAST_EFFORT = 1e-6  # so that a group that overlooks every word divides nothing by zero


class Odds(NamedTuple):
    chance: float  # that the player has an answer
    words: tuple[str, ...]  # likeliest first
    shares: tuple[float, ...]  # of those who answer: for each word, and then for each that the lab cannot name
    known: bool

    def shared(self, players: int) -> float:
        """The chance that an answer is also another's, among so many such players."""
        return sum(share * (1 - (1 - self.chance * share) ** (players - 1)) for share in self.shares)


class TopicOdds(dict[str, Odds]):
    """By letter. An edit leaves most topics the very same odds, so the figures that are drawn from them are kept."""

    def __init__(self, odds: Mapping[str, Odds]) -> None:
        super().__init__(odds)
        self._rows: dict[object, list[float]] = {}

    def row(self, figure: Callable[..., float], *arguments: int) -> list[float]:
        """`figure(odds, *arguments)` for each letter."""
        if (figure, arguments) not in self._rows:
            self._rows[figure, arguments] = [figure(odds, *arguments) for odds in self.values()]
        return self._rows[figure, arguments]


class OddsTable:
    """A deck's odds for one player, worked out topic by topic as they are asked for."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        self.deck = deck
        self.profile = profile
        self.board = board_of(deck)
        self._effort = effort(profile, deck.rules["seconds"] / deck.rules["list_size"])
        self._evidence = evidence_of(deck)
        self._topics: dict[str, TopicOdds] = {}

    def of(self, topic: str) -> TopicOdds:
        """Odds for every letter, or none if the topic is unknown. It need not be in the deck."""
        if topic not in self._topics:
            self._topics[topic] = self._work_out(topic)
        return self._topics[topic]

    def _work_out(self, topic: str) -> TopicOdds:
        sources = sources_of(self.deck, topic)
        if sources is None:
            return TopicOdds({})
        for_child = self.profile.vocabulary == "child"
        odds = _listed_odds(sources, self.board, for_child, self._evidence.correction, self._effort)
        if not self._evidence.written:
            return odds
        key = topic_key(topic, self.deck.language)
        played = {}
        for letter, pair in pairs_from(sources, self.board, for_child).items():
            if written := self._evidence.written.get(Asked(key, letter)):
                played[letter] = self._played_odds(topic, pair, odds[letter].shares, written)
        return TopicOdds(odds | played) if played else odds

    def _played_odds(self, topic: str, pair: Pair, shares: tuple[float, ...], written: Written) -> Odds:
        """The list's odds, moved toward what people wrote for this very pair."""
        rate = pair.rate * self._evidence.correction.ease
        weight = LIST_LINES if pair.known else GUESS_LINES
        their_effort = max(written.effort(Profile(self.deck.player)), _LEAST_EFFORT)
        their_chance = (written.filled + weight * chance_for(rate * their_effort)) / (written.lines + weight)
        chance = chance_for(rate_for(their_chance) * self._effort / their_effort)
        listed = Odds(chance, pair.words, shares, pair.known or written.lines >= LINES_TO_KNOW)
        return self._with_words(topic, listed, written, weight)

    def _with_words(self, topic: str, odds: Odds, written: Written, weight: float) -> Odds:
        """The odds with people's words among the list's, which count as `weight` answers in all."""
        struck = {word.casefold() for word in own_words(self.deck, topic, "struck")}
        spellings = {spelling_of(word, self.board).key: word for word in odds.words}
        counts = {word: weight * share for word, share in zip(odds.words, odds.shares)}
        for word, times in written.words.items():
            if word.casefold() not in struck:
                listed = spellings.get(spelling_of(word, self.board).key, word)
                counts[listed] = counts.get(listed, 0) + times
        words = sorted(counts, key=lambda word: -counts[word])
        unnamed = [weight * share for share in odds.shares[len(odds.words) :]]
        amounts = [*(counts[word] for word in words), *unnamed] or [1]
        total = sum(amounts)
        return odds._replace(words=tuple(words), shares=tuple(amount / total for amount in amounts))


def odds_of(deck: Deck, profile: Profile) -> OddsTable:
    return _table(deck, profile, deck.player)


@lru_cache(maxsize=16)  # every bot of every simulated game asks
def _table(deck: Deck, profile: Profile, deck_player: str) -> OddsTable:
    """Decks for different players are equal, but their playtests do not mean the same."""
    return OddsTable(deck, profile)


@lru_cache(maxsize=1024)  # so that an edit works out only the topic that changed
def _listed_odds(sources: Sources, board: Board, for_child: bool, correction: Correction, tried: float) -> TopicOdds:
    odds = {}
    for letter, pair in pairs_from(sources, board, for_child).items():
        chance = chance_for(pair.rate * correction.ease * tried)
        odds[letter] = Odds(chance, pair.words, _shares(pair.choice, correction.herding), pair.known)
    return TopicOdds(odds)


@lru_cache(maxsize=1024)  # thousands of pairs have a few dozen sizes of choice between them
def _shares(choice: int, herding: float) -> tuple[float, ...]:
    return tuple(answer_shares(choice, herding).tolist())
