"""What a browser would show of a screen, and the messages that static/page.js and grid.js would send for it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html import unescape
from random import Random
from typing import Any, NamedTuple

from ipywidgets import Widget

from wordlab.widgets.grid import Grid
from wordlab.widgets.page import Page
from wordlab.widgets.wire import Message, Wired

WORDS = ["ka", "ba", "Fruits", "Animals", "apple", "E", "QU", "FRA", "ñandú", "a-b", "<b>x", "=1+1", "", " ", "?"]
NUMBERS = ["0", "1", "2", "3", "5", "12", "30", "7.5", "0,5", "-1", "two", "", "1, 2", "nan"]
LISTS = [
    "Farm animals\nFruits\nColours\nRocks: granite, chalk, slate, marble",
    "bahay, bata, guro, lapis, mesa, pusa, baka, sama, tama, kasama",
    "apple\nbanana\ncherry",
    "topic\tcard\nFruits\t1\nBirds\t1",
    "letters,count,points\nA,9,1\nB,2,3",
    "Fruits, 30, apple, banana, kiwi, zzz\nAnimals, 15, dog, cat, zebra\nFruits, 30, pear, plum",
    "Fruits: apple, pear, plum, fig\nAnimals: dog, cat, zebra, yak",
    "bahay\nbata\nguro\nlapis\nmesa\npusa\nbaka\nsama\ntama\nkasama\nmata\ntasa\nmasa\nkama\nlasa\nsala",
    "# Aim\n\nCover the board.",
    '"',
    "",
]
GRID_ACTIONS = ["set", "set", "set", "pick", "pick", "paste", "delete", "begin_typing"]
FIELD_CHANGED = 0.3  # the chance, for each field of a form
FILE_NAMES = ["list.txt", "cards.csv", "deck.toml", "logo.png", "words.dic"]
FIELDS = ("input", "select", "textarea")
_FORM_PARTS = {*FIELDS, "form", "button", "datalist"}
_TAG = re.compile(r"<(/form|\w+)([^>]*)>([^<]*)")
_DOES = re.compile(r"&#34;do&#34;: &#34;(\w+)")
_TARGET = re.compile(r"&#34;(?:id|form|action|mode)&#34;: &#34;([\w-]+)")
_LINKED_TAB = re.compile(r"&#34;tabs&#34;: \[[^]]*?([\w-]+)&#34;\]")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


class Letter(NamedTuple):
    """A message from the browser, and any file that goes with it."""

    message: Message
    files: tuple[bytes, ...] = ()
    typed: bool = False  # what is typed into the deck needs no preview


@dataclass
class Control:
    """An element that sends an action, or a field of a form that does."""

    tag: str
    source: str  # the rest of its opening tag
    options: list[str] = field(default_factory=list)  # a select's
    chosen: str | None = None  # a select's option, or a textarea's text
    fields: list["Control"] = field(default_factory=list)  # a form's

    @cached_property
    def attributes(self) -> dict[str, str]:
        return {name: unescape(value) for name, value in _ATTRIBUTE.findall(self.source)}

    @cached_property
    def does(self) -> str:
        return _DOES.findall(self.source)[0]

    @cached_property
    def target(self) -> str:
        """The tab, form or other named thing that it leads to, if any."""
        found = _TARGET.search(self.source) or _LINKED_TAB.search(self.source)
        return found[1] if found else ""

    @property
    def kind(self) -> str:
        return f"{self.does} {self.target}"

    @property
    def action(self) -> Message:
        return json.loads(self.attributes["data-send"])

    @property
    def type(self) -> str:
        return self.attributes.get("type", "text") if self.tag == "input" else self.tag

    def held(self) -> object:
        """The value that it was drawn with."""
        if self.type == "checkbox":
            return "checked" in self.attributes
        if self.tag == "select":
            return self.chosen if self.chosen is not None else next(iter(self.options), "")
        return self.chosen or self.attributes.get("value", "")

    def changed(self, random: Random) -> object:
        """A value that a person could give it."""
        if self.type == "checkbox":
            return "checked" not in self.attributes
        if self.type in ("radio", "hidden", "color"):
            return self.held()
        if self.tag == "select":
            return random.choice(self.options or [""])
        if self.type in ("number", "range"):
            low = int(float(self.attributes.get("min", 0)))
            high = int(float(self.attributes.get("max", 50)))
            return str(random.randint(low, max(low, min(high, low + 50))))
        if self.tag == "textarea":
            return random.choice(LISTS)
        return random.choice(NUMBERS if str(self.held())[:1].isdigit() else WORDS)


@lru_cache(maxsize=256)
def controls_in(html: str) -> list[Control]:
    """The enabled controls. A pattern is enough for what `h` writes, and far quicker than a parser."""
    found = []
    form = None
    last = Control("", "")
    for tag, text, content in _TAG.findall(html):
        if tag == "/form":
            form = None
        elif tag == "option":
            option = Control(tag, text).attributes
            if last.tag == "select" and "disabled" not in option:
                last.options.append(option.get("value", ""))
                if "selected" in option:
                    last.chosen = last.options[-1]
        elif tag in _FORM_PARTS or "data-send" in text:
            last = Control(tag, text, chosen=unescape(content) if tag == "textarea" else None)
            if tag == "form":
                form = last
            elif form and ' name="' in text:
                form.fields.append(last)
            if "data-send" in text and ' disabled=""' not in text:
                found.append(last)
    return found


def in_view(widget: Widget) -> Iterator[Widget]:
    """The widget and its parts, but for those that are hidden, or greyed out while they wait."""
    if not {"wl-hidden", "wl-stale"} & set(getattr(widget, "_dom_classes", ())):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from in_view(child)


def is_clock(widget: Widget) -> bool:
    return isinstance(widget, Wired) and widget.has_trait("round")


def is_inbox(widget: Widget) -> bool:
    return isinstance(widget, Wired) and widget.role.endswith("/inbox")


def html_in_view(widget: Widget) -> str:
    return "".join(part.html for part in in_view(widget) if isinstance(part, Page))


def use(part: Wired, control: Control | None, random: Random) -> Letter | None:
    """What the browser sends for one use of a page's control, a grid, a clock or a box that takes files."""
    if isinstance(part, Page) and control:
        return use_control(part, control, random)
    if is_inbox(part):
        return _file_for({"do": "upload", "args": {}}, random)
    message = _use_grid(part, random) if isinstance(part, Grid) else _use_clock(part.round, random)
    return Letter(message, typed=True) if message else None


def use_control(page: Page, control: Control, random: Random) -> Letter:
    """A click, a change or a submitted form."""
    action = control.action
    message = action | {"control": control.attributes["data-send"], "screen": page.screen, "drawing": page.drawing}
    if control.type == "file":
        return _file_for(message | {"typed": True}, random)
    if control.tag in FIELDS:
        args = action["args"] | {"value": control.changed(random)}
        return Letter(message | {"args": args, "typed": True}, typed=True)
    if control.tag == "form":
        args = action["args"] | _filled_in(control, random)
        return Letter(message | {"args": args, "repeat": "data-clear" in control.attributes}, typed=True)
    return Letter(message | {"repeat": "data-repeat" in control.attributes})


def _file_for(message: Message, random: Random) -> Letter:
    args = message["args"] | {"name": random.choice(FILE_NAMES)}
    return Letter(message | {"args": args}, files=(random.choice(LISTS).encode(),))


def _filled_in(form: Control, random: Random) -> dict[str, object]:
    """Its fields, some of them changed, and the named button that sent it, if any."""
    values = {}
    for one in form.fields:
        if one.tag in FIELDS and (one.type != "radio" or "checked" in one.attributes):
            is_needed = not one.held() and (one.tag == "textarea" or "required" in one.attributes)
            is_changed = is_needed or random.random() < FIELD_CHANGED
            values[one.attributes["name"]] = one.changed(random) if is_changed else one.held()
    buttons = [one for one in form.fields if one.tag == "button"]
    pressed = random.choice([None, *buttons]) if buttons else None
    if pressed:
        values[pressed.attributes["name"]] = pressed.held()
    return values


def _use_grid(grid: Grid, random: Random) -> Message | None:
    columns = grid.sheet["columns"]
    editable = [column for column in columns if column.get("editable")]
    count = len(grid.sheet["rows"])
    row = random.randrange(count + 1)
    do = random.choice(GRID_ACTIONS if editable else ["pick"])
    args: dict[str, object]
    if do == "set":
        column = random.choice(editable)
        args = {"cells": [[row, column["name"], random.choice(NUMBERS if column.get("number") else WORDS)]]}
    elif do == "begin_typing":
        args = {"column": random.choice(editable)["name"]}
    elif do == "paste":
        names = [column["name"] for column in editable]
        args = {"text": random.choice(LISTS), "rows": list(range(row, count)), "columns": names, "chosen": 1}
    elif row == count:
        do = "pick_new"
        args = {}
    elif do == "delete":
        args = {"rows": [row]}
    else:
        args = {"row": row, "column": random.choice(columns)["name"]}
    return {"do": do, "args": args, "screen": grid.screen, "last_row": row} if columns else None


def _use_clock(shown: dict[str, Any], random: Random) -> Message | None:
    """A word, a tick or the alarm, from a countdown that is running."""
    if shown.get("stage") != "running":
        return None
    at = random.uniform(shown["at"], shown["seconds"])
    sayings = [("tick", {"at": int(at)}), ("time_up", {"at": shown["seconds"]})]
    if shown.get("letters"):
        sayings += [("word", {"word": random.choice([*WORDS[:12], *shown["letters"]]), "at": at})] * 4
    do, args = random.choice(sayings)
    return {"id": shown["id"], "do": do, "args": args}
