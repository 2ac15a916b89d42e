"""The form that a teacher fills in."""

from markupsafe import Markup

from wordlab.classroom.maker.class_game import AGES
from wordlab.classroom.maker.making import recipes
from wordlab.core.registry import kind_named
from wordlab.widgets.files.chooser import upload
from wordlab.widgets.html import field, h, select
from wordlab.words.alphabets import LANGUAGE_NAMES

Choices = dict[str, str]  # what each field holds

_EXAMPLE = "Farm animals\nThings in a kitchen\nRocks: granite, chalk, slate, marble\n\nor\n\nbahay, bata, guro, lapis…"
EMPTY_FORM = {"text": "", "name": "", "kind": "", "language": "", "age": "8 to 11", "teams": "4", "minutes": "15"}
_TELL = {"": "Tell from the list"}


def form(choices: Choices) -> Markup:
    menus = _menus()

    def wired(name: str) -> dict[str, object]:
        return {"name": name, "do": "choose", "args": {"name": name}}

    def choice_of(name: str) -> Markup:
        return select(menus[name], choices[name], **wired(name))

    entry = h(
        "textarea.wl-grow",
        choices["text"],
        aria_label="This week's words or topics",
        placeholder=_EXAMPLE,
        required=True,
        autofocus=True,
        **wired("text"),
    )
    name = h("input", value=choices["name"], placeholder="From the list", maxlength=40, **wired("name"))
    parts = [
        h("h3", "This week's words, or a topic on each line"),
        entry,
        h("div.wl-row", [upload(f"Load {holds} from a file", "load", table=holds) for holds in recipes()]),
        h("div.wl-row", [field(name.title(), choice_of(name)) for name in ("age", "teams", "minutes")]),
        _wide_field("These are", choice_of("kind")),
        _wide_field("Language", choice_of("language")),
        _wide_field("Name", name),
        h("button.wl-button.wl-primary", "Make the game"),
    ]
    return h("form.wl-card.wl-stack", parts, do="make", style="height: 100%")


def still_offered(choices: Choices) -> Choices:
    """An earlier form, less whatever its menus no longer have."""
    menus = _menus()
    return {name: choices[name] for name in EMPTY_FORM if name not in menus or choices[name] in menus[name]}


def _wide_field(label: str, control: Markup) -> Markup:
    """Several of these line up under each other."""
    columns = "display: grid; grid-template-columns: 5.5em minmax(0, 1fr)"
    return h("label.wl-field", h("span", label), control, style=columns)


def _menus() -> dict[str, dict[str, str]]:
    kinds = {holds: f"{holds.title()}, for {kind_named(recipe.kind).title}" for holds, recipe in recipes().items()}
    return {
        "age": {age: age for age in AGES},
        "teams": {str(teams): str(teams) for teams in range(2, 9)},
        "minutes": {str(minutes): str(minutes) for minutes in (10, 15, 20, 30)},
        "kind": _TELL | kinds,
        "language": _TELL | LANGUAGE_NAMES,
    }
