"""Who is playing. Bots stand in for people, so every figure depends on a profile. Its defaults are assumed."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from wordlab.core.errors import choose_from, quoted, whole_number

LEVELS = {"child": (0.6, 0.3), "adult": (1.0, 0.2), "expert": (1.3, 0.05)}  # pace, overlook
_RANGES = {"pace": (0.01, 20), "overlook": (0, 1), "hunting": (1, 1000), "turn_seconds": (0, 3600)}


@dataclass(frozen=True, init=False)
class Profile:
    """A child, adult or expert, with any of their settings changed."""

    name: str
    vocabulary: str  # whose words they know: "child", "adult" or "expert"
    pace: float  # how fast words come, against an adult who speaks; typing is about 0.7
    overlook: float  # how often a word that they know escapes them
    hunting: float  # how many times likelier a word for a letter that they need is to come next
    turn_seconds: float | None  # a turn's time apart from any timer; None is the game's own figure

    def __init__(
        self, name: str = "adult", *, vocabulary: str | None = None, pace: float | None = None,
        overlook: float | None = None, hunting: float = 3.0, turn_seconds: float | None = None, **unknown: Any,
    ) -> None:  # fmt: skip
        for wrong in unknown:
            raise ValueError(f'A profile has no setting "{wrong}". {choose_from(wrong, ["vocabulary", *_RANGES])}')
        for level in (name, name if vocabulary is None else vocabulary):
            if not isinstance(level, str) or level not in LEVELS:
                raise ValueError(f"{quoted(level)} is not a kind of player. {choose_from(level, LEVELS)}")
        numbers: dict[str, Any] = {"hunting": hunting, "turn_seconds": turn_seconds}
        numbers["pace"] = LEVELS[name][0] if pace is None else pace
        numbers["overlook"] = LEVELS[name][1] if overlook is None else overlook
        for setting, value in numbers.items():
            low, high = _RANGES[setting]
            fits = isinstance(value, Real) and low <= float(value) <= high
            if not fits and (setting, value) != ("turn_seconds", None):
                raise ValueError(f"{setting} cannot be {quoted(value)}. Give a number from {low} to {high}.")
        self.__dict__.update(name=name, vocabulary=vocabulary or name, **numbers)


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
