"""What the Edit tab adds for a topic deck: sources, a topic's answers, and the game's length."""

import re
from functools import lru_cache
from typing import Any

import numpy as np
from markupsafe import Markup

from wordlab.core.answer_lists import with_answers
from wordlab.core.answers import answers_in, own_answers, source_of
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.experiments.simulate import Run, simulate
from wordlab.games.topics.engine.coverage import coverage
from wordlab.widgets.desk import Desk
from wordlab.widgets.estimates import pending
from wordlab.widgets.html import button, empty, h, length_form, select
from wordlab.widgets.pane import Pane

QUICK_GAMES = 1000
_ONE_LINE = "white-space: nowrap; overflow: hidden; text-overflow: ellipsis"


@lru_cache(maxsize=4)
def quick_run(deck: Deck, profile: Profile, players: int) -> Run | None:
    """Enough games to show while editing, or None if bots cannot play the deck."""
    try:
        # Capped, so that rules that nobody can win by do not freeze the grid.
        capped = deck.with_rules(max_turns=min(deck.rules["max_turns"], 1000))
        return simulate(capped, QUICK_GAMES, [profile] * players)
    except DeckError:
        return None


def chosen_topic(desk: Desk) -> str:
    """The topic selected in the grid, or else the deck's first."""
    table, row = desk.selected
    rows = list(desk.deck.stored(table))
    topics = [r.get("topic") for r in (*rows[row : row + 1], *desk.deck.rows())]
    return next(filter(None, topics), "")


def source_badge(deck: Deck, topic: str) -> Markup:
    source = source_of(deck, topic)
    return h("span.wl-badge", source, cls=source == "unknown" and "wl-warning", title="Where its answers come from")


def topic_notes(deck: Deck, profile: Profile) -> dict[str, list[Any]]:
    topics, waiting = [row["topic"] for row in deck.stored()], set(pending(deck))
    ready = deck.with_table([topic for topic in topics if topic not in waiting]) if waiting else deck
    letters = coverage(ready, profile).sum(axis=1, min_count=1).dropna().round(1).to_dict()
    sources = ["pending" if topic in waiting else topic and source_of(deck, topic).split()[0] for topic in topics]
    return {"letters": list(map(letters.get, topics)), "source": sources}


def glance(desk: Desk) -> list[Any]:
    topic = chosen_topic(desk)
    if not topic:
        return [_length(desk)]
    found = answers_in(desk.deck, topic)
    words = ", ".join(found.words[:20]) if found else "Type its answers to measure it."
    name = h("p", h("strong", topic), source_badge(desk.deck, topic), style=_ONE_LINE)
    return [_length(desk), h("div", name, h("p.wl-note", words, style=_ONE_LINE))]


def usual_minutes(run: Run) -> str:
    """The average length, with its 95% range."""
    minutes = run.summary().loc["minutes"]
    return f"{minutes.value:.0f} ± {np.ceil(minutes.high - minutes.value):.0f}"


def _length(desk: Desk) -> Markup:
    run = quick_run(desk.deck, desk.profile, desk.players)
    if run is None:
        return h("p.wl-note", "The game's length will show here once bots can play this deck.")
    measures = run.summary().value
    if measures["finished"] < 0.95:
        unfinished = h("h3", f"{1 - measures['finished']:.0%} of games do not end")
        return h("div", unfinished, h("p.wl-note", "Simulate shows why."))
    quick, slow = run.games.minutes.quantile([0.1, 0.9])
    notes = [f"4 in 5 take {quick:.0f} to {slow:.0f}."]
    if saved := desk.ghost and quick_run(desk.ghost, desk.profile, desk.players):
        notes.append(f"Saved deck: {saved.games.minutes.mean():.0f}.")
    if measures["unknown_topics"] >= 0.005:
        notes.append(f"Unknown topics ({measures['unknown_topics']:.0%}) are left out.")
    method = f"The average of {len(run.games):,} simulated games, with its 95% range"
    title = h("h3", f"A game: {usual_minutes(run)} minutes", title=method)
    return h("div", title, h("p.wl-note", " ".join(notes)), length_form())


class AnswersEditor(Pane):
    """The selected topic's answers, as text to rewrite."""

    waits = True

    def depends_on(self) -> Any:
        return self.desk.deck, chosen_topic(self.desk)

    def draw(self) -> None:
        deck, topic = self.desk.deck, chosen_topic(self.desk)
        if not topic:
            self.page.show(empty("No topics yet", "Type or paste some under Topics."))
            return
        topics = {index: row["topic"] for index, row in enumerate(deck.stored()) if row["topic"]}
        chosen = next((index for index, name in topics.items() if name == topic), -1)
        picker = select({chosen: topic} | topics, chosen, do="choose", aria_label="Topic", style="max-width: 70%")
        found = answers_in(deck, topic)
        text = ", ".join(found.words) if found else ""
        hint = "apple, banana, pear…"
        entry = h("textarea", text, name="text", rows=13, aria_label="Answers", placeholder=hint)
        note = "Put first what people think of first, with commas or lines between. Your list replaces wordlab's."
        mine = any(row.source == "designer" for row in own_answers(deck, topic))
        actions = h("button.wl-button.wl-primary", "Use these answers"), mine and button("Drop my list", "use", text="")
        pace = found and h(
            "span.wl-note.wl-push", f"{len(found.words)} answers; an adult says {found.in30:.0f} in 30 s"
        )
        head = h("div.wl-row", picker, source_badge(deck, topic))
        form = h("form.wl-stack", entry, h("div.wl-row", actions, pace), do="use", id=f"wl-answers-{chosen}")
        self.page.show(h("div.wl-card.wl-stack", head, h("p.wl-note", note), form))

    def do_choose(self, value: str) -> None:
        self.desk.select("topics", max(0, int(value)))

    def do_use(self, text: str) -> None:
        words = [re.sub(r"^\s*(\d+[.)]|[-*•])\s+", "", word) for word in re.split(r"[,;\t\r\n]", text) if word.strip()]
        self.desk.edit(with_answers(self.desk.deck, chosen_topic(self.desk), words), "change a topic's answers")
