"""The buttons that lead from a finding to the tool that fixes it."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from wordlab.games.topics.engine.checks import likely_language
from wordlab.games.topics.engine.fixes import in_language
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import go_to_row
from wordlab.words.alphabets import LANGUAGE_NAMES

_IDS = {"All your answers": "answers"}
Buttons = dict[str, Callable[[], Any]]


def remedy(desk: Desk, finding: Any) -> Buttons:
    place, go = finding.where, desk.go
    if place == "language" and (language := likely_language(desk.deck)):
        return {f"Make it {LANGUAGE_NAMES[language]}": partial(_set_language, desk, language)}
    if topic := re.fullmatch(r"card (\d+), topic (\d+)", place):
        at = desk, int(topic[1]), int(topic[2])
        buttons: Buttons = {"Change it ›": partial(_show_topic, *at)}
        if finding.remedy.startswith("Replace"):
            buttons["Delete it"] = partial(_delete_topic, *at)
        if "answers" in finding.remedy:
            buttons["Give answers ›"] = partial(_show_answers, *at)
        return buttons
    if card := re.fullmatch(r"card (\d+)", place):
        show = {"Show the card ›": partial(_show_topic, desk, int(card[1]))}
        if "is short" in finding.message:
            return show | {"Suggest topics ›": partial(go, "check", "suggest")}
        return show | {"Deal cards evenly ›": partial(go, "check", "deal")}
    if place.startswith("board, space"):
        suggest = partial(go, "check", "suggest")
        return {"Change the board ›": partial(go, "edit", "board"), "Suggest topics ›": suggest}
    tabs = {"topics": "Topics", "board": "Board", "answers": "All your answers", "rule": "Rules"}
    return {
        f"Open {tab} ›": partial(go, "edit", _IDS.get(tab, tab.lower()))
        for start, tab in tabs.items()
        if place.startswith(start)
    }


def _row_of(desk: Desk, card: int, number: int | None) -> int:
    rows = enumerate(desk.deck.stored())
    return next((index for index, row in rows if row["card"] == card and number in (None, row["number"])), 0)


def _show_topic(desk: Desk, card: int, number: int | None = None) -> None:
    go_to_row(desk, "topics", _row_of(desk, card, number))


def _show_answers(desk: Desk, card: int, number: int) -> None:
    desk.select("topics", _row_of(desk, card, number))
    desk.go("edit", "review")


def _delete_topic(desk: Desk, card: int, number: int) -> None:
    rows = list(desk.deck.stored())
    gone = rows.pop(_row_of(desk, card, number))
    desk.edit(desk.deck.with_table(rows), "delete a topic")
    desk.say(f"Deleted “{gone['topic']}”. Undo brings it back.")


def _set_language(desk: Desk, language: str) -> None:
    desk.edit(in_language(desk.deck, language), "change the language")
    desk.say(f"The deck is now in {LANGUAGE_NAMES[language]}.")
