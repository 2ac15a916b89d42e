"""What stands beside a topic deck's grid: the game's length, and the chosen topic's answers."""

from markupsafe import Markup

from wordlab.core.answers.review import doubts_of
from wordlab.core.answers.sources import answers_in
from wordlab.experiments.runs import Run
from wordlab.games.topics.lab.length import NEARLY_ALL, quick_run, usual_minutes
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h, length_form
from wordlab.widgets.review.topics import chosen_topic, source_badge
from wordlab.widgets.topic_decks import too_early
from wordlab.words.phrases import counted

MOST_WORDS = 20
_ONE_LINE = "white-space: nowrap; overflow: hidden; text-overflow: ellipsis"


def glance(desk: Desk) -> list[Markup]:
    topic = chosen_topic(desk)
    if not topic:
        return [_length(desk)]
    found = answers_in(desk.deck, topic)
    words = ", ".join(found.words[:MOST_WORDS]) if found else "It has no answers yet."
    name = h("p", h("strong", topic), source_badge(desk.deck, topic), style=_ONE_LINE)
    return [_length(desk), h("div", name, h("p.wl-note", words, style=_ONE_LINE))]


def _length(desk: Desk) -> Markup:
    doubts = doubts_of(desk.deck)
    if doubts.mostly:
        return too_early("Too early to time a game", doubts)
    run = quick_run(desk.deck, desk.profile, desk.players)
    if run is None:
        return h("p.wl-note", "The game's length will show here once bots can play this deck.")
    finished = run.summary().value["finished"]
    if finished < NEARLY_ALL:
        return h("div", h("h3", f"{1 - finished:.0%} of games do not end"), h("p.wl-note", "Simulate shows why."))
    quick, slow = run.games.minutes.quantile([0.1, 0.9])
    notes = [f"4 in 5 take {quick:.0f} to {slow:.0f}."]
    saved = _saved_run(desk)
    if saved:
        notes.append(f"Saved deck: {saved.games.minutes.mean():.0f}.")
    in_doubt = doubts.total - len(doubts.sure)
    if in_doubt:
        notes.append(f"{counted(in_doubt, 'topic')} in doubt.")
    method = f"The average of {len(run.games):,} simulated games, with its 95% range"
    title = h("h3", f"A game: {usual_minutes(run)} minutes", title=method)
    return h("div", title, h("p.wl-note", " ".join(notes), style="margin-bottom: 4px"), length_form())


def _saved_run(desk: Desk) -> Run | None:
    saved = desk.ghost
    return quick_run(saved, desk.profile, desk.players) if saved and not doubts_of(saved).mostly else None
