"""Who is playing. Bots stand in for people, so every figure depends on a profile. Its defaults are assumed."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import NamedTuple

from wordlab.core.errors import choose_from, quoted, whole_number


class Level(NamedTuple):
    """The usual settings of a kind of player."""

    pace: float
    overlook: float


LEVELS = {"child": Level(0.6, 0.3), "adult": Level(1.0, 0.2), "expert": Level(1.3, 0.05)}
_RANGES = {"pace": (0.01, 20), "overlook": (0, 1), "hunting": (1, 1000), "turn_seconds": (0, 3600)}


@dataclass(frozen=True, init=False)
class Profile:
    """A child, adult or expert, with any of their settings changed.

    >>> import wordlab
    >>> slow = wordlab.Profile("adult", pace=0.7)
    >>> run = wordlab.simulate(wordlab.load("kids"), games=100, players=["child", slow])
    """

    name: str
    vocabulary: str  # whose words they know: "child", "adult" or "expert"
    pace: float  # how fast words come, against an adult who speaks; typing is about 0.7
    overlook: float  # how often a word that they know escapes them
    hunting: float  # how many times likelier a word for a letter that they need is to come next
    turn_seconds: float | None  # a turn's time apart from any timer; None is the game's own figure

    def __init__(
        self,
        name: str = "adult",
        *,
        vocabulary: str | None = None,
        pace: float | None = None,
        overlook: float | None = None,
        hunting: float = 3.0,
        turn_seconds: float | None = None,
        **unknown: object,
    ) -> None:
        for wrong in unknown:
            raise ValueError(f'A profile has no setting "{wrong}". {choose_from(wrong, ["vocabulary", *_RANGES])}')
        usual = LEVELS[_level(name)]
        # A frozen dataclass refuses plain assignment, even here.
        vars(self).update(
            name=name,
            vocabulary=name if vocabulary is None else _level(vocabulary),
            hunting=_in_range("hunting", hunting),
            turn_seconds=None if turn_seconds is None else _in_range("turn_seconds", turn_seconds),
            pace=usual.pace if pace is None else _in_range("pace", pace),
            overlook=usual.overlook if overlook is None else _in_range("overlook", overlook),
        )


def _level(name: object) -> str:
    if not isinstance(name, str) or name not in LEVELS:
        raise ValueError(f"{quoted(name)} is not a kind of player. {choose_from(name, LEVELS)}")
    return name


def _in_range(setting: str, value: object) -> Real:
    low, high = _RANGES[setting]
    if not isinstance(value, Real) or not low <= float(value) <= high:
        raise ValueError(f"{setting} cannot be {quoted(value)}. Give a number from {low} to {high}.")
    return value


Player = str | Profile
Players = int | Sequence[Player]


def profile_of(player: Player) -> Profile:
    return player if isinstance(player, Profile) else Profile(player)


def whom(profile: Profile) -> str:
    """Whom a figure is for, in a sentence."""
    if profile != Profile(profile.name):
        return "your group"
    return "a child" if profile.name == "child" else f"an {profile.name}"


def seated(players: Players, limits: tuple[int, int]) -> tuple[Profile, ...]:
    """A profile for each seat. A number means that many adults."""
    if isinstance(players, str) or not isinstance(players, Sequence):
        return (Profile(),) * whole_number("players", players, *limits)
    whole_number("The number of players", len(players), *limits)
    return tuple(map(profile_of, players))
