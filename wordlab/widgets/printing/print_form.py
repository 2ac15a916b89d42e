"""The choices for one printing, and its download."""

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.printing.art import art_of
from wordlab.printing.export import printing_advice
from wordlab.printing.kit import Kit
from wordlab.printing.options import MOST_DRIFT, Options
from wordlab.sharing.page import can_share
from wordlab.widgets.html import button, field, h, join, select
from wordlab.widgets.printing.look_form import size_fields, warnings

_FORMATS = {"pdf": "A PDF to print and play", "png": "Images for a print shop", "tts": "Tabletop Simulator files"}
_PAPERS = {"a4": "A4", "letter": "US Letter"}
_BACKS = {"long": "Both sides, long edge", "short": "Both sides, short edge", "none": "Fronts only"}


def usual_parts(deck: Deck) -> list[str]:
    """The parts that this deck's rules use."""
    art = art_of(deck)
    used = {part.name for part in art.box(deck, art.press(deck), deck.spec.players[0]) if not part.unused}
    return ["rules", *(name for name in art.part_names if name in used)]


def print_form(deck: Deck, options: Options, kit: Kit | None, earlier: dict[str, str], font_name: str) -> Markup:
    on_paper = options.format == "pdf"
    address = h("input", value=options.url, placeholder="https://… or file:///…", do="choose", args={"option": "url"})
    extras = [
        art_of(deck).answer_key and _switch("Answer key", "answer_key", options),
        _tick("Sell sheet", "sell-sheet" in options.parts, "part", part="sell-sheet"),
        _tick("Record sheet", "record-sheet" in options.parts, "part", part="record-sheet"),
    ]
    return h(
        "div.wl-card.wl-stack",
        _menu("Make", "format", _FORMATS, options),
        size_fields(deck, options.size),
        on_paper and _menu("Paper", "paper", _PAPERS, options),
        on_paper and _menu("Backs", "backs", _BACKS, options),
        options.format == "tts" and field("Images at", address),
        field("Pieces", select(earlier, "chosen" if options.since else "", do="since")),
        h("div.wl-row", extras),
        _download(kit),
        _more(deck, options, font_name),
        can_share(deck) and _sharing(),
        id="wl-print-form",
    )


def _download(kit: Kit | None) -> Markup:
    if kit is None:
        return button("Download", "download", primary=True, enabled=False)
    on_paper = kit.options.format == "pdf"
    label = "Download the PDF" if on_paper else "Download the zip"
    advice = [printing_advice(kit) if on_paper else f"{sum(part.count for part in kit.parts):,} pieces."]
    if _depends_on_players(kit):
        advice.append(f"There is enough for {kit.options.players} players, as set above.")
    return join(
        warnings("Some text will not print as typed", kit.faults),
        button("Download anyway" if kit.faults else label, "download", primary=True, force=bool(kit.faults)),
        h("p.wl-note", " ".join([*advice, *kit.notes])),
    )


def _sharing() -> Markup:
    about = "It plays on a phone or a projector, with no network and no wordlab."
    return join(h("h3", "Or send it"), button("Download one file that plays", "share"), h("p.wl-note", about))


def _depends_on_players(kit: Kit) -> bool:
    fewest, most = ([part.count for part in kit.art.box(kit.deck, kit.press, n)] for n in kit.deck.spec.players)
    return fewest != most


def _more(deck: Deck, options: Options, font_name: str) -> Markup:
    on_paper = options.format == "pdf"
    usual = usual_parts(deck)
    ticks = [_tick(name.capitalize(), name in (options.parts or usual), "part", part=name) for name in usual]
    finish = [
        _switch("Save ink", "save_ink", options),
        options.format != "tts" and _switch("Bleed (3 mm)", "bleed", options),
        on_paper and _switch("Cut marks", "cut_marks", options),
    ]
    upload = field("Own font", h("input", type="file", accept=".ttf,.ttc,.otf", do="font"))
    choices = h(
        "div.wl-stack",
        h("div.wl-row", ticks, role="group", aria_label="Parts to print"),
        h("div.wl-row", finish),
        button(f"Stop using {font_name[:30]}", "font") if options.font else upload,
        on_paper and options.backs != "none" and _aligning(options),
    )
    return h("details", h("summary", "More choices"), choices)


def _aligning(options: Options) -> Markup:
    drifts = []
    for axis, label in enumerate(("Right", "Down")):
        limits = {"step": 0.1, "min": -MOST_DRIFT, "max": MOST_DRIFT}
        drift = h("input", type="number", value=f"{options.offset[axis]:g}", do="offset", args={"axis": axis}, **limits)
        drifts.append(field(label, drift))
    measure = button("Get a page that measures it", "alignment")
    return join(h("h3", "If backs drift, move them (mm)"), h("div.wl-row", drifts), measure)


def _menu(label: str, option: str, choices: dict[str, str], options: Options) -> Markup:
    return field(label, select(choices, getattr(options, option), do="choose", args={"option": option}))


def _switch(label: str, option: str, options: Options) -> Markup:
    return _tick(label, getattr(options, option), "choose", option=option)


def _tick(label: str, checked: bool, do: str, **args: str) -> Markup:
    return h("label.wl-print-tick", h("input", type="checkbox", checked=checked, do=do, args=args), label)
