"""What stands beside a topic deck's grid: the game's length, and the chosen topic's answers."""

from functools import lru_cache

import numpy as np
from markupsafe import Markup

from wordlab.core.answers.review import doubts_of
from wordlab.core.answers.sources import answers_in
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h, length_form, link
from wordlab.widgets.review.topics import chosen_topic, source_badge
from wordlab.words.phrases import counted

QUICK_GAMES = 1000
MOST_TURNS = 1000  # so that rules that nobody can win by do not freeze the grid
NEARLY_ALL = 0.95
_ONE_LINE = "white-space: nowrap; overflow: hidden; text-overflow: ellipsis"


@lru_cache(maxsize=4)
def quick_run(deck: Deck, profile: Profile, players: int) -> Run | None:
    """Enough games to show while editing, or None if bots cannot play the deck."""
    try:
        capped = deck.with_rules(max_turns=min(deck.rules["max_turns"], MOST_TURNS))
        return simulate(capped, QUICK_GAMES, [profile] * players)
    except DeckError:
        return None


def glance(desk: Desk) -> list[Markup]:
    topic = chosen_topic(desk)
    if not topic:
        return [_length(desk)]
    found = answers_in(desk.deck, topic)
    words = ", ".join(found.words[:20]) if found else "It has no answers yet."
    name = h("p", h("strong", topic), source_badge(desk.deck, topic), style=_ONE_LINE)
    return [_length(desk), h("div", name, h("p.wl-note", words, style=_ONE_LINE))]


def usual_minutes(run: Run) -> str:
    """The average length, with its 95% range."""
    minutes = run.summary().loc["minutes"]
    return f"{minutes.value:.0f} ± {np.ceil(minutes.high - minutes.value):.0f}"


def _length(desk: Desk) -> Markup:
    doubts = doubts_of(desk.deck)
    if doubts.mostly:
        why = f"Topics with sure answers: {len(doubts.sure):,} of {doubts.total:,}."
        onward = link("Ask an assistant", "edit", "answers", "assistant"), link("Review", "edit", "answers", "topics")
        return h("div", h("h3", "Too early to time a game"), h("p.wl-note", why), h("div.wl-row", onward))
    run = quick_run(desk.deck, desk.profile, desk.players)
    if run is None:
        return h("p.wl-note", "The game's length will show here once bots can play this deck.")
    finished = run.summary().value["finished"]
    if finished < NEARLY_ALL:
        return h("div", h("h3", f"{1 - finished:.0%} of games do not end"), h("p.wl-note", "Simulate shows why."))
    quick, slow = run.games.minutes.quantile([0.1, 0.9])
    notes = [f"4 in 5 take {quick:.0f} to {slow:.0f}."]
    if saved := _saved_run(desk):
        notes.append(f"Saved deck: {saved.games.minutes.mean():.0f}.")
    if in_doubt := doubts.total - len(doubts.sure):
        notes.append(f"{counted(in_doubt, 'topic')} in doubt.")
    method = f"The average of {len(run.games):,} simulated games, with its 95% range"
    title = h("h3", f"A game: {usual_minutes(run)} minutes", title=method)
    return h("div", title, h("p.wl-note", " ".join(notes)), length_form())


def _saved_run(desk: Desk) -> Run | None:
    saved = desk.ghost
    return quick_run(saved, desk.profile, desk.players) if saved and not doubts_of(saved).mostly else None
