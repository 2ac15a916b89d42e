"""Many games between bots: who plays, and how often."""

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError, whole_number
from wordlab.core.findings import require_playable
from wordlab.core.profile import Players, Profile, seated
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.trials import Trial, conclude

ROUND_NUMBERS = (10, 20, 30, 40, 60, 100, 200, 300, 500, 1000, 2000, 5000)


def simulate(
    deck: Deck,
    games: int = 1000,
    players: Players | None = None,
    seed: int = 1,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Run:
    """Play games between bots: by default four adults, or the nearest number that the game allows.

    >>> run = wordlab.simulate(wordlab.load("kids"), games=200, players=["child", "adult"])
    >>> run.summary().loc["minutes"].index.tolist()
    ['value', 'low', 'high']
    """
    trial = Trial(deck, seats(deck, players), games, seed)
    return conclude([trial], lambda runs: runs[0], jobs, progress)


def seats(deck: Deck, players: Players | None) -> tuple[Profile, ...]:
    """Who sits where: the players asked for, or else the game's usual number of adults."""
    spec = require_deck(deck).spec
    return seated(spec.usual_players if players is None else players, spec.players)


def games_in(deck: Deck, seconds: float, asked: int | None = None, fewest: int = 10) -> int:
    """The games asked for, or else a round number that takes about so long on one core."""
    if asked is not None:
        return whole_number("games", asked, 1)
    fitting = max(fewest, seconds * deck.spec.games_a_second)
    return max(number for number in ROUND_NUMBERS if number <= fitting)


def usual_games(deck: Deck) -> int:
    """Enough games for a first look, within seconds."""
    if deck.spec.batch_for(deck):
        return 5000
    return 300 if games_in(deck, 2) >= 300 else 100


def other_seed(seed: int, number: int) -> int:
    """One of a series of seeds that never holds the seed itself."""
    return (whole_number("seed", seed, 0) + 1) * 1_000_003 + number


def obstacle(deck: Deck, players: int) -> str:
    """What keeps so many from playing the deck, if anything."""
    try:
        require_playable(deck, players)
    except DeckError as error:
        return error.faults[0]
    return ""
