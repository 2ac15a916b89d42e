"""The forms that change a deck's look, the language that its players read, and its rules."""

from collections.abc import Sequence

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.look import LARGEST_CARD, LONGEST_LINE, SHORTEST_SIDE, Size
from wordlab.core.wording.catalogues import catalogue_of, languages_of
from wordlab.printing.art import art_of
from wordlab.printing.kit import Kit
from wordlab.printing.press import MM, SIZES
from wordlab.printing.rule_sheet import generated_rules
from wordlab.widgets.html import button, field, h, join, select
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted, shortened

USUAL_SIZE = ""  # the game's own, where it has no name
OTHER_SIZE = "other"
_LINES = {
    "hook": "One line that sells the game",
    "ages": "8+",
    "credit": "Designed by …",
    "contact": "For the sell sheet",
}
_COLOURS = ("Main colour", "Highlight", "Accent")
_WARNINGS_SHOWN = 20
_THUMBNAIL = 96  # pixels


def look_form(deck: Deck, size: Size) -> Markup:
    lines = []
    for part, example in _LINES.items():
        wiring = {"do": "look", "args": {"part": part}, "maxlength": LONGEST_LINE}
        box = h("input", value=getattr(deck.look, part), placeholder=example, **wiring)
        lines.append(field(part.capitalize(), box))
    return h(
        "div.wl-card.wl-stack",
        field("Title", h("input", value=deck.name, do="name")),
        _picture(deck, "logo", "Logo"),
        _picture(deck, "back", "Back picture"),
        _colours(deck),
        size_fields(deck, size),
        lines,
        _language(deck),
        id="wl-look-form",
    )


def size_fields(deck: Deck, size: Size) -> Markup:
    sizes = {name: f"{name.title()}, {wide / MM:.0f} × {high / MM:.0f} mm" for name, (wide, high) in SIZES.items()}
    art = art_of(deck)
    sizes |= {**art.size_names, OTHER_SIZE: "Another size…"}
    if not isinstance(art.size, str):
        wide, high = art.size
        sizes = {USUAL_SIZE: f"{deck.spec.table().name.capitalize()}, {wide:g} × {high:g} mm", **sizes}
        if size == art.size and not deck.look.size:
            size = USUAL_SIZE
    menu = field("Size", select(sizes, size if isinstance(size, str) else OTHER_SIZE, do="size"))
    if isinstance(size, str):
        return menu
    sides = []
    for axis, label in enumerate(("Width", "Height")):
        limits = {"min": SHORTEST_SIDE, "max": max(LARGEST_CARD), "step": "any", "aria_label": label}
        sides.append(h("input", type="number", value=f"{size[axis]:g}", do="side", args={"axis": axis}, **limits))
    return join(menu, _group("", sides[0], "×", sides[1], "mm"))


def _picture(deck: Deck, part: str, label: str) -> Markup:
    picture = getattr(deck.look, part)
    if picture is None:
        accept = "image/png,image/jpeg,image/webp,image/gif,image/bmp"
        return field(label, h("input", type="file", accept=accept, do="picture", args={"part": part}))
    shown = h("img.wl-print-thumbnail", src=picture.within(_THUMBNAIL).address, alt=label)
    return _group(label, shown, button("Remove", "look", part=part))


def _colours(deck: Deck) -> Markup:
    wells = []
    for index, colour in enumerate(art_of(deck).press(deck).palette):
        names = {"aria_label": _COLOURS[index], "title": _COLOURS[index]}
        wells.append(h("input", type="color", value=colour, do="colour", args={"index": index}, **names))
    return _group("Colours", *wells, bool(deck.look.colours) and button("Reset", "look", part="colours"))


def _language(deck: Deck) -> Markup:
    own = f"The deck’s own ({language_name(deck.language)})"
    codes = dict.fromkeys(filter(None, [*languages_of(deck), deck.look.language, deck.look.wording_language]))
    choices = {"": own} | {code: language_name(code) for code in codes}
    menu = select(choices, deck.look.language, do="look", args={"part": "language"})
    getting = [
        button("Get a sheet to translate", "get_wording", suffix=".csv"),
        button(".po", "get_wording", suffix=".po"),
    ]
    own_wording = h(
        "div.wl-stack",
        h("div.wl-row", getting),
        field("Load it", h("input", type="file", accept=".csv,.tsv,.xlsx,.po", do="wording")),
        bool(deck.look.wording) and button("Drop my wording", "clear", part="wording", what="drop your own wording"),
    )
    return join(
        field("Players read", menu),
        h("p.wl-note", _language_note(deck)),
        h("details", h("summary", "Add a language, or reword one"), own_wording),
    )


def _language_note(deck: Deck) -> str:
    language = catalogue_of(deck).language
    name = language_name(language)
    notes = []
    if deck.look.wording:
        own = language_name(deck.look.wording_language or language)
        notes.append(f"Your own wording has {counted(len(deck.look.wording), 'text')}, for when players read {own}.")
    if language not in languages_of(deck):
        notes.append(f"The lab has no {name} wording, so whatever you do not translate is in English.")
    elif language != "en":
        notes.append(f"The lab’s {name} is model-labelled: no native speaker has read it.")
    return " ".join(notes)


def rules_form(deck: Deck, kit: Kit | None) -> Markup:
    own = bool(deck.look.rules_text)
    text = h("textarea", deck.look.rules_text or generated_rules(deck), do="rules", aria_label="Rules", data_live=True)
    what = "go back to the rules that the lab writes"
    restart = button("Start again", "clear", enabled=own, part="rules_text", what=what)
    return h(
        "div.wl-card.wl-stack.wl-print-rules",
        h("p.wl-note", "# Heading · - bullet · **bold** · *italic* · a {field} follows the deck"),
        text,
        h("div.wl-row", button("Keep it", "form", primary=True, id="rules"), restart),
        kit and warnings("Look at these", [*kit.faults, *kit.notes]),
        kit and _fields(kit),
        id="wl-rules-form",
    )


def _fields(kit: Kit) -> Markup:
    sheet = kit.rule_sheet
    lines = [h("p", h("code", f"{{{name}}}"), " ", shortened(str(value), 36)) for name, value in sheet.fields.items()]
    lines += [h("p", h("code", f"![]({name})"), " a picture") for name in sheet.figures]
    return h("details", h("summary", "Fields and pictures that you can use"), h("div.wl-note", lines))


def warnings(title: str, texts: Sequence[str]) -> Markup:
    if not texts:
        return Markup()
    lines = [h("p", text) for text in texts[:_WARNINGS_SHOWN]]
    if more := len(texts[_WARNINGS_SHOWN:]):
        lines.append(h("p", f"… and {more:,} more."))
    return h("div.wl-finding.wl-warning.wl-print-faults", h("strong", title), lines, tabindex=0)


def _group(label: str, *controls: object) -> Markup:
    return h("div.wl-field", h("span", label), h("div.wl-print-group", controls))
