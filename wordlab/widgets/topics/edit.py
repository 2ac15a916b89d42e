"""What the Edit tab adds for a topic deck: sources, a topic's answers, and the game's length."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

import numpy as np
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.experiments.simulate import Run, simulate
from wordlab.games.topics.answers import answers_in, own_answers, source_of, with_answers
from wordlab.games.topics.coverage import coverage
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h, select
from wordlab.widgets.notices import running_loop
from wordlab.widgets.pane import Pane
from wordlab.words.answers import warm_up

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
    return h("span.wl-badge", source, cls="wl-warning" * (source == "unknown"), title="Where its answers come from")


def topic_notes(deck: Deck, profile: Profile) -> dict[str, list[Any]]:
    letters = coverage(deck, profile).sum(axis=1, min_count=1).dropna().round(1).to_dict()
    topics = [row["topic"] for row in deck.stored()]
    return {"letters": list(map(letters.get, topics)), "source": [t and source_of(deck, t) for t in topics]}


@cache
def _prepare_estimates() -> None:
    """Load the estimator while the designer looks round, so that their first new topic does not wait for it."""
    threading.Thread(target=warm_up, daemon=True).start()


def glance(desk: Desk) -> list[Any]:
    if running_loop() and desk.deck.language == "en":
        _prepare_estimates()
    topic = chosen_topic(desk)
    found = answers_in(desk.deck, topic) if topic else None
    words = ", ".join(found.words[:20]) if found else "Type its answers to measure it."
    about = bool(topic) and h(
        "div", h("strong", topic), source_badge(desk.deck, topic), h("p.wl-note", words, style=_ONE_LINE)
    )
    return [_length(desk), about]


def _length(desk: Desk) -> Markup:
    run = quick_run(desk.deck, desk.profile, desk.players)
    if run is None:
        return h("p.wl-note", "The game's length will show here once bots can play this deck.")
    summary = run.summary()
    minutes, finished = summary.value["minutes"], summary.value["finished"]
    if finished < 0.95:
        return h("div", h("h3", f"{1 - finished:.0%} of games do not end"), h("p.wl-note", "Simulate shows why."))
    saved = desk.ghost and quick_run(desk.ghost, desk.profile, desk.players)
    was = f" Saved deck: {saved.games.minutes.mean():.0f}." if saved else ""
    unknown = summary.value["unknown_topics"]
    left_out = f" Leaves out the {unknown:.0%} of draws that are unknown." if unknown >= 0.005 else ""
    quick, slow = run.games.minutes.quantile([0.1, 0.9])
    note = f"4 in 5 of {len(run.games):,} simulated games took {quick:.0f} to {slow:.0f}.{was}{left_out}"
    margin = np.ceil(summary.high["minutes"] - minutes)
    title = h("h3", f"A game: {minutes:.0f} ± {margin:.0f} minutes", title="The average, with its 95% range")
    return h("div", title, h("p.wl-note", note))


class AnswersEditor(Pane):
    """The selected topic's answers, as text to rewrite."""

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
