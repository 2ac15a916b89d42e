"""What a browser would show of a screen, and the messages that static/page.js and grid.js would send for it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html import unescape
from random import Random

from ipywidgets import Widget

from wordlab.widgets.grid import Grid
from wordlab.widgets.page import Page
from wordlab.widgets.wire import Message

WORDS = ["ka", "ba", "Fruits", "Animals", "apple", "E", "QU", "FRA", "ñandú", "a-b", "<b>x", "=1+1", "", " ", "?"]
NUMBERS = ["0", "1", "2", "3", "5", "12", "30", "7.5", "0,5", "-1", "two", "", "1, 2", "nan"]
LISTS = [
    "Farm animals\nFruits\nColours\nRocks: granite, chalk, slate, marble",
    "bahay, bata, guro, lapis, mesa, pusa, baka, sama, tama, kasama",
    "apple\nbanana\ncherry",
    "topic\tcard\nFruits\t1\nBirds\t1",
    "letters,count,points\nA,9,1\nB,2,3",
    '"',
    "",
]
FIELDS = ("input", "select", "textarea")
_FORM_PARTS = {*FIELDS, "form", "button", "datalist"}
_TAG = re.compile(r"<(/form|\w+)([^>]*)>([^<]*)")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


@dataclass
class Control:
    tag: str
    source: str  # the rest of its opening tag
    options: list[str] = field(default_factory=list)  # a select's
    chosen: str | None = None  # a select's option, or a textarea's text
    fields: list["Control"] = field(default_factory=list)  # a form's

    @cached_property
    def attributes(self) -> dict[str, str]:
        return {name: unescape(value) for name, value in _ATTRIBUTE.findall(self.source)}

    @property
    def does(self) -> str:
        """The start of its action, which is enough to tell one kind of control from another."""
        return self.source.partition("data-send")[2][:34]

    @property
    def action(self) -> Message:
        return json.loads(self.attributes["data-send"])

    @property
    def type(self) -> str:
        return self.attributes.get("type", "text") if self.tag == "input" else self.tag

    def held(self) -> object:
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
    if not {"wl-hidden", "wl-stale"} & set(getattr(widget, "_dom_classes", ())):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from in_view(child)


def html_in_view(widget: Widget) -> str:
    return "".join(part.html for part in in_view(widget) if isinstance(part, Page))


def use(page: Page, control: Control, random: Random) -> tuple[Message, list[bytes]]:
    """The message for a click, a change or a submitted form, and any file that goes with it."""
    action = control.action
    message = action | {"control": control.attributes["data-send"], "screen": page.screen, "drawing": page.drawing}
    if control.type == "file":
        name = random.choice(["list.txt", "cards.csv", "deck.toml", "logo.png"])
        return message | {"args": action["args"] | {"name": name}, "typed": True}, [random.choice(LISTS).encode()]
    if control.tag in FIELDS:
        return message | {"args": action["args"] | {"value": control.changed(random)}, "typed": True}, []
    if control.tag == "form":
        filled = action["args"] | _filled_in(control, random)
        return message | {"args": filled, "repeat": "data-clear" in control.attributes}, []
    return message | {"repeat": "data-repeat" in control.attributes}, []


def _filled_in(form: Control, random: Random) -> dict[str, object]:
    values = {}
    for one in form.fields:
        if one.tag in FIELDS and (one.type != "radio" or "checked" in one.attributes):
            blank = not one.held() and (one.tag == "textarea" or "required" in one.attributes)
            values[one.attributes["name"]] = one.changed(random) if blank or random.random() < 0.3 else one.held()
    buttons = [one for one in form.fields if one.tag == "button"]
    if buttons and (pressed := random.choice([None, *buttons])):
        values[pressed.attributes["name"]] = pressed.held()
    return values


def use_grid(grid: Grid, random: Random) -> Message | None:
    columns = grid.sheet["columns"]
    editable = [column for column in columns if column.get("editable")]
    count = len(grid.sheet["rows"])
    row = random.randrange(count + 1)
    do = random.choice(["set", "set", "set", "pick", "pick", "paste", "delete"] if editable else ["pick"])
    args: dict[str, object]
    if do == "set":
        column = random.choice(editable)
        args = {"cells": [[row, column["name"], random.choice(NUMBERS if column.get("number") else WORDS)]]}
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


def use_clock(shown: dict, random: Random) -> Message | None:
    """A word, a tick or the alarm, from a countdown that is running."""
    if shown.get("stage") != "running":
        return None
    at = random.uniform(shown["at"], shown["seconds"])
    sayings = [("tick", {"at": int(at)}), ("time_up", {"at": shown["seconds"]})]
    if shown.get("letters"):
        sayings += [("word", {"word": random.choice([*WORDS[:12], *shown["letters"]]), "at": at})] * 4
    do, args = random.choice(sayings)
    return {"id": shown["id"], "do": do, "args": args}
