"""HTML in which everything that is not markup is escaped, so users' text stays text."""

import base64
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from markupsafe import Markup, escape

_VOID = {"input", "img", "br", "hr"}


def h(tag: str, *children: object, **attributes: object) -> Markup:
    """An element, as in `h("p.wl-note", text)`. Children may be nested lists; None and False are left out.

    `do="save"` makes the element call its page's `do_save`, with `args` as arguments. `key="ctrl+s"` is its key.
    The second click of a double click is ignored, unless `repeat=True` says that pressing twice is meant.

    >>> print(wordlab.h("p.wl-note", "1 < 2"))
    <p class="wl-note">1 &lt; 2</p>
    """
    name, *names_of_classes = tag.split(".")
    if more := attributes.pop("cls", None):
        names_of_classes.append(str(more))
    attributes["class"] = " ".join(names_of_classes) or None
    if do := attributes.pop("do", None):
        attributes["data-send"] = json.dumps({"do": do, "args": attributes.pop("args", {})})
    attributes["data-key"] = attributes.pop("key", None)
    attributes["data-repeat"] = attributes.pop("repeat", None)
    given = (_attribute(key, value) for key, value in attributes.items() if value is not None and value is not False)
    opening = f"<{name}{''.join(given)}>"
    if name in _VOID:
        return Markup(opening)
    return Markup(f"{opening}{''.join(_escaped(children))}</{name}>")


def join(*children: object) -> Markup:
    return Markup("".join(_escaped(children)))


def _attribute(name: str, value: object) -> str:
    text = "" if value is True else escape(value)
    return f' {name.replace("_", "-")}="{text}"'


def _escaped(children: Iterable[object]) -> Iterator[str]:
    for child in children:
        if isinstance(child, Markup):
            yield child
        elif isinstance(child, Iterable) and not isinstance(child, str):
            yield from _escaped(child)
        elif child is not None and child is not False:
            yield escape(child)


def classes(wanted: Mapping[str, bool]) -> str:
    """The names that apply, for `cls`."""
    return " ".join(name for name, applies in wanted.items() if applies)


def button(
    label: object,
    do: str,
    /,
    key: str = "",
    primary: bool = False,
    enabled: bool = True,
    repeat: bool = False,
    **args: object,
) -> Markup:
    """A button that calls `do_<do>(**args)`. Its first key is shown on it if plain, and in its tip if a chord."""
    first_key = key.partition(" ")[0].title()
    shown = h("kbd", first_key) if first_key and "+" not in first_key else None
    options = {"key": key or None, "title": first_key or None, "disabled": not enabled, "repeat": repeat}
    look = "wl-primary" if primary else ""
    return h("button.wl-button", label, shown, cls=look, do=do, args=args, type="button", **options)


def link(label: str, *tabs: str) -> Markup:
    """A button that opens a tab of the lab, as in `link("Fix it", "check", "findings")`."""
    return button(f"{label} ›", "go", tabs=tabs)


def length_form() -> Markup:
    """Asks how long the game should be, and sets Tune to work on it."""
    minutes = h("input", type="number", name="minutes", value=30, min=1, max=999, required=True, style="width: 4.2em")
    wish = h("label.wl-field", "Make it", minutes, "minutes")
    return h("form.wl-row", wish, h("button.wl-button", "How? ›"), do="aim")


def enlarge(label: str = "Full screen") -> Markup:
    """The browser acts on this button itself, since only a click may fill the screen."""
    return h("button.wl-button.wl-enlarge", label, type="button")


def select(choices: Mapping[Any, object], chosen: object, **attributes: object) -> Markup:
    """A drop-down of {value: label}. With `do`, a change is sent as the text `value`."""
    options = [h("option", label, value=str(value), selected=value == chosen) for value, label in choices.items()]
    return h("select", options, **attributes)


def field(label: str, control: Markup) -> Markup:
    return h("label.wl-field", h("span", label), control)


def checkbox(label: str, checked: bool, **attributes: object) -> Markup:
    return h("label.wl-field", h("input", type="checkbox", checked=checked, **attributes), label)


def picture(svg: bytes | str, description: str, cls: str = "") -> Markup:
    data = base64.b64encode(svg.encode() if isinstance(svg, str) else svg).decode()
    return h("img", src=f"data:image/svg+xml;base64,{data}", alt=description, cls=cls)


def table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> Markup:
    head = h("thead", h("tr", [h("th", cell) for cell in header]))
    lines = [h("tr", [h("td", cell) for cell in row]) for row in rows]
    return h("table.wl-table", head, h("tbody", lines))


def empty(title: str, remedy: str) -> Markup:
    """An empty state, which says what to do next."""
    return h("div.wl-empty", h("strong", title), h("p", remedy))
