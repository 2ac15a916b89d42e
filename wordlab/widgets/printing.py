"""The Print tab: a few choices, the sheets that they give, and the download."""

from contextlib import suppress
from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.files.store import Store
from wordlab.printing.drawing import MM, Drawing
from wordlab.printing.export import Printout, printing_advice, printout
from wordlab.printing.kit import Kit, part_names
from wordlab.printing.options import MOST_DRIFT, Options, read_options
from wordlab.printing.pieces import SIZES
from wordlab.printing.plain import art_of
from wordlab.printing.sheets import Sheet
from wordlab.printing.svg import svg
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, field, h, picture, select
from wordlab.widgets.page import Page, static
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.work import LongWork

_FORMATS = {"pdf": "A PDF to print and play", "png": "Images for a print shop", "tts": "Tabletop Simulator files"}
_PAPERS = {"a4": "A4", "letter": "US Letter"}
_BACKS = {"long": "Both sides, long edge", "short": "Both sides, short edge",
          "none": "Fronts only"}  # fmt: skip
_REMEMBERED = ("paper", "size", "backs", "offset", "cut_marks", "save_ink", "url")
_SAVES_OFFERED, _FAULTS_SHOWN = 20, 20


class _Preview(Page):
    _css = static("printing.css")


class PrintPane(Pane):
    """`choices` holds the options that differ from printing's own defaults."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.work, self.preview = LongWork(desk.notices), _Preview(self, cls="wl-print-preview wl-grow")
        self.page.add_class("wl-print-choices")
        self.children = (self.page, box(self.work, self.preview, cls="wl-grow"))
        self.choices: dict[str, Any] = {}
        self.font_name = ""
        self.shown: int | None = None
        self.sheets: list[Sheet] = []
        self._store: object = None

    @property
    def options(self) -> dict[str, Any]:
        return {"players": self.desk.players, "vocabulary": self.desk.profile.vocabulary, **self.choices}

    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.deck.details, self.desk.store

    def draw(self) -> None:
        if self._store is not self.desk.store:
            self._recall()
        options, kit = read_options(self.desk.deck, **self.options), None
        try:
            kit = Kit(self.desk.deck, options)
            self.sheets = kit.sheets if options.format == "pdf" else _samples(kit)
            pieces = (n for n, sheet in enumerate(self.sheets) if sheet.label not in ("Rules", "Answer key"))
            self.do_turn(next(pieces, 0) if self.shown is None else self.shown)
        except ValueError as error:
            kit, self.sheets = None, []
            self.preview.show(empty("Nothing to show", str(error)))
        self.page.show(h("div.wl-card.wl-stack", self._first(options), self._download(kit), self._more(options)))

    def do_turn(self, value: int | str) -> None:
        """Show another sheet."""
        self.shown = at = max(0, min(int(value), len(self.sheets) - 1))
        sheet, pdf = self.sheets[at], self.choices.get("format", "pdf") == "pdf"
        labels = {n: f"Sheet {n + 1}: {s.label}" if pdf else s.label for n, s in enumerate(self.sheets)}
        back = button("‹ Previous", "turn", key="[", enabled=at > 0, value=at - 1)
        onward = button("Next ›", "turn", key="]", enabled=at < len(labels) - 1, value=at + 1)
        bar = h("div.wl-row", back, select(labels, at, do="turn", aria_label="What to preview"), onward)
        sides = [
            _side(side, name, sheet.label) for name, side in (("Front", sheet.front), ("Back", sheet.back)) if side
        ]
        self.preview.show(bar, h("div.wl-print-pages", sides))

    def do_choose(self, option: str, value: Any) -> None:
        self.shown = None if option == "format" else self.shown
        self._choose(**{option: value})

    def do_part(self, part: str, value: bool) -> None:
        every = part_names(self.desk.deck)
        chosen = self.choices.get("parts", every)
        self._choose(parts=[name for name in every if (value if name == part else name in chosen)])

    def do_offset(self, axis: int, value: str) -> None:
        offset = list(self.choices.get("offset", (0, 0)))
        offset[axis] = float(value or 0)
        self._choose(offset=offset)

    def do_since(self, value: str) -> None:
        if value == "chosen":
            return
        saves = {version.path.name: version for version in self.desk.store.versions()}
        printed = self.desk.store.recall("printed")
        earlier = saves[value].deck() if value in saves else self.desk.saved if value == "saved" else None
        self.shown = None
        self._choose(since=Deck.from_data(printed) if value == "printed" and printed else earlier)

    def do_font(self, name: str = "", content: bytes | None = None) -> None:
        read_options(self.desk.deck, font=content)
        self.font_name = name
        self._choose(font=content)

    def do_download(self, force: bool = False) -> None:
        deck, store, parts = self.desk.deck, self.desk.store, part_names(self.desk.deck)
        whole = self.choices.get("format") != "tts" and set(self.choices.get("parts", parts)) >= set(parts[1:])

        def hand_over(made: Printout) -> None:
            self._hand_over(made)
            if whole:
                self._remember(store, "printed", deck.to_data())
                self.draw()

        self.work.start("Drawing", hand_over, printout, deck, force=force, **self.options)

    def do_alignment(self) -> None:
        printer: dict[str, Any] = {name: self.choices.get(name) for name in ("paper", "backs", "offset")}
        self._hand_over(printout(self.desk.deck, parts=["alignment"], **printer))

    def _hand_over(self, made: Printout) -> None:
        self.page.download(made.name, made.content)
        self.desk.say(f"{made.name}: {made.summary}")

    def _choose(self, **choices: Any) -> None:
        read_options(self.desk.deck, **self.options | choices)
        self.desk.notices.clear("error")
        self.choices |= choices
        self._remember(self.desk.store, "printing", {k: v for k, v in self.choices.items() if k in _REMEMBERED})
        self.draw()

    @staticmethod
    def _remember(store: Store, name: str, data: Any) -> None:
        with suppress(OSError):  # a read-only folder is no reason not to print
            store.remember(name, data)

    def _recall(self) -> None:
        """Start again on another deck, with the choices that were last made for it."""
        self._store, self.choices, self.font_name, self.shown = self.desk.store, {}, "", None
        with suppress(ValueError, TypeError):
            remembered = self.desk.store.recall("printing") or {}
            read_options(self.desk.deck, **remembered)
            self.choices = remembered

    def _first(self, options: Options) -> list[Any]:
        paper = options.format == "pdf"
        sizes = {name: f"{name.title()}, {wide / MM:.0f} × {high / MM:.0f} mm" for name, (wide, high) in SIZES.items()}
        sizes |= art_of(self.desk.deck).size_names
        address = h(
            "input", value=options.url, placeholder="https://… or file:///…", do="choose", args={"option": "url"}
        )
        return [
            _menu("Make", "format", _FORMATS, options),
            _menu("Size", "size", sizes, options),
            paper and _menu("Paper", "paper", _PAPERS, options),
            paper and _menu("Backs", "backs", _BACKS, options),
            options.format == "tts" and field("Images at", address),
            field("Pieces", select(self._earlier(options.since), "chosen" if options.since else "", do="since")),
            h("div.wl-row", _switch("Save ink", "save_ink", options), _switch("Answer key", "answer_key", options)),
        ]

    def _earlier(self, chosen: Deck | None) -> dict[str, str]:
        """What the designer may already have on paper."""
        store, choices = self.desk.store, {"": "All of them"}
        if chosen:
            choices["chosen"] = f"Changed since version {chosen.version}"
        if store.recall("printed"):
            choices["printed"] = "Changed since last download"
        if self.desk.unsaved:
            choices["saved"] = "Changed since last save"
        saves = [version for version in store.versions() if not version.draft][:_SAVES_OFFERED]
        return choices | {v.path.name: f"Changed since {v.saved.day} {v.saved:%b, %H:%M:%S}" for v in saves}

    def _download(self, kit: Kit | None) -> list[Any]:
        if kit is None:
            return [button("Download", "download", primary=True, enabled=False)]
        format, faults = kit.options.format, kit.faults
        label = "Download anyway" if faults else "Download the PDF" if format == "pdf" else "Download the zip"
        advice = printing_advice(kit) if format == "pdf" else f"{sum(part.count for part in kit.parts):,} pieces."
        seated = any(part.name in ("boards", "planes") for part in kit.parts)
        advice += f" There is enough for {kit.options.players} players, as set above." * seated
        more = len(faults) > _FAULTS_SHOWN and h("p", f"… and {len(faults) - _FAULTS_SHOWN:,} more.")
        listed = [h("strong", "Some text will not print as typed"), [h("p", f) for f in faults[:_FAULTS_SHOWN]], more]
        return [
            bool(faults) and h("div.wl-finding.wl-warning.wl-print-faults", listed, tabindex=0),
            button(label, "download", primary=True, force=bool(faults)),
            h("p.wl-note", " ".join([advice, *kit.notes])),
        ]

    def _more(self, options: Options) -> Markup:
        deck, paper = self.desk.deck, options.format == "pdf"
        ticks = [_tick(name.capitalize(), name in (options.parts or [name]), do="part", args={"part": name})
                 for name in part_names(deck)]  # fmt: skip
        drifts = [field(label, h("input", type="number", step=0.1, min=-MOST_DRIFT, max=MOST_DRIFT, value=f"{drift:g}",
                                 do="offset", args={"axis": axis}))
                  for axis, (label, drift) in enumerate(zip(("Right", "Down"), options.offset))]  # fmt: skip
        upload = h("input", type="file", accept=".ttf,.ttc,.otf", do="font")
        edges = [_switch("Bleed (3 mm)", "bleed", options), paper and _switch("Cut marks", "cut_marks", options)]
        measure = button("Get a page that measures it", "alignment")
        aligning = [h("h3", "If backs drift, move them (mm)"), h("div.wl-row", drifts), measure]
        return h("details", h("summary", "More choices"), h(
            "div.wl-stack",
            h("div.wl-row", ticks, role="group", aria_label="Parts to print"),
            options.format != "tts" and h("div.wl-row", edges),
            button(f"Stop using {self.font_name[:30]}", "font") if options.font else field("Own font", upload),
            paper and options.backs != "none" and aligning,
        ))  # fmt: skip


def _menu(label: str, option: str, choices: dict[str, str], options: Options) -> Markup:
    return field(label, select(choices, getattr(options, option), do="choose", args={"option": option}))


def _switch(label: str, option: str, options: Options) -> Markup:
    return _tick(label, getattr(options, option), do="choose", args={"option": option})


def _tick(label: str, checked: bool, **attributes: Any) -> Markup:
    return h("label.wl-print-tick", h("input", type="checkbox", checked=checked, **attributes), label)


def _side(drawing: Drawing, name: str, label: str) -> Markup:
    return h("figure", picture(svg(drawing), f"{label}: {name.lower()}"), h("figcaption.wl-note", name))


def _samples(kit: Kit) -> list[Sheet]:
    """With no paper to show: the first piece of each part, and the first page of each text."""
    pieces = [Sheet(part.name.capitalize(), part.pieces[0].front, part.back_of(part.pieces[0])) for part in kit.parts]
    return pieces + [Sheet(name, pages[0]) for name, pages in kit.documents.items()]
