"""Rules that leave most lines empty or most answers worthless, and how far those figures can be trusted."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile, whom
from wordlab.core.topic_decks.findings import suggesting
from wordlab.games.lists.engine.coverage import outlook
from wordlab.games.lists.engine.played import evidence_of

TOO_EMPTY = 0.5  # of all lines
TOO_SHARED = 0.65  # of all answers


def no_reward(deck: Deck) -> Iterator[Finding]:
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


def whole_game(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    figures = outlook(deck, profile, players)
    if figures and figures.blanks > TOO_EMPTY:
        longer = min(2 * deck.rules["seconds"], deck.spec.rule("seconds").high or 0)
        give_longer = Fix(f"Give {longer:g} seconds", lambda deck: deck.with_rules(seconds=longer))
        more_time = [give_longer] if longer > deck.rules["seconds"] else []
        yield Finding(
            "warning",
            "rules",
            f"{whom(profile).capitalize()} leaves {figures.blanks:.0%} of all lines empty.",
            "Give more time, or use broader topics.",
            code="many-blanks",
            place=Place(rule="seconds"),
            fixes=more_time + suggesting(deck),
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


def unchecked(deck: Deck) -> Iterator[Finding]:
    if not evidence_of(deck).lines:
        yield Finding(
            "hint",
            "figures",
            "No human data checks the shares of empty lines and of shared answers. They rest on model-labelled lists.",
            "Play a few rounds with people, and learn from the playtests.",
            code="unchecked-measures",
            fixes=[Fix("Playtests", tab=("play", "playtests"))],
        )
